use vestige_formats::adeline::island::Property;

use super::*;
use crate::Button;

/// The colour of land that is painted with the first ramp and has no light.
const GRASS: u8 = 11;
const MIDDLE: [i16; 2] = [16_384; 2];

fn meadow() -> Isle {
    Isle::new().rows(0..=63, Property::PAINT_MODE, 1)
}

/// A ridge runs behind the hero, between him and a camera that is at his back.
fn dale() -> Isle {
    meadow().shaped(|_, z| if (28..=29).contains(&z) { 2500 } else { 0 })
}

#[test]
fn a_larger_picture_shows_an_island_more_finely() {
    let play = played(&meadow().game([Isle::set(MIDDLE)]).painted(), 2);
    let [small, large] =
        [(640, 480), (1280, 960)].map(|size| draw(&play, Framing { size, ..Framing::default() }));
    let widths = [&small, &large].map(|canvas| area_of(canvas, BODY).width());
    assert!(widths[0] > 30 && widths[1].abs_diff(2 * widths[0]) <= 3, "{widths:?}");
    assert_eq!(area_of(&large, GRASS).bottom, 959);
}

#[test]
fn land_hides_an_actor_whether_or_not_it_is_drawn_by_depth() {
    let hill = meadow().shaped(|x, z| if (34..=42).contains(&x) && z == 38 { 2500 } else { 0 });
    for (traits, z, is_seen) in
        [(Traits::empty(), 40, false), (Traits::DEPTH_TESTED, 40, false), (Traits::SWIMS, 35, true)]
    {
        let other = scene::Actor { flags: traits.bits(), ..figure([38, 0, z]) };
        let play = played(&hill.game([Isle::set(MIDDLE).actor(other, "", "")]).painted(), 2);
        let canvas = draw(&play, Framing { has_hero: false, ..Framing::default() });
        assert_eq!(!area_of(&canvas, BODY).is_empty(), is_seen, "{traits:?}");
    }
}

#[test]
fn the_camera_looks_again_when_the_hero_is_lost_behind_land() {
    let hill = meadow().shaped(|x, z| if x > 34 && z == 34 { 2500 } else { 0 });
    let mut play = played(&hill.game([Isle::set(MIDDLE)]).painted(), 2);
    let mut yaw_with_hero_at = |position| {
        let hero = play.game.world_mut().cast.hero_mut();
        (hero.position, hero.heading) = (position, Angle::HALF.into());
        hero.stop_turning(crate::sim::time::Tick(0));
        play.run(1, &[]);
        play.world().camera.shot.yaw
    };
    assert_eq!(yaw_with_hero_at(at([30, 0, 36])), Angle::HALF);
    assert_eq!(yaw_with_hero_at(at([39, 0, 36])), Angle::ZERO);
}

#[test]
fn the_chase_rises_over_a_ridge_and_comes_round_behind_the_hero() {
    let mut play = played(&dale().game([Isle::set(MIDDLE)]).painted(), 2);
    let mut staging = Staging::default();
    for held in [&[][..], &[Button::Left], &[]] {
        for _ in 0..150 {
            play.run(1, held);
            staging.chase.follow(play.world());
        }
        let body = area_of(&staged(&play, Framing::default(), &staging).canvas, BODY);
        assert!(body.contains(320, 240) && body.width().abs_diff(body.height()) <= 1, "{body:?}");
    }
    let camera = staging.chase.camera(Canvas::ORIGINAL).unwrap();
    assert_eq!(camera.heading(), Angle::HALF - play.hero().heading.angle());
    play.game.world_mut().set_cinema(1);
    staging.chase.follow(play.world());
    assert_eq!(staging.chase, Chase::default());
}

#[test]
fn a_kept_island_is_the_same_as_one_drawn_anew() {
    let mut play = played(&dale().game([Isle::set([16_384, 20_000])]).painted(), 2);
    let art = Art::new(&play.world().files);
    for held in [&[Button::Left], &[Button::Recentre], &[Button::Up]] {
        play.run(20, held);
        let kept = Frame::new(play.world(), &art, Framing::default(), &Staging::default());
        assert!(kept.canvas == draw(&play, Framing::default()));
    }
}

#[test]
fn it_rains_on_the_first_island_until_the_second_chapter() {
    let mut set = Isle::set(MIDDLE).hero("if action == 1 \n next_chapter \n end", "");
    set.scene.settings.island = 0;
    let mut play = played(&Tiny::new([set]).file("CITADEL.ILE", meadow().to_bytes()).painted(), 50);
    let drops = |play: &Play, detail| {
        let canvas = draw(play, Framing { detail, ..Framing::default() });
        canvas.pixels().iter().filter(|pixel| (51..=58).contains(*pixel)).count()
    };
    assert!(drops(&play, Detail::High) > 100 && drops(&play, Detail::Low) == 0);
    play.run(2, &[Button::Action]);
    assert_eq!(drops(&play, Detail::High), 0);
}
