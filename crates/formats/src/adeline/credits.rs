//! LBA2's closing credits, the one entry of `LBA2.HQR`: a text, a palette, and the figures that
//! walk behind the text.

use std::collections::BTreeSet;

use vestige_asset::text::hex;
use vestige_asset::{Asset, Document, Error, Fields, Result, Source, json, limits};

use super::animation::Animation;
use super::body::lba2::Body;
use super::text::{self, CodePage};
use super::wire::{self, Reader, Writer, records};

const HEADER: usize = 12;
const FIGURE_SIZE: usize = 420;
/// What stands in for the entry in a game that has no credits.
const NONE: [u8; 4] = [0; 4];

records! {
    /// One who walks by. Offsets count from the start of the entry.
    pub struct Figure {
        /// Room in which the game keeps its state.
        pub workspace: [u8; 408],
        /// The offset of its body.
        pub body: u32,
        /// The offsets of its animations.
        pub animations: [u32; 2],
    }
}

/// The credits. The parts have no lengths: each ends where the next begins.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Credits {
    /// The offset of the text. A line starts with a sign for its colour, or `.` for the end.
    pub text: u32,
    /// The offset of a palette with its shading tables.
    pub palette: u32,
    /// Those who walk by.
    pub figures: Vec<Figure>,
    /// All that follows the figures.
    pub parts: Vec<u8>,
}

impl Credits {
    /// Credits that have room for so many figures, and no parts yet.
    pub fn with_figures(count: usize) -> Self {
        let blank = Figure { workspace: [0; _], body: 0, animations: [0; 2] };
        Self { figures: vec![blank; count], ..Self::default() }
    }

    /// Adds a part, and gives its offset.
    pub fn add(&mut self, part: &[u8]) -> u32 {
        let offset = HEADER + FIGURE_SIZE * self.figures.len() + self.parts.len();
        self.parts.extend(part);
        offset as u32
    }

    /// Reads the entry.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        if bytes == NONE {
            return Ok(Self::default());
        }
        let mut reader = Reader::at(bytes, 0);
        let [count, text, palette]: [u32; 3] = reader.get()?;
        let figures = reader.list(count as usize)?;
        if !(reader.cursor.position()..=bytes.len()).contains(&(text as usize)) {
            return Err(Error::damaged("the text does not follow the figures").at(4));
        }
        Ok(Self { text, palette, figures, parts: reader.cursor.rest().to_vec() })
    }

    /// The entry's bytes.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        if *self == Self::default() {
            return Ok(NONE.to_vec());
        }
        let mut writer = Writer::default();
        writer.put(&[wire::fit(self.figures.len())?, self.text, self.palette])?;
        writer.list(&self.figures)?;
        writer.list(&self.parts).map(|()| writer.bytes)
    }

    /// Each part with its offset, in file order.
    pub fn split(&self) -> Vec<(u32, &[u8])> {
        let first = HEADER + FIGURE_SIZE * self.figures.len();
        let index = |offset: u32| (offset as usize).checked_sub(first);
        let figures = self.figures.iter().flat_map(|f| [f.body, f.animations[0], f.animations[1]]);
        let offsets: BTreeSet<u32> = figures.chain([self.text, self.palette]).collect();
        let (mut rest, mut parts) = (&self.parts[..], Vec::new());
        for &offset in offsets.iter().rev() {
            if let Some((before, part)) = index(offset).and_then(|at| rest.split_at_checked(at)) {
                parts.push((offset, part));
                rest = before;
            }
        }
        parts.reverse();
        parts
    }

    fn json(&self) -> Fields {
        let bodies: BTreeSet<u32> = self.figures.iter().map(|figure| figure.body).collect();
        let part = |(offset, bytes): (u32, &[u8])| {
            let typed = if [self.text, self.palette].contains(&offset) {
                None
            } else if bodies.contains(&offset) {
                Body::read(bytes).ok().map(|body| ("body", body.json()))
            } else {
                Animation::read(bytes).ok().map(|animation| ("animation", animation.json()))
            };
            let (key, value) = typed.unwrap_or_else(|| ("bytes", hex(bytes).into()));
            json!({ "offset": offset, key: value })
        };
        let figure = |f: &Figure| json!({ "body": f.body, "animations": f.animations });
        json!({
            "text": self.text,
            "palette": self.palette,
            "figures": self.figures.iter().map(figure).collect::<Fields>(),
            "parts": self.split().into_iter().map(part).collect::<Fields>(),
        })
    }
}

/// Gives the text, and the other parts as data.
pub fn read(source: &Source, code_page: &CodePage) -> Result<Document> {
    limits::VALUES.check(source.len() / 4)?;
    let credits = Credits::read(&source.all()?)?;
    let parts = credits.split();
    let part = |offset| parts.binary_search_by_key(&offset, |part| part.0).map(|at| parts[at].1);
    let lines = text::decode_lines(part(credits.text).unwrap_or_default(), code_page)?;
    let stray = credits.figures.iter().position(|figure| part(figure.body).is_err());
    let oddity = stray.map(|index| format!("the body of figure {index} is outside the entry"));
    let fields = json!({ "figures": credits.figures.len(), "lines": lines.len() });
    let listing = Asset::Text(lines.iter().map(|line| text::escape(line) + "\n").collect());
    let data = Asset::data(move || json!({ "credits": credits.json() }));
    Ok(Document::with_fields(Asset::Several(vec![listing, data]), fields).with_oddities(oddity))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::mutate;

    #[test]
    fn each_part_ends_where_the_next_begins() {
        let figures = vec![Figure { body: 441, animations: [443, 0], ..Figure::default() }];
        let parts = b"+ A\r\n. \nPBBA".to_vec();
        let credits = Credits { text: 432, palette: 440, figures, parts };
        let parts: Vec<_> = credits.split().into_iter().map(|part| part.1).collect();
        assert_eq!(parts, [&b"+ A\r\n. \n"[..], b"P", b"BB", b"A"]);
        let bytes = credits.to_bytes().unwrap();
        assert_eq!(Credits::read(&bytes).unwrap(), credits);
        let read = |source: &Source| read(source, &CodePage::default());
        assert_eq!(read(&bytes.clone().into()).unwrap().fields()["lines"], 2);
        mutate(&bytes, read);
    }
}
