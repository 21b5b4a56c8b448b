//! The simulation that both games run on.
//!
//! A [`Simulation`] plays ticks on a [`World`], and stops with a request wherever the original waits
//! for the player. What is the same in both games is here, generic over a [`Ruleset`]. The ruleset
//! names each game's own types, and gives the rules in which the games part.

pub(crate) mod actions;
pub(crate) mod actor;
pub(crate) mod agenda;
pub(crate) mod animation;
mod assets;
pub(crate) mod bonuses;
pub(crate) mod bricks;
pub(crate) mod camera;
pub(crate) mod cast;
pub(crate) mod contact;
mod doors;
pub(crate) mod flight;
pub(crate) mod host;
pub(crate) mod outcome;
pub(crate) mod overlays;
pub(crate) mod pad;
pub(crate) mod random;
mod ruleset;
mod simulation;
pub(crate) mod space;
pub(crate) mod stage;
mod steering;
pub(crate) mod talk;
pub(crate) mod time;
mod world;
pub(crate) mod zones;

pub(crate) use assets::{ANIMATIONS, BODIES, RESOURCES, SCENES, SpriteBounds, animation, scene};
pub(crate) use cast::ActorId;
pub(crate) use outcome::{Answer, Ending, Outcome};
pub(crate) use ruleset::Ruleset;
pub(crate) use simulation::{Opening, Simulation};
pub(crate) use world::{Rules, World};
