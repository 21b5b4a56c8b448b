//! Models that screens show by themselves.

use std::sync::Arc;

use vestige_asset::Result;
use vestige_formats::adeline::animation::Animation;
use vestige_formats::adeline::body::lba1::Body;
use vestige_formats::adeline::entity::Record;
use vestige_raster::Surface;
use vestige_raster::lba1::{Angle, Camera, Detail, Figure, Light, Placement, Pose};

use super::Context;
use crate::GameFiles;
use crate::lba1::assets::{self, ANIMATIONS};
use crate::lba1::{AnimationId, Item};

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

/// A body that plays an animation where it stands.
pub(super) struct Puppet {
    animation: Arc<Animation>,
    from: Pose,
    frame: usize,
    elapsed: u32,
}

impl Puppet {
    /// Sets off from `pose`. `None` if the entity lacks that animation.
    pub(super) fn load(
        files: &GameFiles,
        entity: usize,
        id: AnimationId,
        pose: &Pose,
    ) -> Result<Option<Self>> {
        let entry = assets::entity(files, entity)?.records.iter().find_map(|record| match record {
            Record::Animation(link) if link.id == u16::from(id.0) => Some(link.entry as u16),
            _ => None,
        });
        entry.map(|entry| Self::new(files, ANIMATIONS, entry.into(), pose)).transpose()
    }

    /// The same with the animation in this entry of an archive.
    pub(super) fn new(
        files: &GameFiles,
        archive: &'static str,
        entry: usize,
        pose: &Pose,
    ) -> Result<Self> {
        let animation = assets::animation(files, archive, entry)?;
        Ok(Self { animation, from: pose.clone(), frame: 0, elapsed: 0 })
    }

    /// Jumps to the keyframe that it is on its way to.
    pub(super) fn arrive(&mut self) {
        let (keyframes, looped) =
            (&self.animation.keyframes, usize::from(self.animation.loop_frame));
        self.from = std::mem::take(&mut self.from).with(&keyframes[self.frame].poses);
        let next = [self.frame + 1, looped].into_iter().find(|&frame| frame < keyframes.len());
        (self.frame, self.elapsed) = (next.unwrap_or(0), 0);
    }

    pub(super) fn step(&mut self) {
        self.elapsed += 1;
        if self.elapsed >= u32::from(self.animation.keyframes[self.frame].duration) {
            self.arrive();
        }
    }

    pub(super) fn pose(&self) -> Pose {
        let keyframe = &self.animation.keyframes[self.frame];
        self.from.clone().blended(
            &self.from.groups,
            &keyframe.poses,
            self.elapsed,
            keyframe.duration,
        )
    }
}
