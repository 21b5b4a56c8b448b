//! All the pictures of a thing, laid out side by side.

use std::sync::Arc;

use eframe::egui::{Color32, ColorImage, Pos2, Rect};
use vestige_asset::{Asset, Error, Image, Palette, Pixels, Result};
use vestige_catalog::Thing;
use vestige_convert::swatch;

use crate::browser::poster::{self, extent};
use crate::browser::views::nothing_to_show;

const GAP: usize = 6;

pub(in crate::browser) struct Sheet {
    /// Each with its top left corner.
    pub(super) pictures: Vec<([usize; 2], Image)>,
    pub(super) size: [usize; 2],
    /// For those that have no colours of their own.
    known: Option<Arc<Palette>>,
    stand_in: Arc<Palette>,
    pub(super) faults: Vec<Error>,
    pub(super) notes: Vec<String>,
}

impl Sheet {
    pub(in crate::browser) fn of(thing: &Thing) -> Result<Self> {
        let (mut images, mut faults, mut notes) = (Vec::new(), Vec::new(), Vec::new());
        for part in thing.parts() {
            match part {
                Asset::Images(stored) => images.extend(stored.iter().cloned()),
                Asset::Palette(palette) => images.push(swatch(palette)),
                Asset::Drawn(draw) => {
                    let drawn = draw()?;
                    images.push(drawn.image);
                    (faults, notes) = (drawn.faults, drawn.notes);
                }
                _ => {}
            }
        }
        if images.is_empty() {
            return Err(nothing_to_show());
        }
        let (corners, size) = lay_out(&images);
        Image::area(size[0], size[1])?;
        Ok(Self {
            pictures: corners.into_iter().zip(images).collect(),
            size,
            known: thing.palette(),
            stand_in: thing.stand_in_palette().unwrap_or_else(|| Arc::new(Palette::grey())),
            faults,
            notes,
        })
    }

    pub(super) fn is_indexed(&self) -> bool {
        self.pictures.iter().any(|(_, image)| matches!(image.pixels, Pixels::Indexed { .. }))
    }

    pub(super) fn lacks_colours(&self) -> bool {
        let lacks = |image: &Image| matches!(image.pixels, Pixels::Indexed { palette: None, .. });
        self.known.is_none() && self.pictures.iter().any(|(_, image)| lacks(image))
    }

    pub(super) fn frame(&self, number: usize) -> Rect {
        let (corner, image) = &self.pictures[number];
        Rect::from_min_size(extent(*corner).to_pos2(), extent([image.width, image.height]))
    }

    /// The picture that has `pixel`, and where that is in it.
    pub(super) fn find(&self, pixel: Pos2) -> Option<(usize, [usize; 2])> {
        self.pictures.iter().enumerate().find_map(|(number, (_, image))| {
            let inside = pixel - self.frame(number).min;
            let [x, y] = [inside.x as usize, inside.y as usize];
            (inside.min_elem() >= 0.0 && x < image.width && y < image.height)
                .then_some((number, [x, y]))
        })
    }

    /// `chosen` comes before any colours that the pictures have.
    pub(super) fn palette_of<'a>(
        &'a self,
        image: &'a Image,
        chosen: Option<&'a Palette>,
    ) -> &'a Palette {
        chosen.or(image.own_palette()).or(self.known.as_deref()).unwrap_or(&self.stand_in)
    }

    pub(in crate::browser) fn in_colour(&self, chosen: Option<&Palette>) -> ColorImage {
        let mut sheet = ColorImage::filled(self.size, Color32::TRANSPARENT);
        for ([left, top], image) in &self.pictures {
            let painted = poster::painted(image, self.palette_of(image, chosen));
            for (y, row) in painted.pixels().chunks(image.width.max(1)).enumerate() {
                sheet.pixels_mut()[(top + y) * self.size[0] + left..][..row.len()]
                    .copy_from_slice(row);
            }
        }
        sheet
    }
}

/// In rows, somewhat wider than tall.
fn lay_out(images: &[Image]) -> (Vec<[usize; 2]>, [usize; 2]) {
    let area: usize = images.iter().map(|it| (it.width + GAP) * (it.height + GAP)).sum();
    let width = (area * 3 / 2).isqrt();
    let (mut corners, mut size, mut next) = (Vec::new(), [0; 2], [0; 2]);
    for image in images {
        if next[0] > 0 && next[0] + image.width / 2 > width {
            next = [0, size[1] + GAP];
        }
        corners.push(next);
        size = [size[0].max(next[0] + image.width), size[1].max(next[1] + image.height)];
        next[0] += image.width + GAP;
    }
    (corners, size)
}
