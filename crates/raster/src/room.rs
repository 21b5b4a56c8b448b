//! Rooms built of bricks: all of LBA1, and LBA2's interiors.
//!
//! A [`Room`] says what stands in each cell, and [`Bricks`] holds the pictures. A [`View`] is the
//! bricks that one camera sees. It draws them, and later those that stand before an actor again.

mod bricks;
mod cells;
mod cover;
#[cfg(test)]
mod tests;
mod view;
mod whole;

pub use bricks::Bricks;
pub use cells::{Place, Room};
pub use cover::Cover;
pub use view::{Style, View};
pub use whole::picture;
