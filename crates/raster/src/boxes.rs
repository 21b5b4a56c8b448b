//! Whole rectangles: copied, darkened and outlined. A level or upright line is a thin
//! [`Surface::fill`].

use vestige_asset::{Image, Pixels};

use crate::{Canvas, Rect, Surface};

impl Canvas {
    /// An indexed picture, to copy from or draw on. `None` for true colours.
    pub fn from_image(image: &Image) -> Option<Self> {
        let Pixels::Indexed { indices, .. } = &image.pixels else { return None };
        let mut canvas = Self::new(image.width, image.height);
        canvas.pixels_mut().copy_from_slice(indices);
        Some(canvas)
    }
}

/// How much a rounded corner takes from each row, from the top or the bottom.
const ROUNDING: [i32; 6] = [5, 3, 2, 1, 1, 0];

/// The strips that make up `area` with its corners rounded, as LBA2's panels are.
pub fn rounded(area: Rect) -> impl Iterator<Item = Rect> {
    let caps = (0..).zip(&ROUNDING[..5]).flat_map(move |(row, cut)| {
        [area.top + row, area.bottom - row]
            .map(|y| Rect::new(area.left + cut, y, area.right - cut, y))
    });
    caps.chain([Rect { top: area.top + 5, bottom: area.bottom - 5, ..area }])
}

impl Surface<'_> {
    /// Copies `part` of `source`, with its corner at `x`, `y`.
    pub fn copy(&mut self, source: &Canvas, part: Rect, x: i32, y: i32) {
        self.copy_enlarged(source, part, x, y, 1);
    }

    /// The same, with each pixel made a square of side `factor`.
    pub fn copy_enlarged(&mut self, source: &Canvas, part: Rect, x: i32, y: i32, factor: u8) {
        let (inside, factor) = (part.intersection(source.bounds()), i32::from(factor));
        if inside.is_empty() {
            return;
        }
        let place = |at: i32, edge: i32, cut: i32| {
            at.saturating_add(cut.saturating_sub(edge).saturating_mul(factor))
        };
        let (x, y) = (place(x, part.left, inside.left), place(y, part.top, inside.top));
        let whole =
            Rect::sized(0, 0, inside.width() * factor, inside.height() * factor).moved(x, y);
        let area = whole.intersection(self.visible());
        let mut rows = area.top..;
        self.change(area, |target| {
            let row = inside.top + (rows.next().unwrap_or(y) - y) / factor;
            let row = &source.pixels()[row as usize * source.width() + inside.left as usize..];
            enlarge(row, (area.left - x) as usize, factor as usize, target);
        });
    }

    /// Moves each pixel `steps` down its ramp of 16, as under LBA1's menus and dialogue.
    pub fn darken(&mut self, area: Rect, steps: u8) {
        let darker = |index: u8| (index & 0xF0) | (index & 0x0F).saturating_sub(steps);
        self.change(area, |row| row.iter_mut().for_each(|index| *index = darker(*index)));
    }

    /// Passes each pixel through `table`. LBA2 darkens with a row of its shading table.
    pub fn recolour(&mut self, area: Rect, table: &[u8; 256]) {
        self.change(area, |row| {
            row.iter_mut().for_each(|index| *index = table[usize::from(*index)])
        });
    }

    /// Draws the edges of `area`: the top and left in `light`, then the rest in `dark`.
    pub fn outline(&mut self, area: Rect, light: u8, dark: u8) {
        if area.is_empty() {
            return;
        }
        let Rect { left, top, right, bottom } = area;
        self.fill(Rect::new(left, top, right, top), light);
        self.fill(Rect::new(left, top, left, bottom), light);
        self.fill(Rect::new(right, top.saturating_add(1), right, bottom), dark);
        self.fill(Rect::new(left.saturating_add(1), bottom, right, bottom), dark);
    }

    /// The same for the edges of [`rounded`].
    pub fn rounded_outline(&mut self, area: Rect, light: u8, dark: u8) {
        let Rect { left, top, right, bottom } = area;
        self.fill(Rect::new(left + 5, top, right - 5, top), light);
        self.fill(Rect::new(left, top + 5, left, bottom - 5), light);
        self.fill(Rect::new(right, top + 5, right, bottom - 5), dark);
        self.fill(Rect::new(left + 5, bottom, right - 5, bottom), dark);
        for (x, y) in [(4, 1), (3, 1), (2, 2), (1, 3), (1, 4)] {
            self.plot(left + x, top + y, light);
            self.plot(right - x, top + y, if y < 3 { light } else { dark });
            self.plot(left + x, bottom - y, if x < 3 { light } else { dark });
            self.plot(right - x, bottom - y, dark);
        }
    }
}

/// Fills `target` from `row` made `factor` times as long, less its first `skipped` pixels.
fn enlarge(row: &[u8], skipped: usize, factor: usize, target: &mut [u8]) {
    if factor == 1 {
        return target.copy_from_slice(&row[skipped..][..target.len()]);
    }
    let (first, rest) = target.split_at_mut((factor - skipped % factor).min(target.len()));
    let squares = std::iter::once(first).chain(rest.chunks_mut(factor));
    squares.zip(&row[skipped / factor..]).for_each(|(square, &index)| square.fill(index));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sprite::tests::{drawn, sketch};

    #[test]
    fn a_copy_is_cut_by_both_pictures() {
        let source = Canvas::from_image(&sketch(&["123", "456"])).unwrap();
        let copy = drawn(4, 3, |on| on.copy(&source, Rect::new(-1, 0, 1, 5), 1, 1));
        assert_eq!(copy, ["....", "..12", "..45"]);
        let large = drawn(6, 4, |on| on.copy_enlarged(&source, source.bounds(), -4, -2, 3));
        assert_eq!(large, ["22333.", "55666.", "55666.", "55666."]);
        assert_eq!(drawn(2, 1, |on| on.copy_enlarged(&source, source.bounds(), 0, 0, 0)), [".."]);
    }

    #[test]
    fn darkening_stops_at_the_foot_of_each_ramp() {
        let mut canvas = Canvas::new(4, 1);
        canvas.pixels_mut().copy_from_slice(&[0x4F, 0x42, 0x10, 0x4F]);
        canvas.surface().darken(Rect::new(0, 0, 2, 0), 3);
        assert_eq!(canvas.pixels(), [0x4C, 0x40, 0x10, 0x4F]);
        canvas.surface().recolour(Rect::new(2, 0, 9, 0), &std::array::from_fn(|old| !old as u8));
        assert_eq!(canvas.pixels(), [0x4C, 0x40, 0xEF, 0xB0]);
    }

    #[test]
    fn a_rounded_outline_runs_along_the_edge_of_its_strips() {
        let panel = drawn(12, 11, |on| {
            rounded(on.bounds()).for_each(|strip| on.fill(strip, 3));
            on.rounded_outline(on.bounds(), 1, 2);
        });
        assert_eq!(panel[..4], [".....11.....", "...113311...", "..13333331..", ".1333333332."]);
        assert_eq!(panel[8..], ["..13333332..", "...223322...", ".....22....."]);
    }

    #[test]
    fn an_outline_gives_two_corners_to_the_light() {
        assert_eq!(drawn(4, 3, |on| on.outline(on.bounds(), 1, 2)), ["1111", "1..2", "1222"]);
    }
}
