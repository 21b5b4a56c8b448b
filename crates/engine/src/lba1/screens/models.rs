//! Models that screens show by themselves.

use std::sync::Arc;

use vestige_asset::Result;
use vestige_formats::adeline::animation::Keyframe;
use vestige_formats::adeline::body::lba1::Body;
use vestige_formats::adeline::entity::Record;
use vestige_raster::Surface;
use vestige_raster::lba1::{Angle, Camera, Detail, Figure, Light, Placement, Pose};

use super::Context;
use crate::GameFiles;
use crate::lba1::assets::{self, ANIMATIONS};
use crate::lba1::{AnimationId, Item};
use crate::show::{self, Posture};
use crate::sim;

/// How far an item turns in a tick.
const SPIN: i32 = 8;

/// The perspective of all screens, with `centre` straight ahead.
pub(super) fn lens(centre: [i32; 2]) -> Camera {
    Camera::perspective(centre, 128, [200; 2])
}

/// The light that comes from an elevation and a direction, whichever way the camera is turned.
pub(super) fn light([elevation, direction]: [Angle; 2]) -> Light {
    Camera::isometric([0; 2]).light([elevation, direction, Angle::ZERO])
}

/// A damaged model is left out.
pub(super) fn draw(
    surface: &mut Surface,
    (body, pose): (&Body, &Pose),
    placement: Placement,
    camera: &Camera,
    light: Light,
    detail: Detail,
) {
    if let Ok(figure) = Figure::new(body, pose, placement, camera, light) {
        figure.draw(surface, detail);
    }
}

pub(super) fn facing(heading: Angle) -> Placement {
    Placement { position: [0; 3], angles: [Angle::ZERO, heading, Angle::ZERO] }
}

/// An item that turns on the spot.
pub(super) struct Exhibit {
    body: Arc<Body>,
    heading: i32,
}

impl Exhibit {
    pub(super) fn load(item: Item, context: &mut Context) -> Option<Self> {
        Some(Self { body: context.tolerate(context.media.art.item(item))?, heading: SPIN })
    }

    pub(super) fn turn(&mut self) {
        self.heading = (self.heading + SPIN) % Angle::TURN;
    }

    pub(super) fn draw(
        &self,
        surface: &mut Surface,
        centre: [i32; 2],
        distance: i32,
        light: Light,
        detail: Detail,
    ) {
        let camera = lens(centre).aimed([0; 3], [60, 0, 0].map(Angle::new), distance);
        let (pose, placement) = (Pose::rest(&self.body), facing(Angle::new(self.heading)));
        draw(surface, (&self.body, &pose), placement, &camera, light, detail);
    }
}

pub(super) type Puppet = show::Puppet<Pose>;

impl Posture for Pose {
    fn towards(&self, keyframe: &Keyframe, elapsed: u32) -> Self {
        self.clone().blended(&self.groups, &keyframe.poses, elapsed, keyframe.duration)
    }
}

/// Sets off from `pose`. `None` if the entity lacks that animation.
pub(super) fn puppet(
    files: &GameFiles,
    entity: usize,
    id: AnimationId,
    pose: &Pose,
) -> Result<Option<Puppet>> {
    let entry = assets::entity(files, entity)?.records.iter().find_map(|record| match record {
        Record::Animation(link) if link.id == id.0 => Some(link.entry as u16),
        _ => None,
    });
    let animation =
        entry.map(|entry| sim::animation(files, ANIMATIONS, entry.into())).transpose()?;
    Ok(animation.map(|animation| Puppet::new(animation, pose.clone())))
}
