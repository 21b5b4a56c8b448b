//! Models that screens show by themselves.

use std::rc::Rc;
use std::sync::Arc;

use vestige_asset::Result;
use vestige_formats::adeline::animation::Keyframe;
use vestige_formats::adeline::entity::{Entity, Record};
use vestige_formats::adeline::palette::Shaded;
use vestige_raster::Surface;
use vestige_raster::lba2::fill::Filler;
use vestige_raster::lba2::{
    Angle, Light, Model, Pages, Placement, Pose, Posed, Projection, Sketch, Stage,
};

use super::{Backdrop, Context};
use crate::GameFiles;
use crate::lba2::animation::AnimationId;
use crate::lba2::view::{item_camera, item_light};
use crate::show::{self, Posture};
use crate::sim::{self, ANIMATIONS};

pub(super) type Puppet = show::Puppet<Pose>;

impl Posture for Pose {
    fn towards(&self, keyframe: &Keyframe, elapsed: u32) -> Self {
        Self::blend(&self.0, &keyframe.poses, Self::progress(elapsed, keyframe.duration.into()))
    }
}

/// Sets off from `pose`. An entity that lacks the animation stands idle, if it can do that.
pub(super) fn puppet(
    entity: &Entity,
    id: AnimationId,
    pose: Pose,
    context: &mut Context,
) -> Option<Puppet> {
    let find = |AnimationId(id)| {
        entity.records.iter().find_map(|record| match record {
            Record::Animation(link) if link.id == id => Some(link.entry.cast_unsigned()),
            _ => None,
        })
    };
    let entry = find(id).or_else(|| find(AnimationId::IDLE))?;
    let animation = sim::animation(&context.media.files, ANIMATIONS, entry.into());
    Some(Puppet::new(context.tolerate(animation)?, pose))
}

pub(super) fn load(files: &GameFiles, archive: &'static str, entry: usize) -> Result<Arc<Model>> {
    files.cached(archive, entry, Model::read)
}

/// The perspective of most screens, with `centre` straight ahead.
pub(super) fn lens(centre: [i32; 2], focal: i32) -> Projection {
    Projection::Perspective { centre, near: 128, focal: [focal.max(1); 2] }
}

pub(super) fn facing(position: [i32; 3], heading: Angle) -> Placement {
    Placement { position, angles: [Angle::ZERO, heading, Angle::ZERO] }
}

/// The colours, the textures and the light that models are drawn with.
pub(super) struct Studio {
    pub shading: Option<Arc<Shaded>>,
    pub page: Rc<[u8]>,
    pub light: Light,
}

impl Studio {
    /// The scene's colours, with the light of the inventory.
    pub(super) fn new(backdrop: &Backdrop) -> Self {
        let page = backdrop.tolerate(backdrop.media.art.skins(backdrop.delay));
        let light = item_light();
        Self { shading: backdrop.skin.shading.clone(), page: page.unwrap_or_default(), light }
    }

    pub(super) fn filler(&self) -> Filler<'_> {
        self.shading.as_deref().map_or_else(|| Filler::new(&[]), Filler::for_palette)
    }

    pub(super) fn draw(&self, surface: &mut Surface, posed: &Posed) {
        self.draw_with(surface, posed, self.filler());
    }

    pub(super) fn draw_with(&self, surface: &mut Surface, posed: &Posed, filler: Filler) {
        let stage =
            Stage { light: self.light, bank: filler.bank, fog: filler.fog, clip: surface.clip() };
        let mut sketch = Sketch::default();
        posed.sketch(&stage, &mut sketch);
        sketch.draw(surface, filler, Pages { models: &self.page, ..Pages::default() });
    }

    /// At the middle of `lens`.
    pub(super) fn draw_item(
        &self,
        surface: &mut Surface,
        model: &Model,
        lens: Projection,
        distance: i32,
        heading: i32,
    ) {
        let camera = item_camera(lens, distance);
        self.draw(surface, &model.rigid(&camera, facing([0; 3], Angle::new(heading))));
    }
}
