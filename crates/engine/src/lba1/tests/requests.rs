//! Stopping in the middle of a tick, and going on from there.

use super::*;
use crate::SavePoint;
use crate::events::Event;
use crate::sim::talk::Words;

/// A game whose first scene has faded in.
fn begun(sets: impl IntoIterator<Item = Set>) -> Simulation {
    let mut play = Tiny::new(sets).start();
    play.run(1, &[]);
    play.game
}

fn waiting(request: Request) -> Outcome<Request> {
    Outcome::Waiting(request)
}

fn on_action(commands: &str) -> String {
    format!("if action == 1 \n {commands} \n end")
}

#[test]
fn a_dialogue_holds_up_the_rest_of_its_script_and_of_the_cast() {
    let speaker = vestige_formats::adeline::scene::Actor { text_colour: 9, ..figure([12, 1, 12]) };
    let set = Set::new()
        .hero(&on_action("set_game_var 40 1 \n say_as actor_1 7 \n set_game_var 41 1"), "")
        .actor(speaker, &on_action("set_game_var 42 1"), "");
    let mut game = begun([set]);
    let dialogue = Dialogue {
        words: Words { bank: 3, text: 7, ramp: 9 },
        speaker: Some(ActorId(1)),
        bubble: Some(Bubble::Right),
        is_large: false,
        is_voiced: true,
    };
    for _ in 0..3 {
        assert_eq!(game.advance(holding(Button::Action)), &waiting(Request::Dialogue(dialogue)));
        assert_eq!(
            (game.world().clock, &game.world().progress.flags[40..43]),
            (Tick(2), &[1, 0, 0][..])
        );
    }
    assert_eq!(game.answer(Answer::Done), &Outcome::Ticked);
    assert_eq!(
        (game.world().clock, &game.world().progress.flags[40..43]),
        (Tick(2), &[1, 1, 1][..])
    );
}

#[test]
fn the_script_that_asks_sees_the_answer() {
    let script =
        "add_choice 20 \n add_choice 21 \n ask 5 \n if choice == 21 \n next_chapter \n end";
    let mut game = begun([Set::new().hero(&on_action(script), "")]);
    let chapters = [Answer::Choice(1), Answer::Choice(0), Answer::Choice(9), Answer::Done].map(|answer| {
        let outcome = game.advance(holding(Button::Action));
        assert!(matches!(outcome, Outcome::Waiting(Request::Question { answers, .. }) if answers == &[20, 21]));
        game.answer(answer);
        game.world().progress.chapter
    });
    assert_eq!(chapters, [1; 4]);
}

#[test]
fn a_change_of_scene_fades_out_travels_saves_and_fades_in() {
    let mut game =
        begun([Set::new().hero(&on_action("show_journey 4 \n change_scene 1"), ""), Set::new()]);
    assert_eq!(game.advance(holding(Button::Action)), &Outcome::Ticked);
    let fade = |from, to| waiting(Request::Fade { from, to });
    assert_eq!(game.advance(Controls::default()), &fade(Tint::Normal, Tint::Black));
    assert_eq!(
        (game.world().stage.number, game.take_events()),
        (Some(0), vec![Event::StopSamples])
    );
    assert_eq!(game.answer(Answer::Done), &waiting(Request::Journey(4)));
    assert_eq!(game.answer(Answer::Done), &fade(Tint::Black, Tint::Normal));
    assert!(matches!(game.take_events()[..], [Event::Autosave(_)]));
    assert_eq!(game.answer(Answer::Done), &Outcome::Ticked);
}

