use vestige_asset::ErrorKind;

use super::*;
use crate::Button;

fn key(name: &str) -> Physical {
    Physical { device: Device::Keyboard, name: name.to_owned() }
}

#[test]
fn every_value_of_every_option_comes_back_from_the_file() {
    let mut settings = Settings::default();
    settings.bindings.bind(Button::Action, &key("escape"));
    settings.bindings.bind(Button::Up, &key("w"));
    for _ in 0..8 {
        SETTINGS.iter().for_each(|setting| setting.turn(&mut settings.options, false));
        assert_eq!(Settings::read(settings.to_text().as_bytes()), Ok((settings.clone(), vec![])));
    }
}

#[test]
fn the_first_version_is_read_as_people_type_it() {
    let typed =
        "\u{feff}Version=1\r\n\r\n Wall Damage\t= \"No\" # ouch\r\nvolume = 40 %\rKEY.up = I";
    let (settings, mistakes) = Settings::read(typed.as_bytes()).unwrap();
    assert_eq!(mistakes, []);
    assert_eq!((settings.options.wall_damage, settings.options.volume.share()), (false, 0.4));
    assert_eq!(settings.bindings.button(&key("i")), Some(Button::Up));
    assert_eq!(settings.bindings.button(&key("up")), None);
}

#[test]
fn a_mistake_costs_its_line_and_is_not_thrown_away() {
    let (settings, mistakes) = Settings::read(b"# mine\nview = huge\nsubtitles = off\n").unwrap();
    assert_eq!(
        (mistakes[0].line(), mistakes[0].message()),
        (Some(2), "found `huge`, expected one of original, wide, far")
    );
    assert_eq!((settings.options.view, settings.options.subtitles), (View::Original, false));
    assert!(settings.to_text().ends_with("# mine\n# view = huge\n"));
}

#[test]
fn a_later_version_is_refused() {
    assert_eq!(Settings::read(b"version = 2").unwrap_err().kind(), ErrorKind::Unsupported);
}

#[test]
fn a_key_that_is_taken_is_swapped() {
    let mut bindings = Bindings::default();
    bindings.bind(Button::Action, &key("escape"));
    assert_eq!(bindings.button(&key("escape")), Some(Button::Action));
    assert_eq!(bindings.button(&key("space")), Some(Button::Menu));
}

#[test]
fn balance_turns_down_the_other_side() {
    let mut settings = Settings::default();
    assert_eq!(settings.options.levels(), Levels::FULL);
    settings.set("balance", "25").unwrap();
    assert_eq!(settings.options.levels().sides, [1.0, 0.5]);
}
