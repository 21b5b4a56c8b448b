//! The scene that is being played.

use vestige_asset::{Error, ErrorKind, Result};
use vestige_formats::adeline::library::Library;
use vestige_formats::adeline::scene::{Scene, Settings};
use vestige_raster::room::Room;

use super::Ruleset;
use super::space::Point;
use super::time::Tick;
use super::zones::Zone;
use crate::ambience::Rota;

const NO_MUSIC: u8 = 255;

/// What belongs to one scene.
#[derive(Debug, Clone)]
pub(crate) struct Stage<G: Ruleset> {
    /// `None` before the first has been loaded.
    pub number: Option<usize>,
    /// Its header.
    pub settings: Settings,
    /// Its bricks, with any fragments laid over them.
    pub room: Room,
    pub zones: Vec<Zone<G::Unit>>,
    pub points: Vec<Point<G::Unit>>,
    /// The variables of its scripts.
    pub flags: [u8; 256],
    pub rota: Rota,
    pub next_ambience: Tick,
    pub own: G::OwnStage,
}

/// Where the next tick is to start.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Departure<U> {
    pub scene: usize,
    /// `None` leaves it to the scene.
    pub position: Option<Point<U>>,
}

impl<G: Ruleset> Default for Stage<G> {
    fn default() -> Self {
        let room = Room::empty(Library { blocks: [].into_iter().collect(), has_end_offset: false });
        Self::new(None, &Scene::empty(G::GAME), room)
    }
}

impl<G: Ruleset> Stage<G> {
    pub(crate) fn new(number: Option<usize>, scene: &Scene, room: Room) -> Self {
        Self {
            number,
            settings: scene.settings.clone(),
            room,
            zones: scene.zones.iter().map(Zone::from).collect(),
            points: scene.points.iter().copied().map(Point::wrapped).collect(),
            flags: [0; 256],
            rota: Rota::default(),
            next_ambience: Tick(0),
            own: G::OwnStage::default(),
        }
    }

    pub(crate) fn point(&self, number: i32) -> Result<Point<G::Unit>> {
        let point = self.points.get(number as usize).copied();
        point.ok_or_else(|| {
            Error::new(ErrorKind::NotFound, format!("there is no point {number}"))
                .advise("The command is passed over")
        })
    }

    /// Its own tune will not be started.
    pub(crate) fn silence(&mut self) {
        self.settings.music = NO_MUSIC;
    }

    pub(crate) fn music(&self) -> Option<u8> {
        Some(self.settings.music).filter(|&tune| tune != NO_MUSIC)
    }
}
