//! What both maps mark, and the models that they mark it with.

use std::sync::Arc;

use vestige_formats::adeline::body::lba2::Body;
use vestige_formats::adeline::holomap::Arrow;
use vestige_formats::adeline::padded::Table;
use vestige_raster::Surface;
use vestige_raster::lba2::{Angle, Camera, Model, Placement, Pose, Projection, Vector};

use crate::lba2::progress::{self, HOLOMAP, Mark};
use crate::lba2::screens::Context;
use crate::lba2::screens::models::{self, Puppet, Studio};
use crate::lba2::time::TICK;
use crate::lba2::{World, assets};

const ARROW: usize = 10;
/// The one that the hero stands on.
const SHORT_ARROW: usize = 11;
/// The scale of a model that is as it was made.
pub(super) const LIFE_SIZE: i32 = 256;

/// The island that the arrow of this number is on.
pub(in crate::lba2) fn island_of(arrow: usize, world: &World) -> Option<u8> {
    Some(progress::arrows(&world.files).ok()?.value.get(arrow)?.island)
}

pub(super) struct Chart {
    arrows: Arc<Table<Arrow>>,
    /// The numbers of those that are set.
    marked: Vec<usize>,
    /// The one that the hero is on, which is also the number of its arrow.
    pub island: usize,
    pub planet: u8,
    pub arrow: Option<Arc<Model>>,
    /// With its height.
    pub short_arrow: Option<(Arc<Model>, i32)>,
    hero: Option<(Arc<Model>, Puppet)>,
    /// In milliseconds.
    pub age: i32,
}

impl Chart {
    pub(super) fn of(world: &World, context: &mut Context) -> Option<Self> {
        let (files, hero) = (&world.files, world.cast.hero());
        let arrows = context.tolerate(progress::arrows(files))?;
        let marks = world.progress.marks.iter().take(arrows.value.len()).enumerate();
        let height =
            files.cached(HOLOMAP, SHORT_ARROW, Body::read).map(|it| it.header.bounds[1][1]);
        let body = hero.figure().map(|it| assets::body_model(files, it.entry));
        let puppet = models::puppet(&hero.entity.1, hero.playback.id, hero.pose(), context);
        Some(Self {
            marked: marks.filter(|(_, mark)| mark.is_set()).map(|(number, _)| number).collect(),
            arrows,
            island: world.stage.settings.island.into(),
            planet: world.progress.planet,
            arrow: context.tolerate(models::load(files, HOLOMAP, ARROW)),
            short_arrow: context
                .tolerate(models::load(files, HOLOMAP, SHORT_ARROW))
                .zip(height.ok()),
            hero: context.tolerate(body.transpose()).flatten().zip(puppet),
            age: 0,
        })
    }

    pub(super) fn step(&mut self) {
        self.age = self.age.wrapping_add(TICK);
        self.hero.iter_mut().for_each(|(_, puppet)| _ = puppet.step(TICK));
    }

    pub(super) fn place(&self, arrow: usize) -> Arrow {
        self.arrows.value.get(arrow).copied().unwrap_or_default()
    }

    /// The arrows of the scenes that are marked on an island.
    pub(super) fn marked_on(&self, island: usize) -> impl Iterator<Item = usize> {
        let is_on = move |&arrow: &usize| {
            arrow >= Mark::LANDMARKS && usize::from(self.place(arrow).island) == island
        };
        self.marked.iter().copied().filter(is_on)
    }

    /// Whether an island or another landmark is marked, or anything on it.
    pub(super) fn is_marked(&self, landmark: usize) -> bool {
        self.marked.contains(&landmark) || self.marked_on(landmark).next().is_some()
    }

    /// The hero has that of his island.
    pub(super) fn text_of(&self, arrow: Option<usize>) -> i16 {
        self.place(arrow.unwrap_or(self.island)).text as i16
    }

    pub(super) fn draw_hero(&self, screen: &mut Surface, easel: &Easel, scale: i32, at: Placement) {
        if let Some((model, puppet)) = &self.hero {
            easel.draw(screen, model, scale, at, &puppet.pose());
        }
    }
}

/// How far an arrow is raised, of twice `swing`. `bobbing` is the one that moves, and for how long
/// it has.
pub(super) fn bob(arrow: usize, bobbing: Option<(usize, i32)>, swing: i32) -> i32 {
    let time = bobbing.filter(|&(own, _)| own == arrow).map_or(0, |(_, time)| time);
    swing - Angle::new(time.wrapping_mul(2)).turn([swing, 0])[0]
}

/// Where a map is seen from.
#[derive(Debug, Clone, Copy)]
pub(super) struct Viewpoint {
    pub centre: [i32; 2],
    pub focal: i32,
    pub target: Vector,
    pub angles: [Angle; 2],
    pub distance: i32,
}

impl Viewpoint {
    pub(super) fn camera(&self) -> Camera {
        self.camera_for(LIFE_SIZE)
    }

    /// A model is made smaller by making the whole world larger.
    fn camera_for(&self, scale: i32) -> Camera {
        let lens =
            Projection::Perspective { centre: self.centre, near: 128, focal: [self.focal; 2] };
        let (target, angles) = (
            self.target.map(|part| unscaled(part, scale)),
            [self.angles[0], self.angles[1], Angle::ZERO],
        );
        Camera::following(lens, target, angles, unscaled(self.distance, scale))
    }
}

fn unscaled(length: i32, scale: i32) -> i32 {
    (i64::from(length) * i64::from(LIFE_SIZE) / i64::from(scale)) as i32
}

/// Draws models of any scale from one viewpoint.
pub(super) struct Easel {
    pub viewpoint: Viewpoint,
    pub studio: Studio,
}

impl Easel {
    pub(super) fn draw(
        &self,
        screen: &mut Surface,
        model: &Model,
        scale: i32,
        at: Placement,
        pose: &Pose,
    ) {
        let (camera, position) =
            (self.viewpoint.camera_for(scale), at.position.map(|part| unscaled(part, scale)));
        self.studio.draw(screen, &model.posed(&camera, Placement { position, ..at }, pose));
    }
}
