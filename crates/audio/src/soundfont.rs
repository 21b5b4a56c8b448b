//! Recorded instruments. Nothing else knows which synthesiser plays them.

use std::sync::Arc;

use rustysynth::{SoundFont, Synthesizer, SynthesizerSettings};
use vestige_asset::{Action, Cursor, Error, Result, contain};

use crate::instruments::Synthesiser;

const ADVICE: &str = "Name an SF2 file with --soundfont (SF3 is not read), or use --synth fm";
const BLOCK: usize = 256;

#[derive(Clone)]
pub(crate) struct Font(Arc<SoundFont>);

impl Font {
    pub(crate) fn read(bytes: &[u8]) -> Result<Self> {
        let read = || {
            check_sizes(bytes)?;
            SoundFont::new(&mut &*bytes)
                .map_err(|error| Error::damaged(format!("the SoundFont cannot be read: {error}")))
        };
        contain(read).map(|font| Self(Arc::new(font))).map_err(|error| error.advise(ADVICE))
    }

    pub(crate) fn sampler(&self, rate: u32) -> Result<Sampler> {
        let settings = SynthesizerSettings::new(rate as i32);
        let start = || {
            Synthesizer::new(&self.0, &settings)
                .map_err(|error| Error::unsupported(error.to_string()))
        };
        contain(start).map(Sampler)
    }
}

/// The library reserves memory for whatever size a chunk claims.
fn check_sizes(bytes: &[u8]) -> Result<()> {
    if !bytes.starts_with(b"RIFF") || bytes.get(8..12) != Some(b"sfbk") {
        return Err(Error::unsupported("this is not a SoundFont"));
    }
    let end = (Cursor::at(bytes, 4).u32()? as usize).saturating_add(8);
    let mut cursor = Cursor::at(bytes, 12);
    while cursor.position() < end && !cursor.is_done() {
        let (name, size) = (cursor.array()?, cursor.u32()?);
        cursor.skip(if name == *b"LIST" { 4 } else { size as usize })?;
    }
    Ok(())
}

pub(crate) struct Sampler(Synthesizer);

impl Sampler {
    fn run(&mut self, work: impl FnOnce(&mut Synthesizer)) -> Result<()> {
        let contained = contain(|| {
            work(&mut self.0);
            Ok(())
        });
        contained.map_err(|error| error.within("the SoundFont").advise(ADVICE))
    }
}

impl Synthesiser for Sampler {
    fn act(&mut self, channel: u8, action: Action) -> Result<()> {
        let (command, first, second) = match action {
            Action::Release { key } => (0x80, key.into(), 0),
            Action::Strike { key, velocity } => (0x90, key.into(), velocity.into()),
            Action::Control { number, value } => (0xb0, number.into(), value.into()),
            Action::Program(program) => (0xc0, program.into(), 0),
            Action::Bend(bend) => {
                let position = i32::from(bend) + 0x2000;
                (0xe0, position & 0x7f, position >> 7)
            }
            Action::KeyPressure { .. } | Action::Pressure(_) => return Ok(()),
        };
        self.run(|sampler| sampler.process_midi_message(channel.into(), command, first, second))
    }

    fn fill(&mut self, frames: &mut [[f32; 2]]) -> Result<()> {
        self.run(|sampler| {
            let (mut left, mut right) = ([0.0; BLOCK], [0.0; BLOCK]);
            for block in frames.chunks_mut(BLOCK) {
                sampler.render(&mut left[..block.len()], &mut right[..block.len()]);
                for (index, frame) in block.iter_mut().enumerate() {
                    *frame = [left[index], right[index]];
                }
            }
        })
    }
}
