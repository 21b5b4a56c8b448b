//! Pictures of the built-in stories, taken while their playthroughs are replayed.

use std::path::Path;
use std::rc::Rc;

use vestige_asset::Result;
use vestige_convert::Orchestra;
use vestige_demo::Story;
use vestige_engine::shell::{Input, Recording, Run};

use super::copies::{self, Search};
use super::files;

/// A name and a PNG for each. `disc` is where the built-in disc has been written.
pub(in crate::commands) fn sights(
    disc: &Path,
    story: &Story,
) -> Result<Vec<(&'static str, Vec<u8>)>> {
    let copy = copies::at(disc, Search { game: Some(story.game), most: 1 })?.swap_remove(0);
    let profile = copy.profile(&Rc::new(Orchestra::default()));
    let mut run = Run::replay(profile, Recording::read(story.playthrough.as_bytes())?)?;
    let take = |&(name, tick): &(&'static str, u64)| {
        while run.ticks() < tick {
            run.step(&Input::default());
        }
        Ok((name, files::png(run.session().draw((0, 0)))?))
    };
    story.sights.iter().map(take).collect()
}
