//! Bodies. The [`Figure`] between the two games makes the batches, parents and normals.

use std::collections::BTreeSet;

use glam::Vec3;
use vestige_asset::{Error, Result};
use vestige_formats::adeline::Game;
use vestige_formats::adeline::body::NO_PARENT;
use vestige_formats::adeline::body::lba1::Body;
use vestige_formats::adeline::figure::{Element, Figure, Form, Group, Lighting};

use super::Log;

/// For each of LBA1's materials, LBA2's nearest and the pattern that is lost with it.
const MATERIALS: [(u8, Option<&str>); 11] = [
    (0, None),
    (0, Some("speckled")),
    (0, Some("striped")),
    (0, Some("striped")),
    (0, Some("graded")),
    (GLASS, None),
    (3, None),
    (1, None),
    (1, Some("speckled")),
    (4, None),
    (5, None),
];
const GLASS: u8 = 2;

pub(super) fn transcode(bytes: &[u8], log: &mut Log) -> Result<Vec<u8>> {
    let body = Body { trailing: Vec::new(), ..Body::read(bytes)? };
    if let Some(oddity) = body.oddities().pop() {
        return Err(Error::damaged(oddity).in_format("lba1-body"));
    }
    list_odd_groups(&body, log);
    let mut figure = Figure { game: Game::Lba2, ..Figure::from(&body) };
    if figure.groups.is_empty() {
        figure.groups.push(Group { parent: 0, pivot: None });
    }
    let patterns: BTreeSet<&str> = figure.elements.iter_mut().filter_map(repaint).collect();
    for pattern in patterns {
        log.changed(format_args!("LBA2 has no {pattern} material, so it is plain"));
    }
    figure.elements = figure.elements.iter().flat_map(pieces).collect();
    let without_creases = figure.to_bytes()?;
    Ok(with_a_point_for_each_normal(&figure).to_bytes().unwrap_or_else(|_| {
        log.changed("LBA2 has no room for a point for each normal, so creases are lit smoothly");
        without_creases
    }))
}

fn list_odd_groups(body: &Body, log: &mut Log) {
    let limbs = || body.groups.iter().skip(1);
    if limbs().any(|group| group.pose != [0; 3]) {
        log.lost("LBA2 stores no pose in a body, so it stands straight until it is animated");
    }
    if limbs().any(|group| group.parent == NO_PARENT) {
        log.changed("a group that has no parent now hangs from the first point");
    }
}

/// Gives the pattern that it has lost.
fn repaint(Element { paint, .. }: &mut Element) -> Option<&'static str> {
    let (material, pattern) =
        MATERIALS.get(usize::from(paint.material)).copied().unwrap_or_default();
    paint.colour &= 0xff;
    if paint.form == Form::Face {
        paint.material = material;
        return pattern;
    }
    let is_mesh = paint.material == 6;
    paint.material = u8::from(material == GLASS);
    if is_mesh { Some("round mesh") } else { pattern }
}

/// A face as a fan of quads, and a triangle if one is left over.
fn pieces(element: &Element) -> Vec<Element> {
    let corners = &element.corners;
    if corners.len() <= 4 {
        return vec![element.clone()];
    }
    let piece = |first: usize| {
        let rim = &corners[first..corners.len().min(first + 3)];
        Element { corners: [&corners[..1], rim].concat(), ..*element }
    };
    (1..corners.len() - 1).step_by(2).map(piece).collect()
}

/// LBA1 lights each corner by its own normal, and LBA2 each point. So a crease needs two points.
fn with_a_point_for_each_normal(original: &Figure) -> Figure {
    let mut figure = original.clone();
    let is_smooth = |element: &Element| element.paint.lighting(Game::Lba2) == Lighting::Smooth;
    let mut normals = vec![Vec::<Vec3>::new(); figure.points.len()];
    for corner in figure.elements.iter().filter(|it| is_smooth(it)).flat_map(|it| &it.corners) {
        if !normals[corner.point].contains(&corner.normal) {
            normals[corner.point].push(corner.normal);
        }
    }
    let mut firsts = Vec::with_capacity(normals.len());
    figure.points.clear();
    for (&point, normals) in original.points.iter().zip(&normals) {
        firsts.push(figure.points.len());
        figure.points.extend(std::iter::repeat_n(point, normals.len().max(1)));
    }
    for group in &mut figure.groups {
        group.pivot = group.pivot.map(|point| firsts[point]);
    }
    for corner in figure.elements.iter_mut().flat_map(|element| &mut element.corners) {
        let copy = normals[corner.point].iter().position(|normal| *normal == corner.normal);
        corner.point = firsts[corner.point] + copy.unwrap_or(0);
    }
    figure
}
