//! Bricks and banks of sprites, as PNG. Nothing is kept in a PNG that an editor might drop.

use std::fmt::Write;
use std::hash::Hash;

use vestige_asset::{Error, Image, Pixels, Result};
use vestige_formats::adeline::Game;
use vestige_formats::adeline::sprite::{Bank, Brick, Drawing, Frame, RawSprite, Sprite};

use crate::picture::png;
use crate::sources::codec::Codec;
use crate::sources::context::Context;
use crate::sources::files::{File, Files};
use crate::sources::lines::{number, read_each};
use crate::sources::png::Picture;

const OFFSETS: &str = ".offsets.txt";
/// A brick is shown at its place in its cell.
const CELL: (usize, usize) = (48, 38);

pub(super) const CODECS: &[Codec] = &[
    Codec::single("brick", unpack_brick, pack_brick),
    Codec::single("lba-sprite", unpack_bank::<Sprite>, |files, context| {
        pack_bank(files, context, 0, Sprite::new)
    }),
    // Index 0 is a hole in these.
    Codec::single("lba2-raw-sprite", unpack_bank::<RawSprite>, |files, context| {
        pack_bank(files, context, 1, RawSprite::new)
    }),
];

/// A part of an indexed and masked picture, which may reach past its edges.
fn window(image: &Image, (left, top): (isize, isize), (width, height): (usize, usize)) -> Image {
    let (mut indices, mut opaque) = (vec![0; width * height], vec![false; width * height]);
    let overlap = |start: isize, size: usize, own: usize| {
        start.max(0)..(start + size.cast_signed()).min(own.cast_signed())
    };
    let (columns, rows) = (overlap(left, width, image.width), overlap(top, height, image.height));
    if let (Pixels::Indexed { indices: own, .. }, Some(drawn), count @ 1..) =
        (&image.pixels, &image.opaque, columns.len())
    {
        for y in rows {
            let from = y.cast_unsigned() * image.width + columns.start.cast_unsigned();
            let to = y.abs_diff(top) * width + columns.start.abs_diff(left);
            indices[to..][..count].copy_from_slice(&own[from..][..count]);
            opaque[to..][..count].copy_from_slice(&drawn[from..][..count]);
        }
    }
    Image::indexed(width, height, indices, None).masked(opaque)
}

/// The least box around the places that are marked, in rows of `width`. It is the first place if
/// none is, since the games cannot draw a picture without rows.
pub(super) fn bounds(marks: &[bool], width: usize) -> ((usize, usize), (usize, usize)) {
    let marked = || (0..marks.len()).filter(|&at| marks[at]);
    let span = |places: &dyn Fn(usize) -> usize| {
        let first = marked().map(places).min().unwrap_or(0);
        (first, marked().map(places).max().unwrap_or(0) + 1 - first)
    };
    let ((left, across), (top, down)) = (span(&|at| at % width), span(&|at| at / width));
    ((left, top), (across, down))
}

fn regular<T: Drawing>(drawing: &T) -> Result<&T> {
    if drawing.has_ragged_rows() {
        return Err(Error::damaged("the rows of a picture do not all fit its width"));
    }
    Ok(drawing)
}

fn in_cell(brick: &Sprite) -> Image {
    let Frame { w, h, x, y } = brick.frame();
    let reach = |offset: u8, size: u8| usize::from(offset) + usize::from(size);
    let size = (reach(x, w).max(CELL.0), reach(y, h).max(CELL.1));
    window(&brick.to_image(), (-isize::from(x), -isize::from(y)), size)
}

fn unpack_brick(bytes: &[u8], context: &Context) -> Result<Vec<File>> {
    let cell = in_cell(regular(&Brick::read(bytes)?.value)?);
    Ok(vec![File::new(".png", png(&cell, Some(&context.palette()))?)])
}

fn pack_brick(files: &Files, context: &Context) -> Result<Vec<u8>> {
    let original = context.original().and_then(|bytes| Brick::read(bytes).ok());
    let known = original.as_ref().map(|brick| in_cell(&brick.value));
    let (width, height) = known.as_ref().map_or(CELL, |known| (known.width, known.height));
    let picture = Picture::read(files.need(".png")?)?;
    if picture.width > width || picture.height > height {
        return Err(picture.wrong_size(&format!("a brick's cell of {width} by {height} pixels")));
    }
    let cell = picture.in_palette(context, known.as_ref());
    // A clear margin changes nothing on the screen, but there is no reason to lose it.
    let frame = original.filter(|_| known.as_ref() == Some(&cell)).map(|brick| brick.value.frame());
    let ((x, y), size) = frame.map_or_else(
        || bounds(&picture.mask(), picture.width),
        |frame| ((frame.x.into(), frame.y.into()), frame.size()),
    );
    let (Ok(x), Ok(y)) = (u8::try_from(x), u8::try_from(y)) else {
        return Err(Error::mistake("expected the brick to start within 255 pixels of the corner"));
    };
    Brick::from(Sprite::new(&window(&cell, (x.into(), y.into()), size), x, y)?).to_bytes()
}

/// A PNG cannot be empty.
fn shown(drawing: &impl Drawing) -> Image {
    let (width, height) = drawing.frame().size();
    window(&drawing.to_image(), (0, 0), (width.max(1), height.max(1)))
}

