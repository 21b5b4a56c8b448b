//! Shapes that are ready for the fillers: worked out once, and then drawn in each band.

use super::fill::{Bank, Filler, Fog, Kind, Point, Vertex};
use crate::Surface;

/// The sheets of 256 by 256 texels that a [`Sketch`] takes its textures from.
#[derive(Debug, Clone, Copy, Default)]
pub struct Pages<'a> {
    /// For models.
    pub models: &'a [u8],
    /// For an island's ground.
    pub ground: &'a [u8],
    /// The sea at the top left, and the sky beside it.
    pub sea_and_sky: &'a [u8],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Page {
    Models,
    Ground,
    SeaAndSky,
}

/// A part of a page, which repeats.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Tile {
    pub(super) page: Page,
    pub(super) start: u16,
    pub(super) repeat_mask: u16,
}

/// A shape takes the next vertices in turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Step {
    Polygon { kind: Kind, colour: u8, corners: u8 },
    Line { colour: u8 },
    Sphere { kind: Kind, colour: u8, radius: i32 },
    Pass(Bank, Fog),
    PaletteRow(u8),
    Texture(Tile),
}

/// Shapes on the screen, in the order in which they are drawn.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Sketch {
    steps: Vec<Step>,
    vertices: Vec<Vertex>,
    palette_row: Option<u8>,
    tile: Option<Tile>,
}

impl Sketch {
    /// Forgets the shapes and keeps their memory.
    pub fn clear(&mut self) {
        self.steps.clear();
        self.vertices.clear();
        (self.palette_row, self.tile) = (None, None);
    }

    /// Whether it has no shape.
    pub fn is_empty(&self) -> bool {
        self.vertices.is_empty()
    }

    /// `filler` gives the tables, and the level of fog where the sketch does not choose one.
    pub fn draw<'a>(&self, surface: &mut Surface, mut filler: Filler<'a>, pages: Pages<'a>) {
        let mut rest = self.vertices.as_slice();
        let mut take = |count: u8| rest.split_off(..usize::from(count)).unwrap_or_default();
        for step in &self.steps {
            match *step {
                Step::Polygon { kind, colour, corners } => {
                    filler.polygon(surface, kind, colour, take(corners));
                }
                Step::Line { colour } => {
                    filler.line(surface, colour, point(take(1)), point(take(1)));
                }
                Step::Sphere { kind, colour, radius } => {
                    filler.sphere(surface, kind, colour, point(take(1)), radius);
                }
                Step::Pass(bank, fog) => (filler.bank, filler.fog) = (bank, fog),
                Step::PaletteRow(row) => filler.choose_palette_row(row),
                Step::Texture(Tile { page, start, repeat_mask }) => {
                    let page = match page {
                        Page::Models => pages.models,
                        Page::Ground => pages.ground,
                        Page::SeaAndSky => pages.sea_and_sky,
                    };
                    filler.texture = page.get(start.into()..).unwrap_or_default();
                    filler.repeat_mask = repeat_mask;
                }
            }
        }
    }

    #[inline]
    pub(super) fn polygon(&mut self, kind: Kind, colour: u8, corners: &[Vertex]) {
        self.steps.push(Step::Polygon { kind, colour, corners: corners.len() as u8 });
        self.vertices.extend_from_slice(corners);
    }

    pub(super) fn line(&mut self, colour: u8, ends: [Vertex; 2]) {
        self.steps.push(Step::Line { colour });
        self.vertices.extend(ends);
    }

    pub(super) fn sphere(&mut self, kind: Kind, colour: u8, centre: Vertex, radius: i32) {
        self.steps.push(Step::Sphere { kind, colour, radius });
        self.vertices.push(centre);
    }

    pub(super) fn begin_pass(&mut self, bank: Bank, fog: Fog) {
        self.steps.push(Step::Pass(bank, fog));
    }

    #[inline]
    pub(super) fn choose_palette_row(&mut self, row: u8) {
        if self.palette_row.replace(row) != Some(row) {
            self.steps.push(Step::PaletteRow(row));
        }
    }

    #[inline]
    pub(super) fn choose_texture(&mut self, tile: Tile) {
        if self.tile.replace(tile) != Some(tile) {
            self.steps.push(Step::Texture(tile));
        }
    }
}

fn point(vertices: &[Vertex]) -> Point {
    let Vertex { x, y, depth, .. } = vertices[0];
    Point { x: x.into(), y: y.into(), depth }
}
