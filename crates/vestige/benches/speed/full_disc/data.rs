//! The story's archives, each filled up to the game's count with copies of its entries.

use vestige_asset::Source;
use vestige_catalog::{Thing, follow};
use vestige_formats::adeline::Game;
use vestige_formats::adeline::animation::Animation;
use vestige_formats::adeline::background::{Header, Setting};
use vestige_formats::adeline::entity::table::{self, EntityTable, Slot};
use vestige_formats::adeline::entity::{Entity, Link, Record};
use vestige_formats::adeline::grid::{Columns, Lba2Grid};
use vestige_formats::adeline::hqr::Archive;
use vestige_formats::adeline::library::{Block, Library, Piece};
use vestige_formats::adeline::padded::Table;
use vestige_formats::adeline::scene::Scene;
use vestige_formats::adeline::text::{Bank, Line, write_ids};
use vestige_vfs::Folder;

use super::{Files, archive};
use crate::measure::Outcome;
use crate::text::prose;

const ANIMATIONS: usize = 2083;
const BODIES: usize = 469;
const SCENES: usize = 222;
const ISLANDS: &str = "ASCENCE CELEBRA2 CELEBRAT CITABAU CITADEL DESERT EMERAUDE ILOTCX KNARTAS \
    MOON MOSQUIBE OTRINGAL PLATFORM SOUSCELB";

/// Of an archive. A blank slot is empty.
type Entries = Vec<Vec<u8>>;

struct Story(Folder);

impl Story {
    fn file(&self, name: &str) -> Outcome<Source> {
        Ok(self.0.find(name)?.ok_or_else(|| format!("the story has no {name}"))?.open()?)
    }

    fn entries(&self, name: &str) -> Outcome<Entries> {
        let archive = Archive::read(&self.file(name)?)?;
        let bytes = |index| archive.entry(index)?.map_or(Ok(Vec::new()), |it| Ok(it.all()?.into()));
        (0..archive.len()).map(bytes).collect()
    }

    fn filled(&self, name: &str, count: usize) -> Outcome<Entries> {
        Ok(filled(self.entries(name)?, count))
    }
}

fn filled(mut entries: Entries, count: usize) -> Entries {
    let present: Entries = entries.iter().filter(|bytes| !bytes.is_empty()).cloned().collect();
    entries.extend(present.into_iter().cycle().take(count - entries.len()));
    entries
}

pub(super) fn files() -> Outcome<Files> {
    let top = follow(vestige_demo::node()?, &["LBA2".to_owned()])?;
    let story = Story(Thing::examine(&top, None).enter()?);
    let archives = [
        ("ANIM.HQR", animations(&story)?),
        ("BODY.HQR", story.filled("BODY.HQR", BODIES)?),
        ("LBA_BKG.HQR", interiors(&story)?),
        ("OBJFIX.HQR", story.filled("OBJFIX.HQR", 105)?),
        ("RESS.HQR", resources(&story)?),
        ("SCENE.HQR", scenes(&story)?),
        (
            "SCREEN.HQR",
            story.entries("SCREEN.HQR")?[..4].iter().cycle().take(78).cloned().collect(),
        ),
        ("SPRIRAW.HQR", story.filled("SPRIRAW.HQR", 167)?),
        ("SPRITES.HQR", story.filled("SPRITES.HQR", 425)?),
        ("TEXT.HQR", texts()?),
    ];
    let mut files = Files::new();
    for (name, entries) in archives {
        files.push((name.to_owned(), archive(&entries)?));
    }
    for name in ["ANIM3DS.HQR", "HOLOMAP.HQR", "LBA2.HQR"] {
        files.push((name.to_owned(), story.file(name)?));
    }
    let (land, scenery) = (archive(&island(&story)?)?, archive(&story.filled("CITADEL.OBL", 60)?)?);
    for name in ISLANDS.split(' ') {
        files.push((format!("{name}.ILE"), land.clone()));
        files.push((format!("{name}.OBL"), scenery.clone()));
    }
    Ok(files)
}

/// Of 4 to 16 keyframes.
fn animations(story: &Story) -> Outcome<Entries> {
    let lengthened = |(index, bytes): (usize, &Vec<u8>)| {
        let mut animation = Animation::read(bytes)?;
        let keyframes = animation.keyframes.into_iter().cycle().take(4 + index % 13);
        animation.keyframes = keyframes.collect();
        Ok(animation.to_bytes()?)
    };
    story.filled("ANIM.HQR", ANIMATIONS)?.iter().enumerate().map(lengthened).collect()
}

