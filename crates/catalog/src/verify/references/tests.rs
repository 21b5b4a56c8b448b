use std::fs;

use vestige_formats::adeline::Game;
use vestige_formats::adeline::background::Header;
use vestige_formats::adeline::entity::table::{self, EntityTable};
use vestige_formats::adeline::entity::{Entity, Link, Record};
use vestige_formats::adeline::grid::{BlockSet, Cell, Columns, HEIGHT, Lba1Grid, Lba2Grid};
use vestige_formats::adeline::hqr::{self, Item, Slot};
use vestige_formats::adeline::library::{Block, Library, Piece};
use vestige_formats::adeline::scene::{Actor, Scene, Zone};
use vestige_formats::adeline::script::ZoneKind;
use vestige_formats::adeline::text::write_ids;
use vestige_vfs::locate;

use crate::install::as_folder;

type File = (&'static str, Vec<u8>);

/// With blank slots between the entries.
fn archive(name: &'static str, entries: &[(usize, Vec<u8>)]) -> File {
    let mut slots = Vec::new();
    for (index, bytes) in entries {
        slots.resize_with(*index, || Slot::Blank);
        slots.push(Item::stored(bytes.clone()).into());
    }
    (name, hqr::write(&slots).unwrap())
}

fn holding(name: &'static str, index: usize) -> File {
    archive(name, &[(index, vec![0])])
}

fn oddities(files: &[File]) -> Vec<String> {
    let scratch = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(scratch.path().join(name), bytes).unwrap());
    let top = locate(scratch.path(), None).unwrap().node;
    let tally = super::check(&as_folder(&top).unwrap(), top.path());
    let mut found: Vec<_> = tally.oddities.into_values().flat_map(|kind| kind.first).collect();
    found.sort();
    found
}

fn columns(block: u8) -> Columns {
    Columns::from_fn(|_, _| [Some(Cell { block, piece: 0 }); HEIGHT])
}

fn library(brick: u16) -> Vec<u8> {
    let block = Block::new([1; 3], vec![Piece { shape: 1, ground: 0, brick }]).unwrap();
    Library { blocks: [block].into_iter().collect(), has_end_offset: false }.to_bytes().unwrap()
}

fn entity(entry: i16) -> Entity {
    let link = Link { entry, ..Link::default() };
    Entity {
        records: vec![Record::Body(link.clone()), Record::Animation(link)],
        ..Entity::default()
    }
}

/// Everything that it names is `number`.
fn scene(game: Game, number: i16) -> Vec<u8> {
    let model = Actor { entity: number, sprite: 77, ..Actor::default() };
    let sprite = Actor { flags: Actor::IS_SPRITE, entity: 77, sprite: number, ..Actor::default() };
    let sign = Zone { code: ZoneKind::Text as i16, number, ..Zone::default() };
    let actors = vec![Actor::default(), model, sprite];
    Scene { actors, zones: vec![sign], ..Scene::empty(game) }.to_bytes().unwrap()
}

/// Healthy if `number` is 1.
fn lba1(number: u8) -> Vec<File> {
    let grid = Lba1Grid { columns: columns(number), used_blocks: None }.to_bytes().unwrap();
    vec![
        archive("LBA_GRI.HQR", &[(0, grid.clone()), (120, grid)]),
        archive("FILE3D.HQR", &[(1, entity(number.into()).to_bytes(Game::Lba1).unwrap())]),
        archive("SCENE.HQR", &[(0, scene(Game::Lba1, number.into()))]),
        archive("LBA_BLL.HQR", &[(0, library(number.into()))]),
        archive("TEXT.HQR", &[(2 * (14 + 3), write_ids(&[1]))]),
        holding("LBA_BRK.HQR", 0),
        holding("BODY.HQR", 1),
        holding("ANIM.HQR", 1),
        holding("SPRITES.HQR", 1),
    ]
}

/// Healthy if `number` is 1.
fn lba2(number: u8) -> Vec<File> {
    // A grid, no fragment, a library and a brick.
    let header = Header::read(&[write_ids(&[1, 2, 2, 3, 1]), vec![0; 18]].concat()).unwrap();
    let (library_number, used_blocks) = (number - 1, BlockSet::default());
    let grid =
        Lba2Grid { library: library_number, first_fragment: 0, used_blocks, columns: columns(1) };
    let scenery = [
        header.to_bytes().unwrap(),
        grid.to_bytes().unwrap(),
        library(number.into()),
        vec![0],
        vec![0],
    ];
    let slots = vec![table::Slot::Entity(0), table::Slot::Entity(0), table::Slot::End];
    let entities = EntityTable { slots, entities: vec![entity(number.into())] };
    vec![
        archive("LBA_BKG.HQR", &scenery.into_iter().enumerate().collect::<Vec<_>>()),
        archive("RESS.HQR", &[(44, entities.to_bytes().unwrap())]),
        archive("SCENE.HQR", &[(1, scene(Game::Lba2, number.into()))]),
        archive("TEXT.HQR", &[(2 * (15 + 3), write_ids(&[1]))]),
        holding("BODY.HQR", 1),
        holding("ANIM.HQR", 1),
        holding("SPRIRAW.HQR", 1),
        holding("SPRITES.HQR", 2),
    ]
}

#[test]
fn a_whole_game_has_no_oddity() {
    assert_eq!([oddities(&lba1(1)), oddities(&lba2(1))].concat(), [""; 0]);
}

#[test]
fn each_stray_number_of_lba1_is_found() {
    let wanted = [
        "FILE3D.HQR/1: animation 2 is not in ANIM.HQR",
        "FILE3D.HQR/1: body 2 is not in BODY.HQR",
        "LBA_BLL.HQR/0: brick 2 is not in LBA_BRK.HQR",
        "LBA_GRI.HQR/0: piece 0 of block 2 is not in library 0",
        "SCENE.HQR/0: actor 1's entity 2 is not in FILE3D.HQR",
        "SCENE.HQR/0: actor 2's sprite 2 is not in SPRITES.HQR",
        "SCENE.HQR/0: text 2 of island 0 is not in TEXT.HQR",
    ];
    assert_eq!(oddities(&lba1(2)), wanted);
}

#[test]
fn each_stray_number_of_lba2_is_found() {
    let wanted = [
        "LBA_BKG.HQR/1: library 1 is not in LBA_BKG.HQR",
        "LBA_BKG.HQR/2: brick 2 is not in LBA_BKG.HQR",
        "RESS.HQR/44: entity 0: animation 2 is not in ANIM.HQR",
        "RESS.HQR/44: entity 0: body 2 is not in BODY.HQR",
        "SCENE.HQR/1: actor 1's entity 2 is not in RESS.HQR",
        "SCENE.HQR/1: actor 2's sprite 2 is not in SPRIRAW.HQR",
        "SCENE.HQR/1: text 2 of island 0 is not in TEXT.HQR",
    ];
    assert_eq!(oddities(&lba2(2)), wanted);
}

#[test]
fn a_missing_archive_is_no_oddity() {
    assert_eq!(oddities(&lba1(2)[..3]), ["SCENE.HQR/0: actor 1's entity 2 is not in FILE3D.HQR"]);
}
