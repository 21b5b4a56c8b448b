use vestige_asset::ErrorKind;

use super::*;

fn replayed(text: &str) -> Player {
    let recording = Recording::read(text.as_bytes()).unwrap();
    let run = Run::replay(Rc::new(Counting), recording).unwrap();
    let mut player = Player { run, effects: Vec::new() };
    while player.run.is_replaying() {
        player.hold("up");
    }
    player
}

#[test]
fn random_play_is_replayed_to_the_pixel_and_writes_nothing() {
    let words = ["up", "down", "down", "left", "right", "action", "action", "menu", "console"];
    for seed in 0..6 {
        let mut chance = fastrand::Rng::with_seed(seed);
        let mut player = Player::new(Start::Logos, &[("S0001.LBA", "Ann=5"), ("empty.lba", "")]);
        for _ in 0..150 {
            let key = Physical { device: crate::settings::Device::Keyboard, name: "q".to_owned() };
            match player.run.session().wanted() {
                Wanted::Text if chance.bool() => player.type_in("scene 3\n"),
                Wanted::AnyButton => player.step(Input { physical: Some(key), ..Input::default() }),
                _ => player.press(chance.choice(words).unwrap()),
            }
        }
        let again = replayed(&player.run.recording().to_string().replace('\n', "\r\n"));
        assert_eq!(again.run.recording(), player.run.recording());
        assert!(again.run.session().draw((0, 0)) == player.run.session().draw((0, 0)), "{seed}");
        assert_eq!((again.faults(), again.writes()), (player.faults(), vec![]));
    }
}

#[test]
fn a_run_that_is_not_recorded_plays_on_and_keeps_no_tape() {
    let mut player = Player::new(Start::Scene(0), &[]);
    player.run.stop_recording();
    let before = player.run.recording().clone();
    (0..300).for_each(|_| player.press("up"));
    assert_eq!((player.count(), player.run.ticks()), (Some(300), 601));
    assert_eq!(player.run.recording(), &before);
}

const FIRST_VERSION: &str = "vestige-recording 1\ngame counter\nseed 1\nstart scene 2\n\
    set volume 50\n10 up stick=0\n15\nsum 250 7\nend 260\n";

#[test]
fn the_first_version_plays() {
    let player = replayed(&FIRST_VERSION.replace('\n', "\r"));
    assert_eq!((player.count(), player.faults()), (Some(7), vec![]));
    assert_eq!(player.settings().options.volume.share(), 0.5);
}

#[test]
fn a_replay_that_goes_another_way_says_so() {
    let faults = replayed(&FIRST_VERSION.replace("scene 2", "scene 3")).faults();
    assert!(faults[0].contains("by tick 250"), "{faults:?}");
}

#[test]
fn bad_recordings_are_refused() {
    let error = |from, to| Recording::read(FIRST_VERSION.replace(from, to).as_bytes()).unwrap_err();
    assert_eq!(error("recording 1", "recording 2").kind(), ErrorKind::Unsupported);
    assert_eq!(error("end 260", "").kind(), ErrorKind::Damaged);
    assert_eq!(error("game counter", "").kind(), ErrorKind::Damaged);
    assert_eq!(error("up", "upp").line(), Some(6));
    assert_eq!(error("vestige-", "").message(), "this is not a recording");
}
