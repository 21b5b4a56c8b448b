//! Saving and loading, and going back to the last safe spot.

use vestige_asset::{ErrorKind, Fields, json};
use vestige_formats::adeline::save::lba2::Save;
use vestige_formats::adeline::script::ZoneKind;

use crate::headless::Unattended;
use crate::lba2::Simulation;
use crate::lba2::actor::Traits;
use crate::lba2::progress::Variable;
use crate::lba2::tiny::*;
use crate::sim::Opening;
use crate::{Button, SavePoint};

const GIFTS: &str = "if once chapter == 0
    set_game_var 28 1 \n add_to_slate 7 \n set_magic_level 3 \n add_money 12 \n set_map_mark 5
    set_fragment_zone 1 1 \n set_behaviour discreet \n add_to_scene_var 3 1 \n end";
const ROUNDS: &str = "again: \n set_animation 1 \n wait_tenths 3 \n turn_to 1024 \n turn_to 0
    loop 3 again \n label 9";

/// A walker, a door, a dropped key, a fragment and rewritten scripts, all in mid-course.
fn under_way() -> (Tiny, Play) {
    let giver =
        vestige_formats::adeline::scene::Actor { bonus_flags: 1 << 7, ..figure([14, 1, 4]) };
    let set = Set::new()
        .hero(GIFTS, "")
        .actor(giver, "give_bonus 0 \n set_track start \n end_life", ROUNDS)
        .actor(sprite([20, 1, 20], Traits::DOOR), "set_track start \n end_life", "open_up 2000")
        .zone(ZoneKind::Fragment, 1, [[10, 1, 11], [11, 2, 12]], []);
    let game = Tiny::new([set]).fragment(0, Set::bare().fill([0; 3], [1; 3], Stuff::Solid));
    let mut play = game.start();
    play.run(30, &[]);
    (game, play)
}

fn saved(play: &Play) -> Vec<u8> {
    play.game.save(SavePoint::Here).unwrap()
}

fn edited(play: &Play, edit: impl FnOnce(&mut Save)) -> Vec<u8> {
    let mut save = Save::read(&saved(play)).unwrap();
    edit(&mut save);
    save.header.is_packed = false;
    save.to_bytes().unwrap()
}

/// The states of the ticks in which the hero walks into the fragment and waits.
fn future(play: &mut Play) -> Vec<Fields> {
    let state = |_| {
        play.run(20, &[Button::Up]);
        play.game.state()
    };
    (0..20).map(state).collect()
}

#[test]
fn a_loaded_game_goes_on_as_the_saved_one_does() {
    let (game, mut play) = under_way();
    let mut loaded = game.open(Opening::Saved(&saved(&play)));
    assert_eq!(loaded.game.state(), play.game.state());
    assert_eq!(future(&mut loaded), future(&mut play));
    assert_eq!(loaded.actor(2).bookmarks.label, Some(9));
    let [ours, theirs] = [&loaded, &play].map(|play| Save::read(&saved(play)).unwrap());
    assert_eq!((ours.header, ours.state.progress), (theirs.header, theirs.state.progress));
    assert_eq!(loaded.world().progress.slate.plans, [7]);
    assert_eq!(loaded.faults, []);
}

#[test]
fn a_save_of_another_version_of_its_scene_keeps_only_the_progress() {
    let (game, mut play) = under_way();
    play.run(10, &[Button::Down]);
    let loaded = game.open(Opening::Saved(&edited(&play, |save| save.state.checksum ^= 1)));
    assert_eq!((loaded.hero().position, loaded.actor(2).position), (at(START), at([14, 1, 4])));
    assert_eq!((loaded.world().progress.money(), loaded.world().clock), (12, play.world().clock));
}

#[test]
fn the_game_saves_itself_on_arriving_but_not_in_the_finale() {
    for (finale, saves) in [(0, 1), (1, 0)] {
        let leave = format!("set_game_var 157 {finale} \n change_scene 1");
        let mut play = Tiny::new([Set::new().hero(&leave, ""), Set::new()]).start();
        let events = play.run(3, &[]);
        assert_eq!(events.iter().filter(|event| event[0] == "save").count(), saves);
        assert_eq!(play.game.save(SavePoint::Here).is_some(), finale == 0);
    }
}

