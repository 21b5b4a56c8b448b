//! Little Big Adventure 2.
//!
//! `ruleset.rs` ties its types and rules to the shared simulation, and `agenda.rs` has its own parts
//! of a tick. Each other module has one mechanism.

#![allow(dead_code)] // OWNER: lead

mod actions;
mod actor;
mod agenda;
mod animation;
mod assets;
mod blend;
mod bricks;
mod contact;
mod extras;
mod figure;
mod flows;
mod hits;
mod impacts;
mod movement;
mod pending;
mod random;
mod riding;
mod ruleset;
mod sound;
mod space;
mod sprites;
mod stage;
mod time;
mod wagon;
mod walls;
mod world;

pub(crate) use ruleset::Lba2;
use world::World;

type Simulation = crate::sim::Simulation<Lba2>;
type Answer = crate::sim::Answer<Lba2>;
type Performer<'a> = crate::sim::host::Performer<'a, Lba2>;
