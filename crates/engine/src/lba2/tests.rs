//! The simulation, on games that [`tiny`](super::tiny) builds.

mod extras;
mod interludes;
mod opcodes;
mod pits;
mod saves;
mod wagon;
