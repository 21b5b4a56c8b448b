//! The parts of the story that are written into the game's code, and not into its scenes.

use super::assets::Edition;
use super::progress::Progress;
use super::world::World;
use crate::events::Event;
use crate::texts::COMMON_BANK;

/// The scene that plays the credits.
pub(super) const CREDITS_SCENE: usize = 119;
/// Where a game that has been won is saved.
pub(super) const LAST_SCENE: usize = 113;
pub(super) const CREDITS_BANK: usize = 1;
const FIRST_ISLAND_BANK: usize = COMMON_BANK + 1;
/// The band's number, which also plays under the credits.
pub(super) const CONCERT_TRACK: u8 = 8;

/// One place has a second scene, for later in the story.
pub(super) fn scene_for(scene: usize, progress: &Progress) -> usize {
    if scene == 4 && progress.flags[30] != 0 { 118 } else { scene }
}

pub(super) fn text_bank(scene: Option<usize>, island: u8) -> usize {
    FIRST_ISLAND_BANK + if matches!(scene, Some(116 | 117)) { 10 } else { island.into() }
}

/// The first text of the credits is the game's title.
pub(super) fn credit(text: i16, edition: Edition) -> i16 {
    if text == 0 && !edition.is_american { 16 } else { text }
}

pub(super) fn credits_music(edition: Edition) -> Event {
    if edition.is_cd { Event::CdTrack(CONCERT_TRACK) } else { Event::Music(9) }
}

impl World {
    /// Brings back the scene's music when the options close, or the band's if it is playing.
    pub(super) fn resume_music(&mut self) {
        if self.stage.number != Some(80) || self.progress.flags[90] != 1 {
            self.outbox.send(self.stage.music().map_or(Event::StopMusic, Event::Music));
        } else if self.own.edition.is_cd {
            self.outbox.send(Event::CdTrack(CONCERT_TRACK));
        }
    }
}
