//! The whole state of a game under way.

use vestige_asset::{Error, Result};

use super::actor::{Actor, ActorId, Cast};
use super::agenda::Agenda;
use super::assets::{Edition, SCENES, SpriteBounds};
use super::camera::Camera;
use super::display::Display;
use super::extras::Extras;
use super::hero::Hero;
use super::overlays::Overlays;
use super::player::Pad;
use super::progress::Progress;
use super::random::Random;
use super::space::Point;
use super::stage::{Departure, Stage};
use super::talk::Talk;
use super::time::Tick;
use crate::GameFiles;
use crate::events::{Outbox, Sound};

/// The rules that a player may change, at any time. The default is the original's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rules {
    /// The aggressive hero picks his own blows. Otherwise a direction picks each.
    pub automatic_blows: bool,
    /// Running into a wall stops the hero, and costs him life.
    pub walls_hurt: bool,
    /// The hero walks the way that a stick leans, and is not turned by it like a tank.
    pub walks_with_stick: bool,
    /// Scripts may switch to the close view.
    pub scripts_zoom: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            automatic_blows: true,
            walls_hurt: true,
            walks_with_stick: false,
            scripts_zoom: true,
        }
    }
}

/// All that a picture or a screen is made from. Only a [`Simulation`](super::Simulation) changes it.
pub struct World {
    /// What it is read from.
    pub files: GameFiles,
    /// Which game that is.
    pub edition: Edition,
    /// Where sprites are drawn, and the room that they take up.
    pub sprite_bounds: SpriteBounds,
    /// The number of this tick.
    pub clock: Tick,
    /// What lasts from scene to scene.
    pub progress: Progress,
    /// The scene.
    pub stage: Stage,
    /// Its actors.
    pub cast: Cast,
    /// More about the first of them.
    pub hero: Hero,
    /// Shots, bonuses and the like.
    pub extras: Extras,
    /// What is shown over the scene.
    pub overlays: Overlays,
    /// The point of view.
    pub camera: Camera,
    /// How the scene is shown.
    pub display: Display,

    pub(super) rules: Rules,
    /// The name in the saves.
    pub(super) player: Vec<u8>,
    pub(super) is_credits: bool,
    pub(super) random: Random,
    pub(super) pad: Pad,
    pub(super) talk: Talk,
    pub(super) agenda: Agenda,
    pub(super) outbox: Outbox,
    pub(super) departure: Option<Departure>,
    /// To be shown at the next change of scene.
    pub(super) journey: Option<u8>,
    /// The slot of the extra that is the hero's ball.
    pub(super) ball: Option<usize>,
    pub(super) penguin: Option<ActorId>,
    /// How often the next sample that a Track plays from nowhere is repeated.
    pub(super) sample_repeats: Option<i16>,
    /// Whether the last actor to be tried against the walls met one. Those that pass through walls
    /// take it for their own.
    pub(super) was_scraping: bool,
}

impl World {
    /// A new game, before its first scene.
    pub(super) fn new(files: &GameFiles, seed: u32) -> Self {
        let mut world = Self {
            files: files.clone(),
            edition: Edition::of(files),
            sprite_bounds: SpriteBounds::default(),
            clock: Tick(0),
            progress: Progress::default(),
            stage: Stage::default(),
            cast: Cast::default(),
            hero: Hero::default(),
            extras: Extras::default(),
            overlays: Overlays::default(),
            camera: Camera::default(),
            display: Display::default(),
            rules: Rules::default(),
            player: Vec::new(),
            is_credits: false,
            random: Random(seed),
            pad: Pad::default(),
            talk: Talk::default(),
            agenda: Agenda::default(),
            outbox: Outbox::default(),
            departure: None,
            journey: None,
            ball: None,
            penguin: None,
            sample_repeats: None,
            was_scraping: false,
        };
        *world.cast.hero_mut() = Actor::hero();
        world.sprite_bounds = world.tolerate(SpriteBounds::load(files)).unwrap_or_default();
        world
    }

    pub(super) fn sound_at(&mut self, sound: Sound, position: Point) {
        self.outbox.send(self.camera.hear(sound, position));
    }

    pub(super) fn varied_sound_at(&mut self, sample: i16, spread: i32, position: Point) {
        let sound = self.random.vary(Sound::new(sample), spread);
        self.sound_at(sound, position);
    }

    /// Tells of bad data, and of the scene that it was met in.
    pub(super) fn report(&mut self, fault: Error) {
        self.outbox.report(match self.stage.number {
            Some(scene) => {
                self.files.locate(fault.within(format_args!("scene {scene}")), SCENES, scene)
            }
            None => fault,
        });
    }

    /// The value, unless there is a fault to report.
    pub(super) fn tolerate<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|fault| self.report(fault)).ok()
    }
}
