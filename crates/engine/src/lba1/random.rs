//! The game's random numbers: those of the C library that it was built with.

use crate::sim::random::Generator;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Congruence(u32);

impl Generator for Congruence {
    const DRAWS_FOR_NOTHING: bool = true;

    fn new(seed: u32) -> Self {
        Self(seed)
    }

    fn draw(&mut self) -> i32 {
        self.0 = self.0.wrapping_mul(1_103_515_245).wrapping_add(12_345);
        (self.0 >> 16 & 0x7fff) as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sequence_is_that_of_the_c_standard() {
        let mut random = Congruence::new(1);
        assert_eq!([(); 3].map(|()| random.draw()), [16838, 5758, 10113]);
    }
}
