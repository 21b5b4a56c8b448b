//! One channel's controllers, and what they do to its notes.

use vestige_asset::{Action, controller};
use vestige_formats::media::opl::Operator;
use vestige_formats::media::xmi::Timbre;

use super::Note;
use super::patches::VIBRATO;
use crate::chip::{Chip, Side};

const DECIBELS_PER_STEP: f32 = 0.75;
const BEND_RANGE: [u8; 2] = [0, 0];
const NO_PARAMETER: [u8; 2] = [127, 127];

/// Whose habits the music was written for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rules {
    GeneralMidi,
    /// The Miles FM driver always bends by an octave, and has its own curve of loudness.
    Miles,
}

#[derive(Clone, Copy)]
pub(super) struct Channel {
    pub(super) timbre: Timbre,
    pub(super) is_sustained: bool,
    rules: Rules,
    next_bank: u8,
    volume: u8,
    expression: u8,
    pan: u8,
    has_vibrato: bool,
    bend: i16,
    /// In semitones.
    bend_range: u8,
    parameter: [u8; 2],
}

impl Channel {
    pub(super) fn new(rules: Rules) -> Self {
        let (volume, bend_range) = if rules == Rules::Miles { (127, 12) } else { (100, 2) };
        Self {
            timbre: Timbre { bank: 0, patch: 0 },
            is_sustained: false,
            rules,
            next_bank: 0,
            volume,
            expression: 127,
            pan: 64,
            has_vibrato: false,
            bend: 0,
            bend_range,
            parameter: NO_PARAMETER,
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::Program(patch) => self.timbre = Timbre { bank: self.next_bank, patch },
            Action::Bend(bend) => self.bend = bend,
            Action::Control { number, value } => self.control(number, value.min(127)),
            _ => {}
        }
    }

    fn control(&mut self, number: u8, value: u8) {
        match number {
            controller::MODULATION => self.has_vibrato = value >= 64,
            controller::VOLUME => self.volume = value,
            controller::PAN => self.pan = value,
            controller::EXPRESSION => self.expression = value,
            controller::SUSTAIN => self.is_sustained = value >= 64,
            controller::TIMBRE_BANK => self.next_bank = value,
            controller::PARAMETER_HIGH => self.parameter[0] = value,
            controller::PARAMETER_LOW => self.parameter[1] = value,
            controller::PRIVATE_PARAMETER_HIGH | controller::PRIVATE_PARAMETER_LOW => {
                self.parameter = NO_PARAMETER;
            }
            controller::DATA if self.parameter == BEND_RANGE && self.rules != Rules::Miles => {
                self.bend_range = value.min(24);
            }
            controller::RESET => {
                let Self { timbre, next_bank, volume, pan, bend_range, .. } = *self;
                *self =
                    Self { timbre, next_bank, volume, pan, bend_range, ..Self::new(self.rules) };
            }
            _ => {}
        }
    }

    /// Sets the tone, loudness, side and pitch of the voice that plays `note`.
    pub(super) fn shape(&self, note: &Note, chip: &mut Chip, voice: usize) {
        let mut patch = note.patch.attenuated(|level| self.attenuation(level, note.velocity));
        if self.has_vibrato {
            for pair in [&mut patch.first].into_iter().chain(&mut patch.second) {
                pair.modulator.character |= VIBRATO;
                pair.carrier.character |= VIBRATO;
            }
        }
        let side = match self.pan {
            ..=27 => Side::Left,
            100.. => Side::Right,
            _ => Side::Both,
        };
        chip.set_patch(voice, &patch, side);
        let bend = f32::from(self.bend) / 8192.0 * f32::from(self.bend_range);
        chip.set_pitch(voice, f32::from(note.pitch) + bend);
    }

    fn attenuation(&self, of_patch: u8, velocity: u8) -> u8 {
        let share = |value: u8| f32::from(value.min(127)) / 127.0;
        let mix = share(self.volume) * share(self.expression);
        match self.rules {
            Rules::GeneralMidi => {
                // Velocity counts for less than usual, because here it cannot soften the tone too.
                let decibels = -40.0 * mix.log10() - 30.0 * share(velocity).log10();
                of_patch.saturating_add((decibels / DECIBELS_PER_STEP).round() as u8)
            }
            Rules::Miles => {
                let loudness = f32::from(Operator::QUIETEST - of_patch);
                Operator::QUIETEST - (loudness * mix * share(82 + velocity / 8 * 3)) as u8
            }
        }
    }
}
