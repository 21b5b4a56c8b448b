//! Something to draw in a tiny game.

use vestige_asset::Palette;
use vestige_formats::adeline::body::NO_PARENT;
use vestige_formats::adeline::body::lba2::{Body, Group, Header, Sphere, Vector};
use vestige_formats::adeline::palette::{Settings, Shaded};
use vestige_formats::adeline::sprite::{Bank, RawSprite};

use super::{LIBRARY, ROOMS, Tiny};
use crate::sim::{BODIES, RESOURCES};
use crate::tiny::BOUNDS;
use crate::tiny::paint::{BODY, SHADOW, SPRITE, bank, brick, font, one_block, patch};

/// The body of every figure and item.
fn ball() -> Vec<u8> {
    let bounds = BOUNDS.map(|axis| axis.map(i32::from));
    let body = Body {
        header: Header { flags: 1 << 8, bounds, ..Header::default() },
        groups: vec![Group { parent: NO_PARENT, points: 1, ..Group::default() }],
        points: vec![Vector { xyz: [0, 600, 0], ..Vector::default() }],
        spheres: vec![Sphere { material: 0, colour: BODY.into(), point: 0, radius: 300 }],
        ..Body::default()
    };
    body.to_bytes().unwrap()
}

/// No shade changes a colour but the darkest, which is that of shadows. Blending adds two colours.
fn shaded() -> Vec<u8> {
    let mut fog = [std::array::from_fn(|colour| colour as u8); 256];
    fog.iter_mut().step_by(16).for_each(|darkest| darkest.fill(SHADOW));
    let blend = std::array::from_fn(|new| std::array::from_fn(|old| (new + old) as u8));
    let settings = Settings { normal_shade: 12, ..Settings::default() };
    Shaded::new(settings, &Palette::grey(), &fog, &blend).to_bytes().unwrap()
}

impl Tiny {
    /// Gives it something to draw. Sprite 100 is 200 by 100, and those that scale are 10 square.
    pub(crate) fn painted(self) -> Self {
        let raw = [RawSprite::new(&patch(10, 10, SPRITE), 0, 0).unwrap()];
        let raw = Bank::from_iter(raw).to_bytes().unwrap();
        let mut parts = vec![
            (ROOMS, usize::from(LIBRARY) + 1, brick()),
            (BODIES, 0, ball()),
            ("OBJFIX.HQR", 0, ball()),
            ("SPRITES.HQR", 100, bank(&[patch(200, 100, SPRITE)])),
            (RESOURCES, 1, font()),
            (RESOURCES, 6, vec![0; 1 << 16]),
        ];
        parts.extend([27, 29, 42].map(|entry| (RESOURCES, entry, shaded())));
        parts.extend([11, 13].map(|entry| (RESOURCES, entry, vec![0; 1 << 16])));
        parts.extend((0..20).map(|entry| ("SPRIRAW.HQR", entry, raw.clone())));
        let add = |game: Self, (archive, index, bytes)| game.entry(archive, index, bytes);
        parts.into_iter().fold(self, add).paved(0)
    }

    /// Gives every solid cell this ground code.
    pub(crate) fn paved(self, ground: u8) -> Self {
        self.entry(ROOMS, LIBRARY.into(), one_block(ground))
    }
}
