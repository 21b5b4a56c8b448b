//! Small files of the formats that we can write and that the built-in games do not have.

use std::sync::LazyLock;

use vestige_asset::{Entry, Pcm, Result, Sound, Source, Timestamp};
use vestige_formats::media::{cue, wav};
use vestige_vfs::disc::write::Disc;

const IMAGE: &str = "DISC.BIN";

/// What the seeds of `cue` name.
pub(crate) fn disc_files() -> &'static [Entry] {
    static FILES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        let (disc, mut raw) = (disc(), Vec::new());
        let raw = disc.write_raw(IMAGE, &mut raw).map(|_| Source::from(raw));
        let track = wav::write(&disc.audio[0]);
        vec![Entry::new(IMAGE, raw), Entry::new("DISC.ISO", disc.iso()), Entry::new("2.WAV", track)]
    });
    &FILES
}

fn disc() -> Disc {
    let files = [("READ.ME", "Hello"), ("DATA/ONE.TXT", "One"), ("DATA/MORE/TWO.TXT", "Two")];
    Disc {
        label: "SEED".to_owned(),
        date: Timestamp::from_unix(800_000_000).expect("it is in 1995"),
        files: files.map(|(path, text)| (path.to_owned(), Vec::from(text).into())).to_vec(),
        audio: vec![Sound::new(Pcm::CD, Pcm::CD.silence(1000))],
    }
}

/// Each with its format.
pub(super) fn files() -> Result<Vec<(&'static str, Vec<u8>)>> {
    let mut raw = Vec::new();
    let sheet = cue::write(&disc().write_raw(IMAGE, &mut raw)?);
    Ok(vec![("cue", sheet.into_bytes()), ("iso", disc().iso()?.all()?.into_owned())])
}
