//! A bank of text and its list of ids, as one PO file. `docs/sources-text.md` describes it.
//!
//! Both games find a line's voice by the line's place in its bank. So the places come from the
//! bank that is being replaced, or else from each line's comment, and never from the file's order.

mod letters;
mod room;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::str::FromStr;

use letters::Letters;
use vestige_asset::{Error, Result};
use vestige_formats::adeline::Game;
use vestige_formats::adeline::text::{Bank, Line, banks_a_language, read_ids, write_ids};
use vestige_formats::po::{self, Message};

use crate::sources::codec::{Codec, Slot};
use crate::sources::context::Context;
use crate::sources::files::{File, Files};

pub(super) const CODECS: &[Codec] =
    &[Codec::several("lba-text-ids", 2, unpack, pack).abridged_by(abridge)];

const ENDING: &str = ".po";
/// In the archive's order.
const LANGUAGE_CODES: [&str; 6] = ["en", "fr", "de", "es", "it", "pt"];
const STYLE: &str = "style:";
const PLACE: &str = "place:";
/// The style of a line in an ordinary box.
const PLAIN_STYLE: u8 = 1;

/// What a message's `msgctxt` says: `12`, or `12 (2)` for a second line with that id.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Key {
    id: u16,
    repeat: usize,
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self { id, repeat: 1 } => write!(f, "{id}"),
            Self { id, repeat } => write!(f, "{id} ({repeat})"),
        }
    }
}

impl Key {
    fn of(message: &Message) -> Result<Self> {
        let read = |text: &str| {
            let (id, repeat) = text.split_once('(').unwrap_or((text, "1)"));
            let repeat = repeat.trim().strip_suffix(')')?.parse().ok().filter(|&it| it > 0)?;
            Some(Self { id: id.trim().parse().ok()?, repeat })
        };
        message.context.as_deref().and_then(read).ok_or_else(|| {
            Error::mistake("expected a `msgctxt` that is the text's id, from 0 to 65535")
                .advise("Put a line such as `msgctxt \"12\"` before the `msgid`")
        })
    }
}

/// In stored order.
type Lines = Vec<(Key, Line)>;

/// A bank's lines, and the bytes that follow them.
fn read(game: Game, slots: &[Slot]) -> Result<(Lines, Vec<u8>)> {
    let bytes = |index: usize| slots.get(index).and_then(Option::as_deref).unwrap_or_default();
    let (ids, Bank { lines, trailing }) = (read_ids(bytes(0))?, Bank::read(bytes(1), game)?);
    if ids.len() != lines.len() {
        return Err(Error::damaged(format!("{} lines have {} ids", lines.len(), ids.len())));
    }
    let mut counts = HashMap::new();
    let key = |id| Key { id, repeat: *counts.entry(id).and_modify(|it| *it += 1).or_insert(1) };
    Ok((ids.into_iter().map(key).zip(lines).collect(), trailing))
}

fn unpack(slots: &[Slot], context: &Context) -> Result<Vec<File>> {
    let (game, letters) = (context.game(), Letters::new(context.code_page()));
    let entries_a_language = 2 * banks_a_language(game);
    let (language, first) =
        (context.index() / entries_a_language, context.index() % entries_a_language);
    let in_english = |index| context.entry(context.archive(), index).map(|bytes| bytes.to_vec());
    let english = (language > 0).then(|| read(game, &[first, first + 1].map(in_english)).ok());
    let english: HashMap<Key, Line> = english.flatten().unwrap_or_default().0.into_iter().collect();
    let message = |(place, (key, line)): (usize, (Key, Line))| {
        let model = english.get(&key).map(|it| letters.decode(&it.text).replace('\n', " "));
        let mut message = message(place, key, &line, &letters, game);
        message.comments.splice(..0, model.map(|text| format!("English: {text}")));
        message
    };
    let messages: Vec<Message> =
        read(game, slots)?.0.into_iter().enumerate().map(message).collect();
    let header = [
        ("Project-Id-Version", &*format!("{} entry {}", context.archive(), context.index())),
        ("PO-Revision-Date", ""),
        ("Last-Translator", ""),
        ("Language-Team", ""),
        ("Language", LANGUAGE_CODES.get(language).copied().unwrap_or_default()),
    ];
    Ok(vec![File::new(ENDING, po::write(&header, &messages))])
}

