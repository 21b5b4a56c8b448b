//! Gamepads, which may come and go. All of them work as one.

#[cfg(target_os = "linux")]
#[path = "pads/linux.rs"]
mod system;
#[cfg(not(target_os = "linux"))]
#[path = "pads/other.rs"]
mod system;

pub(crate) use system::Pads;
use vestige_engine::settings::{Device, Physical};

use crate::pacer::Change;

fn button(name: &str, is_down: bool) -> Change {
    let physical = Physical { device: Device::Pad, name: name.to_owned() };
    if is_down { Change::Down(physical) } else { Change::Up(physical) }
}
