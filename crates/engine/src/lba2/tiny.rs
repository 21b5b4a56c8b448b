//! [Tiny games](crate::tiny) in LBA2's files.
//!
//! Actor 1 is the penguin, so the first that a test adds is `actor_2`. Every island's bank has texts
//! 0 to 19, and [`ASIDE`]. The movies are `FIRST` and `SECOND`.

mod isle;
mod paint;

pub(crate) use isle::{Isle, SQUARE};
use vestige_asset::Palette;
use vestige_formats::adeline::background::{Header, Setting};
use vestige_formats::adeline::body::NO_PARENT;
use vestige_formats::adeline::body::lba2::{self as body, Body, Group, Vector};
use vestige_formats::adeline::effects::{self, Command, Impact};
use vestige_formats::adeline::entity::table::{self, EntityTable, Slot};
use vestige_formats::adeline::entity::{Action, Effect, Entity};
use vestige_formats::adeline::grid::{BlockSet, Cell, Columns, Lba2Fragment, Lba2Grid};
use vestige_formats::adeline::holomap::Arrow;
use vestige_formats::adeline::library::Cuboid;
use vestige_formats::adeline::padded::Table;
use vestige_formats::adeline::palette::{Settings, Shaded};
use vestige_formats::adeline::sprite::Sequence;
use vestige_formats::adeline::{Game, scene, text};

use super::{Lba2, World};
use crate::sim::actor::Traits;
use crate::sim::animation::AnimationId;
use crate::sim::space::Point;
use crate::sim::{BODIES, RESOURCES};
use crate::tiny::{self, Animations, BOUNDS, Layout, Part};
pub(crate) use crate::tiny::{START, Stuff, keyframe};

pub(crate) type Tiny = tiny::Tiny<Lba2>;
pub(crate) type Set = tiny::Set<Lba2>;
pub(crate) type Play = tiny::Play<Lba2>;

/// A text that floats over its speaker.
pub(crate) const ASIDE: i16 = 20;

const ROOMS: &str = "LBA_BKG.HQR";
const SCENES: u8 = 255;
const FIRST_FRAGMENT: u16 = 1 + SCENES as u16;
const LIBRARY: u16 = FIRST_FRAGMENT + 8;
/// How many cells a fragment has along each axis.
const FRAGMENT_SIDE: usize = 2;

pub(crate) fn at(cell: [usize; 3]) -> Point<i32> {
    tiny::at(cell)
}

/// It has no armour, and turns at 1,280 a second.
pub(crate) fn figure(cell: [usize; 3]) -> scene::Actor {
    scene::Actor { armour: 0, ..tiny::figure::<i32>(cell) }
}

/// It shows sprite 100, the first that is not one of the engine's own.
pub(crate) fn sprite(cell: [usize; 3], traits: Traits) -> scene::Actor {
    scene::Actor { sprite: 100, ..tiny::sprite::<i32>(cell, traits) }
}

pub(crate) fn action(effect: Effect, values: &[i32]) -> Action {
    tiny::action(Game::Lba2, effect, values)
}

/// After its first tick, in which no button counts.
pub(crate) fn playing(game: &Tiny) -> Play {
    let mut play = game.start();
    play.run(1, &[]);
    play
}

pub(crate) fn on(set: Set) -> Play {
    playing(&Tiny::new([set]))
}

impl Play {
    pub(crate) fn edit(&mut self) -> &mut World {
        self.game.world_mut()
    }
}

impl Layout for Lba2 {
    /// Each has two keyframes of 10 ticks. A walk covers 20 units a tick, and a blow has force 5.
    fn animations() -> Animations {
        let animation = |id| {
            let is_blow = AnimationId::BLOWS.contains(&AnimationId(id));
            let actions = Vec::from_iter(is_blow.then(|| action(Effect::Hit, &[1, 5])));
            (id, (tiny::stride(AnimationId(id), 160), actions))
        };
        (0..48).map(animation).collect()
    }

    fn fixtures(entity: &Entity) -> Vec<Part> {
        [figures(entity), interiors(), resources(), texts()].concat()
    }

    fn room(scene: usize, columns: Columns) -> Vec<Part> {
        let grid =
            Lba2Grid { library: 0, first_fragment: 0, used_blocks: BlockSet([0xff; 32]), columns };
        vec![(ROOMS, 1 + scene, grid.to_bytes().unwrap())]
    }

    /// It has the cells from 0, 0, 0 to 1, 1, 1.
    fn fragment(number: usize, columns: Columns) -> Part {
        let cell = |index: usize| {
            let [y, x, z] = [0, 1, 2].map(|axis| index / FRAGMENT_SIDE.pow(axis) % FRAGMENT_SIDE);
            columns.column(x, z)[y].unwrap_or(Cell { block: 0, piece: 0 })
        };
        let cells = (0..FRAGMENT_SIDE.pow(3)).map(cell).collect();
        let fragment = Lba2Fragment::from(Cuboid::new([FRAGMENT_SIDE as u8; 3], cells).unwrap());
        (ROOMS, usize::from(FIRST_FRAGMENT) + number, fragment.to_bytes().unwrap())
    }

