//! The picture of an island with nobody on it. It is kept for as long as the camera stands still.

use std::rc::Rc;

use vestige_raster::lba2::fill::Lineage;
use vestige_raster::lba2::{Camera, Landscape, Light, View};
use vestige_raster::{Canvas, Rect};

use super::Prospect;

/// All that a [`Vista`] depends on, but for its [`Prospect`].
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Outlook {
    pub camera: Camera,
    pub light: Light,
    pub picture: Rect,
    pub has_horizon: bool,
    pub lineage: Lineage,
}

pub(crate) struct Vista {
    pub landscape: Landscape,
    /// With its depths.
    pub canvas: Canvas,
    prospect: Rc<Prospect>,
    outlook: Outlook,
    /// Of its moving water.
    phase: Option<u32>,
}

impl Vista {
    /// The one that is `kept`, drawn again if it shows something else.
    pub(crate) fn of<'a>(
        prospect: &Rc<Prospect>,
        outlook: Outlook,
        phase: Option<u32>,
        kept: &'a mut Option<Self>,
    ) -> &'a Self {
        let stale = kept.take_if(|it| !Rc::ptr_eq(&it.prospect, prospect) || it.outlook != outlook);
        let spare = stale.map(|it| it.canvas).filter(|it| it.bounds() == outlook.picture);
        let vista = kept.get_or_insert_with(|| Self::new(prospect, outlook, phase, spare));
        if vista.phase != phase {
            vista.set_phase(phase);
            let (land, landscape) = (&*prospect.land, &vista.landscape);
            if landscape.has_moving_ground() {
                vista.canvas.draw_in_bands(|band| land.draw_moving(landscape, band));
            }
        }
        vista
    }

    fn new(
        prospect: &Rc<Prospect>,
        outlook: Outlook,
        phase: Option<u32>,
        spare: Option<Canvas>,
    ) -> Self {
        let Outlook { camera, light, picture, has_horizon: horizon, lineage } = outlook;
        let Prospect { land, square, variables } = &**prospect;
        let view =
            View { square: *square, camera, light, picture, clip: picture, horizon, variables };
        let mut landscape = land.survey(&view);
        landscape.lineage = lineage;
        let canvas = spare
            .unwrap_or_else(|| Canvas::new(picture.width() as usize, picture.height() as usize));
        let mut vista = Self { landscape, canvas, prospect: prospect.clone(), outlook, phase };
        vista.set_phase(phase);
        land.draw(&vista.landscape, &mut vista.canvas);
        vista
    }

    fn set_phase(&mut self, phase: Option<u32>) {
        self.phase = phase;
        if let Some(phase) = phase.filter(|_| self.landscape.has_moving_ground()) {
            self.prospect.land.set_phase(&mut self.landscape, phase);
        }
    }
}
