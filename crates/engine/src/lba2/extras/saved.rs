//! Extras as saves have them: one record for every kind, whose flags say what its fields mean.

use vestige_formats::adeline::save::lba2::{self as save, State};

use super::ball::Trail;
use super::homing::{Fetch, Homing};
use super::looks::{MAZE_CODE, MODEL_CODE, SHAPE_CODE};
use super::spells::{Orbit, Spark, Stage};
use super::{Ball, Change, Dart, Extra, Extras, Flags, Flight, Growth, Look, Motion};
use crate::lba2::World;
use crate::lba2::flows::Flow;
use crate::lba2::space::{Angle, Point};
use crate::lba2::time::Pace;
use crate::sim::cast::ActorId;
use crate::sim::time::Tick;

// The bits that are not among an extra's `Flags`, since its other fields say the same.
const MORTAL: u32 = 1;
const FLIES: u32 = 1 << 1;
const COMES_TO_REST: u32 = 1 << 4;
const FADES: u32 = 1 << 6;
const HOMES: u32 = 1 << 7;
const LEAVES_MARK: u32 = 1 << 8;
const FETCHES: u32 = 1 << 9;
const ORBITS: u32 = 1 << 11;
const SPARES_UNSEEN: u32 = 1 << 14;
const TRAILS: u32 = 1 << 19;
const HAS_IMPACT: u32 = 1 << 20;
const IS_SEQUENCE: u32 = 1 << 21;
const CAN_BE_PARRIED: u32 = 1 << 22;
const STAGES: [(Stage, u32); 3] =
    [(Stage::Winding, 1 << 27), (Stage::Crackling, 1 << 28), (Stage::Rising, 1 << 29)];

const NOBODY: u8 = 255;
/// The kind of a ball that bounces.
const BOUNCING: u8 = 1;

impl Extra {
    /// What follows something has the number of that in place of its time.
    pub(super) fn stored_time(&self) -> Tick {
        match self.motion {
            Motion::Homing(homing) => Tick(homing.quarry.0.into()),
            Motion::Fetch(fetch) => Tick(fetch.key_slot as u32),
            _ => self.since,
        }
    }

    fn from_saved(saved: &save::Extra) -> Self {
        let has = |bit| saved.flags & bit != 0;
        let (look, change) = read_look(saved);
        Self {
            change,
            is_shown: true,
            motion: read_motion(saved),
            flags: Flags::from_bits_truncate(saved.flags),
            lifetime: has(MORTAL).then_some(saved.lifetime),
            amount: saved.amount,
            owner: Some(ActorId(saved.owner)).filter(|owner| owner.0 != NOBODY),
            force: saved.hit_force,
            parried_force: has(CAN_BE_PARRIED).then_some(saved.returned_force),
            impact: has(HAS_IMPACT).then_some(saved.impact),
            ..Self::new(look, Point::wrapped(saved.position), Tick(saved.start_time))
        }
    }

    fn to_saved(self) -> save::Extra {
        let mut saved = save::Extra {
            position: self.position.vector(),
            sprite: self.look.code().cast_signed(),
            flags: self.flags.bits() | self.implied_flags(),
            start_time: self.stored_time().0,
            body: -1,
            lifetime: self.lifetime.unwrap_or_default(),
            amount: self.amount,
            hit_force: self.force,
            owner: self.owner.map_or(NOBODY, |owner| owner.0),
            returned_force: self.parried_force.unwrap_or_default(),
            impact: self.impact.unwrap_or_default(),
            ..save::Extra::default()
        };
        write_look(self.look, self.change, &mut saved);
        write_motion(self.motion, &mut saved);
        saved
    }

    fn implied_flags(&self) -> u32 {
        let (is_bonus, is_shape) = (self.is(Flags::BONUS), matches!(self.look, Look::Shape { .. }));
        let implied = [
            (MORTAL, self.lifetime.is_some()),
            (SPARES_UNSEEN, is_bonus),
            (COMES_TO_REST, is_bonus && self.flight().is_some()),
            (FADES, is_bonus && self.lifetime.is_some()),
            (LEAVES_MARK, self.is(Flags::MEETS_SCENERY) && !is_shape),
            (HAS_IMPACT, self.impact.is_some()),
            (CAN_BE_PARRIED, self.parried_force.is_some()),
        ];
        implied.iter().filter(|flag| flag.1).map(|flag| flag.0).sum()
    }
}

fn read_look(saved: &save::Extra) -> (Look, Change) {
    let &save::Extra { sprite, body, beta, amount, lifetime, scale, .. } = saved;
    match sprite.cast_unsigned() {
        MAZE_CODE => (Look::Maze, Change::None),
        MODEL_CODE => {
            let look = Look::Model { model: body, tilt: Angle::new(scale), heading: beta.into() };
            (look, Change::Tumble(lifetime))
        }
        SHAPE_CODE => {
            let growth = Growth {
                scales: [scale, beta.into()],
                duration: saved.body_address.value,
                spin: amount,
            };
            (
                Look::Shape { shape: body, scale: saved.value, angle: Angle::new(saved.impact) },
                Change::Growth(growth),
            )
        }
        _ if saved.flags & IS_SEQUENCE == 0 => (Look::Sprite { sprite, scale }, Change::None),
        _ => (
            Look::Sprite { sprite, scale },
            Change::Sequence { sprites: [body, amount], duration: lifetime },
        ),
    }
}

