//! The simulation, on games that [`tiny`](super::tiny) builds.

mod bad_data;
mod fighting;
mod moving;
mod opcodes;
mod requests;
mod saves;

use super::camera::Camera;
use super::figure::BodyId;
use super::space::Heading;
use super::time::Tick;
use vestige_asset::{Fields, json};
use vestige_formats::adeline::script::ZoneKind;

use super::tiny::*;
use super::*;
use crate::headless::Input;
use crate::sim::{Ending, Outcome, Rules};
use crate::{Button, Controls};

/// The events of one kind.
fn only(kind: &str, events: Vec<Fields>) -> Vec<Fields> {
    events.into_iter().filter(|event| event[0] == kind).collect()
}

fn holding(button: Button) -> Controls {
    Controls { held: [button].into_iter().collect(), stick: None }
}

fn using(item: u8) -> Input {
    Input { controls: holding(Button::Inventory), item: Some(item), ..Input::IDLE }
}
