//! Decoders alone: one thread, from memory to memory.

use std::hint::black_box;
use std::io::ErrorKind;
use std::path::Path;
use std::process::Command;

use vestige_asset::{Asset, Document, Result, Source};
use vestige_formats::adeline::{acf, fla, hqr};
use vestige_formats::compression::lz::{self, Method};
use vestige_formats::media::smk;

use crate::measure::{Outcome, Timing, ask_rival, best_of, corpus, megabytes, race};
use crate::text::prose;

const TURNS: usize = 10;
const ROUNDS: usize = 10;

/// A level editor's archive: a thousand bricks of some hundred bytes each, and a few larger entries.
pub(crate) fn lz_corpus() -> Outcome<Timing> {
    lz_archive(&corpus("adeline/lba1/test_names.hqs")?)
}

pub(crate) fn lz_text() -> Outcome<Timing> {
    let file = tempfile::NamedTempFile::new()?;
    let entries: Vec<hqr::Slot> = prose()?
        .chunks(300_000)
        .map(|part| hqr::Item::packed(part, Method::Lzmit).into())
        .collect();
    std::fs::write(&file, hqr::write(&entries)?)?;
    lz_archive(file.path())
}

fn lz_archive(path: &Path) -> Outcome<Timing> {
    let bytes = std::fs::read(path)?;
    let fields = hqr::read(&bytes.clone().into())?.fields();
    let stream = |entry: &vestige_asset::Fields| {
        let method = [("lzss", Method::Lzss), ("lzmit", Method::Lzmit)]
            .into_iter()
            .find(|(name, _)| entry["method"] == *name)?
            .1;
        let packed = &bytes[entry["offset"].as_u64()? as usize + 10..]
            [..entry["packed_size"].as_u64()? as usize];
        Some((packed, entry["size"].as_u64()? as u32, method))
    };
    let streams: Vec<_> =
        fields["entries"].as_array().into_iter().flatten().filter_map(stream).collect();
    let unpack_all = || {
        for &(packed, size, method) in &streams {
            black_box(lz::unpack(packed, size, method)?);
        }
        Ok(())
    };
    let work = megabytes(streams.iter().map(|stream| u64::from(stream.1)).sum());
    race(
        TURNS,
        work,
        || best_of(ROUNDS, unpack_all),
        || ask_rival("VESTIGE_RIVAL_LZ", path, ROUNDS),
    )
}

pub(crate) fn acf() -> Outcome<Timing> {
    movie("movies/bench.acf", acf::read, |path| ask_rival("VESTIGE_RIVAL_ACF", path, ROUNDS))
}

pub(crate) fn fla() -> Outcome<Timing> {
    let read = |source: &Source| fla::read(source, None);
    movie("movies/bench.fla", read, |path| ask_rival("VESTIGE_RIVAL_FLA", path, ROUNDS))
}

pub(crate) fn smk() -> Outcome<Timing> {
    movie("movies/wetlogo.smk", smk::read, ffmpeg_decoding)
}

fn movie(
    name: &str,
    read: fn(&Source) -> Result<Document>,
    rival: fn(&Path) -> Outcome<Option<f64>>,
) -> Outcome<Timing> {
    let path = corpus(name)?;
    let Asset::Movie(movie) = read(&Source::from(std::fs::read(&path)?))?.asset else {
        return Err(format!("{name} is no movie").into());
    };
    let play = || {
        let mut player = movie.play();
        while let Some(frame) = player.next_frame()? {
            black_box(frame.pixels);
        }
        Ok(())
    };
    let work = Some((movie.shape().frames as f64, "frames"));
    race(TURNS, work, || best_of(ROUNDS, play), || rival(&path))
}

/// The user time that ffmpeg reports for the pictures, which leaves out its start and its reading.
fn ffmpeg_decoding(path: &Path) -> Outcome<Option<f64>> {
    let mut ffmpeg = Command::new("ffmpeg");
    ffmpeg.args(["-benchmark", "-threads", "1", "-i"]).arg(path).args(["-an", "-f", "null", "-"]);
    let report = match ffmpeg.output() {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        other => String::from_utf8(other?.stderr)?,
    };
    let seconds = report.split_once("utime=").and_then(|(_, rest)| rest.split_once('s'));
    Ok(Some(seconds.ok_or("ffmpeg reported no time")?.0.parse()?))
}
