//! Writes a movie for the game's own player.

use std::collections::BTreeMap;

use vestige_asset::{Error, Palette, Result};

use super::cue::{Cue, SampleCue};
use super::header::{Header, TICKS_A_SECOND};
use super::{HEIGHT, WIDTH, block, encode};

/// A frame counts its blocks in a byte, and needs two for the palette and the picture.
const MOST_CUES: usize = 253;

/// One frame to be written.
#[derive(Clone, Copy)]
pub struct Shot<'a> {
    /// Palette indices, row by row.
    pub pixels: &'a [u8],
    /// The colours that change are written. The game drops the two low bits.
    pub palette: &'a Palette,
    /// What happens as the frame is shown, in order.
    pub cues: &'a [Cue],
}

/// Encodes frames as they come, each in the shorter of the two codings.
pub struct Writer {
    fps: u8,
    last: Option<(Vec<u8>, Palette)>,
    plays: BTreeMap<i16, u16>,
    frame_count: u32,
    frames: Vec<u8>,
}

impl Writer {
    /// The game shows a frame for `50 / fps` fiftieths of a second, rounded down.
    pub fn new(fps: u8) -> Result<Self> {
        if !(1..=TICKS_A_SECOND).contains(&fps.into()) {
            return Err(Error::unsupported("the game plays from 1 to 50 frames a second")
                .advise("Change the movie's frame rate"));
        }
        Ok(Self { fps, last: None, plays: BTreeMap::new(), frame_count: 0, frames: Vec::new() })
    }

    /// Adds a frame.
    pub fn push(&mut self, shot: Shot) -> Result<()> {
        self.check(shot).map_err(|error| error.within(format!("frame {}", self.frame_count)))?;
        let last = self.last.replace((shot.pixels.to_vec(), shot.palette.clone()));
        let (old_pixels, old_palette) = last.unzip();
        // Cues come first, because a fade to black starts from the colours in force.
        let mut blocks: Vec<_> = shot.cues.iter().map(|cue| cue.to_block()).collect();
        blocks.extend(palette_block(shot.palette, old_palette.as_ref()));
        blocks.extend(picture_block(shot.pixels, old_pixels.as_deref()));
        block::write_frame(&mut self.frames, &blocks);
        self.frame_count += 1;
        for cue in shot.cues {
            if let Cue::Play(SampleCue { sample: sample @ 0.., .. }) = *cue {
                let plays = self.plays.entry(sample).or_default();
                *plays = plays.saturating_add(1);
            }
        }
        Ok(())
    }

    fn check(&self, shot: Shot) -> Result<()> {
        let problem = if shot.pixels.len() != WIDTH * HEIGHT {
            format!("the picture is not {WIDTH}x{HEIGHT}")
        } else if shot.cues.len() > MOST_CUES {
            format!("there is room for only {MOST_CUES} cues")
        } else if self.frame_count == i16::MAX as u32 {
            "the game counts no further".to_owned()
        } else {
            return Ok(());
        };
        Err(Error::unsupported(problem).advise("Change the movie to fit"))
    }

    /// The file's bytes.
    pub fn finish(self) -> Result<Vec<u8>> {
        if self.frame_count == 0 {
            return Err(Error::unsupported("a movie needs a frame").advise("Add one"));
        }
        let header = Header::new(self.frame_count, self.fps, self.plays.into_iter().collect());
        Ok([header.to_bytes(), self.frames].concat())
    }
}

/// One block covers all the changes: of several, the game would show only the last.
fn palette_block(new: &Palette, old: Option<&Palette>) -> Option<(u8, Vec<u8>)> {
    let is_changed = |&index: &usize| old.is_none_or(|old| old.0[index] != new.0[index]);
    let (first, last) = ((0..256).find(is_changed)?, (0..256).rfind(is_changed)?);
    let range = [last + 1 - first, first].map(|word| (word as u16).to_le_bytes());
    Some((block::PALETTE, [range.as_flattened(), new.0[first..=last].as_flattened()].concat()))
}

fn picture_block(new: &[u8], old: Option<&[u8]>) -> Option<(u8, Vec<u8>)> {
    let key = (block::KEY_PICTURE, encode::key(new));
    let Some(old) = old else { return Some(key) };
    let delta = encode::delta(new, old)?;
    Some(if delta.len() < key.1.len() { (block::DELTA_PICTURE, delta) } else { key })
}
