use vestige_asset::{Content, Entry, Listing, Source};
use vestige_formats::adeline::Game;
use vestige_formats::adeline::background::{Header, Setting};
use vestige_formats::adeline::grid::{Cell, Columns, HEIGHT, Lba1Grid, Lba2Fragment, Lba2Grid};
use vestige_formats::adeline::hqr::{self, Archive, Item, Slot};
use vestige_formats::adeline::library::{Block, Library, Piece};
use vestige_formats::adeline::padded::Table;
use vestige_formats::adeline::scene::Scene;
use vestige_formats::adeline::script::Op;
use vestige_vfs::Folder;

use crate::transcode::Transcoded;
use crate::transcode::archives::Part;
use crate::transcode::shelf::Shelf;

const BRICK: [u8; 7] = [1, 1, 0, 0, 1, 0x40, 9];

/// Blocks on the floor of the row where z is 3, by their x.
fn grid(blocks: &[(usize, u8)]) -> Vec<u8> {
    let columns = Columns::from_fn(|x, z| {
        let block = blocks.iter().find(|block| (block.0, 3) == (x, z));
        let mut column = [None; HEIGHT];
        column[0] = block.map(|&(_, block)| Cell { block, piece: 0 });
        column
    });
    let used_blocks = Some(columns.cells().map(|(_, cell)| cell).collect());
    Lba1Grid { columns, used_blocks }.to_bytes().unwrap()
}

fn library() -> Vec<u8> {
    let block = |(ground, brick)| Block::new([1; 3], vec![Piece { shape: 1, ground, brick }]);
    let blocks = [(0x23, 1), (0xf1, 2), (0, 9)].into_iter().filter_map(block).collect();
    Library { blocks, has_end_offset: false }.to_bytes().unwrap()
}

fn archive(name: &str, entries: Vec<(usize, Vec<u8>)>) -> Entry {
    let mut slots = vec![Slot::Blank; entries.last().unwrap().0 + 1];
    entries.into_iter().for_each(|(index, bytes)| slots[index] = Item::stored(bytes).into());
    Entry::new(name, Content::from(Source::from(hqr::write(&slots).unwrap())))
}

/// Room 0 is cut short. Room 1's scene shows fragment 1, which has a gap over the room's block.
fn game() -> Transcoded {
    let text = "actor hero \n life \n show_fragment 1 \n hide_fragment \n end \n end";
    let scene = Scene::from_text(Game::Lba1, text).unwrap().to_bytes().unwrap();
    let fragments = [(120, grid(&[(9, 1)])), (121, grid(&[(4, 2), (6, 2)]))];
    let grids = [(0, vec![1; 9]), (1, grid(&[(5, 1)]))].into_iter().chain(fragments).collect();
    let entries = vec![
        archive("LBA_GRI.HQR", grids),
        archive("LBA_BLL.HQR", vec![(0, library()), (1, library())]),
        archive("LBA_BRK.HQR", vec![(0, BRICK.into()), (1, BRICK.into())]),
        archive("SCENE.HQR", vec![(0, scene.clone()), (1, scene)]),
    ];
    let folder = Folder::alone("game", Listing { entries, faults: Vec::new(), numbered: false });
    let (shelf, mut report) = (Shelf::new(Some(folder)), Transcoded::default());
    Part::ALL.into_iter().for_each(|part| part.transcode(&shelf, &mut report));
    report
}

fn entry(report: &Transcoded, name: &str, index: usize) -> Vec<u8> {
    let file = report.files.iter().find(|file| file.name == name).unwrap();
    let archive = Archive::read(&file.bytes.clone().into()).unwrap();
    archive.entry(index).unwrap().unwrap().all().unwrap().to_vec()
}

#[test]
fn three_archives_become_one_and_a_bad_room_costs_only_itself() {
    let report = game();
    let entry = |index| entry(&report, "LBA_BKG.HQR", index);
    let paths = Vec::from_iter(report.errors.iter().map(|error| error.path()));
    assert_eq!(paths, [Some("game/LBA_GRI.HQR/0")]);

    let header = Header::read(&entry(0)).unwrap();
    assert_eq!(
        [header.fragments(), header.libraries(), header.bricks()],
        [121..123, 123..243, 243..245]
    );
    let room = Table::<Setting>::read(&entry(header.scene_table())).unwrap().value[1].grid;
    let bytes = entry(header.grids().start + usize::from(room));
    let grid = Lba2Grid::read(&bytes).unwrap();
    assert_eq!((grid.library, Vec::from_iter(grid.used_blocks.iter())), (1, vec![1, 2]));
    assert_eq!((header.largest_grid as usize, header.largest_brick_set), (bytes.len(), 26));

    let library = Library::read(&entry(124)).unwrap();
    let pieces = library.blocks.iter().map(|block| block.cells()[0]);
    assert_eq!(Vec::from_iter(pieces.map(|it| (it.ground, it.brick))), [(3, 1), (0x10, 2), (0, 0)]);
    assert_eq!(entry(244), BRICK);
}

#[test]
fn a_fragment_gets_the_room_behind_it_and_a_zone_that_scripts_switch() {
    let report = game();
    let fragment = Lba2Fragment::read(&entry(&report, "LBA_BKG.HQR", 121)).unwrap().value;
    let blocks = Vec::from_iter(fragment.cells().iter().map(|cell| cell.block));
    assert_eq!((fragment.size(), blocks), ([3, 1, 1], vec![2, 1, 2]));

    let bytes = entry(&report, "SCENE.HQR", 2);
    assert_eq!(entry(&report, "SCENE.HQR", 0), (bytes.len() as u32).to_le_bytes());
    let scene = Scene::read(Game::Lba2, &bytes).unwrap();
    let zone = &scene.zones[0];
    assert_eq!((zone.min, zone.max), ([2048, 0, 1536], [3583, 255, 2047]));
    assert_eq!((zone.number, zone.info[0]), (1, 0));
    for (command, on) in scene.actors[0].scripts.life.instructions.iter().zip([1, 0]) {
        let values = Vec::from_iter(command.operands.iter().map(|it| it.value));
        assert_eq!((command.op, values), (Op::SetFragmentZone, vec![1, on]));
    }
}
