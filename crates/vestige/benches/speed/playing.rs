//! The simulation, with nothing drawn.

use vestige_asset::Content;
use vestige_engine::GameFiles;
use vestige_engine::headless::{self, Inputs};
use vestige_engine::lba1::{Opening, Simulation};

use crate::measure::{Outcome, Timing, best_of, corpus};

/// The escape from LBA1's prison, with the loading of its scene. Real time is 50 ticks a second.
pub(crate) fn prison() -> Outcome<Timing> {
    const TICKS: u32 = 3300;
    let top = vestige_vfs::locate(&corpus("lba1/prison")?, None)?.node;
    let Content::Folder(inside) = top.content() else {
        return Err("the prison is no folder".into());
    };
    let files = GameFiles::new(top.enter(inside.clone(), None)?);
    let inputs = Inputs::read(&std::fs::read(corpus("lba1/inputs/prison-escape.txt")?)?)?;
    let seconds = best_of(20, || {
        let mut game = Simulation::start(&files, Opening::New { player: &[], scene: 0 }, 1)?;
        headless::run(&mut game, &inputs, TICKS, None)?;
        Ok(())
    })?;
    Ok(Timing { seconds, rival_seconds: None, peak_bytes: None, work: (TICKS.into(), "ticks") })
}
