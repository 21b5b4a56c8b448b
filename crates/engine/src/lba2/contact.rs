//! Actors against actors: blocking, pushing and getting on.

use super::World;
use super::actor::{ActorId, Steering, Traits};
use super::bricks::AIR;
use super::hits::Blow;
use super::movement::Stride;
use super::space::{Angle, CELL_WIDTH, Extent, Facing, Heading, Point, Side};

/// How far a crate that moves in steps goes in a tick.
const CRATE_STEP: i16 = CELL_WIDTH as i16 / 8;
/// How often one that has landed on another's head is moved aside, at most.
const MOST_SHOVES: usize = 16;
/// The ways off another's head, in the order in which they are tried.
const WAYS_OFF: [Side; 4] = [Side::Left, Side::Right, Side::Up, Side::Down];

/// What the hero is pushing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Pushing {
    #[default]
    Nothing,
    Actor(ActorId),
    /// He has turned away from it.
    Over,
}

/// What comes of running into an actor.
#[derive(PartialEq, Eq)]
enum Meeting {
    Settled,
    /// It has been moved off the other's head, but perhaps not far enough.
    Unsettled,
    Riding,
    /// A wagon runs down whoever is on the rails, and feels nobody else.
    RunDown,
}

impl World {
    /// Leaves the move as far as other actors let it come, and deals the actor's blows.
    pub(super) fn meet_actors(&mut self, stride: &mut Stride) {
        let (id, height) = (stride.id, stride.to.y);
        self.cast[id].touching = None;
        // The box keeps its first height, even when a carrier lifts the actor.
        let extent = self.cast[id].extent;
        let bounds = |stride: &Stride| extent.at(Point { y: height, ..stride.to });
        for other in self.cast.ids() {
            let mut meeting = Meeting::Settled;
            for _ in 0..MOST_SHOVES {
                if !self.cast.obstructs(other, id, bounds(stride)) {
                    break;
                }
                meeting = self.run_into(stride, other, bounds(stride));
                if meeting != Meeting::Unsettled {
                    break;
                }
            }
            if meeting == Meeting::RunDown {
                return;
            }
            let is_pushed = id == ActorId::HERO && self.hero.pushing == Pushing::Actor(other);
            if is_pushed
                && meeting != Meeting::Riding
                && !self.hero_faces(stride.to.bearing(self.cast[other].position).angle)
            {
                self.hero.pushing = Pushing::Over;
            }
        }
        self.strike(id, bounds(stride));
    }

    fn run_into(&mut self, stride: &mut Stride, other: ActorId, bounds: Extent) -> Meeting {
        let id = stride.id;
        self.cast[id].touching = Some(other);
        let (actor, obstacle) = (&self.cast[id], &self.cast[other]);
        let (is_wagon, is_figure) =
            (actor.steering == Steering::Wagon, !obstacle.is(Traits::SPRITE));
        let is_on_top = bounds.stands_on(obstacle.bounds());
        if is_wagon && is_figure {
            return Meeting::RunDown;
        }
        if is_on_top && obstacle.is(Traits::CARRIER) {
            stride.to = actor.on_top_of(obstacle.bounds(), stride.to);
            if !is_wagon && self.cast[id].carrier.replace(other.into()) != Some(other.into()) {
                self.take_seat(id, other, stride.to);
            }
            return Meeting::Riding;
        }
        let (playing, in_the_way) = (obstacle.playback.id, obstacle.bounds());
        let is_on_head = is_on_top && is_figure && !playing.is_smarting();
        if is_on_head {
            self.hit(other, Blow { by: Some(id), force: 1, turns_to: None });
        }
        self.push(stride, other);
        if is_on_head && self.cast[id].is(Traits::CARRIER) {
            stride.to = stride.from;
            return Meeting::Settled;
        }
        let (at, middle) = (stride.to, self.cast[other].position);
        let (first, depths) = way_out(bounds, in_the_way, at, middle);
        for turn in 0..WAYS_OFF.len() {
            let way = (first + turn) % WAYS_OFF.len();
            stride.to = WAYS_OFF[way].place(at, at, depths[way / 2]);
            if !is_on_head {
                break;
            } else if self.shape_at(stride.to) == AIR {
                return Meeting::Unsettled;
            }
        }
        Meeting::Settled
    }

    fn push(&mut self, &Stride { id, from, to, .. }: &Stride, other: ActorId) {
        let is_own_buggy = id == ActorId::HERO && self.buggy_actor() == Some(other);
        if !self.cast[other].is(Traits::PUSHABLE)
            || self.cast[id].is(Traits::PUSHABLE)
            || is_own_buggy
        {
            return;
        }
        let (bearing, heading) =
            (to.bearing(self.cast[other].position).angle, self.cast[id].heading);
        if id == ActorId::HERO && other != ActorId::HERO && self.hero_faces(bearing) {
            self.hero.pushing = Pushing::Actor(other);
        }
        let (load, side) = (&mut self.cast[other], Facing::from(bearing).side());
        load.own.push.y = 0;
        if !load.is(Traits::COMPACT) {
            load.own.push = Point { y: 0, ..to - from };
        } else if side == heading.side() {
            load.own.push = side.place(load.own.push, Point::default(), CRATE_STEP);
        }
    }

    /// Within a quarter turn. The game only looks across 0 from one side.
    fn hero_faces(&self, bearing: Angle) -> bool {
        let Heading(heading) = self.cast.hero().heading;
        let apart = i32::from(heading) - bearing.units();
        let apart = if apart.abs() > Angle::HALF.units() { apart + Angle::TURN } else { apart };
        apart.abs() <= Angle::QUARTER.units()
    }
}

/// Which of [`WAYS_OFF`] takes `bounds` out of `obstacle` soonest, and how deep it is in that along
/// x and z. The two points are their owners' positions.
fn way_out(bounds: Extent, obstacle: Extent, at: Point, middle: Point) -> (usize, [i16; 2]) {
    let (behind, ahead) = (bounds.min.way_to(obstacle.max), obstacle.min.way_to(bounds.max));
    let [x, z] = [0, 2].map(|axis| behind[axis].unsigned_abs().min(ahead[axis].unsigned_abs()));
    let way = match x < z {
        true => usize::from(bounds.min.x >= obstacle.min.x && at.x > middle.x),
        false => 2 + usize::from(bounds.min.z >= obstacle.min.z && at.z > middle.z),
    };
    (way, [x as i16, z as i16])
}
