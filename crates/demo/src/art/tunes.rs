//! Tunes in six-eight: a melody over a harp and a bass.

use vestige_asset::{Action, Event, Message, Song};

const EIGHTH: u32 = 60;
const BAR: u32 = 6 * EIGHTH;
// General MIDI's instruments.
const MUSIC_BOX: u8 = 10;
const BASS: u8 = 32;
const HARP: u8 = 46;
const CLARINET: u8 = 71;
const FLUTE: u8 = 73;

pub(crate) struct Tune {
    lead: u8,
    /// Of two eighths, in microseconds.
    beat: u32,
    repeats: bool,
    /// Each bar is its chord's root and then six eighths. Notes are the white keys from middle C,
    /// with small letters an octave up; `-` holds one, and `.` is a rest.
    bars: &'static str,
}

#[rustfmt::skip]
pub(crate) const HOME: Tune = Tune { lead: FLUTE, beat: 480_000, repeats: true, bars: "\
    C:G-ce-d A:c-AE-- F:F-Ac-A G:G--d-- C:G-ce-g F:a-gf-e G:d-cB-d C:c----. \
    A:e-ee-d E:e-BG-- F:A-cf-e G:d---BG C:c-eg-e F:f-ac-f G:e-dB-G C:c---.." };
#[rustfmt::skip]
pub(crate) const ERRAND: Tune = Tune { lead: CLARINET, beat: 400_000, repeats: true, bars: "\
    D:D-FA-F D:d-AF-A C:G-EC-E C:G-cG-E D:D-FA-d F:c-Af-c C:e-cG-E D:D---.. \
    F:f-fc-A C:e-ec-G G:d-BG-B A:A--e-- F:f-ed-c G:B-dg-d A:e-cA-c D:d---.." };
#[rustfmt::skip]
pub(crate) const LULLABY: Tune = Tune { lead: MUSIC_BOX, beat: 680_000, repeats: true, bars: "\
    A:e--a-- F:f--c-- D:d-fa-f E:e----. A:c--e-a F:a--f-c E:B-eg-B A:A----." };
#[rustfmt::skip]
pub(crate) const LAMENT: Tune = Tune { lead: CLARINET, beat: 600_000, repeats: false, bars: "A:e-cA-- E:G-EB-- A:A----." };
#[rustfmt::skip]
pub(crate) const FLOURISH: Tune = Tune { lead: MUSIC_BOX, beat: 420_000, repeats: false, bars: "G:GBdg-f C:e----." };

/// The key that is so many white keys above middle C.
fn white_key(degree: usize) -> u8 {
    60 + 12 * (degree / 7) as u8 + [0, 2, 4, 5, 7, 9, 11][degree % 7]
}

fn degree(note: char) -> Option<usize> {
    "CDEFGABcdefgab".find(note)
}

impl Tune {
    pub(crate) fn song(&self) -> Song {
        let setup = [self.lead, HARP, BASS].into_iter().zip(1..);
        let setup =
            setup.map(|(program, channel)| Message::Channel(channel, Action::Program(program)));
        let start = setup
            .chain([Message::Tempo(self.beat)])
            .chain(self.repeats.then_some(Message::LoopStart(0)));
        let mut events: Vec<Event> = start.map(|message| Event { tick: 0, message }).collect();
        let mut end = 0;
        for bar in self.bars.split_whitespace() {
            events.extend(notes(bar, end));
            end += BAR;
        }
        events.extend(self.repeats.then_some(Event { tick: end, message: Message::LoopEnd }));
        events.sort_by_key(|event| event.tick);
        // twin-e hangs on a song whose end has no pause before it.
        Song { ticks_per_beat: 2 * EIGHTH as u16, tracks: vec![events], end: end + EIGHTH }
    }
}

fn notes(bar: &str, start: u32) -> Vec<Event> {
    let mut events = Vec::new();
    let mut play = |channel, key, velocity, eighth: usize, length: usize| {
        let tick = start + eighth as u32 * EIGHTH;
        let release = (tick + length as u32 * EIGHTH - 6, Action::Release { key });
        let both = [(tick, Action::Strike { key, velocity }), release];
        events.extend(
            both.map(|(tick, action)| Event { tick, message: Message::Channel(channel, action) }),
        );
    };
    let (root, melody) = (bar.chars().next().and_then(degree).unwrap_or(0), &bar[2..]);
    for (eighth, note) in melody.char_indices() {
        let held = melody[eighth + 1..].chars().take_while(|&next| next == '-').count();
        degree(note)
            .into_iter()
            .for_each(|degree| play(1, white_key(degree), 88, eighth, 1 + held));
        play(2, white_key(root + [0, 4, 7, 9, 7, 4][eighth]) - 12, 54, eighth, 1);
    }
    play(3, white_key(root) - 24, 76, 0, 3);
    play(3, white_key(root + 4) - 24, 62, 3, 3);
    events
}
