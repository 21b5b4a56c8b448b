//! The run-length code of a picture's rows and of a grid's columns.

use vestige_asset::Result;

use super::wire::{Fixed, Reader, Wire, Writer};

const LONGEST: usize = 64;
const LITERAL: u8 = 0x40;
const REPEAT: u8 = 0x80;

/// A row or column in which a place may be empty. It remembers how it was cut into runs.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Line<T> {
    /// Two bits of kind and six of length.
    codes: Vec<u8>,
    /// The operands of all the codes, in order.
    values: Vec<T>,
}

fn length(code: u8) -> usize {
    usize::from(code & 63) + 1
}

/// With both bits set, the games copy.
fn operands(code: u8) -> usize {
    if code & LITERAL != 0 { length(code) } else { usize::from(code & REPEAT != 0) }
}

impl<T: Copy + PartialEq> Line<T> {
    /// Encodes at most 255 places, so that the count of runs fits its byte.
    pub(super) fn new(mut places: &[Option<T>]) -> Self {
        debug_assert!(places.len() <= 255);
        let (mut codes, mut values) = (Vec::new(), Vec::new());
        while let Some(&first) = places.first() {
            let window = &places[..places.len().min(LONGEST)];
            let equal = window.iter().take_while(|&&place| place == first).count();
            let starts_run = |at: usize| {
                window[at].is_none() || window.get(at..at + 3) == Some(&[window[at]; 3])
            };
            let (kind, count) = match first {
                None => (0, equal),
                Some(_) if equal > 1 => (REPEAT, equal),
                Some(_) => {
                    (LITERAL, (1..window.len()).find(|&at| starts_run(at)).unwrap_or(window.len()))
                }
            };
            let code = kind | (count - 1) as u8;
            codes.push(code);
            values.extend(window[..operands(code)].iter().flatten().copied());
            places = &places[count..];
        }
        Self { codes, values }
    }

    /// The number of places that the runs cover.
    pub(super) fn len(&self) -> usize {
        self.codes.iter().copied().map(length).sum()
    }

    /// Calls `paint` with the position and value of each place that is not empty, below `limit`.
    pub(super) fn paint(&self, limit: usize, mut paint: impl FnMut(usize, T)) {
        let mut start = 0;
        for (code, values) in self.runs() {
            let places = start..(start + length(code)).min(limit);
            places.zip(values.iter().cycle()).for_each(|(at, &value)| paint(at, value));
            start += length(code);
        }
    }
}

impl<T> Line<T> {
    fn runs(&self) -> impl Iterator<Item = (u8, &[T])> {
        let mut rest = self.values.as_slice();
        self.codes.iter().map(move |&code| {
            let values;
            (values, rest) = rest.split_at(operands(code));
            (code, values)
        })
    }
}

impl<T: Fixed> Wire for Line<T> {
    fn get(reader: &mut Reader) -> Result<Self> {
        let (mut codes, mut values) = (Vec::new(), Vec::new());
        for _ in 0..reader.cursor.u8()? {
            let code = reader.cursor.u8()?;
            codes.push(code);
            values.append(&mut reader.table(operands(code))?);
        }
        Ok(Self { codes, values })
    }

    fn put(&self, writer: &mut Writer) -> Result<()> {
        writer.bytes.push(self.codes.len() as u8);
        for (code, values) in self.runs() {
            writer.bytes.push(code);
            writer.list(values)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::adeline::padded::Padded;

    fn places(line: &Line<u8>, limit: usize) -> Vec<Option<u8>> {
        let mut places = vec![None; limit];
        line.paint(limit, |at, value| places[at] = Some(value));
        places
    }

    #[test]
    fn every_kind_of_run_is_read_and_kept() {
        let bytes = [4, 0x01, 0x81, 7, 0x41, 1, 2, 0xc1, 3, 4];
        let line = Padded::<Line<u8>>::read(&bytes).unwrap();
        assert_eq!(line.value.len(), 8);
        let clipped = [None, None, Some(7), Some(7), Some(1), Some(2), Some(3)];
        assert_eq!(places(&line.value, 7), clipped);
        assert_eq!(line.to_bytes().unwrap(), bytes);
    }

    #[test]
    fn any_line_comes_back_from_its_bytes() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..300 {
            let (longest, mut wanted) = (random.usize(1..100), Vec::new());
            while wanted.len() < 255 {
                let place = (random.u8(..50) > 0).then(|| random.u8(..9));
                wanted.extend(vec![place; random.usize(1..=longest)]);
            }
            wanted.truncate(random.usize(..=255));
            let bytes = Padded::from(Line::new(&wanted)).to_bytes().unwrap();
            let line = Padded::<Line<u8>>::read(&bytes).unwrap().value;
            assert_eq!(places(&line, line.len()), wanted);
        }
    }
}
