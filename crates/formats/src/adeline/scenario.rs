//! The header of a scenario (`.hqs`): an HQR in which the fans' level editor keeps one room.

use std::ops::Range;

use vestige_asset::{Document, Error, Fields, Result, Source, json, text};

use super::padded::Padded;
use super::wire::{Reader, Wire, Writer, fixed_records};

/// The entry that is the block library.
pub const LIBRARY: usize = 2;
/// The entry that is the main grid.
pub const GRID: usize = 3;
/// The entry that is the palette.
pub const PALETTE: usize = 4;
/// The entry that is the scene.
pub const SCENE: usize = 8;

const TITLE_SIZE: usize = 255;

fixed_records! {
    /// Where version 2 keeps what varies in number.
    pub struct Contents {
        /// An entry's index, or 0 if there are no fragments.
        pub first_fragment: u16,
        /// Each is a whole grid.
        pub fragment_count: u16,
        /// The entry of the library's brick 1.
        pub first_brick: u16,
        /// They run to the end of the archive.
        pub brick_count: u32,
    }
}

/// Entry 0.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Header {
    /// 1 or 2, for that Little Big Adventure.
    pub game: u8,
    /// Read as ISO 8859-1, since the author's code page is not recorded.
    pub title: String,
    /// `None` in version 1.
    pub contents: Option<Contents>,
}

impl Header {
    /// Reads either version.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        Reader::at(bytes, 0).get()
    }

    /// The entry's bytes. A title is cut to 255 characters.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        Padded::from(self.clone()).to_bytes()
    }

    /// The entries that are fragments.
    pub fn fragments(&self) -> Range<usize> {
        let contents = self.contents.filter(|contents| contents.first_fragment != 0);
        contents.map_or(0..0, |contents| span(contents.first_fragment, contents.fragment_count))
    }

    /// The entries that are bricks. Version 1 has no count, so its range is as long as a library
    /// could name, and passes the end of the archive.
    pub fn bricks(&self) -> Range<usize> {
        self.contents.map_or(span(20, u16::MAX), |contents| {
            span(contents.first_brick, contents.brick_count.try_into().unwrap_or(u16::MAX))
        })
    }

    fn fields(&self) -> Fields {
        json!({
            "game": self.game,
            "title": self.title,
            "version": if self.contents.is_some() { 2 } else { 1 },
            "first_fragment": self.fragments().start,
            "fragment_count": self.fragments().len(),
            "first_brick": self.bricks().start,
            "brick_count": self.contents.map(|contents| contents.brick_count),
        })
    }
}

fn span(first: u16, count: u16) -> Range<usize> {
    usize::from(first)..usize::from(first) + usize::from(count)
}

impl Wire for Header {
    fn get(reader: &mut Reader) -> Result<Self> {
        let game = reader.cursor.u8()?;
        if !matches!(game, 1 | 2) {
            return Err(Error::damaged(format!("there is no game {game}")).at(0));
        }
        let title = text::latin1(reader.cursor.take(TITLE_SIZE)?).trim_end_matches(' ').to_owned();
        let start = reader.cursor.position();
        let contents = match reader.cursor.u8()? {
            1 => None,
            2 if reader.cursor.u8()? == 0 => Some(Contents::get(reader)?),
            _ => return Err(Error::unsupported("only versions 1 and 2 are known").at(start)),
        };
        Ok(Self { game, title, contents })
    }

    fn put(&self, writer: &mut Writer) -> Result<()> {
        writer.bytes.push(self.game);
        let title = self.title.chars().map(|letter| u8::try_from(letter).unwrap_or(b'?'));
        writer.bytes.extend(title.chain(std::iter::repeat(b' ')).take(TITLE_SIZE));
        match self.contents {
            None => writer.bytes.push(1),
            Some(contents) => {
                writer.put(&2u16)?;
                writer.put(&contents)?;
            }
        }
        Ok(())
    }
}

/// Reads the [`Header`].
pub fn read(source: &Source) -> Result<Document> {
    let header = Padded::<Header>::read(&source.all()?)?;
    let summary = header.value.fields();
    Ok(header.into_document(summary, Header::fields))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(tail: &[u8]) -> Vec<u8> {
        [b"\x01Caf\xe9", &[b' '; 251][..], tail].concat()
    }

    #[test]
    fn version_2_gives_its_ranges() {
        let bytes = entry(&[2, 0, 11, 0, 2, 0, 13, 0, 5, 0, 0, 0]);
        let header = Header::read(&bytes).unwrap();
        assert_eq!((header.fragments(), header.bricks()), (11..13, 13..18));
        assert_eq!((header.title.as_str(), header.to_bytes().unwrap()), ("Café", bytes));
    }

    #[test]
    fn version_1_has_bricks_from_entry_20_and_later_versions_are_refused() {
        let header = Header::read(&entry(&[1])).unwrap();
        assert_eq!((header.fragments().len(), header.bricks().start), (0, 20));
        assert_eq!(header.to_bytes().unwrap(), entry(&[1]));
        assert_eq!(Header::read(&entry(&[3; 12])).unwrap_err().offset(), Some(256));
    }
}
