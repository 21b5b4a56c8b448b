//! Songs to XMIDI.

use std::collections::{BTreeSet, HashMap, VecDeque};

use vestige_asset::{Action, Error, Message, Result, Song, controller, limits};

use super::{BRANCH, LOOP_END, LOOP_START, Timbre};
use crate::media::midi::event;

/// A file with a sequence for each song. Times are rounded to 120ths of a second.
pub fn write(songs: &[Song]) -> Result<Vec<u8>> {
    let count = u16::try_from(songs.len())
        .map_err(|_| Error::unsupported("an XMIDI file holds at most 65,535 sequences"))?;
    let sequences = songs.iter().map(sequence).collect::<Result<Vec<_>>>()?;
    let directory = group(b"FORM", b"XDIR", &[padded(b"INFO", count.to_le_bytes().to_vec())]);
    Ok([directory, group(b"CAT ", b"XMID", &sequences)].concat())
}

fn group(name: &[u8; 4], kind: &[u8; 4], chunks: &[Vec<u8>]) -> Vec<u8> {
    event::chunk(name, &[kind, &chunks.concat()[..]].concat())
}

/// The Miles library steps over a chunk by its size alone, so the size counts the padding.
fn padded(name: &[u8; 4], mut body: Vec<u8>) -> Vec<u8> {
    body.resize(body.len().next_multiple_of(2), 0);
    event::chunk(name, &body)
}

fn sequence(song: &Song) -> Result<Vec<u8>> {
    let (mut timeline, end) = song.timeline();
    limits::MUSIC.check(end / 1_000_000)?;
    let to_tick = |microseconds: u64| (microseconds * 120 + 500_000) / 1_000_000;
    timeline.iter_mut().for_each(|(time, _)| *time = to_tick(*time));
    let chunks = [
        padded(b"TIMB", timbres(timeline.iter().map(|(_, message)| *message))),
        padded(b"EVNT", events(&timeline, to_tick(end))),
    ];
    Ok(group(b"FORM", b"XMID", &chunks))
}

/// A driver plays only the instruments that are listed.
fn timbres<'a>(messages: impl Iterator<Item = &'a Message>) -> Vec<u8> {
    let (mut banks, mut used) = ([0; 16], BTreeSet::new());
    for message in messages {
        let Message::Channel(channel, action) = *message else { continue };
        let bank = &mut banks[usize::from(channel & 15)];
        match action {
            Action::Control { number: controller::TIMBRE_BANK, value } => *bank = value,
            Action::Strike { key, .. } if channel == Song::DRUMS => {
                used.insert(Timbre { bank: Timbre::DRUM_BANK, patch: key });
            }
            Action::Program(patch) if channel != Song::DRUMS => {
                used.insert(Timbre { bank: *bank, patch });
            }
            _ => {}
        }
    }
    let pairs = used.iter().flat_map(|timbre| [timbre.patch, timbre.bank]);
    (used.len() as u16).to_le_bytes().into_iter().chain(pairs).collect()
}

/// For each message, the tick on which its note ends. Of two notes on one key, the older ends first.
fn note_ends(timeline: &[(u64, &Message)], end: u64) -> Vec<u64> {
    let mut ends = vec![end; timeline.len()];
    let mut held: HashMap<(u8, u8), VecDeque<usize>> = HashMap::new();
    for (index, &(tick, message)) in timeline.iter().enumerate() {
        match *message {
            Message::Channel(channel, Action::Strike { key, .. }) => {
                held.entry((channel, key)).or_default().push_back(index);
            }
            Message::Channel(channel, Action::Release { key }) => {
                if let Some(strike) = held.get_mut(&(channel, key)).and_then(VecDeque::pop_front) {
                    ends[strike] = tick;
                }
            }
            _ => {}
        }
    }
    ends
}

fn events(timeline: &[(u64, &Message)], end: u64) -> Vec<u8> {
    let (mut out, mut now) = (Vec::new(), 0);
    let mut wait = |until: u64, out: &mut Vec<u8>| {
        while now < until {
            let delay = (until - now).min(127);
            out.push(delay as u8);
            now += delay;
        }
    };
    let control =
        |channel, number, value| Message::Channel(channel, Action::Control { number, value });
    for (&(tick, message), note_end) in timeline.iter().zip(note_ends(timeline, end)) {
        let message = match *message {
            Message::Tempo(_) | Message::Channel(_, Action::Release { .. }) => continue,
            Message::LoopStart(times) => &control(0, LOOP_START, times),
            Message::LoopEnd => &control(0, LOOP_END, 127),
            // The number that means silence in General MIDI means something else here.
            Message::Channel(channel, Action::Control { number: BRANCH, .. }) => {
                &control(channel, controller::RELEASE_ALL, 0)
            }
            _ => message,
        };
        wait(tick, &mut out);
        event::write(message, &mut out);
        if let Message::Channel(_, Action::Strike { .. }) = message {
            event::write_number(note_end.saturating_sub(tick) as u32, &mut out);
        }
    }
    wait(end, &mut out);
    out.extend(event::END_OF_TRACK);
    out
}
