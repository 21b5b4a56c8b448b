//! The demo edition, which is three short stretches of the story. Each starts from a save.

use std::ops::RangeInclusive;

use vestige_asset::Result;
use vestige_formats::adeline::save::lba2::open;

use super::World;
use crate::GameFiles;
use crate::sim::Ending;

/// Only the demo has this slide show.
pub(super) const SLIDES: &str = "SCRSHOT.HQR";
/// And it lacks these.
pub(super) const CREDITS: &str = "LBA2.HQR";
const PARTS: usize = 3;

/// The scenes that the hero may walk into from `scene` without ending its part.
fn stretch(scene: usize) -> Option<RangeInclusive<usize>> {
    match scene {
        125 => None,
        183 | 184 => Some(183..=184),
        _ => Some(42..=50),
    }
}

pub(super) fn is_demo(files: &GameFiles) -> bool {
    files.has(SLIDES) && !files.has(CREDITS)
}

impl World {
    /// The save that a part starts from.
    pub(super) fn demo_part(&self, part: usize) -> Result<Vec<u8>> {
        let name = format!("DEMO{part}.LBA");
        let file = self.files.file(&name).or_else(|_| self.files.file(&format!("SAVE/{name}")))?;
        Ok(file.all()?.into_owned())
    }

    /// If the hero is walking out of his part of the demo, starts the next or ends the game. Gives
    /// whether he is.
    pub(super) fn leaves_demo_part(&mut self) -> bool {
        let Some((here, to)) = self.stage.number.zip(self.departure) else { return false };
        let stays = stretch(here).is_some_and(|scenes| scenes.contains(&to.scene));
        if stays || to.position.is_none() || !is_demo(&self.files) {
            return false;
        }
        let is_here = |save: &Vec<u8>| {
            open(save).is_ok_and(|(header, _)| stretch(header.scene as usize) == stretch(here))
        };
        let parts = (0..PARTS).map_while(|part| self.demo_part(part).ok());
        let next = parts.skip_while(|save| !is_here(save)).nth(1);
        self.departure = None;
        let outcome = next.map(|save| self.restore(&save));
        if outcome.and_then(|outcome| self.tolerate(outcome)).is_none() {
            self.agenda.end(Ending::Won);
        }
        self.skip_paces();
        true
    }
}
