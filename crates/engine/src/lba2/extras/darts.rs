//! The hero's three darts, which lie where they land until he fetches them.

use super::pickups::COLLECT_SAMPLE;
use super::{Extra, Flags, Look, Missile, Throw};
use crate::events::Sound;
use crate::lba2::World;
use crate::lba2::overlays::Sign;
use crate::lba2::progress::Item;
use crate::lba2::space::{Angle, Extent, Point};
use crate::sim::actor::Traits;
use crate::sim::bricks::AIR;
use crate::sim::cast::ActorId;
use crate::sim::flight::Fate;
use crate::sim::time::Tick;

const MODEL: i16 = 61;
const FORCE: u8 = 8;
const SPRITE: i16 = 2;

/// A dart that is not in the air.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Dart {
    pub position: Point,
    pub(super) tilt: Angle,
    pub(super) heading: Angle,
    /// Where it last landed.
    pub(super) scene: Option<usize>,
    pub(super) is_taken: bool,
}

impl Dart {
    pub(crate) fn look(&self) -> Look {
        Look::Model { model: MODEL, tilt: self.tilt, heading: self.heading }
    }

    fn lies_in(&self, scene: Option<usize>) -> bool {
        !self.is_taken && self.scene.is_some() && self.scene == scene
    }
}

impl Extra {
    /// It falls, and does no more harm.
    pub(super) fn drop_dart(&mut self, now: Tick) {
        self.plummet(self.position, now);
        self.flags.remove(Flags::MEETS_ACTORS);
    }
}

impl World {
    /// Those in this scene, each with the room that it takes up.
    pub(crate) fn lying_darts(&self) -> impl Iterator<Item = (&Dart, Extent)> {
        let here = self.extras.darts.iter().filter(|dart| dart.lies_in(self.stage.number));
        here.map(|dart| (dart, self.extras.dart_extent.at(dart.position)))
    }

    /// Gives its slot, if one was free.
    pub(in crate::lba2) fn throw_dart(&mut self, throw: Throw) -> Option<usize> {
        let slot = self.throw(Missile::Model([MODEL, -1], FORCE), throw, ActorId::HERO)?;
        self.extras.get_mut(slot)?.flags.insert(Flags::DART);
        let count = &mut self.progress[Item::DARTS];
        *count = count.wrapping_sub((*count != 0).into());
        Some(slot)
    }

    /// It has met scenery of this shape, on its way from `from`.
    pub(super) fn land_dart(&mut self, dart: &mut Extra, from: Point, shape: u8) -> Fate {
        let is_on_floor =
            self.shape_at(Point { y: dart.position.y.wrapping_sub(1), ..from }) != AIR;
        if self.is_maze() && !is_on_floor {
            dart.position = Point { y: dart.position.y, ..from };
            dart.drop_dart(self.clock);
            return Fate::Stays;
        }
        let Look::Model { model, tilt, heading } = dart.look else { return Fate::Goes };
        // The game looks for the model's underside where LBA1 keeps it.
        let underside = self.model_header(model).spare.cast_signed().into();
        let position = if is_on_floor {
            self.resting_place(dart.position, shape, underside)
        } else {
            dart.position
        };
        if let Some(place) = self.extras.darts.iter_mut().find(|dart| dart.is_taken) {
            *place = Dart { position, tilt, heading, scene: self.stage.number, is_taken: false };
            self.extras.dart_extent = dart.extent;
        }
        Fate::Goes
    }

    /// Gives the hero all three, wherever they are.
    pub(in crate::lba2) fn gather_darts(&mut self) {
        self.extras.darts.iter_mut().for_each(|dart| dart.is_taken = true);
        self.progress[Item::DARTS] = self.extras.darts.len() as i16;
    }

    /// Gives him those that he touches.
    pub(in crate::lba2) fn pick_up_darts(&mut self) {
        for number in 0..self.extras.darts.len() {
            let (dart, hero) = (self.extras.darts[number], self.cast.hero());
            if dart.lies_in(self.stage.number)
                && !hero.is(Traits::INVISIBLE)
                && hero.bounds().overlaps(self.extras.dart_extent.at(dart.position))
            {
                self.extras.darts[number].is_taken = true;
                self.progress[Item::DARTS] = self.progress[Item::DARTS].wrapping_add(1);
                self.sound_at(Sound::new(COLLECT_SAMPLE), 0, dart.position);
                self.show(Sign::Sprite { sprite: SPRITE, pixel: [15, 30], seconds: 2 });
            }
        }
    }
}
