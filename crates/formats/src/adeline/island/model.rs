//! An island as a model: the ground, the sea, and a part for each piece of scenery.

use std::collections::{BTreeMap, HashMap};

use glam::Vec3;
use vestige_asset::model::{Material, Mesh, MeshBuilder, Model, Part, Placement, Vertex, linear};
use vestige_asset::{Image, Result, json};

use super::{CELLS, Cube, Island, Property, Triangle};
use crate::adeline::Game;
use crate::adeline::figure::{Figure, Look, Purpose, Studio, metres, motion, page_tile};
use crate::adeline::palette::Shaded;

const CELL: i32 = 512;
const CUBE: i32 = CELL * CELLS as i32;
const SEA_LEVEL: i32 = -50;
const SEA_PATCHES: i32 = 4;
/// The top left quarter of the sky's page.
const SEA_TILE: [[u8; 2]; 2] = [[0; 2], [127; 2]];
const WHOLE_PAGE: [[u8; 2]; 2] = [[0; 2], [255; 2]];
/// Within a bank of the palette, the colour that the ground is painted in.
const PAINT: u8 = 11;
/// The x and z in a cell of each half's corners, for each way of cutting it.
const HALVES: [[[[usize; 2]; 3]; 2]; 2] = [
    [[[0, 0], [0, 1], [1, 1]], [[1, 1], [1, 0], [0, 0]]],
    [[[1, 0], [0, 0], [0, 1]], [[0, 1], [1, 1], [1, 0]]],
];

/// What an island takes from the rest of its game.
pub struct Setting<'a> {
    /// Its palette, and its own page for the scenery.
    pub look: Look<'a>,
    /// How light changes its colours. Without it, light only dims them.
    pub shades: Option<&'a Shaded>,
    /// The page of its sky and sea. Without it, the sea is blue.
    pub sky: Option<&'a [u8]>,
    /// The entries of its `.OBL`. An object whose body is not here is an empty part.
    pub scenery: &'a BTreeMap<u16, Figure>,
}

impl Island {
    /// The ground's light is in its colours. The middle of the island is at the origin.
    pub fn model(&self, setting: &Setting) -> Result<Model> {
        let mut studio = Studio::new(setting.look, Purpose::Viewing);
        let body =
            |(&number, figure)| Ok((number, studio.mesh(format!("body {number}"), figure, false)?));
        let bodies: HashMap<u16, usize> =
            setting.scenery.iter().map(body).collect::<Result<_>>()?;
        let mut land = Land {
            island: self,
            setting,
            model: studio.model,
            materials: HashMap::new(),
            dimming: std::array::from_fn(|shade| dimming(setting, shade)),
        };
        let middle = [0, 1].map(|axis| {
            let squares = || self.placed().map(|(square, _)| square[axis] as i32);
            (squares().min().unwrap_or(0) + squares().max().unwrap_or(0) + 1) * CUBE / 2
        });
        let mut meshes = HashMap::new();
        for ([x, z], cube) in self.placed() {
            let corner = [x as i32 * CUBE - middle[0], 0, z as i32 * CUBE - middle[1]];
            let own = *meshes.entry(std::ptr::from_ref(cube)).or_insert_with(|| land.cube(cube));
            for (kind, mesh) in ["ground", "sea"].into_iter().zip(own) {
                let placement = Placement { translation: metres(corner), ..Placement::NONE };
                let part = Part::new(format!("{kind} {x} {z}"), Some(mesh));
                land.model.parts.push(Part { placement, ..part });
            }
            for (number, object) in cube.placed_objects().iter().enumerate() {
                let place =
                    Vec3::from(metres(corner)) + Vec3::from(metres([object.x, object.y, object.z]));
                let rotation = motion::rotation(Game::Lba2, [0, object.beta.cast_signed(), 0]);
                land.model.parts.push(Part {
                    placement: Placement { rotation: rotation.into(), translation: place.into() },
                    extras: (object.hidden_by != 0)
                        .then(|| json!({ "hidden_by": object.hidden_by })),
                    ..Part::new(
                        format!("object {x} {z} {number}"),
                        bodies.get(&object.body).copied(),
                    )
                });
            }
        }
        Ok(land.model)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Cover {
    Paint,
    /// Perhaps over paint of some colour, which shows where the texture is of colour 0.
    Texture(Option<u8>),
    Sea,
}

struct Land<'a> {
    island: &'a Island,
    setting: &'a Setting<'a>,
    model: Model,
    materials: HashMap<Cover, usize>,
    /// For each shade.
    dimming: [f32; 16],
}

impl Land<'_> {
    /// The meshes of its ground and of its sea.
    fn cube(&mut self, cube: &Cube) -> [usize; 2] {
        let mut ground = MeshBuilder::default();
        for (x, z) in (0..CELLS * CELLS).map(|at| (at % CELLS, at / CELLS)) {
            let cell = cube.polygons.value[z][x];
            let halves = HALVES[cell[0].get(Property::DIAGONAL) as usize];
            for (triangle, corners) in cell.into_iter().zip(halves) {
                self.triangle(
                    &mut ground,
                    cube,
                    triangle,
                    corners.map(|it| [x + it[0], z + it[1]]),
                );
            }
        }
        let sea = self.sea(cube.info.value.sea_patches);
        self.model.meshes.extend([ground.finish("ground"), sea]);
        [self.model.meshes.len() - 2, self.model.meshes.len() - 1]
    }

