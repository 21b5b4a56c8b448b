//! Packs the two new forms of RNC, only to give the benchmark its input. The rival unpacks the
//! same file, which checks it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use vestige_formats::compression::matches::{Match, longest_matches};
use vestige_formats::compression::rnc::checksum;

/// ProPack's own size. The header counts chunks in one byte.
const CHUNK: usize = 12_288;

/// Literals, then a match unless they end the chunk.
type Step<'a> = (&'a [u8], Option<Match>);

pub(crate) fn pack(data: &[u8], method: u8) -> Vec<u8> {
    let (window, longest) = if method == 1 { (32_768, 4096) } else { (4096, 263) };
    let matches: Vec<Match> = longest_matches(data, window, longest).collect();
    let mut out = Stream { bytes: Vec::new(), slot: 0, free_bits: 0, method };
    out.field(0, 2);
    let chunks = data.len().div_ceil(CHUNK);
    for (index, (chunk, matches)) in data.chunks(CHUNK).zip(matches.chunks(CHUNK)).enumerate() {
        let steps = parse(chunk, matches);
        if method == 1 {
            huffman_chunk(&mut out, &steps)
        } else {
            fixed_chunk(&mut out, &steps, index + 1 < chunks)
        }
    }
    let sizes = [data.len() as u32, out.bytes.len() as u32].map(u32::to_be_bytes).concat();
    let sums = [checksum(data), checksum(&out.bytes)].map(u16::to_be_bytes).concat();
    [&b"RNC"[..], &[method], &sizes, &sums, &[0, chunks as u8], &out.bytes].concat()
}

/// Takes a match unless the next position has a longer one.
fn parse<'a>(chunk: &'a [u8], matches: &[Match]) -> Vec<Step<'a>> {
    let (mut steps, mut run_start, mut at) = (Vec::new(), 0, 0);
    while at < chunk.len() {
        let found = Match { length: matches[at].length.min(chunk.len() - at), ..matches[at] };
        let is_worthwhile = found.length > 2 || (found.length == 2 && found.distance <= 256);
        if is_worthwhile && matches[at + 1].length <= found.length {
            steps.push((&chunk[run_start..at], Some(found)));
            at += found.length;
            run_start = at;
        } else {
            at += 1;
        }
    }
    steps.push((&chunk[run_start..], None));
    steps
}

fn huffman_chunk(out: &mut Stream, steps: &[Step]) {
    let found = || steps.iter().filter_map(|step| step.1);
    let runs = Table::write(out, steps.iter().map(|step| step.0.len()));
    let offsets = Table::write(out, found().map(|found| found.distance - 1));
    let lengths = Table::write(out, found().map(|found| found.length - 2));
    out.field(steps.len(), 16);
    for (literals, found) in steps {
        runs.number(out, literals.len());
        out.bytes.extend(*literals);
        if let Some(found) = found {
            offsets.number(out, found.distance - 1);
            lengths.number(out, found.length - 2);
        }
    }
}

fn fixed_chunk(out: &mut Stream, steps: &[Step], has_more: bool) {
    const LENGTHS: [&str; 7] = ["110", "1110", "1000", "1010", "10010", "10011", "10110"];
    const PAGES: &str = "0 110 1000 1001 10101 10111 11101 11111 101000 101001 101100 101101 111000 111001 111100 111101";
    for (literals, found) in steps {
        for &byte in *literals {
            out.code("0");
            out.bytes.push(byte);
        }
        let Some(Match { distance, length }) = *found else { break };
        out.code(LENGTHS.get(length - 2).unwrap_or(&"1111"));
        out.bytes.extend((length > 8).then(|| (length - 8) as u8));
        PAGES
            .split(' ')
            .nth((distance - 1) >> 8)
            .filter(|_| length > 2)
            .into_iter()
            .for_each(|page| out.code(page));
        out.bytes.push((distance - 1) as u8);
    }
    out.code("1111");
    out.bytes.push(0);
    out.field(has_more.into(), 1);
}

/// The code of each width of number.
struct Table([String; 16]);

impl Table {
    fn write(out: &mut Stream, numbers: impl Iterator<Item = usize>) -> Self {
        let mut counts = [0; 16];
        numbers.for_each(|number| counts[width(number)] += 1);
        let mut lengths = counts.map(|count| usize::from(count > 0));
        let mut trees: BinaryHeap<_> =
            (0..16).filter(|&s| counts[s] > 0).map(|s| Reverse((counts[s], vec![s]))).collect();
        while let (Some(Reverse(a)), Some(Reverse(b))) = (trees.pop(), trees.pop()) {
            let symbols = [a.1, b.1].concat();
            symbols.iter().filter(|_| !trees.is_empty()).for_each(|&symbol| lengths[symbol] += 1);
            trees.push(Reverse((a.0 + b.0, symbols)));
        }
        out.field(16, 5);
        lengths.iter().for_each(|&length| out.field(length, 4));
        let (mut codes, mut next) = ([const { String::new() }; 16], 0);
        for length in 1..16 {
            next *= 2;
            for symbol in (0..16).filter(|&symbol| lengths[symbol] == length) {
                codes[symbol] = format!("{next:0length$b}");
                next += 1;
            }
        }
        Self(codes)
    }

    fn number(&self, out: &mut Stream, number: usize) {
        out.code(&self.0[width(number)]);
        out.field(number, width(number).saturating_sub(1));
    }
}

fn width(number: usize) -> usize {
    number.checked_ilog2().map_or(0, |log| log as usize + 1)
}

/// Room for bits is set aside among the bytes when the first of them is written.
struct Stream {
    bytes: Vec<u8>,
    slot: usize,
    free_bits: usize,
    method: u8,
}

impl Stream {
    fn bit(&mut self, bit: bool) {
        if self.free_bits == 0 {
            (self.slot, self.free_bits) = (self.bytes.len(), if self.method == 1 { 16 } else { 8 });
            self.bytes.resize(self.slot + self.free_bits / 8, 0);
        }
        self.free_bits -= 1;
        let place = if self.method == 1 { 15 - self.free_bits } else { self.free_bits };
        self.bytes[self.slot + place / 8] |= u8::from(bit) << (place % 8);
    }

    fn field(&mut self, value: usize, width: usize) {
        (0..width).for_each(|place| self.bit(value >> place & 1 == 1));
    }

    fn code(&mut self, code: &str) {
        code.bytes().for_each(|digit| self.bit(digit == b'1'));
    }
}
