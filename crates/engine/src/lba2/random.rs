//! The game's random numbers: those of glibc, which the engine that we are checked against uses.

use crate::sim::random::Generator;

const WORDS: usize = 31;
const LAG: usize = 3;

/// Each number is the sum of two earlier ones.
#[derive(Debug, Clone)]
pub(crate) struct Additive {
    words: [u32; WORDS],
    place: usize,
}

impl Generator for Additive {
    const DRAWS_FOR_NOTHING: bool = false;

    fn new(seed: u32) -> Self {
        let mut words = [seed.max(1); WORDS];
        for place in 1..WORDS {
            let last = i64::from(words[place - 1].cast_signed());
            words[place] = (16_807 * last).rem_euclid(i32::MAX.into()) as u32;
        }
        let mut generator = Self { words, place: 0 };
        for _ in 0..10 * WORDS {
            generator.draw();
        }
        generator
    }

    fn draw(&mut self) -> i32 {
        let ahead = (self.place + LAG) % WORDS;
        self.words[ahead] = self.words[ahead].wrapping_add(self.words[self.place]);
        self.place = (self.place + 1) % WORDS;
        (self.words[ahead] >> 1).cast_signed()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sequence_is_that_of_glibc() {
        for seed in [0, 1] {
            let mut random = Additive::new(seed);
            let drawn = [(); 3].map(|()| random.draw());
            assert_eq!(drawn, [1_804_289_383, 846_930_886, 1_681_692_777]);
        }
    }
}
