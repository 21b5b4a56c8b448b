//! Swirls: a grid of knots that each run up and down a row of colours, with slopes between them.

use super::paint;

/// A square of swirls, which tiles.
#[derive(Debug, Clone)]
pub struct Plasma {
    side: usize,
    /// Along each side.
    knots: usize,
    speed: u64,
    colours: Vec<u8>,
}

impl Plasma {
    /// At `speed` 1 a knot passes from two to four colours in a second.
    pub fn new(side: usize, knots: u8, speed: u8, colours: &[u8]) -> Self {
        let knots = usize::from(knots).clamp(1, side.max(1));
        Self { side, knots, speed: speed.into(), colours: colours.to_vec() }
    }

    /// As it is after `time` milliseconds, from `start` on in a page whose rows are 256 apart.
    pub fn paint(&self, page: &mut [u8], start: usize, time: u32) {
        let (knots, gap) = (self.knots, (self.side / self.knots).max(1));
        let mut chance = fastrand::Rng::with_seed(start as u64);
        let levels: Vec<_> = (0..knots * knots).map(|_| self.level(&mut chance, time)).collect();
        let between = |at: usize, level: &dyn Fn(usize) -> usize| {
            let [before, after] = [0, 1].map(|next| level((at / gap + next) % knots));
            (before * (gap - at % gap) + after * (at % gap)) / gap
        };
        paint(page, start, self.side, |x, y| {
            let level = between(y, &|row| between(x, &|column| levels[row * knots + column]));
            self.colours.get(level >> 8).copied().unwrap_or(0)
        });
    }

    /// Where the next knot has come to, in 256ths of a colour.
    fn level(&self, chance: &mut fastrand::Rng, time: u32) -> usize {
        let top = (self.colours.len() as u64 * 256).max(2) - 1;
        let speed = self.speed * chance.u64(512..1024);
        let way = (chance.u64(..2 * top) + speed * u64::from(time) / 1000) % (2 * top);
        way.abs_diff(top) as usize
    }
}
