//! Bodies and the ways to show them, from a seed. The recorded hashes depend on every draw here.

use vestige_formats::adeline::animation::Pose as Bone;
use vestige_formats::adeline::body::NO_PARENT;
use vestige_formats::adeline::body::lba2::{self as stored, Batch, Body, Group, Mapping, Polygon};

use crate::lba2::fill::{Bank, Filler, Fog};
use crate::lba2::*;
use crate::testing::Dice;
use crate::{Canvas, Rect};

/// A page of textures or a table of colours: noise, with a good many zeros.
pub(super) fn page(dice: &mut Dice) -> Vec<u8> {
    (0..1 << 16).map(|_| dice.roll(-60, 255).max(0) as u8).collect()
}

pub(super) fn angles(dice: &mut Dice, reach: i32) -> [Angle; 3] {
    dice.triple(reach).map(|units| Angle::new(units.into()))
}

/// Materials for which the community's fillers read outside their tables, in fog and without it.
pub(super) const UNSOUND_IN_FOG: &[u16] = &[18, 19, 22, 23];
const UNSOUND_WHEN_PLAIN: &[u16] = &[16];
/// Near an isometric camera their distances change sign, and the original draws them as noise.
const IN_PERSPECTIVE: &[u16] = &[16, 17, 18, 19, 20, 21, 22, 23];

/// Faces between scattered points, in all materials but the `avoided` ones.
pub(super) fn body(dice: &mut Dice, groups: u16, size: i32, avoided: &[u16]) -> Body {
    let mut body = Body::default();
    body.header.flags = dice.pick(&[0, 0, 0x200, 0x400]);
    for group in 0..groups {
        let (points, face_normals) = (dice.roll(4, 8) as u16, dice.roll(0, 3) as u16);
        let (parent, pivot) = match group {
            0 => (NO_PARENT, 0),
            _ => (below(dice, group.into()), below(dice, body.points.len())),
        };
        body.groups.push(Group { parent, pivot, points, face_normals });
        let mut vector = |reach| stored::Vector { xyz: dice.triple(reach), group };
        body.points.extend((0..points).map(|_| vector(size)));
        body.normals.extend((0..points).map(|_| vector(8800)));
        body.face_normals.extend((0..face_normals).map(|_| vector(8800)));
    }
    body.textures = [([0, 0], [255, 255]), ([64, 32], [63, 31]), ([128, 192], [15, 63])]
        .map(|(origin, mask)| stored::Texture { origin, mask })
        .into();
    let materials: Vec<u16> = (0..24).filter(|material| !avoided.contains(material)).collect();
    body.batches = (0..8).map(|_| batch(dice, &body, &materials)).collect();
    for _ in 0..dice.roll(0, 2) {
        let [a, b, point] = [(); 3].map(|()| below(dice, body.points.len()));
        let (colour, radius) = (below(dice, 256), dice.roll(1, size / 3) as u16);
        body.lines.push(stored::Line { material: 0, colour, points: [a, b] });
        body.spheres.push(stored::Sphere { material: below(dice, 2), colour, point, radius });
    }
    body
}

fn below(dice: &mut Dice, count: usize) -> u16 {
    dice.roll(0, count as i32 - 1) as u16
}

