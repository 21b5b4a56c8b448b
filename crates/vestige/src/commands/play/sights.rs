//! Pictures of the built-in adventure, taken while its playthrough is replayed.

use std::path::Path;
use std::rc::Rc;

use vestige_asset::Result;
use vestige_demo::{PLAYTHROUGH, SIGHTS};
use vestige_engine::lba1;
use vestige_engine::shell::{Input, Recording, Run};

use super::{copies, files};

/// A name and a PNG for each. `disc` is where the built-in disc has been written.
pub(in crate::commands) fn sights(disc: &Path) -> Result<Vec<(&'static str, Vec<u8>)>> {
    let copy = copies::at(disc, None)?.swap_remove(0);
    let profile = Rc::new(lba1::profile(copy.files, None, Box::new(|| None)));
    let mut run = Run::replay(profile, Recording::read(PLAYTHROUGH.as_bytes())?)?;
    let take = |(name, tick): (&'static str, u64)| {
        while run.ticks() < tick {
            run.step(&Input::default());
        }
        Ok((name, files::png(run.session().draw((0, 0)))?))
    };
    SIGHTS.into_iter().map(take).collect()
}
