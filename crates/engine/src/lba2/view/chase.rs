//! A camera that stays behind the hero outdoors, where the game's own jumps from place to place.
//!
//! It is only a way of looking. The game goes on with its own camera, and never learns of this one.

use vestige_raster::lba2::{Camera, Projection};
use vestige_raster::{Canvas, Rect};

use crate::lba2::World;
use crate::lba2::actor::ActorId;
use crate::lba2::camera::Shot;
use crate::lba2::display::Prospect;
use crate::lba2::space::{Angle, Point, ROOM_WIDTH};

/// From the hero's feet to what it looks at.
const CHEST: i32 = 700;
/// Land is kept this far below it, as what comes too near is not drawn.
const CLEARANCE: i32 = 1500;
/// It rises by these steps until it sees him, and no further than this.
const PITCH_STEP: usize = 32;
const STEEPEST: i32 = 960;
/// If he gets so far ahead, he has been put there.
const LEAP: i32 = 4000;
// A tick takes it a part in so many of the way that it has to go.
const TURNING: i32 = 24;
const SINKING: i32 = 32;
const RISING: i32 = 4;
const MOVING: i32 = 6;

/// By default it follows nobody, and leaves the picture to the game's camera.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Chase(Option<Pursuit>);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Pursuit {
    /// Of the cube whose coordinates the target has.
    square: [usize; 2],
    target: Point,
    pitch: i32,
    heading: Angle,
    distance: i32,
}

impl Chase {
    /// After each tick. It gives way wherever a scene has something of its own to show.
    pub(crate) fn follow(&mut self, world: &World) {
        let is_free = world.is_outdoors()
            && world.display.letterbox.mode == 0
            && world.camera.subject == ActorId::HERO;
        let prospect = world.display.prospect.as_ref().filter(|_| is_free);
        self.0 = prospect.map(|prospect| {
            let goal = Pursuit::behind_hero(world, prospect.square);
            let last = self.0.map(|last| last.in_cube(goal.square));
            match last.filter(|last| last.target.distance(goal.target) < LEAP) {
                Some(last) => last.towards(goal, prospect),
                None => Pursuit { pitch: goal.clear_pitch(prospect), ..goal },
            }
        });
    }

    pub(crate) fn heading(self) -> Option<Angle> {
        self.0.map(|pursuit| pursuit.heading)
    }

    pub(super) fn camera(self, picture: Rect) -> Option<Camera> {
        self.0.map(|pursuit| pursuit.camera(picture))
    }
}

impl Pursuit {
    /// The player's keys for the game's camera turn it and raise it too.
    fn behind_hero(world: &World, square: [usize; 2]) -> Self {
        let hero = world.cast.hero();
        let Shot { pitch, yaw, distance, .. } = world.camera.chosen_shot(hero.heading.angle());
        Self {
            square,
            target: hero.position.raised(CHEST),
            pitch: pitch.units(),
            heading: yaw,
            distance,
        }
    }

    fn in_cube(self, square: [usize; 2]) -> Self {
        let [x, z] =
            [0, 1].map(|at| (self.square[at] as i32 - square[at] as i32).wrapping_mul(ROOM_WIDTH));
        Self { square, target: self.target + Point::new(x, 0, z), ..self }
    }

    fn towards(self, goal: Self, prospect: &Prospect) -> Self {
        let target = self.target
            + Point::wrapped(self.target.way_to(goal.target).map(|way| eased(way, MOVING)));
        let heading =
            self.heading + Angle::new(eased((goal.heading - self.heading).signed(), TURNING));
        let distance = self.distance + eased(goal.distance - self.distance, MOVING);
        let rise = Self { heading, distance, ..goal }.clear_pitch(prospect) - self.pitch;
        let pitch = self.pitch + eased(rise, if rise > 0 { RISING } else { SINKING });
        Self { target, pitch, heading, distance, ..self }
    }

    /// The least pitch, from its own up, at which nothing hides the target. Under a roof or a tree
    /// there is none, and only the ground is reckoned with.
    fn clear_pitch(self, Prospect { land, square, variables }: &Prospect) -> i32 {
        let line = |pitch| {
            let eye = Point::wrapped(Self { pitch, ..self }.camera(Canvas::ORIGINAL).position());
            [self.target, eye.raised(-CLEARANCE)].map(Point::vector)
        };
        let pitches = (self.pitch..STEEPEST).step_by(PITCH_STEP);
        let mut over_ground = pitches.filter(|&pitch| !land.ground_may_block(*square, line(pitch)));
        let Some(least) = over_ground.clone().next() else { return STEEPEST };
        over_ground.find(|&pitch| !land.may_block(*square, line(pitch), variables)).unwrap_or(least)
    }

    fn camera(self, picture: Rect) -> Camera {
        let angles = [Angle::new(self.pitch), self.heading, Angle::ZERO];
        Camera::following(
            Projection::outdoors(picture),
            self.target.vector(),
            angles,
            self.distance,
        )
    }
}

/// A part of `way`, but at least a unit of it, so that the camera does come to rest.
fn eased(way: i32, parts: i32) -> i32 {
    way / parts + (way % parts).signum()
}
