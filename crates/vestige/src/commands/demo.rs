//! `vestige demo`.

use std::path::Path;

use vestige_asset::Result;
use vestige_catalog::Thing;
use vestige_convert::{Mode, Options};
use vestige_store::{Existing, Output, Place};
use vestige_vfs::locate;

use super::extract::{stop_on_interrupt, write};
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
    let extracted = Output::new(folder.join("extracted"), existing, stop);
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
    let [sheet, extracted] =
        [&sheet, extracted.root()].map(|path| printable(&path.display().to_string()));
    console.print(&format!(
        "\nThe disc is {sheet}, and everything on it is now in {extracted}.\n\
         Open index.html there for a gallery. SEQUENCE/INTRO.avi plays in VLC or mpv.\n\n\
         Next, look around the disc, or extract a game of your own:\n  \
         vestige ls -R demo:\n  \
         vestige info demo:SEQUENCE/INTRO.ACF\n  \
         vestige extract GAME.GOG -o out\n"
    ))
}
