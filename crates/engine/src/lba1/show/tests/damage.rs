//! Every screen, on resources that are damaged at random.

use vestige_formats::adeline::fla;

use super::holomap::mapped;
use super::shows::movie;
use super::words::voices;
use super::*;
use crate::lba1::random::Congruence;
use crate::sim::random::Random;

/// Without its scripts and its floor, a game would come to no screen.
const SPARED: [&str; 3] = ["SCENE.HQR", "LBA_GRI.HQR", "LBA_BLL.HQR"];

fn with_every_screen() -> Tiny {
    let script = "set_game_var 0 1 \n set_map_mark 1 \n add_choice 6 \n ask 7 \n show_item 0 \n \
                  show_sendell \n play_movie \"A\" \n show_journey 0 \n change_scene 1";
    let play = fla::SampleCue { sample: 2, pitch: 4096, repeat: 1, volumes: [128; 2] };
    mapped(script)
        .scene(1, Set::new().hero("if action == 1 \n game_over \n end", ""))
        .texts(3, &[(6, "Yes @ and no"), (7, "One @P two")])
        .still(25)
        .entry("RESS.HQR", 21, ball())
        .entry("SAMPLES.HQR", 41, recording(1))
        .entry("FLASAMP.HQR", 2, recording(1))
        .file("VOX/EN_000.VOX", voices(1))
        .file("A.FLA", movie(&[&[fla::Cue::Play(play)], &[fla::Cue::FadeOut]]))
}

fn damage(bytes: &mut Vec<u8>, random: &mut Random<Congruence>) {
    // Counts and sizes come early.
    let reach = [16, 64, bytes.len()][random.below(3) as usize].min(bytes.len());
    let place = random.below(reach as i32) as usize;
    match random.below(8) {
        0 => bytes.truncate(place),
        1..4 => {
            let extreme = [[0, 0], [0xff, 0x7f], [0, 0x80], [0xff, 0xff]][random.below(4) as usize];
            bytes[place..].iter_mut().zip(extreme).for_each(|(byte, new)| *byte = new);
        }
        _ => {}
    }
}

/// Looks at each screen, and then leaves it as an impatient player does. Gives how many tries that takes.
fn leave_screens(player: &mut Player) -> usize {
    for count in 0..30 {
        if !player.is_on_a_screen() {
            return count;
        }
        player.press(&[Button::Right]);
        player.picture();
        player.press(&[Button::Menu]);
        if player.is_on_a_screen() {
            player.press(&[Button::Recentre]);
            player.wait(FADE);
        }
    }
    panic!("the screens never end");
}

#[test]
fn damage_neither_panics_nor_keeps_the_player_on_a_screen() {
    for seed in 0..8 {
        let (mut game, mut random) = (with_every_screen(), Random::<Congruence>::new(seed));
        let contents = game.contents().filter(|(name, _)| !SPARED.contains(name));
        contents.for_each(|(_, bytes)| damage(bytes, &mut random));
        let mut player = Player::new(&game);
        player.press(&[Button::Action]);
        assert!(leave_screens(&mut player) > 0, "seed {seed}");
        assert_eq!(player.world().stage.number, Some(1), "seed {seed}");
        player.hold(3, &[Button::Behaviours]);
        player.picture();
        for button in [Button::Inventory, Button::Holomap, Button::Action] {
            player.wait(1);
            player.press(&[button]);
            leave_screens(&mut player);
        }
    }
}
