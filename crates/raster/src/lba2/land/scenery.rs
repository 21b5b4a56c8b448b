//! The models that stand on a cube.

use std::cmp::Reverse;

use vestige_formats::adeline::island::{Cube, Object};

use super::ground::corners_of;
use super::landscape::{Surveyor, View};
use crate::lba2::fill::Bank;
use crate::lba2::matrix::{minus, plus};
use crate::lba2::{Angle, Model, Placement, Stage};

impl Surveyor<'_> {
    /// From the furthest to the nearest, each in one level of fog.
    pub(super) fn scenery(&mut self, cube: &Cube) {
        let (objects, View { camera, light, clip, .. }) = (cube.placed_objects(), self.view);
        let in_range = |object| Some((self.distance_if_shown(object)?, object));
        let mut order: Vec<_> = objects.iter().filter_map(in_range).collect();
        order.sort_by_key(|&(distance, _)| Reverse(distance));

        let stage = Stage { light, bank: Bank::FogDepth, fog: self.haze.fog, clip };
        for (distance, object) in order {
            self.still.choose_palette_row(self.haze.palette_row(distance));
            let placement = placement(object);
            let model = model_of(object, &self.land.scenery);
            if let Some(model) = model.filter(|model| self.may_show(model, placement)) {
                model.rigid(&camera, placement).sketch(&stage, &mut self.still);
            }
        }
    }

    /// An object goes all at once: when its origin is too near, or a corner of its base too far.
    fn distance_if_shown(&self, object: &Object) -> Option<i32> {
        let View { camera, variables, .. } = &self.view;
        let ([x0, y, z0], [x1, _, z1]) = (object.box_min, object.box_max);
        let base = [[x0, y, z0], [x0, y, z1], [x1, y, z0], [x1, y, z1]];
        let distance = camera.distance(placement(object).position);
        let is_shown = distance >= camera.projection().near()
            && !object.is_hidden(variables)
            && base.iter().all(|&corner| camera.distance(corner) <= self.haze.fog.far());
        is_shown.then_some(distance)
    }

    /// Spares the work of turning a model that is plainly off the screen.
    fn may_show(&self, model: &Model, placement: Placement) -> bool {
        let View { camera, clip, .. } = &self.view;
        let (centre, reach) = (camera.relative(placement.position), [model.reach(); 3]);
        let corners = corners_of(minus(centre, reach), plus(centre, reach));
        let edges = corners.map(|corner| camera.projection().edges_beyond(corner, *clip));
        edges.into_iter().fold(u8::MAX, |shared, edges| shared & edges) == 0
    }
}

pub(super) fn placement(object: &Object) -> Placement {
    let angles = [Angle::ZERO, Angle::new(object.beta.into()), Angle::ZERO];
    Placement { position: [object.x, object.y, object.z], angles }
}

pub(super) fn model_of<'a>(object: &Object, scenery: &'a [Option<Model>]) -> Option<&'a Model> {
    scenery.get(usize::from(object.body))?.as_ref()
}
