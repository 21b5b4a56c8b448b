//! The sprite records of AMOS, and of the two kinds of file that Liberation made from them.

use std::sync::Arc;

use vestige_asset::{
    Asset, Cursor, Document, Error, Fields, Image, Palette, Result, Sample, json, limits,
};

use super::colours;
use super::planar::Layout;

pub(crate) const SPRITES: &[u8; 4] = b"AmSp";
pub(crate) const ICONS: &[u8; 4] = b"AmIc";
const TOP_BIT: u16 = 0x8000;

/// How a record's header is meant.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialect {
    Amos,
    /// The top bit of the width shortens each row by a byte, and that of the hot spot adds a mask.
    Liberation,
}

/// One record.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sprite<'a> {
    /// In pixels. 0 for an empty slot.
    pub width: usize,
    /// In pixels.
    pub height: usize,
    /// The number of colour planes.
    pub depth: usize,
    /// Whether a mask follows them.
    pub has_mask: bool,
    /// The point that is drawn at the sprite's position. The top two bits of x are flags.
    pub hot_spot: [u16; 2],
    planes: &'a [u8],
}

impl<'a> Sprite<'a> {
    fn read(cursor: &mut Cursor<'a>, dialect: Dialect) -> Result<Self> {
        let start = cursor.position();
        let (words, height, depth) = (cursor.u16_be()?, cursor.u16_be()?, cursor.u16_be()?);
        let hot_spot = [cursor.u16_be()?, cursor.u16_be()?];
        let is_marked = |word: u16| dialect == Dialect::Liberation && word & TOP_BIT != 0;
        let row_bytes = if is_marked(words) {
            (2 * usize::from(words - TOP_BIT)).saturating_sub(1)
        } else {
            2 * usize::from(words)
        };
        let (height, depth) = (usize::from(height), usize::from(depth));
        if words == 0 && height == 0 {
            return Ok(Self {
                width: 0,
                height: 0,
                depth: 0,
                has_mask: false,
                hot_spot,
                planes: &[],
            });
        }
        if row_bytes * height == 0 || !(1..=8).contains(&depth) {
            let message =
                format!("it cannot be {row_bytes} bytes by {height} rows by {depth} planes");
            return Err(Error::damaged(message).at(start));
        }
        let has_mask = is_marked(hot_spot[0]);
        let area = Image::area(8 * row_bytes, height).map_err(|error| error.at(start))?;
        let planes = cursor.take(area / 8 * (depth + usize::from(has_mask)))?;
        cursor.skip(planes.len() % 2)?;
        Ok(Self { width: 8 * row_bytes, height, depth, has_mask, hot_spot, planes })
    }

    /// Its pixels, all of them opaque unless it has a mask.
    pub fn image(&self, palette: Option<Arc<Palette>>) -> Image {
        let layout = Layout::stacked(self.width, self.height, self.width / 8);
        let indices = layout.gather(self.planes, 0..self.depth);
        let image = Image::indexed(self.width, self.height, indices, palette);
        if self.has_mask { image.masked(layout.mask(self.planes, self.depth)) } else { image }
    }

    pub(crate) fn fields(&self) -> Fields {
        let [x, y] = self.hot_spot;
        json!({
            "width": self.width,
            "height": self.height,
            "depth": self.depth,
            "masked": self.has_mask,
            "hot_spot": [(x << 2).cast_signed() >> 2, y.cast_signed()],
            "hot_spot_flags": x >> 14,
        })
    }
}

/// The records of one bank, as far as they could be read.
pub(crate) struct Bank<'a> {
    pub(crate) sprites: Vec<Sprite<'a>>,
    /// A cursor after the last record, or what kept it from getting there.
    pub(crate) end: Result<Cursor<'a>>,
}

impl<'a> Bank<'a> {
    pub(crate) fn read(mut cursor: Cursor<'a>, dialect: Dialect) -> Result<Self> {
        // A stored byte can give eight pixels.
        limits::UNPACKED.check(cursor.rest().len().saturating_mul(8))?;
        let start = cursor.position();
        if ![SPRITES, ICONS].contains(&&cursor.array()?) {
            return Err(Error::damaged("the signature `AmSp` is missing").at(start));
        }
        let mut sprites = Vec::new();
        let walk = (0..cursor.u16_be()?).try_for_each(|number| {
            let sprite = Sprite::read(&mut cursor, dialect);
            sprite
                .map(|sprite| sprites.push(sprite))
                .map_err(|e| e.within(format!("sprite {number}")))
        });
        Ok(Self { sprites, end: walk.map(|()| cursor) })
    }

