//! Our own instruments: one for each of General MIDI's sixteen families.
//!
//! A modulator's level sets the brightness: 32 is mellow and 16 is harsh. In an envelope (attack,
//! decay, sustain, release) each step of a rate halves the time, and sustain is in steps of -3 dB.

use vestige_formats::media::opl::{Operator, Pair, Patch};
use vestige_formats::media::timbres::Instrument;

// Added to an operator's multiplier.
const TREMOLO: u8 = 0x80;
pub(super) const VIBRATO: u8 = 0x40;
/// The release waits for the key.
const HELD: u8 = 0x20;
/// High notes die sooner.
const SCALED: u8 = 0x10;

/// Added to a modulator's level: high notes get less of it, which keeps them from aliasing.
const TAPERED: u8 = 0x80;

pub(super) const fn sine(character: u8, level: u8, envelope: [u8; 4]) -> Operator {
    let [attack, decay, sustain, release] = envelope;
    Operator {
        character,
        level,
        attack_decay: attack << 4 | decay,
        sustain_release: sustain << 4 | release,
        waveform: 0,
    }
}

/// The first operator bends the second. Feedback, up to 7, turns it into a saw and then into noise.
pub(super) const fn bent(modulator: Operator, feedback: u8, carrier: Operator) -> Pair {
    Pair { modulator, carrier, connection: feedback << 1 }
}

/// Both operators are heard.
pub(super) const fn added(first: Operator, feedback: u8, second: Operator) -> Pair {
    Pair { modulator: first, carrier: second, connection: feedback << 1 | 1 }
}

#[rustfmt::skip]
const FAMILIES: [Pair; 16] = [
    // Piano: the brightness fades before the note does.
    bent(sine(HELD | SCALED | 1, TAPERED | 17, [15, 2, 6, 5]), 3, sine(HELD | SCALED | 1, 0, [14, 2, 15, 6])),
    // Tuned percussion: a high partial that is soon gone, over a pure tone that rings on.
    bent(sine(SCALED | 4, TAPERED | 22, [15, 5, 15, 5]), 0, sine(SCALED | 1, 0, [15, 3, 15, 3])),
    // Organ: two drawbars.
    added(sine(HELD | 2, 10, [13, 0, 0, 9]), 4, sine(HELD | 1, 5, [13, 0, 0, 9])),
    // Guitar.
    bent(sine(HELD | 3, TAPERED | 20, [15, 4, 4, 6]), 4, sine(HELD | SCALED | 1, 1, [15, 2, 15, 7])),
    // Bass.
    bent(sine(HELD | 1, 22, [15, 5, 3, 7]), 4, sine(HELD | 1, 0, [14, 2, 6, 8])),
    // Solo strings.
    bent(sine(HELD | VIBRATO | 1, TAPERED | 17, [8, 2, 1, 5]), 6, sine(HELD | VIBRATO | 1, 4, [7, 0, 0, 7])),
    // Ensemble: vibrato on one operator alone sounds like several players.
    bent(sine(HELD | VIBRATO | 1, TAPERED | 21, [8, 0, 0, 4]), 6, sine(HELD | 1, 5, [6, 0, 0, 6])),
    // Brass: the brightness swells after the note begins.
    bent(sine(HELD | 1, 23, [7, 3, 1, 7]), 6, sine(HELD | 1, 3, [9, 0, 0, 8])),
    // Reed: odd harmonics.
    bent(sine(HELD | 2, TAPERED | 23, [9, 2, 1, 7]), 4, sine(HELD | 1, 4, [8, 0, 0, 8])),
    // Pipe: a puff of breath, then nearly pure.
    bent(sine(HELD | 1, 28, [10, 7, 4, 7]), 5, sine(HELD | VIBRATO | 1, 3, [7, 0, 0, 8])),
    // Synthetic lead: a saw.
    bent(sine(HELD | 1, 26, [15, 0, 0, 8]), 7, sine(HELD | 1, 5, [14, 0, 0, 9])),
    // Pad.
    bent(sine(HELD | VIBRATO | 1, 30, [4, 0, 0, 3]), 5, sine(HELD | 1, 5, [5, 0, 0, 5])),
    // Synthetic effects: a shimmer.
    bent(sine(HELD | TREMOLO | 3, TAPERED | 24, [6, 2, 3, 3]), 2, sine(HELD | VIBRATO | 1, 4, [9, 2, 3, 5])),
    // Ethnic: a nasal pluck.
    bent(sine(HELD | 5, TAPERED | 21, [15, 4, 5, 5]), 3, sine(HELD | SCALED | 1, 1, [15, 3, 15, 6])),
    // Percussive: a knock with a pitch.
    bent(sine(3, 20, [15, 8, 15, 8]), 2, sine(1, 0, [15, 5, 15, 5])),
    // Sound effects: a wash of noise.
    bent(sine(HELD | 8, 0, [15, 0, 0, 2]), 7, sine(HELD | 1, 16, [6, 3, 3, 6])),
];

pub(super) fn for_program(program: u8) -> Instrument {
    let first = FAMILIES[usize::from(program / 8) % FAMILIES.len()];
    Instrument { transposition: 0, patch: Patch { first, second: None } }
}
