//! Gamepads, which may come and go. All of them work as one.

#[cfg(target_os = "linux")]
#[path = "pads/linux.rs"]
mod system;
#[cfg(not(target_os = "linux"))]
#[path = "pads/other.rs"]
mod system;

use std::collections::HashMap;

pub(crate) use system::Pads;
use vestige_engine::settings::{Device, Physical};

use crate::pacer::Change;

fn button(name: &str, is_down: bool) -> Change {
    let physical = Physical { device: Device::Pad, name: name.to_owned() };
    if is_down { Change::Down(physical) } else { Change::Up(physical) }
}

/// Which of the buttons that the ends of axes stand for are down.
#[derive(Default)]
struct Ends(HashMap<&'static str, bool>);

impl Ends {
    /// Each end comes with how far its axis leans towards it.
    fn push(&mut self, ends: &[(&'static str, f32)]) -> Vec<Change> {
        let changed = |&(name, depth): &(&'static str, f32)| {
            let is_down = depth > 0.5;
            (self.0.insert(name, is_down).unwrap_or(false) != is_down)
                .then(|| button(name, is_down))
        };
        ends.iter().filter_map(changed).collect()
    }
}