fn write_look(look: Look, change: Change, saved: &mut save::Extra) {
    match look {
        Look::Sprite { scale, .. } => saved.scale = scale,
        Look::Model { model, tilt, heading } => {
            (saved.body, saved.scale, saved.beta) = (model, tilt.units(), heading.units() as i16);
        }
        Look::Shape { shape, scale, angle } => {
            (saved.body, saved.value, saved.impact) = (shape, scale, angle.units())
        }
        Look::Maze => saved.scale = -1,
    }
    match change {
        Change::None => {}
        Change::Sequence { sprites, duration } => {
            ([saved.body, saved.amount], saved.lifetime) = (sprites, duration);
            saved.flags |= IS_SEQUENCE;
        }
        Change::Tumble(period) => saved.lifetime = period,
        Change::Growth(Growth { scales: [from, to], duration, spin }) => {
            (saved.scale, saved.beta, saved.body_address.value, saved.amount) =
                (from, to as i16, duration, spin);
        }
    }
}

fn read_motion(saved: &save::Extra) -> Motion {
    let has = |bit| saved.flags & bit != 0;
    let flight = Flight {
        origin: Point::wrapped(saved.origin),
        velocity: saved.velocity.into(),
        weight: saved.weight.into(),
    };
    let (pace, number, target) =
        (Pace::from_saved(saved.origin), saved.value as u8, saved.start_time as u8);
    match STAGES.iter().find(|stage| has(stage.1)) {
        Some(&(stage, _)) => Motion::Spark(Spark { number, stage }),
        _ if has(TRAILS) => Motion::Trail(Trail { flight, place: saved.body as u8 }),
        _ if has(FLIES) => Motion::Flight(flight),
        _ if has(ORBITS) => Motion::Orbit(Orbit { number, drain: pace }),
        _ if has(HOMES) => Motion::Homing(Homing { quarry: ActorId(target), pace }),
        _ if has(FETCHES) => Motion::Fetch(Fetch { key_slot: target.into(), pace }),
        _ => Motion::Still,
    }
}

fn write_motion(motion: Motion, saved: &mut save::Extra) {
    if let Motion::Flight(flight) | Motion::Trail(Trail { flight, .. }) = motion {
        saved.velocity = flight.velocity.vector().map(|speed| speed as i16);
        (saved.origin, saved.weight) = (flight.origin.vector(), flight.weight as u8);
    }
    let (bit, pace, number) = match motion {
        Motion::Still => (0, None, None),
        Motion::Flight(_) => (FLIES, None, None),
        Motion::Homing(homing) => (HOMES, Some(homing.pace), None),
        Motion::Fetch(fetch) => (FETCHES, Some(fetch.pace), None),
        Motion::Orbit(orbit) => (ORBITS, Some(orbit.drain), Some(orbit.number)),
        Motion::Spark(spark) => (STAGES[spark.stage as usize].1, None, Some(spark.number)),
        Motion::Trail(trail) => {
            saved.body = trail.place.into();
            (TRAILS, None, None)
        }
    };
    saved.flags |= bit;
    saved.origin = pace.map_or(saved.origin, Pace::to_saved);
    saved.value = number.map_or(saved.value, i32::from);
}

impl Dart {
    fn from_saved(saved: &save::Dart) -> Self {
        Self {
            position: Point::wrapped(saved.position),
            tilt: Angle::new(saved.alpha),
            heading: Angle::new(saved.beta),
            scene: saved.scene.try_into().ok(),
            is_taken: saved.flags & 1 != 0,
        }
    }

    fn to_saved(self) -> save::Dart {
        save::Dart {
            position: self.position.vector(),
            alpha: self.tilt.units(),
            beta: self.heading.units(),
            scene: or_minus_one(self.scene),
            flags: self.is_taken.into(),
        }
    }
}

fn or_minus_one(number: Option<usize>) -> i32 {
    number.map_or(-1, |number| number as i32)
}

impl Extras {
    /// A save leaves out the free slots, but not from the numbers that it gives of the others.
    pub(in crate::lba2) fn save(&self, state: &mut State) {
        state.extras = self.iter().map(|extra| extra.to_saved()).collect();
        state.flows = self.flows.iter().map(Flow::to_saved).collect();
        state.darts = self.darts.map(Dart::to_saved);
        let play = &mut state.play;
        (play.ball, play.horn_extra) = (or_minus_one(self.ball.slot), or_minus_one(self.inhaled));
        (play.ball_kind, play.ball_bounces) = (BOUNCING, self.ball.bounces);
    }

    /// Whether the shield's sparks are out.
    pub(in crate::lba2) fn has_shield(&self) -> bool {
        self.iter().any(|extra| matches!(extra.motion, Motion::Orbit(_)))
    }
}

impl World {
    pub(in crate::lba2) fn restore_extras(&mut self, state: &State) {
        let play = &state.play;
        self.extras.clear();
        for saved in &state.extras {
            self.add_extra(Extra::from_saved(saved));
        }
        for saved in &state.flows {
            self.extras.flows.add(|| Flow::from_saved(saved));
        }
        self.extras.darts = state.darts.each_ref().map(Dart::from_saved);
        if self.extras.darts.iter().any(|dart| dart.scene.is_some()) {
            self.extras.dart_extent = self.extent_of(Dart::default().look());
        }
        self.extras.inhaled = play.horn_extra.try_into().ok();
        let bounces = if play.ball_kind == BOUNCING { play.ball_bounces } else { 0 };
        self.extras.ball = Ball { slot: play.ball.try_into().ok(), bounces, ..self.extras.ball };
    }
}
