//! A game as files that people can edit, and back.

pub mod codec;
mod codecs;
pub mod context;
pub mod files;
pub mod png;
#[cfg(test)]
pub(crate) mod testing;

pub use codecs::codec_for;
