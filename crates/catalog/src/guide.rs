//! What each entry of an Adeline archive is, which palette it takes and what to call it.
//!
//! Little in these archives has a signature, so the game and the archive's name decide.

mod by_content;
mod chart;
mod lba1;
mod lba2;
mod meaning;
mod scenario;
mod titles;
mod voices;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

pub use chart::{Chart, Outline, Purpose, game_of_archive, resources_near};
pub(crate) use lba2::island_number;
pub use lba2::{ISLANDS, island_palette, island_sky};
pub use meaning::Colours;
use meaning::Map;
pub(crate) use meaning::{Certainty, Meaning};
pub use titles::entry_title;
use vestige_asset::{Asset, Document, Palette, Source, text};
use vestige_formats::adeline::hqr::Archive;
use vestige_vfs::{Folder, Node};

use crate::detect::{holds_attributes, read};
use crate::format::Input;
use crate::{Game, Settings, find_format, nearby};

/// All that is known about one archive. It is worked out once, and shared by its entries.
pub(crate) struct Guide {
    /// In lower case.
    name: String,
    archive: Archive,
    game: Option<Game>,
    /// `None` where the entries can only be guessed at.
    map: Option<Map>,
    /// Whether the files around it say which game it is from.
    is_vouched_for: bool,
    palettes: Mutex<HashMap<Colours, Option<Arc<Palette>>>>,
}

/// An entry of an archive, with its guide.
pub(crate) struct Guided<'a> {
    guide: Arc<Option<Guide>>,
    pub(crate) archive: &'a Node,
    pub(crate) index: usize,
    /// 0 unless it is a hidden entry.
    hidden: usize,
}

impl<'a> Guided<'a> {
    /// `None` unless `node` is an entry of an HQR.
    pub(crate) fn of(node: &'a Node) -> Option<Self> {
        let folder = node
            .parent()
            .filter(|folder| folder.format() == Some("hqr") && folder.is_numbered())?;
        let archive = folder.origin()?;
        let (index, hidden) = node.name().split_once('.').unwrap_or((node.name(), "0"));
        let guide = folder.memo(|| Guide::new(archive));
        Some(Self { guide, archive, index: index.parse().ok()?, hidden: hidden.parse().ok()? })
    }

    fn guide(&self) -> Option<&Guide> {
        self.guide.as_ref().as_ref()
    }

    /// What the entry should be, if its `size` in bytes allows.
    pub(crate) fn meaning(&self, size: u64) -> Meaning {
        match self.guide() {
            Some(_) if self.hidden > 0 || size == 0 => Meaning::default(),
            Some(Guide { map: Some(map), is_vouched_for: true, .. }) => map(self.index),
            Some(Guide { map: Some(map), .. }) => map(self.index).at_most(Certainty::Expected),
            Some(guide) => by_content::guess(&guide.archive, self.index, size),
            None => Meaning::default(),
        }
    }

    /// The palette that goes with the entry, if it can be found.
    pub(crate) fn palette(&self, meaning: &Meaning) -> Option<Arc<Palette>> {
        let guide = self.guide()?;
        let load = || match meaning.colours {
            Colours::Unknown => None,
            Colours::Entry(index) => palette_in(&guide.archive, index, self.archive),
            Colours::Shared(index) => shared_palette(self.archive, index),
        };
        let mut palettes = guide.palettes.lock().unwrap_or_else(PoisonError::into_inner);
        palettes.entry(meaning.colours).or_insert_with(load).clone()
    }
}

impl Guide {
    fn new(node: &Node) -> Option<Self> {
        let archive = nearby::open_archive(node)?;
        let name = text::fold(
            &crate::unpacked_name(node.name()).unwrap_or_else(|| node.name().to_owned()),
        );
        let first = || archive.entry(0).ok()?;
        let resource = |index| nearby::archive(node, "RESS.HQR")?.entry(index).ok()?;
        let outline =
            Outline { name: &name, len: archive.len(), first: &first, resource: &resource };
        let marked = scenario::game(&outline)
            .or_else(|| Game::marked_by(&name))
            .or_else(|| nearby::game_around(node));
        let game = marked.or_else(|| best_fit(&outline, &archive, node));
        let (map, is_vouched_for) = (outline.map(game), marked.is_some());
        Some(Self { name, archive, game, map, is_vouched_for, palettes: Mutex::default() })
    }
}

