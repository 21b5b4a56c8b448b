//! XMIDI, the music of the Miles sound library: an IFF catalogue of one-track sequences.
//!
//! The events are MIDI's, except that a note carries its length, a delay is a run of bytes below
//! 128, and time passes at 120 ticks a second whatever the tempo events say.

mod write;

use std::sync::Arc;

use vestige_asset::{
    Action, Asset, Cursor, Document, Error, Event, Fields, Likeness, Message, Result, Sample, Song,
    Source, json, limits,
};
pub use write::write;

use super::midi::event::{self, Item};

/// At a song's first tempo, this gives 120 ticks a second.
const TICKS_PER_BEAT: u16 = 60;
const LOOP_START: u8 = 116;
/// Only with a value from 64 up.
const LOOP_END: u8 = 117;
/// Numbers a place that a game may jump to. A General MIDI player would fall silent on it.
const BRANCH: u8 = 120;

/// Looks for a directory, a catalogue or a lone sequence.
pub fn probe(sample: &Sample) -> Likeness {
    let is_group = sample.has(0, b"FORM") || sample.has(0, b"CAT ");
    Likeness::Signature.when(is_group && (sample.has(8, b"XDIR") || sample.has(8, b"XMID")))
}

/// Gives a song for each sequence.
pub fn read(source: &Source) -> Result<Document> {
    let Xmi { sequences, faults, oddities } = Xmi::read(&source.all()?)?;
    let (songs, timbres): (Vec<_>, Vec<_>) =
        sequences.into_iter().map(|sequence| (sequence.song, sequence.timbres)).unzip();
    let songs: Arc<[Song]> = songs.into();
    let asset = Asset::Songs(songs.clone());
    let describe = move || {
        let describe_one = |(song, timbres): (&Song, &Vec<Timbre>)| {
            let mut fields = song.fields();
            let name = |timbre: &Timbre| json!({ "bank": timbre.bank, "patch": timbre.patch });
            fields["timbres"] = timbres.iter().map(name).collect();
            fields
        };
        json!({ "songs": songs.iter().zip(&timbres).map(describe_one).collect::<Fields>() })
    };
    Ok(Document::new(asset, describe).with_faults(faults).with_oddities(oddities))
}

/// The name of an instrument in a timbre library.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timbre {
    /// 0 unless a controller chooses another.
    pub bank: u8,
    /// A program, or in [`Timbre::DRUM_BANK`] a key.
    pub patch: u8,
}

impl Timbre {
    /// The bank with an instrument for each key of the drum channel.
    pub const DRUM_BANK: u8 = 127;
}

/// One piece of music.
#[derive(Debug)]
pub struct Sequence {
    /// The instruments to load before it plays.
    pub timbres: Vec<Timbre>,
    /// Its events, without those of tempo.
    pub song: Song,
}

/// What an XMIDI file holds.
#[derive(Debug)]
pub struct Xmi {
    /// At least one.
    pub sequences: Vec<Sequence>,
    /// Damage that cost the end of a sequence, or whole sequences.
    pub faults: Vec<Error>,
    /// See [`Document::oddities`].
    pub oddities: Vec<String>,
}

impl Xmi {
    /// Keeps each sequence as far as it can be read.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let mut walk = Walk::default();
        let fault = walk.chunks(bytes).err();
        limits::ENTRIES.check(walk.items)?;
        let Walk { sequences, mut faults, claimed, .. } = walk;
        if faults.is_empty() {
            faults.extend(fault);
        }
        if sequences.is_empty() {
            return Err(faults.pop().unwrap_or(Error::damaged("it holds no sequence").at(0)));
        }
        let (found, mut oddities) = (sequences.len(), Vec::new());
        if let Some(claimed) = claimed.map(usize::from).filter(|&claimed| claimed != found) {
            oddities
                .push(format!("the directory counts {claimed} sequences, and {found} are here"));
        }
        Ok(Self { sequences, faults, oddities })
    }
}

