//! Joins triangles into larger faces, of which the games can draw more.

use std::collections::HashMap;

use glam::Vec3;

use super::{Corner, Element, Figure, Form, face_normal};
use crate::adeline::Game;

/// The cosine of the angle between two faces that count as lying in one plane: some 5 degrees.
const LEVEL: f32 = 0.996;

impl Figure {
    /// Also drops the triangles that have a point twice.
    pub(super) fn simplify(&mut self) {
        let most_corners = if self.game == Game::Lba1 { 12 } else { 4 };
        let (faces, others): (Vec<_>, Vec<_>) = std::mem::take(&mut self.elements)
            .into_iter()
            .partition(|it| it.paint.form == Form::Face);
        let is_whole = |face: &Element| edges(&face.corners).all(|[from, to]| from != to);
        let mut faces: Vec<Option<Element>> =
            faces.into_iter().filter(is_whole).map(Some).collect();
        let owners: HashMap<[usize; 2], usize> = (faces.iter().flatten().enumerate())
            .flat_map(|(index, face)| edges(&face.corners).map(move |edge| (edge, index)))
            .collect();
        for index in 0..faces.len() {
            let Some(mut face) = faces[index].take() else { continue };
            while face.corners.len() < most_corners {
                let joins = edges(&face.corners).enumerate().filter_map(|(at, [from, to])| {
                    let neighbour = *owners.get(&[to, from])?;
                    let length = self.place(from).distance(self.place(to));
                    Some((length, neighbour, self.join(&face, at, faces[neighbour].as_ref()?)?))
                });
                // A quad that was cut in two was cut along the longest side of each half.
                let Some((_, neighbour, corners)) = joins.max_by(|a, b| a.0.total_cmp(&b.0)) else {
                    break;
                };
                (face.corners, faces[neighbour]) = (corners, None);
            }
            self.elements.push(face);
        }
        self.elements.extend(others);
    }

    fn place(&self, point: usize) -> Vec3 {
        self.points[point].position.map(|value| value as f32).into()
    }

    /// The corners of `face` with `triangle` added along the edge that starts at corner `at`, if
    /// that looks the same and is still flat and convex.
    fn join(&self, face: &Element, at: usize, triangle: &Element) -> Option<Vec<Corner>> {
        let ends = [at, (at + 1) % face.corners.len()].map(|end| face.corners[end]);
        let is_shared = |end: &Corner| {
            triangle.corners.iter().any(|corner| {
                (corner.point, corner.uv) == (end.point, end.uv)
                    && corner.normal.distance(end.normal) <= 0.05 * end.normal.length()
            })
        };
        let is_new = |corner: &&Corner| face.corners.iter().all(|own| own.point != corner.point);
        let tip = triangle.corners.iter().find(is_new)?;
        let square = |corners: &[Corner]| {
            face_normal(corners.iter().map(|corner| self.place(corner.point))).normalize_or_zero()
        };
        let (plane, mut corners) = (square(&face.corners), face.corners.clone());
        corners.insert(at + 1, *tip);
        let bends_inwards = |at: usize| {
            square(&[0, 1, 2].map(|n| corners[(at + n) % corners.len()])).dot(plane) > 0.0
        };
        let fits = face.paint == triangle.paint
            && ends.iter().all(is_shared)
            && plane.dot(square(&triangle.corners)) > LEVEL
            && (0..corners.len()).all(bends_inwards);
        fits.then_some(corners)
    }
}

fn edges(corners: &[Corner]) -> impl Iterator<Item = [usize; 2]> {
    (0..corners.len()).map(|at| [corners[at].point, corners[(at + 1) % corners.len()].point])
}
