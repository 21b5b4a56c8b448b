//! Draws any model, from any side.

use eframe::egui::{ColorImage, Vec2};
use glam::{Mat4, Vec3};
use vestige_asset::Model;
use vestige_asset::model::{Material, Vertex, srgb};

use super::film::{Corner, Film, Ink};
use super::pose::{self, Pose};
use crate::browser::poster;

/// From the eye to the model's middle, in radii of the model. Zoom changes the lens and not this,
/// so that little is ever behind the eye.
const DISTANCE: f32 = 4.0;
/// As the eye sees it: from the upper left, behind the shoulder.
const LIGHT: Vec3 = Vec3::new(-0.36, 0.6, 0.71);
const AMBIENT: f32 = 0.3;

/// All that a picture depends on.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Stance {
    /// About the upright, and then towards the top, in radians.
    pub(super) turn: Vec2,
    pub(super) zoom: f32,
    /// In radii of the model.
    pub(super) shift: Vec2,
    /// One part, or all.
    pub(super) part: Option<usize>,
    /// A clip, and the seconds from its start.
    pub(super) moment: Option<(usize, f32)>,
    pub(super) shows_edges: bool,
    pub(super) size: [usize; 2],
}

impl Stance {
    pub(super) const USUAL: Self = Self {
        turn: Vec2::new(0.5, 0.35),
        zoom: 1.0,
        shift: Vec2::ZERO,
        part: None,
        moment: None,
        shows_edges: false,
        size: [0; 2],
    };

    /// Pixels to a radius of the model.
    pub(super) fn scale(&self) -> f32 {
        self.size[0].min(self.size[1]) as f32 * 0.48 * self.zoom
    }
}

pub(super) struct Studio {
    pub(super) model: Model,
    textures: Vec<ColorImage>,
}

/// One surface, on its way to the picture.
struct Shot<'a> {
    stance: &'a Stance,
    pose: &'a Pose,
    /// To the eye's space, in radii of the model.
    to_eye: Mat4,
    material: &'a Material,
}

impl Studio {
    pub(super) fn new(model: Model) -> Self {
        Self {
            textures: model.textures.iter().map(|it| poster::in_colour(it, None)).collect(),
            model,
        }
    }

    pub(super) fn draw(&self, stance: &Stance) -> ColorImage {
        let model = &self.model;
        let clip =
            stance.moment.and_then(|(clip, seconds)| Some((model.clips.get(clip)?, seconds)));
        let pose = clip.map_or(Pose::REST, |(clip, seconds)| Pose::at(model, clip, seconds));
        let [least, most] = pose::bounds(model, stance.part);
        let view = Mat4::from_translation(Vec3::NEG_Z * DISTANCE)
            * Mat4::from_rotation_x(stance.turn.y)
            * Mat4::from_rotation_y(stance.turn.x)
            * Mat4::from_scale(Vec3::splat(2.0 / least.distance(most).max(1e-6)))
            * Mat4::from_translation(-least.midpoint(most));
        let mut surfaces: Vec<_> = pose::surfaces(model, stance.part)
            .filter_map(|(place, it)| Some((place, it, model.materials.get(it.material)?)))
            .collect();
        surfaces.sort_by_key(|(.., material)| material.opacity < 1.0);
        let mut film = Film::new(stance.size);
        for (place, surface, material) in surfaces {
            let texture = material.texture.and_then(|texture| self.textures.get(texture));
            let ink = Ink {
                texture: texture.filter(|it| !it.pixels().is_empty()),
                opacity: material.opacity,
            };
            let shot = Shot { stance, pose: &pose, to_eye: view * place, material };
            surface
                .vertices
                .chunks_exact(surface.sides.max(1))
                .for_each(|it| shot.face(it, ink, &mut film));
        }
        film.image
    }
}

impl Shot<'_> {
    fn face(&self, vertices: &[Vertex], ink: Ink, film: &mut Film) {
        let is_solid = vertices.len() > 2;
        let vertices = [0, 1, 2].map(|at| &vertices[at.min(vertices.len() - 1)]);

        let matrices =
            vertices.map(|it| self.pose.of(it).map_or(self.to_eye, |joint| self.to_eye * *joint));
        let places =
            [0, 1, 2].map(|at| matrices[at].transform_point3(vertices[at].position.into()));
        if !places.iter().all(|place| place.z < -0.1 && place.is_finite()) {
            return;
        }
        let flat = (places[1] - places[0]).cross(places[2] - places[0]);
        let is_behind = flat.dot(places[0]) > 0.0;
        if is_solid && is_behind && !self.material.is_two_sided {
            return;
        }
        let corners = [0, 1, 2].map(|at| {
            let normal =
                vertices[at].normal.map_or(flat, |it| matrices[at].transform_vector3(it.into()));
            self.corner(vertices[at], places[at], if is_behind { -normal } else { normal })
        });
        if !is_solid {
            return film.line(
                corners[0],
                corners[1],
                (self.stance.scale() / 120.0).clamp(1.2, 4.0),
                ink,
            );
        }
        film.triangle(&corners, ink);
        if self.stance.shows_edges {
            let lifted =
                corners.map(|it| Corner { nearness: it.nearness * 1.002, values: [1.0; 5], ..it });
            for (from, to) in [(0, 1), (1, 2), (2, 0)] {
                film.line(lifted[from], lifted[to], 1.0, Ink { texture: None, opacity: 0.5 });
            }
        }
    }

    fn corner(&self, vertex: &Vertex, place: Vec3, normal: Vec3) -> Corner {
        let light = match normal.try_normalize().filter(|_| self.material.is_lit) {
            Some(normal) => AMBIENT + normal.dot(LIGHT).max(0.0),
            None => 1.0,
        };
        let colour = Vec3::from(self.material.colour)
            * Vec3::from(vertex.colour.unwrap_or([1.0; 3]))
            * light;
        let [red, green, blue] = srgb(colour.into()).map(|level| f32::from(level) / 255.0);
        let ([u, v], nearness) = (vertex.uv.unwrap_or_default(), -DISTANCE / place.z);
        let on_film = Vec2::new(place.x, -place.y) * nearness + self.stance.shift;
        let Vec2 { x, y } = poster::extent(self.stance.size) / 2.0 + on_film * self.stance.scale();
        Corner { x, y, nearness, values: [red, green, blue, u, v] }
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::Color32;
    use vestige_asset::model::{MeshBuilder, Part};

    use super::*;

    #[test]
    fn the_nearer_face_hides_the_further_and_backs_are_not_drawn() {
        let mut mesh = MeshBuilder::default();
        for (material, z) in [(0, 0.2), (1, -0.2)] {
            let corners = [[-1.0, -1.0, z], [1.0, -1.0, z], [0.0, 1.0, z]];
            mesh.add(material, &corners.map(|position| Vertex { position, ..Vertex::default() }));
        }
        let unlit = |colour| Material { is_lit: false, ..Material::new("", colour) };
        let studio = Studio::new(Model {
            parts: vec![Part::new("", Some(0))],
            meshes: vec![mesh.finish("")],
            materials: vec![unlit([1.0, 0.0, 0.0]), unlit([0.0, 1.0, 0.0])],
            ..Model::default()
        });
        let middle = |turn| {
            studio.draw(&Stance { turn: Vec2::new(turn, 0.0), size: [16; 2], ..Stance::USUAL })
                [(8, 8)]
        };
        assert!(middle(0.0).r() > 250 && middle(0.0).g() == 0);
        assert_eq!(middle(3.1), Color32::TRANSPARENT);
    }
}
