//! Our own drum kit. No envelope waits for the key, so each drum dies away by itself.

use vestige_formats::media::opl::{Operator, Pair, Patch};
use vestige_formats::media::timbres::Instrument;

use super::patches::{added, bent, sine};

/// An operator that sounds at once and fades at one rate.
const fn hit(multiplier: u8, level: u8, rate: u8) -> Operator {
    sine(multiplier, level, [15, rate, 15, rate])
}

/// At full level and with full feedback, a modulator that hardly fades makes white noise.
const fn noise(level: u8, rate: u8) -> Pair {
    bent(hit(15, 0, 1), 7, hit(1, level, rate))
}

const KICK: Pair = bent(hit(1, 14, 10), 0, hit(1, 0, 6));
/// Noise that settles, as its feedback fades, into the note of the skin.
const SNARE: Pair = added(hit(1, 0, 6), 7, hit(1, 8, 7));
const SKIN: Pair = bent(hit(1, 20, 9), 3, hit(1, 1, 6));
const HAND_DRUM: Pair = bent(hit(2, 24, 10), 2, hit(1, 3, 7));
const WOOD: Pair = bent(hit(3, 20, 11), 0, hit(1, 4, 9));
const BELL: Pair = bent(hit(7, 26, 6), 0, hit(2, 8, 6));
const RIDE: Pair = bent(hit(7, 6, 3), 6, hit(10, 17, 5));
const SHAKER: Pair = bent(hit(15, 0, 1), 7, sine(1, 16, [9, 8, 15, 8]));
const WHISTLE: Pair = bent(hit(1, 40, 4), 0, sine(1, 10, [9, 6, 15, 6]));

/// The drum on a key of General MIDI's kit, with the pitch that it sounds.
pub(super) fn for_key(key: u8) -> Option<Instrument> {
    let key = i8::try_from(key).ok()?;
    let (first, pitch) = match key {
        35 | 36 => (KICK, key - 2),
        37 | 75 | 85 => (WOOD, 84),
        38 | 40 => (SNARE, key + 15),
        // A clap.
        39 => (noise(7, 8), 60),
        // Toms, from low to high.
        41 | 43 | 45 | 47 | 48 | 50 => (SKIN, 2 * key - 42),
        // The hi-hat: closed, by pedal, and open.
        42 | 44 => (noise(14, 8), 90),
        46 => (noise(15, 6), 90),
        // Crashing cymbals.
        49 | 52 | 55 | 57 => (noise(10, 4), key + 30),
        51 | 53 | 59 => (RIDE, key + 22),
        // A tambourine, a vibraslap and jingles.
        54 | 58 | 83 => (noise(14, 7), 96),
        56 => (BELL, 61),
        // Bongos, congas and timbales: the higher key is the lower drum.
        60..=64 => (HAND_DRUM, 70 - 4 * (key - 60)),
        65 | 78 => (HAND_DRUM, 64),
        66 | 79 => (HAND_DRUM, 59),
        67 | 68 => (BELL, 70 - 5 * (key - 67)),
        69 | 70 | 73 | 74 | 82 => (SHAKER, 90),
        71 | 72 => (WHISTLE, 96 - 3 * (key - 71)),
        76 | 77 => (WOOD, 77 - 5 * (key - 76)),
        80 | 81 | 84 => (BELL, 88),
        86 | 87 => (SKIN, 38),
        _ => return None,
    };
    Some(Instrument { transposition: pitch, patch: Patch { first, second: None } })
}
