//! A model, however an editor has ordered and split its vertices, as a figure of triangles.

use std::collections::{BTreeSet, HashMap};

use glam::Vec3;
use vestige_asset::model::{Model, Vertex};
use vestige_asset::{Palette, Result};

use super::colours::Painter;
use super::{
    Corner, Element, Figure, Form, Group, Lighting, Paint, Point, UNITS_A_METRE, face_normal, units,
};
use crate::adeline::Game;

/// An element whose points have no numbers yet.
struct Piece {
    paint: Paint,
    corners: Vec<(Point, Corner)>,
    radius: u16,
}

impl Figure {
    /// Its bounds are those of its points. `notes` is told what could not be kept.
    pub(super) fn survey(
        game: Game,
        model: &Model,
        palette: &Palette,
        notes: &mut Vec<String>,
    ) -> Result<Self> {
        let (mut painter, mut pieces, mut facets) =
            (Painter::new(game, palette), Vec::new(), Vec::new());
        let mut untextured = BTreeSet::new();
        for surface in model.meshes.iter().flat_map(|mesh| &mesh.surfaces).filter(|it| it.sides > 1)
        {
            let material = &model.materials[surface.material];
            for corners in surface.vertices.chunks_exact(surface.sides) {
                let paint = painter.paint(material, corners)?;
                match paint.form {
                    Form::Face => pieces.push(face(game, paint, corners)),
                    Form::Line => pieces.push(line(paint, corners)),
                    Form::Sphere => facets.push((paint, corners)),
                }
                untextured.extend(
                    (material.texture.is_some() && paint.tile.is_none()).then_some(&material.name),
                );
            }
        }
        pieces.extend(spheres(&facets));
        if painter.changed() > 0 {
            let count = painter.changed();
            notes.push(format!(
                "{count} colours that the palette lacks were changed to the nearest"
            ));
        }
        notes.extend(untextured.into_iter().map(|name| {
            format!("material `{name}` lost its picture: only LBA2 has textures, as tiles of a shared page")
        }));
        Ok(number(game, model, pieces))
    }

    /// Whether two surveys found the same body, whatever their bounds and the order of their elements.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let is_alike = |(own, other): (&Element, &Element)| {
            let agree =
                |(a, b): (&Corner, &Corner)| a.normal.distance(b.normal) <= 0.1 * a.normal.length();
            identity(own) == identity(other) && own.corners.iter().zip(&other.corners).all(agree)
        };
        (&self.groups, &self.points, self.elements.len())
            == (&other.groups, &other.points, other.elements.len())
            && self.elements.iter().zip(&other.elements).all(is_alike)
    }
}

fn identity(element: &Element) -> (Paint, Vec<(usize, [i32; 2])>, u16) {
    let corners = element.corners.iter().map(|corner| (corner.point, corner.uv));
    (element.paint, corners.collect(), element.radius)
}

fn point(vertex: &Vertex) -> Point {
    Point { group: vertex.joint.map_or(0, usize::from), position: units(vertex.position) }
}

fn face(game: Game, paint: Paint, vertices: &[Vertex]) -> Piece {
    let square = face_normal(vertices.iter().map(|it| it.position.into())).normalize_or_zero();
    let normal = |vertex: &Vertex| vertex.normal.map_or(square, Vec3::from);
    let mean = vertices.iter().map(normal).sum::<Vec3>().normalize_or(square);
    let is_curved = paint.lighting(game) == Lighting::Smooth || paint.mirror.is_some();
    // An unlit mirror still looks its texture up by normals of full length.
    let reach = if paint.mirror.is_some() && paint.shades == 0 { 15 } else { paint.shades };
    let corner = |vertex: &Vertex| {
        let normal = if is_curved { normal(vertex) } else { mean };
        let uv = vertex
            .uv
            .filter(|_| paint.tile.is_some() && paint.mirror.is_none())
            .unwrap_or_default();
        let uv =
            [0, 1].map(|axis| (uv[axis] * (256 * paint.tile_size()[axis]) as f32).round() as i32);
        (point(vertex), Corner { point: 0, normal: normal * f32::from(reach), uv })
    };
    Piece { paint, corners: vertices.iter().map(corner).collect(), radius: 0 }
}