/// The two games name many archives alike. For one on its own, its first entries are tried as each.
fn best_fit(outline: &Outline, archive: &Archive, node: &Node) -> Option<Game> {
    const TRIED: usize = 12;
    let score = |map: &Map| -> isize {
        let entries = (0..archive.len()).filter_map(|index| {
            let format = map(index).formats.first().copied()?;
            Some((format, archive.entry(index).ok()??))
        });
        let is_clean =
            |document: Document| document.faults.is_empty() && document.oddities.is_empty();
        entries
            .take(TRIED)
            .map(
                |(format, bytes)| {
                    if read_as(format, &bytes, node).is_some_and(is_clean) { 1 } else { -1 }
                },
            )
            .sum()
    };
    let scored = |game| Some((score(&outline.map(Some(game))?), game));
    let best =
        [Game::Lba2, Game::Lba1].into_iter().filter_map(scored).max_by_key(|(score, _)| *score);
    best.filter(|(score, _)| *score > 0).map(|(_, game)| game)
}

fn read_as(format: &str, bytes: &Source, node: &Node) -> Option<Document> {
    read(find_format(format)?, &Input { bytes, node, settings: &Settings::default() }).1.ok()
}

fn palette_in(archive: &Archive, index: usize, node: &Node) -> Option<Arc<Palette>> {
    let bytes = archive.entry(index).ok()??;
    let document =
        read_as(if bytes.len() > 1024 { "lba2-palette" } else { "palette" }, &bytes, node)?;
    document.asset.parts().iter().find_map(|part| {
        if let Asset::Palette(palette) = part { Some(palette.clone()) } else { None }
    })
}

/// An entry of the `RESS.HQR` near `node`, or else that archive's main palette.
pub(crate) fn shared_palette(node: &Node, index: usize) -> Option<Arc<Palette>> {
    let resources = nearby::archive(node, "RESS.HQR")?;
    palette_in(&resources, index, node).or_else(|| palette_in(&resources, 0, node))
}

/// Other programs use these extensions too, so they are claims only among a game's files.
pub(crate) fn loose_meaning(node: &Node) -> Meaning {
    const FORMATS: [(&str, &str); 8] = [
        ("fla", "fla"),
        ("vox", "hqr"),
        ("x3g", "x3g"),
        ("vgm", "vgm"),
        ("mid", "midi"),
        ("xmi", "xmi"),
        ("wav", "wav"),
        ("voc", "voc"),
    ];
    let extension = text::split_extension(node.name()).1;
    let format = FORMATS.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(extension));
    let is_in_game =
        |_: &(&str, &str)| !holds_attributes(node.name()) && nearby::game_around(node).is_some();
    format.filter(is_in_game).map(|(_, id)| meaning::signed(id)).unwrap_or_default()
}

/// The palette of a picture that is a file of its own, or a whole archive.
pub(crate) fn loose_palette(node: &Node, format: &str) -> Option<Arc<Palette>> {
    let is_adeline = format.starts_with("lba") || format == "brick";
    let is_in_archive = node.parent().is_some_and(Folder::is_numbered);
    (is_adeline && !is_in_archive)
        .then(|| shared_palette(node, island_palette(&text::fold(node.name()))))?
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_format_that_a_map_names_is_in_the_registry() {
        let stems = "ress text body anim file3d scene sprites lba_brk lba_bll lba_gri holomap lba_bkg spriraw lba2 anim3ds screen";
        let names = stems.split(' ').map(|stem| format!("{stem}.hqr")).chain(["a.ile".to_owned()]);
        let maps: Vec<Map> = names
            .flat_map(|name| {
                let outline =
                    Outline { name: &name, len: 60, first: &|| None, resource: &|_| None };
                [Game::Lba1, Game::Lba2].map(|game| outline.map(Some(game)))
            })
            .flatten()
            .collect();
        assert_eq!(maps.len(), 23);
        for id in maps.iter().flat_map(|map| (0..60).flat_map(|index| map(index).formats)) {
            assert!(find_format(id).is_some(), "{id}");
        }
    }
}
