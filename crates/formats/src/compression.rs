//! The compression of the games' own files.

pub mod arcd;
pub mod lz;
pub mod matches;
mod output;
mod prefix_code;
pub mod rnc;
