//! Where LBA1 keeps what the simulation needs.

use std::sync::Arc;

use vestige_asset::{Error, Result};
use vestige_formats::adeline::Game;
use vestige_formats::adeline::animation::{Animation, Keyframe};
use vestige_formats::adeline::body::lba1::{Body, JOINTED};
use vestige_formats::adeline::entity::Entity;
use vestige_formats::adeline::grid::{Columns, Lba1Grid};
use vestige_formats::adeline::library::Library;
use vestige_formats::adeline::padded::Table;
use vestige_formats::adeline::scene::Scene;
use vestige_formats::adeline::sprite::Bounds;
use vestige_formats::typed_text;
use vestige_raster::room::Room;

use super::actor::ActorId;
use super::space::Extent;
use super::time::SECOND;
use super::world::World;
use crate::GameFiles;
use crate::script::Program;

pub(super) const SCENES: &str = "SCENE.HQR";
pub(super) const RESOURCES: &str = "RESS.HQR";
pub(super) const ANIMATIONS: &str = "ANIM.HQR";
const ENTITIES: &str = "FILE3D.HQR";
const GRIDS: &str = "LBA_GRI.HQR";
pub(super) const BANKS_A_LANGUAGE: usize = 14;
const FIRST_FRAGMENT: usize = 120;
/// In `RESS.HQR`.
const SPRITE_BOUNDS: usize = 3;

/// What the game's program was built or set up to be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Edition {
    /// Not the floppy edition, which has no speech and no movies.
    pub is_cd: bool,
    /// Sold under its American title.
    pub is_american: bool,
}

impl Edition {
    /// Goes by the files, as the program itself is not read.
    pub fn of(files: &GameFiles) -> Self {
        let setup = files.typed("SETUP.LST", 1 << 16);
        let denies = |line: &str| {
            line.split_whitespace().collect::<String>().eq_ignore_ascii_case("Version_US:0")
        };
        Self {
            is_cd: !files.has("FLA_GIF.HQR"),
            is_american: !setup.is_ok_and(|setup| typed_text::lines(&setup).any(denies)),
        }
    }
}

pub(super) fn scene(files: &GameFiles, number: usize) -> Result<(Scene, Program)> {
    files.read(SCENES, number, |bytes| {
        let scene = Scene::read(Game::Lba1, bytes)?;
        if scene.actors.len() > ActorId::COUNT {
            return Err(Error::damaged("the scene has more actors than scripts can name"));
        }
        let program = Program::new(&scene, bytes)?;
        Ok((scene, program))
    })
}

pub(super) fn room(files: &GameFiles, scene: usize) -> Result<Room> {
    let grid = files.read(GRIDS, scene, Lba1Grid::read)?;
    Ok(Room::new(&grid.columns, files.read("LBA_BLL.HQR", scene, Library::read)?))
}

pub(super) fn fragment(files: &GameFiles, number: i16) -> Result<Arc<Columns>> {
    let entry = FIRST_FRAGMENT.wrapping_add_signed(number.into());
    files.cached(GRIDS, entry, |bytes| Ok(Lba1Grid::read(bytes)?.columns))
}

pub(super) fn entity(files: &GameFiles, entry: usize) -> Result<Arc<Entity>> {
    files.cached(ENTITIES, entry, |bytes| Ok(Entity::read(Game::Lba1, bytes)))
}

/// It has at least one keyframe.
pub(super) fn animation(
    files: &GameFiles,
    archive: &'static str,
    entry: usize,
) -> Result<Arc<Animation>> {
    files.cached(archive, entry, |bytes| {
        let animation = Some(Animation::read(bytes)?).filter(|it| !it.keyframes.is_empty());
        animation.ok_or_else(|| Error::damaged("the animation has no keyframe"))
    })
}

/// Where each sprite is drawn, and the room that it takes up.
#[derive(Debug, Clone, Default)]
pub struct SpriteBounds(Arc<Table<Bounds>>);

impl SpriteBounds {
    pub(super) fn load(files: &GameFiles) -> Result<Self> {
        files.cached(RESOURCES, SPRITE_BOUNDS, Table::read).map(Self)
    }

    /// Those of one sprite.
    pub fn get(&self, sprite: i16) -> Option<&Bounds> {
        self.0.value.get(usize::try_from(sprite).ok()?)
    }

    pub(super) fn extent(&self, sprite: i16) -> Extent {
        self.get(sprite).map(|it| Extent::spanning([it.x, it.y, it.z])).unwrap_or_default()
    }
}

/// What cannot be read is reported, and something harmless stands in for it.
impl World {
    pub(super) fn load_entity(&mut self, entry: i16) -> Arc<Entity> {
        let entry = index(entry);
        let entity = entity(&self.files, entry);
        let entity = self.tolerate(entity).unwrap_or_default();
        if let Some(fault) = entity.fault.clone() {
            self.report(self.files.locate(fault, ENTITIES, entry));
        }
        entity
    }

    pub(super) fn load_body(&mut self, entry: i16) -> Arc<Body> {
        let body = self.files.cached("BODY.HQR", index(entry), Body::read);
        self.tolerate(body).unwrap_or_else(|| Arc::new(Body { flags: JOINTED, ..Body::default() }))
    }

    /// It has at least one keyframe.
    pub(super) fn load_animation(&mut self, entry: i16) -> Arc<Animation> {
        let animation = animation(&self.files, ANIMATIONS, index(entry));
        self.tolerate(animation).unwrap_or_else(|| {
            // It must end, or whoever waits for it would wait for ever.
            let pause = Keyframe { duration: SECOND as u16, ..Keyframe::default() };
            Arc::new(Animation { keyframes: vec![pause], ..Animation::default() })
        })
    }
}

fn index(entry: i16) -> usize {
    (entry as u16).into()
}
