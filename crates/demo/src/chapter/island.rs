//! The isle in both weathers: its files, and pictures of it.

use vestige_asset::{Palette, Result};
use vestige_formats::adeline::bitmap::Bitmap;
use vestige_formats::adeline::buffer_sizes::BufferSizes;
use vestige_formats::adeline::hqr::{self, Item, Slot};
use vestige_formats::adeline::island::{CELLS, Cube, Info, Island};
use vestige_formats::adeline::palette::Shaded;
use vestige_raster::lba2::{Angle, Camera, Land, Light, Model, View};
use vestige_raster::{Canvas, Rect};

use super::bodies::{Page, body};
use super::land::Survey;
use super::scenery::IS_FAIR;
use super::{colours, ground, pages, scenery};
use crate::art::sheaf::Sheaf;

/// The quay's square on the island's map.
pub(super) const QUAY: [usize; 2] = [7, 7];
/// The pitch and the heading of the light, as the scenes have it.
pub(super) const LIGHT: [i32; 2] = [600, 500];

/// The engine has a storm on its first island until chapter 2, and then takes other files for it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Weather {
    Storm,
    Fair,
}

impl Weather {
    pub(super) fn palette(self) -> Palette {
        if self == Self::Storm { colours::stormy(1.0) } else { colours::fair() }
    }

    /// Where the fog starts and ends.
    pub(super) fn fog(self) -> [i32; 2] {
        if self == Self::Storm { [17_000, 42_000] } else { [20_000, 48_000] }
    }
}

pub(super) struct Isle {
    island: Island,
    bodies: Vec<Vec<u8>>,
    models: Vec<Option<Model>>,
    shaded: Shaded,
    /// For each weather.
    skies: [Bitmap; 2],
}

impl Isle {
    pub(super) fn new() -> Result<Self> {
        let mut page = Page::default();
        let model = |mesh| body(&[(0, [0; 3], mesh)], [0; 2], &mut page);
        let ((cubes, bodies), (shaded, (ground, skies))) = rayon::join(
            || rayon::join(cubes, || scenery::meshes().map(model).collect::<Result<Vec<_>>>()),
            || {
                let pages = || (pages::ground(), [true, false].map(pages::sea_and_sky));
                rayon::join(|| colours::shaded(&colours::fair(), colours::HAZE), pages)
            },
        );
        let (bodies, mut map) = (bodies?, [[0; 16]; 16]);
        map[QUAY[1]][QUAY[0]..][..2].copy_from_slice(&[1, 2]);
        let island = Island {
            map: map.into(),
            ground_texture: Bitmap::texture(&ground)?,
            object_texture: Bitmap::texture(&page.texels())?,
            cubes,
        };
        let models = bodies.iter().map(|it| Model::read(it).map(Some)).collect::<Result<_>>()?;
        let skies = [Bitmap::texture(&skies[0])?, Bitmap::texture(&skies[1])?];
        Ok(Self { island, bodies, models, shaded, skies })
    }

    fn in_fog(&self, [start, end]: [i32; 2]) -> Island {
        let mut island = self.island.clone();
        for cube in island.cubes.iter_mut().flatten() {
            (cube.info.value.fog_start, cube.info.value.fog_end) = (start, end);
        }
        island
    }

    pub(super) fn write(&self, sheaf: &mut Sheaf) -> Result<()> {
        let slots = self.bodies.iter().map(|body| Slot::from(Item::stored(body.clone())));
        let scenery = hqr::write(&Vec::from_iter(slots))?;
        for (weather, name, sky, palette) in
            [(Weather::Storm, "CITADEL", 11, 27), (Weather::Fair, "CITABAU", 26, 42)]
        {
            let mut shaded = self.shaded.clone();
            shaded.set_colours(&weather.palette());
            sheaf.add(format!("{name}.ILE"), self.in_fog(weather.fog()).to_bytes()?);
            sheaf.add(format!("{name}.OBL"), scenery.clone());
            sheaf.add(format!("RESS.HQR/{sky} sky.bin"), self.skies[weather as usize].as_bytes());
            sheaf.add(format!("RESS.HQR/{palette} palette.bin"), shaded.to_bytes()?);
        }
        sheaf.add("RESS.HQR/0 palette.bin", colours::fair().as_bytes());
        sheaf.add("RESS.HQR/2 buffer sizes.bin", self.buffer_sizes().to_bytes()?);
        sheaf.add("RESS.HQR/9 black.bin", Palette::BLACK.as_bytes());
        sheaf.add("RESS.HQR/10 lightning.bin", colours::stormy(1.25).as_bytes());
        Ok(())
    }

    /// Enough for all of the island at once.
    fn buffer_sizes(&self) -> BufferSizes {
        let cubes = || self.island.cubes.iter().flatten();
        let bodies = self.bodies.iter().map(|body| body.len() as u32).sum();
        BufferSizes {
            scenery_list: cubes().map(|it| size_of_val(&it.objects.value[..]) as u32).sum(),
            texture_coordinates: cubes().map(|it| size_of_val(&it.uvs.value[..]) as u32).sum(),
            scenery_body: bodies,
            scenery_bodies: bodies,
        }
    }

    /// What a camera sees, in the coordinates of the cube that is so many east of the quay's.
    pub(super) fn picture(
        &self,
        weather: Weather,
        fog: [i32; 2],
        (east, camera): (usize, Camera),
        picture: Rect,
    ) -> Result<Vec<u8>> {
        let sky = self.skies[weather as usize].clone();
        let land = Land::new(self.in_fog(fog), self.models.clone(), sky, self.shaded.clone())?;
        let mut variables = [0; IS_FAIR as usize + 1];
        variables[IS_FAIR as usize] = (weather == Weather::Fair).into();
        let light = Light::new(Angle::new(LIGHT[0]), Angle::new(LIGHT[1]));
        let view = View {
            square: [QUAY[0] + east, QUAY[1]],
            camera,
            light,
            picture,
            clip: picture,
            horizon: true,
            variables: &variables,
        };
        let mut canvas = Canvas::new(picture.width() as usize, picture.height() as usize);
        land.draw(&land.survey(&view), &mut canvas);
        Ok(canvas.pixels().to_vec())
    }
}

fn cubes() -> Vec<Option<Cube>> {
    let survey = Survey::new();
    let plots = scenery::plots(&survey);
    let info = Info {
        light_alpha: LIGHT[0] as u16,
        light_beta: LIGHT[1],
        sea_patches: u16::MAX,
        sky_y: 9000,
        animated_patches: [-1; 4],
        ..Info::default()
    };
    [0, CELLS].map(|west| Some(ground::cube(&survey, &plots, west, info))).into()
}
