//! What a codec may ask about the game around its entry, and how it speaks to the user.

use std::cell::RefCell;
use std::fmt::Display;
use std::sync::Arc;

use vestige_asset::{Error, Palette};
use vestige_formats::adeline::Game;
use vestige_formats::adeline::text::CodePage;

use super::codec::Slot;

/// The game before or after the user's edits. While unpacking, the two are the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Version {
    /// As it was unpacked, or as it lies under a mod.
    Original,
    /// As it will be packed.
    Edited,
}

/// The rest of the game, seen from one entry.
pub(crate) trait Surroundings {
    /// See [`Context::game`].
    fn game(&self) -> Game;
    /// See [`Context::code_page`].
    fn code_page(&self) -> &CodePage;
    /// The colours that the catalog gives the entry.
    fn palette(&self, version: Version) -> Option<Arc<Palette>>;
    /// See [`Context::entry`].
    fn entry(&self, archive: &str, index: usize) -> Option<Arc<[u8]>>;
}

/// What there is to tell the user.
#[derive(Debug, Default)]
pub struct Remarks {
    /// Worth knowing, but no reason to stop.
    pub notes: Vec<String>,
    /// Any one of these fails the packing.
    pub mistakes: Vec<Error>,
}

impl Remarks {
    pub(super) fn add(&mut self, mut more: Self) {
        self.notes.append(&mut more.notes);
        self.mistakes.append(&mut more.mistakes);
    }
}

/// Given to a codec with each entry.
pub(crate) struct Context<'a> {
    surroundings: &'a dyn Surroundings,
    archive: &'a str,
    index: usize,
    originals: &'a [Slot],
    remarks: RefCell<Remarks>,
}

impl<'a> Context<'a> {
    /// For the source that starts at entry `index` of `archive`, and once was `originals`.
    pub(crate) fn new(
        surroundings: &'a dyn Surroundings,
        archive: &'a str,
        index: usize,
        originals: &'a [Slot],
    ) -> Self {
        Self { surroundings, archive, index, originals, remarks: RefCell::default() }
    }

    /// LBA1 if it is not known, since that game's limits are the stricter.
    pub(crate) fn game(&self) -> Game {
        self.surroundings.game()
    }

    /// The letters of the game's texts.
    pub(crate) fn code_page(&self) -> &CodePage {
        self.surroundings.code_page()
    }

    /// The file name of the entry's archive, in capitals.
    pub(crate) fn archive(&self) -> &str {
        self.archive
    }

    /// The number of the entry, or of the first of several.
    pub(crate) fn index(&self) -> usize {
        self.index
    }

    /// The entry's colours, with any edits. Greys if it has none.
    pub(crate) fn palette(&self) -> Arc<Palette> {
        self.surroundings.palette(Version::Edited).unwrap_or_else(|| Arc::new(Palette::grey()))
    }

    /// The colours that the entry was unpacked with.
    pub(crate) fn original_palette(&self) -> Option<Arc<Palette>> {
        self.surroundings.palette(Version::Original)
    }

    /// The bytes that are being replaced. Sources written from scratch have none.
    pub(crate) fn original(&self) -> Option<&[u8]> {
        self.originals.first()?.as_deref()
    }

    /// The same for each entry of a source that covers several.
    pub(crate) fn originals(&self) -> &[Slot] {
        self.originals
    }

    /// Another entry, with any edits, as in `entry("RESS.HQR", 1)`. If its own source has a
    /// mistake, this is the original. Two codecs must not ask for each other's entries.
    pub(crate) fn entry(&self, archive: &str, index: usize) -> Option<Arc<[u8]>> {
        self.surroundings.entry(archive, index)
    }

    /// Tells the user something about `place`: a file's path, perhaps with `:line`. The message is
    /// a clause, like an error's.
    pub(crate) fn note(&self, place: impl Display, message: impl Display) {
        self.remarks.borrow_mut().notes.push(format!("{place}: {message}"));
    }

    /// Reports a mistake, so that the codec can go on to find others. One that has no path gets
    /// that of the source's first file.
    pub(crate) fn mistake(&self, error: Error) {
        self.remarks.borrow_mut().mistakes.push(error);
    }

    /// All that was said.
    pub(crate) fn into_remarks(self) -> Remarks {
        self.remarks.into_inner()
    }
}
