//! The game's random numbers: those of the C library that it was built with.

use crate::events::Sound;

#[derive(Debug, Clone, Copy)]
pub(super) struct Random(pub u32);

impl Random {
    /// From 0 to 32,767.
    pub(super) fn draw(&mut self) -> i32 {
        self.0 = self.0.wrapping_mul(1_103_515_245).wrapping_add(12_345);
        (self.0 >> 16 & 0x7fff) as i32
    }

    /// From 0 up to `limit`, which is left out unless it is 0 itself.
    pub(super) fn below(&mut self, limit: i32) -> i32 {
        self.draw().checked_rem(limit).unwrap_or_default()
    }

    /// Within half of `spread` either side of 0.
    pub(super) fn around_zero(&mut self, spread: i32) -> i32 {
        self.below(spread) - spread / 2
    }

    /// `sound`, at a pitch within half of `spread` of its own.
    pub(super) fn vary(&mut self, sound: Sound, spread: i32) -> Sound {
        Sound { pitch: sound.pitch.wrapping_add(self.around_zero(spread) as i16), ..sound }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sequence_is_that_of_the_c_standard() {
        let mut random = Random(1);
        assert_eq!([(); 3].map(|()| random.draw()), [16838, 5758, 10113]);
    }
}
