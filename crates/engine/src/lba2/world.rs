//! What only LBA2's world has, and how a game begins.

use vestige_asset::{Error, Result, text};

use super::Lba2;
use super::actor::Actor;
use super::assets::SpriteTables;
use super::buggy::Buggy;
use super::island::Island;
use super::save::Snapshot;
use super::sound::Soundscape;
use super::space::Point;
use super::stage::{Blueprint, CarriedAnimation};
use super::time::Pace;
use crate::sim::stage::Departure;
use crate::sim::{self, Opening};

// In a second.
const FALL_SPEED: i32 = -2560;
const CONVEYOR_SPEED: i32 = 640;

pub(crate) type World = sim::World<Lba2>;

#[derive(Default)]
pub(crate) struct OwnWorld {
    pub sprites: SpriteTables,
    pub soundscape: Soundscape,
    pub island: Island,
    pub buggy: Buggy,
    /// The last answer, or the point that a command last went to. Asking for fuel gives it again.
    pub leftover: i32,
    pub snapshot: Option<Snapshot>,
    /// The one that the hero is on his way to, once that has been read.
    pub next_scene: Option<Blueprint>,
    /// The scene has not been shown yet. Nobody moves in such a tick.
    pub is_first_tick: bool,
    /// The same, if the hero has come from another scene.
    pub is_arriving: bool,
    /// He is leaving a cut scene that has been skipped, and takes nothing of it with him.
    pub is_skipping: bool,
    /// Where he came in.
    pub entrance: Point,
    /// The exit that he is taking leaves him in the air.
    pub keeps_height: bool,
    /// While a scene is being entered from another.
    pub carried_animation: Option<CarriedAnimation>,
    /// Where the last actor to move went, or else where it tried to go.
    pub attempted: Point,
    /// How far what falls goes in this tick, which is negative.
    pub fall_step: i32,
    /// How far a conveyor goes in this tick.
    pub conveyor_step: i32,
    paces: [Pace; 2],
}

impl World {
    pub(super) fn open(&mut self, opening: Opening) -> Result<()> {
        *self.cast.hero_mut() = Actor::hero();
        self.own.sprites = self.load_sprite_tables();
        self.load_marks();
        match opening {
            Opening::New { player, scene: 0 } if super::sampler::is_demo(&self.files) => {
                self.restore(&self.demo_part(0)?)?;
                self.player = text::until_nul(player).to_vec();
            }
            Opening::New { player, scene } => {
                self.own.next_scene = Some(Blueprint::read(&self.files, scene)?);
                self.player = text::until_nul(player).to_vec();
                self.departure = Some(Departure { scene, position: None });
            }
            Opening::Saved(bytes) => self.restore(bytes)?,
            Opening::Credits => return Err(Error::mistake("this game's credits are no scene")),
        }
        self.own.paces = [FALL_SPEED, CONVEYOR_SPEED].map(|speed| Pace::new(speed, self.clock));
        Ok(())
    }

    /// Drops what they have gone since then.
    pub(super) fn skip_paces(&mut self) {
        self.own.paces.iter_mut().for_each(|pace| _ = pace.take(self.clock));
    }

    /// Works out the steps of falling and of conveyors for the time since they were last read.
    pub(super) fn read_paces(&mut self) {
        let (own, now) = (&mut self.own, self.clock);
        [own.fall_step, own.conveyor_step] = own.paces.each_mut().map(|pace| pace.take(now));
    }
}
