//! The formats of Little Big Adventure 1 and 2 and of Time Commando.

pub mod acf;
pub mod animation;
pub mod background;
pub mod bitmap;
pub mod body;
pub mod buffer_sizes;
pub mod credits;
pub mod effects;
pub mod entity;
pub mod figure;
pub mod fla;
pub mod font;
pub mod grid;
pub mod holomap;
pub mod hqd;
pub mod hqr;
pub mod island;
pub mod library;
pub mod notation;
mod oddity;
pub mod padded;
pub mod palette;
pub mod polyrec;
mod runs;
pub mod save;
pub mod scenario;
pub mod scene;
pub mod script;
pub mod slots;
pub mod speech;
pub mod sprite;
pub mod text;
pub mod wire;

/// Which game a file is from, where the two store the same thing differently.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Game {
    /// Little Big Adventure.
    Lba1,
    /// Little Big Adventure 2.
    Lba2,
}
