//! Pictures of a model on its own, for galleries and the browser.

use std::array::from_fn;
use std::borrow::Cow;
use std::sync::Arc;

use vestige_asset::{Image, Palette, Result};
use vestige_formats::adeline::body::lba2::Body;
use vestige_formats::adeline::palette::{Remap, Shaded};

use super::fill::{Bank, Filler, Fog};
use super::{Angle, Camera, Light, Model, Pages, Placement, Pose, Projection, Sketch, Stage};
use crate::{Canvas, Rect};

/// The pitch and heading of the camera, and of the light over its shoulder.
const VIEW: [Angle; 3] = [Angle::new(220), Angle::new(-400), Angle::ZERO];
const LIGHT: [Angle; 2] = [Angle::new(380), Angle::new(-280)];
/// The side of a picture that is sketched only to be measured.
const TRIAL: i32 = 2000;
/// The shade that leaves a colour as it is, where there are no tables to say.
const NORMAL_SHADE: u8 = 12;
/// Two backgrounds, so that a pixel that is drawn differs from at least one.
const BACKGROUNDS: [u8; 2] = [0x0A, 0x1A];

/// A lit three-quarter view of a body at rest, fitted to a square on a transparent background.
///
/// `texture` is the page that the body's textures are on; without it they are plain grey. Without
/// `palette` the colours are made up, with a hue for each ramp of sixteen.
pub fn portrait(
    body: &Body,
    side: usize,
    texture: Option<&[u8]>,
    palette: Option<&Shaded>,
) -> Result<Image> {
    Image::area(side, side)?;
    let mut canvases = BACKGROUNDS.map(|_| Canvas::new(side, side));
    let sketch = Sitting::new(body)?.fitted(canvases[0].bounds());
    let (colours, grey) = (Colours::new(palette), vec![NORMAL_SHADE; 1 << 16]);
    let pages = Pages { models: texture.unwrap_or(&grey), ..Pages::default() };
    for (canvas, background) in canvases.iter_mut().zip(BACKGROUNDS) {
        canvas.pixels_mut().fill(background);
        canvas.clear_depths();
        sketch.draw(&mut canvas.surface(), colours.filler(), pages);
    }
    let [picture, other] = canvases;
    let pairs = picture.pixels().iter().zip(other.pixels());
    let opaque = pairs.map(|(&first, &second)| [first, second] != BACKGROUNDS).collect();
    Ok(picture.into_image(Some(colours.palette())).masked(opaque))
}

/// A model, and the place from which all of it is seen.
struct Sitting {
    model: Model,
    middle: [i32; 3],
    distance: i32,
    bank: Bank,
    fog: Fog,
}

impl Sitting {
    fn new(body: &Body) -> Result<Self> {
        let model = Model::new(body)?;
        let points = body.points_at_rest();
        let along = |axis: usize| points.iter().map(move |point| point[axis] as i16 as i32);
        let ends = [0, 1, 2].map(|axis| along(axis).min().zip(along(axis).max()).unwrap_or((0, 0)));
        let ball = body.spheres.iter().map(|sphere| i32::from(sphere.radius)).max().unwrap_or(0);
        let size = ends.iter().map(|(least, most)| most - least).fold(2 * ball, i32::max);
        let distance = 4 * size.max(16);
        // Scenery is made to be drawn by depth, and actors face over face.
        let bank = if body.groups.len() <= 1 { Bank::Depth } else { Bank::Plain };
        let fog = Fog::new(0, 2 * distance);
        let middle = ends.map(|(least, most)| least.midpoint(most));
        Ok(Self { model, middle, distance, bank, fog })
    }

    /// Sketches it once to measure it, and again to fill the picture but for a margin.
    fn fitted(&self, picture: Rect) -> Sketch {
        let mut sketch = Sketch::default();
        let everywhere = Rect::new(-TRIAL, -TRIAL, TRIAL, TRIAL);
        let Some(area) = self.sketch([0; 2], TRIAL, everywhere, &mut sketch) else { return sketch };
        let (room, size) = (picture.width() * 15 / 16, area.width().max(area.height()).max(16));
        let middle = [area.left.midpoint(area.right), area.top.midpoint(area.bottom)];
        let centre = middle.map(|middle| picture.width() / 2 - middle * room / size);
        sketch.clear();
        self.sketch(centre, (TRIAL * room / size).max(1), picture, &mut sketch);
        sketch
    }

    fn sketch(&self, centre: [i32; 2], focal: i32, clip: Rect, to: &mut Sketch) -> Option<Rect> {
        let near = self.distance / 2;
        let projection = Projection::Perspective { centre, near, focal: [focal; 2] };
        let camera = Camera::following(projection, self.middle, VIEW, self.distance);
        let light = Light::new(LIGHT[0], LIGHT[1]);
        let stage = Stage { light, bank: self.bank, fog: self.fog, clip };
        self.model.posed(&camera, Placement::default(), &Pose::default()).sketch(&stage, to)
    }
}

/// A game's palette and shading, or stand-ins for them.
pub(super) struct Colours<'a> {
    palette: Arc<Palette>,
    shading: Cow<'a, [Remap]>,
    normal_shade: u8,
}

impl<'a> Colours<'a> {
    pub(super) fn new(palette: Option<&'a Shaded>) -> Self {
        let colours = Arc::new(palette.map_or_else(made_up_ramps, Shaded::colours));
        let (shading, normal_shade) = match palette.filter(|palette| palette.fog().len() >= 16) {
            Some(palette) => (palette.fog().into(), palette.settings.normal_shade as u8 % 16),
            None => ((0..16).map(along_ramps).collect(), NORMAL_SHADE),
        };
        Self { palette: colours, shading, normal_shade }
    }

    pub(super) fn palette(&self) -> Arc<Palette> {
        self.palette.clone()
    }

    pub(super) fn filler(&self) -> Filler<'_> {
        let mut filler = Filler::new(self.shading.as_flattened());
        filler.choose_palette_row(self.normal_shade);
        filler
    }

    pub(super) fn nearest(&self, goal: [u8; 3]) -> u8 {
        let gap = |&index: &u8| -> u32 {
            let channels = self.palette.0[usize::from(index)].into_iter().zip(goal);
            channels.map(|(have, want)| u32::from(have.abs_diff(want)).pow(2)).sum()
        };
        (0..=u8::MAX).min_by_key(gap).unwrap_or(0)
    }
}

/// Shades each colour by moving it along its own ramp.
fn along_ramps(shade: usize) -> Remap {
    from_fn(|colour| {
        let step = (colour % 16 * (shade + 4) / (usize::from(NORMAL_SHADE) + 4)).min(15);
        (colour / 16 * 16 + step) as u8
    })
}

/// Each ramp from dark to light, in the sort of colour that bodies use it for.
fn made_up_ramps() -> Palette {
    const GREY: [u8; 3] = [8, 8, 8];
    const HUES: [[u8; 3]; 16] = [
        GREY,
        [8, 6, 4],
        [10, 7, 5],
        GREY,
        [10, 3, 3],
        [10, 6, 2],
        [10, 9, 3],
        [7, 8, 3],
        [4, 8, 3],
        [3, 8, 6],
        [3, 8, 8],
        [6, 7, 8],
        [4, 6, 10],
        [8, 7, 6],
        [7, 6, 8],
        GREY,
    ];
    Palette(from_fn(|index| HUES[index / 16].map(|part| part * (6 + index as u8 % 16 * 5 / 4))))
}
