//! Saving and loading.

use crate::SavePoint;
use vestige_asset::ErrorKind;
use vestige_formats::adeline::save::lba1::Save;

use super::*;

/// In scene 1, a second's walk from where he came in.
fn under_way() -> (Tiny, Play) {
    let gifts =
        "set_game_var 200 7 \n set_magic_level 3 \n add_fuel 9 \n set_map_mark 5 \n next_chapter";
    let script = format!(
        "{gifts} \n set_behaviour discreet \n set_body 1 \n set_beta 256 \n change_scene 1"
    );
    let game = Tiny::new([Set::new().hero(&script, ""), Set::new()]);
    let mut play = game.start();
    play.run(52, &[Button::Up]);
    (game, play)
}

#[test]
fn a_save_starts_at_the_entrance_with_all_that_the_hero_had() {
    let (game, play) = under_way();
    let save = play.game.save(SavePoint::Original).unwrap();
    assert_eq!(Save::read(&save).unwrap().name, b"Tester");
    let mut loaded = game.open(Opening::Saved(&save));
    assert!(!loaded.game.world().needs_introduction());
    loaded.run(1, &[]);
    let (World { progress, hero, stage, .. }, actor) = (loaded.world(), loaded.hero());
    assert_eq!((stage.number, hero.behaviour), (Some(1), Behaviour::Discreet));
    assert_eq!(
        (actor.position, actor.heading, actor.body),
        (at(START), Heading(256), BodyId::TUNIC)
    );
    assert_eq!(
        (progress.flags[200], progress.magic, progress.fuel, progress.chapter),
        (7, 60, 9, 1)
    );
    assert_eq!(
        progress.marks[4..6].iter().map(|mark| mark.is_set()).collect::<Vec<_>>(),
        [false, true]
    );
    assert_eq!(loaded.game.save(SavePoint::Original), Some(save));
}

#[test]
fn a_save_made_here_starts_where_the_hero_stood() {
    let (game, play) = under_way();
    let mut loaded = game.open(Opening::Saved(&play.game.save(SavePoint::Here).unwrap()));
    loaded.run(1, &[]);
    assert_eq!(loaded.hero().position, at(START) + Point::new(1000, 0, 0));
}

#[test]
fn nothing_is_saved_here_in_a_fall() {
    let mut play = Tiny::new([Set::bare()]).start();
    play.run(2, &[]);
    assert_eq!(
        (play.game.save(SavePoint::Original).is_some(), play.game.save(SavePoint::Here)),
        (true, None)
    );
}

#[test]
fn a_lost_game_is_saved_at_the_start_of_its_fallback_scene() {
    let mut doomed = Set::new().hero("game_over", "");
    doomed.scene.settings.game_over_scene = 1;
    let mut fallback = Set::new();
    fallback.scene.actors[0] = figure([3, 1, 4]);
    let game = Tiny::new([doomed, fallback]);
    let mut lost = game.start().game;
    assert_eq!(lost.advance(Controls::default()), &Outcome::Waiting(Request::GameOver));
    let Some(crate::events::Event::Autosave(save)) = lost.take_events().pop() else { panic!() };
    assert_eq!(lost.answer(Answer::Done), &Outcome::Ended(Ending::Lost));
    let mut loaded = game.open(Opening::Saved(&save));
    loaded.run(1, &[]);
    assert_eq!((loaded.hero().position, loaded.hero().life), (at([3, 1, 4]), 25));
}

#[test]
fn a_save_that_is_cut_short_newer_or_of_no_scene_is_refused() {
    let (game, play) = under_way();
    let (files, bytes) = (game.files(), play.game.save(SavePoint::Original).unwrap());
    let refusal = |bytes: &[u8]| {
        Simulation::start(&files, Opening::Saved(bytes), 1).err().map(|error| error.kind())
    };
    let edited = |edit: fn(&mut Save)| {
        let mut save = Save::read(&bytes).unwrap();
        edit(&mut save);
        refusal(&save.to_bytes().unwrap())
    };
    assert_eq!(refusal(&bytes[..300]), Some(ErrorKind::Damaged));
    assert_eq!(edited(|save| save.state.behaviour = 5), Some(ErrorKind::Damaged));
    assert_eq!(edited(|save| save.version = 4), Some(ErrorKind::Unsupported));
    assert_eq!(edited(|save| save.state.scene = 9), Some(ErrorKind::NotFound));
}
