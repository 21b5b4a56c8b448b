//! The picture, and the run-length codings that change it.

use vestige_asset::{Cursor, Result};

use super::{HEIGHT, WIDTH};

const AREA: usize = WIDTH * HEIGHT;
/// Most packets are short, and moving this many bytes costs less than choosing how many to move.
const STRIDE: usize = 16;
/// Packets are not clipped to their row. The last row's can reach this far, and none further.
const OVERRUN: usize = 255 * (255 + 128) + STRIDE;

/// For each count, that many low bytes of ones.
static MASKS: [u128; STRIDE + 1] = {
    let (mut masks, mut count) = ([0; STRIDE + 1], 0);
    while count < STRIDE {
        masks[count + 1] = masks[count] << 8 | 0xff;
        count += 1;
    }
    masks
};

#[derive(Clone)]
pub(super) struct Screen(Vec<u8>);

impl Screen {
    pub(super) fn blank() -> Self {
        Self(vec![0; AREA + OVERRUN])
    }

    pub(super) fn pixels(&self) -> &[u8] {
        &self.0[..AREA]
    }

    pub(super) fn raw(&mut self, payload: &[u8]) -> Result<()> {
        self.0[..AREA].copy_from_slice(Cursor::new(payload).take(AREA)?);
        Ok(())
    }

    pub(super) fn key(&mut self, payload: &[u8], rows: usize) -> Result<()> {
        let mut packets = Cursor::new(payload);
        for row in 0..rows.min(HEIGHT) {
            let mut place = row * WIDTH;
            for _ in 0..packets.u8()? {
                let count = packets.i8()?;
                place = self.draw(place, count.unsigned_abs(), count < 0, &mut packets)?;
            }
        }
        Ok(())
    }

    pub(super) fn delta(&mut self, payload: &[u8]) -> Result<()> {
        let mut packets = Cursor::new(payload);
        let (first, rows) = (usize::from(packets.u16()?), usize::from(packets.u16()?));
        for row in first..HEIGHT.min(first + rows) {
            let mut place = row * WIDTH;
            for _ in 0..packets.u8()? {
                let [skip, count] = packets.array()?;
                let count = count.cast_signed();
                place += usize::from(skip);
                place = self.draw(place, count.unsigned_abs(), count >= 0, &mut packets)?;
            }
        }
        Ok(())
    }

    /// Draws `count` pixels, spelt out or all of one colour, and gives the place after them.
    #[inline(always)]
    fn draw(
        &mut self,
        place: usize,
        count: u8,
        is_literal: bool,
        packets: &mut Cursor,
    ) -> Result<usize> {
        let count = usize::from(count);
        let (target, ahead) = (&mut self.0[place..], packets.rest().first_chunk::<STRIDE>());
        let data = packets.take(if is_literal { count } else { 1 })?;
        match (target.first_chunk_mut::<STRIDE>(), ahead) {
            (Some(target), Some(ahead)) if count <= STRIDE => {
                let new = if is_literal { *ahead } else { [ahead[0]; STRIDE] };
                let (new, old) = (u128::from_le_bytes(new), u128::from_le_bytes(*target));
                *target = (new & MASKS[count] | old & !MASKS[count]).to_le_bytes();
            }
            _ if is_literal => target[..count].copy_from_slice(data),
            _ => target[..count].fill(data[0]),
        }
        Ok(place + count)
    }
}