/// Each body gets an entity with twelve animations, which its model is exported with.
fn resources(story: &Story) -> Outcome<Entries> {
    let mut entries = story.entries("RESS.HQR")?;
    let mut table = EntityTable::read(&entries[table::ENTRY])?;
    table.slots.retain(|slot| *slot != Slot::End);
    for body in 0..BODIES {
        let link = |id, entry: usize| Link { id, entry: entry as i16, ..Link::default() };
        let moves = (0..12).map(|id| link(id, (12 * body + usize::from(id)) % ANIMATIONS));
        let records = [Record::Body(link(0, body))].into_iter().chain(moves.map(Record::Animation));
        table.slots.push(Slot::Entity(table.entities.len()));
        table.entities.push(Entity { records: records.collect(), ..Entity::default() });
    }
    table.slots.push(Slot::End);
    entries[table::ENTRY] = table.to_bytes()?;
    // The story has one island's sky and palette.
    for island in 1..12 {
        entries[11 + island] = entries[11].clone();
        entries[27 + island] = entries[27].clone();
    }
    Ok(entries)
}

/// Of twenty actors each.
fn scenes(story: &Story) -> Outcome<Entries> {
    let crowded = |bytes: &Vec<u8>| {
        let mut scene = Scene::read(Game::Lba2, bytes)?;
        let extras: Vec<_> = scene.actors[2..].iter().cycle().take(20).cloned().collect();
        scene.actors.extend(extras);
        scene.actors.truncate(20);
        scene.renew_saves()?;
        Ok(scene.to_bytes()?)
    };
    let scenes = filled(story.entries("SCENE.HQR")?.split_off(1), SCENES);
    let scenes: Entries = scenes.iter().map(crowded).collect::<Outcome<_>>()?;
    let largest = scenes.iter().map(Vec::len).max().unwrap_or(0) as u32;
    Ok([vec![largest.to_le_bytes().into()], scenes].concat())
}

/// 148 rooms, each the story's workshop over and over, built of 17,903 bricks.
fn interiors(story: &Story) -> Outcome<Entries> {
    const ROOMS: usize = 148;
    const LIBRARIES: u16 = 18;
    const BRICKS: u16 = 17_903;
    let entries = story.entries("LBA_BKG.HQR")?;
    let header = Header::read(&entries[0])?;
    let room = Lba2Grid::read(&entries[header.grids().start])?;
    let blocks = Library::read(&entries[header.libraries().start])?.blocks;
    let reach = |axis: usize| room.columns.cells().map(|(at, _)| at[axis] + 1).max().unwrap_or(1);
    let (across, along) = (reach(0), reach(2));
    let columns = Columns::from_fn(|x, z| room.columns.column(x % across, z % along));
    let grid = |number: usize| {
        let library = (number % usize::from(LIBRARIES)) as u8;
        Lba2Grid { library, columns: columns.clone(), ..room.clone() }.to_bytes()
    };
    let library = |number: u16| {
        let shift = |brick| if brick == 0 { 0 } else { brick + number * header.brick_count };
        let moved = |block: &Block| {
            let pieces = block.cells().iter().map(|&it| Piece { brick: shift(it.brick), ..it });
            Block::new(block.size(), pieces.collect())
        };
        Library { blocks: blocks.iter().filter_map(moved).collect(), has_end_offset: false }
            .to_bytes()
    };
    let settings = (0..SCENES).map(|scene| Setting { kind: 1, grid: (scene % ROOMS) as u8 });
    let first_library = 1 + ROOMS as u16;
    let grown = Header {
        first_fragment: first_library,
        first_library,
        first_brick: first_library + LIBRARIES,
        brick_count: BRICKS,
        hidden_brick: BRICKS,
        largest_grid: grid(0)?.len() as u32,
        ..header
    };
    Ok([
        vec![grown.to_bytes()?],
        (0..ROOMS).map(grid).collect::<Result<_, _>>()?,
        (0..LIBRARIES).map(library).collect::<Result<_, _>>()?,
        filled(entries[header.bricks()].to_vec(), BRICKS.into()),
        vec![Table::from(Vec::from_iter(settings)).to_bytes()?],
    ]
    .concat())
}

/// Nine cubes, in a square around the story's two.
fn island(story: &Story) -> Outcome<Entries> {
    let mut entries = story.entries("CITADEL.ILE")?;
    let cubes = entries.split_off(3);
    let squares = (6..9).flat_map(|row| (7..10).map(move |column| 16 * row + column));
    let free: Vec<usize> = squares.filter(|&square| entries[0][square] == 0).collect();
    for (square, cube) in free.into_iter().zip(3..) {
        entries[0][square] = cube;
    }
    entries.extend(cubes.into_iter().cycle().take(9 * 6));
    Ok(entries)
}

/// Fifteen banks in each of six languages.
fn texts() -> Outcome<Entries> {
    const LINES: u16 = 100;
    let prose = prose()?;
    let mut lines = prose.chunks(90).map(|text| Line { style: 1, text: text.into() });
    let mut entries = Entries::new();
    for _ in 0..6 * 15 {
        let lines = lines.by_ref().take(LINES.into()).collect();
        entries.push(write_ids(&Vec::from_iter(0..LINES)));
        entries.push(Bank { lines, trailing: Vec::new() }.to_bytes(Game::Lba2)?);
    }
    Ok(entries)
}
