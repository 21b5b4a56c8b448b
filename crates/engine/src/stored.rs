//! Files as the first release wrote them. Every later one must open them, so they are never edited.

use vestige_asset::ErrorKind;

use crate::headless::Input;
use crate::settings::{Device, Language, Physical, Settings, Speech, View};
use crate::shell::{Recording, Save, Tape};
use crate::tiny::{Layout, Set, Tiny};
use crate::{Button, GameFiles, GameProfile, Start, lba1, lba2};

const SETTINGS: &str = include_str!("stored/settings.txt");
const PLAYED: &str = include_str!("stored/played.txt");
const HEADLESS: &str = include_str!("stored/headless.txt");

fn has_every_line(written: &str, of: &str) -> bool {
    of.lines().skip(1).all(|line| written.lines().any(|own| own == line))
}

#[test]
fn settings_are_read_and_written_back() {
    let (settings, mistakes) = Settings::read(SETTINGS.as_bytes()).unwrap();
    assert_eq!(mistakes, []);
    let options = settings.options;
    assert_eq!((options.view, options.voices), (View::Far, Speech::In(Language::German)));
    let key = Physical { device: Device::Keyboard, name: "i".to_owned() };
    assert_eq!(settings.bindings.button(&key), Some(Button::Up));
    assert_eq!(settings.games[0].to_str(), Some("/Games/LBA #1"));
    assert!(has_every_line(&settings.to_text(), SETTINGS));
}

#[test]
fn recordings_are_read_and_written_back() {
    let [played, headless] = [PLAYED, HEADLESS].map(|text| {
        let recording = Recording::read(text.as_bytes()).unwrap();
        assert!(has_every_line(&recording.to_string(), text));
        recording
    });
    assert_eq!((played.setup.start, played.ticks), (Start::New("Zoë".to_owned()), 260));
    assert_eq!(played.setup.saves[1], Save::original("A.LBA".to_owned(), vec![3, 0]));
    let Tape::Played { inputs, sums } = played.tape else { panic!() };
    assert_eq!((inputs[&2].controls.stick, &*inputs[&3].typed, sums[&250]), (Some(64), "a\n", 7));
    assert_eq!(headless.setup.start, Start::Load(vec![3, 0]));
    assert_eq!(headless.tape, Tape::Scripted("1 up use=3 choice=1 manual\n9\n".to_owned()));
}

fn tiny<G: Layout>() -> GameFiles {
    Tiny::<G>::new([Set::new(), Set::new()]).files()
}

/// They are in the originals' formats, which start with a version.
#[test]
fn saves_are_played_on_unless_their_version_is_later() {
    let first = lba1::profile(tiny::<lba1::Lba1>(), None, Box::new(|| None));
    let second = lba2::profile(tiny::<lba2::Lba2>(), None);
    let games: [(&dyn GameProfile, &[u8], i32); 2] = [
        (&first, include_bytes!("stored/lba1.lba"), 5700),
        (&second, include_bytes!("stored/lba2.lba"), 5955),
    ];
    for (profile, save, z) in games {
        assert_eq!(profile.player_of(save).unwrap(), "Ann");
        let mut game = profile.start_unattended(&Start::Load(save.to_vec()), 1).unwrap();
        assert_eq!(game.play(&Input::IDLE).faults, []);
        let state = game.state();
        let facts = [&state["scene"], &state["game_vars"]["200"], &state["actors"][0]["z"]];
        assert_eq!(facts, [1, 7, z]);
        let later = [&[save[0] + 1], &save[1..]].concat();
        assert_eq!(profile.player_of(&later).unwrap_err().kind(), ErrorKind::Unsupported);
    }
}
