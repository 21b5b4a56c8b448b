//! How LBA2 is shown and heard.

mod jukebox;
mod programme;
#[cfg(test)]
mod tests;
mod thumbnail;

use std::collections::HashMap;

use jukebox::Jukebox;
use vestige_asset::Result;
use vestige_audio::Cue;
use vestige_catalog::Install;
use vestige_formats::adeline::palette;
use vestige_formats::adeline::save::lba2::Save;
use vestige_raster::text::Font;
use vestige_raster::{Canvas, Rect};

use super::display::INDOOR_PALETTE;
use super::progress::Mark;
use super::request::{Request, Tint};
use super::screens::{self, Backdrop, Context, Media, PICTURES};
use super::view::{Art, COLOURS, Chase, Staging};
use super::{Lba2, World};
use crate::events::Event;
use crate::settings::Options;
use crate::shell::Entry;
use crate::show::{Act, Fades, Opened, Particulars, Profile, Show, Still, ticks};
use crate::sim::RESOURCES;
use crate::sim::talk::Bubbles;
use crate::ui::{Passage, Skin};
use crate::{Button, Buttons, GameFiles, GameProfile, Picture, Start, Status};

const MENU_PICTURE: usize = 4;
const MORE_SPRITE: i16 = 6;
const FADE: u32 = ticks::<Lba2>(200);
/// A sample is not started again within this many ticks.
const ECHO: u32 = ticks::<Lba2>(100);

/// One copy of Little Big Adventure 2. `install` has the music, and `files` all else.
pub fn profile(files: GameFiles, install: Option<Install>) -> impl GameProfile {
    Profile::new(media(files, install))
}

fn media(files: GameFiles, install: Option<Install>) -> Media {
    let art = Art::new(&files);
    let skin = files.read(RESOURCES, 0, palette::from_bytes).ok().map(|palette| {
        let picture = Still::pixels(&files, PICTURES, MENU_PICTURE);
        Skin {
            colours: COLOURS,
            is_rounded: true,
            menu_middle: 335,
            shading: art.tables(INDOOR_PALETTE).ok(),
            more: art.sprite(MORE_SPRITE).ok(),
            ..Skin::square(picture.unwrap_or_else(|_| Canvas::original()), palette)
        }
    });
    let edition = programme::Edition::of(&files);
    Media::new(files, install, art, skin, edition)
}

#[derive(Default)]
pub(crate) struct Memory {
    /// The box that the inventory was left on.
    pub inventory_place: usize,
    /// Whether the holomap was left on an island, and opens there.
    pub is_map_close: bool,
    pub bubbles: Bubbles,
    pub chase: Chase,
    /// The side of the bubble that stands for asides, while they are only heard.
    pub aside_bubble: Option<usize>,
    pub jukebox: Jukebox,
    /// The ticks since each sample was started, while that is less than an echo.
    recent_samples: HashMap<i16, u32>,
}

impl Show for Lba2 {
    const PARTICULARS: Particulars = Particulars {
        id: "lba2",
        config: "LBA2.CFG",
        patience: 60,
        idle_buttons: Buttons::of(&[Button::Zoom]),
        idle_options: &["music", "scenic_zoom", "wall_damage", "automatic_blows"],
    };
    const FADES: Fades = Fades { short: FADE, long: FADE, dawn: FADE };
    /// As much louder than samples as the original's usual volumes make it.
    const SPEECH_VOLUME: u8 = 147;
    const MUSIC_YIELDS: bool = true;

    type Art = Art;
    type OwnMedia = programme::Edition;
    type Memory = Memory;

    fn label(entry: Entry) -> Option<i16> {
        Some(match entry {
            Entry::Sound => 11,
            Entry::Cancel => 24,
            Entry::Back => 26,
            Entry::EnterName => 42,
            Entry::ConfirmDelete => 48,
            Entry::Resume => 70,
            Entry::NewGame => 71,
            Entry::Load => 72,
            Entry::Save => 73,
            Entry::Options => 74,
            Entry::Quit => 75,
            _ => return None,
        })
    }

