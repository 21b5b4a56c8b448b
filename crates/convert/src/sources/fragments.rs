//! A room loads the bricks of its marked blocks only, and those of its fragments must be among
//! them. So a block that an edit brings to a fragment is marked in each room that shows it.

use std::collections::BTreeSet;

use vestige_asset::Result;
use vestige_formats::adeline::Game;
use vestige_formats::adeline::background::{Header, Setting};
use vestige_formats::adeline::grid::{BlockSet, LBA1_ROOMS, Lba1Grid, Lba2Fragment, Lba2Grid};
use vestige_formats::adeline::padded::Table;
use vestige_formats::adeline::scene::Scene;

use super::codec::Slot;
use super::draft::Draft;
use super::names::Id;

/// The entries of one archive, by index.
type Entries<'a> = &'a dyn Fn(usize) -> Slot;
/// The entry of a room, and a block that one of its fragments uses.
type Needs = BTreeSet<(usize, u8)>;

pub(super) fn mark_blocks(draft: &mut Draft) -> Result<()> {
    let (game, rooms) = match draft.workshop.game {
        Some(vestige_catalog::Game::Lba1) => (Game::Lba1, "LBA_GRI.HQR"),
        Some(vestige_catalog::Game::Lba2) => (Game::Lba2, "LBA_BKG.HQR"),
        _ => return Ok(()),
    };
    let [Some(scenes), Some(rooms)] = ["SCENE.HQR", rooms].map(|name| draft.workshop.named(name))
    else {
        return Ok(());
    };
    if draft.changes(scenes).or(draft.changes(rooms)).is_none() {
        return Ok(());
    }
    let old = needs(game, &|index| scenes.entry(index), &|index| rooms.entry(index));
    let new = needs(game, &|index| draft.entry(scenes, index), &|index| draft.entry(rooms, index));
    for &(room, block) in new.difference(&old) {
        let Some(bytes) = draft.entry(rooms, room) else { continue };
        if let Some(marked) = with_block(game, &bytes, block).transpose()? {
            draft.amend(rooms, Id::of(room), Some(marked));
        }
    }
    Ok(())
}

fn needs(game: Game, scenes: Entries, rooms: Entries) -> Needs {
    let fragments = |entry| Some(Scene::read(game, &scenes(entry)?).ok()?.fragments());
    let mut needs = Needs::new();
    let mut add = |room, blocks: Option<BlockSet>| {
        needs.extend(blocks.iter().flat_map(BlockSet::iter).map(|block| (room, block)));
    };
    match game {
        Game::Lba1 => {
            for room in 0..LBA1_ROOMS {
                for number in fragments(room).unwrap_or_default() {
                    add(room, lba1_blocks(rooms, LBA1_ROOMS + number));
                }
            }
        }
        Game::Lba2 => {
            let Some((header, table)) = lba2_tables(rooms) else { return needs };
            for (scene, Setting { grid, .. }) in table.into_iter().enumerate() {
                let room = header.grids().start + usize::from(grid);
                for number in fragments(scene + 1).unwrap_or_default() {
                    add(room, lba2_blocks(rooms, &header, room, number));
                }
            }
        }
    }
    needs
}

fn lba1_blocks(rooms: Entries, entry: usize) -> Option<BlockSet> {
    Some(Lba1Grid::read(&rooms(entry)?).ok()?.columns.cells().map(|(_, cell)| cell).collect())
}

fn lba2_tables(rooms: Entries) -> Option<(Header, Vec<Setting>)> {
    let header = Header::read(&rooms(0)?).ok()?;
    Some((header, Table::read(&rooms(header.scene_table())?).ok()?.value))
}

fn lba2_blocks(rooms: Entries, header: &Header, room: usize, number: usize) -> Option<BlockSet> {
    let first = Lba2Grid::read(&rooms(room)?).ok()?.first_fragment;
    let entry = header.fragments().nth(usize::from(first) + number)?;
    Some(Lba2Fragment::read(&rooms(entry)?).ok()?.value.cells().iter().copied().collect())
}

/// Nothing if the room has the mark already, or no marks at all.
fn with_block(game: Game, bytes: &[u8], block: u8) -> Option<Result<Vec<u8>>> {
    let mark = |blocks: &mut BlockSet| (!blocks.contains(block)).then(|| blocks.insert(block));
    match game {
        Game::Lba1 => {
            let mut grid = Lba1Grid::read(bytes).ok()?;
            mark(grid.used_blocks.as_mut()?).map(|()| grid.to_bytes())
        }
        Game::Lba2 => {
            let mut grid = Lba2Grid::read(bytes).ok()?;
            mark(&mut grid.used_blocks).map(|()| grid.to_bytes())
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use vestige_formats::adeline::grid::text::{read_fragment, read_lba1, read_lba2};
    use vestige_formats::adeline::notation::table::{read_record, read_table};

    use super::*;

    fn needs_of(
        game: Game,
        (entry, text): (usize, &str),
        rooms: &HashMap<usize, Vec<u8>>,
    ) -> Needs {
        let scene = Scene::from_text(game, text).unwrap().to_bytes().unwrap();
        needs(game, &|index| (index == entry).then(|| scene.clone()), &|index| {
            rooms.get(&index).cloned()
        })
    }

    #[test]
    fn an_lba1_room_needs_what_its_zones_and_its_scripts_show() {
        let fragment =
            |number, block| (LBA1_ROOMS + number, read_lba1(&format!("fill {block}")).unwrap());
        let rooms = [fragment(0, 5), fragment(1, 6), fragment(2, 7)].into();
        let scene = "actor hero\nlife\nshow_fragment 2\nend\nend\nzone fragment number=1";
        assert_eq!(needs_of(Game::Lba1, (3, scene), &rooms), [(3, 6), (3, 7)].into());

        let marked = with_block(Game::Lba1, &read_lba1("fill 1").unwrap(), 6).unwrap().unwrap();
        assert_eq!(marked, read_lba1("fill 1\nloads 6").unwrap());
        assert_eq!(with_block(Game::Lba1, &marked, 6), None);
    }

    #[test]
    fn an_lba2_room_counts_from_its_own_first_fragment() {
        let entries = [
            read_record::<Header>("first_grid=1 first_fragment=3 first_library=6 first_brick=6"),
            read_lba2(""),
            read_lba2("first_fragment = 1"),
            read_fragment("fill 5"),
            read_fragment("fill 6"),
            read_fragment("fill 7"),
            read_table::<Setting>("scene", "scene 4 grid=1"),
        ];
        let rooms = entries.into_iter().map(|entry| entry.unwrap()).enumerate().collect();
        let scene = "actor hero\nend\nzone fragment fragment=1";
        assert_eq!(needs_of(Game::Lba2, (5, scene), &rooms), [(2, 7)].into());
    }
}
