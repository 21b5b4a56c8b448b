//! A body as a model that can be edited, and back.
//!
//! The mesh says where the points are. Its extras hold the outline: the body's own JSON without
//! those places, for the order of things and all else that a mesh cannot say. The outline counts
//! only while it describes the mesh. After that the body is made anew.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use vestige_asset::model::{Model, Part, Placement, Vertex};
use vestige_asset::{Error, Fields, Palette, Result, json};

use super::{Figure, Form, Look, Purpose, metres, units};
use crate::adeline::Game;
use crate::adeline::body::{lba1, lba2};
use crate::adeline::wire::Parse;

/// An empty part: a cube from -1 to 1, moved and scaled.
const BOX: &str = "collision box";
/// The key of our extras, whose value is the version of those beside it.
pub(super) const MARK: &str = "vestige";
pub(super) const VERSION: u64 = 1;

/// The model of a body.
pub fn to_source(game: Game, bytes: &[u8], look: Look) -> Result<Model> {
    let figure = Figure::read(game, bytes)?;
    let mut model = figure.model(look, Purpose::Editing)?;
    let in_mesh: HashSet<u16> = vertices(&model).flat_map(|vertex| vertex.point).collect();
    let mut outline = describe(game, bytes)?;
    for ((place, point), number) in places(&mut outline).zip(&figure.points).zip(0..=u16::MAX) {
        *place = if in_mesh.contains(&number) { Fields::Null } else { json!(point.position) };
    }
    set_bounds(&mut outline, Fields::Null);
    model.parts[0].extras = Some(json!({ MARK: VERSION, "outline": outline }));
    let [least, most] = [0, 1].map(|end| metres(figure.bounds.map(|axis| axis[end])));
    let half = |sign: f32| [0, 1, 2].map(|axis| (most[axis] + sign * least[axis]) / 2.0);
    let placement = Placement { translation: half(1.0), ..Placement::NONE };
    model.parts.push(Part { placement, scale: half(-1.0), ..Part::new(BOX, None) });
    Ok(model)
}

/// The body of a model. `original` is the one that it replaces, and is kept if the mesh still has
/// its shape. `notes` is told what was changed.
pub fn from_source(
    game: Game,
    model: &Model,
    palette: &Arc<Palette>,
    original: Option<&[u8]>,
    notes: &mut Vec<String>,
) -> Result<Vec<u8>> {
    let mut figure = Figure::survey(game, model, palette, notes)?;
    match collision_box(model) {
        Some(bounds) => figure.bounds = bounds,
        None => notes.push(format!("it has no `{BOX}`, so that was fitted around the mesh")),
    }
    let extras = own_extras(model.parts.iter().flat_map(|part| &part.extras))?;
    let outlined = extras.and_then(|extras| filled_in(game, extras["outline"].clone(), model));
    for mut fields in outlined.into_iter().chain(original.and_then(|it| describe(game, it).ok())) {
        set_bounds(&mut fields, json!(figure.bounds));
        if let Ok(bytes) = encode(game, &fields)
            && has_shape(&bytes, &figure, palette)
        {
            return Ok(bytes);
        }
    }
    if figure.elements.is_empty() {
        return Err(Error::mistake("expected a mesh with at least one face")
            .advise("Export it with its mesh selected"));
    }
    figure.simplify();
    let bytes = figure.to_bytes()?;
    let (groups, points) = (figure.groups.len(), figure.points.len());
    let [faces, lines, spheres] =
        [Form::Face, Form::Line, Form::Sphere].map(|it| figure.of_form(it).count());
    notes.push(format!(
        "the body was made anew from its mesh: {groups} groups, {points} points, {faces} faces, {lines} lines and {spheres} spheres"
    ));
    Ok(bytes)
}

/// The first that has our mark, unless a later vestige made it.
pub(super) fn own_extras<'a>(
    all: impl IntoIterator<Item = &'a Fields>,
) -> Result<Option<&'a Fields>> {
    match all.into_iter().find_map(|extras| Some((extras[MARK].as_u64()?, extras))) {
        Some((version, _)) if version > VERSION => Err(Error::unsupported(format!(
            "its extras are of version {version}, and this vestige knows {VERSION}"
        ))
        .advise("Use a newer vestige")),
        found => Ok(found.map(|(_, extras)| extras)),
    }
}

fn vertices(model: &Model) -> impl Iterator<Item = &Vertex> {
    model.meshes.iter().flat_map(|mesh| &mesh.surfaces).flat_map(|surface| &surface.vertices)
}

fn collision_box(model: &Model) -> Option<[[i32; 2]; 3]> {
    let part = model.parts.iter().find(|part| part.name.to_lowercase().starts_with(BOX))?;
    let corner = |sign: f32| {
        units([0, 1, 2].map(|at| part.placement.translation[at] + sign * part.scale[at].abs()))
    };
    Some([0, 1, 2].map(|axis| [corner(-1.0)[axis], corner(1.0)[axis]]))
}

fn describe(game: Game, bytes: &[u8]) -> Result<Fields> {
    Ok(match game {
        Game::Lba1 => lba1::Body::read(bytes)?.json(),
        Game::Lba2 => lba2::Body::read(bytes)?.json(),
    })
}

fn encode(game: Game, fields: &Fields) -> Result<Vec<u8>> {
    match game {
        Game::Lba1 => lba1::Body::parse(fields)?.to_bytes(),
        Game::Lba2 => lba2::Body::parse(fields)?.to_bytes(),
    }
}

/// The x, y and z of each point, in either game's JSON.
fn places(fields: &mut Fields) -> impl Iterator<Item = &mut Fields> {
    let points = fields.get_mut("points").and_then(Fields::as_array_mut).into_iter().flatten();
    points.map(|point| if point.is_object() { &mut point["xyz"] } else { point })
}

fn set_bounds(fields: &mut Fields, bounds: Fields) {
    let path = if fields.get("header").is_some() { "/header/bounds" } else { "/bounds" };
    if let Some(place) = fields.pointer_mut(path) {
        *place = bounds;
    }
}

/// An outline with the places that the mesh gives its points, if it has them all.
fn filled_in(game: Game, mut outline: Fields, model: &Model) -> Option<Fields> {
    let in_mesh: HashMap<u16, [i32; 3]> = vertices(model)
        .filter_map(|vertex| Some((vertex.point?, units(vertex.position))))
        .collect();
    let mut positions = Vec::new();
    for (place, number) in places(&mut outline).zip(0..=u16::MAX) {
        let own = std::mem::replace(place, json!([0, 0, 0]));
        positions.push(Parse::parse(&own).ok().or_else(|| in_mesh.get(&number).copied())?);
    }
    set_bounds(&mut outline, json!([[0, 0], [0, 0], [0, 0]]));
    let mut figure = Figure::read(game, &encode(game, &outline).ok()?).ok()?;
    figure.points.iter_mut().zip(positions).for_each(|(point, position)| point.position = position);
    places(&mut outline)
        .zip(figure.stored_points().ok()?)
        .for_each(|(place, it)| *place = json!(it));
    Some(outline)
}

/// Whether a body's own model would have been surveyed as `found`.
fn has_shape(body: &[u8], found: &Figure, palette: &Arc<Palette>) -> bool {
    let survey = |figure: Figure| {
        let model = figure.model(Look { palette, page: None }, Purpose::Editing)?;
        Figure::survey(found.game, &model, palette, &mut Vec::new())
    };
    Figure::read(found.game, body).and_then(survey).is_ok_and(|own| own.is_like(found))
}
