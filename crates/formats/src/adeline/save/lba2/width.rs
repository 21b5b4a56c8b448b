//! The game saves records as they lie in memory, so an early 64-bit port wrote longer ones.

use vestige_asset::{Fields, Result, json};

use crate::adeline::wire::{Reader, Value, Wire, Writer};

/// Four bytes that only a wide save has.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Alignment(pub u32);

/// A field with room for an address, which may hold a number instead.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Pointer {
    /// The number, or the low half of the address.
    pub value: i32,
    /// The high half.
    pub high: Alignment,
}

impl Wire for Alignment {
    fn get(reader: &mut Reader) -> Result<Self> {
        Ok(Self(if reader.is_wide { reader.get()? } else { 0 }))
    }

    fn put(&self, writer: &mut Writer) -> Result<()> {
        if writer.is_wide { writer.put(&self.0) } else { Ok(()) }
    }
}

impl Value for Alignment {
    fn zero() -> Self {
        Self::default()
    }

    fn json(&self) -> Fields {
        self.0.into()
    }
}

impl Wire for Pointer {
    fn get(reader: &mut Reader) -> Result<Self> {
        Ok(Self { value: reader.get()?, high: reader.get()? })
    }

    fn put(&self, writer: &mut Writer) -> Result<()> {
        writer.put(&self.value)?;
        writer.put(&self.high)
    }
}

impl Value for Pointer {
    fn zero() -> Self {
        Self::default()
    }

    fn json(&self) -> Fields {
        json!([self.value, self.high.0])
    }
}
