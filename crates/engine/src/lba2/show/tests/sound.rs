//! Music and samples.

use super::*;

/// Scene 0 has tune 0, and scene 1 has tune 7. The hero does `commands` in both.
fn with_music(commands: &str) -> Tiny {
    let set = |music| {
        let mut set = Set::new().hero(&format!("if action == 1 \n {commands} \n end"), "");
        set.scene.settings.music = music;
        set
    };
    Tiny::new([set(0), set(7)])
        .painted()
        .file("MUSIC/TADPCM1.WAV", recording(100))
        .file("MUSIC/JADPCM02.WAV", recording(100))
        .file("MUSIC/jadpcm18.wav", recording(500))
}

impl Player {
    fn tunes(&mut self) -> Vec<String> {
        self.heard().into_iter().filter(|it| it.starts_with("tune")).collect()
    }
}

#[test]
fn a_scenes_tune_waits_for_the_one_before_it_even_through_a_pause() {
    let mut player = Player::new(&with_music("change_scene 1"));
    player.press(&[Button::Action]);
    player.wait(40);
    player.press(&[Button::Pause]);
    player.wait(200);
    player.press(&[Button::Pause]);
    player.wait(30);
    assert_eq!((player.world().stage.number, player.tunes()), (Some(1), Vec::new()));
    player.wait(40);
    assert_eq!(player.tunes(), ["tune 7 false"]);
}

#[test]
fn a_scripts_tune_starts_at_once_and_gives_way_at_once() {
    let mut player = Player::new(&with_music("play_music 23"));
    player.press(&[Button::Action, Button::Action]);
    assert_eq!(player.tunes(), ["tune 23 false"]);
    player.game.obey(Command::Scene(1)).unwrap();
    player.wait(3 * FADE);
    assert_eq!(player.tunes(), ["tune 7 false"]);
}

#[test]
fn a_sample_is_not_started_again_within_a_tenth_of_a_second() {
    let mut player = Player::new(&staged("play_sample 3").entry("SAMPLES.HQR", 3, recording(2)));
    player.hold(15, &[Button::Action]);
    assert_eq!(player.heard(), ["Effects 3 of 2"; 3]);
}

#[test]
fn the_tune_of_the_finale_goes_on_from_scene_to_scene() {
    let mut player = Player::new(&with_music("set_game_var 157 1 \n play_music 23"));
    player.press(&[Button::Action]);
    assert_eq!(player.tunes(), ["tune 23 false"]);
    player.game.obey(Command::Scene(1)).unwrap();
    player.wait(3 * FADE);
    assert_eq!(player.world().stage.number, Some(1));
    assert!(!player.heard().contains(&"no music".into()));
}
