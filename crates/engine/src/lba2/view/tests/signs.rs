use super::*;
use crate::lba2::overlays::Sign;
use crate::lba2::request::Tint;
use crate::picture::{AMOUNT_COLOUR, COUNT_COLOUR, aside_colour};

fn scripted(life: &str, ticks: u32) -> Play {
    played(&painted(Set::new().hero(&format!("{life} \n end_life"), "")), ticks)
}

#[test]
fn signs_make_way_for_the_letterbox() {
    let mut play = scripted("set_letterbox 1 \n spend_money 0", 60);
    play.game.world_mut().show(Sign::Model(0));
    let frame =
        staged(&play, Framing { size: (854, 960), ..Framing::default() }, &Staging::default());
    assert_eq!(frame.window, Rect::new(0, 80, 853, 879));
    assert!(frame.canvas.pixels()[..80 * 854].iter().all(|&pixel| pixel == 0));
    assert_eq!(area_of(&frame.canvas, 175).top, 90);
    play.game.world_mut().overlays.take_down(|sign| matches!(sign, Sign::Model(_)));
    let canvas = draw(&play, Framing::default());
    assert_eq!(area_of(&canvas, SPRITE), Rect::sized(12, 55, 10, 10));
    assert_eq!(area_of(&canvas, COUNT_COLOUR), Rect::sized(32, 40, 8, 4));
    play.run(150, &[]);
    assert_eq!(area_of(&draw(&play, Framing::default()), SPRITE), Rect::EMPTY);
}

#[test]
fn words_and_numbers_hang_over_their_actor() {
    let mut play = scripted(&format!("say {ASIDE}"), 2);
    play.game.world_mut().show(Sign::Fuse(ActorId::HERO));
    let (canvas, [x, y]) = (draw(&play, Framing::default()), play.world().pixel(play.hero().top()));
    let words = area_of(&canvas, aside_colour(play.hero().text_colour));
    assert_eq!(words, Rect::sized(x - 25, y - 24, 48, 8));
    assert_eq!(area_of(&canvas, AMOUNT_COLOUR), Rect::sized(x - 5, y - 24, 8, 8));
}

#[test]
fn lightning_flickers_and_leaves_the_scenes_colours() {
    let mut play = scripted("lightning 5", 1);
    let tints = [(); 40].map(|()| {
        play.run(1, &[]);
        play.world().display.colours()
    });
    let changes = tints.array_windows().filter(|[one, next]| one != next).count();
    assert!(changes > 10 && tints.contains(&Tint::Lightning), "{tints:?}");
    assert_eq!(tints[32..], [Tint::Scene; 8]);
}

#[test]
fn signs_come_back_from_a_save() {
    let mut play = scripted(&format!("rain 30 \n lightning 30 \n say {ASIDE}"), 2);
    let world = play.game.world_mut();
    world.show_count(6, 3, 2, 0);
    for sign in [Sign::Model(7), Sign::Behaviour(2), Sign::Fuse(ActorId(1))] {
        world.show(sign);
    }
    let before = Vec::from_iter(world.overlays.iter().copied());
    world.restore_overlays(&world.saved_overlays());
    assert_eq!(before.len(), 8);
    assert_eq!(Vec::from_iter(world.overlays.iter().copied()), before);
}
