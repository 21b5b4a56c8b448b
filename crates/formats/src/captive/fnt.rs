//! Liberation's fonts: glyphs of 8 by 7 pixels, with a plane of ink and one of shadow.

use vestige_asset::text::hex;
use vestige_asset::{
    Asset, Cursor, Document, Error, Fields, Image, Likeness, Palette, Result, Sample, Source, json,
};

use crate::amiga::planar::Layout;

const SIGNATURE: &[u8; 4] = b"CHAR";
const FIRST_CODE: usize = 32;
const WIDTH: usize = 8;
const HEIGHT: usize = 7;
/// For nothing, ink, shadow, and ink over shadow. The game chooses its own as it draws.
const COLOURS: [[u8; 3]; 4] = [[0; 3], [224; 3], [48; 3], [224; 3]];

/// A text could start with the same letters, but would have no zero where the planes are counted.
pub fn probe(sample: &Sample) -> Likeness {
    Likeness::Signature.when(sample.has(0, SIGNATURE) && sample.has(10, &[0]))
}

/// Gives a picture for each glyph, from the space on.
pub fn read(source: &Source) -> Result<Document> {
    let file = source.all()?;
    let mut cursor = Cursor::new(&file);
    if cursor.array()? != *SIGNATURE {
        return Err(Error::damaged("the signature `CHAR` is missing").at(0));
    }
    let (count, version, max_width) = (cursor.u16_be()?, cursor.u16_be()?, cursor.u16_be()?);
    let planes = cursor.u16_be()?;
    if planes != 2 {
        return Err(Error::unsupported(format!("it has {planes} planes, not 2")).at(10));
    }
    let glyphs: &[[u8; 16]] = cursor.take(16 * usize::from(count))?.as_chunks().0;
    let widths: Fields = (glyphs.iter().zip(FIRST_CODE..))
        .map(|(glyph, code)| json!({ "code": code, "width": glyph[0] }))
        .collect();
    let fields =
        json!({ "version": version, "max_width": max_width, "height": HEIGHT, "glyphs": widths });
    let second_widths: Vec<u8> = glyphs.iter().map(|glyph| glyph[1 + HEIGHT]).collect();
    let data = json!({ "second_widths": second_widths, "trailing_bytes": hex(cursor.rest()) });
    let spare = cursor.rest().len();
    let images = Asset::Images(glyphs.iter().map(image).collect());
    let mut palette = Palette::BLACK;
    palette.load(COLOURS.as_flattened());
    Ok(Document::with_fields(
        Asset::Several(vec![images, Asset::data(move || data.clone())]),
        fields,
    )
    .with_stand_in(palette)
    .with_oddities((spare > 0).then(|| format!("{spare} bytes follow the last glyph"))))
}

/// Each plane's rows follow a byte that holds the width.
fn image(glyph: &[u8; 16]) -> Image {
    let planes = [&glyph[1..=HEIGHT], &glyph[2 + HEIGHT..]].concat();
    let indices = Layout::stacked(WIDTH, HEIGHT, 1).gather(&planes, 0..2);
    let opaque = indices.iter().map(|&index| index != 0).collect();
    Image::indexed(WIDTH, HEIGHT, indices, None).masked(opaque)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{images, indices, survives_damage};

    #[test]
    fn ink_and_shadow_are_the_two_bits_of_an_index() {
        let glyph = [5, 0xc0, 0, 0, 0, 0, 0, 0, 5, 0x60, 0, 0, 0, 0, 0, 0];
        let file = [&b"CHAR\0\x01\0\x01\0\x08\0\x02"[..], &glyph].concat();
        survives_damage(&file, probe, read);
        let document = read(&file.into()).unwrap();
        assert_eq!(indices(&images(&document)[0])[..4], [1, 3, 2, 0]);
        assert_eq!(document.fields()["glyphs"], json!([{ "code": 32, "width": 5 }]));
    }

    #[test]
    fn a_text_is_no_font() {
        let head = b"CHARACTERS IN ORDER";
        assert_eq!(probe(&Sample { head, source: &head.to_vec().into() }), Likeness::No);
    }
}
