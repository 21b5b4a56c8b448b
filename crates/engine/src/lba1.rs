//! Little Big Adventure 1.
//!
//! `ruleset.rs` ties its types and rules to the shared simulation, and `agenda.rs` has its own parts
//! of a tick. Each other module has one mechanism.

mod actions;
mod actor;
mod agenda;
mod animation;
mod assets;
mod bricks;
mod buttons;
mod camera;
mod contact;
mod death;
mod display;
mod extras;
mod figure;
mod hero;
mod host;
mod life;
mod media;
mod movement;
mod overlays;
mod player;
mod progress;
mod random;
mod request;
mod ruleset;
mod save;
mod screens;
mod show;
mod space;
mod sprites;
mod stage;
mod steering;
mod story;
mod talk;
#[cfg(test)]
mod tests;
mod time;
#[cfg(test)]
pub(crate) mod tiny;
mod trace;
mod track;
mod view;
mod world;
mod zones;

use actor::{Actor, ActorId, Traits};
use animation::AnimationId;
use assets::Edition;
use display::Tint;
use extras::{Extra, Look};
use hero::Behaviour;
pub use media::SoundFont;
use overlays::{Overlay, Sign};
use progress::{FULL_LIFE, Item, Mark};
use request::{Answer, Bubble, Dialogue, Request};
pub(crate) use ruleset::Lba1;
pub use show::profile;
use space::{Extent, Point};
pub use trace::rehearse;
use view::{Art, Frame};
use world::World;

use crate::sim::{self, Opening};

type Simulation = sim::Simulation<Lba1>;
