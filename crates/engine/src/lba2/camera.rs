//! The original's point of view: fixed on a cell indoors, and behind its subject outdoors.
//!
//! It never glides. It is the same for any size of window, since scripts ask who is on the screen.

mod clearance;
#[cfg(test)]
mod tests;

use vestige_formats::adeline::save::lba2 as save;
use vestige_raster::lba2::{self as raster, Projection};
use vestige_raster::room::Place;
use vestige_raster::{Canvas, Rect};

use super::World;
use super::actor::ActorId;
use super::space::{Angle, Point};
use super::zones::Zone;
use crate::Button;
use crate::sim::camera::{
    cell_at, cell_beyond, cell_over, focus, is_near_edge, short_of_far_sides,
};

/// How far ahead of its subject it looks.
const LEAD: i32 = 2500;
/// The pitch and the distance of each view that the player can choose outdoors.
const VIEWS: [(Angle, i32); 2] = [(Angle::new(300), 10_500), (Angle::new(530), 17_000)];

/// How an outdoor camera stands to what it looks at.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Shot {
    pub pitch: Angle,
    /// Half a turn, less the way that it faces.
    pub yaw: Angle,
    pub roll: Angle,
    pub distance: i32,
}

impl Shot {
    fn new([pitch, yaw, roll]: [i32; 3], distance: i32) -> Self {
        Self { pitch: Angle::new(pitch), yaw: Angle::new(yaw), roll: Angle::new(roll), distance }
    }

    fn angles(&self) -> [Angle; 3] {
        [self.pitch, self.yaw, self.roll]
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Camera {
    /// Who is kept in view.
    pub subject: ActorId,
    /// The cell that the picture is centred on.
    pub cell: Place,
    /// What is looked at outdoors, which is in or near that cell.
    pub target: Point,
    pub shot: Shot,
    /// Whether a zone has placed it in this tick.
    pub is_held: bool,
    /// Whether the original's next picture is drawn whole. The view does not jump in such a tick.
    pub is_stale: bool,
    /// Which of [`VIEWS`] the player has chosen.
    view: usize,
    /// How far round from behind its subject it has been turned.
    orbit: Angle,
    /// A zone or an obstacle has given it a shot of its own, which lasts until it jumps.
    is_displaced: bool,
    /// The last shot that a zone gave it.
    zone_shot: Shot,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            subject: ActorId::HERO,
            cell: [0; 3],
            target: Point::new(16_384, 0, 16_384),
            shot: Shot::new([240, -256, 0], 30_000),
            is_held: false,
            is_stale: true,
            view: 0,
            orbit: Angle::ZERO,
            is_displaced: false,
            zone_shot: Shot::default(),
        }
    }
}

impl Camera {
    /// Its record in a save, and the view that the player has chosen.
    pub(super) fn saved(&self) -> (save::Camera, i32) {
        let record = save::Camera {
            distance: self.shot.distance,
            angles: self.shot.angles().map(Angle::units),
            added_beta: self.orbit.units(),
            target: self.target.vector(),
        };
        (record, self.view as i32)
    }

    pub(super) fn restore(&mut self, record: &save::Camera, view: i32) {
        self.shot = Shot::new(record.angles, record.distance);
        (self.orbit, self.target) = (Angle::new(record.added_beta), Point::wrapped(record.target));
        self.view = (view as usize).min(VIEWS.len() - 1);
    }

    /// The shot that the player has chosen, for a subject that is `facing` this way.
    pub(super) fn chosen_shot(&self, facing: Angle) -> Shot {
        let (pitch, distance) = VIEWS[self.view];
        Shot { pitch, yaw: Angle::HALF - facing - self.orbit, roll: Angle::ZERO, distance }
    }

    fn take_chosen_view(&mut self) {
        (self.shot.pitch, self.shot.distance) = VIEWS[self.view];
    }
}

impl World {
    /// How the scene is brought on to a picture of any size.
    pub(crate) fn viewpoint(&self, picture: Rect) -> raster::Camera {
        let Camera { cell, target, shot, .. } = self.camera;
        if self.is_outdoors() {
            let projection = Projection::outdoors(picture);
            raster::Camera::following(projection, target.vector(), shot.angles(), shot.distance)
        } else {
            raster::Camera::new(Projection::indoors(picture), focus(cell), [Angle::ZERO; 3])
        }
    }

    /// The same for the original's screen, as drawing the horizon leaves it: a unit or so away.
    pub(crate) fn original_viewpoint(&self) -> raster::Camera {
        let camera = self.viewpoint(Canvas::ORIGINAL);
        camera.moved_to(camera.position())
    }

    /// Where `point` is on the original's screen. One that is too near is far off it.
    pub(crate) fn pixel(&self, point: Point) -> [i32; 2] {
        self.original_viewpoint().pixel(point.vector()).unwrap_or([i32::MIN; 2])
    }

    /// Where the camera is.
    pub(crate) fn eye(&self) -> Point {
        Point::wrapped(self.viewpoint(Canvas::ORIGINAL).position())
    }

