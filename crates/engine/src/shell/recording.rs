//! A session in one text file: what it started from, and what the player did.

pub(super) mod words;

use std::collections::BTreeMap;
use std::fmt;

use vestige_asset::text::hex;
use vestige_asset::{Error, Result};
use vestige_formats::typed_text;
use words::{number, read_bytes, read_input, read_text, write_input};

use super::{Input, Save, Setup};
use crate::Start;
use crate::headless::Inputs;
use crate::settings::{Settings, check_version};

const SIGNATURE: &str = "vestige-recording";
const VERSION: u32 = 1;

/// Enough to play a game again exactly, given the same files.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Recording {
    /// See [`GameProfile::id`](crate::GameProfile::id).
    pub game: String,
    /// What it started from.
    pub setup: Setup,
    /// How long it is.
    pub ticks: u64,
    /// What the player did.
    pub tape: Tape,
}

/// What the player did. Ticks count from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Tape {
    /// In a session.
    Played {
        /// Controls stay as they are until the next. The rest of an input lasts one tick.
        inputs: BTreeMap<u64, Input>,
        /// Sums of the game's state, which show where a replay has gone another way.
        sums: BTreeMap<u64, u32>,
    },
    /// The input file of a headless run, in which nothing waits for a player.
    Scripted(String),
}

impl Tape {
    /// Fails if `file` is not an input file.
    pub fn scripted(file: &[u8]) -> Result<Self> {
        Inputs::read(file).map(|_| Self::Scripted(typed_text::decode(file)))
    }
}

impl Recording {
    /// Of no length yet.
    pub fn new(game: &str, setup: Setup) -> Self {
        let tape = Tape::Played { inputs: BTreeMap::new(), sums: BTreeMap::new() };
        Self { game: game.to_owned(), setup, ticks: 0, tape }
    }

    /// Reads what [`fmt::Display`] writes.
    pub fn read(file: &[u8]) -> Result<Self> {
        let text = typed_text::decode(file);
        let statement = |line: &str| line.split('#').next().unwrap_or_default().trim().to_owned();
        let mut lines =
            typed_text::lines(&text).map(statement).zip(1..).filter(|(line, _)| !line.is_empty());
        let first = lines.next().unwrap_or_default().0;
        let version = first.strip_prefix(SIGNATURE).ok_or_else(|| {
            Error::mistake("this is not a recording").advise("Name a file that --record wrote")
        })?;
        check_version(version.trim(), VERSION)?;
        let setup = Setup {
            start: Start::Logos,
            seed: 0,
            settings: Settings::default(),
            saves: Vec::new(),
        };
        let mut recording = Self::new("", setup);
        for (line, number) in lines {
            let words: Vec<&str> = line.split_whitespace().collect();
            if let ["end", ticks] = words[..] {
                recording.ticks = words::number(ticks).map_err(|error| error.on_line(number))?;
                if recording.game.is_empty() {
                    return Err(Error::damaged("the recording has no line `game`"));
                }
                return Ok(recording);
            }
            recording.take(&words).map_err(|error| error.on_line(number))?;
        }
        Err(Error::damaged("the recording is cut short: it has no line `end`"))
    }

    fn take(&mut self, words: &[&str]) -> Result<()> {
        let setup = &mut self.setup;
        match (words, &mut self.tape) {
            (["game", id], _) => self.game = (*id).to_owned(),
            (["seed", seed], _) => setup.seed = number(seed)?,
            (["start", "logos"], _) => setup.start = Start::Logos,
            (["start", "attract"], _) => setup.start = Start::Attract,
            (["start", "new", name], _) => setup.start = Start::New(read_text(name)?),
            (["start", "scene", scene], _) => setup.start = Start::Scene(number(scene)?),
            (["start", "load", save], _) => setup.start = Start::Load(read_bytes(save)?),
            (["set", name, value], _) => setup.settings.set(name, value)?,
            ([kind @ ("save" | "original-save"), file, bytes @ ..], _) => {
                let (file, bytes) = (read_text(file)?, read_bytes(&bytes.concat())?);
                setup.saves.push(Save { file, bytes, is_original: *kind != "save" });
            }
            (["headless"], tape) => *tape = Tape::Scripted(String::new()),
            (_, Tape::Scripted(script)) => *script += &(words.join(" ") + "\n"),
            (["sum", tick, sum], Tape::Played { sums, .. }) => {
                sums.insert(number(tick)?, number(sum)?);
            }
            ([tick, words @ ..], Tape::Played { inputs, .. }) => {
                inputs.insert(number(tick)?, read_input(words)?);
            }
            ([], _) => {}
        }
        Ok(())
    }
}

impl fmt::Display for Recording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Setup { start, seed, settings, saves } = &self.setup;
        writeln!(f, "{SIGNATURE} {VERSION}\ngame {}\nseed {seed}", self.game)?;
        match start {
            Start::Logos => writeln!(f, "start logos"),
            Start::Attract => writeln!(f, "start attract"),
            Start::New(name) => writeln!(f, "start new {}", hex(name.as_bytes())),
            Start::Scene(scene) => writeln!(f, "start scene {scene}"),
            Start::Load(save) => writeln!(f, "start load {}", hex(save)),
        }?;
        settings.pairs().try_for_each(|(name, value)| writeln!(f, "set {name} {value}"))?;
        for Save { file, bytes, is_original } in saves {
            let kind = if *is_original { "original-save" } else { "save" };
            writeln!(f, "{kind} {} {}", hex(file.as_bytes()), hex(bytes))?;
        }
        match &self.tape {
            Tape::Scripted(script) => writeln!(f, "headless\n{}", script.trim_end())?,
            Tape::Played { inputs, sums } => {
                inputs
                    .iter()
                    .try_for_each(|(tick, input)| writeln!(f, "{tick}{}", write_input(input)))?;
                sums.iter().try_for_each(|(tick, sum)| writeln!(f, "sum {tick} {sum}"))?;
            }
        }
        writeln!(f, "end {}", self.ticks)
    }
}