    /// The bytes after the last record.
    pub(crate) fn rest(&self) -> Option<&'a [u8]> {
        self.end.as_ref().ok().map(Cursor::rest)
    }

    /// The palette that follows the records, and the bytes after it.
    fn palette(&self) -> Result<(Palette, &'a [u8])> {
        let start = self.end.clone()?;
        let mut end = start.clone();
        let palette = colours::read(&mut end)?;
        // Records that are misread may end anywhere, but hardly before words that are all `0RGB`.
        let are_colours = start.rest()[..colours::SIZE].iter().step_by(2).all(|red| *red < 16);
        if are_colours || closes(end.rest()) {
            return Ok((palette, end.rest()));
        }
        Err(Error::damaged("no palette follows the last sprite").at(start.position()))
    }

    /// How well the records fit the file: whether it closes, then how far it makes sense.
    fn fit(&self) -> (bool, bool, u64) {
        match self.palette() {
            Ok((_, rest)) => (closes(rest), true, u64::MAX - rest.len() as u64),
            Err(error) => (false, false, error.offset().unwrap_or(0)),
        }
    }

    /// The pictures, in the palette that follows them.
    pub(crate) fn into_document(self) -> Result<Document> {
        match self.palette() {
            Err(error) if self.sprites.is_empty() => Err(error),
            Err(error) => Ok(document(&self.sprites, None).with_faults([error])),
            Ok((palette, rest)) => {
                let spare = rest.len();
                let note = (spare > 0)
                    .then(|| format!("the {spare} bytes after the palette are left out"));
                Ok(document(&self.sprites, Some(palette.into()))
                    .with_notes(note.clone())
                    .with_oddities(note))
            }
        }
    }
}

/// Whether a bank may end before `rest`: it is nothing, or another bank of AMOS.
fn closes(rest: &[u8]) -> bool {
    rest.is_empty() || rest.starts_with(b"Am")
}

/// The pictures of `sprites`, with the records' headers as data.
fn document(sprites: &[Sprite], palette: Option<Arc<Palette>>) -> Document {
    let images = sprites.iter().map(|sprite| sprite.image(palette.clone())).collect();
    let headers: Fields = sprites.iter().map(Sprite::fields).collect();
    let data = Asset::data(move || json!({ "sprites": headers }));
    let fields = json!({ "sprite_count": sprites.len(), "depth": depth(sprites) });
    Document::with_fields(Asset::Several(vec![Asset::Images(images), data]), fields)
        .with_stand_in(Palette::ramp(depth(sprites)))
}

/// The most colour planes that any of `sprites` has.
pub(crate) fn depth(sprites: &[Sprite]) -> usize {
    sprites.iter().map(|sprite| sprite.depth).max().unwrap_or(0)
}

/// The files that start with `AmSp`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// One bank and its palette.
    Bank(Dialect),
    /// Several of Liberation's banks, with no palettes between them.
    WallSet,
}

impl Kind {
    /// Nothing marks the kind, so the records are walked in both dialects to see where they end.
    pub(crate) fn of(sample: &Sample) -> Option<Self> {
        if !sample.has(0, SPRITES) {
            return None;
        }
        let file = sample.source.all().unwrap_or_default();
        let walk = |dialect| Bank::read(Cursor::new(&file), dialect);
        Some(match (walk(Dialect::Amos), walk(Dialect::Liberation)) {
            (_, Ok(bank)) if bank.rest().is_some_and(|rest| rest.starts_with(SPRITES)) => {
                Self::WallSet
            }
            (Ok(amos), Ok(bank)) if bank.fit() > amos.fit() => Self::Bank(Dialect::Liberation),
            _ => Self::Bank(Dialect::Amos),
        })
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    /// Colour 1 is orange.
    pub(crate) fn palette() -> Vec<u8> {
        [&[0, 0, 0x0f, 0x80][..], &[0; 60]].concat()
    }

    /// Records of one row and one plane: the width, the hot spot's x, and what follows the header.
    pub(crate) fn bank(records: &[(u16, u16, &[u8])]) -> Vec<u8> {
        let mut bank = [&SPRITES[..], &[0, records.len() as u8]].concat();
        for &(width, hot_x, planes) in records {
            bank.extend([width, width.min(1), 1, hot_x, 0].map(u16::to_be_bytes).as_flattened());
            bank.extend(planes);
        }
        bank
    }

    fn kind(parts: &[Vec<u8>]) -> Option<Kind> {
        let file = parts.concat();
        Kind::of(&Sample { head: &file, source: &file.clone().into() })
    }

    #[test]
    fn the_kind_follows_from_where_the_records_end() {
        let (flipped, masked) = (bank(&[(1, TOP_BIT, &[0; 2])]), bank(&[(1, TOP_BIT, &[0; 4])]));
        assert_eq!(kind(&[flipped.clone(), palette()]), Some(Kind::Bank(Dialect::Amos)));
        assert_eq!(kind(&[flipped.clone(), palette(), flipped]), Some(Kind::Bank(Dialect::Amos)));
        assert_eq!(kind(&[masked.clone(), palette()]), Some(Kind::Bank(Dialect::Liberation)));
        assert_eq!(kind(&[masked.clone(), masked]), Some(Kind::WallSet));
        assert_eq!(kind(&[palette()]), None);
    }

    #[test]
    fn a_cut_mask_is_not_taken_for_a_palette() {
        let file = bank(&[(40, TOP_BIT, &[0xff; 150])]);
        let document = Bank::read(Cursor::new(&file), Dialect::Amos).unwrap().into_document();
        assert_eq!(document.unwrap().faults[0].offset(), Some(96));
    }
}
