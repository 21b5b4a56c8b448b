//! The range of distances that depths and fog are measured in.

/// Where fog begins, and where it hides everything. The far end is also the greatest depth.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fog {
    near: i32,
    far: i32,
    /// 65536ths of a depth in a unit of distance.
    scale: u32,
}

impl Fog {
    /// From two distances from the camera.
    pub fn new(near: i32, far: i32) -> Self {
        let far = if far == 0 { 1 } else { far };
        Self { near, far, scale: ((1 << 32) / far as u64) as u32 }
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
    pub fn fine_depth(self, distance: i32) -> u32 {
        (distance as u32).wrapping_mul(self.scale)
    }
}
