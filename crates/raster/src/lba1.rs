//! Drawing as LBA1 does it: all in integers, with the original's rounding.
//!
//! A body and a [`Pose`] give a [`Skeleton`]. Seen by a [`Camera`] it becomes a [`Figure`]: a sorted
//! list of [`Shape`]s, which a [`Painter`] cuts into rows and fills.

mod angle;
mod camera;
mod clip;
mod disc;
mod edges;
mod figure;
mod fill;
mod globe;
mod line;
mod matrix;
mod order;
mod portrait;
mod pose;
mod shape;
mod skeleton;
#[cfg(test)]
mod tests;

pub use angle::Angle;
pub use camera::{Camera, Lens, Light};
pub use figure::{Figure, Placement};
pub use fill::{Detail, Filler, Paint};
pub use globe::Globe;
pub use matrix::{Matrix, Vector};
pub use portrait::portrait;
pub use pose::{GroupPose, Pose};
pub use shape::{Corner, Painter, Shape};
pub use skeleton::Skeleton;
