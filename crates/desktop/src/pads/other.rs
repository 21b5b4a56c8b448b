//! Pads on Windows and macOS.

use gilrs::{Axis, Button, EventType, Gilrs};
use vestige_engine::settings::Device;

use super::{Ends, button};
use crate::pacer::Change;

pub(crate) struct Pads {
    system: Option<Gilrs>,
    stick: [f32; 2],
    ends: Ends,
}

impl Pads {
    pub(crate) fn new() -> Self {
        Self { system: Gilrs::new().ok(), stick: [0.0; 2], ends: Ends::default() }
    }

    pub(crate) fn changes(&mut self) -> Vec<Change> {
        let Self { system, stick, ends } = self;
        let events = std::iter::from_fn(|| system.as_mut()?.next_event());
        let pushed = |own, is_down| Vec::from_iter(name(own).map(|name| button(name, is_down)));
        let changes = |event: gilrs::Event| match event.event {
            EventType::ButtonPressed(own, _) => pushed(own, true),
            EventType::ButtonReleased(own, _) => pushed(own, false),
            EventType::AxisChanged(axis @ (Axis::LeftStickX | Axis::LeftStickY), lean, _) => {
                stick[usize::from(axis == Axis::LeftStickY)] = lean;
                vec![Change::Stick(*stick)]
            }
            EventType::AxisChanged(Axis::RightStickX, lean, _) => {
                ends.push(&[("lookleft", -lean), ("lookright", lean)])
            }
            EventType::AxisChanged(Axis::RightStickY, lean, _) => {
                ends.push(&[("lookdown", -lean), ("lookup", lean)])
            }
            EventType::Disconnected => vec![Change::Lost(Device::Pad)],
            _ => Vec::new(),
        };
        events.flat_map(changes).collect()
    }
}

fn name(pushed: Button) -> Option<&'static str> {
    Some(match pushed {
        Button::North => "north",
        Button::East => "east",
        Button::South => "south",
        Button::West => "west",
        Button::LeftTrigger => "l1",
        Button::RightTrigger => "r1",
        Button::LeftTrigger2 => "l2",
        Button::RightTrigger2 => "r2",
        Button::Select => "select",
        Button::Start => "start",
        Button::LeftThumb => "l3",
        Button::RightThumb => "r3",
        Button::DPadUp => "up",
        Button::DPadDown => "down",
        Button::DPadLeft => "left",
        Button::DPadRight => "right",
        _ => return None,
    })
}
