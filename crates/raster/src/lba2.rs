//! The second game's polygons, models and islands.
