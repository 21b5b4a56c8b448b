//! Flames: heat that rises from two rows of embers, spreads and cools.

use std::array::from_fn;

use super::paint;

const SIDE: usize = 32;
/// The rows that are shown, two where the flames take shape, and the embers.
const ROWS: usize = SIDE + 4;
const EMBER: u16 = 128;
/// Next to nothing is left of the embers of so many steps ago.
const MEMORY: u32 = 48;

/// Its colours, from the coolest that is seen.
#[derive(Debug, Clone)]
pub(super) struct Fire(pub(super) [u8; 16]);

impl Fire {
    pub(super) fn paint(&self, page: &mut [u8], start: usize, step: u32) {
        let mut heat = [[0; SIDE]; ROWS];
        for age in (0..MEMORY).rev() {
            let seed = u64::from(step.wrapping_sub(age)) << 16 | start as u64;
            let embers = fastrand::Rng::with_seed(seed).u64(..);
            for (at, cell) in heat[ROWS - 2..].as_flattened_mut().iter_mut().enumerate() {
                *cell = EMBER * (embers >> at & 1) as u16;
            }
            for y in 0..ROWS - 2 {
                heat[y] = risen([heat[y], heat[y + 1], heat[y + 2]]);
            }
        }
        paint(page, start, SIDE, |x, y| {
            let shade = usize::from(heat[y][x] / 2).checked_sub(self.0.len());
            shade.map_or(0, |shade| self.0[shade.min(self.0.len() - 1)])
        });
    }
}

/// The mean of the eight cells around each of the middle row, cooled one time in four.
fn risen([above, row, below]: [[u16; SIDE]; 3]) -> [u16; SIDE] {
    let columns: [u16; SIDE] = from_fn(|x| above[x] + row[x] + below[x]);
    from_fn(|x| {
        let sum = columns[(x + SIDE - 1) % SIDE] + above[x] + below[x] + columns[(x + 1) % SIDE];
        (sum / 8).saturating_sub(sum.is_multiple_of(4).into())
    })
}
