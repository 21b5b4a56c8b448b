//! The planet, which the player turns, with an arrow over each island that has something marked.

use vestige_asset::Result;
use vestige_raster::Surface;
use vestige_raster::lba2::{Angle, Light, Matrix, Placement, Pose};

use super::Aim;
use super::chart::{Chart, Easel, LIFE_SIZE, Viewpoint, bob};
use super::globe::Globe;
use crate::lba2::progress::Mark;
use crate::lba2::screens::models::Studio;
use crate::lba2::screens::{Backdrop, Context, refuse};
use crate::lba2::time::{TICK, part_way};
use crate::{Button, GameFiles};

const CENTRE: [i32; 2] = [320, 220];
/// The camera draws back from the first to the second, or under Zeelich's gas to the third.
const DISTANCES: [i32; 3] = [3000, 8000, 12_000];
const UNDERGAS: u8 = 3;
/// How far the player turns it in a tick.
const NUDGE: i32 = 32;
/// Nothing is in the sights that is more pixels than this from the middle.
const REACH: i64 = 100;
const ARROW_SCALE: i32 = 8;
const HERO_SCALE: i32 = 64;
const SWING: i32 = 64;

// In milliseconds.
const DRAWING_BACK: i32 = 500;
const GLIDE: i32 = 500;

pub(super) struct PlanetMap {
    globe: Globe,
    /// The landmarks that have an arrow, or the hero.
    pins: Vec<usize>,
    far: i32,
    /// The camera's pitch and heading.
    facing: [Angle; 2],
    /// Where it has set off from towards the hero's island, and how long ago.
    glide: Option<([Angle; 2], i32)>,
    age: i32,
}

impl PlanetMap {
    pub(super) fn load(chart: &Chart, files: &GameFiles) -> Result<Self> {
        let is_pinned = |&landmark: &usize| {
            landmark == chart.island
                || (chart.is_marked(landmark) && chart.place(landmark).planet == chart.planet)
        };
        Ok(Self {
            globe: Globe::load(files, chart.planet)?,
            pins: (0..Mark::LANDMARKS).filter(is_pinned).collect(),
            far: DISTANCES[if chart.planet == UNDERGAS { 2 } else { 1 }],
            facing: home(chart),
            glide: None,
            age: 0,
        })
    }

    /// On the way back from the island.
    pub(super) fn draw_back(&mut self) {
        self.age = 0;
    }

    /// Gives whether the player has gone down to the hero's island. No other can be seen closer.
    pub(super) fn step(&mut self, chart: &Chart, has_island: bool, context: &mut Context) -> bool {
        self.age = self.age.saturating_add(TICK);
        if let Some((from, time)) = self.glide.take() {
            let (to, time) = (home(chart), time + TICK);
            let way = |axis: usize| part_way([0, (to[axis] - from[axis]).signed()], time, GLIDE);
            self.facing = [0, 1].map(|axis| from[axis] + Angle::new(way(axis)));
            self.glide = (self.facing != to).then_some((from, time));
            return self.glide.is_none();
        }
        let held = |button: Button| i32::from(context.held.has(button));
        let nudge =
            [held(Button::Down) - held(Button::Up), held(Button::Left) - held(Button::Right)];
        self.facing = [0, 1].map(|axis| self.facing[axis] + Angle::new(NUDGE * nudge[axis]));
        let is_home = self.aim(chart).is_none_or(|aim| aim.arrow == Some(chart.island));
        match context.pressed.confirms() {
            true if is_home && has_island => self.glide = Some((self.facing, 0)),
            true => refuse(context),
            false => {}
        }
        false
    }

    /// The pin on the near side that is closest to the middle.
    pub(super) fn aim(&self, chart: &Chart) -> Option<Aim> {
        let (viewpoint, camera) = (self.viewpoint(), self.viewpoint().camera());
        let aim = |&pin: &usize| {
            let position = Some(standing(chart, pin, 0).position);
            let position = position.filter(|&it| camera.distance(it) < viewpoint.distance)?;
            Some(Aim { arrow: Some(pin), pixel: camera.pixel(position)? })
        };
        let gap = |aim: &Aim| {
            [0, 1].map(|axis| (i64::from(aim.pixel[axis]) - i64::from(CENTRE[axis])).abs())
        };
        let near =
            self.pins.iter().filter_map(aim).filter(|aim| gap(aim).iter().all(|&it| it < REACH));
        near.min_by_key(|aim| gap(aim).iter().map(|it| it * it).sum::<i64>())
    }

    /// Gives whether the camera has come to rest.
    pub(super) fn draw(
        &self,
        screen: &mut Surface,
        chart: &Chart,
        bobbing: Option<(usize, i32)>,
        backdrop: &Backdrop,
    ) -> bool {
        let (viewpoint, light) = (self.viewpoint(), Light::new(self.facing[0], self.facing[1]));
        let easel = Easel { viewpoint, studio: Studio { light, ..Studio::new(backdrop) } };
        let camera = viewpoint.camera();
        let nearness = |&pin: &usize| {
            viewpoint.distance.saturating_sub(camera.distance(standing(chart, pin, 0).position))
        };
        let mut pins = self.pins.clone();
        pins.sort_by_key(nearness);
        let (behind, before) = pins.split_at(pins.partition_point(|pin| nearness(pin) <= 0));
        behind
            .iter()
            .for_each(|&pin| draw_pin(screen, pin, bob(pin, bobbing, SWING), chart, &easel));
        self.globe.draw(screen, &camera);
        before
            .iter()
            .for_each(|&pin| draw_pin(screen, pin, bob(pin, bobbing, SWING), chart, &easel));
        self.age >= DRAWING_BACK
    }

    fn viewpoint(&self) -> Viewpoint {
        let distance = part_way([DISTANCES[0], self.far], self.age, DRAWING_BACK);
        Viewpoint { centre: CENTRE, focal: 1024, target: [0; 3], angles: self.facing, distance }
    }
}

fn draw_pin(screen: &mut Surface, pin: usize, lift: i32, chart: &Chart, easel: &Easel) {
    let mut draw = |model, lift| {
        easel.draw(screen, model, ARROW_SCALE, standing(chart, pin, lift), &Pose::default())
    };
    let mut feet = 0;
    if pin != chart.island {
        return chart.arrow.iter().for_each(|arrow| draw(arrow, lift));
    }
    if let Some((arrow, height)) = chart.short_arrow.as_ref().filter(|_| chart.is_marked(pin)) {
        draw(arrow, lift);
        feet = lift + height / (LIFE_SIZE / ARROW_SCALE) + 10;
    }
    chart.draw_hero(screen, easel, HERO_SCALE, standing(chart, pin, feet));
}

/// Upright on the globe, and raised by `lift`.
fn standing(chart: &Chart, landmark: usize, lift: i32) -> Placement {
    let place = chart.place(landmark);
    let [latitude, longitude] = [place.alpha, place.beta].map(Angle::new);
    let position = Matrix::new([latitude, longitude, Angle::ZERO]).turn([
        0,
        0,
        place.altitude.saturating_add(lift),
    ]);
    Placement { position, angles: [latitude + Angle::QUARTER, Angle::ZERO, -longitude] }
}

/// The angles from which the hero's island is in the middle.
fn home(chart: &Chart) -> [Angle; 2] {
    let [x, y, z] = standing(chart, chart.island, 0).position;
    let heading = -Angle::towards(x, z);
    [Angle::towards(y, heading.turn([x, z])[1]), heading]
}
