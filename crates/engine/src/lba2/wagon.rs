//! The mine wagon, which follows the rails that it finds under it.

mod axles;
mod rails;

use rails::{Bend, Rail};

use super::World;
use super::actor::{Actor, Steering};
use super::movement::Stride;
use super::progress::Variable;
use super::space::{Angle, Point};
use super::time::{Pace, Ramp};
use crate::sim::cast::ActorId;
use crate::sim::space::{CELL_WIDTH, Side};
use crate::sim::time::Tick;

/// Of a bend.
const RADIUS: i32 = 768;
/// A speed along a bend times the first of these, over the second, is a speed of turning.
const TURNING_RATIO: [i32; 2] = [51_200, 60_319];

// What a wagon makes of an actor's notes.
/// The quarter turns of the bend that it is in, or 0.
const TURN: usize = 0;
/// See [`ROLLING`].
const PHASE: usize = 1;
/// The x and the z of the bend's centre.
const PIVOT: [usize; 2] = [2, 3];

/// In any other phase, it takes up its speed anew on a straight.
const ROLLING: i32 = 0;
/// It takes no other bend in this phase.
const TURNING: i32 = 1;
const TURNED: i32 = -1;

/// What only a wagon has.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Wagon {
    /// How far its front and its rear axle are raised.
    pub(super) axles: [i16; 2],
    /// How far its wheels have turned.
    wheels: i16,
    /// The index of the rail zone that it is in. While that is on, points send it round their bend.
    pub(super) zone: Option<usize>,
    /// The block under it, as Twinsun numbers them.
    pub(super) block: u8,
    /// Chosen as it comes to points, so that they cannot be changed under it.
    pub(super) route: Option<Route>,
}

/// A way through points. The numbers are those of a save.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Route {
    /// Straight on, from the side on which there is no choice.
    Trailing = 1,
    Branching,
    Straight,
    /// Off the bend.
    Merging,
}

impl Route {
    pub(super) fn from_saved(code: i16) -> Option<Self> {
        [Self::Trailing, Self::Branching, Self::Straight, Self::Merging]
            .into_iter()
            .find(|&route| route as i16 == code)
    }
}

impl Actor {
    /// Whether it is a wagon in one, which neither falls nor follows slopes.
    pub(super) fn is_in_bend(&self) -> bool {
        self.steering == Steering::Wagon && self.notes[TURN] != 0
    }

    /// After a script has moved it.
    pub(super) fn rerail(&mut self) {
        (self.notes, self.own.wagon.route) = ([0; 4], None);
    }

    /// After a script has changed its speed.
    pub(super) fn restart_wagon(&mut self) {
        (self.notes[TURN], self.notes[PHASE]) = (0, TURNING);
    }

    fn faces(&self, side: Side) -> bool {
        self.heading == side.into()
    }

    /// Keeps to the middle of a rail that runs this way.
    fn run_along(&mut self, side: Side) {
        let across = if matches!(side, Side::Down | Side::Up) {
            &mut self.position.x
        } else {
            &mut self.position.z
        };
        *across = start_of_cell(*across) + CELL_WIDTH / 2 + 1;
        (self.notes[TURN], self.notes[PIVOT[0]]) = (0, 0);
    }

    fn take_bend(&mut self, bend: Bend) {
        if self.notes[PHASE] != TURNING {
            let (Point { x, z, .. }, [by_x, by_z]) = (self.position, bend.pivot());
            let [x, z] = [start_of_cell(x).wrapping_add(by_x), start_of_cell(z).wrapping_add(by_z)];
            self.notes = [bend.turn(), self.notes[PHASE], x, z];
        }
    }

    fn take_curve(&mut self, bend: Bend, forwards: &[Side]) {
        if self.notes[PHASE] != TURNING {
            self.heading.0 -= self.heading.0 % Angle::QUARTER.units() as i16;
            let is_forwards = forwards.iter().any(|&side| self.faces(side));
            self.take_bend(if is_forwards { bend } else { bend.reversed() });
            self.own.wagon.route = None;
        }
    }

