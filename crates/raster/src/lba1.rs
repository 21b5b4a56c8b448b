//! The first game's polygons and models, in integers throughout.
