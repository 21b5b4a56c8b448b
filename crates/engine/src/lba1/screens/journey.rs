//! A trail of markers crosses the globe, beside the vehicle that the hero travels in.

use std::sync::Arc;

use vestige_asset::{Error, Result};
use vestige_formats::adeline::body::lba1::Body;
use vestige_formats::adeline::holomap::{Route, Routes};
use vestige_formats::adeline::padded::Padded;
use vestige_raster::lba1::{Angle, Camera, Pose};
use vestige_raster::{Canvas, Surface};

use super::models::{self, Puppet};
use super::planet::{self, Pin, Planet};
use super::{Backdrop, Context};
use crate::lba1::media::RESOURCES;
use crate::lba1::{Answer, Lba1};
use crate::show::Screen;
use crate::{GameFiles, Picture, sim};

// Entries of `RESS.HQR`. Each vehicle is a body and then its animation.
const MARKER: usize = 29;
const ROUTES: usize = 30;
const FIRST_VEHICLE: usize = 31;

const CENTRE: [i32; 2] = [400, 240];
const DISTANCE: i32 = 5300;
// In ticks.
const BETWEEN_MARKERS: usize = 40;
const QUARTER_TURN: i32 = 500;

pub(super) struct Journey {
    planet: Planet,
    view: [Angle; 3],
    trail: Vec<Pin>,
    vehicle: Arc<Body>,
    motion: Puppet,
    age: usize,
}

impl Journey {
    pub(super) fn open(number: u8, files: &GameFiles) -> Result<Self> {
        let Route { journey, points } = files.read(RESOURCES, ROUTES, |bytes| {
            let route = Padded::<Routes>::read(bytes)?.value.0.into_iter().nth(number.into());
            route.ok_or_else(|| Error::damaged(format!("there is no journey {number}")))
        })?;
        let (planet, marker) = (Planet::load(files)?, files.cached(RESOURCES, MARKER, Body::read)?);
        let end = |scene: i16| {
            let place = planet.place((scene as u16).into());
            [place.alpha, place.beta]
        };
        let stops = [end(journey.from)].into_iter().chain(points).chain([end(journey.to)]);
        let entry = FIRST_VEHICLE + 2 * usize::from(journey.vehicle as u16);
        let vehicle = files.cached(RESOURCES, entry, Body::read)?;
        Ok(Self {
            view: journey.camera.map(Angle::from),
            trail: stops.map(|at| Pin { body: marker.clone(), at, altitude: 0 }).collect(),
            motion: Puppet::new(sim::animation(files, RESOURCES, entry + 1)?, Pose::rest(&vehicle)),
            planet,
            vehicle,
            age: 0,
        })
    }

    fn draw_vehicle(&self, screen: &mut Surface, backdrop: &Backdrop) {
        let camera = Camera::perspective([100, 400], 128, [900; 2]).aimed(
            [0; 3],
            [60, 128, 0].map(Angle::new),
            30_000,
        );
        let light = camera.light([-60, 128, 0].map(Angle::new));
        let heading = Angle::new(-(self.age as i32) * Angle::QUARTER.units() / QUARTER_TURN);
        let model = (&*self.vehicle, &self.motion.pose());
        models::draw(
            screen,
            model,
            models::facing(heading),
            &camera,
            light,
            backdrop.options.detail,
        );
    }
}

impl Screen<Lba1> for Journey {
    fn step(&mut self, context: &mut Context) -> Option<Answer> {
        if !self.planet.is_fading() {
            self.age += 1;
            self.motion.step(1);
        }
        if context.pressed.goes_back() || self.age >= self.trail.len() * BETWEEN_MARKERS {
            self.planet.leave();
        }
        self.planet.step()
    }

    fn draw(&self, backdrop: &Backdrop) -> Picture {
        let (mut canvas, camera) =
            (Canvas::original(), planet::lens(CENTRE).aimed([0; 3], self.view, DISTANCE));
        let screen = &mut canvas.surface();
        self.planet.globe.draw(screen, &camera);
        for pin in self.trail.iter().take(1 + self.age / BETWEEN_MARKERS) {
            pin.draw(screen, &camera, [self.view[0], self.view[1]], backdrop.options.detail);
        }
        self.draw_vehicle(screen, backdrop);
        Picture { canvas, palette: self.planet.colours() }
    }
}
