//! The globe and its journeys.

use vestige_formats::adeline::animation::Animation;
use vestige_formats::adeline::body::lba1::{Body, Sphere};

use super::*;

const MIDDLE: [usize; 2] = [320, 190];
const LAND: u8 = 50;
const HERO: u8 = 60;
const ARROW: u8 = 61;
const MARKER: u8 = 62;
const VEHICLE: u8 = 63;

fn bead(colour: u8, radius: u16) -> Vec<u8> {
    let spheres = vec![Sphere { colour: colour.into(), radius, ..Sphere::default() }];
    Body { points: vec![[0; 3]], spheres, ..Body::default() }.to_bytes().unwrap()
}

fn words(numbers: &[i16]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

/// Scene 1 is on the far side from scene 0, and the one journey has two markers on its way.
pub(super) fn mapped(commands: &str) -> Tiny {
    let motion =
        Animation { groups: 1, keyframes: vec![keyframe(5, [0; 3])], ..Animation::default() };
    let entries = [
        (5, Palette::grey().as_bytes().to_vec()),
        (6, vec![0; 32 * 17]),
        (7, vec![LAND; 256 * 256]),
        (8, words(&[100, 200, 0, 1, 0, 700, 0, 2])),
        (9, bead(HERO, 50)),
        (10, bead(ARROW, 50)),
        (29, bead(MARKER, 20)),
        (30, words(&[0, 1, 0, 0, 0, 0, 2, 0, 0, 0, 50])),
        (31, bead(VEHICLE, 900)),
        (32, motion.to_bytes().unwrap()),
    ];
    let game = staged(commands).scene(1, Set::new()).texts(2, &[(1, "A"), (2, "BB")]);
    entries.into_iter().fold(game, |game, (entry, bytes)| game.entry("RESS.HQR", entry, bytes))
}

#[test]
fn the_globe_turns_from_the_hero_to_each_mark() {
    let mut player = Player::new(&mapped("set_map_mark 1"));
    player.game.obey(Command::Give(0)).unwrap();
    player.press(&[Button::Action, Button::Holomap]);
    player.wait(2 * FADE + 20);
    let seen = |player: &Player| {
        (player.pixel(MIDDLE), player.count(Rect::new(24, 342, 99, 349), 9 * 16 + 12) / 64)
    };
    assert_eq!((seen(&player), player.count(Canvas::ORIGINAL, ARROW)), ((HERO, 1), 0));
    assert_ne!(player.picture().palette, Palette::grey(), "the sea shimmers");
    player.press(&[Button::Right]);
    player.wait(75);
    assert_eq!(seen(&player), (ARROW, 2));
    player.hold(10, &[Button::Behaviours, Button::Up]);
    assert_eq!(player.pixel(MIDDLE), LAND);
    player.press(&[Button::Holomap]);
    assert!(player.until(|player| !player.is_on_a_screen()) <= 2 * FADE);
    assert_eq!((player.picture().palette, &player.output.faults), (Palette::grey(), &vec![]));
}

#[test]
fn a_journey_lays_a_trail_before_the_next_scene() {
    let mut player = Player::new(&mapped("show_journey 0 \n change_scene 1"));
    player.press(&[Button::Action]);
    player.until(|player| player.pixel([100, 400]) == VEHICLE);
    assert_eq!(player.until(|player| player.pixel([400, 240]) == MARKER), FADE + 40);
    assert_eq!(player.until(|player| player.pixel([100, 400]) != VEHICLE), 3 * 40 + FADE - 1);
    assert_eq!(player.world().stage.number, Some(1));
}

#[test]
fn a_copy_with_no_globe_says_so_and_plays_on() {
    let mut player = Player::new(&staged("nop"));
    player.game.obey(Command::Give(0)).unwrap();
    player.press(&[Button::Holomap]);
    player.until(|player| !player.is_on_a_screen());
    assert_eq!((player.output.faults.len(), player.picture().palette), (1, Palette::grey()));
}
