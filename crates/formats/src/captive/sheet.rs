//! Captive's picture sheets: a whole screen of 32 colours, with no header. The DOS game packs
//! eight pixels into five bytes (PL5), and the Amiga game keeps five planes.

use std::borrow::Cow;
use std::sync::Arc;

use vestige_asset::{
    Asset, Document, Error, Fields, Image, Likeness, Palette, Result, Sample, Source, json,
};

use crate::amiga::planar::Layout;

/// The width of the screen.
pub const WIDTH: usize = 320;
/// The height of the screen.
pub const HEIGHT: usize = 200;
const DEPTH: usize = 5;
const SIZE: u64 = (WIDTH * HEIGHT * DEPTH / 8) as u64;
/// The side of a cell in the sheet of objects.
const CELL: usize = 16;

/// Six bits a component.
#[rustfmt::skip]
const DOS_COLOURS: [[u8; 3]; 32] = [
    [0, 0, 0], [44, 44, 60], [36, 36, 36], [24, 24, 24],
    [16, 16, 16], [8, 8, 8], [20, 60, 20], [0, 20, 0],
    [24, 0, 0], [40, 0, 0], [52, 48, 0], [56, 28, 28],
    [24, 0, 24], [40, 0, 40], [60, 0, 60], [60, 32, 0],
    [0, 0, 0], [63, 63, 63], [0, 0, 0], [44, 32, 20],
    [32, 20, 12], [24, 16, 8], [20, 12, 0], [12, 8, 8],
    [60, 0, 0], [52, 48, 0], [48, 48, 48], [0, 4, 28],
    [8, 12, 40], [24, 24, 48], [4, 32, 4], [12, 48, 12],
];

/// The DOS game's 32 colours.
pub fn palette() -> Palette {
    vga_palette(DOS_COLOURS.as_flattened())
}

/// Widens components of which only the low six bits count.
pub(super) fn vga_palette(rgb: &[u8]) -> Palette {
    let mut palette = Palette::BLACK;
    palette.load(&rgb.iter().copied().map(Palette::widen).collect::<Vec<u8>>());
    palette
}

/// Any bytes are a picture, so the name decides.
pub fn probe_pl5(_: &Sample) -> Likeness {
    Likeness::Possible
}

/// Other programs name their pictures alike, so the size must fit as well.
pub fn probe_planar(sample: &Sample) -> Likeness {
    Likeness::Possible.when(sample.source.len() == SIZE)
}

/// Gives a DOS sheet whole.
pub fn read_pl5(source: &Source) -> Result<Document> {
    let image = Image::indexed(WIDTH, HEIGHT, pl5_indices(source)?, Some(palette().into()));
    Ok(Document::with_fields(Asset::Images(vec![image]), fields()))
}

/// Gives a DOS sheet as square cells, row by row.
pub fn read_pl5_grid(source: &Source) -> Result<Document> {
    let (indices, palette) = (pl5_indices(source)?, Arc::new(palette()));
    let (columns, rows) = (WIDTH / CELL, HEIGHT / CELL);
    let cell = |number: usize| {
        let corner = CELL * (number / columns * WIDTH + number % columns);
        let pixels = indices[corner..].chunks(WIDTH).take(CELL).flat_map(|row| &row[..CELL]);
        Image::indexed(CELL, CELL, pixels.copied().collect(), Some(palette.clone()))
    };
    let cells = (0..columns * rows).map(cell).collect();
    let fields = json!({ "width": CELL, "height": CELL, "columns": columns, "rows": rows });
    let note = format!("the last {} rows of pixels fill no cell, and are left out", HEIGHT % CELL);
    Ok(Document::with_fields(Asset::Images(cells), fields).with_notes([note]))
}

/// Gives an Amiga sheet. Its own colours are in the game's program.
pub fn read_planar(source: &Source) -> Result<Document> {
    let indices = Layout::stacked(WIDTH, HEIGHT, WIDTH / 8).gather(&bytes(source)?, 0..DEPTH);
    let image = Image::indexed(WIDTH, HEIGHT, indices, None);
    Ok(Document::with_fields(Asset::Images(vec![image]), fields())
        .with_stand_in(palette())
        .with_notes([
            "it holds no colours: unless others are given, it takes the DOS game's".to_owned()
        ]))
}

fn fields() -> Fields {
    json!({ "width": WIDTH, "height": HEIGHT, "depth": DEPTH })
}

fn bytes(source: &Source) -> Result<Cow<'_, [u8]>> {
    match source.len() {
        SIZE => source.all(),
        size => Err(Error::damaged(format!("a sheet has {SIZE} bytes, and this has {size}"))
            .at(size.min(SIZE))),
    }
}

fn pl5_indices(source: &Source) -> Result<Vec<u8>> {
    let eight_pixels = |&[a, b, c, d, e]: &[u8; 5]| {
        [
            a & 31,
            b & 31,
            (b >> 6) << 3 | a >> 5,
            (c & 15) << 1 | b >> 5 & 1,
            d & 31,
            (d >> 5) << 2 | c >> 6,
            e & 31,
            (e >> 5) << 2 | c >> 4 & 3,
        ]
    };
    Ok(bytes(source)?.as_chunks().0.iter().flat_map(eight_pixels).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{images, indices};

    fn sheet(offset: usize, content: &[u8]) -> Source {
        let mut file = vec![0; SIZE as usize];
        file[offset..][..content.len()].copy_from_slice(content);
        file.into()
    }

    #[test]
    fn five_bytes_hold_eight_pixels() {
        let document = read_pl5(&sheet(0, &[0x61, 0xa2, 0x62, 0x86, 0xc7])).unwrap();
        assert_eq!(indices(&images(&document)[0])[..8], [1, 2, 19, 5, 6, 17, 7, 26]);
        assert_eq!(palette().0[1], [178, 178, 243]);
    }

    #[test]
    fn cells_are_counted_row_by_row() {
        let cells = images(&read_pl5_grid(&sheet(17 * 200 + 2 * 10, &[9])).unwrap());
        assert_eq!((cells.len(), indices(&cells[22])[CELL]), (240, 9));
    }

    #[test]
    fn an_amiga_sheet_has_whole_planes_and_only_a_stand_in_palette() {
        let document = read_planar(&sheet(4 * 8000, &[0x40])).unwrap();
        assert_eq!(indices(&images(&document)[0])[..2], [0, 16]);
        assert_eq!(document.stand_in.as_deref(), Some(&palette()));
    }

    #[test]
    fn any_other_size_is_refused() {
        assert!([39_999, 40_001].iter().all(|&size| read_pl5(&Source::repeat(0, size)).is_err()));
    }
}
