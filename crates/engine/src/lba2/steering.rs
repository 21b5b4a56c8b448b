//! What turns and starts an actor before it moves.

use super::World;
use super::actor::{ActorId, State, Steering, Traits};
use super::animation::AnimationId;
use super::behaviour::Behaviour;
use super::space::{Angle, Point};
use super::time::Tick;
use crate::sim::space::Bearing;

/// Divided by an actor's speed, how far round its circle it goes in a millisecond.
const CIRCLING_SCALE: u32 = 320;

impl Steering {
    /// In the buggy.
    pub(crate) fn is_seated(self) -> bool {
        matches!(self, Self::Driver | Self::Passenger)
    }
}

impl World {
    pub(super) fn steer(&mut self, id: ActorId) {
        let actor = &self.cast[id];
        if actor.looks.is_none() {
            return;
        }
        if actor.is_falling && actor.playback.id != AnimationId::SINK {
            if actor.steering == Steering::Player {
                self.obey_player_falling(id);
            }
            return;
        }
        self.go_on_turning(id);
        let (leader, now) = (self.cast[id].leader(), self.clock);
        let (leader, leader_heading) = (self.cast[leader].position, self.cast[leader].heading);
        let actor = &mut self.cast[id];
        match actor.steering {
            Steering::Player => self.obey_player(id),
            Steering::Driver => {
                self.use_buttons_driving(id);
                self.drive_buggy(id);
            }
            Steering::Passenger => self.idle_buggy(),
            Steering::Follow if actor.speed == 0 => {
                actor.heading = actor.position.bearing(leader).angle.into();
            }
            Steering::Follow if actor.bookmarks.track_turns && !actor.is(Traits::SPRITE) => {}
            Steering::SamePlaceAndHeading => {
                actor.heading = leader_heading;
                actor.stop_turning(now);
                self.steer_plainly(id);
            }
            Steering::Penguin => self.steer_penguin(id),
            Steering::Wagon => self.steer_wagon(id),
            Steering::Circle => self.circle(id, Angle::QUARTER),
            Steering::Orbit => self.circle(id, Angle::HALF),
            _ => self.steer_plainly(id),
        }
    }

    fn go_on_turning(&mut self, id: ActorId) {
        let (actor, now) = (&mut self.cast[id], self.clock);
        if actor.is_in(State::SLIDES) {
            actor.follow_turn(now);
        }
        let turns_itself = [Steering::Player, Steering::Driver, Steering::Wagon];
        if actor.is(Traits::SPRITE) || turns_itself.contains(&actor.steering) {
            return;
        }
        if actor.playback.is_in_charge {
            actor.ramp.pace.restart(now)
        } else {
            actor.follow_turn(now)
        }
    }

    /// For scripts. `aim` is the actor to follow, or the point to go round.
    pub(super) fn set_steering(&mut self, id: ActorId, steering: Steering, aim: i32) {
        let old = self.cast[id].steering;
        let changes_seat = old.is_seated() && steering.is_seated() && old != steering;
        if old.is_seated() && !changes_seat {
            self.leave_buggy(Behaviour::Normal);
        }
        let actor = &mut self.cast[id];
        if let Steering::Player
        | Steering::Driver
        | Steering::Wagon
        | Steering::Circle
        | Steering::Orbit = old
        {
            actor.stop_turning(self.clock);
        }
        actor.steering = steering;
        match steering {
            Steering::Follow => actor.notes[3] = aim,
            Steering::SamePlace | Steering::SamePlaceAndHeading => {
                actor.notes[3] = aim;
                actor.carrier = actor.carrier.filter(|_| actor.bearer().is_none());
            }
            Steering::Circle | Steering::Orbit => {
                actor.notes[3] = aim;
                self.start_circling(id, self.clock);
            }
            Steering::Driver | Steering::Passenger if !changes_seat => self.take_buggy(),
            _ => {}
        }
        let is_vehicle = matches!(steering, Steering::Wagon | Steering::Driver);
        self.cast[id].own.state.set(State::POSES_ITSELF, is_vehicle);
        if id == ActorId::HERO && steering != Steering::Player {
            self.lower_shield();
        }
    }

    /// For the steering that an actor's scene gives it.
    pub(super) fn start_steering(&mut self, id: ActorId) {
        if matches!(self.cast[id].steering, Steering::Circle | Steering::Orbit) {
            self.start_circling(id, Tick(0));
        }
    }

    /// An actor's notes are its circle's radius, its bearing at the start, the time of that, and
    /// the point in the middle. A time of 0 stands for its next turn.
    fn start_circling(&mut self, id: ActorId, start: Tick) {
        let Some(middle) = self.middle_of_circle(id) else { return };
        let actor = &mut self.cast[id];
        let Bearing { angle, distance } = middle.bearing(actor.position);
        actor.notes = [distance, angle.units(), start.0.cast_signed(), actor.notes[3]];
    }

    /// `facing` is from the direction that leads away from the middle.
    fn circle(&mut self, id: ActorId, facing: Angle) {
        let Some(middle) = self.middle_of_circle(id) else { return };
        let (actor, now) = (&mut self.cast[id], self.clock.0);
        if actor.speed == 0 {
            return;
        }
        if actor.notes[2] == 0 {
            actor.notes[2] = now.cast_signed();
        }
        // The game divides without signs, so a negative speed all but stops it.
        let [radius, first, start, _] = actor.notes;
        let elapsed = now.wrapping_sub(start.cast_unsigned());
        let turn = elapsed.wrapping_mul(CIRCLING_SCALE) / i32::from(actor.speed).cast_unsigned();
        let bearing = Angle::new(first.wrapping_add_unsigned(turn));
        let place = middle + Point::new(0, 0, radius).turned(bearing);
        actor.position = Point { y: actor.position.y, ..place };
        actor.heading = (bearing + facing).into();
    }

    fn middle_of_circle(&mut self, id: ActorId) -> Option<Point> {
        self.tolerate(self.stage.point(self.cast[id].notes[3]))
    }
}
