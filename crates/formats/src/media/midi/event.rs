//! The coding of events, which standard MIDI and XMIDI share.

use vestige_asset::{Action, Cursor, Error, Message, Result};

/// The most that a number of variable length holds.
pub(crate) const LARGEST_NUMBER: u32 = (1 << 28) - 1;
/// A whole event, without its time.
pub(crate) const END_OF_TRACK: [u8; 3] = [META, END, 0];
/// The kind of meta event that names a place.
pub(crate) const MARKER: u8 = 0x06;

const META: u8 = 0xff;
const END: u8 = 0x2f;
const TEMPO: u8 = 0x51;
/// Standard MIDI has no loops, but many players know markers with these names.
const LOOP_START: &str = "loopStart";
const LOOP_END: &str = "loopEnd";
const CENTRE: i16 = 0x2000;

/// What a status byte introduces.
pub(crate) enum Item {
    Message(Message),
    /// Something that belongs on a cable, and means nothing in a file.
    Nothing,
    End,
}

/// Reads seven bits a byte, high bits first.
pub(crate) fn number(cursor: &mut Cursor) -> Result<u32> {
    let (start, mut value) = (cursor.position(), 0);
    for _ in 0..4 {
        let byte = cursor.u8()?;
        value = value << 7 | u32::from(byte & 0x7f);
        if byte < 0x80 {
            return Ok(value);
        }
    }
    Err(Error::damaged("a number runs past four bytes").at(start))
}

/// The tick that comes `delay` after `tick`.
pub(crate) fn later(tick: u32, delay: u32, cursor: &Cursor) -> Result<u32> {
    tick.checked_add(delay).filter(|&sum| sum <= LARGEST_NUMBER).ok_or_else(|| {
        Error::damaged(format!("the song runs past tick {LARGEST_NUMBER}")).at(cursor.position())
    })
}

/// Reads what follows `status`, which is 128 or more.
pub(crate) fn read(status: u8, cursor: &mut Cursor) -> Result<Item> {
    Ok(match status {
        ..0xf0 => Item::Message(Message::Channel(status & 15, action(status, cursor)?)),
        0xf0 | 0xf7 => Item::Message(Message::Exclusive(status, counted(cursor)?.to_vec())),
        META => match cursor.u8()? {
            END => {
                // Some writers stop before its length.
                cursor.u8().ok();
                Item::End
            }
            kind => meta(kind, counted(cursor)?).map_or(Item::Nothing, Item::Message),
        },
        0xf1 | 0xf3 => cursor.skip(1).map(|()| Item::Nothing)?,
        0xf2 => cursor.skip(2).map(|()| Item::Nothing)?,
        _ => Item::Nothing,
    })
}

fn counted<'a>(cursor: &mut Cursor<'a>) -> Result<&'a [u8]> {
    let length = number(cursor)?;
    cursor.take(length as usize)
}

fn action(status: u8, cursor: &mut Cursor) -> Result<Action> {
    let mut value = || cursor.u8().map(|byte| byte.min(127));
    Ok(match status >> 4 {
        0x8 | 0x9 => match (value()?, value()?) {
            (key, velocity @ 1..) if status >= 0x90 => Action::Strike { key, velocity },
            (key, _) => Action::Release { key },
        },
        0xa => Action::KeyPressure { key: value()?, pressure: value()? },
        0xb => Action::Control { number: value()?, value: value()? },
        0xc => Action::Program(value()?),
        0xd => Action::Pressure(value()?),
        _ => Action::Bend((i16::from(value()?) | i16::from(value()?) << 7) - CENTRE),
    })
}

fn meta(kind: u8, data: &[u8]) -> Option<Message> {
    match (kind, data) {
        (TEMPO, &[high, middle, low, ..]) => {
            Some(Message::Tempo(u32::from_be_bytes([0, high, middle, low])))
        }
        (TEMPO | 0x80.., _) => None,
        (MARKER, _) => loop_marker(data).or_else(|| Some(Message::Meta(kind, data.to_vec()))),
        _ => Some(Message::Meta(kind, data.to_vec())),
    }
}

fn loop_marker(name: &[u8]) -> Option<Message> {
    match str::from_utf8(name).ok()? {
        LOOP_START => Some(Message::LoopStart(0)),
        LOOP_END => Some(Message::LoopEnd),
        name => {
            let times = name.strip_prefix(LOOP_START)?.strip_prefix('=')?.parse().ok();
            times.filter(|&times| times < 128).map(Message::LoopStart)
        }
    }
}

/// The inverse of [`number`].
pub(crate) fn write_number(value: u32, out: &mut Vec<u8>) {
    let value = value.min(LARGEST_NUMBER);
    let leading = [21, 14, 7].into_iter().map(|shift| value >> shift).filter(|&high| high > 0);
    out.extend(leading.map(|high| high as u8 | 0x80));
    out.push(value as u8 & 0x7f);
}

/// The inverse of [`read`], always with the status.
pub(crate) fn write(message: &Message, out: &mut Vec<u8>) {
    let mut counted = |lead: &[u8], data: &[u8]| {
        out.extend(lead);
        write_number(data.len() as u32, out);
        out.extend(data);
    };
    match message {
        Message::Channel(channel, action) => write_action(*channel, *action, out),
        Message::Tempo(tempo) => counted(&[META, TEMPO], &tempo.to_be_bytes()[1..]),
        Message::LoopStart(0) => counted(&[META, MARKER], LOOP_START.as_bytes()),
        Message::LoopStart(times) => {
            counted(&[META, MARKER], format!("{LOOP_START}={times}").as_bytes());
        }
        Message::LoopEnd => counted(&[META, MARKER], LOOP_END.as_bytes()),
        Message::Meta(kind, data) => counted(&[META, *kind], data),
        Message::Exclusive(status, data) => counted(&[*status], data),
    }
}

fn write_action(channel: u8, action: Action, out: &mut Vec<u8>) {
    let (kind, first, second) = match action {
        Action::Release { key } => (0x80, key, Some(64)),
        Action::Strike { key, velocity } => (0x90, key, Some(velocity)),
        Action::KeyPressure { key, pressure } => (0xa0, key, Some(pressure)),
        Action::Control { number, value } => (0xb0, number, Some(value)),
        Action::Program(program) => (0xc0, program, None),
        Action::Pressure(pressure) => (0xd0, pressure, None),
        Action::Bend(bend) => {
            let position = bend.clamp(-CENTRE, CENTRE - 1) + CENTRE;
            (0xe0, position as u8, Some((position >> 7) as u8))
        }
    };
    out.extend([kind | channel & 15, first & 0x7f]);
    out.extend(second.map(|value| value & 0x7f));
}

/// A name, a big-endian size and the body.
pub(crate) fn chunk(name: &[u8; 4], body: &[u8]) -> Vec<u8> {
    [name, &(body.len() as u32).to_be_bytes(), body].concat()
}
