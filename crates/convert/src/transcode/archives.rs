//! Which of LBA1's archives becomes which of LBA2's.

use vestige_asset::{Error, Result};
use vestige_catalog::{Game as Title, Thing, game_of_archive};
use vestige_formats::adeline::entity::table;
use vestige_formats::adeline::hqr::{self, Item, Slot};
use vestige_formats::adeline::scene::size::SceneSize;
use vestige_vfs::Folder;

use super::shelf::{ANIMATIONS, BRICKS, GRIDS, LIBRARIES, SCENES, Shelf};
use super::{Log, Product, Site, Transcoded, animation, body, entity, interiors, scene};

/// An entry of an archive that is being made. `None` is a blank slot.
pub(super) type Entry = Option<Vec<u8>>;

/// What makes one of LBA2's archives.
#[derive(Clone, Copy)]
pub(super) struct Part {
    /// LBA1's archives, each with the format of its entries.
    sources: &'static [(&'static str, &'static str)],
    product: &'static str,
    /// Is given the name of the first source.
    entries: fn(&Shelf, &str, &mut Transcoded) -> Result<Vec<Entry>>,
}

impl Part {
    pub(super) const ALL: [Self; 6] = [
        Self { sources: &[("BODY.HQR", "lba1-body")], product: "BODY.HQR", entries: bodies },
        Self { sources: &[("INVOBJ.HQR", "lba1-body")], product: "OBJFIX.HQR", entries: bodies },
        Self { sources: &[(ANIMATIONS, "lba1-anim")], product: "ANIM.HQR", entries: animations },
        Self { sources: &[("FILE3D.HQR", "lba1-entity")], product: "RESS.HQR", entries: resources },
        Self { sources: &[(SCENES, "lba1-scene")], product: "SCENE.HQR", entries: scenes },
        Self {
            sources: &[(GRIDS, "lba1-grid"), (LIBRARIES, "lba1-library"), (BRICKS, "brick")],
            product: "LBA_BKG.HQR",
            entries: |shelf, _, report| interiors::entries(shelf, report),
        },
    ];

    /// The part that an archive belongs to, and its usual name: by its name, or else by content.
    pub(super) fn of(archive: &Thing) -> Result<(Self, &'static str)> {
        if game_of_archive(&archive.node).is_some_and(|game| game != Title::Lba1) {
            return Err(super::not_of_lba1());
        }
        let by_content = || {
            let first = archive.enter().ok()?.entries().ok()?.into_iter().next()?;
            let found = archive.examine_inside(&first).format_id();
            Self::find(|(_, format)| format == found)
        };
        Self::named(archive.node.name()).or_else(by_content).ok_or_else(|| {
            Error::unsupported("this archive holds nothing that can be transcoded")
                .advise("Name one of bodies, animations, entities, scenes or rooms")
        })
    }

    fn named(file: &str) -> Option<(Self, &'static str)> {
        Self::find(|(name, _)| name.eq_ignore_ascii_case(file))
    }

    fn find(fits: impl Fn((&str, &str)) -> bool) -> Option<(Self, &'static str)> {
        let source = |part: Self| Some((part, part.sources.iter().find(|it| fits(**it))?.0));
        Self::ALL.into_iter().find_map(source)
    }

    /// Does nothing if none of its sources is there.
    pub(super) fn transcode(self, shelf: &Shelf, report: &mut Transcoded) {
        if self.sources.iter().any(|(name, _)| shelf.has(name)) {
            match (self.entries)(shelf, self.sources[0].0, report).and_then(archive) {
                Ok(bytes) => report.files.push(Product { name: self.product.to_owned(), bytes }),
                Err(error) => report.errors.push(error),
            }
        }
    }
}

/// Names the archives of a game that are no part's.
pub(super) fn list_the_rest(game: &Folder, report: &mut Transcoded) {
    for file in game.entries().unwrap_or_default() {
        let name = file.name();
        if name.to_ascii_uppercase().ends_with(".HQR") && Part::named(name).is_none() {
            let message = "the archive is not carried, and the numbers that refer to it are kept";
            report.log(Site::new(name, None)).lost(message);
        }
    }
}

/// Nothing is packed, since LBA2 reads several entries into places with no room for unpacking.
fn archive(mut entries: Vec<Entry>) -> Result<Vec<u8>> {
    // The game takes the first offset for the size of the table.
    entries.resize(entries.len().max(1), None);
    entries[0].get_or_insert_default();
    let slot = |entry: Entry| entry.map_or(Slot::Blank, |bytes| Item::stored(bytes).into());
    hqr::write(&Vec::from_iter(entries.into_iter().map(slot)))
}

fn each(
    shelf: &Shelf,
    name: &str,
    report: &mut Transcoded,
    work: impl Fn(usize, &[u8], &mut Log) -> Result<Vec<u8>>,
) -> Result<Vec<Entry>> {
    let volume = shelf.open(name)?;
    let convert = |index| volume.convert(index, report, |bytes, log| work(index, bytes, log));
    Ok((0..volume.len()).map(convert).collect())
}

fn bodies(shelf: &Shelf, name: &str, report: &mut Transcoded) -> Result<Vec<Entry>> {
    each(shelf, name, report, |_, bytes, log| body::transcode(bytes, log))
}

fn animations(shelf: &Shelf, name: &str, report: &mut Transcoded) -> Result<Vec<Entry>> {
    each(shelf, name, report, |_, bytes, log| animation::transcode(bytes, log))
}

fn resources(shelf: &Shelf, name: &str, report: &mut Transcoded) -> Result<Vec<Entry>> {
    let (volume, animations) = (shelf.open(name)?, shelf.open(ANIMATIONS).ok());
    let convert = |index| {
        volume
            .convert(index, report, |bytes, log| entity::transcode(bytes, animations.as_ref(), log))
    };
    let mut entries = vec![None; table::ENTRY];
    entries.push(Some(entity::table((0..volume.len()).map(convert).collect())?));
    Ok(entries)
}

fn scenes(shelf: &Shelf, name: &str, report: &mut Transcoded) -> Result<Vec<Entry>> {
    let grids = shelf.open(GRIDS).ok();
    let mut entries = each(shelf, name, report, |number, bytes, log| {
        scene::transcode(bytes, Some(number), grids.as_ref(), log)
    })?;
    let largest = entries.iter().flatten().map(Vec::len).max().unwrap_or(0) as u32;
    entries.insert(0, Some(SceneSize { largest, trailing: Vec::new() }.to_bytes()));
    Ok(entries)
}
