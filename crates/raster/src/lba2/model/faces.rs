//! From a posed model to shapes on the screen: which faces show, in what order, and how lit.

use super::{Face, HAS_GLASS, Lighting, Posed, Shape, Skin, UNSORTED};
use crate::Rect;
use crate::lba2::fill::{Bank, Fog, Kind, Vertex};
use crate::lba2::matrix::plus;
use crate::lba2::projection::faces_camera;
use crate::lba2::{Light, Sketch};

/// Where a point is put that is too near, or too far off the screen.
const NOWHERE: i16 = i16::MIN;

/// The conditions that a model is drawn in.
#[derive(Debug, Clone, Copy)]
pub struct Stage {
    /// The sun.
    pub light: Light,
    /// Whether fog and depth apply.
    pub bank: Bank,
    /// The range of depths, in a bank that has them.
    pub fog: Fog,
    /// A model whose points are all to one side of this is left out.
    pub clip: Rect,
}

/// A point on the screen.
#[derive(Clone, Copy)]
struct Spot {
    pixel: [i16; 2],
    /// Greater is nearer.
    rank: i16,
}

impl Spot {
    fn is_seen(self) -> bool {
        self.pixel[0] != NOWHERE
    }
}

impl Posed<'_> {
    /// Adds the faces that show to `sketch`. Gives the box around the model, if any does.
    pub fn sketch(&self, stage: &Stage, sketch: &mut Sketch) -> Option<Rect> {
        let spots: Vec<Spot> = self.points.iter().map(|&point| self.spot(point)).collect();
        let seen = spots.iter().filter(|spot| spot.is_seen());
        let mut area = seen.map(|spot| square(spot.pixel, 0)).fold(Rect::EMPTY, Rect::union);
        if area.intersection(stage.clip).is_empty() {
            return None;
        }
        let order = self.order(&spots, stage.bank);
        let brightness = self.brightness(stage.light);
        let painter = Painter { posed: self, stage, spots: &spots, brightness: &brightness };
        sketch.begin_pass(stage.bank, stage.fog);
        for &(_, index) in &order {
            let face = &self.model.faces[index as usize];
            match face.shape {
                Shape::Polygon { kind, lighting, skin } => {
                    painter.polygon(face, kind, lighting, &skin, sketch);
                }
                Shape::Line => painter.line(face, sketch),
                Shape::Sphere { kind, radius } => {
                    area = area.union(painter.sphere(face, kind, radius, sketch));
                }
            }
        }
        (!order.is_empty()).then_some(area)
    }

    #[inline]
    fn spot(&self, point: [i16; 3]) -> Spot {
        let ([x, y, z], projection) = (point.map(i32::from), self.camera.projection());
        let fits = |pixel: &[i32; 2]| pixel.iter().all(|part| part.unsigned_abs() < 1 << 15);
        let pixel = projection.pixel(plus([x, y, z], self.origin)).filter(fits);
        Spot {
            pixel: pixel.map_or([NOWHERE; 2], |pixel| pixel.map(|part| part as i16)),
            rank: if projection.is_perspective() { z } else { (x + z) >> 1 } as i16,
        }
    }

    /// The faces that show, each by its furthest point. Where depths are written the nearest come
    /// first, which saves painting over them.
    fn order(&self, spots: &[Spot], bank: Bank) -> Vec<(i16, u32)> {
        let mut order = Vec::with_capacity(self.model.faces.len());
        for (index, face) in self.model.faces.iter().enumerate() {
            let [a, b, c, d] = face.points.map(|point| spots[usize::from(point)]);
            let is_whole = a.is_seen() & b.is_seen() & c.is_seen() & d.is_seen();
            if face.corners < 3 || (is_whole && faces_camera([a.pixel, b.pixel, c.pixel])) {
                order.push((a.rank.min(b.rank).min(c.rank).min(d.rank), index as u32));
            }
        }
        if self.model.flags & UNSORTED == 0 {
            order.sort_unstable_by_key(|&(rank, index)| i64::from(rank) << 32 | i64::from(index));
            if bank.writes_depth() && self.model.flags & HAS_GLASS == 0 {
                order.reverse();
            }
        }
        order
    }
}