#[test]
fn the_inventory_refuses_what_the_hero_lacks() {
    let mut game = begun([Set::new()]);
    let mut pick_holomap = |is_owned: bool| {
        game.set_flag(0, is_owned.into()).unwrap();
        assert_eq!(game.advance(holding(Button::Inventory)), &waiting(Request::Inventory));
        game.answer(Answer::Item(Item(0))).clone()
    };
    assert_eq!(
        [pick_holomap(false), pick_holomap(true)],
        [Outcome::Ticked, waiting(Request::Fade { from: Tint::Normal, to: Tint::Black })]
    );
    assert_eq!(game.answer(Answer::Done), &waiting(Request::Holomap));
    assert_eq!(
        game.answer(Answer::Done),
        &waiting(Request::Fade { from: Tint::Black, to: Tint::Normal })
    );
}

#[test]
fn the_panel_takes_off_the_protopack_and_sets_what_is_chosen() {
    let mut game = begun([Set::new().hero("set_behaviour protopack \n end_life", "")]);
    assert_eq!(game.advance(holding(Button::Behaviours)), &waiting(Request::BehaviourPanel));
    assert_eq!(game.world().hero.behaviour, Behaviour::Normal);
    game.answer(Answer::Behaviour(Behaviour::Discreet));
    assert_eq!(game.world().hero.behaviour, Behaviour::Discreet);
}

#[test]
fn the_menu_opens_once_a_press() {
    let mut game = begun([Set::new()]);
    assert_eq!(game.advance(holding(Button::Menu)), &waiting(Request::Menu));
    game.answer(Answer::Done);
    assert_eq!(game.advance(holding(Button::Menu)), &Outcome::Ticked);
    game.advance(Controls::default());
    assert_eq!(game.advance(holding(Button::Menu)), &waiting(Request::Menu));
}

#[test]
fn a_dialogue_ends_the_close_view() {
    let script = format!("if once chapter == 0 \n set_zoom 1 \n end \n {}", on_action("say 1"));
    let mut game = begun([Set::new().hero(&script, "")]);
    assert!(game.world().display.is_zoomed);
    game.advance(holding(Button::Action));
    assert!(!game.world().display.is_zoomed);
}

#[test]
fn the_credits_save_nothing_and_end_at_any_button() {
    let set = Set::new().hero("use_perspective_view \n print_credit 0 \n end_life", "");
    let mut play = Tiny::new([]).scene(119, set).open(Opening::Credits);
    assert_eq!(play.run(5, &[]), [json!(["cd", 8])]);
    let display = &play.world().display;
    assert_eq!(
        (&display.credits[..], display.text_bank, play.game.save(SavePoint::Original)),
        (&[0][..], 1, None)
    );
    assert_eq!(play.game.advance(holding(Button::Left)), &Outcome::Ended(Ending::Abandoned));
}

#[test]
fn the_band_plays_on_after_the_options() {
    let mut set = Set::new();
    set.scene.settings.music = 3;
    let mut play = Tiny::new([]).scene(80, set).open(Opening::New { player: &[], scene: 80 });
    let music = [0, 1].map(|flag| {
        play.game.set_flag(90, flag).unwrap();
        play.run(1, &[]);
        play.run(1, &[Button::Options])
    });
    assert_eq!(music, [[json!(["music", 3])], [json!(["cd", 8])]]);
}

#[test]
fn the_light_of_the_credits_outlasts_their_perspective() {
    let set = Set::new().hero("use_perspective_view \n use_isometric_view \n end_life", "");
    let mut play = Tiny::new([set]).start();
    play.run(1, &[]);
    let World { camera, display, .. } = play.world();
    assert_eq!((camera.has_perspective, display.light.map(|it| it.units())), (false, [896, 950]));
}

#[test]
fn the_picture_of_an_item_ends_the_perspective() {
    let has_perspective = |has_holomap| {
        let life =
            format!("set_game_var 0 {has_holomap} \n set_map_mark 1 \n use_perspective_view");
        let mut play = Tiny::new([Set::new().hero(&life, "")]).start();
        play.run(2, &[]);
        play.world().camera.has_perspective
    };
    assert_eq!([0, 1].map(has_perspective), [true, false]);
}
