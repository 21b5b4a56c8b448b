//! `CAP_A.BIN`, Captive's AdLib effects driver: x86 code, then effects, sequences and patches.
//!
//! The layout is inferred from tables that others cut from the file.

mod step;

use memchr::memmem;
pub use step::Step;
use vestige_asset::{Cursor, Error, Fields, Likeness, Result, Sample, json};

use crate::media::opl::{Operator, Pair};

/// The size of the only known version.
pub const SIZE: usize = 5426;
/// The offset of the table of effects.
pub const EFFECTS: usize = 0xb28;
/// The offset of the first sequence.
pub const SEQUENCES: usize = 0xc78;
/// The offset of the table of patches, which ends the file.
pub const PATCHES: usize = 0x1382;
/// Follows each sequence.
const SEPARATOR: &[u8] = b"pend";

/// Looks at the size, and for the end of a sequence.
pub fn probe(sample: &Sample) -> Likeness {
    let has_sequence = || {
        sample.head.get(SEQUENCES..).is_some_and(|rest| memmem::find(rest, b"\xffpend").is_some())
    };
    Likeness::Likely.when(sample.source.len() == SIZE as u64 && has_sequence())
}

/// An instrument, as the driver stores it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Instrument(pub [u8; 16]);

impl Instrument {
    /// The registers that it seems to stand for.
    pub fn pair(&self) -> Pair {
        let operator = |side: usize| Operator {
            attack_decay: self.0[side],
            sustain_release: self.0[2 + side],
            character: self.0[4 + side],
            waveform: self.0[6 + side] & 3,
            level: attenuation(self.0[10 + side]),
        };
        Pair { modulator: operator(0), carrier: operator(1), connection: self.0[9] & 0x0f }
    }
}

/// The chip's attenuation for one of the driver's levels, of which 127 is the loudest.
pub fn attenuation(level: u8) -> u8 {
    Operator::QUIETEST - level.min(127) / 2
}

/// The data in the driver.
#[derive(Debug, Clone)]
pub struct Driver {
    /// For each effect, the offset of the sequence that each of four voices plays.
    pub effects: Vec<[Option<u16>; 4]>,
    /// The steps of all sequences with their offsets, which rise.
    pub steps: Vec<(u16, Step)>,
    /// In the order that [`Step::Patch`] counts.
    pub instruments: Vec<Instrument>,
    /// Damage that cost the end of a sequence.
    pub faults: Vec<Error>,
}

