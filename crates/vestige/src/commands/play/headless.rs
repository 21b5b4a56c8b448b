//! `vestige play --headless`.

use std::io::Write;
use std::path::Path;

use vestige_asset::{Error, Result, Source};
use vestige_engine::GameFiles;
use vestige_engine::headless::{self, Inputs};
use vestige_engine::lba1::{Art, Frame, Framing, Opening, Simulation, World};
use vestige_store::{Existing, Output, Place, Sink, Stop};
use vestige_vfs::locate;

use crate::arguments::Play;
use crate::console::Console;

pub(super) fn run(files: &GameFiles, play: &Play, console: &mut Console) -> Result<()> {
    let inputs = play.input.as_deref().map(read_inputs).transpose()?.unwrap_or_default();
    let mut game = start(files, play)?;
    let mut faults = match &play.trace {
        Some(path) => {
            write(path, play, |sink| headless::run(&mut game, &inputs, play.ticks, Some(sink)))?
        }
        None => headless::run(&mut game, &inputs, play.ticks, None)?,
    };
    if let Some(path) = &play.screenshot {
        let png = screenshot(game.world(), &mut faults)?;
        write(path, play, |sink| sink.write_all(&png).map_err(Error::writing))?;
    }
    // The game has gone on in spite of them, so they do not set the status.
    faults.iter().for_each(|fault| console.say(&format!("warning: {fault}")));
    Ok(())
}

/// The original's whole screen, even if the game is zoomed.
fn screenshot(world: &World, faults: &mut Vec<Error>) -> Result<Vec<u8>> {
    let art = Art::new(&world.files);
    let frame = Frame::new(world, &art, Framing::default());
    faults.extend(frame.faults);
    let palette = art.palette(world.display.tint).map_err(|fault| faults.push(fault)).ok();
    vestige_convert::png(&frame.canvas.into_image(palette), None)
}

fn start(files: &GameFiles, play: &Play) -> Result<Simulation> {
    let Some(name) = &play.load else {
        return Simulation::start(
            files,
            Opening::New { player: &[], scene: play.scene },
            play.seed,
        );
    };
    let save = name.to_str().and_then(|name| files.file(name).ok()).filter(|_| !name.exists());
    let save = save.map_or_else(|| open(name), Ok)?;
    (save.all().and_then(|bytes| Simulation::start(files, Opening::Saved(&bytes), play.seed)))
        .map_err(|error| error.in_path(name.display()))
}

fn read_inputs(path: &Path) -> Result<Inputs> {
    (open(path)?.all().and_then(|bytes| Inputs::read(&bytes)))
        .map_err(|error| error.in_path(path.display()))
}

fn open(path: &Path) -> Result<Source> {
    let located = locate(path, None)?;
    vestige_catalog::follow(located.node, &located.steps)?.open()
}

fn write<T>(path: &Path, play: &Play, fill: impl FnOnce(&mut Sink) -> Result<T>) -> Result<T> {
    let name = path.file_name().and_then(|name| name.to_str());
    let name = name
        .ok_or_else(|| Error::mistake("this is not the name of a file").in_path(path.display()))?;
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let existing = if play.force { Existing::Replace } else { Existing::Refuse };
    let output = Output::new(folder, existing, Stop::default());
    output.folder(&Place::root())?;
    output.write(&Place::root().join(name), None, fill)
}
