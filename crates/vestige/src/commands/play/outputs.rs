//! The files that `play` is asked to write, and what they may not replace.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use vestige_asset::{Error, ErrorKind, Result};
use vestige_catalog::{View, resolve};
use vestige_store::{SingleFile, is_same_place, is_within};

use crate::arguments::Play;

/// How a recording, a trace and a screenshot start.
const OWN_STARTS: [&[u8]; 3] = [b"vestige-recording", b"{\"tick\":", b"\x89PNG"];

/// What the flags ask to have written.
pub(super) struct Outputs {
    pub(super) record: Option<SingleFile>,
    pub(super) trace: Option<SingleFile>,
    pub(super) screenshot: Option<SingleFile>,
    /// Those that are there already, which `--force` would replace.
    older: Vec<PathBuf>,
}

impl Outputs {
    /// What is written at the end is refused now, and not after an hour's play.
    pub(super) fn claim(play: &Play) -> Result<Self> {
        let paths =
            Vec::from_iter([&play.record, &play.trace, &play.screenshot].into_iter().flatten());
        for (at, path) in paths.iter().enumerate() {
            if paths[..at].iter().any(|other| is_same_place(path, other)) {
                let error = Error::mistake("two outputs have this name");
                return Err(error.in_path(path.display()).advise("Give each its own"));
            }
        }
        let older: Vec<PathBuf> = paths.into_iter().filter(|path| path.exists()).cloned().collect();
        let named = [&play.input, &play.load, &play.replay, &play.soundfont].into_iter().flatten();
        named.chain(&play.mods).try_for_each(|input| spare(input, older.iter()))?;
        let claim = |path: &Option<PathBuf>| {
            path.as_deref().map(|path| SingleFile::claim(path, play.force)).transpose()
        };
        Ok(Self {
            record: claim(&play.record)?,
            trace: claim(&play.trace)?,
            screenshot: claim(&play.screenshot)?,
            older,
        })
    }

    /// Fails if a file of the game at `path` would be replaced. People work in a game's folder, so
    /// what an earlier run has left there does not count.
    pub(super) fn spare_game(&self, path: &Path) -> Result<()> {
        spare(path, self.older.iter().filter(|older| !is_earlier_output(older)))
    }
}

/// Fails if one of `older` is among the files that `input` is read from.
fn spare<'a>(input: &Path, mut older: impl Iterator<Item = &'a PathBuf>) -> Result<()> {
    let is_read = |path: &&PathBuf| {
        let sources = resolve(input, None, View::Stored).map(|found| found.host_paths());
        sources.into_iter().flatten().any(|source| is_within(path, &source))
    };
    older.find(is_read).map_or(Ok(()), |path| {
        Err(Error::new(ErrorKind::Write, "this is part of the input, which vestige never changes")
            .in_path(path.display())
            .advise("Choose another name"))
    })
}

fn is_earlier_output(path: &Path) -> bool {
    let mut start = Vec::new();
    let read = File::open(path).and_then(|file| file.take(32).read_to_end(&mut start));
    read.is_ok() && (start.is_empty() || OWN_STARTS.iter().any(|own| start.starts_with(own)))
}
