//! `unpack` and `pack` of 20,000 bricks. No other tool does either from a command line.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::measure::{Outcome, Timing, least_of, time_process};
use crate::processes::{BRICKS, many_bricks};
use crate::program::VESTIGE;

fn run(command: &str, input: &Path, output: &Path, flags: &[&str]) -> Outcome<f64> {
    let mut vestige = Command::new(VESTIGE);
    vestige.arg(command).arg(input).arg("-o").arg(output).args(flags).stderr(Stdio::null());
    Ok(time_process(&mut vestige)?.ok_or("vestige is not built")?)
}

pub(crate) fn unpack() -> Outcome<Timing> {
    let folder = tempfile::tempdir()?;
    let (archive, sources) = (many_bricks(folder.path())?, folder.path().join("sources"));
    let ours = || {
        let seconds = run("unpack", &archive, &sources, &[])?;
        assert_eq!(fs::read_dir(sources.join("LBA_BRK.HQR"))?.count(), BRICKS);
        fs::remove_dir_all(&sources)?;
        Ok(seconds)
    };
    Ok(Timing::new(least_of(3, ours)?, None))
}

/// With one brick edited, so that the archive has to be put together again.
pub(crate) fn pack(flags: &[&str]) -> Outcome<Timing> {
    let folder = tempfile::tempdir()?;
    let archive = many_bricks(folder.path())?;
    let [sources, out] = ["sources", "out"].map(|name| folder.path().join(name));
    run("unpack", &archive, &sources, &[])?;
    fs::copy(sources.join("LBA_BRK.HQR/00001.png"), sources.join("LBA_BRK.HQR/00000.png"))?;
    let ours = || {
        let seconds = run("pack", &sources, &out, flags)?;
        assert!(fs::read(out.join("LBA_BRK.HQR"))? != fs::read(&archive)?, "the edit is lost");
        fs::remove_dir_all(&out)?;
        Ok(seconds)
    };
    Ok(Timing::new(least_of(3, ours)?, None))
}