fn unpack_bank<T: Drawing>(bytes: &[u8], context: &Context) -> Result<Vec<File>> {
    let (pictures, palette) = (Bank::<T>::read(bytes)?.pictures, context.palette());
    let (mut files, mut offsets) = (Vec::new(), String::from("# picture, x, y\n"));
    for (place, drawing) in pictures.iter().enumerate() {
        let ending =
            if pictures.len() == 1 { ".png".to_owned() } else { format!("/{place:02}.png") };
        files.push(File::new(ending, png(&shown(regular(drawing)?), Some(&palette))?));
        let (frame, (x, y)) = (drawing.frame(), drawing.frame().signed_offset());
        let [x, y]: [i16; 2] = match context.game() {
            Game::Lba1 => [frame.x, frame.y].map(Into::into),
            Game::Lba2 => [x, y].map(Into::into),
        };
        writeln!(offsets, "{place} {x} {y}").ok();
    }
    if pictures.iter().any(|drawing| drawing.frame().signed_offset() != (0, 0)) {
        files.push(File::new(OFFSETS, offsets));
    }
    Ok(files)
}

fn pack_bank<T: Drawing + Clone + Eq + Hash>(
    files: &Files,
    context: &Context,
    first_index: u8,
    encode: fn(&Image, u8, u8) -> Result<T>,
) -> Result<Vec<u8>> {
    let sources = files.series("png")?;
    let offsets = offsets(files, context, sources.len());
    let original = context.original().and_then(|bytes| Bank::<T>::read(bytes).ok());
    let drawing = |place: usize, file: &File| {
        let (picture, [x, y]) = (Picture::read(file)?, offsets[place]);
        if picture.width.max(picture.height) > 255 {
            return Err(picture.wrong_size("at most 255 by 255 pixels"));
        }
        let before = original.as_ref().and_then(|bank| bank.pictures.get(place));
        let known = before.map(shown);
        let indices = picture.indices(first_index..=255, context, known.as_ref());
        let image =
            Image::indexed(picture.width, picture.height, indices, None).masked(picture.mask());
        // One that had no pixels was given a clear one to be shown.
        let unchanged = before.filter(|_| known.as_ref() == Some(&image)).map(T::to_image);
        encode(&unchanged.unwrap_or(image), x, y)
    };
    let drawings = sources.into_iter().enumerate().filter_map(|(place, file)| {
        drawing(place, file).map_err(|error| context.mistake(file.explain(error))).ok()
    });
    drawings.collect::<Bank<T>>().to_bytes()
}

fn offsets(files: &Files, context: &Context, count: usize) -> Vec<[u8; 2]> {
    let mut offsets = vec![[0; 2]; count];
    let Some(file) = files.get(OFFSETS) else { return offsets };
    let range = || if context.game() == Game::Lba1 { 0..=255 } else { -128..=127 };
    read_each(file, context, |words| {
        let [place, x, y] = words else {
            return Err(Error::mistake("expected a picture's number, an x and a y"));
        };
        let place = number(place, "a picture's number", 0..=count as i32 - 1)?;
        offsets[place as usize] =
            [number(x, "an x", range())? as u8, number(y, "a y", range())? as u8];
        Ok(())
    });
    offsets
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sources::testing::Bench;

    fn dots(indices: &[u8]) -> Image {
        let opaque = indices.iter().map(|&index| index != 255).collect();
        Image::indexed(indices.len(), 1, indices.to_vec(), None).masked(opaque)
    }

    #[test]
    fn a_brick_takes_its_offset_from_its_place_in_the_cell() {
        let brick = |image, x| Brick::from(Sprite::new(&image, x, 6).unwrap()).to_bytes().unwrap();
        let (mut bench, with_margin) =
            (Bench::new("brick", Game::Lba1), brick(dots(&[255, 0, 7]), 4));
        let files = bench.unpack(&[&with_margin]);
        assert_eq!(bench.pack(files.clone()).bytes(), brick(dots(&[0, 7]), 5));
        bench.originals = vec![Some(with_margin.clone())];
        assert_eq!(bench.pack(files).bytes(), with_margin);
        let wide = File::new(".png", png(&dots(&[1; 49]), None).unwrap());
        assert!(bench.pack(vec![wide]).mistakes[0].contains("48 by 38 pixels, not 49 by 1"));
    }

    #[test]
    fn a_bank_keeps_its_offsets_and_its_empty_pictures() {
        let sprites = [Sprite::new(&dots(&[3, 255]), 0xfe, 9).unwrap(), Sprite::default()];
        let bank = Bank::from_iter(sprites).to_bytes().unwrap();
        let bench =
            Bench { originals: vec![Some(bank.clone())], ..Bench::new("lba-sprite", Game::Lba2) };
        let mut files = bench.unpack(&[&bank]);
        assert_eq!(files[2], File::new(OFFSETS, "# picture, x, y\n0 -2 9\n1 0 0\n"));
        assert_eq!(bench.pack(files.clone()).bytes(), bank);
        files[2].bytes = "0 200 0\r\n\r\n2, 0, 0\r\n1 0".into();
        let mistakes = bench.pack(files).mistakes;
        let starts = [
            "0.offsets.txt:1: mistake: expected an x from -128 to 127, not `200`",
            "0.offsets.txt:3:",
            "0.offsets.txt:4:",
        ];
        assert_eq!(mistakes.len(), 3);
        assert!(
            mistakes.iter().zip(starts).all(|(said, start)| said.starts_with(start)),
            "{mistakes:?}"
        );
    }

    #[test]
    fn black_is_no_hole_in_a_raw_sprite() {
        let black = File::new(".png", png(&dots(&[0, 255]), None).unwrap());
        let packed = Bench::new("lba2-raw-sprite", Game::Lba2).pack(vec![black]);
        assert_eq!(packed.bytes()[8..], [2, 1, 0, 0, 1, 0]);
    }
}
