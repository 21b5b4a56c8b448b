//! Drawing in 8 bits: both games' fillers, models, brick rooms, terrain, sprites and text. Knows
//! neither time nor game rules.
//!
//! Internal to vestige: this interface may change in any release.

mod angle;
mod boxes;
mod canvas;
pub mod lba1;
pub mod lba2;
mod rect;
pub mod room;
pub mod sprite;
#[cfg(test)]
mod testing;
pub mod text;

pub use angle::Angle;
pub use boxes::rounded;
pub use canvas::{Canvas, Surface};
pub use rect::Rect;
