//! Records whose reader, writer and JSON all come from one list of fields.

mod parse;

pub use parse::{Parse, field, hex_field};
use vestige_asset::{Cursor, Error, Fields, Result, limits};

/// No list in these formats comes near this, since 16-bit numbers refer to their items.
const LONGEST_LIST: usize = u16::MAX as usize;

/// Takes values from bytes.
#[derive(Clone)]
pub struct Reader<'a> {
    pub(crate) cursor: Cursor<'a>,
    /// Whether the records are those of a 64-bit program.
    pub(crate) is_wide: bool,
}

impl<'a> Reader<'a> {
    pub(crate) fn at(bytes: &'a [u8], position: usize) -> Self {
        Self { cursor: Cursor::at(bytes, position), is_wide: false }
    }

    pub(crate) fn get<T: Wire>(&mut self) -> Result<T> {
        T::get(self)
    }

    pub(crate) fn list<T: Wire>(&mut self, count: usize) -> Result<Vec<T>> {
        if count > LONGEST_LIST {
            return Err(self.damaged(format!("a list claims {count} items")));
        }
        (0..count).map(|_| self.get()).collect()
    }

    /// Any number of fixed records. Nothing is allocated unless their bytes are there.
    pub(crate) fn table<T: Fixed>(&mut self, count: usize) -> Result<Vec<T>> {
        self.cursor.clone().skip(count.saturating_mul(T::SIZE))?;
        (0..count).map(|_| self.get()).collect()
    }

    /// A list that follows its count, a `C`.
    pub(crate) fn counted<C: Wire + TryInto<usize>, T: Wire>(&mut self) -> Result<Vec<T>> {
        let count = self.get::<C>()?.try_into().unwrap_or(usize::MAX);
        self.list(count)
    }

    /// The bytes before the next zero, which is passed over.
    pub(crate) fn string(&mut self) -> Result<Vec<u8>> {
        let text = vestige_asset::text::until_nul(self.cursor.rest());
        self.cursor.skip(text.len() + 1).map(|()| text.to_vec())
    }

    pub(crate) fn damaged(&self, message: impl Into<String>) -> Error {
        Error::damaged(message).at(self.cursor.position())
    }
}

/// Puts values into bytes.
#[derive(Default)]
pub struct Writer {
    pub(crate) bytes: Vec<u8>,
    /// See [`Reader::is_wide`].
    pub(crate) is_wide: bool,
}

impl Writer {
    pub(crate) fn put<T: Wire>(&mut self, value: &T) -> Result<()> {
        value.put(self)
    }

    pub(crate) fn list<T: Wire>(&mut self, items: &[T]) -> Result<()> {
        items.iter().try_for_each(|item| self.put(item))
    }

    /// A count or an offset, as a `C`.
    pub(crate) fn number<C: Wire + TryFrom<usize>>(&mut self, number: usize) -> Result<()> {
        self.put(&fit::<C>(number)?)
    }

    pub(crate) fn counted<C: Wire + TryFrom<usize>, T: Wire>(&mut self, items: &[T]) -> Result<()> {
        self.number::<C>(items.len())?;
        self.list(items)
    }

    pub(crate) fn string(&mut self, text: &[u8]) -> Result<()> {
        if text.contains(&0) {
            return Err(unwritable("a name holds a zero byte"));
        }
        self.bytes.extend(text);
        self.put(&0u8)
    }
}

/// Has a stored form.
pub trait Wire: Sized {
    /// Reads the value that is next.
    fn get(reader: &mut Reader) -> Result<Self>;
    /// Appends the value's bytes.
    fn put(&self, writer: &mut Writer) -> Result<()>;
}

/// Can be a field of a record.
pub trait Value {
    /// Stands in for `Default`, which long arrays lack.
    fn zero() -> Self;
    /// Every field.
    fn json(&self) -> Fields;
}

/// Always takes the same room.
pub trait Fixed: Wire + Value {
    /// In bytes.
    const SIZE: usize;
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Wire for $type {
            fn get(reader: &mut Reader) -> Result<Self> {
                reader.cursor.array().map(Self::from_le_bytes)
            }

            fn put(&self, writer: &mut Writer) -> Result<()> {
                writer.bytes.extend(self.to_le_bytes());
                Ok(())
            }
        }

        impl Value for $type {
            fn zero() -> Self {
                0
            }

            fn json(&self) -> Fields {
                (*self).into()
            }
        }

        impl Fixed for $type {
            const SIZE: usize = size_of::<Self>();
        }
    )*};
}
integers!(u8 i8 u16 i16 u32 i32);

impl<T: Wire + Value, const N: usize> Wire for [T; N] {
    fn get(reader: &mut Reader) -> Result<Self> {
        let mut items = Self::zero();
        for item in &mut items {
            *item = reader.get()?;
        }
        Ok(items)
    }

    fn put(&self, writer: &mut Writer) -> Result<()> {
        writer.list(self)
    }
}

