//! A numbered set of pictures: u32 offsets, an end offset, then the pictures.

use std::hash::Hash;

use vestige_asset::{Asset, Document, Error, Image, Result, Source, json, limits};

use crate::adeline::oddity::left_over;
use crate::adeline::padded::illustrated;
use crate::adeline::slots::{Salvaged, Slots, intact, read_offsets, with_offsets};
use crate::adeline::wire::{Wire, fixed_records, list};

fixed_records! {
    /// The header of every brick, sprite and glyph.
    pub struct Frame {
        /// The width.
        pub w: u8,
        /// The height.
        pub h: u8,
        /// Added to the position that the picture is drawn at.
        pub x: u8,
        /// Likewise, downwards.
        pub y: u8,
    }
}

impl Frame {
    /// The width and height.
    pub fn size(self) -> (usize, usize) {
        (self.w.into(), self.h.into())
    }

    /// The number of pixels.
    pub fn area(self) -> usize {
        usize::from(self.w) * usize::from(self.h)
    }

    /// The offset as LBA2 reads it. LBA1 reads it unsigned.
    pub fn signed_offset(self) -> (i8, i8) {
        (self.x.cast_signed(), self.y.cast_signed())
    }
}

/// What a [`Bank`] can hold.
pub trait Drawing: Wire + Default {
    /// Its size and offset.
    fn frame(&self) -> Frame;
    /// Its pixels, with the offset not applied.
    fn to_image(&self) -> Image;
    /// Whether some row disagrees with the width, which would shear the picture in the games.
    fn has_ragged_rows(&self) -> bool;
}

/// A bank of sprites or glyphs.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bank<T> {
    /// By number.
    pub pictures: Slots<T>,
    /// The file's length less its end offset, which nothing makes agree. It may wrap.
    past_end: usize,
}

impl<T: Clone + Eq + Hash> FromIterator<T> for Bank<T> {
    fn from_iter<I: IntoIterator<Item = T>>(pictures: I) -> Self {
        Self { pictures: pictures.into_iter().collect(), past_end: 0 }
    }
}

impl<T: Drawing> Bank<T> {
    /// Fails if any picture is damaged.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        intact(Self::salvage(bytes, "picture")?)
    }

    /// The bank's bytes.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let table_size = 4 * (self.pictures.len() + 1);
        let (mut offsets, body) = self.pictures.lay_out(table_size)?;
        offsets.push((table_size + body.len()).wrapping_sub(self.past_end));
        Ok(with_offsets(&offsets, &body))
    }

    fn salvage(bytes: &[u8], noun: &str) -> Result<Salvaged<Self>> {
        let table = read_offsets(bytes)?;
        let Some((end, offsets)) = table.split_last().filter(|_| table.len() > 1) else {
            return Err(Error::damaged(format!("the table lists no {noun}")).at(0));
        };
        let (pictures, fault) = Slots::<T>::salvage(bytes, offsets, 4 * table.len(), noun)?;
        limits::PIXELS.check(pictures.iter().map(|one| one.frame().area() as u64).sum::<u64>())?;
        Ok((Self { pictures, past_end: bytes.len().wrapping_sub(*end) }, fault))
    }

    /// The pictures that can be read, with their headers under the plural of `noun`.
    pub(in crate::adeline) fn document(source: &Source, noun: &str) -> Result<Document> {
        let (Self { pictures, .. }, fault) = Self::salvage(&source.all()?, noun)?;
        let frames: Vec<Frame> = pictures.iter().map(T::frame).collect();
        let (distinct, slots) = pictures.distinct();
        let (images, ragged): (Vec<Image>, Vec<bool>) =
            distinct.map(|one| (one.to_image(), one.has_ragged_rows())).unzip();
        let images = slots.iter().map(|&index| images[index].clone()).collect();
        let ragged = slots.iter().position(|&index| ragged[index]);
        let oddities = ragged
            .map(|slot| format!("the rows of {noun} {slot} do not all fit its width"))
            .into_iter()
            .chain(left_over(pictures.unused_bytes()));

        let has_offsets = frames.iter().any(|frame| (frame.x, frame.y) != (0, 0));
        let key = format!("{noun}s");
        let fields = move || json!({ key.as_str(): list(&frames) });
        // A PNG has no room for the offsets, so they go beside it.
        let document = if has_offsets {
            illustrated(Document::new(Asset::data(fields.clone()), fields), images)
        } else {
            Document::new(Asset::Images(images), fields)
        };
        Ok(document.with_faults(fault).with_oddities(oddities))
    }
}
