//! Pictures of tiny games, in which each kind of thing has a colour of its own.

mod islands;
mod signs;

use vestige_formats::adeline::scene;
use vestige_formats::adeline::script::ZoneKind;

use super::*;
use crate::lba2::actor::{State, Traits};
use crate::lba2::tiny::*;
use crate::picture::WHITE;
use crate::settings::Shadows;
use crate::tiny::paint::{BODY, BRICK, SHADOW, SPRITE, area_of};

/// Its shadows are of the darkest shade.
fn painted(mut set: Set) -> Tiny {
    set.scene.settings.shadow_level = 15;
    Tiny::new([set]).painted()
}

fn played(game: &Tiny, ticks: u32) -> Play {
    let mut play = game.start();
    play.run(ticks, &[]);
    assert_eq!(play.faults, []);
    play
}

fn staged(play: &Play, framing: Framing, staging: &Staging) -> Frame {
    let frame = Frame::new(play.world(), &Art::new(&play.world().files), framing, staging);
    assert_eq!(frame.faults, []);
    frame
}

fn draw(play: &Play, framing: Framing) -> Canvas {
    staged(play, framing, &Staging::default()).canvas
}

fn picture(set: Set) -> Canvas {
    draw(&played(&painted(set), 2), Framing::default())
}

/// The hero's body in a room: a ball, a little above his feet.
fn ball(play: &Play) -> Rect {
    let [x, y] = play.world().pixel(play.hero().position.raised(600));
    Rect::sized(x - 19, y - 19, 38, 39)
}

#[test]
fn the_hero_stands_on_his_shadow_unless_either_is_left_out() {
    let (play, usual) = (played(&painted(Set::new()), 2), Framing::default());
    let areas = |framing| [BODY, SHADOW].map(|colour| area_of(&draw(&play, framing), colour));
    let ([body, shadow], [x, y]) = (areas(usual), play.world().pixel(play.hero().position));
    assert!(body == ball(&play) && shadow.contains(x, y), "{body:?} {shadow:?}");
    assert_eq!(areas(Framing { shadows: Shadows::Off, ..usual }), [body, Rect::EMPTY]);
    assert_eq!(areas(Framing { has_hero: false, ..usual }), [Rect::EMPTY; 2]);
}

#[test]
fn the_shadow_of_what_floats_lies_on_the_floor() {
    let floating = scene::Actor { flags: 0, ..figure([14, 6, 10]) };
    let play = played(&painted(Set::new().actor(floating, "", "")), 2);
    let shadow = area_of(&draw(&play, Framing { has_hero: false, ..Framing::default() }), SHADOW);
    let [x, y] = play.world().pixel(at([14, 1, 10]));
    assert!(shadow.contains(x, y) && shadow.height() < 20, "{shadow:?}");
}

#[test]
fn a_wall_hides_the_hero_only_from_the_front() {
    for (cell, is_seen) in [(9, true), (11, false)] {
        let canvas = picture(Set::new().fill([cell, 1, cell], [cell, 8, cell], Stuff::Solid));
        assert_eq!(!area_of(&canvas, BODY).is_empty(), is_seen);
    }
}

#[test]
fn the_floor_covers_what_is_sunk_in_it_but_for_a_cage() {
    let heights = [Traits::empty(), Traits::DEPTH_TESTED].map(|traits| {
        let sunk = sprite([12, 0, 12], traits | Traits::NO_SHADOW);
        area_of(&picture(Set::new().actor(sunk, "", "")), SPRITE).height()
    });
    assert_eq!(heights, [0, 100]);
}

#[test]
fn a_door_is_cut_to_its_frame() {
    let door = scene::Actor { info: [60, 0, 89, 999], ..sprite([12, 1, 10], Traits::DOOR) };
    let play = played(&painted(Set::new().actor(door, "", "")), 2);
    let Rect { left, right, .. } = area_of(&draw(&play, Framing::default()), SPRITE);
    let [origin, _] = play.world().pixel(Point::default());
    assert_eq!([left - origin, right - origin], [60, 89]);
}

#[test]
fn the_floor_of_a_maze_shows_only_around_one_who_feels_it() {
    let mut set = Set::bare().fill([0, 1, 0], [31, 1, 31], Stuff::Solid);
    set.scene.settings.maze = 1;
    set.scene.actors[0].position[1] = 512;
    let play = played(&painted(set).paved(0x70), 2);
    assert_eq!(area_of(&draw(&play, Framing::default()), BRICK).width(), 3 * 48);
}

#[test]
fn a_larger_picture_shows_more_of_a_room_around_the_same_view() {
    let play = played(&painted(Set::new().actor(figure([30, 1, 10]), "", "")), 2);
    let large = draw(&play, Framing { size: (1281, 1080), ..Framing::default() });
    let mut middle = Canvas::original();
    middle.surface().copy(&large, Canvas::ORIGINAL.moved(320, 300), 0, 0);
    assert!(middle == draw(&play, Framing::default()));
    assert_eq!(area_of(&large, BODY).width(), ball(&play).width() + 20 * 24);
    let is_on_screen = [0, 2].map(|number| play.actor(number).is_in(State::ON_SCREEN));
    assert_eq!(is_on_screen, [true, false]);
}

#[test]
fn a_kept_room_gives_way_to_a_fragment() {
    let set = Set::new().zone(ZoneKind::Fragment, 0, [[14, 1, 10], [15, 2, 11]], [0]);
    let set = set.hero("if action == 1 \n set_fragment_zone 0 1 \n end", "");
    let game = painted(set).fragment(0, Set::bare().fill([0; 3], [1; 3], Stuff::Solid));
    let mut play = played(&game, 2);
    let art = Art::new(&play.world().files);
    let kept =
        |play: &Play| Frame::new(play.world(), &art, Framing::default(), &Staging::default());
    kept(&play);
    play.run(2, &[crate::Button::Action]);
    assert!(kept(&play).canvas == draw(&play, Framing::default()));
}

#[test]
fn zones_and_actors_are_outlined_on_request() {
    let play =
        played(&painted(Set::new().zone(ZoneKind::Trigger, 3, [[8, 1, 8], [12, 3, 12]], [])), 2);
    let canvas = draw(&play, Framing { has_outlines: true, ..Framing::default() });
    assert_eq!(area_of(&canvas, (ZoneKind::Trigger as u8 + 4) * 16 + 12).width(), 8 * 24 + 1);
    assert!(!area_of(&canvas, WHITE).is_empty());
    assert!(area_of(&draw(&play, Framing::default()), WHITE).is_empty());
}

#[test]
fn what_cannot_be_read_is_left_out_and_told() {
    let set = Set::new().actor(sprite([12, 1, 10], Traits::empty()), "", "");
    let play = played(&painted(set).entry("SPRITES.HQR", 100, vec![1, 2, 3]), 2);
    let art = Art::new(&play.world().files);
    let frame = Frame::new(play.world(), &art, Framing::default(), &Staging::default());
    assert_eq!(area_of(&frame.canvas, BODY), ball(&play));
    assert!(matches!(&frame.faults[..], [fault] if fault.to_string().contains("actor 2")));
}
