//! A real room on the game's screen, against twin-e's picture of it.

use std::path::PathBuf;

use sha2::{Digest, Sha256};
use vestige_asset::Source;
use vestige_formats::adeline::grid::Lba1Grid;
use vestige_formats::adeline::hqr::Archive;
use vestige_formats::adeline::library::Library;
use vestige_formats::adeline::scenario::{GRID, Header, LIBRARY};
use vestige_raster::Canvas;
use vestige_raster::room::{Bricks, Room, Style, View};

#[test]
fn a_scenario_is_drawn_as_twin_e_draws_it() {
    let Some(corpus) = std::env::var_os("VESTIGE_CORPUS").map(PathBuf::from) else {
        return eprintln!("skipped: VESTIGE_CORPUS is not set");
    };
    let file = std::fs::read(corpus.join("adeline/lba1/test_names.hqs")).unwrap();
    let archive = Archive::read(&Source::from(file)).unwrap();
    let entry = |index| archive.entry(index).unwrap().unwrap().all().unwrap().to_vec();
    let library = Library::read(&entry(LIBRARY)).unwrap();
    let room = Room::new(&Lba1Grid::read(&entry(GRID)).unwrap().columns, library);
    let entries = Header::read(&entry(0)).unwrap().bricks();
    let bricks = Bricks::new(entries.len());
    bricks.load(room.bricks(), |brick| Ok(entry(entries.start + brick))).unwrap();

    let mut screen = Canvas::original();
    View::new(&room, [52, 3, 53], screen.bounds(), Style::LBA1)
        .draw(&mut screen.surface(), &bricks);
    assert_eq!(format!("{:x}", Sha256::digest(screen.pixels()))[..16], *"7b828c2943f4c730");
}
