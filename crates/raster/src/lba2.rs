//! The second game's polygons, models and islands.
//!
//! A [`Model`] or a [`Land`] is seen through a [`Camera`] and becomes a [`Sketch`]: shapes on the
//! screen. That is done once, and the sketch is then given to the [`fill`]ers band by band.

mod angle;
mod camera;
mod cover;
pub mod fill;
mod land;
mod matrix;
mod model;
mod projection;
mod replay;
mod shadow;
mod sketch;
mod skins;
mod studio;
#[cfg(test)]
mod tests;
mod wire;

pub use angle::Angle;
pub use camera::{Camera, Light};
pub use cover::Cover;
pub use land::{Land, Landscape, View, overhead};
pub use matrix::{Matrix, Vector};
pub use model::{Model, Placement, Pose, Posed, Stage};
pub use projection::{Pixel, Projection};
pub use replay::Replay;
pub use shadow::Shadow;
pub use sketch::{Pages, Sketch};
pub use skins::{Plasma, Skins};
pub use studio::portrait;
