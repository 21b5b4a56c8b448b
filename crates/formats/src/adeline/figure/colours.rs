//! From an editor's materials and vertex colours to a game's paints.

use std::collections::HashMap;

use glam::Vec3;
use vestige_asset::model::{Material, Vertex, srgb};
use vestige_asset::{Palette, Result};

use super::paint::Named;
use super::{Form, Lighting, Paint};
use crate::adeline::Game;

/// Palettes are made of ramps of at most this many shades, from dark to light.
const RAMP: u8 = 16;
/// In good light a face is about this many shades above its darkest.
const WELL_LIT: u8 = 11;

pub(super) struct Painter<'a> {
    game: Game,
    palette: &'a Palette,
    /// The index for each colour met.
    nearest: HashMap<[u8; 3], u8>,
}

impl<'a> Painter<'a> {
    pub(super) fn new(game: Game, palette: &'a Palette) -> Self {
        Self { game, palette, nearest: HashMap::new() }
    }

    /// The paint of one triangle or line. A name counts for more than a colour that it was
    /// exported with, and for less than one that has been changed since.
    pub(super) fn paint(&mut self, material: &Material, corners: &[Vertex]) -> Result<Paint> {
        let tints = corners.iter().map(|corner| corner.colour.map_or(Vec3::ONE, Vec3::from));
        let colour =
            srgb((Vec3::from(material.colour) * tints.sum::<Vec3>() / corners.len() as f32).into());
        let named = Named::parse(&material.name, self.game).transpose();
        let named = named.map_err(|error| error.within(format!("material `{}`", material.name)))?;
        let is_as_named =
            |shown: [u8; 3]| shown.iter().zip(colour).all(|(a, b)| a.abs_diff(b) <= 1);
        let paint = match named {
            Some(Named { paint, has_colour, shown })
                if paint.tile.is_some() || has_colour && shown.is_none_or(is_as_named) =>
            {
                paint
            }
            Some(Named { paint, .. }) => self.coloured(paint, colour),
            None => self.coloured(self.likeliest(material, corners), colour),
        };
        let line = Paint::plain(Form::Line, 0, paint.shown_colour(self.game).into());
        Ok(if corners.len() == 2 { line } else { paint })
    }

    /// How many of the colours met the palette lacks.
    pub(super) fn changed(&self) -> usize {
        let is_changed =
            |(colour, index): &(&[u8; 3], &u8)| self.palette.0[usize::from(**index)] != **colour;
        self.nearest.iter().filter(is_changed).count()
    }

    fn likeliest(&self, material: &Material, corners: &[Vertex]) -> Paint {
        let normals = corners.iter().flat_map(|corner| corner.normal).map(Vec3::from);
        let is_curved = normals.clone().zip(normals.skip(1)).any(|(a, b)| a.dot(b) < 0.999);
        let [see_through, flat, smooth] =
            if self.game == Game::Lba1 { [5, 7, 9] } else { [2, 1, 4] };
        let number = match material {
            Material { opacity: ..0.95, .. } => see_through,
            Material { is_lit: false, .. } => 0,
            _ if is_curved => smooth,
            _ => flat,
        };
        Paint::plain(Form::Face, number, 0)
    }

    /// A lit paint starts further down the colour's ramp, and light never takes it off the end.
    fn coloured(&mut self, paint: Paint, colour: [u8; 3]) -> Paint {
        let index = self.index(colour);
        if paint.lighting(self.game) == Lighting::None || paint.has_table(self.game) {
            return Paint { colour: index.into(), ..paint };
        }
        let light =
            |index: u8| self.palette.0[usize::from(index)].map(u32::from).iter().sum::<u32>();
        let follows = |index: &u8| !index.is_multiple_of(RAMP) && light(*index) >= light(index - 1);
        let below = (0..=index).rev().take_while(follows).take(WELL_LIT.into()).count() as u8;
        let above =
            (index..=255).skip(1).take_while(follows).take(usize::from(below / 3 + 1)).count();
        Paint { colour: (index - below).into(), shades: below + above as u8, ..paint }
    }

    fn index(&mut self, colour: [u8; 3]) -> u8 {
        let distance = |index: &u8| {
            let channels = self.palette.0[usize::from(*index)].into_iter().zip(colour);
            channels.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
        };
        *self.nearest.entry(colour).or_insert_with(|| (0..=255).min_by_key(distance).unwrap_or(0))
    }
}
