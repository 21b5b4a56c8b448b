//! Little Big Adventure 1.
//!
//! A [`Simulation`] plays ticks on a [`World`], and stops with a [`Request`] wherever the original
//! waits for the player. `simulation.rs` has the order of a tick; each other module has one
//! mechanism.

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
mod playing;
mod profile;
mod progress;
mod random;
mod request;
mod save;
mod screens;
mod simulation;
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

pub use actor::{Actor, ActorId, Cast, Traits};
pub use animation::{AnimationId, Playback};
pub use assets::{Edition, SpriteBounds};
pub use camera::Camera;
pub use display::{Display, Tint};
pub use extras::{Extra, Extras, Look};
pub use figure::{BodyId, Figure};
pub use hero::{Behaviour, Hero};
pub use media::SoundFont;
pub use overlays::{Overlay, Overlays, Sign};
pub use profile::Profile;
pub use progress::{FULL_LIFE, Item, Mark, Progress, Weapon};
pub use request::{Answer, Bubble, Dialogue, Ending, Outcome, Request};
pub use simulation::{Opening, Simulation};
pub use space::{Extent, Heading, Point};
pub use stage::Stage;
pub use time::{SECOND, Tick};
pub use trace::rehearse;
pub use view::{Art, Frame, Framing};
pub use world::{Rules, World};
pub use zones::Zone;