impl<T: Value, const N: usize> Value for [T; N] {
    fn zero() -> Self {
        std::array::from_fn(|_| T::zero())
    }

    fn json(&self) -> Fields {
        list(self)
    }
}

impl<T: Fixed, const N: usize> Fixed for [T; N] {
    const SIZE: usize = N * T::SIZE;
}

/// With no count before them, as many records as there is room for.
impl<T: Fixed> Wire for Vec<T> {
    fn get(reader: &mut Reader) -> Result<Self> {
        let size = reader.cursor.rest().len();
        // Counted by the word, since each field becomes a value of its own in JSON.
        limits::VALUES.check(size / 4)?;
        // Less than one record is not an empty table.
        reader.table((size / T::SIZE).max(usize::from(size > 0)))
    }

    fn put(&self, writer: &mut Writer) -> Result<()> {
        writer.list(self)
    }
}

impl<T: Value> Value for Vec<T> {
    fn zero() -> Self {
        Self::new()
    }

    fn json(&self) -> Fields {
        list(self)
    }
}

/// Declares structures whose fields are stored in order, with nothing between them.
/// `name: Vec<T> as u8` is a list that follows its count. The fields' names are JSON keys.
macro_rules! records {
    (@get $reader:ident) => { $reader.get()? };
    (@get $reader:ident $count:ty) => { $reader.counted::<$count, _>()? };
    (@put $writer:ident $value:expr) => { $writer.put($value)? };
    (@put $writer:ident $value:expr, $count:ty) => { $writer.counted::<$count, _>($value)? };
    ($(
        $(#[$meta:meta])*
        pub struct $name:ident {
            $($(#[$field_meta:meta])* pub $field:ident: $type:ty $(as $count:ty)?,)*
        }
    )*) => {$(
        $(#[$meta])*
        #[derive(Debug, Clone, PartialEq, Eq)]
        pub struct $name {
            $($(#[$field_meta])* pub $field: $type,)*
        }

        const _: () = {
            use vestige_asset::{Fields, Result};
            use $crate::adeline::wire::{Parse, Reader, Value, Wire, Writer, field};

            impl Wire for $name {
                fn get(reader: &mut Reader) -> Result<Self> {
                    Ok(Self { $($field: $crate::adeline::wire::records!(@get reader $($count)?),)* })
                }

                fn put(&self, writer: &mut Writer) -> Result<()> {
                    $($crate::adeline::wire::records!(@put writer &self.$field $(, $count)?);)*
                    Ok(())
                }
            }

            impl Value for $name {
                fn zero() -> Self {
                    Self { $($field: Value::zero(),)* }
                }

                fn json(&self) -> Fields {
                    Fields::from_iter([$((stringify!($field), self.$field.json()),)*])
                }
            }

            // The lifetime puts off the check, so that a record may hold what cannot be parsed.
            impl Parse for $name where $(for<'a> $type: Parse,)* {
                fn parse(fields: &Fields) -> Result<Self> {
                    Ok(Self { $($field: field(fields, stringify!($field))?,)* })
                }
            }

            impl Default for $name {
                fn default() -> Self {
                    Self::zero()
                }
            }
        };
    )*};
}
pub(crate) use records;

/// Declares [`records`] that hold no list, and so are [`Fixed`]. Their fields' names are also
/// those of their texts.
macro_rules! fixed_records {
    ($(
        $(#[$meta:meta])*
        pub struct $name:ident { $($(#[$field_meta:meta])* pub $field:ident: $type:ty,)* }
    )*) => {$(
        $crate::adeline::wire::records! {
            $(#[$meta])*
            #[derive(Copy, Hash)]
            pub struct $name { $($(#[$field_meta])* pub $field: $type,)* }
        }

        const _: () = {
            use $crate::adeline::notation::{Form, Formed, Pass};

            impl Formed for $name {
                fn pass<F: Form>(&mut self, name: &'static str, form: &mut F) -> Pass<F> {
                    form.group(name, |form| {
                        $(self.$field.pass(stringify!($field), form)?;)*
                        Ok(())
                    })
                }
            }
        };

        impl $crate::adeline::wire::Fixed for $name {
            const SIZE: usize = 0 $(+ <$type as $crate::adeline::wire::Fixed>::SIZE)*;
        }
    )*};
}
pub(crate) use fixed_records;

/// The JSON of each item.
pub(crate) fn list<T: Value>(items: &[T]) -> Fields {
    items.iter().map(T::json).collect()
}

/// `number` in the type that a file has for it.
pub(crate) fn fit<C: TryFrom<usize>>(number: usize) -> Result<C> {
    C::try_from(number).map_err(|_| unwritable(format!("{number} is too large for its field")))
}

/// The error for a value that its format cannot hold.
pub(crate) fn unwritable(message: impl Into<String>) -> Error {
    Error::unsupported(message).advise("Correct the source that it was made from")
}
