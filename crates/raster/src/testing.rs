//! What the tests that compare with the original programs share.

use sha2::{Digest, Sha256};

/// A generator of our own, so that no update of a crate changes its sequence.
pub(crate) struct Dice(pub(crate) u64);

impl Dice {
    /// Both ends included.
    pub(crate) fn roll(&mut self, least: i32, most: i32) -> i32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        least + ((self.0 >> 33) % (most - least + 1) as u64) as i32
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.roll(0, choices.len() as i32 - 1) as usize]
    }

    pub(crate) fn triple(&mut self, reach: i32) -> [i16; 3] {
        [(); 3].map(|()| self.roll(-reach, reach) as i16)
    }
}

/// The first sixteen digits of a SHA-256.
pub(crate) fn hash(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))[..16].to_owned()
}
