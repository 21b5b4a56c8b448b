//! A whole song as a recording, which is played only as far as it is read.

use vestige_asset::stream::{self, Unpacker};
use vestige_asset::{Pcm, Result, Song, Sound, limits};

use crate::player::frames;
use crate::{Instruments, Player};

const PCM: Pcm = Pcm::CD;
/// Frames after the end, for the last notes to die away in.
const TAIL: u64 = 2 * PCM.rate as u64;
/// The last frames fade out, in case they have not.
const FADE: u64 = TAIL / 4;

/// Plays `song` once through, loops included, and two seconds more. It is the same every time.
pub fn render(song: &Song, instruments: &Instruments) -> Result<Sound> {
    let length = length(song);
    limits::MUSIC.check(length / u64::from(PCM.rate))?;
    let (song, instruments) = (song.clone(), instruments.clone());
    let samples = stream::unpacked(length * PCM.frame_bytes(), move || {
        let player = Player::new(&song, &instruments, PCM.rate)?;
        Ok(Box::new(Recorder { player, frames_left: length }))
    })?;
    Ok(Sound::new(PCM, samples))
}

/// The songs of one file, which share one limit on their length.
pub fn render_all(songs: &[Song], instruments: &Instruments) -> Result<Vec<Sound>> {
    let total = songs.iter().map(length).fold(0, u64::saturating_add);
    limits::MUSIC.check(total / u64::from(PCM.rate))?;
    songs.iter().map(|song| render(song, instruments)).collect()
}

fn length(song: &Song) -> u64 {
    frames(song.timeline().1, PCM.rate) + TAIL
}

struct Recorder {
    player: Player,
    frames_left: u64,
}

impl Unpacker for Recorder {
    /// A stream asks for large round blocks and then the rest, so always for whole frames.
    fn fill(&mut self, buffer: &mut [u8]) -> Result<()> {
        let (slots, _) = buffer.as_chunks_mut::<4>();
        let mut frames = vec![[0; 2]; slots.len()];
        self.player.fill(&mut frames)?;
        for (slot, frame) in slots.iter_mut().zip(frames) {
            self.frames_left -= 1;
            let share = self.frames_left.min(FADE) as i64;
            let faded = frame.map(|sample| (i64::from(sample) * share / FADE as i64) as i16);
            slot.copy_from_slice(faded.map(i16::to_le_bytes).as_flattened());
        }
        Ok(())
    }
}
