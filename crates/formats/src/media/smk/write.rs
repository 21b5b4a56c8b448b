//! Writes Smacker 2, without loss: a block is kept from the picture before, or stored whole.

mod code;

use code::{Code, Pen};
use vestige_asset::{Depth, Error, Palette, Result, Sound};

use super::header::TRACKS;
use super::picture::{DETAILED, LONGEST_PLAIN_RUN, SIDE, UNCHANGED};

const HAS_PALETTE: u8 = 1;
const HAS_SOUND: u8 = 2;

/// One frame.
#[derive(Clone, Copy)]
pub struct Shot<'a> {
    /// Palette indices, row by row.
    pub pixels: &'a [u8],
    /// It is stored without the two low bits of each part.
    pub palette: &'a Palette,
}

/// A picture as words. Each run is followed by the pixels of its blocks, if they have changed.
#[derive(Default)]
struct Changes {
    runs: Vec<(u16, usize)>,
    pixels: Vec<u16>,
}

/// A movie of `shots`, whose sides must be multiples of 4. The sound is cut to its length.
pub fn write(
    [width, height]: [usize; 2],
    fps: u32,
    shots: &[Shot],
    sound: Option<&Sound>,
) -> Result<Vec<u8>> {
    let is_whole = [width, height].iter().all(|&side| side > 0 && side.is_multiple_of(SIDE));
    if !is_whole || fps == 0 || shots.iter().any(|shot| shot.pixels.len() != width * height) {
        return Err(Error::mistake("expected a rate, and frames of one size in blocks of 4 by 4"));
    }
    let before = |frame: usize| shots.get(frame.wrapping_sub(1));
    let changes = shots.iter().enumerate();
    let changes = Vec::from_iter(changes.map(|(at, shot)| Changes::of(shot, before(at), width)));
    let pixels = Code::of(changes.iter().flat_map(|it| it.pixels.iter().copied()))?;
    let runs = Code::of(changes.iter().flat_map(|it| it.runs.iter().map(|run| run.0)))?;
    let unused = Code::of([].into_iter())?;
    let codes = [&unused, &unused, &pixels, &runs];
    let mut trees = Pen::default();
    codes.iter().for_each(|code| code.describe(&mut trees));
    let trees = trees.finish();

    let share = sound.map_or(0, |it| u64::from(it.pcm.rate / fps) * it.pcm.frame_bytes());
    let samples = sound.map(|sound| sound.samples.all()).transpose()?.unwrap_or_default();
    let mut pieces = samples.chunks(share.max(1) as usize);
    let frames = shots.iter().zip(&changes).enumerate().map(|(at, (shot, changes))| {
        let is_new = before(at).is_none_or(|before| before.palette != shot.palette);
        frame(is_new.then_some(shot.palette), pieces.next(), changes.coded(&runs, &pixels))
    });
    let frames = Vec::from_iter(frames);

    let first_track = |value: u32| (0..TRACKS).map(move |track| if track == 0 { value } else { 0 });
    let period = (100_000 / fps).wrapping_neg();
    let words = [width as u32, height as u32, shots.len() as u32, period, 0]
        .into_iter()
        .chain(first_track(share as u32))
        .chain([trees.len() as u32])
        .chain(codes.map(Code::room))
        .chain(first_track(sound.map_or(0, track_format)))
        .chain([0])
        .chain(frames.iter().map(|(_, bytes)| bytes.len() as u32));
    let mut file = Vec::from_iter(b"SMK2".iter().copied().chain(words.flat_map(u32::to_le_bytes)));
    file.extend(frames.iter().map(|(contents, _)| contents).chain(&trees));
    frames.iter().for_each(|(_, bytes)| file.extend(bytes));
    Ok(file)
}

fn track_format(sound: &Sound) -> u32 {
    let (is_wide, is_stereo) = (sound.pcm.depth == Depth::I16, sound.pcm.channels == 2);
    sound.pcm.rate | 1 << 30 | u32::from(is_wide) << 29 | u32::from(is_stereo) << 28
}

/// What it holds, and its bytes.
fn frame(palette: Option<&Palette>, sound: Option<&[u8]>, picture: Vec<u8>) -> (u8, Vec<u8>) {
    let (mut contents, mut bytes) = (0, Vec::new());
    if let Some(palette) = palette {
        let words = (1 + palette.as_bytes().len()).div_ceil(4);
        bytes.push(words as u8);
        bytes.extend(palette.as_bytes().iter().map(|part| part >> 2));
        bytes.resize(4 * words, 0);
        contents |= HAS_PALETTE;
    }
    if let Some(samples) = sound {
        bytes.extend((4 + samples.len() as u32).to_le_bytes().iter().chain(samples));
        contents |= HAS_SOUND;
    }
    bytes.extend(picture);
    bytes.resize(bytes.len().next_multiple_of(4), 0);
    (contents, bytes)
}

impl Changes {
    fn of(shot: &Shot, before: Option<&Shot>, width: usize) -> Self {
        let bands = (0..shot.pixels.len()).step_by(SIDE * width);
        let corners = bands.flat_map(|band| (band..band + width).step_by(SIDE));
        let rows = |corner: usize| [0, 1, 2, 3].map(|y| corner + y * width);
        let kind = |corner: usize| {
            let is_same = |old: &Shot| {
                rows(corner).iter().all(|&at| old.pixels[at..][..SIDE] == shot.pixels[at..][..SIDE])
            };
            (if before.is_some_and(is_same) { UNCHANGED } else { DETAILED }, corner)
        };
        let (blocks, mut changes) = (Vec::from_iter(corners.map(kind)), Self::default());
        let stretches = blocks.chunk_by(|one, next| one.0 == next.0);
        for run in stretches.flat_map(|stretch| stretch.chunks(LONGEST_PLAIN_RUN.into())) {
            let (kind, start) = (run[0].0, changes.pixels.len());
            for at in run.iter().filter(|_| kind == DETAILED).flat_map(|block| rows(block.1)) {
                let pair = |at: usize| u16::from_le_bytes([shot.pixels[at], shot.pixels[at + 1]]);
                changes.pixels.extend([pair(at + 2), pair(at)]);
            }
            changes.runs.push((kind | (run.len() as u16 - 1) << 2, changes.pixels.len() - start));
        }
        changes
    }

    fn coded(&self, runs: &Code, pixels: &Code) -> Vec<u8> {
        let (mut pen, mut words) = (Pen::default(), self.pixels.iter());
        for &(run, count) in &self.runs {
            runs.put(run, &mut pen);
            words.by_ref().take(count).for_each(|&word| pixels.put(word, &mut pen));
        }
        pen.finish()
    }
}
