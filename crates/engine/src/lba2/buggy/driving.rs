//! What the controls do to the buggy, and the way that it goes.

use super::motor::Pedal;
use crate::Button;
use crate::lba2::World;
use crate::lba2::actor::{Actor, ActorId, BodyId, State, Traits};
use crate::lba2::animation::{AnimationId, Cue};
use crate::lba2::space::{Angle, Point};
use crate::lba2::time::SECOND;

/// With the gun out: in the tunic, and in the wizard's robe.
const ARMED: [BodyId; 2] = [BodyId(10), BodyId(11)];
/// How far the front wheels turn.
const LOCK: i32 = 300;
/// The speed that was meant for a slide. The original tests the wrong word for that, and so gives
/// it to a driver who is part of the background.
const SLIDING_SPEED: i32 = 3000;
/// Its way is turned in this many parts of a unit, and then cut short.
const FINENESS: i32 = 1024;

impl Actor {
    fn is_airborne(&self) -> bool {
        self.is_falling || self.is_in(State::WEIGHTLESS)
    }
}

impl World {
    /// While a script drives, the motor's time passes unused.
    pub(in crate::lba2) fn idle_buggy(&mut self) {
        self.own.buggy.last_driven = self.clock;
    }

    /// Heeds all but the action buttons.
    pub(in crate::lba2) fn drive_buggy(&mut self, id: ActorId) {
        let is_firing = self.pad.held.has(Button::Throw) && self.hero.behaviour.is_armed();
        if is_firing {
            self.fire_from_buggy(id);
        } else if self.pad.was_held.has(Button::Throw) {
            self.dress(ActorId::HERO, BodyId::TUNIC);
            self.hero_plays(AnimationId::IDLE, Cue::Loop);
        }
        if !is_firing && !self.cast[id].is_airborne() {
            self.cast[id].stop_turning(self.clock);
            self.animate_driver();
        }
        let time = self.clock - std::mem::replace(&mut self.own.buggy.last_driven, self.clock);
        self.work_pedals(id, is_firing, time);
        self.own.buggy.chassis.steering = 0;
        if !is_firing {
            self.work_wheel(id, time);
        }
        self.note_steering();
        self.bend_hum(id, self.own.buggy.motor.pitch(self.clock));
    }

    /// It turns on the spot to aim.
    fn fire_from_buggy(&mut self, id: ActorId) {
        self.dress(ActorId::HERO, ARMED[usize::from(self.wears_robe())]);
        self.hero_plays(AnimationId::THROW, Cue::Loop);
        self.aim_by_hand(id);
        self.pad.stops_on_change = true;
    }

    fn work_pedals(&mut self, id: ActorId, is_firing: bool, time: i32) {
        let pedal = match [Button::Up, Button::Down].map(|button| self.pad.held.has(button)) {
            [true, _] if !is_firing => Pedal::Throttle,
            [_, true] if !is_firing => Pedal::Brake,
            _ => Pedal::Neither,
        };
        let buggy = &mut self.own.buggy;
        buggy.step = 0;
        if !self.cast[id].is_airborne() {
            buggy.motor.run(pedal, time, self.clock);
            buggy.step = buggy.motor.speed.wrapping_mul(time) / SECOND;
        }
    }

    /// It turns only as it rolls, and the other way in reverse.
    fn work_wheel(&mut self, id: ActorId, time: i32) {
        let side = match [Button::Right, Button::Left].map(|button| self.pad.held.has(button)) {
            [true, _] => -1,
            [_, is_left] => i32::from(is_left),
        };
        let (buggy, actor) = (&mut self.own.buggy, &mut self.cast[id]);
        buggy.chassis.steering = side * LOCK;
        if actor.is(Traits::BACKGROUND) {
            buggy.motor.speed = SLIDING_SPEED;
            buggy.step = SLIDING_SPEED.wrapping_mul(time) / SECOND;
        } else {
            let way = buggy.turn_rate.wrapping_mul(side).wrapping_mul(buggy.step);
            let turn = way.checked_div(buggy.motor.speed.saturating_abs()).unwrap_or_default();
            actor.heading = (actor.heading.angle() + Angle::new(turn)).into();
        }
    }

    /// Where the driver goes, whose animation would take him `to` a point. Poses the car there.
    pub(in crate::lba2) fn roll_buggy(&mut self, id: ActorId, to: Point) -> Point {
        let (buggy, actor) = (&mut self.own.buggy, &mut self.cast[id]);
        if actor.is_airborne() {
            actor.strike_pose();
            return to;
        }
        let heading = actor.heading.angle();
        let [x, z] = heading.turn([0, buggy.step.wrapping_mul(FINENESS)]).map(|way| way / FINENESS);
        let to = Point { y: to.y, ..actor.position + Point::new(x, 0, z) };
        let (mut pose, terrain) = (actor.animated_pose(), &self.own.island.terrain);
        buggy.chassis.spin_wheels(terrain, (to, heading), buggy.motor.speed < 0);
        buggy.chassis.lean(terrain, (to, heading), &mut pose.0);
        actor.set_pose(pose);
        to
    }
}
