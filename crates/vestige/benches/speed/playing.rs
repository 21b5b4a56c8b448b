//! LBA1's engine: the simulation with nothing drawn, and the picture by itself.

use std::ffi::OsStr;
use std::hint::black_box;

use vestige_asset::Content;
use vestige_engine::GameFiles;
use vestige_engine::headless::{self, Inputs};
use vestige_engine::lba1::{Art, Frame, Framing, Opening, Simulation};

use crate::measure::{Outcome, Timing, best_of, corpus};
use crate::processes::peak_bytes;

/// The escape from LBA1's prison, with the loading of its scene. Real time is 50 ticks a second.
pub(crate) fn prison() -> Outcome<Timing> {
    const TICKS: u32 = 3300;
    let files = prison_files()?;
    let inputs = Inputs::read(&std::fs::read(corpus("lba1/inputs/prison-escape.txt")?)?)?;
    let seconds = best_of(20, || {
        let mut game = Simulation::start(&files, Opening::New { player: &[], scene: 0 }, 1)?;
        headless::run(&mut game, &inputs, TICKS, None)?;
        Ok(())
    })?;
    let (game, scratch) = (corpus("lba1/prison")?, tempfile::tempdir()?);
    let picture = scratch.path().join("last.png");
    let flags = ["play", "--headless", "--ticks", "3300", "--screenshot"].map(OsStr::new);
    let peak_bytes = peak_bytes(&[&flags[..], &[picture.as_os_str(), game.as_os_str()]].concat())?;
    Ok(Timing { seconds, rival_seconds: None, peak_bytes, work: (TICKS.into(), "ticks") })
}

/// The prison and all that is in it. Only decoded bricks and sprites are kept between frames.
pub(crate) fn redraw(size: (usize, usize)) -> Outcome<Timing> {
    let files = prison_files()?;
    let mut game = Simulation::start(&files, Opening::New { player: &[], scene: 0 }, 1)?;
    headless::run(&mut game, &Inputs::default(), 100, None)?;
    let (art, framing) = (Art::new(&files), Framing { size, ..Framing::default() });
    let seconds = best_of(300, || {
        let frame = black_box(Frame::new(game.world(), &art, framing));
        frame.faults.into_iter().next().map_or(Ok(()), |fault| Err(fault.into()))
    })?;
    Ok(Timing { seconds, rival_seconds: None, peak_bytes: None, work: (1.0, "frames") })
}

fn prison_files() -> Outcome<GameFiles> {
    let top = vestige_vfs::locate(&corpus("lba1/prison")?, None)?.node;
    let Content::Folder(inside) = top.content() else {
        return Err("the prison is no folder".into());
    };
    Ok(GameFiles::new(top.enter(inside.clone(), None)?))
}
