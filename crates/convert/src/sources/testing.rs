//! Runs one codec without a game around it.

use std::collections::HashMap;
use std::sync::Arc;

use vestige_asset::Palette;
use vestige_formats::adeline::Game;
use vestige_formats::adeline::text::CodePage;

use super::codec::Slot;
use super::codecs::codec_for;
use super::context::{Context, Surroundings, Version};
use super::files::{File, Files};

/// Set the fields that the codec looks at.
pub(crate) struct Bench {
    pub(crate) format: &'static str,
    pub(crate) game: Game,
    pub(crate) code_page: CodePage,
    pub(crate) palette: Option<Arc<Palette>>,
    pub(crate) archive: &'static str,
    pub(crate) index: usize,
    /// What packing replaces.
    pub(crate) originals: Vec<Slot>,
    /// The rest of the game, by archive and index.
    pub(crate) entries: HashMap<(String, usize), Vec<u8>>,
}

/// What came of packing. The files are called `0` and their ending.
#[derive(Debug)]
pub(crate) struct Packed {
    /// Empty if there are mistakes.
    pub(crate) slots: Vec<Slot>,
    pub(crate) notes: Vec<String>,
    pub(crate) mistakes: Vec<String>,
}

impl Packed {
    /// The one entry.
    #[track_caller]
    pub(crate) fn bytes(&self) -> &[u8] {
        assert_eq!(self.mistakes, [""; 0]);
        self.slots[0].as_deref().unwrap()
    }
}

impl Bench {
    pub(crate) fn new(format: &'static str, game: Game) -> Self {
        let (code_page, palette, archive, index, originals, entries) = Default::default();
        Self { format, game, code_page, palette, archive, index, originals, entries }
    }

    #[track_caller]
    pub(crate) fn unpack(&self, entries: &[&[u8]]) -> Vec<File> {
        let slots: Vec<Slot> = entries.iter().map(|bytes| Some(bytes.to_vec())).collect();
        let context = Context::new(self, self.archive, self.index, &slots);
        codec_for(self.format).unwrap().unpack(&slots, &context).unwrap()
    }

    pub(crate) fn pack(&self, files: Vec<File>) -> Packed {
        let context = Context::new(self, self.archive, self.index, &self.originals);
        let slots = codec_for(self.format).unwrap().pack(&Files::new("0", files), &context);
        let remarks = context.into_remarks();
        let mistakes = remarks.mistakes.iter().chain(slots.as_ref().err());
        let mistakes: Vec<String> = mistakes.map(ToString::to_string).collect();
        let slots = slots.ok().filter(|_| mistakes.is_empty()).unwrap_or_default();
        Packed { slots, notes: remarks.notes, mistakes }
    }
}

impl Surroundings for Bench {
    fn game(&self) -> Game {
        self.game
    }

    fn code_page(&self) -> &CodePage {
        &self.code_page
    }

    fn palette(&self, _: Version) -> Option<Arc<Palette>> {
        self.palette.clone()
    }

    fn entry(&self, archive: &str, index: usize) -> Option<Arc<[u8]>> {
        Some(self.entries.get(&(archive.to_owned(), index))?[..].into())
    }
}
