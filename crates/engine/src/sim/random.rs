//! A game's random numbers.

use crate::events::Sound;

/// The `rand` of the C library that a game was built with.
pub(crate) trait Generator: Clone {
    /// Whether a number is used up by a roll that has no sides.
    const DRAWS_FOR_NOTHING: bool;

    fn new(seed: u32) -> Self;

    /// Never negative.
    fn draw(&mut self) -> i32;
}

#[derive(Debug, Clone)]
pub(crate) struct Random<G> {
    seed: u32,
    generator: G,
}

impl<G: Generator> Random<G> {
    pub(crate) fn new(seed: u32) -> Self {
        Self { seed, generator: G::new(seed) }
    }

    /// Starts again from its seed, plus `offset`.
    pub(crate) fn restart(&mut self, offset: u32) {
        self.generator = G::new(self.seed.wrapping_add(offset));
    }

    pub(crate) fn draw(&mut self) -> i32 {
        self.generator.draw()
    }

    /// From 0 up to `limit`, which is left out unless it is 0 itself.
    pub(crate) fn below(&mut self, limit: i32) -> i32 {
        if limit == 0 && !G::DRAWS_FOR_NOTHING {
            return 0;
        }
        self.draw().checked_rem(limit).unwrap_or_default()
    }

    /// Within half of `spread` either side of 0.
    pub(crate) fn around_zero(&mut self, spread: i32) -> i32 {
        self.below(spread).wrapping_sub(spread / 2)
    }

    /// `sound`, at a pitch within half of `spread` of its own.
    pub(crate) fn vary(&mut self, sound: Sound, spread: i32) -> Sound {
        Sound { pitch: sound.pitch.wrapping_add(self.around_zero(spread) as i16), ..sound }
    }
}
