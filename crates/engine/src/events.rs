//! What a game tells the world outside without waiting for it.

use std::collections::HashSet;

use vestige_asset::Error;

/// Far more than a sound tick has. A script that loops can play millions of samples in one.
const MOST_EVENTS: usize = 4096;

/// Something that has happened in a game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Event {
    /// A sample starts.
    Sound(Sound),
    /// The sample starts unless it is playing for this source, and else is only moved. Out of
    /// earshot it stops.
    Sustain {
        /// The actor that it belongs to, if any.
        source: Option<u8>,
        /// The sample.
        sound: Sound,
    },
    /// A sample that is being sustained changes its pitch.
    Bend {
        /// Its number.
        sample: i16,
        /// As a [`Sound`] has it.
        pitch: i16,
    },
    /// Every playing copy of this sample stops.
    StopSample(i16),
    /// All samples stop.
    StopSamples,
    /// This tune starts unless it is playing, from wherever the edition keeps it.
    Music(u8),
    /// A script starts this tune, which gives way to the next that a scene asks for.
    Jingle(u8),
    /// A scene is entered.
    SceneChange {
        /// Whether it has a tune of its own.
        has_music: bool,
    },
    /// A tune, but only from the disc, whose first track of music is tune 1.
    CdTrack(u8),
    /// A MIDI tune stops. One from the disc goes on.
    StopMidi,
    /// Any tune stops.
    StopMusic,
    /// This text of the scene's bank is spoken while the game goes on.
    Aside(i16),
    /// A mark on the holomap is set, or cleared.
    MapMark(u8, bool),
    /// A script changes the palette.
    Palette {
        /// As the script numbers it.
        number: u8,
        /// Whether it fades to it.
        is_gradual: bool,
    },
    /// The game saves itself. These are the bytes of the original's file.
    Autosave(Vec<u8>),
    /// Bad data that the game has gone on in spite of. Each is told once.
    Fault(Error),
}

/// A sample, as it is to be played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Sound {
    /// Its entry in `SAMPLES.HQR`.
    pub sample: i16,
    /// See [`Sound::OWN_PITCH`].
    pub pitch: i16,
    /// How often it plays in a row. With 0 it plays until it is stopped.
    pub repeats: i16,
    /// Where it comes from, in the game's own units.
    pub position: Option<[i32; 3]>,
    /// Left and right, out of [`Sound::FULL_LEVEL`]. `None` if it is out of earshot.
    pub levels: Option<[u8; 2]>,
}

impl Sound {
    /// The pitch that plays a sample as it was recorded.
    pub(crate) const OWN_PITCH: i16 = 4096;
    /// The loudest.
    pub(crate) const FULL_LEVEL: u8 = 128;

    /// Once, as recorded, and from nowhere in particular.
    pub(crate) const fn new(sample: i16) -> Self {
        let levels = Some([Self::FULL_LEVEL; 2]);
        Self { sample, pitch: Self::OWN_PITCH, repeats: 1, position: None, levels }
    }

    /// The same at a `pan` from 0 on the left to 127 on the right, and a `volume` of up to 127.
    pub(crate) fn panned(self, pan: i32, volume: i32) -> Self {
        let (pan, volume) = (pan.clamp(0, 127), volume.clamp(0, 127));
        let level = |share: i32, whole: i32| (volume * share.min(whole) / whole) as u8;
        Self { levels: Some([level(127 - pan, 63), level(pan, 64)]), ..self }
    }
}

/// The events that nobody has collected yet.
#[derive(Default)]
pub(crate) struct Outbox {
    events: Vec<Event>,
    reported: HashSet<Error>,
}

impl Outbox {
    pub(crate) fn send(&mut self, event: Event) {
        if self.events.len() < MOST_EVENTS || matches!(event, Event::Autosave(_) | Event::Fault(_))
        {
            self.events.push(event);
        }
    }

    pub(crate) fn report(&mut self, fault: Error) {
        if self.reported.insert(fault.clone()) {
            self.send(Event::Fault(fault));
        }
    }

    pub(crate) fn take(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }
}
