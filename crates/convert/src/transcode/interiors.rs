//! LBA1's grids, libraries and bricks, merged into `LBA_BKG.HQR`. Room `n` stays scene `n`'s.

use std::collections::BTreeSet;

use vestige_asset::{Error, Result};
use vestige_formats::adeline::Game;
use vestige_formats::adeline::background::{Header, Setting};
use vestige_formats::adeline::grid::{BlockSet, LBA1_ROOMS, Lba1Grid, Lba2Grid};
use vestige_formats::adeline::library::{Block, Library, Piece};
use vestige_formats::adeline::padded::Table;
use vestige_formats::adeline::scene::Scene;
use vestige_formats::adeline::sprite::Brick;

use super::archives::Entry;
use super::fragments::{self, Fragment};
use super::shelf::{BRICKS, GRIDS, LIBRARIES, SCENES, Shelf, Volume};
use super::{Transcoded, check_room};
use crate::sources::sizes::greatest_load;

/// LBA2's table has one more place, which is for the brick that it never draws.
const MOST_BRICKS: usize = 19_999;
const MOST_FRAGMENTS: usize = 256;
/// One pixel that is not drawn. The game cannot pass over a blank slot.
const CLEAR_BRICK: [u8; 6] = [1, 1, 0, 0, 1, 0];
const INTERIOR: u8 = 1;

/// The archive between its first entry and its last.
#[derive(Default)]
struct Sections {
    grids: Vec<Entry>,
    fragments: Vec<Entry>,
    libraries: Vec<Entry>,
    bricks: Vec<Entry>,
}

pub(super) fn entries(shelf: &Shelf, report: &mut Transcoded) -> Result<Vec<Entry>> {
    let (grids, libraries, bricks) =
        (shelf.open(GRIDS)?, shelf.open(LIBRARIES)?, shelf.open(BRICKS)?);
    check_room(bricks.len(), MOST_BRICKS, "bricks").map_err(|error| error.in_path(BRICKS))?;
    check_room(grids.len().saturating_sub(LBA1_ROOMS), MOST_FRAGMENTS, "fragments")
        .map_err(|error| error.in_path(GRIDS))?;
    let (scenes, mut sections) = (shelf.open(SCENES).ok(), Sections::default());
    let mut placed = BTreeSet::new();
    for room in 0..grids.len().min(LBA1_ROOMS) {
        let scene =
            scenes.as_ref().and_then(|it| it.consult(room, |it| Scene::read(Game::Lba1, it)));
        let used = scene.map(|scene| fragments::used_by(&scene, &grids)).unwrap_or_default();
        let blocks = sections.add_library(&libraries, bricks.len(), report);
        if sections.add_grid(&grids, blocks, &used, report) {
            placed.extend(used.iter().map(|(number, _)| LBA1_ROOMS + usize::from(*number)));
        }
    }
    for index in (LBA1_ROOMS..grids.len()).filter(|index| !placed.contains(index)) {
        let alone = grids.convert(index, report, |bytes, log| Fragment::read(bytes)?.alone(log));
        sections.fragments.extend(alone.map(Some));
    }
    while sections.libraries.len() < libraries.len() {
        sections.add_library(&libraries, bricks.len(), report);
    }
    for index in 0..bricks.len() {
        let brick = bricks.convert(index, report, |it, _| Brick::read(it).map(|_| it.to_vec()));
        sections.bricks.push(brick.or_else(|| Some(CLEAR_BRICK.to_vec())));
    }
    sections.into_entries()
}

impl Sections {
    /// Adds the next, and gives the number of its blocks.
    fn add_library(
        &mut self,
        from: &Volume,
        bricks: usize,
        report: &mut Transcoded,
    ) -> Option<usize> {
        let made = from.convert(self.libraries.len(), report, |bytes, log| {
            let mut library = library(bytes)?;
            if library.bricks().last().is_some_and(|&last| usize::from(last) > bricks) {
                log.lost("bricks that the archive does not have are left undrawn");
                let known = |brick| if usize::from(brick) > bricks { 0 } else { brick };
                library = with_pieces(&library, |it| Piece { brick: known(it.brick), ..it });
            }
            Ok((library.to_bytes()?, library.blocks.len()))
        });
        let (bytes, blocks) = made.unzip();
        self.libraries.push(bytes);
        blocks
    }

