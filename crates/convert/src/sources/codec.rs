//! What turns an entry into source files, and back.
//!
//! An entry whose files are untouched keeps its bytes without its codec being asked. So a codec
//! must keep all that the games read, but need not keep how it was laid out. Where it cannot, its
//! `unpack` fails, and the entry is kept as bytes.

use vestige_asset::{Error, Result};

use super::context::Context;
use super::files::{File, Files};

/// One entry's bytes, without the archive's compression. `None` is a blank slot.
pub(crate) type Slot = Option<Vec<u8>>;

type Unpack<T> = fn(&T, &Context) -> Result<Vec<File>>;
type Pack<T> = fn(&Files, &Context) -> Result<T>;

/// One row of the table of codecs.
pub(crate) struct Codec {
    /// The catalog's id for the entry, or for the first of several.
    pub(crate) format: &'static str,
    reach: Reach,
    abridge: Option<Unpack<[Slot]>>,
}

enum Reach {
    One(Unpack<[u8]>, Pack<Vec<u8>>),
    Several(usize, Unpack<[Slot]>, Pack<Vec<Slot>>),
}

impl Codec {
    /// For a source that is one entry.
    pub(crate) const fn single(
        format: &'static str,
        unpack: Unpack<[u8]>,
        pack: Pack<Vec<u8>>,
    ) -> Self {
        Self { format, reach: Reach::One(unpack, pack), abridge: None }
    }

    /// For a source that is `count` entries in a row, as a bank's ids and its lines are. `unpack`
    /// is given that many slots, and `pack` gives them back.
    pub(crate) const fn several(
        format: &'static str,
        count: usize,
        unpack: Unpack<[Slot]>,
        pack: Pack<Vec<Slot>>,
    ) -> Self {
        Self { format, reach: Reach::Several(count, unpack, pack), abridge: None }
    }

    /// For a codec whose `pack` takes from the originals what its files leave out. `abridge` makes
    /// files of only what the slots have changed, so that a mod has none of the game in it.
    pub(crate) const fn abridged_by(self, abridge: Unpack<[Slot]>) -> Self {
        Self { abridge: Some(abridge), ..self }
    }

    /// See [`Codec::abridged_by`]. `None` if the codec's files are always whole.
    pub(crate) fn abridge(&self, slots: &[Slot], context: &Context) -> Option<Result<Vec<File>>> {
        self.abridge.map(|abridge| abridge(slots, context))
    }

    /// The number of entries that one source stands for.
    pub(crate) fn count(&self) -> usize {
        match self.reach {
            Reach::One(..) => 1,
            Reach::Several(count, ..) => count,
        }
    }

    /// The source files of [`Codec::count`] slots.
    pub(crate) fn unpack(&self, slots: &[Slot], context: &Context) -> Result<Vec<File>> {
        match (&self.reach, slots) {
            (Reach::One(unpack, _), [Some(bytes)]) => unpack(bytes, context),
            (Reach::One(..), _) => Err(Error::damaged("the entry is blank")),
            (Reach::Several(_, unpack, _), _) => unpack(slots, context),
        }
    }

    /// The slots again. They count for nothing if the codec has told `context` of a mistake.
    pub(crate) fn pack(&self, files: &Files, context: &Context) -> Result<Vec<Slot>> {
        match self.reach {
            Reach::One(_, pack) => Ok(vec![Some(pack(files, context)?)]),
            Reach::Several(_, _, pack) => pack(files, context),
        }
    }
}
