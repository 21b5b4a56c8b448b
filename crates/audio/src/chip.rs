//! An OPL chip, in terms of voices. Nothing else knows which emulator this is.

use vestige_formats::media::opl::{Operator, Pair, Patch};

/// The rate at which the chip itself works.
const NATIVE_RATE: f32 = 49_716.0;
const CHANNELS_IN_BANK: usize = 9;
/// The first channel of each voice of four operators. Its second is three further on.
const JOINED_CHANNELS: [usize; 6] = [0, 1, 2, 9, 10, 11];
/// Sets how slowly the output's offset is followed: 1,024 frames is a corner near 7 Hz.
const OFFSET_SHIFT: u32 = 10;

/// Which chip it is, and how its operators are grouped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Layout {
    /// Nine voices of two operators, in mono.
    Opl2,
    /// Eighteen voices of two operators.
    Opl3,
    /// Six voices of four operators.
    Opl3Joined,
}

/// Where a voice is heard. The chip has nothing in between.
#[derive(Clone, Copy)]
pub(crate) enum Side {
    Left = 0x10,
    Right = 0x20,
    Both = 0x30,
}

pub(crate) struct Chip {
    emulator: Box<oplon::Opl2>,
    layout: Layout,
    /// Half of the waveforms are never negative. A sound card's capacitor took this offset away.
    offsets: [i32; 2],
}

impl Chip {
    pub(crate) fn new(layout: Layout, rate: u32) -> Self {
        let mut emulator = Box::new(oplon::Opl2::new(rate));
        emulator.set_opl3_enabled(layout != Layout::Opl2);
        if layout == Layout::Opl3Joined {
            emulator.write_reg_high(0x04, 0x3f);
        }
        // Deep tremolo and vibrato, which the Miles timbres were made for.
        emulator.write_reg(0xbd, 0xc0);
        Self { emulator, layout, offsets: [0; 2] }
    }

    pub(crate) fn voices(&self) -> usize {
        match self.layout {
            Layout::Opl2 => CHANNELS_IN_BANK,
            Layout::Opl3 => 2 * CHANNELS_IN_BANK,
            Layout::Opl3Joined => JOINED_CHANNELS.len(),
        }
    }

    /// A note that is sounding carries on in the new tone.
    pub(crate) fn set_patch(&mut self, voice: usize, patch: &Patch, side: Side) {
        let pairs = [patch.first].into_iter().chain(patch.second);
        for (channel, Pair { modulator, carrier, connection }) in self.channels(voice).zip(pairs) {
            let place = (channel % CHANNELS_IN_BANK) as u8;
            let slot = place / 3 * 8 + place % 3;
            self.set_operator(channel, slot, modulator);
            self.set_operator(channel, slot + 3, carrier);
            self.write(channel, 0xc0 + place, connection & 0x0f | side as u8);
        }
    }

    /// `key` is a MIDI key, with any fraction. One above the chip's range drops by octaves.
    pub(crate) fn set_pitch(&mut self, voice: usize, key: f32) {
        let hertz = 440.0 * ((key - 69.0) / 12.0).exp2();
        let (mut number, mut octave) = (hertz * (1 << 20) as f32 / NATIVE_RATE, 0);
        while number >= 1023.5 {
            (number, octave) = (number / 2.0, octave + 1);
        }
        // Not by register: the emulator restarts a note on every write to `B0`, as no chip does.
        for channel in self.channels(voice) {
            self.emulator.set_frequency(channel, number.round() as u16, octave.min(7));
        }
    }

    pub(crate) fn strike(&mut self, voice: usize) {
        self.channels(voice).for_each(|channel| self.emulator.key_on(channel));
    }

    pub(crate) fn release(&mut self, voice: usize) {
        self.channels(voice).for_each(|channel| self.emulator.key_off(channel));
    }

    pub(crate) fn is_silent(&self, voice: usize) -> bool {
        self.channels(voice).all(|channel| self.emulator.channel_is_silent(channel))
    }

    /// The next instant, on a scale where one operator at its loudest reaches 1.
    pub(crate) fn next_frame(&mut self) -> [f32; 2] {
        let (left, right) = self.emulator.render_frame();
        let centre = |sample: i32, offset: &mut i32| {
            let centred = sample - (*offset >> OFFSET_SHIFT);
            *offset += centred;
            centred as f32 / 4096.0
        };
        [centre(left, &mut self.offsets[0]), centre(right, &mut self.offsets[1])]
    }

    fn channels(&self, voice: usize) -> impl Iterator<Item = usize> + use<> {
        let (first, count) = if self.layout == Layout::Opl3Joined {
            (JOINED_CHANNELS[voice], 2)
        } else {
            (voice, 1)
        };
        [first, first + 3].into_iter().take(count)
    }

    fn set_operator(&mut self, channel: usize, slot: u8, operator: Operator) {
        self.write(channel, 0x20 + slot, operator.character);
        self.write(channel, 0x40 + slot, operator.level);
        self.write(channel, 0x60 + slot, operator.attack_decay);
        self.write(channel, 0x80 + slot, operator.sustain_release);
        self.write(channel, 0xe0 + slot, operator.waveform);
    }

    fn write(&mut self, channel: usize, register: u8, value: u8) {
        if channel < CHANNELS_IN_BANK {
            self.emulator.write_reg(register, value);
        } else {
            self.emulator.write_reg_high(register, value);
        }
    }
}
