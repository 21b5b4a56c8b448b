//! Pictures of tiny games, in which each kind of thing has a colour of its own.

use vestige_formats::adeline::body::lba1::{Body, Group, JOINTED};
use vestige_formats::adeline::scene;
use vestige_formats::adeline::script::ZoneKind;
use vestige_raster::lba1::{GroupPose, Pose};

use super::*;
use crate::Button;
use crate::lba1::AnimationId;
use crate::lba1::Traits;
use crate::lba1::tiny::*;
use crate::picture::WHITE;
use crate::settings::Shadows;
use crate::tiny::paint::area_of;

/// The hero's body: a ball, a little above his feet.
const BALL: Rect = Rect::new(292, 200, 330, 238);
/// The number of a sprite that is wide enough to be a door.
const DOOR: i16 = 0;

fn played(game: &Tiny, ticks: u32) -> Play {
    let mut play = game.start();
    play.run(ticks, &[]);
    play
}

fn draw(play: &Play, framing: Framing) -> Canvas {
    let art = Art::new(&play.world().files);
    let frame = Frame::new(play.world(), &art, framing);
    assert_eq!(frame.faults, []);
    frame.canvas
}

fn picture(set: Set) -> Canvas {
    draw(&played(&painted(set), 2), Framing::default())
}

#[test]
fn the_hero_stands_on_his_shadow_unless_either_is_left_out() {
    let (play, usual) = (played(&painted(Set::new()), 2), Framing::default());
    let areas = |framing| [BODY, SHADOW].map(|colour| area_of(&draw(&play, framing), colour));
    assert_eq!(areas(usual), [BALL, Rect::sized(301, 250, 20, 10)]);
    assert_eq!(areas(Framing { shadows: Shadows::Off, ..usual }), [BALL, Rect::EMPTY]);
    assert_eq!(areas(Framing { has_hero: false, ..usual }), [Rect::EMPTY; 2]);
}

#[test]
fn a_wall_hides_the_hero_only_from_the_front_even_if_he_is_added_later() {
    for (x, z, seen) in [(9, 9, BALL), (11, 11, Rect::EMPTY)] {
        let play = played(&painted(Set::new().fill([x, 1, z], [x, 8, z], Stuff::Solid)), 2);
        assert_eq!(area_of(&draw(&play, Framing::default()), BODY), seen);
        let art = Art::new(&play.world().files);
        let mut frame =
            Frame::new(play.world(), &art, Framing { has_hero: false, ..Framing::default() });
        frame.add_hero(&Pose::default(), Angle::ZERO);
        assert_eq!(area_of(&frame.canvas, BODY), seen);
    }
}

#[test]
fn a_door_is_cut_to_its_frame_and_ordered_by_its_box() {
    // By their positions alone, the first would be before the hero and the second behind him.
    for ([x, z], seen) in [([900, -500], BALL), ([-900, 500], Rect::EMPTY)] {
        let hero = at(START);
        let (position, info) = ([hero.x + x, hero.y, hero.z + z], [-30, 0, 30, 999]);
        let door = scene::Actor {
            sprite: DOOR,
            position,
            info,
            ..sprite(START, Traits::DOOR | Traits::NO_SHADOW)
        };
        let canvas = picture(Set::new().actor(door, "", ""));
        let Rect { left, right, .. } = area_of(&canvas, SPRITE);
        assert_eq!((area_of(&canvas, BODY), left, right), (seen, 281, 341));
    }
}

#[test]
fn by_a_door_the_heros_shadow_is_cut_as_earlier_frames_have_left_it() {
    let hero = at(START);
    let door = scene::Actor {
        sprite: DOOR,
        position: [hero.x - 900, hero.y, hero.z + 500],
        ..sprite(START, Traits::DOOR | Traits::NO_SHADOW | Traits::INVISIBLE)
    };
    let set = Set::new().actor(door, "if action == 1 \n set_invisible 0 \n end", "");
    let mut play = played(&painted(set), 1);
    let widths = [(); 3].map(|()| {
        play.run(1, &[crate::Button::Action]);
        area_of(&draw(&play, Framing::default()), SHADOW).width()
    });
    assert_eq!(widths, [7, 20, 7]);
}

#[test]
fn a_larger_picture_shows_more_around_the_same_view() {
    let play = played(&painted(Set::new().actor(figure([30, 1, 10]), "", "")), 2);
    let large = draw(&play, Framing { size: (1281, 1080), ..Framing::default() });
    let mut middle = Canvas::original();
    middle.surface().copy(&large, Canvas::ORIGINAL.moved(320, 300), 0, 0);
    assert!(middle == draw(&play, Framing::default()));
    assert_eq!(area_of(&large, BODY), BALL.moved(320, 300).union(BALL.moved(800, 540)));
}

#[test]
fn the_close_view_is_around_the_subject() {
    let play = played(&painted(Set::new()), 2);
    let art = Art::new(&play.world().files);
    let close_up =
        Frame::new(play.world(), &art, Framing { size: (854, 480), ..Framing::default() })
            .close_up();
    assert_eq!(close_up.bounds(), Rect::sized(0, 0, 320, 200));
    assert_eq!(area_of(&close_up, BODY), BALL.moved(160 - 311, 140 - 255));
}

