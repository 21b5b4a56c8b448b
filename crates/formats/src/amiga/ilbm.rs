//! IFF pictures: ILBM with interleaved bitplanes, and PBM with a byte a pixel.

mod bitmap;
mod mode;

pub(super) use bitmap::Bitmap;
pub(super) use mode::Mode;
use vestige_asset::{Asset, Document, Likeness, Result, Sample, Source, json};

use super::iff::{self, Form, Id};

/// Chunks that change the colours from one row to the next.
const ROW_PALETTES: [&Id; 3] = [b"SHAM", b"CTBL", b"PCHG"];
/// The rate that Deluxe Paint gives a range of colours that does not cycle.
const STILL: u16 = 36;

/// Looks for either form.
pub fn probe(sample: &Sample) -> Likeness {
    Likeness::Signature.when(iff::is_form(sample, b"ILBM") || iff::is_form(sample, b"PBM "))
}

/// Gives the picture, or the colours of a file that has nothing else.
pub fn read(source: &Source) -> Result<Document> {
    let file = source.all()?;
    let form = Form::read(&file, &[b"ILBM", b"PBM "])?;
    if let (Some(map), None) = (form.find(b"CMAP"), form.find(b"BODY"))
        && form.fault.is_none()
    {
        let palette = Asset::Palette(bitmap::colour_map(map.bytes(), true).into());
        let fields = json!({ "colours": map.bytes().len() / 3 });
        return Ok(Document::with_fields(palette, fields));
    }
    let bitmap = Bitmap::read(&form)?;
    let (rows, fault) = bitmap.unpack(form.require(b"BODY")?)?;
    let image = bitmap.image(&rows, bitmap.palette(&form).map(Into::into));
    let mut fields = bitmap.fields();
    fields["chunks"] = form.chunks.iter().map(iff::Chunk::name).collect();
    Ok(Document::with_fields(Asset::Images(vec![image]), fields)
        .with_stand_in(bitmap.greys())
        .with_notes(left_out(&form))
        .with_faults(form.fault.or(fault)))
}

/// Notes on what changes a picture's colours and is not applied.
pub(super) fn left_out(form: &Form) -> Vec<String> {
    let cycles = |chunk: &iff::Chunk| {
        let [_, _, rate @ .., _, flags, first, last] =
            chunk.cursor().array::<8>().unwrap_or([0; 8]);
        chunk.id == *b"CRNG" && u16::from_be_bytes(rate) > STILL && flags & 1 == 1 && first < last
    };
    let has_row_palettes = ROW_PALETTES.iter().any(|id| form.find(id).is_some());
    [
        (has_row_palettes, "its changes of palette from row to row are left out"),
        (form.chunks.iter().any(cycles), "its colour cycling is left out"),
    ]
    .into_iter()
    .filter(|(applies, _)| *applies)
    .map(|(_, note)| note.to_owned())
    .collect()
}

#[cfg(test)]
pub(super) mod tests {
    use vestige_asset::{Image, Pixels};

    use super::*;
    use crate::amiga::iff::tests::{chunk, form};
    use crate::testing::{images, indices, survives_damage};

    /// The header of a picture 2 pixels wide, whose transparent colour is 1.
    pub(crate) fn header(height: u8, depth: u8, masking: u8, packing: u8) -> Vec<u8> {
        let start = [0, 2, 0, height, 0, 0, 0, 0, depth, masking, packing, 0, 0, 1];
        chunk(b"BMHD", &[&start[..], &[0; 6]].concat())
    }

    fn picture(kind: &Id, chunks: &[Vec<u8>]) -> Image {
        let file = form(kind, chunks);
        survives_damage(&file, probe, read);
        images(&read(&file.into()).unwrap()).remove(0)
    }

    /// A row of two pixels.
    fn body(depth: u32, [left, right]: [u32; 2]) -> Vec<u8> {
        let row = |plane: u32| [((left >> plane & 1) << 7 | (right >> plane & 1) << 6) as u8, 0];
        chunk(b"BODY", &(0..depth).flat_map(row).collect::<Vec<u8>>())
    }

    #[test]
    fn runs_cross_rows_and_a_mask_is_one_more_plane() {
        let runs = chunk(b"BODY", &[0xfb, 0xc0, 0x80, 1, 0x40, 0]);
        let image = picture(b"ILBM", &[header(2, 1, 1, 1), runs]);
        assert_eq!(indices(&image), [1; 4]);
        assert_eq!(image.opaque, Some(vec![true, true, false, true]));
    }

    #[test]
    fn the_transparent_colour_counts_only_when_the_header_says_so() {
        let opaque =
            |masking| picture(b"PBM ", &[header(1, 8, masking, 0), chunk(b"BODY", &[1, 0])]);
        assert_eq!(opaque(0).opaque, None);
        assert_eq!(opaque(2).opaque, Some(vec![false, true]));
    }

    #[test]
    fn hold_and_modify_changes_one_component_of_the_pixel_before() {
        let (mode, map) = (chunk(b"CAMG", &[0, 0, 8, 0]), chunk(b"CMAP", &[1, 2, 3]));
        let image = picture(b"ILBM", &[header(1, 6, 0, 0), mode, map, body(6, [0x2f, 0x14])]);
        assert_eq!(image.pixels, Pixels::Rgb(vec![[255, 2, 3], [255, 2, 0x44]]));
    }

    #[test]
    fn half_brite_halves_colours_that_are_widened_from_four_bits() {
        let (mode, map) = (chunk(b"CAMG", &[0, 0, 0, 0x80]), chunk(b"CMAP", &[0xf0, 0x20, 0]));
        let image = picture(b"ILBM", &[header(1, 6, 0, 0), mode, map, body(6, [0, 32])]);
        let Pixels::Indexed { palette: Some(palette), .. } = image.pixels else { panic!() };
        assert_eq!([palette.0[0], palette.0[32]], [[255, 0x22, 0], [127, 0x11, 0]]);
    }

    #[test]
    fn twenty_four_planes_are_red_then_green_then_blue() {
        let image = picture(b"ILBM", &[header(1, 24, 0, 0), body(24, [0x03_0201, 0xff])]);
        assert_eq!(image.pixels, Pixels::Rgb(vec![[1, 2, 3], [255, 0, 0]]));
    }

    #[test]
    fn a_file_without_a_body_is_a_palette_and_a_short_body_is_a_fault() {
        let alone = read(&form(b"ILBM", &[chunk(b"CMAP", &[1, 2, 3])]).into()).unwrap();
        assert!(matches!(alone.asset, Asset::Palette(palette) if palette.0[0] == [1, 2, 3]));
        let short = read(&form(b"ILBM", &[header(2, 1, 0, 0), body(1, [1, 1])]).into()).unwrap();
        assert_eq!((indices(&images(&short)[0]), short.faults.len()), (vec![1, 1, 0, 0], 1));
    }
}
