//! A bank of lines and the list of their ids, as bytes.

use vestige_asset::{Cursor, Error, Result, limits};

use crate::adeline::Game;

/// One message.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Line {
    /// The byte that starts a line in LBA2 only: 1 a box, 2 a large box, 4 the whole screen,
    /// 8 floating over the speaker, 32 by radio.
    pub style: u8,
    /// Indices into the font, without the closing 0.
    pub text: Vec<u8>,
}

/// The messages of one island or menu in one language. A line's place is also that of its id and
/// of its voice.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Bank {
    /// In file order.
    pub lines: Vec<Line>,
    /// Whatever follows the last line.
    pub trailing: Vec<u8>,
}

impl Bank {
    /// Fails if any line is damaged.
    pub fn read(bytes: &[u8], game: Game) -> Result<Self> {
        let (bank, fault) = Self::salvage(bytes, game)?;
        fault.map_or(Ok(bank), Err)
    }

    /// Leaves damaged lines empty, and gives the fault of the first.
    pub fn salvage(bytes: &[u8], game: Game) -> Result<(Self, Option<Error>)> {
        if bytes.is_empty() {
            return Ok((Self::default(), None));
        }
        let table_size = usize::from(Cursor::new(bytes).u16()?);
        let table = (bytes
            .get(..table_size)
            .filter(|table| table.len() >= 2 && table.len() % 2 == 0))
        .ok_or_else(|| Error::damaged("the bank does not start with a table of offsets").at(0))?;
        let offsets = read_ids(table)?;
        let (mut lines, mut fault, mut used) = (Vec::new(), None, table_size);
        for (index, pair) in offsets.windows(2).enumerate() {
            let (start, end) = (usize::from(pair[0]), usize::from(pair[1]));
            let stored = bytes.get(start..end).filter(|_| start >= used);
            lines.push(stored.map(|stored| Line::read(stored, game)).unwrap_or_default());
            if stored.is_some() {
                used = end;
            } else {
                let message = format!("line {index} cannot run from byte {start} to {end}");
                fault.get_or_insert(Error::damaged(message).at(2 * index));
            }
        }
        Ok((Self { lines, trailing: bytes[used..].to_vec() }, fault))
    }

    /// How many bytes a bank that is not empty takes, even if its offsets cannot reach so far.
    pub fn size(&self, game: Game) -> usize {
        let besides_text = 3 + usize::from(game == Game::Lba2);
        let lines = self.lines.iter().map(|line| line.text.len() + besides_text);
        2 + lines.sum::<usize>() + self.trailing.len()
    }

    /// The entry's bytes. A bank with nothing in it is an empty entry.
    pub fn to_bytes(&self, game: Game) -> Result<Vec<u8>> {
        if *self == Self::default() {
            return Ok(Vec::new());
        }
        let table_size = 2 * (self.lines.len() + 1);
        let (mut offsets, mut lines) = (vec![table_size], Vec::new());
        for line in &self.lines {
            lines.extend((game == Game::Lba2).then_some(line.style));
            lines.extend(&line.text);
            lines.push(0);
            offsets.push(table_size + lines.len());
        }
        let offsets: Option<Vec<u16>> = offsets.into_iter().map(|at| at.try_into().ok()).collect();
        let offsets = offsets.ok_or_else(|| {
            Error::unsupported("a bank of text cannot pass 64 KiB").advise("Shorten some lines")
        })?;
        Ok([&write_ids(&offsets)[..], &lines, &self.trailing].concat())
    }
}

impl Line {
    fn read(stored: &[u8], game: Game) -> Self {
        let (style, text) = match (game, stored) {
            (Game::Lba2, [style, text @ ..]) => (*style, text),
            _ => (0, stored),
        };
        Self { style, text: text.strip_suffix(&[0]).unwrap_or(text).to_vec() }
    }
}

/// The numbers by which scripts ask for the lines of the next entry. They are not sorted.
pub fn read_ids(bytes: &[u8]) -> Result<Vec<u16>> {
    let (ids, []) = bytes.as_chunks() else {
        return Err(Error::damaged("the last id is cut short").at(bytes.len() - 1));
    };
    limits::VALUES.check(ids.len())?;
    Ok(ids.iter().copied().map(u16::from_le_bytes).collect())
}

/// The bytes of a list of ids.
pub fn write_ids(ids: &[u16]) -> Vec<u8> {
    ids.iter().flat_map(|id| id.to_le_bytes()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const BANK: &[u8] = b"\x08\0\x0c\0\x0e\0\x11\0\x01Hi\0\x08\0\x02!\0";

    #[test]
    fn only_lba2_has_styles_and_both_write_back() {
        let [first, second] = [Game::Lba1, Game::Lba2].map(|game| {
            let bank = Bank::read(BANK, game).unwrap();
            assert_eq!(bank.to_bytes(game).unwrap(), BANK);
            bank.lines
        });
        assert_eq!(first[0], Line { style: 0, text: b"\x01Hi".into() });
        assert_eq!(second[0], Line { style: 1, text: b"Hi".into() });
        assert_eq!(second[1], Line { style: 8, text: Vec::new() });
    }

    #[test]
    fn a_bad_offset_costs_only_the_lines_on_either_side() {
        let mut bytes = BANK.to_vec();
        bytes[3] = 9;
        let (bank, fault) = Bank::salvage(&bytes, Game::Lba2).unwrap();
        assert_eq!((bank.lines[2].text.as_slice(), fault.unwrap().offset()), (&b"!"[..], Some(0)));
        assert!(Bank::read(&bytes, Game::Lba2).is_err());
    }

    #[test]
    fn a_bank_too_long_for_its_offsets_is_refused() {
        let lines = vec![Line { style: 0, text: vec![b'a'; 65_531] }];
        assert!(Bank { lines, trailing: Vec::new() }.to_bytes(Game::Lba1).is_err());
    }
}
