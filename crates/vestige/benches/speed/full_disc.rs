//! A CD with the size and the mix of LBA2's, grown from the built-in story.
//!
//! The archives have the game's own counts of entries, and the movies about its size. The voices
//! and the music are estimates.

mod data;
mod recordings;

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use rayon::prelude::*;
use vestige_asset::{Source, Timestamp};
use vestige_formats::adeline::hqr::{self, Item, Slot};
use vestige_formats::compression::lz::Method;
use vestige_formats::media::cue;
use vestige_vfs::disc::write::Disc;

use crate::measure::Outcome;

pub(crate) const SHEET: &str = "DISC.CUE";
pub(crate) const IMAGE: &str = "DISC.BIN";

/// Each with its path in the game's folder.
type Files = Vec<(String, Source)>;

/// The folder that holds it. It is made once a run, and is left there to be profiled.
pub(crate) fn folder() -> Outcome<PathBuf> {
    static IS_MADE: OnceLock<()> = OnceLock::new();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("full-disc");
    if IS_MADE.get().is_none() {
        fs::create_dir_all(&folder)?;
        let mut image = BufWriter::new(File::create(folder.join(IMAGE))?);
        fs::write(folder.join(SHEET), cue::write(&disc()?.write_raw(IMAGE, &mut image)?))?;
        image.flush()?;
        IS_MADE.get_or_init(|| ());
    }
    Ok(folder)
}

fn disc() -> Outcome<Disc> {
    let files = data::files()?.into_iter().chain(recordings::files()?);
    Ok(Disc {
        label: "FULL".to_owned(),
        date: Timestamp::from_civil(1997, [5, 31, 12, 0, 0]).ok_or("no such date")?,
        files: files.map(|(path, bytes)| (format!("LBA2/{path}"), bytes)).collect(),
        audio: vec![recordings::track()],
    })
}

/// An archive of packed entries. An empty one is a blank slot.
fn archive(entries: &[Vec<u8>]) -> Outcome<Source> {
    let slot = |bytes: &Vec<u8>| match bytes[..] {
        [] => Slot::Blank,
        _ => Item::packed(bytes, Method::Lzss).into(),
    };
    Ok(hqr::write(&entries.par_iter().map(slot).collect::<Vec<_>>())?.into())
}