/// The lines that are new or changed, each as its own `msgid`.
fn abridge(slots: &[Slot], context: &Context) -> Result<Vec<File>> {
    let (game, letters) = (context.game(), Letters::new(context.code_page()));
    let old: HashMap<Key, Line> =
        read(game, context.originals()).unwrap_or_default().0.into_iter().collect();
    let lines = read(game, slots)?.0.into_iter().enumerate();
    let changed = lines.filter(|(_, (key, line))| old.get(key) != Some(line));
    let messages: Vec<Message> =
        changed.map(|(place, (key, line))| message(place, key, &line, &letters, game)).collect();
    Ok(vec![File::new(ENDING, po::write(&[], &messages))])
}

fn message(place: usize, key: Key, line: &Line, letters: &Letters, game: Game) -> Message {
    let style = (game == Game::Lba2).then(|| format!("{STYLE} {}", line.style));
    Message {
        comments: [format!("{PLACE} {place}")].into_iter().chain(style).collect(),
        context: Some(key.to_string()),
        source: letters.decode(&line.text),
        ..Message::default()
    }
}

/// What the file says of one line.
struct Wording {
    text: Vec<u8>,
    style: Option<u8>,
    /// In the bank that it was unpacked from.
    place: Option<u16>,
    /// In the file.
    line: usize,
}

fn pack(files: &Files, context: &Context) -> Result<Vec<Slot>> {
    let (game, file) = (context.game(), files.need(ENDING)?);
    let (old, trailing) = read(game, context.originals()).unwrap_or_default();
    let font = context.entry("RESS.HQR", 1);
    let known = old.iter().flat_map(|(_, line)| &line.text).copied();
    let letters = Letters::new(context.code_page()).in_font(font.as_deref(), known);
    let mut wordings = wordings(file, &letters, context);

    let mut edits = Vec::new();
    let mut apply = |key, line: &Line, wording: Option<Wording>| {
        let Some(Wording { text, style, line: row, .. }) = wording else {
            return (key, line.clone());
        };
        edits.push((text.len().cast_signed() - line.text.len().cast_signed(), key, row));
        (key, Line { style: style.unwrap_or(line.style), text })
    };
    let mut lines: Lines =
        old.iter().map(|(key, line)| apply(*key, line, wordings.remove(key))).collect();
    let blank = Line { style: PLAIN_STYLE, text: Vec::new() };
    let mut added = Vec::from_iter(wordings);
    if old.is_empty() {
        added.sort_by_key(|(_, wording)| wording.place.unwrap_or(u16::MAX));
    }
    lines.extend(added.into_iter().map(|(key, wording)| apply(key, &blank, Some(wording))));
    if lines == old && context.originals().len() == 2 {
        return Ok(context.originals().to_vec());
    }

    let (ids, lines): (Vec<u16>, _) = lines.into_iter().map(|(key, line)| (key.id, line)).unzip();
    let bank = Bank { lines, trailing };
    let culprit = edits.into_iter().max().map(|(_, key, line)| (key, line));
    room::check(&bank, culprit, file, context)?;
    Ok(vec![Some(write_ids(&ids)), Some(bank.to_bytes(game)?)])
}

fn wordings(file: &File, letters: &Letters, context: &Context) -> BTreeMap<Key, Wording> {
    let (messages, mut mistakes) = po::read(&file.bytes);
    let mut wordings = BTreeMap::new();
    for message in &messages {
        let added = Key::of(message).and_then(|key| {
            let wording =
                wording(message, letters).map_err(|it| it.within(format!("text {key}")))?;
            if message.is_fuzzy && !message.translation.is_empty() {
                let note = format!("text {key} is marked fuzzy, so its `msgstr` is not used");
                context.note(format_args!("{}:{}", file.path, message.line), note);
            }
            wordings.insert(key, wording).map_or(Ok(()), |Wording { line, .. }| {
                Err(Error::mistake(format!("text {key} is given already, on line {line}")))
            })
        });
        mistakes.extend(added.err().map(|error| error.on_line(message.line)));
    }
    mistakes.sort_by_key(Error::line);
    mistakes.into_iter().for_each(|mistake| context.mistake(file.explain(mistake)));
    wordings
}

fn wording(message: &Message, letters: &Letters) -> Result<Wording> {
    let is_translated = !message.is_fuzzy && !message.translation.is_empty();
    let text =
        letters.encode(if is_translated { &message.translation } else { &message.source })?;
    let (style, place) = (commented(message, STYLE)?, commented(message, PLACE)?);
    Ok(Wording { text, style, place, line: message.line })
}

/// The number in the comment that starts with `label`.
fn commented<T: FromStr<Err: fmt::Display>>(message: &Message, label: &str) -> Result<Option<T>> {
    let number = message.comments.iter().find_map(|comment| comment.strip_prefix(label));
    let number = number.map(|number| number.trim().parse()).transpose();
    number.map_err(|error| Error::mistake(format!("expected a number after `{label}` ({error})")))
}
