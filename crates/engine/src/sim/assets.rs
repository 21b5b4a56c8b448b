//! What both games keep in the same files.

use std::sync::Arc;

use vestige_asset::{Error, Result};
use vestige_formats::adeline::animation::{Animation, Keyframe};
use vestige_formats::adeline::padded::Table;
use vestige_formats::adeline::scene::Scene;
use vestige_formats::adeline::sprite::Bounds;

use super::cast::ActorId;
use super::space::{Extent, Unit};
use super::{Ruleset, World};
use crate::GameFiles;
use crate::script::Program;

pub(crate) const SCENES: &str = "SCENE.HQR";
pub(crate) const RESOURCES: &str = "RESS.HQR";
pub(crate) const ANIMATIONS: &str = "ANIM.HQR";
pub(crate) const BODIES: &str = "BODY.HQR";

/// The originals have room for 255. Zones that overlap cost the square of their number in a tick.
const MOST_ZONES: usize = 1024;

/// It has a hero.
pub(crate) fn scene<G: Ruleset>(files: &GameFiles, number: usize) -> Result<(Scene, Program)> {
    files.read(SCENES, number.saturating_add(G::FIRST_SCENE_ENTRY), |bytes| {
        let scene = Scene::read(G::GAME, bytes)?;
        if scene.actors.len() > ActorId::COUNT {
            return Err(Error::damaged("the scene has more actors than scripts can name"));
        }
        if scene.zones.len() > MOST_ZONES {
            return Err(Error::damaged(format!("the scene has more than {MOST_ZONES} zones")));
        }
        let program = Program::new(&scene, bytes)?;
        Ok((scene, program))
    })
}

/// It has at least one keyframe.
pub(crate) fn animation(
    files: &GameFiles,
    archive: &'static str,
    entry: usize,
) -> Result<Arc<Animation>> {
    files.cached(archive, entry, |bytes| {
        let animation = Some(Animation::read(bytes)?).filter(|it| !it.keyframes.is_empty());
        animation.ok_or_else(|| Error::damaged("the animation has no keyframe"))
    })
}

/// Where each sprite of an archive is drawn, and the room that it takes up.
#[derive(Debug, Clone, Default)]
pub(crate) struct SpriteBounds(Arc<Table<Bounds>>);

impl SpriteBounds {
    /// Those of one sprite.
    pub(crate) fn get(&self, sprite: i16) -> Option<&Bounds> {
        self.0.value.get(usize::try_from(sprite).ok()?)
    }

    pub(crate) fn extent<U: Unit>(&self, sprite: i16) -> Extent<U> {
        self.get(sprite).map(|it| Extent::spanning([it.x, it.y, it.z])).unwrap_or_default()
    }
}

/// What cannot be read is reported, and something harmless stands in for it.
impl<G: Ruleset> World<G> {
    /// From this entry of `RESS.HQR`.
    pub(crate) fn load_sprite_bounds(&mut self, entry: usize) -> SpriteBounds {
        let table = self.files.cached(RESOURCES, entry, Table::read);
        self.tolerate(table).map(SpriteBounds).unwrap_or_default()
    }

    /// It has at least one keyframe.
    pub(crate) fn load_animation(&mut self, entry: i16) -> Arc<Animation> {
        let animation = animation(&self.files, ANIMATIONS, entry.cast_unsigned().into());
        self.tolerate(animation).unwrap_or_else(|| {
            // It must end, or whoever waits for it would wait for ever.
            let pause = Keyframe { duration: G::SECOND as u16, ..Keyframe::default() };
            Arc::new(Animation { keyframes: vec![pause], ..Animation::default() })
        })
    }
}
