//! The colour registers.

use vestige_asset::{Cursor, Palette, Result};

/// The number of registers.
pub(crate) const COUNT: usize = 32;
/// The bytes that they take in a file.
pub(crate) const SIZE: usize = 2 * COUNT;

/// Reads a `0RGB` word for each register.
pub(crate) fn read(cursor: &mut Cursor) -> Result<Palette> {
    let mut palette = Palette::BLACK;
    for (colour, [red, green_blue]) in palette.0.iter_mut().zip(cursor.take(SIZE)?.as_chunks().0) {
        *colour = [red & 15, green_blue >> 4, green_blue & 15].map(|level| 17 * level);
    }
    Ok(palette)
}

/// In extra half-brite mode, a sixth plane halves the colour that the other five choose.
pub(crate) fn add_half_brite(palette: &mut Palette) {
    for index in 0..COUNT {
        palette.0[COUNT + index] = palette.0[index].map(|level| level / 2);
    }
}