#[derive(Default)]
struct Walk {
    sequences: Vec<Sequence>,
    faults: Vec<Error>,
    claimed: Option<u16>,
    /// Chunks, timbres and events so far.
    items: u64,
}

impl Walk {
    /// Groups hold nothing but chunks, so the file can be read as one flat list.
    fn chunks(&mut self, bytes: &[u8]) -> Result<()> {
        let (mut cursor, mut timbres) = (Cursor::new(bytes), Vec::new());
        // Where the outermost group ends. Only another group may follow it.
        let mut group_end = 0;
        let is_group = |name: &[u8]| name.starts_with(b"FORM") || name.starts_with(b"CAT ");
        while cursor.position() + 1 < group_end || is_group(cursor.rest()) {
            self.count(1)?;
            let (name, size) = (cursor.array::<4>()?, cursor.u32_be()? as usize);
            let (start, end) = (cursor.position(), cursor.position().saturating_add(size));
            let mut body = Cursor::at(&bytes[..end.min(bytes.len())], start);
            match &name {
                _ if is_group(&name) => {
                    group_end = group_end.max(end);
                    cursor.skip(4)?;
                    continue;
                }
                b"INFO" => self.claimed = Some(body.u16()?),
                b"TIMB" => {
                    let count = body.u16()?;
                    self.count(count.into())?;
                    let pairs = body.rest().chunks_exact(2).take(count.into());
                    timbres = pairs.map(|pair| Timbre { patch: pair[0], bank: pair[1] }).collect();
                }
                b"EVNT" => {
                    let song = self.song(&mut body);
                    self.sequences.push(Sequence { timbres: std::mem::take(&mut timbres), song });
                }
                _ => {}
            }
            cursor.skip(size)?;
            if size % 2 == 1 && cursor.rest().starts_with(&[0]) {
                cursor.skip(1)?;
            }
        }
        Ok(())
    }

    fn count(&mut self, items: u64) -> Result<()> {
        self.items += items;
        limits::ENTRIES.check(self.items)
    }

    fn song(&mut self, cursor: &mut Cursor) -> Song {
        let (mut events, mut end) = (Vec::new(), 0);
        if let Err(fault) = self.events(cursor, &mut events, &mut end) {
            self.faults.push(fault.within(format_args!("sequence {}", self.sequences.len())));
        }
        // The sort is stable, so a note ends before one that was written later begins.
        events.sort_by_key(|event| event.tick);
        let end = events.last().map_or(end, |last| last.tick.max(end));
        Song { ticks_per_beat: TICKS_PER_BEAT, tracks: vec![events], end }
    }

    fn events(
        &mut self,
        cursor: &mut Cursor,
        events: &mut Vec<Event>,
        now: &mut u32,
    ) -> Result<()> {
        while !cursor.is_done() {
            let status = cursor.u8()?;
            if status < 0x80 {
                *now = event::later(*now, status.into(), cursor)?;
                continue;
            }
            self.count(1)?;
            let message = match event::read(status, cursor)? {
                Item::End => break,
                Item::Nothing | Item::Message(Message::Tempo(_)) => continue,
                Item::Message(message) => interpret(message),
            };
            let length = if status >> 4 == 9 { event::number(cursor)? } else { 0 };
            let release = match message {
                Message::Channel(channel, Action::Strike { key, .. }) => Some(Event {
                    tick: event::later(*now, length, cursor)?,
                    message: Message::Channel(channel, Action::Release { key }),
                }),
                _ => None,
            };
            events.push(Event { tick: *now, message });
            events.extend(release);
        }
        Ok(())
    }
}

/// Gives XMIDI's own controllers their meaning.
fn interpret(message: Message) -> Message {
    let Message::Channel(_, Action::Control { number, value }) = message else { return message };
    match (number, value) {
        (LOOP_START, times) => Message::LoopStart(times),
        (LOOP_END, 64..) => Message::LoopEnd,
        (BRANCH, place) => Message::Meta(event::MARKER, format!("branch={place}").into_bytes()),
        _ => message,
    }
}

#[cfg(test)]
mod tests;
