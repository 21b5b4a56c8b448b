//! All that lies between a simulation and the player: screens, sounds, music and movies.
//!
//! `playing.rs` steps the simulation, and opens a [`Screen`] wherever that waits. What both games
//! show alike is here. A [`Show`] gives the rest: the game's own screens, and what it does with
//! each event.

mod act;
mod backdrop;
mod context;
mod conversation;
mod fade;
mod media;
pub(crate) mod panel;
mod pause;
mod playing;
mod profile;
mod puppet;
mod reel;
mod slides;
mod speech_box;
#[cfg(test)]
pub(crate) mod testing;

pub(crate) use act::{Act, Opener, Series};
pub(crate) use backdrop::Backdrop;
pub(crate) use context::Context;
pub(crate) use conversation::Conversation;
pub(crate) use fade::{Fade, Fades};
pub(crate) use media::{Media, SAMPLES, Still};
pub(crate) use pause::Pause;
pub(crate) use profile::{Particulars, Profile};
pub(crate) use puppet::{Posture, Puppet};
pub(crate) use reel::Reel;
pub(crate) use slides::{Entrance, Slide, Slides};
pub(crate) use speech_box::{Line, Portrait, SpeechBox};
use vestige_asset::Result;
use vestige_audio::Cue;
use vestige_raster::Rect;
use vestige_raster::text::Font;

use crate::events::Event;
use crate::headless::trace::Traced;
use crate::settings::Options;
use crate::shell::Entry;
use crate::sim::{Answer, Ruleset, World};
use crate::ui::{Passage, Skin};
use crate::{Picture, Start, Status};

/// What is shown while the simulation waits. It is stepped once a tick until it answers.
pub(crate) trait Screen<G: Show> {
    /// Plays one tick. An answer closes the screen.
    fn step(&mut self, context: &mut Context<G>) -> Option<Answer<G>>;

    fn draw(&self, backdrop: &Backdrop<G>) -> Picture;
}

/// `None` if there is nothing to show.
pub(crate) type Opened<G> = Option<Box<dyn Screen<G>>>;

/// How one game is shown and heard.
pub(crate) trait Show: Traced {
    const PARTICULARS: Particulars;
    const FADES: Fades;
    /// Of speech, on each side.
    const SPEECH_VOLUME: u8;
    /// Whether the music gives way to speech, and stands still in a pause.
    const MUSIC_YIELDS: bool;

    /// What its pictures are made of.
    type Art;
    /// What only this game's [`Media`] has.
    type OwnMedia;
    /// What its screens and its music remember while one game is played.
    type Memory: Default;

    /// Its text for an entry of a menu, in the menus' bank.
    fn label(entry: Entry) -> Option<i16>;

    fn menu_music(media: &Media<Self>, options: &Options) -> Option<Cue>;

    /// The name in a save, in the game's code page.
    fn player_of(save: &[u8]) -> Result<Vec<u8>>;

    /// All that follows from `start`. Fails if the game in it cannot be started.
    fn programme(start: &Start, media: &Media<Self>, seed: u32) -> Result<Vec<Act<Self>>>;

    /// What follows the end of the story.
    fn finale(media: &Media<Self>) -> Vec<Act<Self>>;

    /// The menu that `request` is for, if it is one of the shell's.
    fn call_shell(request: &Self::Request, context: &mut Context<Self>) -> Option<Status>;

    fn screen_for(
        request: &Self::Request,
        world: &World<Self>,
        context: &mut Context<Self>,
    ) -> Opened<Self>;

    /// Deals with an event that is neither a sample's, a save's nor a fault's.
    fn pass_on(event: Event, world: &World<Self>, context: &mut Context<Self>);

    fn scene(world: &World<Self>, backdrop: &Backdrop<Self>) -> Picture;

    /// How boxes look over this scene.
    fn skin(media: &Media<Self>, _world: &World<Self>) -> Skin {
        media.skin.clone()
    }

    fn typeset(text: &[u8], font: &Font, area: Rect) -> Passage {
        Passage::new(text, font, area)
    }

    /// At the start of each tick, whatever is on the screen.
    fn keep_time(_context: &mut Context<Self>) {}

    /// Whether a sample that the game asks for is played.
    fn admits(_sample: i16, _context: &mut Context<Self>) -> bool {
        true
    }

    /// Where a stick would lean for the game's own camera, if the player looks through another.
    fn as_seen(lean: u8, _world: &World<Self>, _memory: &Self::Memory) -> u8 {
        lean
    }

    /// The shell's menu has been closed.
    fn resume(_context: &mut Context<Self>) {}

    /// After each tick of the simulation.
    fn follow(_world: &World<Self>, _context: &mut Context<Self>) {}

    /// Completes a save with what only a picture of the scene can give.
    fn illustrate(save: Vec<u8>, _backdrop: &Backdrop<Self>) -> Vec<u8> {
        save
    }
}

/// How many of a game's ticks last about so long.
pub(crate) const fn ticks<G: Ruleset>(milliseconds: u32) -> u32 {
    milliseconds / tick_length::<G>()
}

/// In milliseconds.
pub(crate) const fn tick_length<G: Ruleset>() -> u32 {
    (1000 * G::TICK / G::SECOND) as u32
}
