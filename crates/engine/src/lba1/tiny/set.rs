//! One scene of a tiny game, with its room.

use std::collections::BTreeMap;

use vestige_formats::adeline::Game;
use vestige_formats::adeline::grid::{BlockSet, Cell, Column, Columns, HEIGHT, Lba1Grid};
use vestige_formats::adeline::library::{Block, Library, Piece};
use vestige_formats::adeline::scene::{Actor, Scene, Zone};
use vestige_formats::adeline::script::{ZoneKind, assemble};

use crate::lba1::{Point, Traits};

/// The cell that the hero starts in, facing along z.
pub(crate) const START: [usize; 3] = [10, 1, 10];

/// What a cell is filled with.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Stuff {
    Air,
    Solid,
    /// Solid, with water on top.
    Water,
    /// One of the shapes from 2 to 13.
    Slope(u8),
}

const SHAPES: u8 = 13;

impl Stuff {
    fn block(self) -> u8 {
        match self {
            Self::Air => 0,
            Self::Solid => 1,
            Self::Slope(shape) => shape,
            Self::Water => SHAPES + 1,
        }
    }
}

/// The middle of a cell's underside.
pub(crate) fn at([x, y, z]: [usize; 3]) -> Point {
    Point::new(x as i16 * 512, y as i16 * 256, z as i16 * 512)
}

/// The record of someone who walks, collides and falls, standing in `cell`.
pub(crate) fn figure(cell: [usize; 3]) -> Actor {
    let traits = Traits::MEETS_ACTORS | Traits::MEETS_BRICKS | Traits::ENTERS_ZONES | Traits::FALLS;
    let Point { x, y, z } = at(cell);
    Actor {
        flags: traits.bits().into(),
        position: [x, y, z],
        speed: 40,
        armour: 1,
        life: 50,
        ..Actor::default()
    }
}

/// The record of a sprite that stands still in `cell`. Every sprite is a cube of 400.
pub(crate) fn sprite(cell: [usize; 3], traits: Traits) -> Actor {
    Actor { flags: (traits | Traits::SPRITE).bits().into(), speed: 0, ..figure(cell) }
}

/// A scene with its room.
#[derive(Clone)]
pub(crate) struct Set {
    /// Its scripts are replaced by those that are given as text.
    pub scene: Scene,
    scripts: Vec<(String, String)>,
    columns: BTreeMap<[usize; 2], Column>,
}

impl Set {
    /// The hero, at [`START`] on a floor of 32 by 32 cells, in silence.
    pub(crate) fn new() -> Self {
        Self::bare().fill([0, 0, 0], [31, 0, 31], Stuff::Solid)
    }

    /// The same with no floor.
    pub(crate) fn bare() -> Self {
        let mut scene = Scene::empty(Game::Lba1);
        scene.settings.ambience.iter_mut().for_each(|sound| sound.sample = -1);
        (scene.settings.ambience_delay, scene.settings.music) = (1000, 255);
        Self { scene, scripts: Vec::new(), columns: BTreeMap::new() }.actor(figure(START), "", "")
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

    /// Adds the next actor. Scripts know the first as `actor_1`.
    pub(crate) fn actor(mut self, record: Actor, life: &str, track: &str) -> Self {
        self.scene.actors.push(record);
        self.scripts.push(scripts(life, track));
        self
    }

    /// Adds a zone that reaches from the middle of one cell's underside to that of another's.
    pub(crate) fn zone(
        mut self,
        kind: ZoneKind,
        number: i16,
        corners: [[usize; 3]; 2],
        info: [i32; 3],
    ) -> Self {
        let [min, max] = corners.map(|cell| at(cell).vector());
        let info = std::array::from_fn(|place| info.get(place).copied().unwrap_or_default());
        self.scene.zones.push(Zone { min, max, code: kind as i16, number, info });
        self
    }

    /// Adds the next point.
    pub(crate) fn point(mut self, cell: [usize; 3]) -> Self {
        self.scene.points.push(at(cell).vector());
        self
    }

    /// The scene, with its scripts assembled.
    pub(crate) fn assembled(&self) -> Scene {
        let texts: Vec<(&str, &str)> =
            self.scripts.iter().map(|(life, track)| (&**life, &**track)).collect();
        let mut scene = self.scene.clone();
        for (actor, scripts) in scene.actors.iter_mut().zip(assemble(Game::Lba1, &texts).unwrap()) {
            actor.scripts = scripts;
        }
        scene
    }

    pub(super) fn scene_bytes(&self) -> Vec<u8> {
        self.assembled().to_bytes().unwrap()
    }

    pub(super) fn grid_bytes(&self) -> Vec<u8> {
        let columns =
            Columns::from_fn(|x, z| *self.columns.get(&[x, z]).unwrap_or(&[None; HEIGHT]));
        Lba1Grid { columns, used_blocks: Some(BlockSet([0xff; 32])) }.to_bytes().unwrap()
    }
}

/// Life runs again on every tick unless it says `end_life`, and `set_track start` starts the Track.
fn scripts(life: &str, track: &str) -> (String, String) {
    (format!("{life}\nreturn"), format!("start:\n{track}"))
}

/// A block for each shape, and then water. None has a brick to draw.
pub(super) fn library_bytes() -> Vec<u8> {
    let pieces = (1..=SHAPES).map(|shape| (shape, 0)).chain([(1, 0xf1)]);
    let block =
        |(shape, ground)| Block::new([1; 3], vec![Piece { shape, ground, brick: 0 }]).unwrap();
    Library { blocks: pieces.map(block).collect(), has_end_offset: false }.to_bytes().unwrap()
}
