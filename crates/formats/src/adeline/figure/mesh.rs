//! A figure as a model.

use std::collections::{HashMap, HashSet};
use std::f32::consts::{PI, TAU};
use std::sync::Arc;

use glam::Vec3;
use vestige_asset::model::{Joint, Material, MeshBuilder, Model, Part, Vertex, linear};
use vestige_asset::text::hex;
use vestige_asset::{Image, Palette, Result, limits};

use super::paint::period;
use super::{Corner, Element, Figure, Form, Lighting, Paint, UNITS_A_METRE, face_normal, metres};
use crate::adeline::Game;

/// A sphere has twice as many meridians.
const BANDS: usize = 6;
/// A triangle for each facet at a pole, and two for each of the others.
const BALL_VERTICES: usize = 3 * 2 * BANDS * (2 * BANDS - 2);
/// In metres, of the sliver that stands for a line: about a pixel of the game.
const LINE_WIDTH: f32 = 0.015;

/// What a body takes from the rest of its game.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    /// Its colours.
    pub palette: &'a Arc<Palette>,
    /// Its textures, 256 texels wide. Without them, textured faces are grey.
    pub page: Option<&'a [u8]>,
}

/// What a model is made for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// To be looked at.
    Viewing,
    /// To be read back. Vertices are numbered, and lines are slivers, since editors drop loose edges.
    Editing,
}

impl Figure {
    /// A skinned mesh, and its skeleton.
    pub fn model(&self, look: Look, purpose: Purpose) -> Result<Model> {
        let mut studio = Studio::new(look, purpose);
        let mesh = studio.mesh("body".to_owned(), self, !self.groups.is_empty())?;
        Ok(Model {
            parts: vec![Part::new("body", Some(mesh))],
            joints: self.joints(),
            ..studio.model
        })
    }

    /// Its skeleton.
    pub fn joints(&self) -> Vec<Joint> {
        let joint = |index: usize| Joint {
            name: format!("group {index}"),
            parent: self.groups[index].parent,
            position: metres(self.pivot(index)),
        };
        (0..self.groups.len()).map(joint).collect()
    }
}

/// Adds figures to a model, with each material and texture made once.
pub(in crate::adeline) struct Studio<'a> {
    pub(in crate::adeline) model: Model,
    look: Look<'a>,
    purpose: Purpose,
    materials: HashMap<Paint, usize>,
    textures: HashMap<([[u8; 2]; 2], bool), usize>,
    /// Of all the figures so far.
    vertices: usize,
    texels: usize,
}

impl<'a> Studio<'a> {
    pub(in crate::adeline) fn new(look: Look<'a>, purpose: Purpose) -> Self {
        let (materials, textures) = (HashMap::new(), HashMap::new());
        Self { model: Model::default(), look, purpose, materials, textures, vertices: 0, texels: 0 }
    }

    /// Counts what `figure` would add, before any of it is made.
    fn admit(&mut self, figure: &Figure) -> Result<()> {
        let mut new_textures = HashSet::new();
        for Element { paint, corners, .. } in &figure.elements {
            self.vertices += match paint.form {
                Form::Sphere => BALL_VERTICES,
                Form::Line if self.purpose == Purpose::Editing => 3,
                _ => MeshBuilder::cost(corners.len()),
            };
            let texture = paint.tile.zip(self.look.page).map(|(tile, _)| (tile, paint.is_keyed()));
            if texture.is_some_and(|it| !self.textures.contains_key(&it) && new_textures.insert(it))
            {
                self.texels += paint.tile_size().iter().product::<usize>();
            }
        }
        limits::VERTICES.check(self.vertices).and(limits::PIXELS.check(self.texels))
    }

