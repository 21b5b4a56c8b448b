//! LBA1's engine: the simulation with nothing drawn, and the picture by itself.

use std::ffi::OsStr;
use std::hint::black_box;

use vestige_asset::Content;
use vestige_engine::headless::{self, Inputs};
use vestige_engine::lba1;
use vestige_engine::settings::Options;
use vestige_engine::{Controls, GameFiles, GameProfile, Output, Start};

use crate::measure::{Outcome, Timing, best_of, corpus};
use crate::program::peak_bytes;

const PRISON: &str = "lba1/prison";

/// The escape from LBA1's prison, with the loading of its scene. Real time is 50 ticks a second.
pub(crate) fn prison() -> Outcome<Timing> {
    const TICKS: u32 = 3300;
    let profile = prison_profile()?;
    let inputs = Inputs::read(&std::fs::read(corpus("lba1/inputs/prison-escape.txt")?)?)?;
    let seconds = best_of(20, || {
        let mut game = profile.start_unattended(&Start::Scene(0), 1)?;
        headless::run(game.as_mut(), &inputs, TICKS, None)?;
        Ok(())
    })?;
    let peak_bytes = peak_of_run(PRISON, 0, TICKS)?;
    let played = Some((f64::from(TICKS) / 50.0, "seconds of play"));
    Ok(Timing { peak_bytes, ..Timing::new(seconds, played) })
}

/// The prison and all that is in it. Only decoded bricks and sprites are kept between frames.
pub(crate) fn redraw(size: (usize, usize)) -> Outcome<Timing> {
    let (options, mut output) = (Options::default(), Output::default());
    let mut game = prison_profile()?.start(&Start::Scene(0), 1)?;
    for _ in 0..200 {
        game.step(Controls::default(), &options, &mut output);
    }
    let seconds = best_of(300, || {
        black_box(game.draw(size, &options));
        Ok(())
    })?;
    game.step(Controls::default(), &options, &mut output);
    output.faults.pop().map_or(Ok(()), Err)?;
    Ok(Timing::new(seconds, None))
}

/// Three seconds of a scene in a window, for its memory.
#[cfg(feature = "desktop")]
pub(crate) fn in_window(path: &str, scene: usize) -> Outcome<Timing> {
    if !vestige_desktop::has_display() {
        return Err(crate::measure::Skipped("there is no display").into());
    }
    let (game, scene) = (corpus(path)?, scene.to_string());
    let flags = ["play", "--scene", &scene, "--ticks", "150"].map(OsStr::new);
    Ok(crate::program::run(&[&flags[..], &[game.as_os_str()]].concat(), None)?.0)
}

fn prison_profile() -> Outcome<impl GameProfile> {
    Ok(lba1::profile(game_files(PRISON)?, None, Box::new(|| None)))
}

/// Of a game in the corpus.
pub(crate) fn game_files(path: &str) -> Outcome<GameFiles> {
    let top = vestige_vfs::locate(&corpus(path)?, None)?.node;
    let Content::Folder(inside) = top.content() else {
        return Err(format!("{path} is no folder").into());
    };
    Ok(GameFiles::new(top.enter(inside.clone(), None)?))
}

/// The peak memory of a headless run that ends with a picture.
pub(crate) fn peak_of_run(path: &str, scene: usize, ticks: u32) -> Outcome<Option<u64>> {
    let (game, scratch) = (corpus(path)?, tempfile::tempdir()?);
    let (picture, scene, ticks) =
        (scratch.path().join("last.png"), scene.to_string(), ticks.to_string());
    let flags = ["play", "--headless", "--scene", &scene, "--ticks", &ticks, "--screenshot"]
        .map(OsStr::new);
    peak_bytes(&[&flags[..], &[picture.as_os_str(), game.as_os_str()]].concat())
}
