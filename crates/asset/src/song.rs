//! Music as notes, in the terms of MIDI.

use crate::{Fields, json};

/// What a player does on one channel. Every value but a bend's is below 128.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// Lets a key go.
    Release {
        /// Middle C is 60.
        key: u8,
    },
    /// Strikes a key.
    Strike {
        /// Middle C is 60.
        key: u8,
        /// From 1 up.
        velocity: u8,
    },
    /// Leans on one held key.
    KeyPressure {
        /// Middle C is 60.
        key: u8,
        /// How hard.
        pressure: u8,
    },
    /// Sets a controller.
    Control {
        /// See [`controller`].
        number: u8,
        /// Its new position.
        value: u8,
    },
    /// Chooses an instrument.
    Program(u8),
    /// Leans on every held key.
    Pressure(u8),
    /// Bends the pitch, from -8,192 to 8,191.
    Bend(i16),
}

/// The numbers of the controllers that vestige acts on.
pub mod controller {
    /// Vibrato.
    pub const MODULATION: u8 = 1;
    /// The value of the chosen parameter.
    pub const DATA: u8 = 6;
    /// The channel's place in the mix.
    pub const VOLUME: u8 = 7;
    /// From left to right.
    pub const PAN: u8 = 10;
    /// A share of the volume.
    pub const EXPRESSION: u8 = 11;
    /// From 64 up, keys that are let go sound on.
    pub const SUSTAIN: u8 = 64;
    /// The low half of the number of a maker's own parameter.
    pub const PRIVATE_PARAMETER_LOW: u8 = 98;
    /// Its high half.
    pub const PRIVATE_PARAMETER_HIGH: u8 = 99;
    /// The low half of a standard parameter's number.
    pub const PARAMETER_LOW: u8 = 100;
    /// Its high half.
    pub const PARAMETER_HIGH: u8 = 101;
    /// In XMIDI, the bank of the timbre library that the next program comes from.
    pub const TIMBRE_BANK: u8 = 114;
    /// Stops every sound at once.
    pub const SILENCE: u8 = 120;
    /// Puts back the pedal, the wheels and the expression.
    pub const RESET: u8 = 121;
    /// Lets every key go.
    pub const RELEASE_ALL: u8 = 123;
}

/// What happens at one moment.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Message {
    /// An action on a channel, which is below 16.
    Channel(u8, Action),
    /// Microseconds in a beat from here on, below 2²⁴.
    Tempo(u32),
    /// Opens a passage that plays this many times, below 128; 0 is for ever.
    LoopStart(u8),
    /// Closes the innermost such passage.
    LoopEnd,
    /// Words, key signatures and the like, by their number in standard MIDI.
    Meta(u8, Vec<u8>),
    /// Bytes for one maker's synthesiser, after their status: `F0` or `F7`.
    Exclusive(u8, Vec<u8>),
}

/// A message and its time.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Event {
    /// Counted from the start of the song.
    pub tick: u32,
    /// What happens.
    pub message: Message,
}

/// Tracks that play together.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Song {
    /// From 1 to 32,767.
    pub ticks_per_beat: u16,
    /// Each is in order of time.
    pub tracks: Vec<Vec<Event>>,
    /// The tick on which it ends, which no event is after.
    pub end: u32,
}

impl Song {
    /// The channel on which keys are drums.
    pub const DRUMS: u8 = 9;
    /// Microseconds in a beat until a [`Message::Tempo`] says otherwise.
    pub const FIRST_TEMPO: u32 = 500_000;

    /// The messages of all tracks in playing order, each with its time in microseconds, and then
    /// the time of the end.
    pub fn timeline(&self) -> (Vec<(u64, &Message)>, u64) {
        let mut events: Vec<&Event> = self.tracks.iter().flatten().collect();
        events.sort_by_key(|event| event.tick);
        let (mut tick, mut tempo, mut elapsed) = (0, Self::FIRST_TEMPO, 0);
        // Dividing last keeps rounding errors from adding up.
        let mut advance = |to: u32, tempo: u32| {
            elapsed += u64::from(to.saturating_sub(tick)) * u64::from(tempo);
            tick = to;
            elapsed / u64::from(self.ticks_per_beat.max(1))
        };
        let mut timed = Vec::with_capacity(events.len());
        for event in events {
            timed.push((advance(event.tick, tempo), &event.message));
            if let Message::Tempo(next) = event.message {
                tempo = next;
            }
        }
        (timed, advance(self.end, tempo))
    }

    /// The description that every format gives of a song. Channels count from 1, as musicians do.
    pub fn fields(&self) -> Fields {
        let (timeline, end) = self.timeline();
        let seconds = |microseconds: u64| (microseconds / 1000) as f64 / 1000.0;
        let (mut strikes, mut open, mut loops) = ([0usize; 16], Vec::new(), Vec::new());
        for (time, message) in timeline {
            match *message {
                Message::Channel(channel, Action::Strike { .. }) => {
                    strikes[usize::from(channel & 15)] += 1;
                }
                Message::LoopStart(times) => open.push((time, times)),
                Message::LoopEnd => loops.extend(open.pop().map(|(start, times)| {
                    let times = (times > 0).then_some(times);
                    json!({ "start": seconds(start), "end": seconds(time), "times": times })
                })),
                _ => {}
            }
        }
        let channels: Vec<usize> = (1..=16).filter(|channel| strikes[channel - 1] > 0).collect();
        json!({
            "seconds": seconds(end),
            "note_count": strikes.iter().sum::<usize>(),
            "channels": channels,
            "loops": loops,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tempo_in_one_track_times_the_others() {
        let at = |tick, message| Event { tick, message };
        let strike = Message::Channel(2, Action::Strike { key: 60, velocity: 1 });
        let tracks = vec![
            vec![at(0, Message::LoopStart(0)), at(20, strike), at(30, Message::LoopEnd)],
            vec![at(10, Message::Tempo(1_000_000))],
        ];
        let song = Song { ticks_per_beat: 10, tracks, end: 40 };
        let times: Vec<u64> = song.timeline().0.iter().map(|(time, _)| *time).collect();
        assert_eq!(times, [0, 500_000, 1_500_000, 2_500_000]);
        let loops = json!([{ "start": 0.0, "end": 2.5, "times": null }]);
        assert_eq!(
            song.fields(),
            json!({ "seconds": 3.5, "note_count": 1, "channels": [3], "loops": loops })
        );
    }
}
