//! Rectangles of pixels.

/// A rectangle that includes its edges, as the games' clip boxes do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rect {
    /// Its first column.
    pub left: i32,
    /// Its first row.
    pub top: i32,
    /// Its last column.
    pub right: i32,
    /// Its last row.
    pub bottom: i32,
}

impl Rect {
    /// Holds no pixel, and changes nothing in a [`Rect::union`].
    pub const EMPTY: Self = Self::new(i32::MAX, i32::MAX, i32::MIN, i32::MIN);

    /// From its four edges.
    pub const fn new(left: i32, top: i32, right: i32, bottom: i32) -> Self {
        Self { left, top, right, bottom }
    }

    /// From its first pixel and its size.
    pub const fn sized(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self::new(left, top, left.saturating_add(width - 1), top.saturating_add(height - 1))
    }

    /// The least rectangle around some pixels.
    pub fn around(pixels: impl IntoIterator<Item = [i32; 2]>) -> Self {
        pixels.into_iter().map(|[x, y]| Self::new(x, y, x, y)).fold(Self::EMPTY, Self::union)
    }

    /// Whether it holds no pixel.
    pub const fn is_empty(self) -> bool {
        self.left > self.right || self.top > self.bottom
    }

    /// How many columns it has.
    pub fn width(self) -> i32 {
        self.right.saturating_sub(self.left).saturating_add(1).max(0)
    }

    /// How many rows it has.
    pub fn height(self) -> i32 {
        self.bottom.saturating_sub(self.top).saturating_add(1).max(0)
    }

    /// Whether the pixel is in it.
    pub const fn contains(self, x: i32, y: i32) -> bool {
        self.left <= x && x <= self.right && self.top <= y && y <= self.bottom
    }

    /// The pixels that are in both.
    pub fn intersection(self, other: Self) -> Self {
        Self::new(
            self.left.max(other.left),
            self.top.max(other.top),
            self.right.min(other.right),
            self.bottom.min(other.bottom),
        )
    }

    /// The least rectangle around both.
    pub fn union(self, other: Self) -> Self {
        Self::new(
            self.left.min(other.left),
            self.top.min(other.top),
            self.right.max(other.right),
            self.bottom.max(other.bottom),
        )
    }

    /// The same size, elsewhere.
    pub const fn moved(self, x: i32, y: i32) -> Self {
        Self::new(
            self.left.saturating_add(x),
            self.top.saturating_add(y),
            self.right.saturating_add(x),
            self.bottom.saturating_add(y),
        )
    }

    /// Smaller by `margin` on every side.
    pub const fn inset(self, margin: i32) -> Self {
        Self::new(self.left + margin, self.top + margin, self.right - margin, self.bottom - margin)
    }
}
