//! What the holomap and its journeys share: the globe, its places and its shimmering sea.

use std::sync::Arc;

use vestige_asset::{Palette, Result};
use vestige_formats::adeline::body::lba1::Body;
use vestige_formats::adeline::holomap::{Place, Relief};
use vestige_formats::adeline::padded::Table;
use vestige_formats::adeline::palette;
use vestige_raster::Surface;
use vestige_raster::lba1::{Angle, Camera, Detail, Globe, Matrix, Placement, Pose, Vector};

use super::models;
use crate::GameFiles;
use crate::lba1::media::RESOURCES;
use crate::lba1::{Answer, Lba1};
use crate::show::{Fade, Show};

// Entries of `RESS.HQR`.
const PALETTE: usize = 5;
const HEIGHTS: usize = 6;
const MAP: usize = 7;
const PLACES: usize = 8;

/// The colours that go round, a step each tick.
const SHIMMER: std::ops::Range<usize> = 192..224;

pub(super) struct Planet {
    pub(super) globe: Globe,
    places: Vec<Place>,
    palette: Palette,
    fade: Option<Fade>,
    is_leaving: bool,
}

impl Planet {
    /// It starts to fade in.
    pub(super) fn load(files: &GameFiles) -> Result<Self> {
        let heights = files.read(RESOURCES, HEIGHTS, Relief::read)?.value;
        let palette = files.read(RESOURCES, PALETTE, palette::from_bytes)?;
        Ok(Self {
            globe: files.read(RESOURCES, MAP, |map| Ok(Globe::new(&heights, map)))?,
            places: files.read(RESOURCES, PLACES, Table::read)?.value,
            fade: Some(Fade::new(&Palette::BLACK, &palette, Lba1::FADES.short)),
            palette,
            is_leaving: false,
        })
    }

    pub(super) fn place(&self, scene: usize) -> Place {
        self.places.get(scene).copied().unwrap_or_default()
    }

    pub(super) fn colours(&self) -> Palette {
        self.fade.as_ref().map_or_else(|| self.palette.clone(), Fade::colours)
    }

    /// Fades out, unless it is doing so.
    pub(super) fn leave(&mut self) {
        if !std::mem::replace(&mut self.is_leaving, true) {
            self.fade = Some(Fade::new(&self.colours(), &Palette::BLACK, Lba1::FADES.short));
        }
    }

    pub(super) fn is_fading(&self) -> bool {
        self.fade.is_some()
    }

    /// Answers once it has faded out.
    pub(super) fn step(&mut self) -> Option<Answer> {
        match self.fade.as_mut().map(Fade::step) {
            Some(true) if self.is_leaving => return Some(Answer::Done),
            Some(true) => self.fade = None,
            Some(false) => {}
            None => self.palette.0[SHIMMER].rotate_left(1),
        }
        None
    }
}

/// The perspective in which the globe is seen.
pub(super) fn lens(centre: [i32; 2]) -> Camera {
    Camera::perspective(centre, 128, [1024; 2])
}

/// A model that stands on the globe.
pub(super) struct Pin {
    pub(super) body: Arc<Body>,
    /// Its latitude and longitude.
    pub(super) at: [i16; 2],
    pub(super) altitude: i32,
}

impl Pin {
    pub(super) fn position(&self) -> Vector {
        Matrix::from_angles(self.angles()).apply([0, 0, Globe::RADIUS + self.altitude])
    }

    /// The light comes from `light`, an elevation and a direction.
    pub(super) fn draw(
        &self,
        surface: &mut Surface,
        camera: &Camera,
        light: [Angle; 2],
        detail: Detail,
    ) {
        let placement = Placement { position: self.position(), angles: self.angles() };
        let light = camera.light([light[0], light[1], Angle::ZERO]);
        models::draw(
            surface,
            (&self.body, &Pose::rest(&self.body)),
            placement,
            camera,
            light,
            detail,
        );
    }

    fn angles(&self) -> [Angle; 3] {
        [self.at[0].into(), self.at[1].into(), Angle::ZERO]
    }
}
