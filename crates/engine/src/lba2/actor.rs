//! What only LBA2's actors have.

use bitflags::bitflags;
use vestige_formats::adeline::scene;
use vestige_raster::lba2::Placement;

use super::Lba2;
use super::animation::AnimationId;
use super::blend::Blend;
use super::figure::Figure;
use super::sound::Hum;
use super::space::{Angle, Point};
use super::sprites::Sequence;
use super::talk::HERO_RAMP;
use super::wagon::Wagon;
use crate::sim;
pub(crate) use crate::sim::actor::{BodyId, Looks, Steering, Traits};
pub(crate) use crate::sim::cast::ActorId;

/// Divided by a scene's measure of turning, this gives units in a second.
const TURNING_SCALE: i32 = 51_200;

pub(crate) type Actor = sim::actor::Actor<Lba2>;

bitflags! {
    /// What an actor is in the middle of. The bits are those of a save, which has [`Actor`]'s own
    /// booleans in the gaps.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
    pub(crate) struct State: u32 {
        /// It has started an animation or reached a keyframe in this tick.
        const AT_KEYFRAME = 1 << 3;
        /// It was in the last picture.
        const ON_SCREEN = 1 << 4;
        /// Whoever is in [`OwnActor::wide_blow`] is struck.
        const STRIKES_WIDE = 1 << 9;
        /// Blows do nothing until the next keyframe.
        const SHIELDED = 1 << 10;
        /// Its keyframe holds it in the air.
        const WEIGHTLESS = 1 << 12;
        /// It slides down ground that is too steep.
        const SLIDES = 1 << 13;
        /// It sends shots back.
        const PARRIES = 1 << 14;
        /// A running jump would be from the left foot.
        const ON_LEFT_FOOT = 1 << 15;
        const ON_RIGHT_FOOT = 1 << 16;
        /// Its wide blow has landed.
        const HAS_STRUCK_WIDE = 1 << 17;
        /// The jetpack holds it up.
        const FLIES = 1 << 19;
        /// Its ground code is given by a zone, and not felt.
        const KEEPS_GROUND = 1 << 20;
        /// Its pose is made by its vehicle, and not as it is drawn.
        const POSES_ITSELF = 1 << 21;
        /// It is to be tried for a fall.
        const MAY_FALL = 1 << 23;
    }
}

/// What an actor stands on, other than the ground.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Carrier {
    Actor(ActorId),
    /// One of the cube's objects.
    Scenery(usize),
}

impl Carrier {
    /// Added to the number of an object of the scenery.
    const SCENERY: i16 = 1024;

    /// As scripts and saves know it.
    pub(super) fn number(carrier: Option<Self>) -> i16 {
        match carrier {
            None => -1,
            Some(Self::Actor(id)) => id.0.into(),
            Some(Self::Scenery(object)) => Self::SCENERY | object as i16,
        }
    }

    pub(super) fn numbered(number: i16) -> Option<Self> {
        (number >= 0).then_some(match number & Self::SCENERY {
            0 => Self::Actor(ActorId(number as u8)),
            _ => Self::Scenery((number & !Self::SCENERY) as usize),
        })
    }
}

impl From<ActorId> for Carrier {
    fn from(id: ActorId) -> Self {
        Self::Actor(id)
    }
}

/// A blow that covers a cube.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct WideBlow {
    pub centre: Point,
    /// Half of its side.
    pub size: i16,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct OwnActor {
    pub state: State,
    /// How its figure is tipped about z.
    pub roll: Angle,
    /// The body that it was last given. It is worn from its next move on.
    pub next_figure: Option<Figure>,
    pub blend: Blend,
    /// Played while it speaks.
    pub talk_animation: AnimationId,
    /// The picture that a sprite was last given, even if it has no looks now.
    pub sprite: i16,
    pub sequence: Sequence,
    /// The way that it is pushed in its next move.
    pub push: Point,
    pub wide_blow: WideBlow,
    /// Its heading before this tick. While it is carried, its bearing from the carrier's heading.
    pub last_heading: i32,
    /// How far it is from its carrier's middle.
    pub seat_distance: i32,
    pub hum: Option<Hum>,
    /// The slot of a shot that waits to start from a point of its model.
    pub muzzle_shot: Option<usize>,
    pub wagon: Wagon,
}

impl Actor {
    /// The hero of a new game.
    pub(super) fn hero() -> Self {
        let own = OwnActor { talk_animation: AnimationId::TALK, ..OwnActor::default() };
        Self { life: 200, speed: turning_speed(40), text_colour: HERO_RAMP, own, ..Self::default() }
    }

    /// As a scene's record has it, still without looks.
    pub(super) fn recruit(record: &scene::Actor) -> Self {
        let mut actor = Self::of(record);
        actor.entity.0 = record.entity;
        (actor.own.sprite, actor.own.talk_animation) = (record.sprite, AnimationId::TALK);
        if actor.is(Traits::SEQUENCE) {
            let (number, rate) = (record.sequence.cast_signed(), record.sequence_rate);
            actor.own.sequence = Sequence { number, rate, ..Sequence::default() };
            actor.notes[3] = rate.into();
        }
        if !actor.is(Traits::SPRITE) && actor.steering != Steering::Wagon {
            actor.speed = turning_speed(record.speed);
        }
        actor
    }

    /// Whether it is in all of these.
    pub(crate) fn is_in(&self, state: State) -> bool {
        self.own.state.contains(state)
    }

    /// The actor that it stands on.
    pub(crate) fn bearer(&self) -> Option<ActorId> {
        if let Some(Carrier::Actor(id)) = self.carrier { Some(id) } else { None }
    }

    /// How it is turned about x, y and z.
    pub(crate) fn angles(&self) -> [Angle; 3] {
        [self.climb, self.heading.angle(), self.own.roll]
    }

    pub(crate) fn placement(&self) -> Placement {
        Placement { position: self.position.vector(), angles: self.angles() }
    }

    /// Before it is steered, so that its riders can tell how far it turns.
    pub(super) fn note_heading(&mut self) {
        if self.carrier.is_none() {
            self.own.last_heading = self.heading.0.into();
        }
    }
}

/// From a scene's measure, in which more is slower. With 0 it does not turn.
pub(super) fn turning_speed(slowness: i16) -> i16 {
    // The answer for 1 would not fit.
    let slowness = if slowness == 1 { 2 } else { slowness };
    TURNING_SCALE.checked_div(slowness.into()).unwrap_or_default() as i16
}
