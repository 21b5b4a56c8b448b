//! What a body or an island takes from the other files of its game, to be drawn or modelled.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use vestige_asset::{Error, Palette, Result, limits, text};
use vestige_formats::adeline::Game;
use vestige_formats::adeline::body::lba2::Body;
use vestige_formats::adeline::figure::{BODY_PAGE, SCENERY_PAGE};
use vestige_formats::adeline::hqr::Archive;
use vestige_formats::adeline::island::Island;
use vestige_formats::adeline::palette::{self, Shaded};
use vestige_vfs::{Folder, Node};

use crate::guide::{island_palette, island_sky};
use crate::nearby;

/// An entry of `RESS.HQR`.
const MAIN_PALETTE: usize = 0;
/// The entry of `RESS.HQR` whose tables of shades all of LBA2's interiors use.
const INDOOR_SHADES: usize = 42;

/// Each is `None` where it is missing or damaged.
#[derive(Default)]
pub(crate) struct Companions {
    pub(crate) palette: Option<Arc<Palette>>,
    /// LBA2's tables for light and glass.
    pub(crate) shades: Option<Shaded>,
    /// LBA2's textures for bodies: an island's own, or else those of the actors.
    pub(crate) page: Option<Vec<u8>>,
    /// An island's page of sky and sea.
    pub(crate) sky: Option<Vec<u8>>,
    /// An island's `.OBL`.
    scenery: Option<Archive>,
}

impl Companions {
    /// `node` is a body, an island, or an entry of one. A whole archive shares the answer.
    pub(crate) fn of(node: &Node, game: Game) -> Arc<Self> {
        match archive_around(node) {
            Some((folder, archive)) => folder.memo(|| Self::of_file(archive, game)),
            None => Arc::new(Self::of_file(node, game)),
        }
    }

    fn of_file(file: &Node, game: Game) -> Self {
        let resources = nearby::archive(file, "RESS.HQR");
        let resource = |index: usize| entry(resources.as_ref()?, index);
        let main = || palette::from_bytes(&resource(MAIN_PALETTE)?).ok().map(Arc::new);
        if game == Game::Lba1 {
            return Self { palette: main(), ..Self::default() };
        }
        let shaded = |index: usize| Shaded::read(&resource(index)?).ok();
        let colours =
            |shades: Option<&Shaded>| shades.map(|it| Arc::new(it.colours())).or_else(main);
        let name = text::fold(file.name());
        let (stem, "ile" | "obl") = text::split_extension(&name) else {
            let (shades, page) = (shaded(INDOOR_SHADES), resource(BODY_PAGE));
            return Self { palette: colours(shades.as_ref()), shades, page, ..Self::default() };
        };
        let beside = |extension: &str| nearby::archive(file, &format!("{stem}.{extension}"));
        let shades = Some(island_palette(&name)).filter(|&it| it != MAIN_PALETTE).and_then(shaded);
        Self {
            palette: colours(shades.as_ref()),
            shades,
            page: beside("ile").and_then(|island| entry(&island, SCENERY_PAGE)),
            sky: island_sky(&name).and_then(resource),
            scenery: beside("obl"),
        }
    }

    /// What `make` makes of each body that stands on `island`, by its number.
    pub(crate) fn scenery<T>(
        &self,
        island: &Island,
        make: impl Fn(&Body) -> Result<T>,
        notes: &mut Vec<String>,
        faults: &mut Vec<Error>,
    ) -> BTreeMap<u16, T> {
        let objects = island.placed().flat_map(|(_, cube)| cube.placed_objects());
        let numbers = self.affordable(objects.map(|object| object.body).collect(), faults);
        let (mut scenery, mut missing) = (BTreeMap::new(), 0);
        for number in numbers {
            match self.scenery_body(number).map(|body| make(&body?)) {
                Some(Ok(made)) => drop(scenery.insert(number, made)),
                Some(Err(fault)) => {
                    faults.push(fault.within(format!("body {number} of its scenery")))
                }
                None => missing += 1,
            }
        }
        if missing > 0 {
            notes.push(format!(
                "{missing} bodies of its scenery were not found in an .OBL beside it"
            ));
        }
        scenery
    }

    /// As many of `numbers` as stay within the limit together. All may lead to one large entry.
    fn affordable(&self, numbers: BTreeSet<u16>, faults: &mut Vec<Error>) -> Vec<u16> {
        const BYTES_A_POINT: u64 = 8;
        let mut total = 0;
        let has_room = |&number: &u16| {
            total += self.scenery.as_ref().and_then(|it| it.size_of(number.into())).unwrap_or(0);
            let refusal = limits::VALUES.check(total / BYTES_A_POINT).err();
            refusal.map(|error| faults.push(error.within("its scenery"))).is_none()
        };
        numbers.into_iter().take_while(has_room).collect()
    }

    /// The body that an island's objects mean by `number`, if it is there.
    fn scenery_body(&self, number: u16) -> Option<Result<Body>> {
        let bytes = self.scenery.as_ref()?.entry(number.into()).transpose()?;
        Some(bytes.and_then(|bytes| Body::read(&bytes.all()?)))
    }
}

/// If `node` is an entry of an archive: that archive, as a folder and as a file.
pub(crate) fn archive_around(node: &Node) -> Option<(&Folder, &Node)> {
    let folder = node.parent().filter(|folder| folder.is_numbered())?;
    Some((folder, folder.origin()?))
}

/// `None` if it is blank or damaged, which is reported on its own account.
pub(crate) fn entry(archive: &Archive, index: usize) -> Option<Vec<u8>> {
    Some(archive.entry(index).ok()??.all().ok()?.into_owned())
}

#[cfg(test)]
mod tests {
    use vestige_formats::adeline::hqr::{self, Item, Slot};

    use super::*;

    #[test]
    fn bodies_that_repeat_one_entry_are_added_up() {
        let slots = [vec![Item::stored(vec![0; 1_000_000]).into()], vec![Slot::Repeat(0); 99]];
        let scenery = Archive::read(&hqr::write(&slots.concat()).unwrap().into()).ok();
        let (companions, mut faults) = (Companions { scenery, ..Default::default() }, Vec::new());
        assert_eq!(companions.affordable((0..100).collect(), &mut faults), Vec::from_iter(0..8));
        assert_eq!(faults.len(), 1);
    }
}
