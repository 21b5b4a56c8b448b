//! How large a picture is drawn, and where in the window it goes.

use eframe::egui::{Color32, ColorImage, Pos2, Rect, Vec2};
use vestige_asset::Palette;
use vestige_engine::Picture;
use vestige_engine::settings::View;
use vestige_raster::Canvas;

const ORIGINAL: Vec2 =
    Vec2::new(Canvas::ORIGINAL.right as f32 + 1.0, Canvas::ORIGINAL.bottom as f32 + 1.0);
/// All of a texture.
pub(crate) const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0));
const LARGEST: Vec2 = Vec2::new(3840.0, 2160.0);

/// The size to ask a game for, in a window of so many pixels.
pub(crate) fn size_for(view: View, window: Vec2) -> (usize, usize) {
    let window = window.max(Vec2::splat(1.0));
    let size = match view {
        View::Original => ORIGINAL,
        View::Wide => Vec2::new(window.x * ORIGINAL.y / window.y, ORIGINAL.y),
        View::Far => window * (ORIGINAL / window).max_elem().max(1.0),
    };
    // An even size keeps the original view in the very middle.
    let even = (size.clamp(ORIGINAL, LARGEST) / 2.0).round() * 2.0;
    (even.x as usize, even.y as usize)
}

/// As large as `window` allows, in its middle.
pub(crate) fn place(picture: &Picture, window: Rect) -> Rect {
    let own = Vec2::new(picture.canvas.width() as f32, picture.canvas.height() as f32);
    let shape = if picture.is_stretched() { ORIGINAL } else { own };
    Rect::from_center_size(window.center(), shape * (window.size() / shape).min_elem())
}

pub(crate) fn in_colour(Picture { canvas, palette }: &Picture) -> ColorImage {
    ColorImage::new([canvas.width(), canvas.height()], looked_up(canvas.pixels(), palette))
}

pub(crate) fn looked_up(indices: &[u8], palette: &Palette) -> Vec<Color32> {
    let colours = palette.0.map(colour);
    indices.iter().map(|&index| colours[usize::from(index)]).collect()
}

fn colour([red, green, blue]: [u8; 3]) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_view_is_never_smaller_than_the_original() {
        let sizes = |x, y| {
            [View::Original, View::Wide, View::Far].map(|view| size_for(view, Vec2::new(x, y)))
        };
        assert_eq!(sizes(1920.0, 1080.0), [(640, 480), (854, 480), (1920, 1080)]);
        assert_eq!(sizes(320.0, 400.0), [(640, 480), (640, 480), (640, 800)]);
        assert_eq!(sizes(0.0, 0.0), [(640, 480), (640, 480), (640, 640)]);
    }
}
