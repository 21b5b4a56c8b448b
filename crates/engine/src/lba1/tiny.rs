//! [Tiny games](crate::tiny) in LBA1's files.

mod paint;

pub(crate) use paint::*;
use vestige_formats::adeline::body::NO_PARENT;
use vestige_formats::adeline::body::lba1::{Body, Group, JOINTED};
use vestige_formats::adeline::entity::{Action, Effect, Entity};
use vestige_formats::adeline::grid::{BlockSet, Columns, LBA1_ROOMS, Lba1Grid};
use vestige_formats::adeline::{Game, scene};

use super::{AnimationId, Behaviour, Lba1, Point, Traits};
use crate::sim::{BODIES, RESOURCES};
use crate::tiny::{self, Animations, BOUNDS, Layout, Part};
pub(crate) use crate::tiny::{START, Stuff, keyframe};

pub(crate) type Tiny = tiny::Tiny<Lba1>;
pub(crate) type Set = tiny::Set<Lba1>;
pub(crate) type Play = tiny::Play<Lba1>;

pub(crate) fn at(cell: [usize; 3]) -> Point {
    tiny::at(cell)
}

pub(crate) fn figure(cell: [usize; 3]) -> scene::Actor {
    tiny::figure::<i16>(cell)
}

pub(crate) fn sprite(cell: [usize; 3], traits: Traits) -> scene::Actor {
    tiny::sprite::<i16>(cell, traits)
}

pub(crate) fn action(effect: Effect, values: &[i32]) -> Action {
    tiny::action(Game::Lba1, effect, values)
}

impl Layout for Lba1 {
    /// Each has two keyframes of 10 ticks. A walk covers 20 units a tick, a blow has force 5, and
    /// the ball is thrown ahead and a little upwards.
    fn animations() -> Animations {
        let animation = |id| {
            let actions = match AnimationId(id) {
                AnimationId::THROW => vec![action(Effect::ThrowBall, &[1, 600, 30, 100, 20])],
                AnimationId::SLASH => vec![action(Effect::HitAsHero, &[2])],
                id if AnimationId::BLOWS.contains(&id) => vec![action(Effect::Hit, &[2, 5])],
                _ => Vec::new(),
            };
            (id, (tiny::stride(AnimationId(id), 10), actions))
        };
        (0..=AnimationId::DRAW_SABRE.0).map(animation).collect()
    }

    /// The entity is there once for each behaviour, and its body has nothing to draw.
    fn fixtures(entity: &Entity) -> Vec<Part> {
        let groups = vec![Group { points: 1, parent: NO_PARENT, ..Group::default() }];
        let body = Body {
            flags: JOINTED,
            bounds: BOUNDS,
            points: vec![[0; 3]],
            groups,
            ..Body::default()
        };
        let entity = entity.to_bytes(Game::Lba1).unwrap();
        let entities = Behaviour::ALL.map(|it| ("FILE3D.HQR", it as usize, entity.clone()));
        let rest = [(BODIES, 0, body.to_bytes().unwrap()), (RESOURCES, 3, tiny::sprite_boxes(128))];
        entities.into_iter().chain(rest).collect()
    }

    fn room(scene: usize, columns: Columns) -> Vec<Part> {
        vec![grid(scene, columns), ("LBA_BLL.HQR", scene, tiny::library(|code| 0xf0 | code))]
    }

    fn fragment(number: usize, columns: Columns) -> Part {
        grid(LBA1_ROOMS + number, columns)
    }
}

fn grid(entry: usize, columns: Columns) -> Part {
    let grid = Lba1Grid { columns, used_blocks: Some(BlockSet([0xff; 32])) };
    ("LBA_GRI.HQR", entry, grid.to_bytes().unwrap())
}
