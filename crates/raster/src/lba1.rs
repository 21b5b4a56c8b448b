//! Drawing as LBA1 does it: all in integers, with the original's rounding.

mod angle;
mod camera;
mod matrix;
mod pose;

pub use angle::Angle;
pub use camera::{Camera, Lens, Light};
pub use matrix::{Matrix, Vector};
pub use pose::{GroupPose, Pose};
