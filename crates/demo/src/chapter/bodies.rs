//! Solids as LBA2's bodies.

use glam::{Vec2, Vec3, vec2, vec3};
use vestige_asset::Result;
use vestige_formats::adeline::Game;
use vestige_formats::adeline::figure::{self, Element, Figure, Form, Group, Paint, Point};

use super::pages::SIDE;
use crate::art::mesh::{Coat, Corner, Mesh, Solid};
use crate::art::palette::dither;
use crate::art::rig::{JOINTS, index_of};
use crate::art::textures::Texture;

// Materials: flat, and then smooth.
const UNLIT: u8 = 0;
const PAINTED: [u8; 2] = [1, 4];
const TEXTURED: [u8; 2] = [9, 10];

/// The side of a tile in texels, and the lengths after which textures repeat.
const TILE: usize = 64;
const REPEAT: Vec2 = vec2(1024.0, 1280.0);
/// Textures are made for rooms, which are seen from nearer.
const ENLARGED: f32 = 1.6;

/// Its parent, its pivot, and what moves with it.
pub(super) type Limb = (usize, [i32; 3], Mesh);

/// The tiles of a page of textures.
#[derive(Default)]
pub(super) struct Page(Vec<Vec<u8>>);

impl Page {
    /// The origin and the mask of the tile that shows a texture.
    fn tile(&mut self, texture: Texture) -> [[u8; 2]; 2] {
        let texel = |index: usize| {
            let (x, y) = (index % TILE, index / TILE);
            let at = (vec2(x as f32, y as f32) + 0.5) / TILE as f32 * REPEAT;
            let (ramp, lift) = texture(Corner { at: at.extend(0.0), normal: Vec3::Z });
            ramp.shade(9.6 + lift + dither(x, y))
        };
        let number = usize::from(index_of(&mut self.0, 0, (0..TILE * TILE).map(texel).collect()));
        let origin = [number % (SIDE / TILE), number / (SIDE / TILE)];
        [origin.map(|tiles| (tiles * TILE) as u8), [TILE as u8 - 1; 2]]
    }

    pub(super) fn texels(&self) -> Vec<u8> {
        let texel = |index: usize| {
            let (x, y) = (index % SIDE, index / SIDE);
            let tile = self.0.get(y / TILE * (SIDE / TILE) + x / TILE);
            tile.map_or(0, |tile| tile[y % TILE * TILE + x % TILE])
        };
        (0..SIDE * SIDE).map(texel).collect()
    }
}

/// A body on the shared skeleton, in a box that reaches `radius` each way and `height` up.
pub(super) fn jointed(mesh: &[Solid], extent: [i32; 2]) -> Result<Vec<u8>> {
    let own = |joint| mesh.iter().filter(|solid| solid.joint == joint).cloned().collect();
    let limbs = JOINTS.map(|(joint, parent, pivot)| (parent as usize, pivot, own(joint)));
    body(&limbs, extent, &mut Page::default())
}

/// One that does not move, and has no textures.
pub(super) fn rigid(mesh: Mesh) -> Result<Vec<u8>> {
    let top = mesh.iter().flat_map(|solid| solid.faces.iter().flatten()).map(|it| it.at.y as i32);
    let height = top.max().unwrap_or(0);
    body(&[(0, [0; 3], mesh)], [0, height], &mut Page::default())
}

pub(super) fn body(limbs: &[Limb], [radius, height]: [i32; 2], page: &mut Page) -> Result<Vec<u8>> {
    let mut figure = Figure {
        game: Game::Lba2,
        groups: limbs.iter().map(|&(parent, ..)| Group { parent, pivot: None }).collect(),
        points: Vec::new(),
        elements: Vec::new(),
        bounds: [[-radius, radius], [0, height], [-radius, radius]],
    };
    for (group, (_, pivot, mesh)) in limbs.iter().enumerate() {
        let first = figure.points.len();
        let mut point =
            |position| usize::from(index_of(&mut figure.points, first, Point { group, position }));
        // The original engine cannot pass over a group that has no points.
        point(*pivot);
        for (child, limb) in limbs.iter().enumerate().skip(1).filter(|(_, limb)| limb.0 == group) {
            figure.groups[child].pivot = Some(point(limb.1));
        }
        for solid in mesh {
            figure.elements.extend(faces(solid, page, &mut point));
        }
    }
    figure.to_bytes()
}

fn faces(solid: &Solid, page: &mut Page, mut point: impl FnMut([i32; 3]) -> usize) -> Vec<Element> {
    let (materials, colour, shades, tile) = match solid.coat {
        Coat::Lit(ramp, lift) => (PAINTED, ramp.shade(f32::from(5 + lift).min(7.0)), 8.0, None),
        Coat::Glow(ramp, level) => ([UNLIT; 2], ramp.shade(level.into()), 0.0, None),
        Coat::Textured(texture) => (TEXTURED, 0, 14.0, Some(page.tile(texture))),
        Coat::Shadow => return Vec::new(),
    };
    // The light has no glow from the sky in it, so walls lean their normals up for some.
    let lean = if tile.is_some() { 1.4 } else { 0.35 } * Vec3::Y;
    let element = |face: &Vec<Corner>| {
        let is_curved = face.iter().any(|it| it.normal.distance(face[0].normal) > 0.01);
        let facing = figure::face_normal(face.iter().map(|it| it.at)).normalize_or_zero();
        let corner = |&Corner { at, normal }: &Corner| figure::Corner {
            point: point(at.round().to_array().map(|value| value as i32)),
            normal: (normal + lean).normalize_or_zero() * shades,
            uv: uv(at, facing),
        };
        let paint = Paint::plain(Form::Face, materials[usize::from(is_curved)], colour.into());
        Element {
            paint: Paint { tile, ..paint },
            corners: face.iter().map(corner).collect(),
            radius: 0,
        }
    };
    solid.faces.iter().map(element).collect()
}

/// A texture lies flat on a floor, and upright on all else.
fn uv(at: Vec3, facing: Vec3) -> [i32; 2] {
    let along = vec3(facing.z, 0.0, -facing.x).normalize_or_zero();
    let flat = if facing.y.abs() > 0.9 { vec2(at.x, at.z) } else { vec2(at.dot(along), at.y) };
    (flat / ENLARGED / REPEAT * (256 * TILE) as f32).to_array().map(|value| value as i32)
}
