//! A wagon stays level on a slope, and its axles reach for the rails.

use vestige_formats::adeline::animation::Pose as Bone;
use vestige_raster::lba2::Pose;

use super::Wagon;
use super::rails::{Bend, Rail};
use crate::lba2::World;
use crate::lba2::actor::Actor;
use crate::lba2::space::Point;
use crate::sim::cast::ActorId;
use crate::sim::space::{CELL_HEIGHT, CELL_WIDTH, Side};
use crate::sim::time::part_way;

/// From the middle of the wagon to either axle.
const REACH: i32 = 400;
/// How far the axle that is uphill is raised.
const LIFT: i16 = 30;

/// The slope that an axle is over.
#[derive(Clone, Copy)]
struct Incline {
    rises: Side,
    /// How high it is there, within its cell.
    height: i32,
    /// Whether that cell is one lower than the axle's.
    is_lower: bool,
}

impl Wagon {
    /// The groups after the first are the two axles, and then the two pairs of wheels.
    pub(in crate::lba2) fn posed(&self, Pose(mut bones): Pose) -> Pose {
        bones.resize(bones.len().max(5), Bone::default());
        for (axle, lift) in bones[1..].iter_mut().zip(self.axles) {
            (axle.kind, axle.values[1]) = (1, lift);
        }
        bones[3..5].iter_mut().for_each(|wheels| wheels.values[0] = self.wheels);
        Pose(bones)
    }
}

impl Actor {
    /// How far a wagon is above the bottom of its cell.
    fn height_in_cell(&self) -> i32 {
        self.position.y.rem_euclid(CELL_HEIGHT)
    }

    fn reach_down(&self, height: i32, is_lower: bool) -> i16 {
        let own = self.height_in_cell() + if is_lower { CELL_HEIGHT } else { 0 } - 50;
        -(height - own).abs() as i16
    }

    fn front_axle(&self, under: Option<Rail>, ahead: Option<Incline>) -> i16 {
        let Some(Incline { rises, height, is_lower }) = ahead else {
            return if self.own.wagon.axles[0] < 0 { -self.height_in_cell() as i16 } else { 0 };
        };
        let is_turning_up = rises == Side::Left
            && matches!(under, Some(Rail::Curve(Bend(Side::Up, Side::Left), _)));
        match self.faces(rises) || is_turning_up {
            true => LIFT,
            false => self.reach_down(height, is_lower || under != Some(Rail::Slope(rises))),
        }
    }

    fn rear_axle(&self, under: Option<Rail>, behind: Option<Incline>) -> i16 {
        let last = self.own.wagon.axles[1];
        match (under, behind) {
            (Some(Rail::Slope(side)), Some(Incline { rises, height, is_lower }))
                if rises == side =>
            {
                if self.faces(side.opposite()) {
                    LIFT
                } else {
                    self.reach_down(height, is_lower)
                }
            }
            (Some(Rail::Slope(side)), _) if self.faces(side) => -self.height_in_cell() as i16,
            (Some(Rail::Slope(_)), _) => LIFT,
            (_, Some(Incline { height, .. })) if last < 0 => self.reach_down(height, true),
            (_, Some(_)) => last,
            (_, None) => 0,
        }
    }
}

impl World {
    pub(super) fn set_axles(&mut self, id: ActorId) {
        let wagon = &self.cast[id];
        let under = Rail::of(wagon.own.wagon.block);
        let [ahead, behind] =
            [[0, -1, REACH], [0, 0, -REACH]].map(|way| self.incline(wagon, Point::wrapped(way)));
        self.cast[id].own.wagon.axles =
            [wagon.front_axle(under, ahead), wagon.rear_axle(under, behind)];
    }

    fn incline(&self, wagon: &Actor, way: Point) -> Option<Incline> {
        let axle = wagon.position + way.turned(wagon.heading.angle());
        let is_lower = self.block_at(axle) == 0;
        let lower = Point { y: wagon.position.raised(-CELL_HEIGHT - 1).y, ..axle };
        let Rail::Slope(rises) = Rail::of(self.block_at(if is_lower { lower } else { axle }))?
        else {
            return None;
        };
        let (ends, along) = match rises {
            Side::Down => ([0, CELL_HEIGHT], axle.z),
            Side::Right => ([0, CELL_HEIGHT], axle.x),
            Side::Up => ([CELL_HEIGHT, 0], axle.z),
            Side::Left => ([CELL_HEIGHT, 0], axle.x),
        };
        Some(Incline {
            rises,
            height: part_way(ends, along.rem_euclid(CELL_WIDTH), CELL_WIDTH),
            is_lower,
        })
    }
}
