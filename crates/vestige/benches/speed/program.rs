//! Runs the program that is being measured.

use std::ffi::OsStr;
use std::fs;
use std::process::Command;
use std::time::Instant;

use crate::measure::{Outcome, Timing, Work};

pub(crate) const VESTIGE: &str = env!("CARGO_BIN_EXE_vestige");

/// One run, and what it printed. Its memory and its use of the cores are known only with GNU `time`.
pub(crate) fn run(arguments: &[&OsStr], work: Work) -> Outcome<(Timing, Vec<u8>)> {
    let is_watched =
        Command::new("time").arg("--version").output().is_ok_and(|it| it.status.success());
    let report = tempfile::NamedTempFile::new()?;
    let mut command = Command::new(if is_watched { "time" } else { VESTIGE });
    if is_watched {
        command.args(["-f", "%M %U %S", "-o"]).arg(report.path()).arg(VESTIGE);
    }
    // A game must not touch the saves of whoever is measuring it.
    let home = tempfile::tempdir()?;
    command.env("VESTIGE_DATA", home.path());
    let start = Instant::now();
    let ended = command.args(arguments).output()?;
    let mut timing = Timing::new(start.elapsed().as_secs_f64(), work);
    if !ended.status.success() {
        return Err(format!("{command:?}: {}", String::from_utf8_lossy(&ended.stderr)).into());
    }
    let report = fs::read_to_string(report.path())?;
    let figures: Vec<f64> = report.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    if let [kibibytes, user, system] = figures[..] {
        timing.peak_bytes = Some(kibibytes as u64 * 1024);
        timing.busy_cores = Some((user + system) / timing.seconds);
    }
    Ok((timing, ended.stdout))
}

/// The most memory that a run holds.
pub(crate) fn peak_bytes(arguments: &[&OsStr]) -> Outcome<Option<u64>> {
    Ok(run(arguments, None)?.0.peak_bytes)
}
