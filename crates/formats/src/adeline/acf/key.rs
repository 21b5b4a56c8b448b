//! Finds the frames that a movie can be started from.

use std::ops::RangeInclusive;

use vestige_asset::Player;

use super::chunk;
use super::index::Index;
use super::opcode::{Paint, meaning};
use super::player::AcfPlayer;

const WHOLE_PALETTE: u32 = 768;

/// A decoder standing before the last of `frames` that is a key frame, and that one's number. The
/// tag is not taken on trust: the frame must be whole, and copy nothing from the one before it.
pub(super) fn last_among(
    movie: &Index,
    frames: RangeInclusive<usize>,
) -> Option<(usize, AcfPlayer<'_>)> {
    let places = (0..movie.chunks.len()).filter(|&place| movie.chunks[place].is_frame());
    let is_key = |place: usize| movie.chunks[place].tag == *chunk::KEY_FRAME;
    let keys =
        places.enumerate().filter(|(number, place)| frames.contains(number) && is_key(*place));
    let (number, place) = keys.last()?;

    let before = &movie.chunks[..place];
    let format = before.iter().rfind(|it| it.tag == *chunk::FORMAT);
    let is_palette = |it: &&chunk::Chunk| it.tag == *chunk::PALETTE;
    let whole = before.iter().rposition(|it| is_palette(&it) && it.size >= WHOLE_PALETTE);
    let palettes = before[whole.unwrap_or(0)..].iter().filter(is_palette);
    let mut player = AcfPlayer::before(movie, place, number);
    format.into_iter().chain(palettes).try_for_each(|it| player.heed(it)).ok()?;

    let mut trial = player.clone();
    let is_whole = trial.next_frame().ok()??.fault.is_none();
    let copies = |opcode| {
        matches!(meaning(opcode).0, Paint::Still | Paint::Move(_) | Paint::MoveQuadrants(_))
    };
    (is_whole && !trial.opcodes().any(copies)).then_some((number, player))
}
