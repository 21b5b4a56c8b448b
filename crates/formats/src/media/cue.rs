//! Cue sheets, as programs write them and as people type them.

mod text;

pub(super) use text::text_with;
use text::{Line, lines};
use vestige_asset::{Error, Likeness, Result, Sample, Source};

use crate::typed_text::decode;

/// A sheet of 99 tracks with every comment that a ripper adds is a tenth of this.
pub const LARGEST: u64 = 256 << 10;
/// One for each track, and one for its pregap.
const MOST_FILES: usize = 2 * 99;
/// The clock of a CD.
pub const SECTORS_A_SECOND: u32 = 75;

/// The files of a disc, and where its tracks lie in them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sheet {
    /// In order.
    pub files: Vec<SheetFile>,
    /// In order. There is at least one.
    pub tracks: Vec<Track>,
}

/// A `FILE` line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SheetFile {
    /// As written, so perhaps stale, or a path on another machine.
    pub name: String,
    /// What the line says the file is. Only its content can be relied on.
    pub kind: FileKind,
}

/// The last word of a `FILE` line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    /// Sectors.
    Binary,
    /// Sectors whose audio has the high byte first.
    Motorola,
    /// A sound file.
    Sound,
}

/// A sector of one of the sheet's files.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// An index into [`Sheet::files`].
    pub file: usize,
    /// Counted from the start of that file.
    pub sector: u32,
}

/// A `TRACK` and its indices.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Track {
    /// As the sheet numbers it.
    pub number: u8,
    /// Such as `AUDIO` or `MODE1/2352`.
    pub mode: String,
    /// The bytes that the file keeps of each sector.
    pub sector_size: u32,
    /// `INDEX 00`: a pause that the file holds before the track.
    pub pregap: Option<Position>,
    /// `INDEX 01`.
    pub start: Position,
}

impl Track {
    /// Whether it holds sound.
    pub fn is_audio(&self) -> bool {
        !self.mode.contains('/')
    }
}

/// Looks for a `FILE` line and a `TRACK` line, in any encoding. A text that only quotes a sheet is
/// not one.
pub fn probe(sample: &Sample) -> Likeness {
    let Some(text) = text_with(sample.head, "").filter(|_| sample.source.len() <= LARGEST) else {
        return Likeness::No;
    };
    let is_sheet = |text: &str| {
        let is_track = |line: Line| {
            line.command == "TRACK"
                && line.number().is_some()
                && sector_size(&mode(&line)).is_some()
        };
        let others = lines(text).filter(|line| !line.is_command()).count();
        lines(text).any(|line| line.command == "FILE")
            && lines(text).any(is_track)
            && others <= 1 + lines(text).count() / 4
    };
    // Comments can push the first track past the head.
    let is_long_sheet = || {
        lines(&text).next().is_some_and(|line| !line.command.is_empty() && line.is_command())
            && sample.source.all().is_ok_and(|all| is_sheet(&decode(&all)))
    };
    if is_sheet(&text) || is_long_sheet() { Likeness::Signature } else { Likeness::Possible }
}

/// Reads a sheet. Lines that do not place a track are passed over.
pub fn read(source: &Source) -> Result<Sheet> {
    if source.len() > LARGEST {
        return Err(Error::damaged("the file is far too large to be a cue sheet"));
    }
    let mut parser =
        Parser { sheet: Sheet { files: Vec::new(), tracks: Vec::new() }, open_track: None };
    let text = decode(&source.all()?);
    let result =
        lines(&text).try_for_each(|line| parser.line(&line)).and_then(|()| parser.finish());
    result.map_err(|error| {
        error.advise("Correct the cue sheet in a text editor, or open the image itself")
    })
}

/// The text of a sheet, as rippers write it.
pub fn write(sheet: &Sheet) -> String {
    let mut lines = Vec::new();
    let mut files = sheet.files.iter().enumerate().peekable();
    for track in &sheet.tracks {
        let indices = track.pregap.map(|pregap| (0, pregap)).into_iter().chain([(1, track.start)]);
        for (order, (index, Position { file, sector })) in indices.enumerate() {
            while let Some((_, SheetFile { name, kind })) =
                files.next_if(|(number, _)| *number <= file)
            {
                let kind = ["BINARY", "MOTOROLA", "WAVE"][*kind as usize];
                lines.push(format!("FILE \"{name}\" {kind}"));
            }
            if order == 0 {
                lines.push(format!("  TRACK {:02} {}", track.number, track.mode));
            }
            lines.push(format!("    INDEX {index:02} {}", clock(sector)));
        }
    }
    lines.join("\r\n") + "\r\n"
}

/// A count of sectors as minutes, seconds and sectors.
pub fn clock(sectors: u32) -> String {
    let seconds = sectors / SECTORS_A_SECOND;
    format!("{:02}:{:02}:{:02}", seconds / 60, seconds % 60, sectors % SECTORS_A_SECOND)
}

struct Parser {
    sheet: Sheet,
    /// The line of the last track, until it has its `INDEX 01`.
    open_track: Option<usize>,
}

impl Parser {
    fn line(&mut self, line: &Line) -> Result<()> {
        if line.command == "TRACK" {
            self.close_track()?;
        }
        let result = match line.command.as_str() {
            "FILE" if self.sheet.files.len() == MOST_FILES => {
                Err(Error::damaged("there are more files than a disc has tracks"))
            }
            "FILE" => file(line.rest).map(|file| self.sheet.files.push(file)),
            "TRACK" => self.track(line),
            "INDEX" => self.index(line),
            _ => Ok(()),
        };
        result.map_err(|error| error.within(format!("line {}", line.number_in_file)))
    }