/// From two ends, or from the sliver that stands for them.
fn line(paint: Paint, vertices: &[Vertex]) -> Piece {
    let at = |index: usize| &vertices[index % vertices.len()];
    let opposite =
        |index: usize| Vec3::from(at(index + 1).position).distance(at(index + 2).position.into());
    let start =
        (0..vertices.len()).min_by(|&a, &b| opposite(a).total_cmp(&opposite(b))).unwrap_or(0);
    let ends = [start, start + 1].map(|index| (point(at(index)), Corner::default()));
    Piece { paint, corners: ends.to_vec(), radius: 0 }
}

/// Facets that are joined by their edges are one sphere.
fn spheres(facets: &[(Paint, &[Vertex])]) -> Vec<Piece> {
    let edges = |index: usize| {
        let (paint, vertices) = facets[index];
        let end = |at: usize| vertices[at % 3].position.map(|value| (value + 0.0).to_bits());
        [0, 1, 2].map(|at| {
            (paint, vertices[0].joint, end(at).min(end(at + 1)), end(at).max(end(at + 1)))
        })
    };
    let mut sharers = HashMap::<_, Vec<usize>>::new();
    for index in 0..facets.len() {
        edges(index).into_iter().for_each(|edge| sharers.entry(edge).or_default().push(index));
    }
    let (mut spheres, mut is_taken) = (Vec::new(), vec![false; facets.len()]);
    for (first, &(paint, vertices)) in facets.iter().enumerate() {
        let (mut waiting, mut least, mut most) = (vec![first], Vec3::MAX, Vec3::MIN);
        while let Some(index) = waiting.pop() {
            if !std::mem::replace(&mut is_taken[index], true) {
                for position in facets[index].1.iter().map(|vertex| Vec3::from(vertex.position)) {
                    (least, most) = (least.min(position), most.max(position));
                }
                waiting.extend(edges(index).iter().flat_map(|edge| sharers.remove(edge)).flatten());
            }
        }
        if least.x <= most.x {
            let centre = point(&Vertex { position: least.midpoint(most).into(), ..vertices[0] });
            let radius = ((most - least).max_element() / 2.0 * UNITS_A_METRE).round() as u16;
            spheres.push(Piece { paint, corners: vec![(centre, Corner::default())], radius });
        }
    }
    spheres
}

/// Gives the points their numbers, and puts everything in an order that depends on nothing else.
fn number(game: Game, model: &Model, pieces: Vec<Piece>) -> Figure {
    let joints = model.joints.iter().skip(1);
    let pivots: Vec<Point> =
        joints.map(|it| Point { group: it.parent, position: units(it.position) }).collect();
    let drawn = pieces
        .iter()
        .flat_map(|piece| piece.corners.iter().map(|&(point, _)| (point, piece.radius)));
    let bounds = [0, 1, 2].map(|axis| {
        let reach = |sign: i32| {
            drawn.clone().map(move |(it, r)| it.position[axis].saturating_add(sign * i32::from(r)))
        };
        [reach(-1).min().unwrap_or(0), reach(1).max().unwrap_or(0)]
    });
    let mut points: BTreeSet<Point> =
        drawn.map(|(point, _)| point).chain(pivots.iter().copied()).collect();
    // LBA1 cannot place a group that has no point.
    let filled: BTreeSet<usize> = points.iter().map(|point| point.group).collect();
    let origins = [[0; 3]].into_iter().chain(pivots.iter().map(|pivot| pivot.position)).enumerate();
    points.extend(
        origins
            .filter(|(group, _)| !filled.contains(group))
            .map(|(group, position)| Point { group, position }),
    );

    let points = Vec::from_iter(points);
    let index = |point: &Point| points.partition_point(|other| other < point);
    let limbs = pivots.iter().map(|pivot| Group { parent: pivot.group, pivot: Some(index(pivot)) });
    let groups = [Group { parent: 0, pivot: None }].into_iter().chain(limbs).collect();
    let element = |Piece { paint, corners, radius }| {
        let mut corners: Vec<_> =
            corners.iter().map(|(at, rest)| Corner { point: index(at), ..*rest }).collect();
        let first = (0..corners.len()).min_by_key(|&at| corners[at].point).unwrap_or(0);
        corners.rotate_left(first);
        Element { paint, corners, radius }
    };
    let mut elements: Vec<Element> = pieces.into_iter().map(element).collect();
    elements.sort_by_cached_key(identity);
    Figure { game, groups, points, elements, bounds }
}
