//! Whether a box is in a picture, judged without drawing what is in it.

use vestige_raster::Rect;
use vestige_raster::lba2::Camera;

use crate::lba2::actor::{Actor, Traits};
use crate::lba2::space::{Extent, Point};

pub(crate) struct Sight {
    pub camera: Camera,
    pub picture: Rect,
}

impl Sight {
    /// Whether the game tries to draw something that stands at `position` and fills `bounds`.
    pub(crate) fn admits(&self, position: Point, bounds: Extent, is_never_culled: bool) -> bool {
        self.camera.pixel(position.vector()).is_some()
            && self.rough_outline(bounds).is_some_and(|outline| {
                is_never_culled || !outline.intersection(self.picture).is_empty()
            })
    }

    pub(crate) fn admits_actor(&self, actor: &Actor) -> bool {
        self.admits(actor.position, actor.bounds(), actor.is(Traits::NEVER_CULLED))
    }

    /// Whether the pixel of `point` is in `area`.
    pub(super) fn has(&self, point: Point, area: Rect) -> bool {
        self.camera.pixel(point.vector()).is_some_and(|[x, y]| area.contains(x, y))
    }

    /// Around the corners that are not too near.
    pub(super) fn outline(&self, bounds: Extent) -> Rect {
        Rect::around(bounds.corners().into_iter().filter_map(|it| self.camera.pixel(it.vector())))
    }

    /// In perspective, that of the ball around the box.
    fn rough_outline(&self, bounds @ Extent { min, max }: Extent) -> Option<Rect> {
        if !self.camera.projection().is_perspective() {
            let pixel = |x, y, z| self.camera.pixel([x, y, z]);
            let (left, right) = (pixel(min.x, min.y, max.z)?[0], pixel(max.x, min.y, min.z)?[0]);
            let (top, bottom) = (pixel(min.x, max.y, min.z)?[1], pixel(max.x, min.y, max.z)?[1]);
            return Some(Rect::new(left, top, right, bottom));
        }
        let middle = Point::wrapped((min + max).vector().map(|twice| twice >> 1));
        let [x, y] = self.camera.pixel(middle.vector())?;
        let radius = self.camera.breadth(middle.vector(), middle.distance(bounds.max))?;
        Some(
            Rect::new(radius.saturating_neg(), radius.saturating_neg(), radius, radius).moved(x, y),
        )
    }
}
