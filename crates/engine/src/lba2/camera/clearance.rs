//! Keeping the ground, the scenery and the actors from between the camera and its subject.

use super::{LEAD, VIEWS};
use crate::lba2::World;
use crate::lba2::space::{Angle, CELL_WIDTH, Point, ROOM_WIDTH, fixed_sine};

/// The line of sight starts this far above the subject's feet.
const CHEST: i32 = 512;
/// It is tried from this far back, a cell at a time.
const NEAREST: i32 = 1000;
/// Further than this it is beside the cube or above all that is in it.
const FURTHEST: i32 = 4 * ROOM_WIDTH;
/// How far it passes over what is in the way.
const HEADROOM: i32 = 200;

impl World {
    /// Raises the camera over each obstacle behind its subject. The higher it ends up, the less far
    /// ahead it looks.
    pub(super) fn clear_line_of_sight(&mut self) {
        let (subject, shot) = (self.cast[self.camera.subject].position, self.camera.shot);
        let (chest, facing) = (subject.raised(CHEST), Angle::HALF - shot.yaw);
        let mut raised = None;
        for distance in (NEAREST..shot.distance.min(FURTHEST)).step_by(CELL_WIDTH as usize) {
            let [back, down] = raised.unwrap_or(shot.pitch).turn([distance, 0]);
            let probe = chest + Point::new(0, -down, -back).turned(facing);
            if ![probe.x, probe.z].iter().all(|value| (0..=ROOM_WIDTH).contains(value)) {
                break;
            }
            let clear = self.over_obstacles(probe);
            if clear != probe {
                let (rise, run) = (chest.way_to(clear)[1], chest.bearing(clear).distance);
                raised = Some(Angle::QUARTER - Angle::towards(run, rise));
            }
        }
        let Some(pitch) = raised else { return };
        let [low, high, now] = [VIEWS[0].0, Angle::QUARTER, pitch].map(fixed_sine);
        let lead = LEAD - LEAD * (now - low) / (high - low);
        self.camera.target = subject + Point::new(0, 0, lead).turned(facing);
        (self.camera.shot.pitch, self.camera.is_displaced) = (pitch, true);
    }

    fn over_obstacles(&self, mut point: Point) -> Point {
        let island = &self.own.island;
        let ground = island.terrain.surface(point);
        if ground > point.y {
            point.y = ground + HEADROOM;
        }
        let pieces = island.scenery.pieces().iter().map(|piece| piece.bounds);
        let actors = self.cast.iter().filter(|(_, actor)| actor.is_visible() && !self.is_cinema());
        for bounds in pieces.chain(actors.map(|(_, actor)| actor.bounds())) {
            if bounds.contains(point) {
                point.y = bounds.max.y.wrapping_add(HEADROOM);
            }
        }
        point
    }
}
