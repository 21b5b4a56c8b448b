//! Codes pictures. The game takes 255 packets a row, of up to 128 pixels or of none, but other
//! players do not, so neither is used.

use super::WIDTH;

const LONGEST_PACKET: usize = 127;
const LONGEST_SKIP: usize = 255;
/// A run and the pixel after it then fill six places at least, so a row has under 128 packets.
const SHORTEST_RUN: usize = 5;
/// Fewer unchanged pixels cost no more than the packet that would skip them.
const SHORTEST_SKIP: usize = 3;

/// The payload of a key picture. It always fits a block.
pub(super) fn key(pixels: &[u8]) -> Vec<u8> {
    let mut out = Vec::new();
    for row in pixels.chunks(WIDTH) {
        let packets: Vec<Packet> = packets(row).collect();
        out.push(packets.len() as u8);
        for Packet { count, data } in packets {
            out.push(count.cast_unsigned());
            out.extend(data);
        }
    }
    out
}

/// The payload of a delta picture, or `None` if nothing has changed.
pub(super) fn delta(pixels: &[u8], previous: &[u8]) -> Option<Vec<u8>> {
    let rows = || pixels.chunks(WIDTH).zip(previous.chunks(WIDTH));
    let first = rows().position(|(new, old)| new != old)?;
    let count = rows().rposition(|(new, old)| new != old)? + 1 - first;
    let mut out = [first as u16, count as u16].map(u16::to_le_bytes).concat();
    rows().skip(first).take(count).for_each(|(new, old)| delta_row(&mut out, new, old));
    Some(out)
}

fn delta_row(out: &mut Vec<u8>, new: &[u8], old: &[u8]) {
    let is_changed = |x: usize| new[x] != old[x];
    let (count_at, mut drawn) = (out.len(), 0);
    out.push(0);
    while let Some(change) = (drawn..WIDTH).find(|&x| is_changed(x)) {
        let start = change.min(drawn + LONGEST_SKIP);
        let starts_skip = |&x: &usize| !(x..WIDTH.min(x + SHORTEST_SKIP)).any(is_changed);
        let end = (start + 1..WIDTH).find(starts_skip).unwrap_or(WIDTH);
        let mut skip = start - drawn;
        for Packet { count, data } in packets(&new[start..end]) {
            out[count_at] += 1;
            out.extend([std::mem::take(&mut skip) as u8, (-count).cast_unsigned()]);
            out.extend(data);
        }
        drawn = end;
    }
}

struct Packet<'a> {
    /// As a key picture has it: positive for a run, negative for pixels that are spelt out.
    count: i8,
    data: &'a [u8],
}

fn packets(mut rest: &[u8]) -> impl Iterator<Item = Packet<'_>> {
    std::iter::from_fn(move || {
        let reach = &rest[..rest.len().min(LONGEST_PACKET)];
        let is_run = |pixels: &[u8]| pixels.iter().all(|pixel| *pixel == pixels[0]);
        let colour = reach.first()?;
        let packet = match reach.windows(SHORTEST_RUN).position(is_run).unwrap_or(reach.len()) {
            0 => {
                let count = reach.iter().take_while(|pixel| *pixel == colour).count();
                Packet { count: count as i8, data: &reach[..1] }
            }
            count => Packet { count: -(count as i8), data: &reach[..count] },
        };
        rest = &rest[usize::from(packet.count.unsigned_abs())..];
        Some(packet)
    })
}
