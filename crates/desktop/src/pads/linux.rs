//! Pads through the kernel's event devices, which needs no library.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Weak};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{fs, io};

use evdev::{AbsoluteAxisCode as Axis, EventSummary, InputEvent, KeyCode as Code};
use vestige_engine::settings::Device;

use super::{Ends, button};
use crate::pacer::Change;

const DEVICES: &str = "/dev/input";
const BETWEEN_SEARCHES: Duration = Duration::from_secs(2);
/// Its drivers give the upper and the left button each other's codes.
const MICROSOFT: u16 = 0x045e;

const BUTTONS: [(Code, &str); 16] = [
    (Code::BTN_NORTH, "north"),
    (Code::BTN_EAST, "east"),
    (Code::BTN_SOUTH, "south"),
    (Code::BTN_WEST, "west"),
    (Code::BTN_TL, "l1"),
    (Code::BTN_TR, "r1"),
    (Code::BTN_TL2, "l2"),
    (Code::BTN_TR2, "r2"),
    (Code::BTN_SELECT, "select"),
    (Code::BTN_START, "start"),
    (Code::BTN_THUMBL, "l3"),
    (Code::BTN_THUMBR, "r3"),
    (Code::BTN_DPAD_UP, "up"),
    (Code::BTN_DPAD_DOWN, "down"),
    (Code::BTN_DPAD_LEFT, "left"),
    (Code::BTN_DPAD_RIGHT, "right"),
];

pub(crate) struct Pads {
    changes: Receiver<Change>,
    /// The search ends when this is dropped.
    _searching: Arc<()>,
}

impl Pads {
    pub(crate) fn new() -> Self {
        let ((sender, changes), searching) = (channel(), Arc::new(()));
        let wanted = Arc::downgrade(&searching);
        thread::spawn(move || search(&sender, &wanted));
        Self { changes, _searching: searching }
    }

    pub(crate) fn changes(&mut self) -> Vec<Change> {
        self.changes.try_iter().collect()
    }
}

/// Opening a device can take long, so it is done here and not between frames.
fn search(sender: &Sender<Change>, wanted: &Weak<()>) {
    let mut listeners: HashMap<PathBuf, JoinHandle<()>> = HashMap::new();
    while wanted.strong_count() > 0 {
        listeners.retain(|_, listener| !listener.is_finished());
        for path in fs::read_dir(DEVICES).into_iter().flatten().flatten().map(|entry| entry.path())
        {
            let is_events =
                path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"event"));
            if is_events
                && !listeners.contains_key(&path)
                && let Some(device) = open_pad(&path)
            {
                let sender = sender.clone();
                let listener = thread::spawn(move || {
                    listen(device, &sender).ok();
                    sender.send(Change::Lost(Device::Pad)).ok();
                });
                listeners.insert(path, listener);
            }
        }
        thread::sleep(BETWEEN_SEARCHES);
    }
}

fn open_pad(path: &Path) -> Option<evdev::Device> {
    let device = evdev::Device::open(path).ok()?;
    let codes = device.supported_keys()?;
    (codes.contains(Code::BTN_SOUTH) || codes.contains(Code::BTN_TRIGGER)).then_some(device)
}

fn listen(mut device: evdev::Device, sender: &Sender<Change>) -> io::Result<()> {
    let ranges = device.get_absinfo()?.map(|(axis, info)| (axis, [info.minimum(), info.maximum()]));
    let is_crossed = device.input_id().vendor() == MICROSOFT;
    let mut pad = Pad { ranges: ranges.collect(), is_crossed, ..Pad::default() };
    loop {
        for change in device.fetch_events()?.flat_map(|event| pad.translate(event)) {
            sender.send(change).map_err(io::Error::other)?;
        }
    }
}

#[derive(Default)]
struct Pad {
    ranges: Vec<(Axis, [i32; 2])>,
    is_crossed: bool,
    stick: [f32; 2],
    ends: Ends,
}

impl Pad {
    fn translate(&mut self, event: InputEvent) -> Vec<Change> {
        match event.destructure() {
            EventSummary::Key(_, code, value @ (0 | 1)) => {
                self.name(code).map(|name| button(name, value == 1)).into_iter().collect()
            }
            EventSummary::AbsoluteAxis(_, axis, value) => self.moved(axis, self.lean(axis, value)),
            _ => Vec::new(),
        }
    }

    /// A plain USB pad numbers its buttons, nearly always in the order of [`BUTTONS`].
    fn name(&self, code: Code) -> Option<&'static str> {
        let code = match code {
            Code::BTN_NORTH if self.is_crossed => Code::BTN_WEST,
            Code::BTN_WEST if self.is_crossed => Code::BTN_NORTH,
            code => code,
        };
        let numbered = || BUTTONS.get(usize::from(code.0.checked_sub(Code::BTN_TRIGGER.0)?));
        BUTTONS.iter().find(|(own, _)| *own == code).or_else(numbered).map(|(_, name)| *name)
    }

    /// From -1 to 1.
    fn lean(&self, axis: Axis, value: i32) -> f32 {
        let range = self.ranges.iter().find(|(own, _)| *own == axis);
        let [least, most] = range.map_or([-1, 1], |(_, range)| *range).map(|end| end as f32);
        2.0 * (value as f32 - least) / (most - least).max(1.0) - 1.0
    }

    fn moved(&mut self, axis: Axis, lean: f32) -> Vec<Change> {
        let ends: &[(&'static str, f32)] = match axis {
            Axis::ABS_X | Axis::ABS_Y => {
                let [x, y] = self.stick;
                self.stick = if axis == Axis::ABS_X { [lean, y] } else { [x, -lean] };
                return vec![Change::Stick(self.stick)];
            }
            Axis::ABS_HAT0X => &[("left", -lean), ("right", lean)],
            Axis::ABS_HAT0Y => &[("up", -lean), ("down", lean)],
            Axis::ABS_RX => &[("lookleft", -lean), ("lookright", lean)],
            Axis::ABS_RY => &[("lookup", -lean), ("lookdown", lean)],
            Axis::ABS_Z | Axis::ABS_BRAKE => &[("l2", lean)],
            Axis::ABS_RZ | Axis::ABS_GAS => &[("r2", lean)],
            _ => &[],
        };
        self.ends.push(ends)
    }
}

#[cfg(test)]
mod tests {
    use evdev::EventType;

    use super::*;

    #[test]
    fn buttons_hats_triggers_and_the_stick_are_understood() {
        let ranges = vec![(Axis::ABS_Y, [0, 255]), (Axis::ABS_RZ, [0, 1023])];
        let mut pad = Pad { ranges, is_crossed: true, ..Pad::default() };
        let key = |code: Code| (EventType::KEY, code.0, 1);
        let axis = |axis: Axis, value| (EventType::ABSOLUTE, axis.0, value);
        for ((kind, code, value), expected) in [
            (key(Code::BTN_NORTH), vec![button("west", true)]),
            (key(Code::BTN_THUMB2), vec![button("south", true)]),
            (key(Code::BTN_MODE), vec![]),
            (axis(Axis::ABS_HAT0X, -1), vec![button("left", true)]),
            (axis(Axis::ABS_HAT0X, 1), vec![button("left", false), button("right", true)]),
            (axis(Axis::ABS_RZ, 900), vec![button("r2", true)]),
            (axis(Axis::ABS_RZ, 1000), vec![]),
            (axis(Axis::ABS_Y, 0), vec![Change::Stick([0.0, 1.0])]),
        ] {
            assert_eq!(pad.translate(InputEvent::new(kind.0, code, value)), expected);
        }
    }
}
