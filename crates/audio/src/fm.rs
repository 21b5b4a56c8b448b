//! A MIDI synthesiser made of OPL3 voices: which voice plays which note.

mod channel;
mod drums;
mod patches;

use std::sync::Arc;

use channel::{Channel, Rules};
use vestige_asset::{Action, Result, Song, controller};
use vestige_formats::media::opl::Patch;
use vestige_formats::media::timbres::{Instrument, Library};
use vestige_formats::media::xmi::Timbre;

use crate::chip::{Chip, Layout};
use crate::instruments::Synthesiser;

/// The share of full scale that one operator at its loudest takes.
const GAIN: f32 = 0.2;

/// In the order in which voices are taken for new notes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Phase {
    Released,
    /// A drum of our own, which dies away however short its note is.
    Ringing,
    /// Let go, but held by the pedal.
    Sustained,
    Held,
}

#[derive(Clone, Copy)]
struct Note {
    channel: usize,
    key: u8,
    velocity: u8,
    /// The key that is heard.
    pitch: i16,
    patch: Patch,
    phase: Phase,
    /// The number of actions before it entered this phase.
    since: u64,
}

/// A chip and the last note of each of its voices.
struct Section {
    chip: Chip,
    notes: Vec<Option<Note>>,
}

impl Section {
    fn new(layout: Layout, rate: u32) -> Self {
        let chip = Chip::new(layout, rate);
        Self { notes: vec![None; chip.voices()], chip }
    }

    /// A silent voice, or else the one that will be missed least.
    fn spare_voice(&self) -> usize {
        let worth = |&voice: &usize| {
            let sounding = self.notes[voice].filter(|_| !self.chip.is_silent(voice));
            sounding.map(|note| (note.phase, note.since))
        };
        (0..self.notes.len()).min_by_key(worth).unwrap_or(0)
    }
}

pub(crate) struct Fm {
    library: Option<Arc<Library>>,
    channels: [Channel; 16],
    /// For patches of two operators, then for those of four if the library has any.
    sections: Vec<Section>,
    actions: u64,
}

impl Fm {
    pub(crate) fn new(library: Option<Arc<Library>>, rate: u32) -> Self {
        let mut sections = vec![Section::new(Layout::Opl3, rate)];
        let mut instruments = library.iter().flat_map(|library| library.instruments.values());
        if instruments.any(|instrument| instrument.patch.second.is_some()) {
            sections.push(Section::new(Layout::Opl3Joined, rate));
        }
        let rules = if library.is_some() { Rules::Miles } else { Rules::GeneralMidi };
        Self { library, channels: [Channel::new(rules); 16], sections, actions: 0 }
    }

    fn strike(&mut self, channel: usize, key: u8, velocity: u8) {
        let is_drum = channel == usize::from(Song::DRUMS);
        let timbre = if is_drum {
            Timbre { bank: Timbre::DRUM_BANK, patch: key }
        } else {
            self.channels[channel].timbre
        };
        let of_game = self.library.as_ref().and_then(|library| library.instruments.get(&timbre));
        let (instrument, phase) = match of_game {
            Some(instrument) => (Some(*instrument), Phase::Held),
            None if is_drum => (drums::for_key(key), Phase::Ringing),
            None => (Some(patches::for_program(timbre.patch)), Phase::Held),
        };
        let Some(Instrument { transposition, patch }) = instrument else { return };
        let pitch = i16::from(transposition) + if is_drum { 0 } else { key.into() };
        let note = Note { channel, key, velocity, pitch, patch, phase, since: self.actions };
        let section = &mut self.sections[usize::from(patch.second.is_some())];
        let voice = section.spare_voice();
        section.notes[voice] = Some(note);
        self.channels[channel].shape(&note, &mut section.chip, voice);
        section.chip.strike(voice);
    }

    /// Moves each of a channel's notes to the phase that `next` gives, and brings its voice in
    /// line with the controllers.
    fn update(&mut self, channel: usize, next: impl Fn(&Note) -> Phase) {
        for Section { chip, notes } in &mut self.sections {
            for (voice, note) in notes.iter_mut().enumerate() {
                let Some(note) = note.as_mut().filter(|note| note.channel == channel) else {
                    continue;
                };
                let phase = match next(note) {
                    Phase::Sustained if !self.channels[channel].is_sustained => Phase::Released,
                    phase => phase,
                };
                if phase != note.phase {
                    (note.phase, note.since) = (phase, self.actions);
                }
                if phase == Phase::Released {
                    chip.release(voice);
                }
                self.channels[channel].shape(note, chip, voice);
            }
        }
    }
}

impl Synthesiser for Fm {
    fn act(&mut self, channel: u8, action: Action) -> Result<()> {
        let channel = usize::from(channel & 15);
        self.actions += 1;
        self.channels[channel].act(action);
        let let_go = |note: &Note| note.phase.min(Phase::Sustained);
        match action {
            Action::Strike { key, velocity } => self.strike(channel, key, velocity),
            Action::Release { key } => {
                self.update(
                    channel,
                    |note| if note.key == key { let_go(note) } else { note.phase },
                );
            }
            Action::Control { number: controller::RELEASE_ALL.., .. } => {
                self.update(channel, let_go)
            }
            Action::Control { number: controller::SILENCE, .. } => {
                self.update(channel, |_| Phase::Released);
            }
            Action::Control { .. } | Action::Bend(_) => self.update(channel, |note| note.phase),
            Action::Program(_) | Action::KeyPressure { .. } | Action::Pressure(_) => {}
        }
        Ok(())
    }

    fn fill(&mut self, frames: &mut [[f32; 2]]) -> Result<()> {
        frames.fill([0.0; 2]);
        for section in &mut self.sections {
            for [left, right] in &mut *frames {
                let frame = section.chip.next_frame();
                *left += GAIN * frame[0];
                *right += GAIN * frame[1];
            }
        }
        Ok(())
    }
}