    /// Adds the next with its fragments, and gives whether it could.
    fn add_grid(
        &mut self,
        from: &Volume,
        blocks: Option<usize>,
        used: &[(u8, Fragment)],
        report: &mut Transcoded,
    ) -> bool {
        let room = self.grids.len();
        let made = from.convert(room, report, |bytes, _| {
            let blocks =
                blocks.ok_or_else(|| Error::damaged("the room has no library of blocks"))?;
            let first = if used.is_empty() { 0 } else { self.fragments.len() };
            let first = u8::try_from(first).map_err(|_| {
                Error::unsupported("the rooms before it have all the fragments that LBA2 can count")
            })?;
            let mut grid = grid(Lba1Grid::read(bytes)?, room as u8, first, used);
            // The game looks up every block that is marked, in use or not.
            let marked = std::mem::take(&mut grid.used_blocks);
            let known = marked.iter().filter(|&block| usize::from(block) <= blocks);
            known.for_each(|block| grid.used_blocks.insert(block));
            let laid =
                used.iter().map(|(_, fragment)| fragment.over(Some(&grid.columns)).map(Some));
            Ok((grid.to_bytes()?, laid.collect::<Result<Vec<Entry>>>()?))
        });
        let (grid, fragments) = made.unzip();
        self.grids.push(grid);
        fragments.map(|fragments| self.fragments.extend(fragments)).is_some()
    }

    fn into_entries(self) -> Result<Vec<Entry>> {
        let Self { grids, fragments, libraries, bricks } = self;
        let largest = |of: &[Entry]| of.iter().flatten().map(Vec::len).max().unwrap_or(0) as u32;
        let index = |before: usize| {
            u16::try_from(1 + before).map_err(|_| Error::unsupported("there are too many rooms"))
        };
        let mut header = Header {
            first_grid: 1,
            first_fragment: index(grids.len())?,
            first_library: index(grids.len() + fragments.len())?,
            first_brick: index(grids.len() + fragments.len() + libraries.len())?,
            brick_count: bricks.len() as u16,
            hidden_brick: bricks.len() as u16,
            largest_grid: largest(&grids),
            largest_library: largest(&libraries),
            ..Header::default()
        };
        let settings = (0..grids.len() as u8).map(|grid| Setting { kind: INTERIOR, grid });
        let table = Table::from(Vec::from_iter(settings)).to_bytes()?;
        let sections = [vec![Some(header.to_bytes()?)], grids, fragments, libraries, bricks];
        let mut entries: Vec<Entry> = sections.into_iter().flatten().chain([Some(table)]).collect();

        let load = greatest_load(&|index| entries.get(index)?.clone()).unwrap_or_default();
        (header.largest_brick_set, header.largest_mask_set) = (load.bricks, load.masks);
        entries[0] = Some(header.to_bytes()?);
        Ok(entries)
    }
}

pub(super) fn grid(
    original: Lba1Grid,
    library: u8,
    first_fragment: u8,
    used: &[(u8, Fragment)],
) -> Lba2Grid {
    let layers = used.iter().map(|(_, fragment)| &fragment.columns).chain([&original.columns]);
    let mut used_blocks: BlockSet =
        layers.flat_map(|it| it.cells()).map(|(_, cell)| cell).collect();
    original.used_blocks.iter().flat_map(BlockSet::iter).for_each(|it| used_blocks.insert(it));
    Lba2Grid { library, first_fragment, used_blocks, columns: original.columns }
}

pub(super) fn library(bytes: &[u8]) -> Result<Library> {
    Ok(with_pieces(&Library::read(bytes)?, |piece| Piece { ground: ground(piece.ground), ..piece }))
}

fn with_pieces(library: &Library, change: impl Fn(Piece) -> Piece) -> Library {
    let block = |block: &Block| {
        Block::new(block.size(), block.cells().iter().copied().map(&change).collect())
    };
    Library { blocks: library.blocks.iter().filter_map(block).collect(), has_end_offset: false }
}

/// LBA1 has a sound for each foot, or a hazard after a mark. LBA2 has a hazard, then one sound.
fn ground(code: u8) -> u8 {
    match code {
        0xf1 => 0x10,
        0xf0.. => 0,
        _ => code & 0x0f,
    }
}