    fn position(&self, sector: u32) -> Result<Position> {
        let file = self
            .sheet
            .files
            .len()
            .checked_sub(1)
            .ok_or_else(|| Error::damaged("no FILE line comes first"))?;
        Ok(Position { file, sector })
    }

    fn track(&mut self, line: &Line) -> Result<()> {
        let number = line.number().filter(|number| *number <= 99);
        let number =
            number.ok_or_else(|| Error::damaged("expected a track number up to 99 after TRACK"))?;
        if self.sheet.tracks.iter().any(|track| track.number == number) {
            return Err(Error::damaged(format!("there is a track {number} already")));
        }
        let mode = mode(line);
        let sector_size = sector_size(&mode).ok_or_else(|| {
            Error::damaged(format!("expected AUDIO or a mode such as MODE1/2352, not `{mode}`"))
        })?;
        self.sheet.tracks.push(Track {
            number,
            mode,
            sector_size,
            pregap: None,
            start: self.position(0)?,
        });
        self.open_track = Some(line.number_in_file);
        Ok(())
    }

    fn index(&mut self, line: &Line) -> Result<()> {
        let time: String = line.words().skip(1).collect();
        let (Some(index), Some(sector)) = (line.number(), sectors(&time)) else {
            return Err(Error::damaged(format!(
                "expected a number and MM:SS:FF after INDEX, not `{}`",
                line.rest
            )));
        };
        let position = self.position(sector)?;
        let (track, earlier) = self
            .sheet
            .tracks
            .split_last_mut()
            .ok_or_else(|| Error::damaged("no TRACK line comes first"))?;
        if index > 1 {
            return Ok(());
        }
        if self.open_track.is_none() {
            return Err(Error::damaged(format!(
                "track {} has its INDEX 01 already: is a TRACK line missing?",
                track.number
            )));
        }
        if track
            .pregap
            .or(earlier.last().map(|last| last.start))
            .is_some_and(|last| position < last)
        {
            return Err(Error::damaged(format!("{time} is earlier than the index before it")));
        }
        if index == 0 {
            track.pregap = Some(position);
        } else {
            (track.start, self.open_track) = (position, None);
        }
        Ok(())
    }

    /// A track that starts a file needs no index to be found.
    fn close_track(&mut self) -> Result<()> {
        let (Some(line), Some((track, earlier))) =
            (self.open_track.take(), self.sheet.tracks.split_last())
        else {
            return Ok(());
        };
        if track.pregap.is_none()
            && earlier.last().is_none_or(|last| last.start.file < track.start.file)
        {
            return Ok(());
        }
        Err(Error::damaged(format!("line {line}: track {} has no INDEX 01", track.number)))
    }

    fn finish(mut self) -> Result<Sheet> {
        self.close_track()?;
        if self.sheet.tracks.is_empty() {
            Err(Error::damaged("there is no TRACK line"))
        } else {
            Ok(self.sheet)
        }
    }
}

fn mode(track: &Line) -> String {
    track.words().skip(1).collect::<String>().to_ascii_uppercase().replace('\\', "/")
}

fn sector_size(mode: &str) -> Option<u32> {
    match mode.split_once('/').unwrap_or((mode, "")) {
        ("AUDIO", "") => Some(2352),
        ("CDG", "") => Some(2448),
        ("MODE1" | "MODE2" | "CDI", size) => {
            size.parse().ok().filter(|size| (2048..=2448).contains(size))
        }
        _ => None,
    }
}

/// Names may lack their quotes, or have those of a word processor, and the type may be missing.
fn file(rest: &str) -> Result<SheetFile> {
    let kind_of = |word: &str| match word.to_ascii_uppercase().as_str() {
        "BINARY" => Some(FileKind::Binary),
        "MOTOROLA" => Some(FileKind::Motorola),
        "WAVE" | "WAV" | "MP3" | "OGG" | "VORBIS" | "FLAC" | "AIFF" | "OPUS" => {
            Some(FileKind::Sound)
        }
        _ => None,
    };
    let closing: &[char] = match rest.chars().next() {
        Some('"' | '“' | '”' | '„' | '«') => &['"', '“', '”', '»'],
        Some('\'' | '‘' | '’') => &['\'', '’', '‘'],
        _ => &[],
    };
    let inside = if closing.is_empty() { rest } else { &rest[rest.ceil_char_boundary(1)..] };
    let (name, kind) = match inside.rsplit_once(closing) {
        Some((name, after)) => (name, after.split_whitespace().next().and_then(kind_of)),
        None => match inside.rsplit_once(char::is_whitespace) {
            Some((name, word)) if kind_of(word).is_some() => {
                (name.trim_end().trim_end_matches('"'), kind_of(word))
            }
            _ => (inside, None),
        },
    };
    if name.trim().is_empty() {
        return Err(Error::damaged("expected a file name after FILE"));
    }
    Ok(SheetFile { name: name.trim().to_owned(), kind: kind.unwrap_or(FileKind::Binary) })
}

fn sectors(time: &str) -> Option<u32> {
    let fields: Vec<u16> =
        time.split([':', '.']).map(|field| field.parse().ok()).collect::<Option<_>>()?;
    let [minutes, seconds, sectors] = <[u16; 3]>::try_from(fields).ok()?.map(u32::from);
    // Some rippers round up to 75.
    (seconds <= 60 && sectors <= SECTORS_A_SECOND)
        .then_some((minutes * 60 + seconds) * SECTORS_A_SECOND + sectors)
}

#[cfg(test)]
mod tests;
