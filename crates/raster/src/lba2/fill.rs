//! Polygons, spheres and lines that are already on the screen, drawn as the game draws them.
//!
//! A polygon is cut to the clip box (`clip`) and fanned into triangles, whose edges are walked a
//! row at a time (`triangle`, `slope`). A shader gives each row's depths and colours, eight pixels
//! at once, and `target` keeps those that are in front. `choice` says which shader each kind has in
//! each bank.
//!
//! The game has some eighty fillers, written by hand, and they differ in small ways. Where the
//! community engine's C++ departs from Adeline's assembly, [`Lineage`] says which is followed.
//! `docs/recorded-frames.md` lists the places that are known.

mod affine;
mod choice;
mod clip;
mod fog;
mod kind;
mod lanes;
mod line;
mod lit;
mod noise;
mod perspective;
mod plain;
mod slope;
mod span;
mod sphere;
mod streak;
mod target;
#[cfg(test)]
mod tests;
mod texture;
mod tint;
mod triangle;

use choice::Job;
use fearless_simd::Level;
pub use fog::Fog;
pub use kind::{Bank, Kind, Lineage};
pub use lanes::padded;
pub use streak::Streak;
use vestige_formats::adeline::palette::Shaded;
pub use vestige_formats::adeline::polyrec::{Point, Vertex};

use crate::{Rect, Surface};

/// What shapes are drawn with. It is cheap to copy, and drawing does not change it.
///
/// What lies past the end of a table or a texture reads as 0; [`padded`] ones are read faster.
/// A bank with depth draws nothing on a surface that has no depths.
#[derive(Debug, Clone, Copy)]
pub struct Filler<'a> {
    /// Whether fog and depth apply.
    pub bank: Bank,
    /// The range of [`Kind::PerspectiveFog`].
    pub fog: Fog,
    /// Sixteen levels of fog, each of sixteen lights, each a row of 256 colours.
    pub fog_table: &'a [u8],
    /// Rows of 256 colours, from dark to bright: as a rule, the fog table from some level on.
    pub shading: &'a [u8],
    /// What unlit colours become in a bank with fog: as a rule, a row of the fog table.
    pub palette: &'a [u8],
    /// From its first texel on, with rows 256 apart.
    pub texture: &'a [u8],
    /// The bits of a texel's row (high byte) and column (low byte) that count.
    pub repeat_mask: u16,
    /// Whose fillers are followed.
    pub lineage: Lineage,
    palette_row: Option<u8>,
    instructions: Level,
}

impl<'a> Filler<'a> {
    /// Adeline's, in [`Bank::Plain`], at the first level of `fog_table`, and with no texture.
    pub fn new(fog_table: &'a [u8]) -> Self {
        Self {
            bank: Bank::Plain,
            fog: Fog::new(0, 0),
            fog_table,
            shading: fog_table,
            palette: fog_table,
            texture: &[],
            repeat_mask: u16::MAX,
            lineage: Lineage::Adeline,
            palette_row: None,
            instructions: Level::new(),
        }
    }

    /// The same with a game's tables, in clear air.
    pub fn for_palette(palette: &'a Shaded) -> Self {
        let mut filler = Self::new(palette.fog().as_flattened());
        filler.choose_palette_row(palette.settings.normal_shade as u8);
        filler
    }

    /// Takes the palette from a row of the fog table, and the shading from that row's level.
    /// If it is the row last chosen nothing changes, even if the shading has been moved since.
    pub fn choose_palette_row(&mut self, row: u8) {
        if self.palette_row.replace(row) != Some(row) {
            self.palette = self.fog_table.get(usize::from(row) << 8..).unwrap_or_default();
            self.move_shading(u16::from(row & 0xF0) << 8);
        }
    }

    /// Takes the shading from the fog table, from the byte at `offset` on.
    pub(crate) fn move_shading(&mut self, offset: u16) {
        self.shading = self.fog_table.get(offset.into()..).unwrap_or_default();
    }

    /// Draws a convex polygon whose corners run anticlockwise on the screen.
    pub fn polygon(&self, surface: &mut Surface, kind: Kind, colour: u8, corners: &[Vertex]) {
        clip::polygon(surface, kind, corners, |surface, corners, extent| {
            target::each(surface, self.bank, extent, |target| {
                self.fill(Job { target, corners }, kind, colour)
            });
        });
    }

    /// Draws a disc. Only [`Kind::SeeThrough`] differs from [`Kind::Solid`]: it ignores depth.
    pub fn sphere(
        &self,
        surface: &mut Surface,
        kind: Kind,
        colour: u8,
        centre: Point,
        radius: i32,
    ) {
        let colour = self.fogged(colour);
        sphere::rows(surface.clip(), centre, radius, |row| match kind {
            Kind::SeeThrough => surface.change(row, |pixels| {
                pixels.iter_mut().for_each(|pixel| *pixel = *pixel & 0x0F | colour & 0xF0);
            }),
            _ => self.run(surface, row, colour, centre.depth),
        });
    }

    /// Draws a line, with both of its ends.
    pub fn line(&self, surface: &mut Surface, colour: u8, from: Point, to: Point) {
        let colour = self.fogged(colour);
        let Some(line) = line::Line::clipped(surface.clip(), from, to) else { return };
        match line.as_dot() {
            // The game has a short cut for this, which forgets depth.
            Some((x, y)) => surface.plot(x, y, colour),
            None => line.points().for_each(|Point { x, y, depth }| {
                self.run(surface, Rect::new(x, y, x, y), colour, depth);
            }),
        }
    }

    /// Paints a part of one row, inside the clip box, all at one depth.
    fn run(&self, surface: &mut Surface, row: Rect, colour: u8, depth: u16) {
        if !self.bank.tests_depth() {
            return surface.fill(row, colour);
        }
        let Some((pixels, depths)) = surface.row_with_depths(row.top) else { return };
        let columns = row.left as usize..=row.right as usize;
        for (pixel, stored) in pixels[columns.clone()].iter_mut().zip(&mut depths[columns]) {
            let is_seen = depth <= *stored;
            *pixel = if is_seen { colour } else { *pixel };
            *stored = if is_seen && self.bank.writes_depth() { depth } else { *stored };
        }
    }

    fn fogged(&self, colour: u8) -> u8 {
        match self.bank.has_fog() {
            true => self.palette.get(usize::from(colour)).copied().unwrap_or(0),
            false => colour,
        }
    }
}