    /// Gives its number in the model.
    pub(in crate::adeline) fn mesh(
        &mut self,
        name: String,
        figure: &Figure,
        is_skinned: bool,
    ) -> Result<usize> {
        self.admit(figure)?;
        let mut mesh = MeshBuilder::default();
        let is_editing = self.purpose == Purpose::Editing;
        for element in &figure.elements {
            let material = self.material(element.paint, figure.game);
            let vertex = |&Corner { point, .. }: &Corner| Vertex {
                position: metres(figure.points[point].position),
                joint: is_skinned.then_some(figure.points[point].group as u16),
                point: (is_editing && element.paint.form == Form::Face).then_some(point as u16),
                ..Vertex::default()
            };
            let vertices: Vec<Vertex> = element.corners.iter().map(vertex).collect();
            match (element.paint.form, &vertices[..]) {
                (Form::Face, _) => mesh.add(material, &face(element, figure.game, vertices)),
                (Form::Line, &[from, to]) if is_editing => mesh.add(material, &sliver(from, to)),
                (Form::Sphere, &[centre]) => {
                    ball(centre, element.radius).for_each(|facet| mesh.add(material, &facet));
                }
                _ => mesh.add(material, &vertices),
            }
        }
        self.model.meshes.push(mesh.finish(name));
        Ok(self.model.meshes.len() - 1)
    }

    fn material(&mut self, paint: Paint, game: Game) -> usize {
        if let Some(&known) = self.materials.get(&paint) {
            return known;
        }
        let texture = paint.tile.and_then(|tile| self.texture(tile, paint.is_keyed()));
        let colour = match (paint.tile, texture) {
            (None, _) => self.look.palette.0[usize::from(paint.shown_colour(game))],
            (_, None) => [160; 3],
            (_, Some(_)) => [255; 3],
        };
        // By the colour in its name, a reader can tell whether the material has been repainted.
        let name = match paint.tile {
            None => format!("{paint} #{}", hex(&colour)),
            Some(_) => paint.to_string(),
        };
        self.model.materials.push(Material {
            opacity: if paint.is_see_through(game) { 0.5 } else { 1.0 },
            texture,
            is_lit: paint.lighting(game) != Lighting::None,
            is_two_sided: paint.form == Form::Line,
            ..Material::new(name, linear(colour))
        });
        self.materials.insert(paint, self.model.materials.len() - 1);
        self.model.materials.len() - 1
    }

    fn texture(&mut self, tile: [[u8; 2]; 2], is_keyed: bool) -> Option<usize> {
        let (page, textures) = (self.look.page?, &mut self.model.textures);
        Some(*self.textures.entry((tile, is_keyed)).or_insert_with(|| {
            let key = |index| (index != 0 || !is_keyed).then_some(index);
            textures.push(page_tile(page, self.look.palette, tile, key));
            textures.len() - 1
        }))
    }
}

/// One period of the texture that an origin and a mask pick from a page. `recolour` gives what
/// each texel shows, or nothing for a hole.
pub(in crate::adeline) fn page_tile(
    page: &[u8],
    palette: &Arc<Palette>,
    [origin, mask]: [[u8; 2]; 2],
    recolour: impl Fn(u8) -> Option<u8>,
) -> Image {
    let [width, height] = mask.map(period);
    let offset = |[x, y]: [u8; 2]| usize::from(y) * 256 + usize::from(x);
    let texel = |at: usize| {
        let within = [(at % width) as u8 & mask[0], (at / width) as u8 & mask[1]];
        recolour(page.get(offset(origin) + offset(within)).copied().unwrap_or(0))
    };
    let texels: Vec<Option<u8>> = (0..width * height).map(texel).collect();
    let indices = texels.iter().map(|texel| texel.unwrap_or(0)).collect();
    let image = Image::indexed(width, height, indices, Some(palette.clone()));
    if texels.contains(&None) {
        image.masked(texels.iter().map(Option::is_some).collect())
    } else {
        image
    }
}

fn face(element: &Element, game: Game, mut vertices: Vec<Vertex>) -> Vec<Vertex> {
    let square = face_normal(vertices.iter().map(|it| it.position.into())).normalize_or(Vec3::Y);
    let (paint, size) = (element.paint, element.paint.tile_size());
    let has_normals = paint.lighting(game) != Lighting::None || paint.mirror.is_some();
    for (vertex, corner) in vertices.iter_mut().zip(&element.corners) {
        vertex.normal =
            Some(if has_normals { corner.normal.normalize_or(square) } else { square }.into());
        let uv = [0, 1].map(|axis| corner.uv[axis] as f32 / (256 * size[axis]) as f32);
        vertex.uv = paint.tile.and(Some(uv));
    }
    vertices
}

