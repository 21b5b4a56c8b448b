use super::*;
use crate::adeline::script::{Language, Script};

fn sample(game: Game) -> Scene {
    let script = |kind, bytes: &[u8]| Script::read(Language::of(game, kind), bytes);
    let scripts = Scripts {
        life: script(Kind::Life, &[14, 3, 0, 7, 8, 0, 58, 0, 0]),
        track: script(Kind::Track, &[18, 1, 0, 0, 0, 0, 0]),
    };
    let hero = Actor { position: [1, -2, 3], scripts, ..Actor::default() };
    let guard = Actor { entity: 9, info: [4, 5, 6, 7], life: 200, ..hero.clone() };
    Scene {
        settings: Settings { island: 2, music: 255, ..Settings::default() },
        actors: vec![hero, guard],
        zones: vec![Zone { max: [511; 3], code: 2, number: 7, ..Zone::default() }],
        points: vec![[8, 9, -10]],
        ..Scene::empty(game)
    }
}

fn document(game: Game, bytes: &[u8]) -> Result<Document> {
    read(game, &bytes.to_vec().into())
}

#[test]
fn records_have_their_game_s_sizes_and_read_back() {
    let scripts = 2 * (2 + 9 + 2 + 7);
    let lba1 = 39 + 6 + 2 + 35 + scripts + 2 + 24 + 2 + 6;
    let lba2 = 56 + 6 + 2 + 38 + scripts + 4 + 2 + 60 + 2 + 12 + 4;
    for (game, size) in [(Game::Lba1, lba1), (Game::Lba2, lba2)] {
        let bytes = sample(game).to_bytes().unwrap();
        assert_eq!(bytes.len(), size);
        assert_eq!(Scene::read(game, &bytes), Ok(sample(game)));
        assert_eq!(sample(game).oddities(), [""; 0]);
    }
}

#[test]
fn only_an_actor_with_a_sequence_stores_one() {
    let mut scene = sample(Game::Lba2);
    let size = scene.to_bytes().unwrap().len();
    scene.actors[1] = Actor {
        flags: Actor::PLAYS_SEQUENCE,
        sequence: 3,
        sequence_rate: 12,
        ..scene.actors[1].clone()
    };
    let bytes = scene.to_bytes().unwrap();
    assert_eq!(bytes.len(), size + 6);
    assert_eq!(Scene::read(Game::Lba2, &bytes), Ok(scene));
}

#[test]
fn the_writer_refuses_what_the_game_cannot_store() {
    let mut scene = sample(Game::Lba1);
    scene.actors[1].animation = 256;
    assert!(scene.to_bytes().unwrap_err().message().starts_with("actor 1: 256 does not fit"));
    assert!(Scene::empty(Game::Lba1).to_bytes().is_err());
}

#[test]
fn patches_must_lie_inside_instructions_and_nothing_may_follow() {
    let mut scene = sample(Game::Lba2);
    let track = scene.script_starts().unwrap()[2];
    assert_eq!((track.actor, track.kind), (1, Kind::Track));
    let timer = track.offset as u16 + 2;
    scene.patches = [timer, timer + 1, 3].map(|offset| Patch { size: 4, offset }).into();
    scene.trailing = vec![0];
    let wanted = ["patches that are not inside one instruction: 2", "1 bytes are left over"];
    assert_eq!(document(Game::Lba2, &scene.to_bytes().unwrap()).unwrap().oddities, wanted);
}

#[test]
fn a_bad_script_is_a_fault_at_its_offset_in_the_scene() {
    let scene = sample(Game::Lba1);
    let (mut bytes, condition) =
        (scene.to_bytes().unwrap(), scene.script_starts().unwrap()[3].offset + 1);
    bytes[condition] = 77;
    let document = document(Game::Lba1, &bytes).unwrap();
    let [fault] = &document.faults[..] else { panic!("{:?}", document.faults) };
    assert_eq!(fault.message(), "actor 1's Life script: there is no condition 77");
    assert_eq!(fault.offset(), Some(condition as u64));
    assert_eq!(document.fields()["points"][0]["z"], -10);
}

#[test]
fn a_scene_cut_short_keeps_what_came_before() {
    let bytes = sample(Game::Lba1).to_bytes().unwrap();
    let cut = document(Game::Lba1, &bytes[..bytes.len() - 1]).unwrap();
    assert_eq!((cut.faults.len(), cut.fields()["zones"][0]["num"].as_i64()), (1, Some(7)));
    assert!(document(Game::Lba1, &bytes[..50]).is_err());
}

#[test]
fn damaged_scenes_are_refused_or_written_back_unchanged() {
    let mut random = fastrand::Rng::with_seed(2);
    for game in [Game::Lba1, Game::Lba2].repeat(1000) {
        let mut bytes = sample(game).to_bytes().unwrap();
        for _ in 0..3 {
            let place = random.usize(..bytes.len());
            bytes[place] = random.u8(..);
        }
        if let Ok(scene) = Scene::read(game, &bytes) {
            assert_eq!(scene.to_bytes().unwrap(), bytes);
            describe::whole(&scene);
        }
        drop(document(game, &bytes));
    }
}

#[test]
fn the_size_entry_is_one_number() {
    let entry = size::SceneSize::read(&[0xae, 0x0a, 0, 0]).unwrap();
    assert_eq!((entry.largest, entry.to_bytes()), (2734, vec![0xae, 0x0a, 0, 0]));
    assert!(size::SceneSize::read(&[1, 2]).is_err());
}
