//! Bursts of particles: of dots, which are only seen, and of extras.

use vestige_asset::{Error, ErrorKind};
use vestige_formats::adeline::effects::{self, read_flows};
use vestige_formats::adeline::save::lba2 as save;

use super::World;
use super::extras::{Flight, Growth, Missile, STEP, Throw};
use super::space::{Angle, Extent, Point};
use crate::sim::RESOURCES;
use crate::sim::cast::ActorId;
use crate::sim::time::Tick;
use crate::table::Table;

/// In `RESS.HQR`.
const FLOWS_ENTRY: usize = 45;
const MOST_DOTS: i16 = 100;
const MOST_PIECES: i16 = 10;
/// Dots fall more slowly than extras do.
const BUOYANCY: i32 = 20;

/// All the flows of dots in a scene.
pub(crate) type Flows = Table<Flow, 10>;

/// A burst of dots.
#[derive(Debug, Clone)]
pub(crate) struct Flow {
    pub origin: Point,
    /// Dots end when they leave this box around the origin.
    pub extent: Extent,
    since: Tick,
    dots: Vec<Dot>,
}

#[derive(Debug, Clone, Copy)]
struct Dot {
    flight: Flight,
    delay: i32,
    colour: u8,
    /// `None` until it has started.
    position: Option<Point>,
}

impl Flow {
    /// The position and the colour of each that has started.
    pub(crate) fn dots(&self) -> impl Iterator<Item = (Point, u8)> {
        self.dots.iter().filter_map(|dot| Some((dot.position?, dot.colour)))
    }

    fn advance(&mut self, now: Tick) {
        let (age, bounds) = (now - self.since, self.extent.at(self.origin));
        self.dots.retain_mut(|dot| {
            let steps = (age >= dot.delay).then(|| age.wrapping_sub(dot.delay) / STEP);
            dot.position = steps.map(|steps| dot.flight.position_with(steps, BUOYANCY));
            dot.position.is_none_or(|position| bounds.contains(position))
        });
    }

    pub(super) fn from_saved(saved: &save::Flow) -> Self {
        let origin = Point::wrapped(saved.origin);
        let dot = |dot: &save::Dot| Dot {
            flight: Flight { origin, velocity: Point::wrapped(dot.velocity), weight: dot.weight },
            delay: dot.delay,
            colour: dot.colour as u8,
            position: (dot.mode == 1).then_some(Point::wrapped(dot.position)),
        };
        let extent = Extent::between([saved.box_min, saved.box_max]);
        Self {
            origin,
            extent,
            since: Tick(saved.start_time),
            dots: saved.dots.iter().map(dot).collect(),
        }
    }

    pub(super) fn to_saved(&self) -> save::Flow {
        let dot = |dot: &Dot| save::Dot {
            position: dot.position.unwrap_or(self.origin).vector(),
            velocity: dot.flight.velocity.vector(),
            delay: dot.delay,
            weight: dot.flight.weight,
            colour: dot.colour.into(),
            mode: if dot.position.is_some() { 1 } else { 2 },
        };
        save::Flow {
            dot_count: self.dots.len() as i32,
            origin: self.origin.vector(),
            box_min: self.extent.min.vector(),
            box_max: self.extent.max.vector(),
            start_time: self.since.0,
            dots: self.dots.iter().map(dot).collect(),
            ..save::Flow::default()
        }
    }
}

impl World {
    pub(super) fn move_flows(&mut self) {
        self.extras.flows.iter_mut().for_each(|flow| flow.advance(self.clock));
        self.extras.flows.retain(|flow| !flow.dots.is_empty());
    }

    /// Starts a flow of dots, if there is room for one.
    pub(super) fn start_flow(&mut self, number: i32, origin: Point, heading: Angle) {
        let Some(recipe) = self.recipe(number).filter(|_| !self.extras.flows.is_full()) else {
            return;
        };
        let dots: Vec<Dot> = (0..recipe.dots.min(MOST_DOTS))
            .map(|_| self.new_dot(&recipe, origin, heading))
            .collect();
        if !dots.is_empty() {
            let extent = Extent { min: recipe.box_min.into(), max: recipe.box_max.into() };
            self.extras.flows.add(|| Flow { origin, extent, since: self.clock, dots });
        }
    }

    fn new_dot(&mut self, recipe: &effects::Flow, from: Point, heading: Angle) -> Dot {
        let [speed, weight] = [recipe.speed, recipe.weight].map(|least| self.somewhat_more(least));
        let climb = self.somewhere_about(recipe.alpha, recipe.alpha_spread);
        let heading = heading + self.somewhere_about(recipe.beta, recipe.beta_spread);
        let delay = self.random.below(recipe.delay.into());
        let shade = i32::from(recipe.shade) + self.random.below(recipe.shades.into());
        let flight = Flight::of(Throw { from, heading, climb, speed, weight });
        Dot { flight, delay, colour: (16 * i32::from(recipe.ramp) + shade) as u8, position: None }
    }

    /// Starts a flow whose particles are extras.
    pub(super) fn burst(
        &mut self,
        number: u8,
        piece: Missile,
        (from, heading): (Point, Angle),
        owner: ActorId,
    ) {
        let Some(recipe) = self.recipe(number.into()) else { return };
        for _ in 0..recipe.dots.min(MOST_PIECES) {
            let [speed, weight] =
                [recipe.speed, recipe.weight].map(|least| self.somewhat_more(least));
            let delay = self.random.below(recipe.delay.into());
            let piece = match piece {
                // The game aims these only once it has found them a slot.
                Missile::Sequence(_) if self.extras.is_full() => continue,
                Missile::Shape(shape, growth @ Growth { spin: -1, .. }) => {
                    Missile::Shape(shape, Growth { spin: speed as i16, ..growth })
                }
                _ => piece,
            };
            let heading = heading + self.somewhere_about(recipe.beta, recipe.beta_spread);
            let climb = self.somewhere_about(recipe.alpha, recipe.alpha_spread);
            self.scatter(piece, Throw { from, heading, climb, speed, weight }, owner, delay);
        }
    }

    /// By up to a half.
    fn somewhat_more(&mut self, least: i16) -> i32 {
        let half = Some(least >> 1).filter(|&half| half != 0).unwrap_or(1);
        i32::from(least) + self.random.below(half.into())
    }

    fn somewhere_about(&mut self, angle: i16, spread: i16) -> Angle {
        Angle::new(i32::from(angle) + self.random.below(spread.into()) - i32::from(spread >> 1))
    }

    fn recipe(&mut self, number: i32) -> Option<effects::Flow> {
        let flows = self.tolerate(self.files.cached(RESOURCES, FLOWS_ENTRY, read_flows))?;
        self.effect("flow", number, &flows).cloned()
    }

    /// One of a table of effects. That it lacks the number is reported.
    pub(super) fn effect<'a, T>(
        &mut self,
        kind: &str,
        number: i32,
        table: &'a [T],
    ) -> Option<&'a T> {
        self.tolerate(table.get(number as usize).ok_or_else(|| {
            Error::new(ErrorKind::NotFound, format!("there is no {kind} {number}"))
                .advise("It is left out")
        }))
    }
}
