//! The simulation, on games that [`tiny`](super::tiny) builds.

mod opcodes;
mod pits;
mod saves;
