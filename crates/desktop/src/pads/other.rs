//! Pads on Windows and macOS.

use gilrs::{Axis, Button, EventType, Gilrs};
use vestige_engine::settings::Device;

use super::button;
use crate::pacer::Change;

pub(crate) struct Pads {
    system: Option<Gilrs>,
    stick: [f32; 2],
}

impl Pads {
    pub(crate) fn new() -> Self {
        Self { system: Gilrs::new().ok(), stick: [0.0; 2] }
    }

    pub(crate) fn changes(&mut self) -> Vec<Change> {
        let Self { system, stick } = self;
        let events = std::iter::from_fn(|| system.as_mut()?.next_event());
        let change = |event: gilrs::Event| match event.event {
            EventType::ButtonPressed(pushed, _) => Some(button(name(pushed)?, true)),
            EventType::ButtonReleased(pushed, _) => Some(button(name(pushed)?, false)),
            EventType::AxisChanged(axis @ (Axis::LeftStickX | Axis::LeftStickY), lean, _) => {
                stick[usize::from(axis == Axis::LeftStickY)] = lean;
                Some(Change::Stick(*stick))
            }
            EventType::Disconnected => Some(Change::Lost(Device::Pad)),
            _ => None,
        };
        events.filter_map(change).collect()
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
