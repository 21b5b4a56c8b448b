//! Rain: drops that fall around what the camera looks at, and splash where they meet the picture.
//!
//! The game renews them with its own random numbers as it draws. So they are part of the simulation,
//! and always fall on the original's view, whatever a player is shown.

use vestige_raster::lba2::fill::{self, Fog, Streak};
use vestige_raster::lba2::{Camera, Pixel};
use vestige_raster::{Canvas, Rect};

use crate::lba2::random::Additive;
use crate::lba2::space::{Point, ROOM_WIDTH};
use crate::sim::random::Random;
use crate::sim::time::{Tick, part_way};

const DROPS: usize = 200;
/// The way that a drop goes in a millisecond.
const VELOCITY: [i32; 3] = [5, -10, 5];
/// From a drop's head to its tail.
const TAIL: Point = Point::new(-128, 256, -128);
/// Drops start over a square of this side, and up to this far over twice the height looked at.
const SPREAD: i32 = 30_000;
const CEILING: i32 = 10_000;
/// Near and far.
const COLOURS: [i32; 2] = [58, 51];
// A splash, in 256ths of a unit and in milliseconds.
const SPLASH_OUTWARDS: i32 = 200;
const SPLASH_UPWARDS: i32 = 2500;
const SPLASH_WEIGHT: i32 = 30;

#[derive(Debug, Clone)]
pub(crate) struct Rain {
    drops: Vec<Raindrop>,
    /// As they are in the last picture, after which some have landed or been renewed.
    shown: Vec<Raindrop>,
    /// When they last fell.
    time: Option<Tick>,
}

#[derive(Debug, Clone, Copy)]
struct Raindrop {
    position: Point,
    landed: Option<Tick>,
}

/// How rain is seen.
pub(crate) struct Lens<'a> {
    pub camera: &'a Camera,
    pub fog: Fog,
}

impl Default for Rain {
    /// As the game leaves it when it starts up.
    fn default() -> Self {
        Self::new(Point::new(ROOM_WIDTH / 2, 0, ROOM_WIDTH / 2), &mut Random::new(1))
    }
}

impl Rain {
    pub(super) fn new(centre: Point, random: &mut Random<Additive>) -> Self {
        let drops = (0..DROPS).map(|_| Raindrop::new(centre, random)).collect();
        Self { drops, shown: Vec::new(), time: None }
    }

    pub(super) fn fall(&mut self, now: Tick) {
        let elapsed = self.time.replace(now).map_or(0, |last| now - last);
        let way = Point::wrapped(VELOCITY.map(|speed| speed.wrapping_mul(elapsed)));
        for drop in self.drops.iter_mut().filter(|drop| drop.landed.is_none()) {
            drop.position = drop.position + way;
        }
    }

    pub(super) fn end_splashes(&mut self, centre: Point, random: &mut Random<Additive>) {
        for drop in self.drops.iter_mut().filter(|drop| drop.landed.is_some()) {
            *drop = Raindrop::new(centre, random);
        }
    }

    /// Lands the drops that touch what `backdrop` has within `window`, and renews those that are spent.
    pub(super) fn land(
        &mut self,
        lens: &Lens,
        (backdrop, window): (&Canvas, Rect),
        centre: Point,
        random: &mut Random<Additive>,
    ) {
        let now = self.time.unwrap_or_default();
        self.shown.clear();
        for drop in &mut self.drops {
            if drop.landed.is_none() && drop.position.y <= 0 {
                *drop = Raindrop::new(centre, random);
            }
            self.shown.push(*drop);
            if let Some(age) = drop.landed.map(|landed| now - landed) {
                if age != 0 && drop.splash(lens, age).is_none_or(|[_, height]| height == 0) {
                    *drop = Raindrop::new(centre, random);
                }
            } else if drop.streak(lens).is_some_and(|streak| streak.has_landed(window, backdrop)) {
                drop.landed = Some(now);
            }
        }
    }

    /// The lines to draw, with their colours.
    pub(crate) fn streaks<'a>(&'a self, lens: &'a Lens) -> impl Iterator<Item = (Streak, u8)> + 'a {
        self.shown.iter().flat_map(move |drop| {
            let streaks = match drop.landed {
                None => [drop.streak(lens), None],
                Some(landed) => [-1, 1].map(|side| drop.spray(lens, self.time? - landed, side)),
            };
            let thickness = lens.fog.far().saturating_sub(lens.fog.near());
            let colour = part_way(COLOURS, lens.distance(drop.position), thickness) as u8;
            streaks.into_iter().flatten().map(move |streak| (streak, colour))
        })
    }
}

impl Raindrop {
    /// Higher ones start further upwind.
    fn new(centre: Point, random: &mut Random<Additive>) -> Self {
        let y = random.below(centre.y.wrapping_add(CEILING));
        let [x, z] = [(); 2].map(|()| random.around_zero(SPREAD) - y / 2);
        Self { position: centre + Point::new(x, y, z), landed: None }
    }

    fn streak(&self, lens: &Lens) -> Option<Streak> {
        Some(Streak([lens.point(self.position + TAIL)?, lens.point(self.position)?]))
    }

    /// How far a splash has gone sideways and up, in pixels.
    fn splash(&self, lens: &Lens, age: i32) -> Option<Pixel> {
        let age = age.clamp(0, SPLASH_UPWARDS / SPLASH_WEIGHT + 1);
        let way = [SPLASH_OUTWARDS * age, (SPLASH_UPWARDS - SPLASH_WEIGHT * age).max(0) * age];
        let focal = lens.camera.projection().focal()?;
        let distance = Some(lens.distance(self.position)).filter(|&distance| distance > 0)?;
        Some(way.map(|length| length / 256 * focal / distance))
    }

    /// One of a splash's two lines, which start where the tail was.
    fn spray(&self, lens: &Lens, age: i32, side: i32) -> Option<Streak> {
        let (Streak([tail, head]), [out, up]) = (self.streak(lens)?, self.splash(lens, age)?);
        let from = fill::Point { depth: head.depth, ..tail };
        let (x, y) = (from.x.wrapping_add(side * out), from.y.wrapping_sub(up));
        Some(Streak([from, fill::Point { x, y, ..from }]))
    }
}

impl Lens<'_> {
    fn distance(&self, point: Point) -> i32 {
        self.camera.distance(point.vector())
    }

    fn point(&self, point: Point) -> Option<fill::Point> {
        let relative = self.camera.relative(point.vector());
        let [x, y] = self.camera.projection().pixel(relative)?;
        let depth = -i64::from(relative[2]) * i64::from(u16::MAX) / i64::from(self.fog.far());
        Some(fill::Point { x, y, depth: depth as u16 })
    }
}
