//! IMA ADPCM: LBA2's music, effects and voices.
//!
//! A block has four bytes of header for each channel, then four bytes of codes for each in turn.

use std::sync::LazyLock;

use vestige_asset::{Result, Sound, limits};

use super::blocks::Codec;

pub(super) const CODEC: Codec = Codec { header_size: 4, header_instants: 1, unit_size: 4, decode };

/// One channel's share of a block that we write, as is usual at LBA2's 22,050 Hz.
pub(super) const WRITTEN_BYTES: usize = 512;
pub(super) const WRITTEN_INSTANTS: usize = 1 + 2 * (WRITTEN_BYTES - CODEC.header_size);

const NEGATIVE: u8 = 8;
const STEP_CHANGES: [i8; 8] = [-1, -1, -1, -1, 2, 4, 6, 8];
const LAST_STEP: u8 = 88;
const STEPS: [i32; LAST_STEP as usize + 1] = [
    7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66,
    73, 80, 88, 97, 107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449,
    494, 544, 598, 658, 724, 796, 876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272,
    2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484, 7132, 7845, 8630, 9493,
    10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
];

#[derive(Clone, Copy, Default)]
struct Channel {
    level: i16,
    /// An index into [`STEPS`].
    step: u8,
}

/// For each step and each code: the change of level, and the next step.
///
/// Each term is rounded down by itself, as in the standard. Old versions of ffmpeg, 5.1 among
/// them, round only the sum, and so drift from what the encoder meant.
static MOVES: LazyLock<Moves> = LazyLock::new(|| {
    let of = |index: u8, code: u8| {
        let step = STEPS[usize::from(index)];
        let term = |bit: u8| (step >> (2 - bit)) * i32::from(code >> bit & 1);
        let size = (step >> 3) + term(0) + term(1) + term(2);
        let next = index.saturating_add_signed(STEP_CHANGES[usize::from(code & 7)]);
        (if code & NEGATIVE == 0 { size } else { -size }, next.min(LAST_STEP))
    };
    std::array::from_fn(|index| std::array::from_fn(|code| of(index as u8, code as u8)))
});
type Moves = [[(i32, u8); 16]; STEPS.len()];

impl Channel {
    #[inline]
    fn after(self, code: u8, moves: &Moves) -> Self {
        let (change, step) = moves[usize::from(self.step)][usize::from(code & 15)];
        let level = (i32::from(self.level) + change).clamp(i16::MIN.into(), i16::MAX.into());
        Self { level: level as i16, step }
    }

    /// Moves as close to `level` as one code can, and gives that code.
    fn approach(&mut self, level: i16) -> u8 {
        let sign = if level < self.level { NEGATIVE } else { 0 };
        let miss = |code: &u8| self.after(*code, &MOVES).level.abs_diff(level);
        let code = (sign..sign + 8).min_by_key(miss).unwrap_or(sign);
        *self = self.after(code, &MOVES);
        code
    }
}

fn decode(block: &[u8], channels: usize, channel: usize, samples: &mut [i16]) {
    let mut units = block.as_chunks::<4>().0.iter().skip(channel).step_by(channels);
    let (Some(&[low, high, step, _]), [first, rest @ ..]) = (units.next(), samples) else { return };
    let mut state = Channel { level: i16::from_le_bytes([low, high]), step: step.min(LAST_STEP) };
    *first = state.level;
    let moves = &*MOVES;
    for (samples, unit) in rest.as_chunks_mut::<8>().0.iter_mut().zip(units) {
        let codes = u32::from_le_bytes(*unit);
        for (place, sample) in samples.iter_mut().enumerate() {
            state = state.after((codes >> (4 * place)) as u8, moves);
            *sample = state.level;
        }
    }
}

/// The blocks, all of them whole.
pub(super) fn encode(sound: &Sound) -> Result<Vec<u8>> {
    let channels = usize::from(sound.pcm.channels);
    limits::UNPACKED.check(sound.frames() * channels as u64 / 2)?;
    let (mut states, mut out) = (vec![Channel::default(); channels], Vec::new());
    let stride = WRITTEN_INSTANTS as u64 * sound.pcm.frame_bytes();
    for start in (0..sound.samples.len()).step_by(stride as usize) {
        let mut levels = sound.pcm.depth.levels(&sound.samples.clamp(start, stride).all()?);
        levels.resize(WRITTEN_INSTANTS * channels, 0);
        let (first, rest) = levels.split_at(channels);
        for (state, &level) in states.iter_mut().zip(first) {
            state.level = level;
            out.extend(level.to_le_bytes().into_iter().chain([state.step, 0]));
        }
        for instants in rest.chunks(8 * channels) {
            for (channel, state) in states.iter_mut().enumerate() {
                let mut code =
                    |instant: usize| state.approach(instants[instant * channels + channel]);
                out.extend([0, 2, 4, 6].map(|instant| code(instant) | code(instant + 1) << 4));
            }
        }
    }
    Ok(out)
}
