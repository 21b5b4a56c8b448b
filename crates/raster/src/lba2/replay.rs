//! Draws a frame that the community engine has recorded.

use std::sync::Arc;

use vestige_asset::Image;
use vestige_formats::adeline::polyrec::{Event, Recording};

use super::fill::{Bank, Filler, Fog, Kind, Lineage, padded};
use crate::{Canvas, Rect, Surface};

/// A recording, with its tables made ready.
#[derive(Debug)]
pub struct Replay<'a> {
    recording: &'a Recording,
    palette: Vec<u8>,
    fog_table: Vec<u8>,
    shading: Vec<u8>,
    textures: Vec<Vec<u8>>,
}

impl<'a> Replay<'a> {
    /// One from a file should have passed [`Recording::check_work`].
    pub fn new(recording: &'a Recording) -> Self {
        Self {
            recording,
            palette: padded(&recording.fog_palette),
            fog_table: padded(&recording.fog_table),
            shading: padded(&recording.shading),
            textures: recording.textures.iter().map(|texture| padded(&texture.texels)).collect(),
        }
    }

    /// The frame.
    pub fn image(&self) -> Image {
        let mut canvas = self.canvas();
        self.redraw(&mut canvas);
        canvas.into_image(self.recording.palette.clone().map(Arc::new))
    }

    /// An empty one of the frame's size.
    pub fn canvas(&self) -> Canvas {
        Canvas::new(self.recording.width.into(), self.recording.height.into())
    }

    /// Clears the pixels and the depths, and draws every shape.
    pub fn redraw(&self, canvas: &mut Canvas) {
        canvas.redraw_in_bands(0, |surface| self.draw(surface, Filler::new(&self.fog_table)));
    }

    /// `filler` is a new one, whose instructions are used.
    pub(super) fn draw<'b>(&'b self, surface: &mut Surface, mut filler: Filler<'b>) {
        let Recording { start, events, palette_row, .. } = self.recording;
        (filler.fog_table, filler.lineage) = (&self.fog_table, Lineage::Community);
        filler.choose_palette_row(*palette_row as u8);
        (filler.palette, filler.shading) = (&self.palette, &self.shading);
        let first = [
            Event::Bank(start.bank),
            Event::Fog(start.fog),
            Event::Clip(start.clip),
            Event::RepeatMask(start.repeat_mask),
            Event::Texture(start.texture),
        ];
        for event in [&first[..], events].into_iter().flatten() {
            self.apply(event, surface, &mut filler);
        }
    }

    #[inline]
    fn apply<'b>(&'b self, event: &Event, surface: &mut Surface, filler: &mut Filler<'b>) {
        match *event {
            Event::Bank(number) => filler.bank = Bank::from_number(number).unwrap_or(filler.bank),
            Event::Fog([near, far]) => filler.fog = Fog::new(near, far),
            Event::PaletteRow(row) => filler.choose_palette_row(row as u8),
            Event::Texture(number) => {
                if let Some(texels) = self.textures.get(number as usize) {
                    filler.texture = texels;
                    filler.repeat_mask =
                        self.recording.textures[number as usize].repeat_mask as u16;
                }
            }
            Event::Clip([left, top, right, bottom]) => {
                surface.set_clip(Rect::new(left, top, right, bottom))
            }
            Event::RepeatMask(mask) => filler.repeat_mask = mask as u16,
            Event::Shading(offset @ ..=0xFFFF) => filler.move_shading(offset as u16),
            Event::Shading(_) | Event::Patch(_) => {}
            Event::Polygon { kind, colour, ref corners } => {
                if let Some(kind) = Kind::from_number(kind) {
                    filler.polygon(surface, kind, colour, corners);
                }
            }
            Event::Sphere { kind, colour, centre, radius } => {
                let kind = Kind::from_number(kind).unwrap_or(Kind::Solid);
                filler.sphere(surface, kind, colour, centre, radius);
            }
            Event::Line { colour, ends: [from, to] } => filler.line(surface, colour, from, to),
        }
    }
}
