//! Liberation's `ImgA` files: sprites of one or more masked frames, with no colours.

use std::ops::Range;

use vestige_asset::text::hex;
use vestige_asset::{
    Asset, Cursor, Document, Error, Fields, Image, Likeness, Palette, Result, Sample, Source, json,
    limits,
};

use crate::amiga::planar::{Layout, padded_row};

const SIGNATURE: &[u8; 4] = b"ImgA";
/// A frame's header has an offset for each of this many planes.
const SLOTS: usize = 6;
/// The stated size counts itself and those offsets.
const PLANE_TABLE: usize = 2 + 2 * SLOTS;

/// Looks for the signature.
pub fn probe(sample: &Sample) -> Likeness {
    Likeness::Signature.when(sample.has(0, SIGNATURE))
}

/// Gives every frame, sprite by sprite.
pub fn read(source: &Source) -> Result<Document> {
    // A stored byte can give eight pixels.
    limits::UNPACKED.check(source.len().saturating_mul(8))?;
    let file = source.all()?;
    let mut table = Cursor::new(&file);
    if table.array()? != *SIGNATURE {
        return Err(Error::damaged("the signature `ImgA` is missing").at(0));
    }
    let offsets = (0..table.u16_be()?).map(|_| Ok(table.u32_be()? as usize));
    let offsets = offsets.collect::<Result<Vec<_>>>()?;
    let (mut sprites, mut frames, mut faults) = (Vec::new(), Vec::new(), Vec::new());
    for (number, span) in spans(&offsets, table.position()..file.len()).enumerate() {
        let first_frame = frames.len();
        match span.and_then(|span| sprite(&file, span)) {
            Ok(more) => frames.extend(more),
            Err(error) => faults.push(error.within(format!("sprite {number}"))),
        }
        limits::ENTRIES.check(frames.len())?;
        sprites
            .push(json!({ "first_frame": first_frame, "frame_count": frames.len() - first_frame }));
    }
    if frames.is_empty() && !faults.is_empty() {
        return Err(faults.swap_remove(0));
    }
    let depth = frames.iter().map(|frame| frame.depth).max().unwrap_or(0);
    let odd = frames.iter().filter(|frame| !frame.agrees).count();
    let oddity = (odd > 0).then(|| format!("{odd} frames' headers disagree with their planes"));
    let fields = json!({ "frame_count": frames.len(), "depth": depth, "sprites": sprites });
    let headers: Fields = frames.iter().map(Frame::fields).collect();
    let images = Asset::Images(frames.into_iter().map(|frame| frame.image).collect());
    let data = Asset::data(move || json!({ "frames": headers }));
    Ok(Document::with_fields(Asset::Several(vec![images, data]), fields)
        .with_stand_in(Palette::ramp(depth))
        .with_oddities(oddity)
        .with_faults(faults))
}

/// Each part runs to the next one's offset, or to the end of `room`. No two overlap.
fn spans(offsets: &[usize], mut room: Range<usize>) -> impl Iterator<Item = Result<Range<usize>>> {
    offsets.iter().enumerate().map(move |(number, &start)| {
        let end = offsets.get(number + 1).copied().unwrap_or(room.end);
        if start < room.start || end <= start || end > room.end {
            let message = format!("it cannot lie between offsets {start} and {end}");
            return Err(Error::damaged(message).at(room.start));
        }
        room.start = end;
        Ok(start..end)
    })
}

fn sprite(file: &[u8], span: Range<usize>) -> Result<Vec<Frame>> {
    let mut table = Cursor::at(&file[..span.end], span.start);
    let count = table.u16_be()?;
    if count == 0 {
        return Ok(vec![Frame::read(table)?]);
    }
    let offsets = (0..count).map(|_| Ok(span.start + usize::from(table.u16_be()?)));
    let offsets = offsets.collect::<Result<Vec<_>>>()?;
    let frame = |span: Range<usize>| Frame::read(Cursor::at(&file[..span.end], span.start));
    spans(&offsets, table.position()..span.end).map(|span| frame(span?)).collect()
}

struct Frame {
    image: Image,
    depth: usize,
    unknown: [u8; 2],
    plane_offsets: [u16; SLOTS],
    /// Whether the header bears out the planes that the frame's size implies.
    agrees: bool,
}

impl Frame {
    /// `cursor` ends where the frame does.
    fn read(mut cursor: Cursor) -> Result<Self> {
        let start = cursor.position();
        let (width, height) = (cursor.u16_be()?.into(), cursor.u16_be()?.into());
        let (unknown, stated_size) = (cursor.array()?, usize::from(cursor.u16_be()?));
        let mut plane_offsets = [0; SLOTS];
        for offset in &mut plane_offsets {
            *offset = cursor.u16_be()?;
        }
        let (planes, plane_size) = (cursor.rest(), padded_row(width) * height);
        let depth = planes.len().checked_div(plane_size).and_then(|count| count.checked_sub(1));
        let depth = depth.filter(|depth| *depth <= SLOTS).ok_or_else(|| {
            let size = planes.len();
            Error::damaged(format!("{size} bytes are not the planes of {width} by {height} pixels"))
                .at(start)
        })?;
        let layout = Layout::stacked(width, height, padded_row(width));
        let image = Image::indexed(width, height, layout.gather(planes, 0..depth), None)
            .masked(layout.mask(planes, depth));
        let agrees =
            stated_size == PLANE_TABLE + depth * plane_size && !plane_offsets[..depth].contains(&0);
        Ok(Self { image, depth, unknown, plane_offsets, agrees })
    }

    fn fields(&self) -> Fields {
        json!({
            "width": self.image.width,
            "height": self.image.height,
            "depth": self.depth,
            "unknown": hex(&self.unknown),
            "plane_offsets": self.plane_offsets,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{images, indices, survives_damage};

    /// One sprite of a single frame, then one of two.
    fn file() -> Vec<u8> {
        let frame = |plane: u8| {
            [&[0, 2, 0, 1, 6, 0, 0, 16, 0, 14][..], &[0; 10], &[plane, 0, 0x80, 0]].concat()
        };
        let table = b"ImgA\0\x02\0\0\0\x0e\0\0\0\x28".to_vec();
        [table, vec![0, 0], frame(0x80), vec![0, 2, 0, 6, 0, 30], frame(0x40), frame(0xc0)].concat()
    }

    #[test]
    fn every_frame_is_cropped_and_masked() {
        let document = read(&file().into()).unwrap();
        let frames = images(&document);
        assert_eq!(frames.iter().map(indices).collect::<Vec<_>>(), [[1, 0], [0, 1], [1, 1]]);
        assert_eq!(frames[2].opaque, Some(vec![true, false]));
        assert_eq!(document.fields()["sprites"][1], json!({ "first_frame": 1, "frame_count": 2 }));
        assert!(document.oddities.is_empty());
        survives_damage(&file(), probe, read);
    }

    #[test]
    fn a_bad_sprite_costs_only_itself() {
        let mut file = file();
        file[17] = 0;
        let document = read(&file.into()).unwrap();
        assert_eq!((images(&document).len(), document.faults[0].offset()), (2, Some(16)));
    }
}
