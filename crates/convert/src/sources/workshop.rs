//! A game's archives and movies with the edits to them: all that codecs can see.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};

use vestige_asset::{Palette, Source};
use vestige_catalog::{Chart, Colours, Game, Outline, Purpose};
use vestige_formats::adeline::text::CodePage;
use vestige_formats::adeline::{self, palette};

use super::context::{Surroundings, Version};
use super::names::Id;
use super::native::Native;

pub(super) const RESOURCES: &str = "RESS.HQR";
/// Codecs that ask for entries whose codecs ask for entries. Past this, they get the originals.
const DEEPEST: usize = 3;
/// No source covers more entries.
const WIDEST_SOURCE: usize = 8;

/// What has been worked out already. Two threads may do the same work, but neither ever waits.
struct Memo<K, V>(Mutex<HashMap<K, V>>);

impl<K: Eq + Hash, V: Clone> Memo<K, V> {
    fn get(&self, key: K, work_out: impl FnOnce() -> V) -> V {
        let lock = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = lock().get(&key).cloned();
        known.unwrap_or_else(|| {
            let value = work_out();
            lock().insert(key, value.clone());
            value
        })
    }
}

/// A native's path, and an index in it.
type Address = (String, usize);

pub(super) struct Workshop {
    pub(super) game: Option<Game>,
    /// The shallowest first, so that a name means the game's own file and not a spare copy.
    pub(super) natives: Vec<Native>,
    /// Whether new entries are stored as they are.
    pub(super) is_hasty: bool,
    code_page: Arc<CodePage>,
    edited: Memo<Address, Option<Arc<[u8]>>>,
    palettes: Memo<(Address, Version), Option<Arc<Palette>>>,
}

impl Workshop {
    pub(super) fn new(
        game: Option<Game>,
        code_page: Arc<CodePage>,
        mut natives: Vec<Native>,
    ) -> Self {
        natives.sort_by_key(|native| (native.is_neighbour, native.path.matches('/').count()));
        Self {
            game,
            natives,
            is_hasty: false,
            code_page,
            edited: Memo(Mutex::default()),
            palettes: Memo(Mutex::default()),
        }
    }

    pub(super) fn named(&self, name: &str) -> Option<&Native> {
        self.natives.iter().find(|native| native.name.eq_ignore_ascii_case(name))
    }

    pub(super) fn purpose(&self, native: &Native, id: Id, version: Version) -> Purpose {
        if native.is_movie() {
            return Purpose { format: Some("fla"), ..Purpose::default() };
        }
        let chart = native.charts[version as usize].get_or_init(|| self.chart(native, version));
        match chart.purpose(id.index) {
            // Only a spoken line is known to go on in hidden entries.
            purpose if id.hidden == 0 || purpose.is_signed => purpose,
            _ => Purpose::default(),
        }
    }

    /// The first entry may say what the others are, and what it is itself never changes.
    fn chart(&self, native: &Native, version: Version) -> Chart {
        let original = |native: &Native, index| native.entry(index).map(Source::from);
        let first = || {
            let id = Id::of(0);
            let edit = native.edits.get(&id).filter(|_| version == Version::Edited);
            let purpose = || self.purpose(native, id, Version::Original);
            let edited = edit
                .and_then(|edit| self.station_for(native, id, purpose(), DEEPEST).first_slot(edit));
            edited.map(Source::from).or_else(|| original(native, 0))
        };
        let resource = |index| original(self.named(RESOURCES)?, index);
        let (name, len) = (&native.name.to_lowercase(), native.len(version));
        Chart::new(self.game, &Outline { name, len, first: &first, resource: &resource })
    }

    /// For the source that starts at `id`.
    pub(super) fn station<'a>(&'a self, native: &'a Native, id: Id) -> Station<'a> {
        self.station_for(native, id, self.purpose(native, id, Version::Edited), 0)
    }

    fn station_for<'a>(
        &'a self,
        native: &'a Native,
        id: Id,
        purpose: Purpose,
        depth: usize,
    ) -> Station<'a> {
        Station { workshop: self, native, id, purpose, depth }
    }
}

/// One entry in the workshop.
pub(super) struct Station<'a> {
    pub(super) workshop: &'a Workshop,
    pub(super) native: &'a Native,
    pub(super) id: Id,
    pub(super) purpose: Purpose,
    /// The number of codecs that are waiting for it.
    depth: usize,
}

impl Station<'_> {
    fn other(&self, native: &Native, index: usize, version: Version) -> Option<Arc<[u8]>> {
        let original = || native.entry(index).map(Arc::from);
        if version == Version::Original || self.depth >= DEEPEST {
            return original();
        }
        let edited = || {
            let near = Id::of(index.saturating_sub(WIDEST_SOURCE))..=Id::of(index);
            let mut edits = native.edits.range(near).filter(|(id, _)| id.hidden == 0);
            let slot = edits.find_map(|(&id, edit)| {
                let purpose = self.workshop.purpose(native, id, Version::Edited);
                let station = self.workshop.station_for(native, id, purpose, self.depth + 1);
                (index - id.index < station.charted_count()).then_some(())?;
                station.encode(edit).slots.into_iter().nth(index - id.index)
            });
            slot.map_or_else(original, |slot| slot.map(Arc::from))
        };
        self.workshop.edited.get((native.path.clone(), index), edited)
    }

    fn palette_at(&self, native: &Native, index: usize, version: Version) -> Option<Arc<Palette>> {
        self.workshop.palettes.get(((native.path.clone(), index), version), || {
            let bytes = self.other(native, index, version)?;
            let shaded = |_| palette::Shaded::read(&bytes).map(|shaded| shaded.colours());
            palette::from_bytes(&bytes).or_else(shaded).ok().map(Arc::new)
        })
    }
}

impl Surroundings for Station<'_> {
    fn game(&self) -> adeline::Game {
        match self.workshop.game {
            Some(Game::Lba2) => adeline::Game::Lba2,
            _ => adeline::Game::Lba1,
        }
    }

    fn code_page(&self) -> &CodePage {
        &self.workshop.code_page
    }

    fn palette(&self, version: Version) -> Option<Arc<Palette>> {
        let shared = |index| self.palette_at(self.workshop.named(RESOURCES)?, index, version);
        match self.purpose.colours {
            Colours::Entry(index) => self.palette_at(self.native, index, version),
            Colours::Shared(index) => shared(index).or_else(|| shared(0)),
            Colours::Unknown => shared(0),
        }
    }

    fn entry(&self, archive: &str, index: usize) -> Option<Arc<[u8]>> {
        let own = archive.eq_ignore_ascii_case(&self.native.name).then_some(self.native);
        self.other(own.or_else(|| self.workshop.named(archive))?, index, Version::Edited)
    }
}
