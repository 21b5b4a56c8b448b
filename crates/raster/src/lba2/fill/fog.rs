//! The range of distances that depths and fog are measured in.

/// Where fog begins, and where it hides everything. The far end is also the greatest depth.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fog {
    near: i32,
    far: i32,
    /// 65536ths of a depth in a unit of distance.
    scale: u32,
    /// How fast fog thickens with depth: all sixteen levels make 2²⁴.
    thickening: u32,
}

impl Fog {
    /// From two distances from the camera.
    pub fn new(near: i32, far: i32) -> Self {
        let far = if far == 0 { 1 } else { far };
        let fog = Self { near, far, scale: ((1 << 32) / far as u64) as u32, thickening: 0 };
        Self { thickening: (1 << 24) / u32::from(u16::MAX - fog.depth(near)).max(1), ..fog }
    }

    /// Where it begins.
    pub fn near(self) -> i32 {
        self.near
    }

    /// Where it hides everything.
    pub fn far(self) -> i32 {
        self.far
    }

    /// The depth of something at `distance`. Beyond the far end it wraps, as in the game.
    pub fn depth(self, distance: i32) -> u16 {
        (self.fine_depth(distance) >> 16) as u16
    }

    /// The same in 65536ths.
    pub(crate) fn fine_depth(self, distance: i32) -> u32 {
        (distance as u32).wrapping_mul(self.scale)
    }

    /// Where the fog table has the level for a depth, which may have left its range.
    #[inline]
    pub(super) fn table_offset(self, depth: u32) -> u16 {
        let inside = depth.saturating_sub(self.depth(self.near).into());
        (inside.wrapping_mul(self.thickening) >> 8) as u16 & 0xF000
    }
}
