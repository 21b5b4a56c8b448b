//! The buffer that every LZ decoder fills.

use vestige_asset::{Error, Result, limits};

/// Short copies move this many bytes whatever their length, which spares a branch that no
/// processor can predict. The excess is overwritten by what follows.
const STRIDE: usize = 16;

pub(super) struct Output {
    bytes: Vec<u8>,
    position: usize,
    size: usize,
}

impl Output {
    /// Zeroed pages cost no memory until they are written, so a false `size` is harmless.
    #[inline]
    pub(super) fn new(size: u32) -> Result<Self> {
        limits::UNPACKED.check(size)?;
        let size = size as usize;
        Ok(Self { bytes: vec![0; size + 2 * STRIDE], position: 0, size })
    }

    #[inline]
    pub(super) fn room(&self) -> usize {
        self.size - self.position
    }

    #[inline]
    pub(super) fn is_full(&self) -> bool {
        self.position == self.size
    }

    /// Appends the `count` bytes of `input` at `offset`.
    #[inline(always)]
    pub(super) fn literals(&mut self, input: &[u8], offset: usize, count: usize) -> Result<()> {
        self.check_room(count)?;
        match input.get(offset..offset + STRIDE) {
            Some(wide) if count <= STRIDE => {
                self.bytes[self.position..self.position + STRIDE].copy_from_slice(wide);
            }
            _ => {
                let exact = input.get(offset..offset + count).ok_or_else(ends_early)?;
                self.bytes[self.position..][..count].copy_from_slice(exact);
            }
        }
        self.position += count;
        Ok(())
    }

    /// Appends `length` bytes from `distance` back, as if one at a time. `distance` is not 0.
    #[inline(always)]
    pub(super) fn repeat(&mut self, distance: usize, length: usize) -> Result<()> {
        self.check_room(length)?;
        let from = self.position.checked_sub(distance).ok_or_else(before_the_start)?;
        if length <= distance.min(2 * STRIDE) {
            self.bytes.copy_within(from..from + 2 * STRIDE, self.position);
        } else {
            extend_pattern(&mut self.bytes[from..self.position + length], distance);
        }
        self.position += length;
        Ok(())
    }

    #[inline]
    pub(super) fn finish(mut self) -> Vec<u8> {
        self.bytes.truncate(self.size);
        self.bytes
    }

    #[inline(always)]
    fn check_room(&self, count: usize) -> Result<()> {
        if count <= self.room() { Ok(()) } else { Err(past_the_end()) }
    }
}

/// Repeats the first `period` bytes over the rest, doubling the part that is done each time.
fn extend_pattern(bytes: &mut [u8], period: usize) {
    let mut done = period;
    while done < bytes.len() {
        let count = done.min(bytes.len() - done);
        bytes.copy_within(..count, done);
        done += count;
    }
}

#[cold]
pub(super) fn ends_early() -> Error {
    Error::damaged("the packed data ends before the stated size is reached")
}

#[cold]
pub(super) fn before_the_start() -> Error {
    Error::damaged("a match reaches back before the start of the data")
}

#[cold]
fn past_the_end() -> Error {
    Error::damaged("the packed data gives more than the stated size")
}

/// The `N` bytes at `offset`, with zeros for those past the end.
#[inline(always)]
pub(super) fn peek<const N: usize>(input: &[u8], offset: usize) -> [u8; N] {
    #[cold]
    fn padded<const N: usize>(input: &[u8], offset: usize) -> [u8; N] {
        std::array::from_fn(|index| input.get(offset + index).copied().unwrap_or(0))
    }
    match input.get(offset..offset + N).and_then(<[u8]>::first_chunk) {
        Some(bytes) => *bytes,
        None => padded(input, offset),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_match_equals_a_copy_made_one_byte_at_a_time() {
        let start: Vec<u8> = (1..=40).collect();
        for (distance, length) in (1..=40).flat_map(|d| (0..80).map(move |l| (d, l))) {
            let mut wanted = start.clone();
            (0..length).for_each(|_| wanted.push(wanted[wanted.len() - distance]));
            let mut output = Output::new(wanted.len() as u32).unwrap();
            output.literals(&start, 0, 40).unwrap();
            output.repeat(distance, length).unwrap();
            assert_eq!(output.finish(), wanted);
        }
    }

    #[test]
    fn nothing_is_read_or_written_out_of_bounds() {
        let mut output = Output::new(4).unwrap();
        assert_eq!(output.literals(b"ab", 0, 3), Err(ends_early()));
        output.literals(b"ab", 0, 2).unwrap();
        assert_eq!(output.repeat(3, 1), Err(before_the_start()));
        assert_eq!(output.repeat(1, 3), Err(past_the_end()));
    }
}
