//! Standard MIDI files. Reading forgives what real files get wrong; writing is by the book.

pub(crate) mod event;

use std::sync::Arc;

use event::Item;
use vestige_asset::{
    Asset, Cursor, Document, Error, Event, Fields, Likeness, Message, Result, Sample, Song, Source,
    json, limits,
};

const HEADER: &[u8; 4] = b"MThd";
const TRACK: &[u8; 4] = b"MTrk";
/// The type of file whose tracks are separate songs.
const SEPARATE: u16 = 2;

/// Looks for the signature and the top of the header's size.
pub fn probe(sample: &Sample) -> Likeness {
    Likeness::Signature.when(sample.has(0, b"MThd\0\0\0"))
}

/// Gives one song, or in a file of type 2 one for each track.
pub fn read(source: &Source) -> Result<Document> {
    let Midi { kind, songs, faults, oddities } = Midi::read(&source.all()?)?;
    let songs: Arc<[Song]> = songs.into();
    let describe = {
        let songs = songs.clone();
        move || {
            json!({
                "type": kind,
                "tracks": songs.iter().map(|song| song.tracks.len()).sum::<usize>(),
                "songs": songs.iter().map(Song::fields).collect::<Fields>(),
            })
        }
    };
    Ok(Document::new(Asset::Songs(songs), describe).with_faults(faults).with_oddities(oddities))
}

/// A file of type 0 for one track, or else of type 1. Loops become markers.
pub fn write(song: &Song) -> Vec<u8> {
    let tracks = if song.tracks.is_empty() { &[Vec::new()] } else { &song.tracks[..] };
    let header = [u16::from(tracks.len() > 1), tracks.len() as u16, song.ticks_per_beat];
    let mut file = event::chunk(HEADER, header.map(u16::to_be_bytes).as_flattened());
    for track in tracks {
        let (mut body, mut now) = (Vec::new(), 0);
        for Event { tick, message } in track {
            event::write_number(tick.saturating_sub(now), &mut body);
            event::write(message, &mut body);
            now = *tick;
        }
        event::write_number(song.end.saturating_sub(now), &mut body);
        body.extend(event::END_OF_TRACK);
        file.extend(event::chunk(TRACK, &body));
    }
    file
}

/// What a standard MIDI file holds.
#[derive(Debug)]
pub struct Midi {
    /// 0, 1 or 2, as the header has it.
    pub kind: u16,
    /// At least one.
    pub songs: Vec<Song>,
    /// Damage that cost the end of a track, or whole tracks.
    pub faults: Vec<Error>,
    /// See [`Document::oddities`].
    pub oddities: Vec<String>,
}

impl Midi {
    /// Keeps each track as far as it can be read.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let mut cursor = Cursor::new(bytes);
        if cursor.array()? != *HEADER {
            return Err(Error::damaged("the signature `MThd` is missing").at(0));
        }
        let (size, kind, count) = (cursor.u32_be()?, cursor.u16_be()?, cursor.u16_be()?);
        let (ticks_per_beat, fixed_tempo) = timing(cursor.array()?).map_err(|e| e.at(12))?;
        cursor.skip((size as usize).saturating_sub(6))?;
        let mut midi = Self { kind, songs: Vec::new(), faults: Vec::new(), oddities: Vec::new() };
        let mut events = 0;
        for number in 0..count {
            let Some((mut body, is_cut)) = next_track(bytes, &mut cursor) else {
                let message = format!("it has {number} of the {count} tracks that it claims");
                midi.faults.push(Error::damaged(message).at(cursor.position()));
                break;
            };
            let mut track = Track::default();
            let fault = track.read(&mut body, &mut events).err().or_else(|| {
                let is_lost = is_cut && !track.is_closed;
                is_lost.then(|| Error::damaged("the file ends early").at(bytes.len()))
            });
            limits::ENTRIES.check(events)?;
            match fault {
                Some(fault) => midi.faults.push(fault.within(format_args!("track {number}"))),
                None if !track.is_closed => {
                    midi.oddities.push(format!("track {number} has no closing event"));
                }
                None => {}
            }
            if let Some(tempo) = fixed_tempo {
                track.events.retain(|event| !matches!(event.message, Message::Tempo(_)));
                track.events.insert(0, Event { tick: 0, message: Message::Tempo(tempo) });
            }
            midi.add(track, ticks_per_beat);
        }
        if midi.songs.is_empty() {
            return Err(midi.faults.pop().unwrap_or(Error::damaged("it has no tracks").at(10)));
        }
        if midi.faults.is_empty() && !cursor.is_done() {
            midi.oddities.push(format!("{} bytes follow the last track", cursor.rest().len()));
        }
        Ok(midi)
    }

    fn add(&mut self, track: Track, ticks_per_beat: u16) {
        match self.songs.last_mut().filter(|_| self.kind != SEPARATE) {
            Some(song) => {
                song.tracks.push(track.events);
                song.end = song.end.max(track.end);
            }
            None => {
                self.songs.push(Song { ticks_per_beat, tracks: vec![track.events], end: track.end })
            }
        }
    }
}

/// Ticks in a beat and, for a file timed in film frames, the tempo that makes a second one beat.
fn timing(division: [u8; 2]) -> Result<(u16, Option<u32>)> {
    let (frames, ticks) = (u16::from(division[0].wrapping_neg()), u16::from(division[1]));
    match u16::from_be_bytes(division) {
        ticks_per_beat @ 1..0x8000 => Ok((ticks_per_beat, None)),
        _ if ticks == 0 => Err(Error::damaged("a tick has no length")),
        // 29 stands for 29.97.
        _ if frames == 29 => Ok((30 * ticks, Some(1_001_000))),
        _ => Ok((frames * ticks, Some(1_000_000))),
    }
}

/// Passes over other chunks. Also says whether the track's size runs past the end of the file.
fn next_track<'a>(bytes: &'a [u8], cursor: &mut Cursor<'a>) -> Option<(Cursor<'a>, bool)> {
    loop {
        let (name, size) = (cursor.array().ok()?, cursor.u32_be().ok()? as usize);
        let start = cursor.position();
        let is_cut = size > cursor.rest().len();
        cursor.skip(size.min(cursor.rest().len())).ok()?;
        if name == *TRACK {
            return Some((Cursor::at(&bytes[..cursor.position()], start), is_cut));
        }
    }
}

#[derive(Default)]
struct Track {
    events: Vec<Event>,
    end: u32,
    is_closed: bool,
}

impl Track {
    /// `total` counts the events of the whole file.
    fn read(&mut self, cursor: &mut Cursor, total: &mut u64) -> Result<()> {
        // Against the standard, files rely on this outliving meta and exclusive events.
        let mut running = None;
        while !cursor.is_done() && !self.is_closed {
            *total += 1;
            limits::ENTRIES.check(*total)?;
            let tick = event::later(self.end, event::number(cursor)?, cursor)?;
            let status = match cursor.rest().first() {
                Some(..0x80) => running.ok_or_else(|| {
                    Error::damaged("an event has no status byte").at(cursor.position())
                })?,
                _ => cursor.u8()?,
            };
            if status < 0xf0 {
                running = Some(status);
            }
            match event::read(status, cursor)? {
                Item::Message(message) => self.events.push(Event { tick, message }),
                Item::Nothing => {}
                Item::End => self.is_closed = true,
            }
            self.end = tick;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
