//! The whole state of a game under way.

use vestige_asset::{Error, Result};
use vestige_raster::lba2::fill::Lineage;

use super::agenda::Agenda;
use super::cast::Cast;
use super::pad::Pad;
use super::random::Random;
use super::stage::{Departure, Stage};
use super::talk::Talk;
use super::time::Tick;
use super::{Ruleset, SCENES};
use crate::GameFiles;
use crate::events::Outbox;
use crate::script::Program;

/// The rules that a player may change, at any time. The default is the original's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Rules {
    /// The aggressive hero picks his own blows. Otherwise a direction picks each.
    pub automatic_blows: bool,
    /// Running into a wall stops the hero, and costs him life.
    pub walls_hurt: bool,
    /// The hero walks the way that a stick leans, and is not turned by it like a tank.
    pub walks_with_stick: bool,
    /// Scripts may switch to the close view.
    pub scripts_zoom: bool,
    /// Every camera zone acts, and not only those that the story needs.
    pub all_cameras: bool,
    /// Sounds are placed and varied, and the ambience plays. LBA2 without a sound device does neither.
    pub has_sound: bool,
    /// Screens are shown, and leave their traces on the game. Without, they are only answered.
    pub has_screens: bool,
    /// Whose LBA2 to follow where the two differ. Traces follow the port that they are compared with.
    pub lineage: Lineage,
    /// Nobody is playing, and the scripts act for the hero.
    pub is_attract: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            automatic_blows: true,
            walls_hurt: true,
            walks_with_stick: false,
            scripts_zoom: true,
            all_cameras: true,
            has_sound: false,
            has_screens: false,
            lineage: Lineage::Adeline,
            is_attract: false,
        }
    }
}

/// All that a picture or a screen is made from. Only a [`Simulation`](super::Simulation) changes it.
pub(crate) struct World<G: Ruleset> {
    /// What it is read from.
    pub files: GameFiles,
    pub clock: Tick,
    /// What lasts from scene to scene.
    pub progress: G::Progress,
    /// The scene.
    pub stage: Stage<G>,
    /// Its scripts. They are elsewhere while one of them runs.
    pub program: Program,
    /// Its actors.
    pub cast: Cast<G>,
    /// More about the first of them.
    pub hero: G::Hero,
    /// Shots, bonuses and the like.
    pub extras: G::Extras,
    /// What is shown over the scene.
    pub overlays: G::Overlays,
    pub camera: G::Camera,
    /// How the scene is shown.
    pub display: G::Display,
    pub own: G::OwnWorld,

    pub rules: Rules,
    /// The name in the saves.
    pub player: Vec<u8>,
    pub random: Random<G::Generator>,
    pub pad: Pad,
    pub talk: Talk,
    pub agenda: Agenda<G>,
    pub outbox: Outbox,
    pub departure: Option<Departure<G::Unit>>,
    /// Whether the last actor to be tried against the walls met one. Those that pass through walls
    /// take it for their own.
    pub was_scraping: bool,
    /// How often the next sample that a Track plays from nowhere is repeated.
    pub sample_repeats: Option<i16>,
}

impl<G: Ruleset> World<G> {
    pub(super) fn new(files: &GameFiles, seed: u32) -> Self {
        Self {
            files: files.clone(),
            clock: Tick(0),
            progress: G::Progress::default(),
            stage: Stage::default(),
            program: Program::empty(G::GAME),
            cast: Cast::default(),
            hero: G::Hero::default(),
            extras: G::Extras::default(),
            overlays: G::Overlays::default(),
            camera: G::Camera::default(),
            display: G::Display::default(),
            own: G::OwnWorld::default(),
            rules: Rules::default(),
            player: Vec::new(),
            random: Random::new(seed),
            pad: Pad::default(),
            talk: Talk::default(),
            agenda: Agenda::default(),
            outbox: Outbox::default(),
            departure: None,
            was_scraping: false,
            sample_repeats: None,
        }
    }

    /// Tells of bad data, and of the scene that it was met in.
    pub(crate) fn report(&mut self, fault: Error) {
        self.outbox.report(match self.stage.number {
            Some(scene) => {
                let fault = fault.within(format_args!("scene {scene}"));
                self.files.locate(fault, SCENES, scene + G::FIRST_SCENE_ENTRY)
            }
            None => fault,
        });
    }

    /// The value, unless there is a fault to report.
    pub(crate) fn tolerate<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|fault| self.report(fault)).ok()
    }
}
