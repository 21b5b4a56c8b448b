//! The window's events, as changes of the keyboard.

use eframe::egui::{Event, Key};
use vestige_engine::settings::{Device, Physical};
use vestige_engine::shell::Input;

use crate::pacer::Change;

pub(crate) fn changes(event: &Event) -> Vec<Change> {
    match *event {
        Event::Key { key, physical_key, pressed, repeat, .. } => {
            let physical = physical(physical_key.unwrap_or(key));
            let moved = if pressed { Change::Down(physical) } else { Change::Up(physical) };
            let typed = match key {
                Key::Backspace if pressed => Some(Input::RUB_OUT),
                Key::Enter if pressed && !repeat => Some(Input::ENTER),
                _ => None,
            };
            let typed = typed.map(|letter| Change::Typed(letter.into()));
            (!repeat).then_some(moved).into_iter().chain(typed).collect()
        }
        Event::Text(ref text) | Event::Paste(ref text) => vec![Change::Typed(text.clone())],
        Event::WindowFocused(false) => vec![Change::Lost(Device::Keyboard)],
        _ => Vec::new(),
    }
}

/// Both keys of a pair have one name, as in the originals.
fn physical(key: Key) -> Physical {
    let name = match key {
        Key::ShiftLeft | Key::ShiftRight => "shift",
        Key::ControlLeft | Key::ControlRight => "control",
        Key::AltLeft | Key::AltRight => "alt",
        other => other.name(),
    };
    Physical { device: Device::Keyboard, name: name.to_ascii_lowercase() }
}

#[cfg(test)]
mod tests {
    use vestige_engine::Button;
    use vestige_engine::settings::{Bindings, Settings};

    use super::*;

    #[test]
    fn every_control_has_a_key_and_every_key_can_be_bound() {
        let bindings = Bindings::default();
        let keys = || Key::ALL.iter().map(|&key| physical(key));
        for button in Button::all() {
            assert!(keys().any(|key| bindings.button(&key) == Some(button)), "{button:?}");
        }
        for key in keys() {
            let (settings, _) =
                Settings::read(format!("key.up = {}", key.name).as_bytes()).unwrap();
            assert_eq!(settings.bindings.button(&key), Some(Button::Up), "{key:?}");
        }
    }
}
