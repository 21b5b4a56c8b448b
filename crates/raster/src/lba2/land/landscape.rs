//! One view of an island, composed cube by cube.

use vestige_formats::adeline::island::{Cube, Info};

use super::ground::Relief;
use super::{CUBE, Haze, Land, expanse};
use crate::Rect;
use crate::lba2::fill::{Bank, Fog, Lineage};
use crate::lba2::matrix::minus;
use crate::lba2::{Angle, Camera, Light, Sketch};

const MAP_SIDE: usize = 16;

/// What to show of an island.
#[derive(Debug, Clone, Copy)]
pub struct View<'a> {
    /// The x and y on the island's map of the cube whose coordinates the camera has.
    pub square: [usize; 2],
    /// In perspective.
    pub camera: Camera,
    /// For the scenery. The ground has its own shading.
    pub light: Light,
    /// The whole picture.
    pub picture: Rect,
    /// The part of it to draw in.
    pub clip: Rect,
    /// Whether the eight squares around are drawn too.
    pub horizon: bool,
    /// The game's variables, which show and hide scenery. Those left out are 0.
    pub variables: &'a [i16],
}

/// A [`View`] that is ready for [`Land::draw`].
#[derive(Debug, Clone)]
pub struct Landscape {
    /// The camera for whatever is drawn afterwards. With a horizon it is a unit or so from the
    /// view's, as the game puts it back from its rounded position.
    pub camera: Camera,
    /// The range of the picture's depths.
    pub fog: Fog,
    /// Whose fillers draw it: Adeline's, unless this is changed.
    pub lineage: Lineage,
    pub(super) square: [usize; 2],
    /// The island's page of textures, once moving water has been copied in.
    pub(super) page: Option<Vec<u8>>,
    pub(super) clip: Rect,
    pub(super) still: Sketch,
    pub(super) moving: Sketch,
}

impl Landscape {
    /// Whether [`Land::draw_moving`] has anything to draw.
    pub fn has_moving_ground(&self) -> bool {
        !self.moving.is_empty()
    }
}

/// Sketches one square after another.
pub(super) struct Surveyor<'a> {
    pub(super) land: &'a Land,
    /// With the camera in the coordinates of the square at hand.
    pub(super) view: View<'a>,
    pub(super) haze: Haze,
    pub(super) still: Sketch,
    pub(super) moving: Sketch,
    /// Of the last cube met. Open sea has no fog or sky of its own, and keeps these.
    info: Option<&'a Info>,
}

impl Land {
    /// Works out all that a view shows.
    pub fn survey(&self, view: &View) -> Landscape {
        let own = self.cube(view.square);
        let gap = |[x, y]: [usize; 2]| x.abs_diff(view.square[0]).max(y.abs_diff(view.square[1]));
        let nearest = self.island.placed().min_by_key(|&(square, _)| gap(square));
        let mut surveyor = Surveyor::new(self, *view, nearest.map(|(_, cube)| &cube.info.value));
        // With no land on the horizon, the game is left with all of the open sea's patches.
        let is_alone = view.horizon && !surveyor.horizon();
        match own {
            Some(cube) => surveyor.cube(cube, is_alone),
            None => surveyor.open_sea(),
        }
        surveyor.sky(surveyor.info.map_or(0, |info| info.sky_y));
        let Surveyor { view, haze, still, moving, .. } = surveyor;
        let (View { camera, square, clip, .. }, lineage) = (view, Lineage::default());
        Landscape { camera, fog: haze.fog, lineage, square, page: None, clip, still, moving }
    }
}

impl<'a> Surveyor<'a> {
    fn new(land: &'a Land, view: View<'a>, info: Option<&'a Info>) -> Self {
        let normal_shade = land.palette.settings.normal_shade as u8;
        let haze = Haze { fog: Haze::fog_of(info), normal_shade };
        let (mut still, mut moving) = (Sketch::default(), Sketch::default());
        still.begin_pass(Bank::FogDepth, haze.fog);
        moving.begin_pass(Bank::FogDepthTest, haze.fog);
        Self { land, view, haze, still, moving, info }
    }

    /// The squares around, in an order that depends on the heading. Says whether any is land.
    fn horizon(&mut self) -> bool {
        let View { camera, square, .. } = self.view;
        let quarter = camera.heading().units() / Angle::QUARTER.units();
        let [across, along] = [[1, -1], [1, 1], [-1, 1], [-1, -1]][quarter as usize];
        let mut has_land = false;
        for at in (0..9).filter(|&at| at != 4) {
            let step: [i32; 2] = [(at % 3 - 1) * across, (at / 3 - 1) * along];
            let [x, y] = [0, 1].map(|axis| square[axis].wrapping_add_signed(step[axis] as isize));
            if x >= MAP_SIDE || y >= MAP_SIDE {
                continue;
            }
            // Cubes overlap by a unit, to close the seam.
            let offset = [step[0] * (CUBE - 1), 0, step[1] * (CUBE - 1)];
            self.view.camera = camera.moved_to(minus(camera.position(), offset));
            match self.land.cube([x, y]) {
                Some(cube) => {
                    self.cube(cube, false);
                    has_land = true;
                }
                None => self.sea(expanse::EVERYWHERE),
            }
        }
        self.view.camera = camera.moved_to(camera.position());
        has_land
    }

    fn cube(&mut self, (cube, relief): (&'a Cube, &Relief), is_all_sea: bool) {
        let info = &cube.info.value;
        (self.info, self.haze.fog) = (Some(info), Haze::fog_of(Some(info)));
        self.still.begin_pass(Bank::FogDepth, self.haze.fog);
        self.scenery(cube);
        self.ground(Some(cube), relief);
        self.sea(if is_all_sea { expanse::EVERYWHERE } else { info.sea_patches });
    }

    fn open_sea(&mut self) {
        self.still.choose_palette_row(self.haze.normal_shade);
        self.ground(None, &Relief::LEVEL);
        self.sea(expanse::EVERYWHERE);
    }
}
