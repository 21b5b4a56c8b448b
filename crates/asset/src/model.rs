//! Shapes in three dimensions.

/// Objects that stand in one space.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Model {
    /// In file order.
    pub objects: Vec<Shape>,
}

/// One object of a [`Model`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shape {
    /// What an editor shows it as.
    pub name: String,
    /// X, y and z, in the game's own units.
    pub vertices: Vec<[i32; 3]>,
    /// May be empty, for an object that is only points.
    pub polygons: Vec<Polygon>,
}

/// A convex face. With two corners it is a line, and with one a point.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Polygon {
    /// Indices into the shape's vertices, each of them in range.
    pub corners: Vec<usize>,
    /// The game's number for its colour or texture.
    pub colour: u16,
}
