//! Simple solids, from which both the bodies and the pictures are made. Lengths are in the game's
//! units, with y up and z ahead.

use std::f32::consts::{PI, TAU};

use glam::{Quat, Vec2, Vec3, vec2, vec3};

use super::palette::Ramp;
use super::rig::Joint;
use super::textures::Texture;

/// What a surface looks like.
#[derive(Clone, Copy)]
pub(crate) enum Coat {
    /// One colour, some shades lighter or darker than usual.
    Lit(Ramp, i8),
    /// One shade, whatever the light.
    Glow(Ramp, u8),
    Textured(Texture),
    /// Darkens every other pixel of the ground.
    Shadow,
}

#[derive(Clone, Copy)]
pub(crate) struct Corner {
    pub at: Vec3,
    pub normal: Vec3,
}

/// Convex faces of one coat, whose corners run anticlockwise.
#[derive(Clone)]
pub(crate) struct Solid {
    pub faces: Vec<Vec<Corner>>,
    pub coat: Coat,
    pub joint: Joint,
}

pub(crate) type Mesh = Vec<Solid>;

impl Solid {
    fn new(faces: impl Iterator<Item = Vec<Corner>>, coat: Coat) -> Self {
        let tidy = |mut face: Vec<Corner>| {
            face.dedup_by(|a, b| a.at.distance(b.at) < 0.1);
            let first = face[0].at;
            face.pop_if(|last| last.at.distance(first) < 0.1);
            (face.len() >= 3).then_some(face)
        };
        Self { faces: faces.filter_map(tidy).collect(), coat, joint: Joint::Trunk }
    }

    fn map(mut self, change: impl Fn(Corner) -> Corner) -> Self {
        self.faces.iter_mut().flatten().for_each(|corner| *corner = change(*corner));
        self
    }

    pub(crate) fn at(self, x: i32, y: i32, z: i32) -> Self {
        self.map(|corner| Corner { at: corner.at + point([x, y, z]), ..corner })
    }

    pub(crate) fn scaled(self, x: f32, y: f32, z: f32) -> Self {
        let by = vec3(x, y, z);
        self.map(|Corner { at, normal }| Corner { at: at * by, normal: (normal / by).normalize() })
    }

    /// By `degrees` about an axis through the origin.
    pub(crate) fn turned(self, axis: Vec3, degrees: f32) -> Self {
        self.rotated(Quat::from_axis_angle(axis, degrees.to_radians()))
    }

    fn rotated(self, turn: Quat) -> Self {
        self.map(|Corner { at, normal }| Corner { at: turn * at, normal: turn * normal })
    }

    pub(crate) fn on(self, joint: Joint) -> Self {
        Self { joint, ..self }
    }
}

pub(crate) fn point(at: [i32; 3]) -> Vec3 {
    Vec3::from(at.map(|value| value as f32))
}

/// `mesh`, enlarged and then moved.
pub(crate) fn placed(mesh: Mesh, size: f32, [x, y, z]: [i32; 3]) -> Mesh {
    mesh.into_iter().map(|solid| solid.scaled(size, size, size).at(x, y, z)).collect()
}

/// All of `mesh`, by `degrees` about an axis through the origin.
pub(crate) fn turned(mesh: Mesh, axis: Vec3, degrees: f32) -> Mesh {
    mesh.into_iter().map(|solid| solid.turned(axis, degrees)).collect()
}

/// An outline of radii and heights, from the bottom up, spun about y. Gentle bends are smoothed.
pub(crate) fn lathe(sides: usize, outline: &[[i32; 2]], coat: Coat) -> Solid {
    let outline: Vec<Vec2> = outline.iter().map(|&[r, y]| vec2(r as f32, y as f32)).collect();
    let slopes: Vec<Vec2> =
        outline.windows(2).map(|ends| -(ends[1] - ends[0]).perp().normalize()).collect();
    let corner = |band: usize, is_top: bool, side: usize| {
        let neighbour = if is_top { band + 1 } else { band.wrapping_sub(1) };
        let blend = slopes.get(neighbour).filter(|other| other.dot(slopes[band]) > 0.3);
        let normal = (slopes[band] + blend.copied().unwrap_or_default()).normalize();
        let (sin, cos) = (TAU * ((side % sides) as f32 + 0.5) / sides as f32).sin_cos();
        let spun = |flat: Vec2| vec3(flat.x * sin, flat.y, flat.x * cos);
        Corner { at: spun(outline[band + usize::from(is_top)]), normal: spun(normal) }
    };
    let face = |index: usize| {
        let (band, side) = (index / sides, index % sides);
        let corners = [(false, side), (false, side + 1), (true, side + 1), (true, side)];
        corners.map(|(is_top, side)| corner(band, is_top, side)).to_vec()
    };
    Solid::new((0..slopes.len() * sides).map(face), coat)
}

pub(crate) fn ball(sides: usize, radius: i32, coat: Coat) -> Solid {
    let bands = sides.div_ceil(2);
    let ring = |band: usize| {
        let (sin, cos) = (PI * band as f32 / bands as f32).sin_cos();
        [sin, -cos].map(|share| (share * radius as f32).round() as i32)
    };
    lathe(sides, &(0..=bands).map(ring).collect::<Vec<_>>(), coat)
        .map(|corner| Corner { normal: corner.at.normalize(), ..corner })
}

/// An upright cylinder with a lid.
pub(crate) fn drum(sides: usize, radius: i32, [bottom, top]: [i32; 2], coat: Coat) -> Solid {
    lathe(sides, &[[radius, bottom], [radius, top], [0, top]], coat)
}

/// An open tube between two points, with a radius at each.
pub(crate) fn rod(sides: usize, ends: [[i32; 3]; 2], radii: [i32; 2], coat: Coat) -> Solid {
    let (way, [x, y, z]) = (point(ends[1]) - point(ends[0]), ends[0]);
    lathe(sides, &[[radii[0], 0], [radii[1], way.length() as i32]], coat)
        .rotated(Quat::from_rotation_arc(Vec3::Y, way.normalize()))
        .at(x, y, z)
}

pub(crate) fn slab(min: [i32; 3], max: [i32; 3], coat: Coat) -> Solid {
    tapered(min, max, [1.0; 2], coat)
}

/// A box whose top is a share of its bottom, along x and along z.
pub(crate) fn tapered(min: [i32; 3], max: [i32; 3], [x, z]: [f32; 2], coat: Coat) -> Solid {
    const FACES: [[usize; 4]; 6] =
        [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];
    let (middle, half) = ((point(min) + point(max)) / 2.0, (point(max) - point(min)) / 2.0);
    let corner = |bits: usize| {
        let signs = Vec3::from([1, 2, 4].map(|bit| if bits & bit == 0 { -1.0 } else { 1.0 }));
        middle + half * signs * if signs.y > 0.0 { vec3(x, 1.0, z) } else { Vec3::ONE }
    };
    let face = |corners: [usize; 4]| {
        let [a, b, c, d] = corners.map(corner);
        let normal = (c - a).cross(d - b).normalize_or_zero();
        [a, b, c, d].map(|at| Corner { at, normal }).to_vec()
    };
    Solid::new(FACES.into_iter().map(face), coat)
}