struct Painter<'a> {
    posed: &'a Posed<'a>,
    stage: &'a Stage,
    spots: &'a [Spot],
    brightness: &'a [u16],
}

impl Painter<'_> {
    fn polygon(&self, face: &Face, kind: Kind, lighting: Lighting, skin: &Skin, to: &mut Sketch) {
        let mut corners = [Vertex::default(); 4];
        let corners = &mut corners[..face.corners.into()];
        for (at, (corner, &point)) in corners.iter_mut().zip(&face.points).enumerate() {
            *corner = self.vertex(point);
            if let Lighting::Smooth = lighting {
                corner.light = self.brightness_of(point);
            }
            [corner.u, corner.v] = match skin {
                Skin::Plain => [0; 2],
                Skin::Fixed(_, coordinates) => coordinates[at],
                Skin::Reflected(_, scale) => self.reflection(point, *scale),
            };
            if kind as u8 >= Kind::Perspective as u8 {
                corner.w = (1i32 << 30).checked_div(self.z(point)).unwrap_or(0);
            }
        }
        let shade = match lighting {
            Lighting::Flat { normal } => (self.brightness_of(normal) >> 8) as u8,
            Lighting::Unlit | Lighting::Smooth => 0,
        };
        match *skin {
            Skin::Plain => to.polygon(kind, face.colour.wrapping_add(shade), corners),
            Skin::Fixed(tile, _) | Skin::Reflected(tile, _) => {
                to.choose_texture(tile);
                to.polygon(kind, shade, corners);
            }
        }
    }

    fn line(&self, face: &Face, to: &mut Sketch) {
        let ends = [face.points[0], face.points[1]].map(|point| self.vertex(point));
        if ends.iter().all(|end| end.x != NOWHERE) {
            to.line(face.colour, ends);
        }
    }

    /// Gives the box around it, which counts even where its centre is nowhere.
    fn sphere(&self, face: &Face, kind: Kind, radius: u16, to: &mut Sketch) -> Rect {
        let (centre, z) = (self.vertex(face.points[0]), self.z(face.points[0]));
        let Some(radius) = self.posed.camera.projection().radius(radius, z) else {
            return Rect::EMPTY;
        };
        if centre.x != NOWHERE {
            to.sphere(kind, face.colour, centre, radius);
        }
        square([centre.x, centre.y], radius)
    }

    #[inline]
    fn vertex(&self, point: u16) -> Vertex {
        let [x, y] = self.spots[usize::from(point)].pixel;
        Vertex {
            x,
            y,
            depth: self.stage.fog.depth(self.z(point).wrapping_neg()),
            ..Vertex::default()
        }
    }

    /// In the camera's space. An isometric view has only the rank to go by.
    #[inline]
    fn z(&self, point: u16) -> i32 {
        self.posed.origin[2].wrapping_add(self.spots[usize::from(point)].rank.into())
    }

    fn brightness_of(&self, normal: u16) -> u16 {
        self.brightness.get(usize::from(normal)).copied().unwrap_or(0)
    }

    /// The texel that a point's normal looks up. As in the game, a u that overflows spills into v.
    fn reflection(&self, point: u16, scale: [u8; 2]) -> [u16; 2] {
        let Posed { model, matrices, .. } = self.posed;
        let turned = model.normals.get(usize::from(point)).map_or([0; 3], |normal| {
            let matrix = matrices.get(usize::from(normal.group)).unwrap_or(&matrices[0]);
            matrix.turn(normal.xyz.map(i32::from))
        });
        let [u, v] = [0, 1].map(|axis| {
            (u32::from(turned[axis].wrapping_add(0x4000) as u16) * u32::from(scale[axis])) >> 4
        });
        [u as u16, (v | u >> 16) as u16]
    }
}

fn square([x, y]: [i16; 2], radius: i32) -> Rect {
    let least = radius.saturating_neg();
    Rect::new(least, least, radius, radius).moved(x.into(), y.into())
}
