//! The small picture of the scene that a save starts with.

use vestige_formats::adeline::save::lba2::Save;

use crate::lba2::screens::Backdrop;

/// How many times smaller than the screen it is.
const REDUCTION: usize = 4;

/// The same save with the scene in it, in the colours of the menus.
pub(super) fn put_in(save: &[u8], backdrop: &Backdrop) -> Option<Vec<u8>> {
    let (mut save, canvas) = (Save::read(save).ok()?, backdrop.scene().canvas);
    let (from, to) = (&backdrop.skin.palette, &backdrop.media.skin.palette);
    let gap = |colour: usize, other: u8| -> u32 {
        let parts = from.0[colour].into_iter().zip(to.0[usize::from(other)]);
        parts.map(|(one, another)| u32::from(one.abs_diff(another)).pow(2)).sum()
    };
    // The colour itself comes first, so that it stays where the palettes agree.
    let choices = |colour: usize| [colour as u8].into_iter().chain(0..=u8::MAX);
    let nearest = |colour| choices(colour).min_by_key(|&other| gap(colour, other)).unwrap_or(0);
    let colours: [u8; 256] = std::array::from_fn(nearest);
    let rows = canvas.pixels().chunks(canvas.width()).step_by(REDUCTION);
    let pixels = rows.flat_map(|row| row.iter().step_by(REDUCTION));
    save.screenshot = pixels.map(|&pixel| colours[usize::from(pixel)]).collect();
    save.to_bytes().ok()
}