    fn regulars(set: Set) -> Set {
        set.actor(figure([0, 1, 0]), "", "")
    }
}

/// Entities 0 to 15 are all the same, and their body has nothing to draw. Sequence 0 has sprites 0
/// to 3, and sequence 1 has 4 to 7.
fn figures(entity: &Entity) -> Vec<Part> {
    let slots = [Slot::Entity(0); 16].into_iter().chain([Slot::End]).collect();
    let entities = EntityTable { slots, entities: vec![entity.clone()] };
    let bounds = BOUNDS.map(|axis| axis.map(i32::from));
    let body = Body {
        header: body::Header { flags: 1 << 8, bounds, ..body::Header::default() },
        groups: vec![Group { parent: NO_PARENT, points: 1, ..Group::default() }],
        points: vec![Vector::default()],
        ..Body::default()
    };
    let sequences = [0, 4].map(|first| Sequence { name: *b"TINY", first, last: first + 3 });
    let mut parts = vec![
        (RESOURCES, table::ENTRY, entities.to_bytes().unwrap()),
        (BODIES, 0, body.to_bytes().unwrap()),
        ("DESERT.OBL", 0, body.to_bytes().unwrap()),
        ("ANIM3DS.HQR", 8, Table::from(sequences.to_vec()).to_bytes().unwrap()),
    ];
    parts.extend([5, 8, 43].map(|entry| (RESOURCES, entry, tiny::sprite_boxes(200))));
    parts.extend((0..64).map(|entry| ("OBJFIX.HQR", entry, body.to_bytes().unwrap())));
    parts
}

/// Each scene has the grid of its own number.
fn interiors() -> Vec<Part> {
    let header = Header {
        first_grid: 1,
        first_fragment: FIRST_FRAGMENT,
        first_library: LIBRARY,
        first_brick: LIBRARY + 1,
        brick_count: 1,
        hidden_brick: 1,
        ..Header::default()
    };
    let settings = Table::from(Vec::from_iter((0..SCENES).map(|grid| Setting { kind: 1, grid })));
    vec![
        (ROOMS, 0, header.to_bytes().unwrap()),
        (ROOMS, LIBRARY.into(), tiny::library(|code| code << 4)),
        (ROOMS, header.scene_table(), settings.to_bytes().unwrap()),
    ]
}

/// Islands from 4 on are on planet 2. Flow 0 has three dots, and impact 0 shows sprites 20 to 23.
fn resources() -> Vec<Part> {
    let arrow = |island| Arrow { planet: if island < 4 { 0 } else { 2 }, ..Arrow::default() };
    let (grey, remaps) = (Palette::grey(), [std::array::from_fn(|colour| colour as u8); 256]);
    let flow = effects::Flow {
        box_min: [-1000; 3],
        box_max: [1000; 3],
        speed: 100,
        weight: 10,
        dots: 3,
        ..effects::Flow::default()
    };
    let shape = effects::Shape { colour: 1, points: vec![[0, 0], [9, 9]], lines: vec![[0, 1]] };
    let sequence = effects::Sequence { sprites: [20, 23], duration: 400, ..Default::default() };
    let shaded = Shaded::new(Settings::default(), &grey, &remaps, &remaps).to_bytes().unwrap();
    let mut parts = vec![
        ("HOLOMAP.HQR", 12, Table::from(Vec::from_iter((0..305).map(arrow))).to_bytes().unwrap()),
        (RESOURCES, isle::PALETTE, shaded.clone()),
        (RESOURCES, 42, shaded),
        (RESOURCES, 45, effects::write_flows(&[flow]).unwrap()),
        (RESOURCES, 46, effects::write_shapes(&vec![shape; 4]).unwrap()),
        (
            RESOURCES,
            47,
            effects::write_impacts(&[Impact { commands: vec![Command::Sprites { sequence }] }])
                .unwrap(),
        ),
        (RESOURCES, 48, b"FIRST.SMK\r\nSECOND.SMK\r\n".to_vec()),
    ];
    parts.extend([0, 9, 10].map(|entry| (RESOURCES, entry, grey.as_bytes().to_vec())));
    parts
}

fn texts() -> Vec<Part> {
    let line = |id| text::Line { style: if id == ASIDE { 8 } else { 1 }, text: b"Hello".to_vec() };
    let bank = text::Bank { lines: (0..=ASIDE).map(line).collect(), trailing: Vec::new() };
    let ids = Vec::from_iter(0..=ASIDE as u16);
    let pair = [text::write_ids(&ids), bank.to_bytes(Game::Lba2).unwrap()];
    (0..30).map(|entry| ("TEXT.HQR", entry, pair[entry % 2].clone())).collect()
}