/// The corner opposite its shortest side is the line's start, and the next corner its end.
fn sliver(from: Vertex, to: Vertex) -> [Vertex; 3] {
    let along = Vec3::from(to.position) - Vec3::from(from.position);
    let across = along.normalize_or(Vec3::Y).any_orthonormal_vector();
    let third = Vec3::from(to.position) + across * LINE_WIDTH.min(along.length() / 4.0);
    [from, to, Vertex { position: third.into(), ..to }]
}

/// The facets of a globe that reaches its radius along each axis.
fn ball(centre: Vertex, radius: u16) -> impl Iterator<Item = Vec<Vertex>> {
    let vertex = move |[band, meridian]: [usize; 2]| {
        let (ring, y) = (PI * band as f32 / BANDS as f32).sin_cos();
        let ring = if band % BANDS == 0 { 0.0 } else { ring };
        let (x, z) = (TAU * (meridian % (2 * BANDS)) as f32 / (2 * BANDS) as f32).sin_cos();
        let outwards = Vec3::new(x * ring, y, z * ring);
        let position = Vec3::from(centre.position) + outwards * f32::from(radius) / UNITS_A_METRE;
        Vertex { position: position.into(), normal: Some(outwards.into()), ..centre }
    };
    (0..2 * BANDS * BANDS).map(move |at| {
        let (band, meridian) = (at % BANDS, at / BANDS);
        let corners = [[0, 0], [1, 0], [1, 1], [0, 1]].map(|[y, x]| [band + y, meridian + x]);
        let is_doubled_pole = |&[row, column]: &[usize; 2]| row % BANDS == 0 && column > meridian;
        corners.into_iter().filter(|corner| !is_doubled_pole(corner)).map(vertex).collect()
    })
}

#[cfg(test)]
mod tests {
    use vestige_asset::ErrorKind;

    use super::*;
    use crate::adeline::figure::Point;

    fn figure(elements: Vec<Element>) -> Figure {
        let points = vec![Point { group: 0, position: [0; 3] }];
        Figure { game: Game::Lba2, groups: Vec::new(), points, elements, bounds: [[0; 2]; 3] }
    }

    /// Checks that a studio has room for `most`, and then not for `more`.
    #[track_caller]
    fn check_edge(most: Vec<Element>, more: Element) {
        let look = Look { palette: &Arc::new(Palette::BLACK), page: Some(&[]) };
        let mut studio = Studio::new(look, Purpose::Viewing);
        assert_eq!(studio.admit(&figure(most)), Ok(()));
        let refusal = studio.mesh(String::new(), &figure(vec![more]), false).unwrap_err();
        assert_eq!(refusal.kind(), ErrorKind::OverLimit);
    }

    #[test]
    fn spheres_cannot_fill_memory() {
        let (sphere, line) = (Element::sphere(0, 0, 0, 9), Element::line(0, 0, [0; 2]));
        let look = Look { palette: &Arc::new(Palette::BLACK), page: None };
        let model = figure(vec![sphere.clone()]).model(look, Purpose::Viewing).unwrap();
        assert_eq!(model.meshes[0].surfaces[0].vertices.len(), BALL_VERTICES);

        let most = limits::VERTICES.most as usize;
        let lines = vec![line.clone(); most % BALL_VERTICES / 2];
        check_edge([vec![sphere; most / BALL_VERTICES], lines].concat(), line);
    }

    #[test]
    fn textures_cannot_fill_memory() {
        let face = |number: u16| {
            let tile = Some([number.to_le_bytes(), [255; 2]]);
            let paint = Paint { tile, ..Paint::plain(Form::Face, 8, 0) };
            Element { paint, corners: vec![Corner::at(0); 3], radius: 0 }
        };
        check_edge((0..1024).chain(0..1024).map(face).collect(), face(1024));
    }
}
