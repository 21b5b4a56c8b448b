//! Pictures in true colour, and as textures.

use eframe::egui::{Color32, ColorImage, Context, Painter, Pos2, Rect, Vec2, pos2, vec2};
use eframe::egui::{TextureFilter, TextureHandle, TextureOptions};
use vestige_asset::{Image, Palette, Still};

use crate::screen::{WHOLE, looked_up};

/// Every graphics card takes a texture of this side.
const TILE: usize = 2048;

/// A picture of any size, ready to be drawn.
pub(super) struct Poster {
    pub(super) size: Vec2,
    tiles: Vec<(Rect, TextureHandle)>,
}

impl Poster {
    /// Its pixels stay square when it is enlarged, and blend when it is made smaller.
    pub(super) fn new(context: &Context, image: ColorImage) -> Self {
        let options = TextureOptions {
            minification: TextureFilter::Linear,
            mipmap_mode: Some(TextureFilter::Linear),
            ..TextureOptions::NEAREST
        };
        let (width, height) = (image.width(), image.height());
        let row = |top| (0..width).step_by(TILE).map(move |left| [left, top]);
        let tile = |[left, top]: [usize; 2]| {
            let size = [(width - left).min(TILE), (height - top).min(TILE)];
            let place = Rect::from_min_size(pos2(left as f32, top as f32), extent(size));
            (
                place,
                context.load_texture("picture", image.region_by_pixels([left, top], size), options),
            )
        };
        let tiles = (0..height).step_by(TILE).flat_map(row).map(tile).collect();
        Self { size: extent([width, height]), tiles }
    }

    pub(super) fn paint(&self, painter: &Painter, area: Rect) {
        let on_screen = |place: Pos2| area.min + place.to_vec2() * area.size() / self.size;
        for (place, texture) in &self.tiles {
            let place = Rect::from_min_max(on_screen(place.min), on_screen(place.max));
            painter.image(texture.id(), place, WHOLE, Color32::WHITE);
        }
    }
}

pub(super) fn extent([width, height]: [usize; 2]) -> Vec2 {
    vec2(width as f32, height as f32)
}

/// `fallback` colours a picture that has no palette of its own.
pub(super) fn in_colour(image: &Image, fallback: Option<&Palette>) -> ColorImage {
    painted(image, image.own_palette().or(fallback).unwrap_or(&Palette::grey()))
}

/// In `palette`, whatever colours it has of its own.
pub(super) fn painted(image: &Image, palette: &Palette) -> ColorImage {
    ColorImage::from_rgba_unmultiplied(
        [image.width, image.height],
        image.rgba(palette).as_flattened(),
    )
}

pub(super) fn frame_in_colour(still: &Still, width: usize) -> ColorImage {
    let height = still.pixels.len() / width.max(1);
    ColorImage::new([width, height], looked_up(&still.pixels[..width * height], &still.palette))
}
