//! The second game's polygons, models and islands.

pub mod fill;