#[test]
fn the_purse_keeps_to_the_corner_and_an_aside_stays_in_the_picture() {
    let speaker = scene::Actor { text_colour: 5, ..figure([23, 1, 10]) };
    let set = Set::new().hero("spend_money 1 \n end_life", "");
    let play = played(&painted(set.actor(speaker, "call_out 7 \n end_life", "")), 2);
    for (width, aside) in [(640, 588), (854, 705)] {
        let canvas = draw(&play, Framing { size: (width, 480), ..Framing::default() });
        assert_eq!(area_of(&canvas, SPRITE), Rect::sized(10, 15, 9, 9));
        assert_eq!(area_of(&canvas, 155), Rect::sized(30, 0, 8, 4));
        assert_eq!(area_of(&canvas, 5 * 16 + 14), Rect::sized(aside, 317, 48, 8));
    }
    let bare = draw(&play, Framing { has_overlays: false, ..Framing::default() });
    assert_eq!(area_of(&bare, SPRITE), Rect::EMPTY);
}

#[test]
fn an_item_is_shown_in_a_black_box() {
    let mut set = Set::new().hero("set_game_var 0 1 \n set_map_mark 3 \n end_life", "");
    // Far enough in for the floor to reach the picture's corner.
    set.scene.actors[0] = figure([22, 1, 22]);
    let canvas = picture(set);
    let mut corner = Canvas::new(80, 80);
    corner.surface().copy(&canvas, canvas.bounds(), 0, 0);
    let areas = [79, 0, BODY].map(|colour| area_of(&corner, colour));
    assert_eq!(
        areas,
        [Rect::new(10, 10, 69, 69), Rect::new(11, 11, 68, 68), Rect::sized(37, 30, 7, 7)]
    );
}

#[test]
fn a_blow_throws_a_star() {
    let set = Set::new().hero("set_behaviour aggressive \n end_life", "");
    let mut play = painted(set.actor(figure([10, 1, 11]), "", "")).start();
    play.run(22, &[Button::Action]);
    let star = area_of(&draw(&play, Framing::default()), WHITE);
    assert!((8..=11).contains(&star.width()) && (8..=11).contains(&star.height()), "{star:?}");
}

#[test]
fn the_credits_have_words_and_perspective_but_no_room() {
    let script = "use_perspective_view \n print_credit 7 \n print_credit 7 \n end_life";
    let mut set = Set::new().hero(script, "");
    set.scene.actors[0].position = [0, 256, 0];
    let canvas = picture(set);
    assert_eq!(area_of(&canvas, WHITE), Rect::sized(0, 0, 48, 48));
    assert_eq!((area_of(&canvas, BRICK), area_of(&canvas, BODY).width()), (Rect::EMPTY, 45));
}

#[test]
fn a_zone_is_outlined_on_request() {
    let set = Set::new().zone(ZoneKind::Exit, 0, [[2, 1, 2], [4, 3, 4]], [0; 3]);
    let play = played(&painted(set), 2);
    let outline =
        |has_outlines| area_of(&draw(&play, Framing { has_outlines, ..Framing::default() }), 76);
    assert_eq!([outline(false), outline(true)], [Rect::EMPTY, Rect::new(263, 33, 359, 111)]);
}

#[test]
fn what_cannot_be_read_is_named_and_the_rest_is_drawn() {
    let game = painted(Set::new().actor(sprite([12, 1, 10], Traits::NO_SHADOW), "", ""));
    let play =
        played(&game.entry("SPRITES.HQR", 0, vec![9; 3]).entry("LBA_BRK.HQR", 0, vec![9; 3]), 2);
    let art = Art::new(&play.world().files);
    let frame = Frame::new(play.world(), &art, Framing::default());
    let faults: Vec<String> = frame.faults.iter().map(Error::to_string).collect();
    assert!(
        matches!(&faults[..], [brick, actor] if brick.contains("brick 1") && actor.contains("actor 1")),
        "{faults:?}"
    );
    assert_eq!(area_of(&frame.canvas, BODY), BALL);
}

#[test]
fn only_an_actor_on_the_original_screen_has_its_pose_noted() {
    let set = Set::new().actor(figure([12, 1, 12]), "", "").actor(figure([31, 1, 0]), "", "");
    let bent = |angle: i16| {
        let mut frame = keyframe(20, [0; 3]);
        frame.poses.push(GroupPose { kind: 0, values: [angle, 0, 0] });
        frame
    };
    let groups =
        vec![Group { points: 1, ..Group::default() }, Group { first_point: 1, ..Group::default() }];
    let body = Body { flags: JOINTED, groups, points: vec![[0; 3]], ..Body::default() };
    let game = painted(set).entry("BODY.HQR", 0, body.to_bytes().unwrap());
    let play = played(&game.animation(AnimationId::IDLE, &[bent(0), bent(100)], &[]), 31);
    let bend = |pose: &Pose| pose.groups[1].values[0];
    let [near, far] = [1, 2].map(|actor| bend(&play.actor(actor).figure().unwrap().pose));
    assert!(near > 0 && far == 0, "{near} {far}");
    assert_eq!(bend(&play.actor(2).pose(play.world().clock).unwrap()), near);
}