fn batch(dice: &mut Dice, body: &Body, materials: &[u16]) -> Batch {
    let (material, corners) = (dice.pick(materials), dice.roll(3, 4));
    // The original gives a reflection in perspective the distances of the face before.
    let reflects = material < 16 && dice.roll(0, 2) == 0;
    let polygon = |_| {
        let texture = below(dice, body.textures.len());
        let coordinates = (0..corners).map(|_| [(); 2].map(|()| below(dice, 0x6000))).collect();
        let mapping = match material {
            _ if reflects => {
                Mapping::Reflected { texture, scale: [(); 2].map(|()| below(dice, 48) as u8) }
            }
            8.. => Mapping::Fixed { texture, coordinates },
            _ => Mapping::Plain,
        };
        Polygon {
            points: (0..corners).map(|_| below(dice, body.points.len())).collect(),
            colour: below(dice, 0x2000),
            normal: below(dice, body.normals.len() + body.face_normals.len()),
            mapping,
            spare: 0,
        }
    };
    let kind =
        material | (Batch::QUADS * (corners as u16 - 3)) | (Batch::REFLECTIVE * reflects as u16);
    Batch { kind, polygons: (0..4).map(polygon).collect() }
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Manner {
    Jointed,
    Rigid,
    InFlight,
}

/// One model in one picture.
pub(super) struct Showing {
    pub(super) body: Body,
    pub(super) manner: Manner,
    pub(super) keyframes: [Vec<Bone>; 2],
    pub(super) progress: u32,
    pub(super) projection: Projection,
    pub(super) target: Vector,
    pub(super) view: [Angle; 3],
    pub(super) distance: i32,
    pub(super) sun: [Angle; 3],
    pub(super) placement: Placement,
    pub(super) bank: Bank,
    pub(super) palette_row: u8,
    pub(super) clip: Rect,
}

impl Showing {
    pub(super) const PICTURE: Rect = Rect::sized(0, 0, 240, 180);

    /// With no bank it is isometric.
    pub(super) fn new(dice: &mut Dice, bank: Option<Bank>) -> Self {
        let manner =
            dice.pick(&[Manner::Jointed, Manner::Jointed, Manner::Rigid, Manner::InFlight]);
        let groups = if let Manner::Jointed = manner { dice.roll(1, 8) as u16 } else { 1 };
        let bone = |dice: &mut Dice| match dice.roll(0, 4) {
            0 => Bone { kind: 1, values: dice.triple(300) },
            _ => Bone { kind: 0, values: dice.triple(5000) },
        };
        let (centre, focal) =
            ([120, 90], dice.pick(&[[200, 200], [600, 600], [600, 300], [300, 200]]));
        let projection = match bank {
            None => Projection::Isometric { centre },
            Some(_) => Projection::Perspective { centre, near: dice.pick(&[128, 3000]), focal },
        };
        let target = dice.triple(16_000).map(|part| i32::from(part) + 16_000);
        // The same place on an isometric screen, further back or forward.
        let shift = if bank.is_none() { dice.pick(&[0, -2000, 2000]) } else { 0 };
        let position = [(0, 5), (1, 4), (2, 5)]
            .map(|(axis, share)| target[axis] + share * shift + dice.roll(-700, 700));
        let (bank, palette_row, avoided) = match (bank, dice.pick(&[12, 12, 60, 172])) {
            (None, _) if shift == 0 => (Bank::Plain, 12, IN_PERSPECTIVE),
            (None | Some(Bank::Plain), _) => (Bank::Plain, 12, UNSOUND_WHEN_PLAIN),
            (Some(bank), 12) => (bank, 12, [].as_slice()),
            (Some(bank), row) => (bank, row, UNSOUND_IN_FOG),
        };
        Self {
            body: body(dice, groups, 600, avoided),
            manner,
            keyframes: [(); 2].map(|()| (0..groups).map(|_| bone(dice)).collect()),
            progress: dice.roll(0, 65_535) as u32,
            projection,
            target,
            view: angles(dice, 2048),
            distance: dice.pick(&[3200, 4000, 6000, 12_000]),
            sun: angles(dice, 2048),
            placement: Placement { position, angles: angles(dice, 2048) },
            bank,
            palette_row,
            clip: dice.pick(&[Self::PICTURE, Self::PICTURE, Rect::new(90, 60, 160, 130)]),
        }
    }

    /// The picture, and the box that the model reports.
    pub(super) fn draw(
        &self,
        table: &[u8],
        texture: &[u8],
        bands: usize,
    ) -> (Canvas, Option<Rect>) {
        let model = Model::new(&self.body).unwrap();
        let camera = Camera::following(self.projection, self.target, self.view, self.distance);
        let pose = Pose::blend(&self.keyframes[0], &self.keyframes[1], self.progress);
        let posed = match self.manner {
            Manner::Jointed => model.posed(&camera, self.placement, &pose),
            Manner::Rigid => model.rigid(&camera, self.placement),
            Manner::InFlight => model.in_flight(&camera, self.placement),
        };
        let (light, fog) = (Light::new(self.sun[0], self.sun[1]), Fog::new(2000, 30_000));
        let mut sketch = Sketch::default();
        let area =
            posed.sketch(&Stage { light, bank: self.bank, fog, clip: self.clip }, &mut sketch);

        let mut canvas =
            Canvas::new(Self::PICTURE.width() as usize, Self::PICTURE.height() as usize);
        canvas.pixels_mut().fill(0x37);
        canvas.clear_depths();
        let mut filler = Filler::new(table);
        filler.lineage = crate::lba2::fill::Lineage::Community;
        filler.choose_palette_row(self.palette_row);
        for mut band in canvas.bands(bands) {
            let pages = Pages { models: texture, ..Pages::default() };
            sketch.draw(&mut band.clipped(self.clip), filler, pages);
        }
        (canvas, area)
    }
}
