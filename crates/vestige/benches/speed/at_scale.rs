//! `extract` and `verify` of whole discs and long movies, each as one run of the program.

use std::ffi::OsStr;
use std::fs;
use std::path::Path;

use vestige_asset::Fields;

use crate::full_disc::{self, IMAGE, SHEET};
use crate::long_movie;
use crate::measure::{Outcome, Timing, megabytes};
use crate::program::run;

/// Of the archives on one disc.
const LEAST_ENTRIES: u64 = 30_000;

fn extract(input: &Path, bytes: u64) -> Outcome<(Timing, Fields)> {
    let out = tempfile::tempdir()?;
    let arguments = ["extract".as_ref(), input.as_os_str(), "-o".as_ref(), out.path().as_os_str()];
    let timing = run(&arguments, megabytes(bytes))?.0;
    Ok((timing, serde_json::from_slice(&fs::read(out.path().join("manifest.json"))?)?))
}

pub(crate) fn extract_disc() -> Outcome<Timing> {
    let folder = full_disc::folder()?;
    let (timing, manifest) = extract(&folder.join(SHEET), folder.join(IMAGE).metadata()?.len())?;
    assert!(manifest["files"].as_u64() >= Some(LEAST_ENTRIES), "files are missing");
    Ok(timing)
}

/// One movie is all the work there is, so it has to be shared among the cores.
pub(crate) fn extract_movie() -> Outcome<Timing> {
    let movie = long_movie::write(true)?;
    Ok(extract(movie.path(), movie.path().metadata()?.len())?.0)
}

/// No CD holds more than one such disc, so these are in a folder, as links to the same image.
pub(crate) fn verify_discs(count: u64) -> Outcome<Timing> {
    let (disc, shelf) = (full_disc::folder()?, tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?);
    for number in 0..count {
        let copy = shelf.path().join(number.to_string());
        fs::create_dir(&copy)?;
        [SHEET, IMAGE]
            .iter()
            .try_for_each(|name| fs::hard_link(disc.join(name), copy.join(name)))?;
    }
    let arguments = [OsStr::new("verify"), "--json".as_ref(), shelf.path().as_os_str()];
    let (timing, report) = run(&arguments, megabytes(count * disc.join(IMAGE).metadata()?.len()))?;
    let report: Fields = serde_json::from_slice(&report)?;
    let formats = report["formats"].as_array().into_iter().flatten();
    let decoded: u64 = formats.filter_map(|format| format["decoded"].as_u64()).sum();
    assert!(decoded >= count * LEAST_ENTRIES, "only {decoded} entries were decoded");
    Ok(timing)
}
