//! Polygons, spheres and lines that are already on the screen, drawn as the game draws them.

mod fog;
mod kind;

pub use fog::Fog;
pub use kind::{Bank, Kind};

use crate::{Rect, Surface};

/// A corner of a polygon.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Vertex {
    /// Its column.
    pub x: i16,
    /// Its row.
    pub y: i16,
    /// Its column in the texture, in 256ths.
    pub u: u16,
    /// Its row in the texture, in 256ths.
    pub v: u16,
    /// From 0 to 15, in 256ths.
    pub light: u16,
    /// See [`Fog::depth`].
    pub depth: u16,
    /// A constant over its distance, for perspective.
    pub w: i32,
}

/// The end of a line, or the centre of a sphere.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Point {
    /// Its column.
    pub x: i32,
    /// Its row.
    pub y: i32,
    /// See [`Fog::depth`].
    pub depth: u16,
}

/// What shapes are drawn with. It is cheap to copy, and drawing does not change it.
///
/// What lies past the end of a table or a texture reads as 0. A bank with depth draws nothing on
/// a surface that has no depths.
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
    palette_row: Option<u8>,
}

impl<'a> Filler<'a> {
    /// In [`Bank::Plain`], at the first level of `fog_table`, and with no texture.
    pub fn new(fog_table: &'a [u8]) -> Self {
        Self {
            bank: Bank::Plain,
            fog: Fog::new(0, 0),
            fog_table,
            shading: fog_table,
            palette: fog_table,
            texture: &[],
            repeat_mask: u16::MAX,
            palette_row: None,
        }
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
    pub fn move_shading(&mut self, offset: u16) {
        self.shading = self.fog_table.get(offset.into()..).unwrap_or_default();
    }

    /// Draws a convex polygon whose corners run anticlockwise on the screen.
    pub fn polygon(&self, surface: &mut Surface, kind: Kind, colour: u8, corners: &[Vertex]) {
        if kind != Kind::Probe {
            let colour = self.fogged(colour);
            spans(surface.visible(), corners, |span| surface.fill(span, colour));
        }
    }

    /// Whether all of a polygon is behind what has been drawn, on this surface's rows.
    pub fn is_hidden(&self, surface: &mut Surface, corners: &[Vertex]) -> bool {
        let mut hidden = true;
        spans(surface.visible(), corners, |_| hidden = false);
        hidden
    }

    /// Draws a disc. Only [`Kind::SeeThrough`] differs from [`Kind::Solid`].
    pub fn sphere(&self, surface: &mut Surface, _: Kind, colour: u8, centre: Point, radius: i32) {
        let area = Rect::new(-radius, -radius, radius, radius).moved(centre.x, centre.y);
        surface.fill(area, self.fogged(colour));
    }

    /// Draws a line, with both of its ends.
    pub fn line(&self, surface: &mut Surface, colour: u8, from: Point, to: Point) {
        [from, to].iter().for_each(|end| surface.plot(end.x, end.y, self.fogged(colour)));
    }

    fn fogged(&self, colour: u8) -> u8 {
        match self.bank.has_fog() {
            true => self.palette.get(usize::from(colour)).copied().unwrap_or(0),
            false => colour,
        }
    }
}

fn spans(visible: Rect, corners: &[Vertex], mut span: impl FnMut(Rect)) {
    for y in visible.top..=visible.bottom {
        let mut ends = [None; 2];
        for (a, b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let [ax, ay, bx, by, y] = [a.x, a.y, b.x, b.y, y as i16].map(i64::from);
            if ay != by && (ay.min(by)..=ay.max(by)).contains(&y) {
                ends[usize::from(ay > by)] = Some((ax + (bx - ax) * (y - ay) / (by - ay)) as i32);
            }
        }
        if let [Some(left), Some(right)] = ends {
            span(Rect::new(left, y, right - 1, y));
        }
    }
}
