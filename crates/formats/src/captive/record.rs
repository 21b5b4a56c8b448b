//! Records of OpenCaptive's saves, read from tables of their fields.

use std::ops::RangeInclusive;

use vestige_asset::{Cursor, Error, Fields, Result, json, text};

/// How a field is stored.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    /// Of so many bytes, up to four.
    Unsigned(usize),
    Signed(usize),
    /// A byte that is 0 for false.
    Flag,
    /// So many bytes, padded with zeros.
    Text(usize),
    List(usize, &'static Kind),
    /// The gap that a C compiler left.
    Padding(usize),
}

pub(super) const U8: Kind = Kind::Unsigned(1);
pub(super) const U16: Kind = Kind::Unsigned(2);
pub(super) const U32: Kind = Kind::Unsigned(4);
pub(super) const I16: Kind = Kind::Signed(2);
pub(super) const I32: Kind = Kind::Signed(4);

/// A key, and how its value is stored.
pub(super) type Field = (&'static str, Kind);

/// How every droid of both games starts.
pub(super) const DROID_START: &[Field] =
    &[("name", Kind::Text(16)), ("hp", I16), ("hp_max", I16), ("energy", I16), ("energy_max", I16)];

/// The bytes that `fields` take.
pub(super) fn size(fields: &[Field]) -> usize {
    fields.iter().map(|(_, kind)| kind.size()).sum()
}

impl Kind {
    fn size(self) -> usize {
        match self {
            Self::Flag => 1,
            Self::List(count, item) => count * item.size(),
            Self::Unsigned(size) | Self::Signed(size) | Self::Text(size) | Self::Padding(size) => {
                size
            }
        }
    }
}

pub(super) struct Reader<'a> {
    pub(super) cursor: Cursor<'a>,
    pub(super) is_big_endian: bool,
}

impl Reader<'_> {
    fn unsigned(&mut self, size: usize) -> Result<u32> {
        let (bytes, append) =
            (self.cursor.take(size)?.iter(), |n: u32, b: &u8| n << 8 | u32::from(*b));
        Ok(if self.is_big_endian { bytes.fold(0, append) } else { bytes.rfold(0, append) })
    }

    fn value(&mut self, kind: Kind) -> Result<Fields> {
        Ok(match kind {
            Kind::Unsigned(size) => self.unsigned(size)?.into(),
            Kind::Signed(size) => {
                let spare = 32 - 8 * size;
                ((self.unsigned(size)? << spare).cast_signed() >> spare).into()
            }
            Kind::Flag => (self.cursor.u8()? != 0).into(),
            Kind::Text(size) => {
                text::utf8_or_latin1(text::until_nul(self.cursor.take(size)?)).into()
            }
            Kind::List(count, item) => {
                (0..count).map(|_| self.value(*item)).collect::<Result<_>>()?
            }
            Kind::Padding(size) => self.cursor.skip(size).map(|()| Fields::Null)?,
        })
    }

    /// Adds `fields` to `record`.
    pub(super) fn fill(&mut self, record: &mut Fields, fields: &[Field]) -> Result<()> {
        for &(key, kind) in fields {
            match self.value(kind)? {
                Fields::Null => {}
                value => record[key] = value,
            }
        }
        Ok(())
    }

    /// Reads a list of `count` records.
    pub(super) fn records(&mut self, count: usize, fields: &[Field]) -> Result<Fields> {
        let record = |_| {
            let mut record = json!({});
            self.fill(&mut record, fields).map(|()| record)
        };
        (0..count).map(record).collect()
    }

    /// Reads the number of some `things`, which must be within `range`.
    pub(super) fn count(
        &mut self,
        size: usize,
        things: &str,
        range: RangeInclusive<usize>,
    ) -> Result<usize> {
        let (start, count) = (self.cursor.position(), self.unsigned(size)? as usize);
        if range.contains(&count) {
            return Ok(count);
        }
        Err(Error::damaged(format!("a save cannot have {count} {things}")).at(start))
    }

    /// Reads a version from 1 to `latest`.
    pub(super) fn version(&mut self, size: usize, latest: u32) -> Result<u32> {
        let (start, version) = (self.cursor.position(), self.unsigned(size)?);
        if (1..=latest).contains(&version) {
            return Ok(version);
        }
        Err(Error::unsupported(format!("version {version} is not one of 1 to {latest}"))
            .at(start)
            .advise("If a newer OpenCaptive wrote it, please report it"))
    }

    /// The fault of a save that goes on after its last field.
    pub(super) fn excess(&self) -> Option<Error> {
        let spare = self.cursor.rest().len();
        (spare > 0).then(|| {
            Error::damaged(format!("{spare} bytes follow the last field"))
                .at(self.cursor.position())
        })
    }
}

/// Oddities for the numbers of `state` that are outside their ranges.
pub(super) fn out_of_range(state: &Fields, ranges: &[(&str, RangeInclusive<i64>)]) -> Vec<String> {
    let oddity = |(key, range): &(&str, RangeInclusive<i64>)| {
        let value = state[*key].as_i64().filter(|value| !range.contains(value))?;
        Some(format!("{key} is {value}, outside {} to {}", range.start(), range.end()))
    };
    ranges.iter().filter_map(oddity).collect()
}
