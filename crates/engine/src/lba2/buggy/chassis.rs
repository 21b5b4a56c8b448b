//! How the buggy sits on the ground, and the pose that shows it.

use vestige_formats::adeline::animation::Pose as Bone;

use crate::lba2::space::{Angle, Point};
use crate::lba2::terrain::Terrain;

/// From its middle to the points whose heights tip it.
const HALF_SIZE: i32 = 400;

/// Each wheel's x and z on the body, its diameter, and its bone.
const WHEELS: [([i32; 2], i32, usize); 4] =
    [([-400, 400], 260, 8), ([400, 400], 260, 5), ([400, -350], 360, 12), ([-400, -350], 360, 10)];
/// Other bones of the hero's body in the buggy. We count the root, which the original leaves out.
const HULL: usize = 2;
const STEERING_WHEEL: usize = 13;
/// The front wheels' forks, and the driver's head.
const TURNING_WITH_IT: [usize; 3] = [4, 7, 15];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Wheel {
    /// How far it has turned, in any number of turns.
    pub spin: i32,
    /// Where it last was.
    pub position: Point,
}

/// All that is only to be seen of the buggy, but for the pitch, which aims its gun.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Chassis {
    pub wheels: [Wheel; 4],
    /// How far the front wheels are turned to the left.
    pub steering: i32,
    pub pitch: Angle,
}

impl Chassis {
    /// Spins the wheels by the way that they have come to this place and heading.
    pub(super) fn spin_wheels(
        &mut self,
        terrain: &Terrain,
        at: (Point, Angle),
        is_reversing: bool,
    ) {
        for (wheel, (offset, diameter, _)) in self.wheels.iter_mut().zip(WHEELS) {
            let (place, height) = ground_at(terrain, at, offset);
            // The original adds the two heights, so wheels spin too fast on a slope.
            let position = Point { y: terrain.bed(at.0) + height.unwrap_or(0), ..place };
            let tenfold_round = diameter * 31_415 / 1000;
            let turn = wheel.position.distance(position).wrapping_mul(10 * Angle::TURN);
            let turn = turn / if is_reversing { -tenfold_round } else { tenfold_round };
            *wheel = Wheel { spin: wheel.spin.wrapping_add(turn), position };
        }
    }

    /// Tips it to lie on the ground, and overrules the animation of the bones that it moves.
    pub(super) fn lean(&mut self, terrain: &Terrain, at: (Point, Angle), bones: &mut [Bone]) {
        let [front, back, left, right] =
            [[0, HALF_SIZE], [0, -HALF_SIZE], [HALF_SIZE, 0], [-HALF_SIZE, 0]]
                .map(|offset| ground_at(terrain, at, offset).1.unwrap_or(terrain.bed(at.0)));
        self.pitch = Angle::QUARTER - Angle::towards(2 * HALF_SIZE, back - front);
        if let Some(hull) = bones.get_mut(HULL) {
            hull.kind = 0;
        }
        let mut set = |bone: usize, axis: usize, angle: i32| {
            if let Some(bone) = bones.get_mut(bone) {
                bone.values[axis] = angle as i16;
            }
        };
        set(HULL, 0, self.pitch.units());
        set(HULL, 2, Angle::towards(left - right, 2 * HALF_SIZE).units());
        set(STEERING_WHEEL, 2, self.steering.wrapping_neg());
        TURNING_WITH_IT.into_iter().for_each(|bone| set(bone, 1, self.steering));
        for (wheel, (.., bone)) in self.wheels.iter().zip(WHEELS) {
            set(bone, 0, wheel.spin);
        }
    }
}

/// Where an x and a z of the body are, and the height of the ground if that is in the cube.
fn ground_at(terrain: &Terrain, at: (Point, Angle), [x, z]: [i32; 2]) -> (Point, Option<i32>) {
    let place = at.0 + Point::new(x, 0, z).turned(at.1);
    (place, place.is_over_room().then(|| terrain.bed(place)))
}
