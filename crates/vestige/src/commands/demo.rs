//! `vestige demo`.

use std::path::Path;

use rayon::prelude::*;
use vestige_asset::Result;
use vestige_catalog::Thing;
use vestige_convert::{Mode, Options};
use vestige_store::{Existing, Output, Place, Stop};

use super::extract::write;
use super::play;
use crate::arguments::Play;
use crate::console::{Console, printable};
use crate::input::node_at;

pub(crate) fn run(folder: &Path, force: bool, json: bool, console: &mut Console) -> Result<()> {
    // The demo is the same every time, so running it again is no mistake.
    let existing = if force { Existing::Replace } else { Existing::AcceptIdentical };
    let [disc, screenshots, extracted] = ["disc", "screenshots", "extracted"]
        .map(|name| Output::new(folder.join(name), existing, Stop::default()));
    let files = vestige_demo::files()?;
    for (name, bytes) in &files {
        disc.write(&Place::root().join(name), None, |sink| bytes.copy_to(sink))?;
    }
    let sheet = disc.root().join(files[0].0);
    let sights = vestige_demo::STORIES.par_iter().map(|story| play::sights(&sheet, story));
    for (name, png) in sights.collect::<Result<Vec<_>>>()?.concat() {
        screenshots.write_bytes(&Place::of(&format!("{name}.png")), None, &png)?;
    }
    let thing = Thing::examine(&node_at(&sheet)?, None);
    write(&thing, Mode::Everything, &Options::default(), &extracted, json, console)?;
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
        play::run(&Play { path: Some(vestige_demo::PREFIX.into()), ..Play::default() }, console)?;
    }
    Ok(())
}
