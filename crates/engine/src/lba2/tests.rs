//! The simulation, on games that [`tiny`](super::tiny) builds.

mod animation;
mod contact;
mod extras;
mod interludes;
mod movement;
mod oddities;
mod opcodes;
mod pits;
mod saves;
mod scenes;
mod sound;
mod wagon;
