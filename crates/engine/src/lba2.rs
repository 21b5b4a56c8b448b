//! Little Big Adventure 2.
//!
//! `ruleset.rs` ties its types and rules to the shared simulation, and `agenda.rs` has its own parts
//! of a tick. Each other module has one mechanism.

mod actions;
mod actor;
mod agenda;
mod animation;
mod assets;
mod behaviour;
mod blend;
mod bricks;
mod buggy;
mod buttons;
mod camera;
mod contact;
mod death;
mod deeds;
mod display;
mod exits;
mod extras;
mod figure;
mod flows;
mod ground;
mod hero;
mod hits;
mod host;
mod impacts;
mod island;
mod items;
mod ladders;
mod life;
mod movement;
mod movies;
mod outdoors;
mod overlays;
mod packs;
mod penguin;
mod placing;
mod player;
mod progress;
mod random;
mod request;
mod riding;
mod ruleset;
mod safety;
mod sampler;
mod save;
mod scenery;
mod screens;
mod shadows;
mod show;
mod sound;
mod space;
mod sprites;
mod stage;
mod steering;
mod talk;
mod terrain;
#[cfg(test)]
mod tests;
mod time;
#[cfg(test)]
pub(crate) mod tiny;
mod trace;
mod track;
mod view;
mod wagon;
mod walls;
mod world;
mod zones;

pub(crate) use ruleset::Lba2;
pub use show::profile;
pub use trace::rehearse;
use world::World;

type Simulation = crate::sim::Simulation<Lba2>;
type Answer = crate::sim::Answer<Lba2>;
type Performer<'a> = crate::sim::host::Performer<'a, Lba2>;
