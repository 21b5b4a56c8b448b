//! Boxes: square in the first game, and with round corners in the second.

use vestige_raster::{Rect, Surface, rounded};

use super::Skin;

/// The lightest row of a table of shades.
const LIGHTEST: u8 = 15;

impl Skin {
    /// Darkens `area` and frames it, as for a row of a menu.
    pub(crate) fn panel(&self, surface: &mut Surface, area: Rect) {
        self.framed(surface, area, |surface| self.darken(surface, area, self.colours.menu_shade));
    }

    /// The same, less dark, as for a dialogue.
    pub(crate) fn pane(&self, surface: &mut Surface, area: Rect) {
        self.framed(surface, area, |surface| self.darken(surface, area, self.colours.pane_shade));
    }

    pub(crate) fn darken(&self, surface: &mut Surface, area: Rect, steps: u8) {
        let row = usize::from(LIGHTEST.saturating_sub(steps));
        match self.shading.as_ref().and_then(|shading| shading.fog().get(row)) {
            Some(table) => surface.recolour(area, table),
            None => surface.darken(area, steps),
        }
    }

    /// Lets `draw` fill `area`, and frames it. What was outside its corners is kept.
    pub(crate) fn framed(
        &self,
        surface: &mut Surface,
        area: Rect,
        draw: impl FnOnce(&mut Surface),
    ) {
        let mut kept: Vec<_> = self.corners(area).map(|part| (part, Vec::new())).collect();
        for (part, pixels) in &mut kept {
            surface.change(*part, |row| pixels.extend_from_slice(row));
        }
        draw(surface);
        for (part, pixels) in kept {
            surface.change(part, |row| row.copy_from_slice(&pixels));
        }
        self.frame(surface, area, [self.colours.light_edge, self.colours.dark_edge]);
    }

    /// The top and left are `light`.
    pub(crate) fn frame(&self, surface: &mut Surface, area: Rect, [light, dark]: [u8; 2]) {
        match self.is_rounded {
            true => surface.rounded_outline(area, light, dark),
            false => surface.outline(area, light, dark),
        }
    }

    /// The sign that there is more to read in `area`.
    pub(crate) fn draw_more(&self, surface: &mut Surface, area: Rect, ramp: u8) {
        const SIZE: i32 = 21;
        let (x, y) = (area.right - 3, area.bottom - 3);
        match &self.more {
            Some(sprite) => sprite.draw(surface, x - 24, y - 24),
            None => (0..=SIZE).for_each(|up| {
                surface.fill(Rect::new(x - SIZE + up, y - up, x, y - up), super::brightest(ramp));
            }),
        }
    }

    /// The runs of pixels that round corners cut off `area`.
    fn corners(&self, area: Rect) -> impl Iterator<Item = Rect> {
        let strips = rounded(area).filter(move |strip| self.is_rounded && strip.left > area.left);
        strips.flat_map(move |strip| {
            let before = Rect { left: area.left, right: strip.left - 1, ..strip };
            [before, Rect { left: strip.right + 1, right: area.right, ..strip }]
        })
    }
}

#[cfg(test)]
mod tests {
    use vestige_raster::Canvas;

    use super::*;

    #[test]
    fn a_round_box_leaves_its_corners_alone() {
        let (mut canvas, skin) =
            (Canvas::new(12, 12), Skin { is_rounded: true, ..Skin::default() });
        let area = canvas.bounds();
        skin.framed(&mut canvas.surface(), area, |surface| surface.fill(area, 1));
        let sign = |pixel: &u8| match *pixel {
            0 => '.',
            1 => 'o',
            edge if edge == skin.colours.light_edge => 'L',
            _ => 'D',
        };
        let rows: Vec<String> =
            canvas.pixels().chunks(12).map(|row| row.iter().map(sign).collect()).collect();
        assert_eq!(rows[..4], [".....LL.....", "...LLooLL...", "..LooooooL..", ".LooooooooD."]);
        assert_eq!(rows[10..], ["...DDooDD...", ".....DD....."]);
    }
}