    fn menu_music(media: &Media, _: &Options) -> Option<Cue> {
        jukebox::menu_music(media)
    }

    fn player_of(save: &[u8]) -> Result<Vec<u8>> {
        Ok(Save::read(save).map_err(|error| error.in_format("lba2-save"))?.header.name)
    }

    fn programme(start: &Start, media: &Media, seed: u32) -> Result<Vec<Act<Self>>> {
        programme::of(start, media, seed)
    }

    fn finale(media: &Media) -> Vec<Act<Self>> {
        programme::finale(media)
    }

    fn call_shell(request: &Request, context: &mut Context) -> Option<Status> {
        let status = match request {
            Request::Menu => Status::WantsMenu,
            Request::Options => Status::WantsOptions,
            _ => return None,
        };
        context.hush();
        context.output.cues.extend([Cue::Hold(true), Cue::ShelveMusic]);
        context.output.cues.extend(jukebox::menu_music(context.media));
        Some(status)
    }

    fn resume(context: &mut Context) {
        context.output.cues.extend([Cue::Hold(false), Cue::ResumeMusic]);
    }

    fn screen_for(request: &Request, world: &World, context: &mut Context) -> Opened<Self> {
        context.memory.jukebox.is_held = *request == Request::Pause;
        screens::open(request, world, context)
    }

    fn pass_on(event: Event, world: &World, context: &mut Context) {
        match event {
            Event::Music(tune) => context.ask_for_music(tune),
            Event::Jingle(tune) => {
                context.insist_on_music(tune);
                // The finale has one tune for all of its scenes.
                context.memory.jukebox.gives_way = !world.progress.is_finale();
            }
            Event::SceneChange { has_music } => context.leave_music(has_music),
            Event::StopMusic => context.stop_music(),
            Event::Aside(text) => screens::say_aside(text, world, context),
            Event::MapMark(scene, true) => {
                let island = screens::island_of(Mark::LANDMARKS + usize::from(scene), world);
                context.memory.is_map_close &= island == Some(world.stage.settings.island);
            }
            _ => {}
        }
    }

    fn scene(world: &World, backdrop: &Backdrop) -> Picture {
        backdrop
            .frame(world, backdrop.framing(), &Staging { delay: 0, ..backdrop.staging(None) })
            .into()
    }

    fn skin(media: &Media, world: &World) -> Skin {
        let shading = media.art.tables(world.display.palette).ok();
        Skin { shading, palette: media.colours(world, Tint::Scene), ..media.skin.clone() }
    }

    fn typeset(text: &[u8], font: &Font, area: Rect) -> Passage {
        screens::typeset(text, font, area)
    }

    fn keep_time(context: &mut Context) {
        context.memory.jukebox.keep_time();
        context.memory.recent_samples.retain(|_, age| {
            *age += 1;
            *age <= ECHO
        });
    }

    fn admits(sample: i16, context: &mut Context) -> bool {
        let recent = &mut context.memory.recent_samples;
        !recent.contains_key(&sample) && recent.insert(sample, 0).is_none()
    }

    fn as_seen(lean: u8, world: &World, memory: &Memory) -> u8 {
        let turn = memory.chase.heading().map_or(0, |own| (own - world.camera.shot.yaw).units());
        lean.wrapping_add((turn >> 4) as u8)
    }

    fn follow(world: &World, context: &mut Context) {
        context.play_waiting_music();
        match context.options.follow_camera {
            true => context.memory.chase.follow(world),
            false => context.memory.chase = Chase::default(),
        }
    }

    fn illustrate(save: Vec<u8>, backdrop: &Backdrop) -> Vec<u8> {
        thumbnail::put_in(&save, backdrop).unwrap_or(save)
    }
}