    /// For a new scene. One that the hero has walked into is seen from the same side as the last.
    pub(super) fn open_view(&mut self, has_walked_in: bool) {
        (self.camera.is_held, self.camera.is_stale) = (false, true);
        if has_walked_in { self.centre_camera() } else { self.reset_camera() }
    }

    /// Looks at its subject, from the side that it is on.
    pub(super) fn centre_camera(&mut self) {
        self.camera.cell = cell_over(self.cast[self.camera.subject].position);
        self.aim_camera();
    }

    /// Takes a new subject, who may be in a camera zone.
    pub(super) fn follow_by_script(&mut self, id: ActorId) {
        (self.camera.subject, self.camera.is_stale) = (id, true);
        self.camera.cell = cell_over(self.cast[id].position);
        self.feel_zones(id);
        self.aim_camera();
    }

    /// Looks at the hero from close by, whoever its subject is.
    pub(super) fn centre_on_find(&mut self) {
        (self.camera.shot.distance, self.camera.is_stale) = (VIEWS[0].1, true);
        self.camera.cell = cell_over(self.cast.hero().position);
        self.aim_camera();
    }

    /// Looks at its cell.
    pub(super) fn aim_camera(&mut self) {
        self.camera.target = Point::wrapped(focus(self.camera.cell));
        self.settle_camera();
    }

    /// Goes straight behind its subject.
    pub(super) fn reset_camera(&mut self) {
        self.camera.shot.roll = Angle::ZERO;
        self.orbit_camera(Angle::ZERO);
    }

    /// Goes this many quarters of a turn round from behind its subject.
    pub(super) fn turn_camera(&mut self, quarters: i32) {
        self.orbit_camera(Angle::new(quarters.wrapping_mul(Angle::QUARTER.units())));
    }

    fn orbit_camera(&mut self, orbit: Angle) {
        let (subject, camera) = (&self.cast[self.camera.subject], &mut self.camera);
        let facing = subject.heading.angle() + orbit;
        camera.take_chosen_view();
        (camera.orbit, camera.shot.yaw, camera.is_stale) = (orbit, Angle::HALF - facing, true);
        camera.target = subject.position + Point::new(0, 0, LEAD).turned(facing);
        camera.cell = cell_at(camera.target);
        self.settle_camera();
    }

    /// After any move.
    fn settle_camera(&mut self) {
        if self.is_outdoors() && !self.camera.is_held {
            self.clear_line_of_sight();
        }
    }

    /// Takes the shot of a camera zone, whose numbers are a cell, three angles and a distance.
    pub(super) fn hold_camera(&mut self, zone: &Zone) {
        let [x, y, z, pitch, yaw, roll, distance, _] = zone.info;
        let (is_outdoors, camera) = (self.is_outdoors(), &mut self.camera);
        (camera.is_held, camera.is_displaced) = (true, true);
        if camera.cell == [x, y, z] && (!is_outdoors || camera.shot == camera.zone_shot) {
            return;
        }
        if is_outdoors {
            camera.shot = Shot::new([pitch, yaw, roll], distance);
            camera.zone_shot = camera.shot;
        }
        (camera.cell, camera.is_stale) = ([x, y, z], true);
        self.aim_camera();
    }

    /// Heeds the button that recentres the view.
    pub(super) fn recentre_on_request(&mut self) {
        if !self.camera.is_held && !self.is_cinema() && self.pad.take(Button::Recentre) {
            self.reset_camera();
        }
    }

    /// After the last actor's turn.
    pub(super) fn follow_with_camera(&mut self) {
        if self.camera.is_held {
            return;
        }
        if !self.is_cinema() {
            self.heed_camera_buttons();
        }
        let position = self.cast[self.camera.subject].position;
        let Rect { top, bottom, .. } = self.display.letterbox.window(Canvas::ORIGINAL);
        if !self.camera.is_stale && is_near_edge(self.pixel(position), [top, bottom]) {
            self.jump_ahead();
        }
    }

    fn heed_camera_buttons(&mut self) {
        for (button, view) in [(Button::LowerCamera, 0), (Button::RaiseCamera, 1)] {
            if self.is_outdoors() && self.pad.take(button) && self.camera.view != view {
                self.camera.view = view;
                self.orbit_camera(self.camera.orbit);
            }
        }
        if self.pad.take(Button::TurnCamera) {
            self.orbit_camera(self.camera.orbit + Angle::QUARTER);
        }
    }

    fn jump_ahead(&mut self) {
        let (is_outdoors, camera) = (self.is_outdoors(), &mut self.camera);
        let subject = &self.cast[camera.subject];
        camera.cell = if is_outdoors {
            let ahead = subject.position + Point::new(0, 0, LEAD).turned(subject.heading.angle());
            short_of_far_sides(cell_at(ahead))
        } else {
            cell_beyond(subject.position, camera.cell)
        };
        if std::mem::take(&mut camera.is_displaced) {
            camera.take_chosen_view();
            camera.shot.roll = Angle::ZERO;
        }
        camera.is_stale = true;
        self.aim_camera();
    }
}
