//! The shortest stream for some data. Every match costs the same, so working back from the end
//! finds the best choice at each position.

use super::{Method, WINDOW};
use crate::compression::matches::longest_matches;

const LITERAL_BITS: usize = 9;
const MATCH_BITS: usize = 17;

/// A packed stream.
pub struct Packed {
    /// The stream.
    pub bytes: Vec<u8>,
    /// The games unpack in place, with the stream at the end of the output's buffer. This is how
    /// far past the output the stream must end if no byte is to be overwritten before it is read.
    pub headroom: usize,
}

/// Packs `data` into the fewest bytes that the method allows.
pub fn pack(data: &[u8], method: Method) -> Packed {
    let shortest = method.shortest_match();
    let mut items: Vec<(u16, u8)> = longest_matches(data, WINDOW, shortest + 15)
        .map(|found| (found.distance as u16, found.length as u8))
        .collect();
    // The bits needed from each of the next few positions to the end, in a ring.
    let mut bits = [0; 32];
    for (position, (_, length)) in items.iter_mut().enumerate().rev() {
        let after = |step: usize| bits[(position + step) % bits.len()];
        let matches =
            (shortest..=usize::from(*length)).rev().map(|step| (MATCH_BITS + after(step), step));
        let literal = (LITERAL_BITS + after(1), 1);
        let (least, step) =
            matches.chain([literal]).min_by_key(|(bits, _)| *bits).unwrap_or(literal);
        (bits[position % bits.len()], *length) = (least, step as u8);
    }

    let mut bytes = Vec::with_capacity(bits[0].div_ceil(8));
    let (mut position, mut greatest_lead) = (0, 0);
    while position < data.len() {
        let flags_at = bytes.len();
        bytes.push(0);
        for flag in 0..8 {
            let Some(&(distance, length)) = items.get(position) else { break };
            if length == 1 {
                bytes[flags_at] |= 1 << flag;
                bytes.push(data[position]);
            } else {
                bytes.extend(
                    ((distance - 1) << 4 | (u16::from(length) - shortest as u16)).to_le_bytes(),
                );
            }
            position += usize::from(length);
            greatest_lead = greatest_lead.max(position.saturating_sub(bytes.len()));
        }
    }
    Packed { headroom: (greatest_lead + bytes.len()).saturating_sub(data.len()), bytes }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compression::lz::unpack;

    #[test]
    fn any_data_comes_back() {
        let mut random = fastrand::Rng::with_seed(2);
        for round in 0..300 {
            let colours = random.u8(1..=255) >> random.u8(..8);
            let length = if round % 50 == 0 { 10_000 } else { round };
            let data: Vec<u8> = (0..length).map(|_| random.u8(..=colours)).collect();
            for method in [Method::Lzss, Method::Lzmit] {
                assert_eq!(unpack(&pack(&data, method).bytes, length, method).unwrap(), data);
            }
        }
    }

    #[test]
    fn a_literal_is_chosen_where_it_opens_a_longer_match() {
        // Taking `abc` at the second `a` would leave `d` and `e` as literals.
        let packed = pack(b"abc-bcde+abcde", Method::Lzmit).bytes;
        assert_eq!(packed[9..], [0b011, b'+', b'a', 0x51, 0x00]);
    }

    #[test]
    fn a_tail_that_does_not_pack_needs_headroom() {
        let mut random = fastrand::Rng::with_seed(3);
        let noise: Vec<u8> = (0..8000).map(|_| random.u8(..)).collect();
        let zeros = vec![0; 8000];
        assert!(pack(&[&zeros[..], &noise].concat(), Method::Lzmit).headroom > 900);
        assert!(pack(&[&noise[..], &zeros].concat(), Method::Lzmit).headroom < 3);
    }
}
