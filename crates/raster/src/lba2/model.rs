//! Bodies that have been checked and laid out for drawing.

mod faces;
mod pose;
mod posed;

use std::ops::Range;

pub use faces::Stage;
pub use pose::Pose;
pub use posed::{Placement, Posed};
use vestige_asset::{Error, Result};
use vestige_formats::adeline::body::NO_PARENT;
use vestige_formats::adeline::body::lba2::{self as stored, Batch, Body, Mapping, Polygon};

use super::fill::Kind;
use super::matrix::{Vector, around};
use super::sketch::{Page, Tile};

const UNSORTED: u32 = 1 << 9;
const HAS_GLASS: u32 = 1 << 10;

/// A body, ready to be posed and drawn.
#[derive(Debug, Clone)]
pub struct Model {
    flags: u32,
    limbs: Vec<Limb>,
    points: Vec<[i16; 3]>,
    normals: Vec<stored::Vector>,
    face_normals: Vec<stored::Vector>,
    /// Polygons, then lines, then spheres: the order of those that are equally far.
    faces: Vec<Face>,
    /// No point is further from the origin, when all are taken as one piece.
    reach: i32,
    bounds: [Vector; 2],
}

/// A group of points that move together.
#[derive(Debug, Clone)]
struct Limb {
    /// The limb and the point that it hangs from.
    joint: Option<(usize, usize)>,
    points: Range<usize>,
    face_normals: Range<usize>,
}

#[derive(Debug, Clone, Copy)]
struct Face {
    points: [u16; 4],
    corners: u8,
    colour: u8,
    shape: Shape,
}

#[derive(Debug, Clone, Copy)]
enum Shape {
    Polygon { kind: Kind, lighting: Lighting, skin: Skin },
    Line,
    Sphere { kind: Kind, radius: u16 },
}

#[derive(Debug, Clone, Copy)]
enum Lighting {
    Unlit,
    Flat { normal: u16 },
    Smooth,
}

#[derive(Debug, Clone, Copy)]
enum Skin {
    Plain,
    Fixed(Tile, [[u16; 2]; 4]),
    Reflected(Tile, [u8; 2]),
}

impl Model {
    /// Fails if the body names a point, a texture, a material or a group that it does not have.
    /// A normal that it does not have is in the dark.
    pub fn new(body: &Body) -> Result<Self> {
        let polygons = body.batches.iter().flat_map(|batch| {
            batch.polygons.iter().map(move |polygon| Face::polygon(body, batch, polygon))
        });
        let lines = body.lines.iter().map(|l| Face::new(body, &l.points, l.colour, Shape::Line));
        let spheres = body.spheres.iter().map(|sphere| {
            let kind = if sphere.material == 0 { Kind::Solid } else { Kind::SeeThrough };
            let shape = Shape::Sphere { kind, radius: sphere.radius };
            Face::new(body, &[sphere.point], sphere.colour, shape)
        });
        let points: Vec<_> = body.points.iter().map(|point| point.xyz).collect();
        let square = |point: &[i16; 3]| point.iter().map(|&part| i64::from(part).pow(2)).sum();
        Ok(Self {
            flags: body.header.flags,
            limbs: limbs(body)?,
            reach: points.iter().map(square).max().map_or(0, i64::isqrt) as i32 + 1,
            bounds: around(&Vec::from_iter(points.iter().map(|point| point.map(i32::from)))),
            points,
            normals: body.normals.clone(),
            face_normals: body.face_normals.clone(),
            faces: polygons.chain(lines).chain(spheres).collect::<Result<_>>()?,
        })
    }

    /// From an entry of an archive.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        Self::new(&Body::read(bytes)?)
    }

    /// A measure of the work of drawing it.
    pub(super) fn size(&self) -> usize {
        self.faces.len() + self.points.len() + self.normals.len() + self.face_normals.len()
    }

    pub(super) fn reach(&self) -> i32 {
        self.reach
    }

    /// The least and the greatest corner of its points, taken as one piece.
    pub(super) fn bounds(&self) -> [Vector; 2] {
        self.bounds
    }
}

