//! Instruments for Yamaha's OPL chips, as the values of their registers.

use vestige_asset::{Fields, json};

/// One oscillator with its envelope.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Operator {
    /// Register `20`: tremolo, vibrato, sustain, rate scaling and, in the low half, the multiplier.
    pub character: u8,
    /// Register `40`: level scaling, then six bits of attenuation in steps of 0.75 dB.
    pub level: u8,
    /// Register `60`.
    pub attack_decay: u8,
    /// Register `80`.
    pub sustain_release: u8,
    /// Register `E0`.
    pub waveform: u8,
}

impl Operator {
    /// The greatest attenuation, and the mask of its bits in [`Operator::level`].
    pub const QUIETEST: u8 = 63;

    /// The registers by name.
    pub fn fields(&self) -> Fields {
        json!({
            "character": self.character,
            "level": self.level,
            "attack_decay": self.attack_decay,
            "sustain_release": self.sustain_release,
            "waveform": self.waveform,
        })
    }
}

/// The two operators of one of the chip's channels.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Pair {
    /// The first.
    pub modulator: Operator,
    /// The second.
    pub carrier: Operator,
    /// Register `C0`: three bits of feedback above the bit of [`Pair::is_additive`].
    pub connection: u8,
}

impl Pair {
    /// Whether the modulator is heard beside the carrier, and does not bend it.
    pub fn is_additive(&self) -> bool {
        self.connection & 1 == 1
    }

    /// The registers by name.
    pub fn fields(&self) -> Fields {
        json!({
            "modulator": self.modulator.fields(),
            "carrier": self.carrier.fields(),
            "connection": self.connection,
        })
    }
}

/// An instrument of two operators, or of four.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Patch {
    /// All that an OPL2 can play.
    pub first: Pair,
    /// Needs an OPL3.
    pub second: Option<Pair>,
}

impl Patch {
    /// Changes the attenuation of the operators that are heard. The others set the tone, and stay.
    pub fn attenuated(mut self, change: impl Fn(u8) -> u8) -> Self {
        let apply = |operator: &mut Operator, is_heard: bool| {
            if is_heard {
                let level = change(operator.level & Operator::QUIETEST).min(Operator::QUIETEST);
                operator.level = operator.level & !Operator::QUIETEST | level;
            }
        };
        let first_adds = self.first.is_additive();
        let first_is_apart = self.second.is_none_or(|second| second.is_additive() && !first_adds);
        apply(&mut self.first.modulator, first_adds);
        apply(&mut self.first.carrier, first_is_apart);
        if let Some(second) = &mut self.second {
            let both_add = first_adds && second.is_additive();
            apply(&mut second.modulator, both_add);
            apply(&mut second.carrier, true);
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_operators_that_are_heard_are_turned_down() {
        let pair = |connection| Pair { connection, ..Pair::default() };
        let heard = |first, second: Option<u8>| {
            let patch = Patch { first: pair(first), second: second.map(pair) }.attenuated(|_| 1);
            [patch.first, patch.second.unwrap_or_default()]
                .map(|pair| [pair.modulator.level, pair.carrier.level])
        };
        assert_eq!([heard(0, None), heard(1, None)], [[[0, 1], [0, 0]], [[1, 1], [0, 0]]]);
        assert_eq!([heard(0, Some(0)), heard(1, Some(0))], [[[0, 0], [0, 1]], [[1, 0], [0, 1]]]);
        assert_eq!([heard(0, Some(1)), heard(1, Some(1))], [[[0, 1], [0, 1]], [[1, 0], [1, 1]]]);
    }
}
