//! Finds what an LZ packer can refer back to.

/// Earlier bytes that the data repeats. A length of 0 means that there are none.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Match {
    /// How far back they start.
    pub distance: usize,
    /// How many they are.
    pub length: usize,
}

/// For each position, its longest match of 2 to `longest` bytes within `window`: the nearest of
/// equals.
pub fn longest_matches(data: &[u8], window: usize, longest: usize) -> impl Iterator<Item = Match> {
    const NONE: usize = usize::MAX;
    // Positions that start with the same two bytes are chained, latest first. Most archive
    // entries are small, and clearing a full table for each would cost more than the search.
    let table_bits = data.len().clamp(256, 1 << 16).ilog2();
    let mut latest = vec![NONE; 1 << table_bits];
    let mut earlier = vec![NONE; data.len().min(window + 1).next_power_of_two()];
    let ring = earlier.len() - 1;
    (0..data.len()).map(move |position| {
        let wanted = &data[position..data.len().min(position + longest)];
        let Some(&pair) = wanted.first_chunk() else { return Match::default() };
        let slot = usize::from(u16::from_le_bytes(pair).wrapping_mul(40_503) >> (16 - table_bits));
        let mut candidate = std::mem::replace(&mut latest[slot], position);
        earlier[position & ring] = candidate;
        let mut best = Match { distance: 0, length: 1 };
        while candidate != NONE && position - candidate <= window && best.length < wanted.len() {
            if data[candidate + best.length] == wanted[best.length] {
                let length =
                    wanted.iter().zip(&data[candidate..]).take_while(|(a, b)| a == b).count();
                if length > best.length {
                    best = Match { distance: position - candidate, length };
                }
            }
            candidate = earlier[candidate & ring];
        }
        if best.distance == 0 { Match::default() } else { best }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_trying_every_distance() {
        let mut random = fastrand::Rng::with_seed(1);
        let data: Vec<u8> = (0..3000).map(|_| random.u8(..4)).collect();
        for (position, found) in longest_matches(&data, 64, 6).enumerate() {
            let at = |distance: usize| {
                let pairs = data[position..].iter().zip(&data[position - distance..]);
                Match { distance, length: pairs.take(6).take_while(|(a, b)| a == b).count() }
            };
            let best = (1..=position.min(64)).rev().map(at).max_by_key(|found| found.length);
            assert_eq!(found, best.filter(|best| best.length >= 2).unwrap_or_default());
        }
    }
}
