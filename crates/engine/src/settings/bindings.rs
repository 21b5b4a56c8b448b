//! Which key and which pad button work each control.

use std::collections::BTreeMap;

use vestige_asset::{Error, Result};

use crate::Button;

/// Something that has buttons.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Device {
    /// Keys go by where they are on a US keyboard.
    Keyboard,
    /// Any gamepad.
    Pad,
}

impl Device {
    /// What its bindings' names start with.
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Keyboard => "key",
            Self::Pad => "pad",
        }
    }

    pub(crate) fn named(word: &str) -> Option<Self> {
        [Self::Keyboard, Self::Pad].into_iter().find(|device| device.word() == word)
    }
}

/// A key or a pad's button.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Physical {
    /// What it is on.
    pub device: Device,
    /// One word, in lower case.
    pub name: String,
}

const UNBOUND: &str = "none";

/// Each control with its key, which is the original's where it has one, and its pad button.
/// What a pad has no button for is in the behaviour panel, the inventory or the menu.
const USUAL: [(Button, &str, &str); Button::WORDS.len()] = [
    (Button::Up, "up", "up"),
    (Button::Down, "down", "down"),
    (Button::Left, "left", "left"),
    (Button::Right, "right", "right"),
    (Button::Action, "space", "south"),
    (Button::Throw, "alt", "east"),
    (Button::Recentre, "enter", "r1"),
    (Button::Inventory, "shift", "west"),
    (Button::Behaviours, "control", "l1"),
    (Button::Normal, "f1", UNBOUND),
    (Button::Athletic, "f2", UNBOUND),
    (Button::Aggressive, "f3", UNBOUND),
    (Button::Discreet, "f4", UNBOUND),
    (Button::Holomap, "h", "north"),
    (Button::Zoom, "f5", "r3"),
    (Button::Talk, "w", "r2"),
    (Button::Dodge, "x", "l2"),
    (Button::Ball, "1", UNBOUND),
    (Button::Darts, "2", UNBOUND),
    (Button::Blowgun, "3", UNBOUND),
    (Button::Horn, "4", UNBOUND),
    (Button::Glove, "5", UNBOUND),
    (Button::Laser, "6", UNBOUND),
    (Button::Sword, "7", UNBOUND),
    (Button::Penguin, "n", UNBOUND),
    (Button::Jetpack, "j", UNBOUND),
    (Button::Shield, "c", UNBOUND),
    (Button::Lightning, "f", UNBOUND),
    (Button::TurnCamera, "backspace", "lookright"),
    (Button::RaiseCamera, "pageup", "lookup"),
    (Button::LowerCamera, "pagedown", "lookdown"),
    (Button::Save, "s", UNBOUND),
    (Button::Load, "l", UNBOUND),
    (Button::Pause, "p", "l3"),
    (Button::Options, "f6", "select"),
    (Button::Menu, "escape", "start"),
    (Button::Console, "f12", UNBOUND),
    (Button::FullScreen, "f11", UNBOUND),
];

/// No two controls share a key or a pad button.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bindings(BTreeMap<(Device, Button), String>);

impl Default for Bindings {
    fn default() -> Self {
        let both = |(button, key, pad): (Button, &str, &str)| {
            [((Device::Keyboard, button), key.to_owned()), ((Device::Pad, button), pad.to_owned())]
        };
        Self(USUAL.into_iter().flat_map(both).collect())
    }
}

impl Bindings {
    /// The control that `physical` works.
    pub fn button(&self, physical: &Physical) -> Option<Button> {
        Button::all().find(|&button| self.name(physical.device, button) == physical.name)
    }

    /// What works `button` on `device`.
    pub fn name(&self, device: Device, button: Button) -> &str {
        self.0.get(&(device, button)).map_or(UNBOUND, String::as_str)
    }

    /// A control that had `physical` gets what `button` had, so that nobody is locked out.
    pub(crate) fn bind(&mut self, button: Button, physical: &Physical) {
        let (device, other) = (physical.device, self.button(physical));
        let before = self.0.insert((device, button), physical.name.clone());
        if let Some(other) = other.filter(|&other| other != button && physical.name != UNBOUND) {
            self.0.insert((device, other), before.unwrap_or_else(|| UNBOUND.to_owned()));
        }
    }

    /// Puts one device back as it was at first.
    pub(crate) fn reset(&mut self, device: Device) {
        self.0.extend(Self::default().0.into_iter().filter(|((own, _), _)| *own == device));
    }

    pub(super) fn pairs(&self) -> impl Iterator<Item = (String, String)> {
        self.0.iter().map(|((device, button), name)| {
            (format!("{}.{}", device.word(), button.word()), name.clone())
        })
    }

    pub(super) fn set(&mut self, name: &str, value: &str) -> Result<()> {
        let (device, button) = name
            .split_once('.')
            .and_then(|(device, button)| Device::named(device).zip(Button::named(button)))
            .ok_or_else(|| Error::mistake(format!("there is no setting called `{name}`")))?;
        if value.is_empty() || !value.chars().all(|letter| letter.is_ascii_alphanumeric()) {
            let message = format!("found `{value}`, expected the name of a key or button");
            return Err(Error::mistake(message));
        }
        self.bind(button, &Physical { device, name: value.to_owned() });
        Ok(())
    }
}
