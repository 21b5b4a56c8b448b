//! How LBA1 is shown and heard.

mod programme;
#[cfg(test)]
mod tests;

use vestige_asset::Result;
use vestige_audio::Cue;
use vestige_catalog::Install;

use super::media::{self, Media, OwnMedia, SoundFont};
use super::screens::{self, Backdrop, Context};
use super::story::CONCERT_TRACK;
use super::{Art, Lba1, Request, World, save};
use crate::events::Event;
use crate::settings::Options;
use crate::shell::Entry;
use crate::show::{Act, Fades, Opened, Particulars, Profile, Show};
use crate::{Button, Buttons, GameFiles, GameProfile, Picture, Start, Status};

const MENU_TUNE: u8 = 9;

/// One copy of Little Big Adventure. `install` has the recorded music, and `files` all else.
pub fn profile(
    files: GameFiles,
    install: Option<Install>,
    soundfont: SoundFont,
) -> impl GameProfile {
    Profile::new(media::of(files, install, soundfont))
}

#[derive(Default)]
pub(crate) struct Memory {
    /// Where the inventory was left, for its next opening.
    pub inventory_place: usize,
}

/// The original takes a step of a fade at each refresh of its screen, which has 60 a second.
const fn refreshes(count: u32) -> u32 {
    count * 50 / 60
}

impl Show for Lba1 {
    const PARTICULARS: Particulars = Particulars {
        id: "lba1",
        config: "LBA.CFG",
        // The length of the menu's tune.
        patience: 233,
        idle_buttons: Buttons::between(Button::Talk, Button::LowerCamera),
        idle_options: &["all_cameras", "follow_camera"],
    };
    const FADES: Fades = Fades { short: refreshes(51), long: refreshes(101), dawn: refreshes(256) };
    /// The original plays speech at four times the level of its loudest sample. This is as near to
    /// that as the mixer comes without clipping.
    const SPEECH_VOLUME: u8 = 208;
    const MUSIC_YIELDS: bool = false;

    type Art = Art;
    type OwnMedia = OwnMedia;
    type Memory = Memory;

    fn label(entry: Entry) -> Option<i16> {
        Some(match entry {
            Entry::NewGame => 20,
            Entry::Load => 21,
            Entry::Quit => 22,
            Entry::Options => 23,
            Entry::Cancel => 24,
            Entry::Back => 26,
            Entry::GiveUp => 27,
            Entry::Resume => 28,
            Entry::Sound => 30,
            Entry::Copy => 41,
            Entry::EnterName => 42,
            Entry::NameTaken => 43,
            Entry::Delete => 45,
            Entry::SavedGames => 46,
            Entry::ConfirmDelete => 48,
            Entry::OtherGames | Entry::Save => return None,
        })
    }

    fn menu_music(media: &Media, options: &Options) -> Option<Cue> {
        media.music(MENU_TUNE, false, options).ok()?
    }

    fn player_of(bytes: &[u8]) -> Result<Vec<u8>> {
        Ok(save::read(bytes)?.name)
    }

    fn programme(start: &Start, media: &Media, seed: u32) -> Result<Vec<Act<Self>>> {
        programme::of(start, media, seed)
    }

    fn finale(_: &Media) -> Vec<Act<Self>> {
        programme::finale()
    }

    fn call_shell(request: &Request, context: &mut Context) -> Option<Status> {
        match request {
            Request::Menu => Some(Status::WantsMenu),
            Request::Options => {
                context.play_music(MENU_TUNE, false);
                Some(Status::WantsOptions)
            }
            _ => None,
        }
    }

    fn screen_for(request: &Request, world: &World, context: &mut Context) -> Opened<Self> {
        screens::open(request, world, context)
    }

    fn pass_on(event: Event, world: &World, context: &mut Context) {
        let is_credits = world.own.is_credits;
        match event {
            // The original puts the band back on at once, whatever the scene of the credits asks for.
            Event::Music(_) | Event::CdTrack(_) if is_credits && world.own.edition.is_cd => {
                context.play_music(CONCERT_TRACK, true)
            }
            Event::Music(tune) | Event::CdTrack(tune) => context.play_music(tune, is_credits),
            Event::StopMidi if context.media.is_disc_playing() => {}
            Event::StopMidi | Event::StopMusic => context.cue(Cue::StopMusic),
            Event::Aside(text) if !is_credits => {
                context.speak(world.display.text_bank, text);
            }
            _ => {}
        }
    }

    fn scene(world: &World, backdrop: &Backdrop) -> Picture {
        backdrop.scene_with_hero(world, None)
    }
}
