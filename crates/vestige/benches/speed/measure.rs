//! Timing, and the things outside the checkout that benchmarks need.

use std::error::Error;
use std::ffi::OsStr;
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub(crate) type Outcome<T> = Result<T, Box<dyn Error>>;

/// Something that a benchmark needs is absent.
#[derive(Debug)]
pub(crate) struct Skipped(pub(crate) &'static str);

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl Error for Skipped {}

/// How much was done, and of what. `None` where only the time is of interest.
pub(crate) type Work = Option<(f64, &'static str)>;

#[derive(Default)]
pub(crate) struct Timing {
    pub(crate) seconds: f64,
    pub(crate) work: Work,
    /// Whether there is a rival at all, even if it is not on this machine.
    pub(crate) has_rival: bool,
    pub(crate) rival_seconds: Option<f64>,
    pub(crate) peak_bytes: Option<u64>,
    /// Processor time for each second that went by.
    pub(crate) busy_cores: Option<f64>,
}

impl Timing {
    pub(crate) fn new(seconds: f64, work: Work) -> Self {
        Self { seconds, work, ..Self::default() }
    }

    fn speed(&self, seconds: f64) -> String {
        let time = format!("{:.2?}", Duration::from_secs_f64(seconds));
        match self.work {
            Some((amount, unit)) => format!("{time}, {:.0} {unit}/s", amount / seconds),
            None => time,
        }
    }
}

impl fmt::Display for Timing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rival = self.has_rival.then(|| match self.rival_seconds {
            Some(it) => format!("rival {}; {:.2} times as fast", self.speed(it), it / self.seconds),
            None => "rival skipped: absent".to_owned(),
        });
        let peak = self.peak_bytes.map(|bytes| format!("peak {:.0} MB", bytes as f64 / 1e6));
        let cores = self.busy_cores.map(|cores| format!("{cores:.2} cores busy"));
        f.write_str(&self.speed(self.seconds))?;
        [rival, peak, cores].iter().flatten().try_for_each(|part| write!(f, "; {part}"))
    }
}

pub(crate) fn megabytes(bytes: u64) -> Work {
    Some((bytes as f64 / 1e6, "MB"))
}

pub(crate) fn corpus(path: &str) -> Outcome<PathBuf> {
    let folder = std::env::var_os("VESTIGE_CORPUS").ok_or(Skipped("VESTIGE_CORPUS is not set"))?;
    // Cargo runs a benchmark in its package's folder, but people set paths from the workspace.
    Ok(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder).join(path))
}

/// Ours and the rival's take turns, so that a busy moment on a shared machine hits both. Each
/// gives its own time in seconds, and the best of each counts.
pub(crate) fn race(
    turns: usize,
    work: Work,
    mut ours: impl FnMut() -> Outcome<f64>,
    mut rival: impl FnMut() -> Outcome<Option<f64>>,
) -> Outcome<Timing> {
    let mut timing = Timing { has_rival: true, ..Timing::new(f64::INFINITY, work) };
    for _ in 0..turns {
        timing.seconds = timing.seconds.min(ours()?);
        timing.rival_seconds = rival()?.into_iter().chain(timing.rival_seconds).reduce(f64::min);
    }
    Ok(timing)
}

/// The shortest of `rounds` runs.
pub(crate) fn best_of(rounds: usize, mut run: impl FnMut() -> Outcome<()>) -> Outcome<f64> {
    least_of(rounds, || {
        let start = Instant::now();
        run()?;
        Ok(start.elapsed().as_secs_f64())
    })
}

/// The same for runs that time themselves.
pub(crate) fn least_of(rounds: usize, mut run: impl FnMut() -> Outcome<f64>) -> Outcome<f64> {
    (0..rounds).try_fold(f64::INFINITY, |best, _| Ok(best.min(run()?)))
}

/// The time that a whole process takes, or `None` if the program is not installed.
pub(crate) fn time_process(command: &mut Command) -> Outcome<Option<f64>> {
    let start = Instant::now();
    match command.stdin(Stdio::null()).status() {
        Ok(status) if status.success() => Ok(Some(start.elapsed().as_secs_f64())),
        Ok(status) => Err(format!("{command:?} ended with {status}").into()),
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error.into()),
    }
}

/// Asks the program that `variable` names to decode `file` so many times and print its best seconds.
pub(crate) fn ask_rival(
    variable: &str,
    file: impl AsRef<OsStr>,
    rounds: usize,
) -> Outcome<Option<f64>> {
    let Some(program) = std::env::var_os(variable) else { return Ok(None) };
    let answer = Command::new(program).arg(file).arg(rounds.to_string()).output()?;
    Ok(Some(String::from_utf8(answer.stdout)?.trim().parse()?))
}
