//! A game as files that people can edit, and back.
//!
//! [`unpack`] writes a folder for each archive and movie, and in it the source of each entry.
//! [`pack`] and [`with_mods`] find the sources that are edited, run each through its codec, and put
//! the results among the original's untouched records. A new kind of source is a row in `codecs`.

mod assemble;
mod baseline;
mod codec;
mod codecs;
mod context;
mod draft;
mod files;
mod fragments;
mod lines;
mod manifest;
mod mods;
mod names;
mod native;
mod pack;
mod png;
mod project;
pub(crate) mod sizes;
mod station;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod tree;
mod unpack;
mod workshop;

pub use baseline::origin;
pub use context::Remarks;
pub use draft::Scope;
pub use manifest::Letters;
pub use mods::{Modded, leftovers, pack_mod, with_mods};
pub use pack::{Failure, Packed, folder_of, pack, pack_in_haste};
pub use unpack::{Subject, Unpacked, unpack};
