//! Other people's files, from the conformance corpus.

use std::path::PathBuf;

use crate::adeline::Game;
use crate::adeline::entity::table::EntityTable;
use crate::adeline::entity::{Entity, text};
use crate::adeline::hqr::Archive;
use crate::adeline::save::lba2::{Save, open};
use crate::adeline::scene::Scene;

fn corpus() -> Option<PathBuf> {
    let found = std::env::var_os("VESTIGE_CORPUS").map(PathBuf::from);
    if found.is_none() {
        eprintln!("skipped: VESTIGE_CORPUS is not set");
    }
    found
}

#[test]
fn scenes_and_entities_are_written_back_unchanged_and_by_way_of_their_texts() {
    let Some(corpus) = corpus() else { return };
    let entries = |path: &str, first: usize, most: usize| {
        let archive = Archive::read(&std::fs::read(corpus.join(path)).unwrap().into()).unwrap();
        let filled = (first..archive.len()).take(most).filter_map(|it| archive.entry(it).unwrap());
        let all: Vec<Vec<u8>> = filled.map(|entry| entry.all().unwrap().into_owned()).collect();
        assert!(!all.is_empty(), "{path}");
        all
    };
    for (game, path, first, most) in [
        (Game::Lba1, "lba1/game/SCENE.HQR", 0, usize::MAX),
        (Game::Lba1, "lba1/prison/SCENE.HQR", 0, usize::MAX),
        (Game::Lba1, "adeline/lba1/test_names.hqs", 8, 1),
        (Game::Lba1, "adeline/lba1/test_newver.hqs", 8, 1),
        (Game::Lba1, "adeline/lba1/test_rem.hqs", 8, 1),
        (Game::Lba1, "adeline/lba1/test_self.hqs", 8, 1),
        (Game::Lba1, "adeline/lba1/frag_zone_test.hqs", 8, 1),
        (Game::Lba2, "lba2/game/SCENE.HQR", 1, usize::MAX),
    ] {
        for bytes in entries(path, first, most) {
            let scene = Scene::read(game, &bytes).unwrap();
            assert_eq!((scene.faults(), scene.trailing.len()), (vec![], 0), "{path}");
            assert_eq!(scene.to_bytes().unwrap(), bytes, "{path}");
            let text = scene.to_text();
            assert_eq!(Scene::from_text(game, &text), Ok(scene), "{path}");
        }
    }
    for path in ["lba1/game/FILE3D.HQR", "lba1/prison/FILE3D.HQR"] {
        for bytes in entries(path, 0, usize::MAX) {
            let entity = Entity::read(Game::Lba1, &bytes);
            assert_eq!(text::read_lba1(&text::write_lba1(&bytes).unwrap()).unwrap(), bytes);
            assert_eq!((entity.to_bytes(Game::Lba1).unwrap(), entity.fault), (bytes, None));
        }
    }
    let bytes = entries("lba2/game/RESS.HQR", 44, 1).remove(0);
    assert_eq!(text::read_lba2(&text::write_lba2(&bytes).unwrap()).unwrap(), bytes);
    assert_eq!(EntityTable::read(&bytes).unwrap().to_bytes().unwrap(), bytes);
}

#[test]
fn saves_are_read_whole_and_written_back_the_same() {
    let Some(corpus) = corpus() else { return };
    let files: Vec<_> = std::fs::read_dir(corpus.join("adeline/lba2-save")).unwrap().collect();
    assert!(!files.is_empty());
    for path in files.into_iter().map(|file| file.unwrap().path()) {
        let bytes = std::fs::read(&path).unwrap();
        let save = Save::read(&bytes).unwrap();
        let written = save.to_bytes().unwrap();
        // Two packers may make different bytes of the same payload.
        let is_same = written == bytes || (save.header.is_packed && open(&written) == open(&bytes));
        assert!(is_same && save.trailing.is_empty(), "{}", path.display());
    }
}