    fn triangle(
        &mut self,
        mesh: &mut MeshBuilder,
        cube: &Cube,
        triangle: Triangle,
        corners: [[usize; 2]; 3],
    ) {
        let shades =
            corners.map(|[x, z]| usize::from(cube.light.value[z][x] & 15).saturating_sub(1));
        let mean = shades.iter().sum::<usize>() / 3;
        let [painting, texturing, bank, uvs] =
            [Property::PAINT_MODE, Property::TEXTURE_MODE, Property::BANK, Property::UVS]
                .map(|property| triangle.get(property) as usize);
        let paint = (painting != 0).then_some(bank as u8 * 16 + PAINT);
        let uvs = cube.uvs.value.get(uvs).filter(|_| texturing != 0);
        let (cover, colours) = match (uvs, paint) {
            (None, None) => return,
            (None, Some(paint)) if painting == 1 => {
                (Cover::Paint, [colour(self.setting, paint.wrapping_add(mean as u8)); 3])
            }
            (None, Some(paint)) => (Cover::Paint, shades.map(|shade| self.shaded(paint, shade))),
            (Some(_), _) if texturing == 1 => (Cover::Texture(paint), [[1.0; 3]; 3]),
            (Some(_), _) if texturing == 2 => (Cover::Texture(paint), [[self.dimming[mean]; 3]; 3]),
            (Some(_), _) => (Cover::Texture(paint), shades.map(|shade| [self.dimming[shade]; 3])),
        };
        let vertex = |index: usize| {
            let [x, z] = corners[index];
            Vertex {
                position: metres([
                    x as i32 * CELL,
                    cube.heights.value[z][x].into(),
                    z as i32 * CELL,
                ]),
                uv: uvs.map(|uvs| uvs[index].map(|value| f32::from(value) / 65536.0)),
                colour: Some(colours[index]),
                ..Vertex::default()
            }
        };
        mesh.add(self.material(cover), &[0, 1, 2].map(vertex));
    }

    fn shaded(&self, paint: u8, shade: usize) -> [f32; 3] {
        match self.setting.shades.and_then(|tables| tables.fog().get(shade)) {
            Some(row) => colour(self.setting, row[usize::from(paint)]),
            None => colour(self.setting, paint).map(|channel| channel * self.dimming[shade]),
        }
    }

    fn sea(&mut self, patches: u16) -> Mesh {
        let mut mesh = MeshBuilder::default();
        for patch in (0..SEA_PATCHES * SEA_PATCHES).filter(|patch| patches >> patch & 1 != 0) {
            let vertex = |[across, down]: [i32; 2]| {
                let [x, z] = [patch % SEA_PATCHES + across, patch / SEA_PATCHES + down];
                Vertex {
                    position: metres([x * CUBE / SEA_PATCHES, SEA_LEVEL, z * CUBE / SEA_PATCHES]),
                    uv: Some([x as f32, z as f32]),
                    ..Vertex::default()
                }
            };
            mesh.add(self.material(Cover::Sea), &[[0, 0], [0, 1], [1, 1], [1, 0]].map(vertex));
        }
        mesh.finish("sea")
    }

    fn material(&mut self, cover: Cover) -> usize {
        if let Some(&known) = self.materials.get(&cover) {
            return known;
        }
        let (name, image) = self.picture(cover);
        let colour = if cover == Cover::Sea && image.is_none() { [40, 90, 160] } else { [255; 3] };
        let texture = image.is_some().then_some(self.model.textures.len());
        self.model.textures.extend(image);
        self.model.materials.push(Material {
            texture,
            is_lit: false,
            ..Material::new(name, linear(colour))
        });
        self.materials.insert(cover, self.model.materials.len() - 1);
        self.model.materials.len() - 1
    }

    fn picture(&self, cover: Cover) -> (String, Option<Image>) {
        let palette = self.setting.look.palette;
        match cover {
            Cover::Paint => ("painted ground".to_owned(), None),
            Cover::Sea => (
                "sea".to_owned(),
                self.setting.sky.map(|page| page_tile(page, palette, SEA_TILE, Some)),
            ),
            Cover::Texture(under) => {
                let show = |texel| under.filter(|_| texel == 0).or(Some(texel));
                let image =
                    page_tile(self.island.ground_texture.as_bytes(), palette, WHOLE_PAGE, show);
                let over = under.map(|paint| format!(" over colour {paint}")).unwrap_or_default();
                (format!("ground{over}"), Some(image))
            }
        }
    }
}

fn colour(setting: &Setting, index: u8) -> [f32; 3] {
    linear(setting.look.palette.0[usize::from(index)])
}

/// How much of a texture's light is left in a shade. A model's colours cannot brighten one.
fn dimming(setting: &Setting, shade: usize) -> f32 {
    let light = |index: u8| colour(setting, index).iter().sum::<f32>();
    let full: f32 = (0..=255).map(light).sum();
    match setting.shades.and_then(|tables| tables.fog().get(shade)).filter(|_| full > 0.0) {
        Some(row) => (row.iter().copied().map(light).sum::<f32>() / full).min(1.0),
        None => ((shade + 4) as f32 / 16.0).powi(2).min(1.0),
    }
}
