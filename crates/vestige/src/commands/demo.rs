//! `vestige demo`.

use std::io::Write;
use std::path::Path;

use rayon::prelude::*;
use vestige_asset::{Error, ErrorKind, Result};
use vestige_catalog::Thing;
use vestige_convert::{Mode, Options};
use vestige_store::{Existing, Output, Place};
use vestige_vfs::locate;

use super::extract::{stop_on_interrupt, write};
use super::play;
use crate::arguments::Play;
use crate::console::{Console, printable};

pub(crate) fn run(folder: &Path, force: bool, json: bool, console: &mut Console) -> Result<()> {
    // The demo is the same every time, so running it again is no mistake.
    let existing = if force { Existing::Replace } else { Existing::AcceptIdentical };
    let stop = stop_on_interrupt();
    let disc = Output::new(folder.join("disc"), existing, stop.clone());
    let files = vestige_demo::files()?;
    for (name, bytes) in &files {
        disc.write(&Place::root().join(name), None, |sink| bytes.copy_to(sink))?;
    }
    let sheet = disc.root().join(files[0].0);
    let screenshots = Output::new(folder.join("screenshots"), existing, stop.clone());
    let sights = vestige_demo::STORIES.par_iter().map(|story| play::sights(&sheet, story));
    for (name, png) in sights.collect::<Result<Vec<_>>>()?.concat() {
        let place = Place::root().join(&format!("{name}.png"));
        screenshots.write(&place, None, |sink| sink.write_all(&png).map_err(Error::writing))?;
    }
    let extracted = Output::new(folder.join("extracted"), existing, stop.clone());
    write(
        &Thing::examine(&locate(&sheet, None)?.node, None),
        Mode::Everything,
        &Options::default(),
        &extracted,
        json,
        console,
    )?;
    if json {
        return Ok(());
    }
    let [disc, extracted, screenshots] = [&sheet, extracted.root(), screenshots.root()]
        .map(|path| printable(&path.display().to_string()));
    console.print(&format!(
        "\nThe disc is {disc}, and everything on it is now in {extracted}.\n\
         Open index.html there for a gallery. SEQUENCE/INTRO.avi plays in VLC or mpv.\n\
         {screenshots} has pictures of its games, Lantern Rock and Squall Isle.\n\n\
         Next, play them, look around the disc, or extract a game of your own:\n  \
         vestige play demo:\n  \
         vestige ls -R demo:\n  \
         vestige info demo:SEQUENCE/INTRO.ACF\n  \
         vestige extract GAME.GOG -o out\n"
    ))?;
    if play::has_display() {
        // With nothing left to stop, the first Ctrl+C ends the game.
        stop.request(Error::new(ErrorKind::Interrupted, "all is written"));
        play::run(&Play { path: Some(vestige_demo::PREFIX.into()), ..Play::default() }, console)?;
    }
    Ok(())
}
