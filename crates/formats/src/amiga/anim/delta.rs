//! Method 5: the changes to each plane, a column of bytes at a time from the top down.

use vestige_asset::{Cursor, Result};

use crate::amiga::ilbm::Bitmap;
use crate::amiga::planar::padded_row;

/// Applies the `DLTA` chunk that `delta` stands at. Changes below the last row are dropped.
pub(super) fn apply(delta: &Cursor, is_xor: bool, bitmap: &Bitmap, rows: &mut [u8]) -> Result<()> {
    let (layout, mut offsets) = (bitmap.layout(), delta.clone());
    for plane in 0..bitmap.depth {
        let offset = offsets.u32_be()? as usize;
        if offset == 0 {
            continue;
        }
        let mut steps = delta.clone();
        steps.skip(offset)?;
        for x in 0..padded_row(bitmap.width) {
            column(&mut steps, |y, byte| {
                if y < bitmap.height {
                    let stored = &mut rows[layout.row(plane, y) + x];
                    *stored = if is_xor { *stored ^ byte } else { byte };
                }
            })?;
        }
    }
    Ok(())
}

fn column(steps: &mut Cursor, mut put: impl FnMut(usize, u8)) -> Result<()> {
    let mut y = 0;
    for _ in 0..steps.u8()? {
        y += match steps.u8()? {
            0 => {
                let [count, byte] = steps.array()?;
                (y..).take(count.into()).for_each(|y| put(y, byte));
                usize::from(count)
            }
            skipped @ 1..0x80 => usize::from(skipped),
            control => {
                let bytes = steps.take(usize::from(control & 0x7f))?;
                (y..).zip(bytes).for_each(|(y, &byte)| put(y, byte));
                bytes.len()
            }
        };
    }
    Ok(())
}