impl Driver {
    /// Refuses any other size, since the tables would be elsewhere.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        if bytes.len() != SIZE {
            let message =
                format!("the known driver has {SIZE} bytes, and this has {}", bytes.len());
            return Err(Error::unsupported(message));
        }
        let voices = |record: &[u8]| {
            let offset =
                |voice: usize| u16::from_le_bytes([record[2 * voice], record[2 * voice + 1]]);
            [0, 1, 2, 3].map(|voice| Some(offset(voice)).filter(|&offset| offset != 0))
        };
        let mut driver = Self {
            effects: bytes[EFFECTS..SEQUENCES].chunks_exact(8).map(voices).collect(),
            steps: Vec::new(),
            instruments: bytes[PATCHES..].as_chunks().0.iter().copied().map(Instrument).collect(),
            faults: Vec::new(),
        };
        let mut start = SEQUENCES;
        for length in memmem::find_iter(&bytes[SEQUENCES..PATCHES], SEPARATOR) {
            let fault = driver.read_sequence(Cursor::at(&bytes[..SEQUENCES + length], start)).err();
            driver.faults.extend(fault);
            start = SEQUENCES + length + SEPARATOR.len();
        }
        if driver.steps.is_empty() {
            return Err(Error::damaged("no sequence is where the first should be").at(SEQUENCES));
        }
        Ok(driver)
    }

    fn read_sequence(&mut self, mut cursor: Cursor) -> Result<()> {
        while !cursor.is_done() {
            let offset = cursor.position() as u16;
            // A sequence that breaks off must not run on into the next.
            let step = Step::read(&mut cursor);
            self.steps.push((offset, *step.as_ref().unwrap_or(&Step::End)));
            step?;
        }
        Ok(())
    }

    /// The place in [`Driver::steps`] of the step at `offset`.
    pub fn step_at(&self, offset: u16) -> Option<usize> {
        self.steps.binary_search_by_key(&offset, |(offset, _)| *offset).ok()
    }

    /// Effects that point where no step begins.
    pub fn oddities(&self) -> Vec<String> {
        let is_astray = |voices: &[Option<u16>; 4]| {
            voices.iter().flatten().any(|&offset| self.step_at(offset).is_none())
        };
        (self.effects.iter().enumerate())
            .filter(|(_, voices)| is_astray(voices))
            .map(|(number, _)| format!("effect {number} points where no step begins"))
            .collect()
    }

    /// All of it. `sound` is a thing's place among the rendered sounds: effects, then patches.
    pub fn fields(&self) -> Fields {
        let effect = |(sound, voices)| json!({ "sound": sound, "voices": voices });
        let sequence = |steps: &[(u16, Step)]| {
            let listed: Fields = steps.iter().map(|(offset, step)| step.fields(*offset)).collect();
            json!({ "offset": steps[0].0, "steps": listed })
        };
        let patch = |(number, instrument): (usize, &Instrument)| {
            json!({
                "sound": self.effects.len() + number,
                "bytes": instrument.0,
                "registers": instrument.pair().fields(),
            })
        };
        let sequences = self.steps.split_inclusive(|(_, step)| *step == Step::End);
        json!({
            "effects": self.effects.iter().enumerate().map(effect).collect::<Fields>(),
            "sequences": sequences.map(sequence).collect::<Fields>(),
            "patches": self.instruments.iter().enumerate().map(patch).collect::<Fields>(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file(sequences: &[u8]) -> Vec<u8> {
        let mut bytes = vec![0; SIZE];
        bytes[EFFECTS + 8..][..4].copy_from_slice(&[0x7d, 0x0c, 0x7e, 0x0c]);
        bytes[SEQUENCES..][..sequences.len()].copy_from_slice(sequences);
        bytes[PATCHES + 16..][..12].copy_from_slice(&[1, 2, 3, 4, 5, 6, 1, 2, 10, 14, 127, 64]);
        bytes
    }

    #[test]
    fn reads_the_three_tables() {
        let driver = Driver::read(&file(b"\xffpend\x84\x81\x83\xf4\x80\x3c\x05\xffpend")).unwrap();
        assert_eq!((driver.effects.len(), driver.instruments.len()), (42, 27));
        assert_eq!(driver.effects[1], [Some(0xc7d), Some(0xc7e), None, None]);
        let steps: Vec<Step> = driver.steps[1..].iter().map(|(_, step)| *step).collect();
        let note = Step::Note { key: 60, ticks: 5 };
        assert_eq!(steps, [Step::Patch(1), Step::Transpose(-12), note, Step::End]);
        let Pair { modulator, carrier, connection } = driver.instruments[1].pair();
        assert_eq!((modulator.attack_decay, carrier.sustain_release, carrier.character), (1, 4, 6));
        assert_eq!((modulator.level, carrier.level, connection), (0, 31, 14));
        assert_eq!(driver.oddities(), ["effect 1 points where no step begins"]);
        assert_eq!(driver.fields()["sequences"][1]["offset"], 0xc7d);
    }

    #[test]
    fn an_unknown_opcode_costs_one_sequence() {
        let driver = Driver::read(&file(b"\xc8\x01\xffpend\xc8\xffpend")).unwrap();
        assert_eq!(driver.faults[0].offset(), Some(0xc79));
        assert_eq!(driver.fields()["sequences"][1]["steps"][0]["step"], "release");
        assert!(Driver::read(&file(b"")).is_err() && Driver::read(&[0; 100]).is_err());
    }
}
