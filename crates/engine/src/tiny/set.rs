//! One scene of a tiny game, with its room.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use vestige_formats::adeline::grid::{Cell, Column, Columns, HEIGHT};
use vestige_formats::adeline::library::{Block, Library, Piece};
use vestige_formats::adeline::scene::{Actor, Scene, Zone};
use vestige_formats::adeline::script::{ZoneKind, assemble};

use super::Layout;
use crate::sim::actor::Traits;
use crate::sim::space::{Point, Unit};

/// The cell that the hero starts in, facing along z.
pub(crate) const START: [usize; 3] = [10, 1, 10];

/// What a cell is filled with.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Stuff {
    Air,
    Solid,
    /// Solid, with one of the ground codes from 1 to 15 on top.
    Ground(u8),
    /// One of the shapes from 2 to 13.
    Slope(u8),
    /// A block that is known by its number, as a rail is.
    Block(u8),
}

const SHAPES: u8 = 13;

impl Stuff {
    pub(crate) const WATER: Self = Self::Ground(1);

    fn block(self) -> u8 {
        match self {
            Self::Air => 0,
            Self::Solid => 1,
            Self::Slope(block) | Self::Block(block) => block,
            Self::Ground(code) => SHAPES + code,
        }
    }
}

/// The middle of a cell's underside.
pub(crate) fn at<U: Unit>(cell: [usize; 3]) -> Point<U> {
    let ([x, y, z], middle) = (cell.map(|it| it as i32), U::CELL_ORIGIN + 256);
    Point::wrapped([x * 512 + middle, y * 256, z * 512 + middle])
}

/// The record of someone who walks, collides and falls, standing in `cell`.
pub(crate) fn figure<U: Unit>(cell: [usize; 3]) -> Actor {
    let traits = Traits::MEETS_ACTORS | Traits::MEETS_BRICKS | Traits::ENTERS_ZONES | Traits::FALLS;
    Actor {
        flags: traits.bits(),
        position: at::<U>(cell).vector().map(|it| it as i16),
        speed: 40,
        armour: 1,
        life: 50,
        ..Actor::default()
    }
}

/// The record of a sprite that stands still in `cell`. Every sprite is a cube of 400.
pub(crate) fn sprite<U: Unit>(cell: [usize; 3], traits: Traits) -> Actor {
    Actor { flags: (traits | Traits::SPRITE).bits(), speed: 0, ..figure::<U>(cell) }
}

/// A scene with its room.
#[derive(Clone)]
pub(crate) struct Set<G> {
    /// Its scripts are replaced by those that are given as text.
    pub scene: Scene,
    scripts: Vec<(String, String)>,
    columns: BTreeMap<[usize; 2], Column>,
    game: PhantomData<G>,
}

impl<G: Layout> Set<G> {
    /// The hero, at [`START`] on a floor of 32 by 32 cells, in silence.
    pub(crate) fn new() -> Self {
        Self::bare().fill([0, 0, 0], [31, 0, 31], Stuff::Solid)
    }

    /// The same with no floor.
    pub(crate) fn bare() -> Self {
        let mut scene = Scene::empty(G::GAME);
        scene.settings.ambience.iter_mut().for_each(|sound| sound.sample = -1);
        (scene.settings.ambience_delay, scene.settings.music) = (1000, 255);
        let empty =
            Self { scene, scripts: Vec::new(), columns: BTreeMap::new(), game: PhantomData };
        G::regulars(empty.actor(figure::<G::Unit>(START), "", ""))
    }

    /// Fills the cells from `min` to `max`, both included.
    pub(crate) fn fill(mut self, min: [usize; 3], max: [usize; 3], stuff: Stuff) -> Self {
        for x in min[0]..=max[0] {
            for z in min[2]..=max[2] {
                let column = self.columns.entry([x, z]).or_insert([None; HEIGHT]);
                column[min[1]..=max[1]].fill(Some(Cell { block: stuff.block(), piece: 0 }));
            }
        }
        self
    }

    /// Gives the hero his scripts.
    pub(crate) fn hero(mut self, life: &str, track: &str) -> Self {
        self.scripts[0] = scripts(life, track);
        self
    }

    /// Adds the next actor. Scripts know it as `actor_` and its number.
    pub(crate) fn actor(mut self, record: Actor, life: &str, track: &str) -> Self {
        self.scene.actors.push(record);
        self.scripts.push(scripts(life, track));
        self
    }

    /// Adds a zone that reaches from the middle of one cell's underside to that of another's.
    pub(crate) fn zone<const N: usize>(
        mut self,
        kind: ZoneKind,
        number: i16,
        corners: [[usize; 3]; 2],
        info: [i32; N],
    ) -> Self {
        let [min, max] = corners.map(|cell| at::<G::Unit>(cell).vector());
        let info = std::array::from_fn(|place| info.get(place).copied().unwrap_or_default());
        self.scene.zones.push(Zone { min, max, code: kind as i16, number, info });
        self
    }

    /// Adds the next point.
    pub(crate) fn point(mut self, cell: [usize; 3]) -> Self {
        self.scene.points.push(at::<G::Unit>(cell).vector());
        self
    }

    /// The scene, with its scripts assembled.
    pub(crate) fn assembled(&self) -> Scene {
        let texts: Vec<(&str, &str)> =
            self.scripts.iter().map(|(life, track)| (&**life, &**track)).collect();
        let mut scene = self.scene.clone();
        for (actor, scripts) in scene.actors.iter_mut().zip(assemble(G::GAME, &texts).unwrap()) {
            actor.scripts = scripts;
        }
        scene.renew_saves().unwrap();
        scene
    }

    pub(super) fn columns(&self) -> Columns {
        Columns::from_fn(|x, z| *self.columns.get(&[x, z]).unwrap_or(&[None; HEIGHT]))
    }
}

/// Life runs again on every tick unless it says `end_life`, and `set_track start` starts the Track.
fn scripts(life: &str, track: &str) -> (String, String) {
    (format!("{life}\nreturn"), format!("start:\n{track}"))
}

/// A block for each shape, and then for each ground code, as `stored`. None has a brick to draw.
pub(crate) fn library(stored: fn(u8) -> u8) -> Vec<u8> {
    let grounds = (1..=15).map(|code| (1, stored(code)));
    let pieces = (1..=SHAPES).map(|shape| (shape, 0)).chain(grounds);
    let block =
        |(shape, ground)| Block::new([1; 3], vec![Piece { shape, ground, brick: 0 }]).unwrap();
    Library { blocks: pieces.map(block).collect(), has_end_offset: false }.to_bytes().unwrap()
}