    fn take_points(&mut self, bend @ Bend(facing, _): Bend, are_set: bool) {
        let choice = match (self.faces(facing), are_set) {
            (true, true) => Route::Branching,
            (true, false) => Route::Straight,
            _ if self.faces(facing.opposite()) => Route::Trailing,
            _ => Route::Merging,
        };
        let route = *self.own.wagon.route.get_or_insert(choice);
        match route {
            Route::Trailing | Route::Straight => self.run_along(facing),
            Route::Branching => self.take_bend(bend),
            // Of the eight kinds, only this one looks whether the wagon has merged already.
            Route::Merging if bend == Bend(Side::Down, Side::Right) && self.faces(Side::Up) => {}
            Route::Merging => self.take_bend(bend.reversed()),
        }
    }

    fn roll_straight(&mut self, now: Tick) -> Point {
        if std::mem::replace(&mut self.notes[PHASE], ROLLING) != ROLLING {
            self.ramp.pace = Pace::new(self.speed.into(), now);
        }
        self.position + Point::new(0, 0, self.ramp.pace.take(now)).turned(self.heading.angle())
    }

    fn roll_round(&mut self, turn: i32, now: Tick) -> Point {
        if std::mem::replace(&mut self.notes[PHASE], TURNING) != TURNING {
            let (from, rate) =
                (self.heading.angle(), i32::from(self.speed) * TURNING_RATIO[0] / TURNING_RATIO[1]);
            self.ramp =
                Ramp::new(from, from + Angle::new(turn * Angle::QUARTER.units()), rate, now);
        }
        self.follow_turn(now);
        if self.ramp.is_over() {
            self.notes[PHASE] = TURNED;
        }
        let [x, z] = PIVOT.map(|note| self.notes[note]);
        Point::new(x, 0, z) - Point::new(RADIUS * turn, 0, 0).turned(self.heading.angle())
    }
}

fn start_of_cell(coordinate: i32) -> i32 {
    coordinate - coordinate % CELL_WIDTH
}

impl World {
    /// Chooses between straight on and a bend.
    pub(super) fn steer_wagon(&mut self, id: ActorId) {
        let block = self.block_at(self.cast[id].position.raised(-1));
        let zone = self.cast[id].own.wagon.zone.and_then(|zone| self.stage.zones.get(zone));
        let are_set = zone.is_some_and(|zone| zone.is_on());
        let wagon = &mut self.cast[id];
        match Rail::of(block) {
            Some(Rail::Straight(side) | Rail::Slope(side)) => {
                wagon.run_along(side);
                wagon.own.wagon.route = None;
            }
            Some(Rail::Curve(bend, forwards)) => wagon.take_curve(bend, forwards),
            Some(Rail::Points(bend)) => wagon.take_points(bend, are_set),
            None => {}
        }
        wagon.own.wagon.block = block;
    }

    /// Takes a stride, as seen from above, to where the rails lead in this tick.
    pub(super) fn roll_wagon(&mut self, stride: &mut Stride) {
        self.set_axles(stride.id);
        let wagon = &mut self.cast[stride.id];
        let next = match wagon.notes[TURN] {
            _ if wagon.speed == 0 => return,
            0 => wagon.roll_straight(self.clock),
            turn @ (-1 | 1) => wagon.roll_round(turn, self.clock),
            _ => return,
        };
        stride.to = Point { y: stride.to.y, ..next };
        wagon.own.wagon.wheels = (self.clock.0 as i16).wrapping_mul(wagon.speed / 300);
    }

    /// After a script has turned it about.
    pub(super) fn reverse_wagon(&mut self, id: ActorId) {
        self.cast[id].notes[PHASE] = TURNING;
        self.set_axles(id);
    }

    /// As Twinsun numbers them.
    fn block_at(&self, point: Point) -> u8 {
        let block = self.stage.room.cell(point.cell()).block;
        if self.progress[Variable::ZEELICH_RAILS] == 0 {
            block
        } else {
            rails::as_on_twinsun(block)
        }
    }
}