#[test]
fn a_clover_turns_back_the_clock_even_in_a_game_that_was_saved_in_a_fall() {
    let mut scene = Set::new().fill([0, 0, 12], [31, 0, 31], Stuff::WATER);
    scene = scene.fill([0, 1, 0], [31, 6, 11], Stuff::Solid).hero("next_chapter", "");
    scene.scene.actors[0].position[1] = 7 * 256;
    let game = Tiny::new([scene]);
    let mut play = game.start();
    while !play.hero().is_falling {
        play.run(1, &[Button::Up]);
    }
    let (edge, mut loaded) = (play.world().clock, game.open(Opening::Saved(&saved(&play))));
    while loaded.world().progress[Variable::CLOVERS] > 0 {
        assert!(loaded.world().clock - edge < 3000, "no clover is spent");
        loaded.run(1, &[]);
    }
    assert_eq!((loaded.world().clock, loaded.hero().position.y), (edge, 7 * 256));
    assert_eq!(loaded.world().progress.chapter() + 1, play.world().progress.chapter());
}

#[test]
fn a_save_that_is_cut_short_or_does_not_fit_its_scene_is_refused() {
    let (game, play) = under_way();
    let files = game.files();
    let refusal = |bytes: &[u8]| {
        Simulation::start(&files, Opening::Saved(bytes), 1).err().map(|error| error.kind())
    };
    let damages: [fn(&mut Save); 4] = [
        |save| save.state.progress.behaviour = 14,
        |save| save.state.actors.truncate(2),
        |save| save.state.zones.clear(),
        |save| save.state.patches.push(0),
    ];
    for damage in damages {
        assert_eq!(refusal(&edited(&play, damage)), Some(ErrorKind::Damaged));
    }
    assert_eq!(refusal(&saved(&play)[..300]), Some(ErrorKind::Damaged));
    assert_eq!(refusal(&edited(&play, |save| save.header.scene = -2)), Some(ErrorKind::NotFound));
    assert_eq!(refusal(&edited(&play, |it| it.header.version = 35)), Some(ErrorKind::Unsupported));
}

#[test]
fn a_save_with_wild_numbers_is_refused_or_played() {
    let (game, play) = under_way();
    let (files, bytes) = (game.files(), edited(&play, |_| {}));
    let state = bytes.len() - 3600..bytes.len() - 4;
    let mut played = 0;
    for (start, wild) in state.step_by(37).zip([i32::MAX, i32::MIN, -1, 70_000].into_iter().cycle())
    {
        let mut bytes = bytes.clone();
        bytes[start..start + 4].copy_from_slice(&wild.to_le_bytes());
        if let Ok(game) = Simulation::start(&files, Opening::Saved(&bytes), 1) {
            Play { game, faults: Vec::new() }.run(4, &[Button::Up]);
            played += 1;
        }
    }
    assert!(played > 70, "only {played} were played");
}

#[test]
fn the_demo_goes_from_one_of_its_saves_to_the_next_and_then_ends() {
    let exit = |to| {
        Set::new().zone(ZoneKind::Exit, to, [[8, 0, 11], [12, 4, 13]], [0, 0, 0, 0, 0, 0, 0, 1])
    };
    let game = Tiny::new([]).scene(42, exit(51)).scene(125, exit(42)).scene(51, Set::new());
    let [first, second] = [42, 125].map(|scene| {
        let mut play = game.open(Opening::New { player: b"", scene });
        play.run(1, &[]);
        saved(&play)
    });
    let demo = game.file("SCRSHOT.HQR", Vec::new()).file("DEMO0.LBA", first);
    let mut play = demo.file("save/demo1.lba", second).start();
    assert_eq!(play.world().stage.number, Some(42));
    play.run(40, &[Button::Up]);
    assert_eq!(play.world().stage.number, Some(125));
    assert_eq!(play.run(40, &[Button::Up]).pop(), Some(json!(["end", 1])));
}