/// The last limb takes whatever the groups leave over, so that every point has one.
fn limbs(body: &Body) -> Result<Vec<Limb>> {
    let (all_points, all_normals) = (body.points.len(), body.face_normals.len());
    let mut limbs: Vec<Limb> = Vec::new();
    for (index, group) in body.groups.iter().enumerate() {
        let ends = limbs.last().map(|last| (last.points.end, last.face_normals.end));
        let (point, normal) = ends.unwrap_or_default();
        let joint = (index > 0 && group.parent != NO_PARENT)
            .then_some((group.parent.into(), group.pivot.into()));
        if joint.is_some_and(|(parent, pivot)| parent >= index || pivot >= point) {
            let message = format!("group {index} hangs from a group or point that comes after it");
            return Err(Error::damaged(message));
        }
        limbs.push(Limb {
            joint,
            points: point..all_points.min(point + usize::from(group.points)),
            face_normals: normal..all_normals.min(normal + usize::from(group.face_normals)),
        });
    }
    let mut last = limbs.pop().unwrap_or(Limb { joint: None, points: 0..0, face_normals: 0..0 });
    (last.points.end, last.face_normals.end) = (all_points, all_normals);
    limbs.push(last);
    Ok(limbs)
}

impl Face {
    fn new(body: &Body, points: &[u16], colour: u16, shape: Shape) -> Result<Self> {
        if let Some(point) = points.iter().find(|&&point| usize::from(point) >= body.points.len()) {
            return Err(missing("point", *point));
        }
        Ok(Self {
            points: padded(points),
            corners: points.len() as u8,
            colour: colour as u8,
            shape,
        })
    }

    fn polygon(body: &Body, batch: &Batch, polygon: &Polygon) -> Result<Self> {
        if !(3..=4).contains(&polygon.points.len()) {
            return Err(Error::damaged("a polygon is neither a triangle nor a quad"));
        }
        let material = batch.material();
        let kind = Kind::from_number(material).filter(|_| material < Kind::PerspectiveFog as u8);
        let kind = kind.ok_or_else(|| missing("material", material.into()))?;
        let is_textured = material >= Kind::Texture as u8;
        let lighting = match kind {
            Kind::SeeThrough | Kind::Mesh => Lighting::Unlit,
            _ if batch.is_flat() => Lighting::Flat { normal: polygon.normal },
            _ if material.is_multiple_of(4) && kind != Kind::Gouraud => Lighting::Unlit,
            _ => Lighting::Smooth,
        };
        let skin = match &polygon.mapping {
            Mapping::Fixed { texture, coordinates } if is_textured => {
                Skin::Fixed(tile(body, *texture)?, padded(coordinates))
            }
            Mapping::Reflected { texture, scale } if is_textured => {
                Skin::Reflected(tile(body, *texture)?, *scale)
            }
            _ => Skin::Plain,
        };
        Self::new(body, &polygon.points, polygon.colour, Shape::Polygon { kind, lighting, skin })
    }
}

/// Repeats the first to make four, so that a test of all corners need not count them.
fn padded<T: Copy + Default>(items: &[T]) -> [T; 4] {
    std::array::from_fn(|at| items.get(at).or(items.first()).copied().unwrap_or_default())
}

fn tile(body: &Body, index: u16) -> Result<Tile> {
    let texture = body.textures.get(usize::from(index)).ok_or_else(|| missing("texture", index))?;
    let [start, repeat_mask] = [texture.origin, texture.mask].map(u16::from_le_bytes);
    Ok(Tile { page: Page::Models, start, repeat_mask })
}

fn missing(what: &str, index: u16) -> Error {
    Error::damaged(format!("the body uses {what} {index}, which does not exist"))
}
