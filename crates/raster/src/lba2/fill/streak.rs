//! Lines of rain. They are drawn where they are before a finished backdrop, or only just behind it.

use super::line::Line;
use super::{Filler, Point};
use crate::{Canvas, Rect, Surface};

/// A drop touches what is within this much of its own depth.
const TOUCH: i32 = 100;

/// From the tail of a drop to its head.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Streak(pub [Point; 2]);

impl Streak {
    /// Whether any of it within `clip` touches the backdrop.
    pub fn has_landed(&self, clip: Rect, backdrop: &Canvas) -> bool {
        self.clearances(clip, backdrop).any(|(_, clearance)| (-TOUCH..TOUCH).contains(&clearance))
    }

    /// `backdrop` gives the depths, and has the surface's size.
    pub fn draw(&self, surface: &mut Surface, backdrop: &Canvas, filler: &Filler, colour: u8) {
        let colour = filler.fogged(colour);
        for ([x, y], clearance) in self.clearances(surface.clip(), backdrop) {
            if clearance >= -TOUCH {
                surface.plot(x, y, colour);
            }
        }
    }

    /// Each pixel, and how far before the backdrop it is.
    fn clearances(&self, clip: Rect, backdrop: &Canvas) -> impl Iterator<Item = ([i32; 2], i32)> {
        let line = Line::clipped(clip.intersection(backdrop.bounds()), self.0[0], self.0[1]);
        line.into_iter().flat_map(|line| line.places().zip(depths(&line))).filter_map(
            |([x, y], depth)| {
                let behind = backdrop.depths().get(y as usize * backdrop.width() + x as usize)?;
                Some(([x, y], i32::from(*behind) - depth))
            },
        )
    }
}

/// As the community engine steps them, whose rain is the only one that could be compared. Its
/// fractions are signed and count twice, so they carry only roughly when they should.
fn depths(line: &Line) -> impl Iterator<Item = i32> + use<> {
    let (first, step) = (line.first_depth(), line.depth_step());
    let step = step + i32::from(step < 0);
    let whole = if line.as_dot().is_some() { first >> 16 } else { (first as u32 >> 16) as i32 };
    let advance = move |&(whole, fraction): &(i32, i16)| {
        let carries = i32::from(fraction) + i32::from(step as i16) < 0;
        Some((whole + (step >> 16) + i32::from(carries), fraction.wrapping_add((step << 1) as i16)))
    };
    std::iter::successors(Some((whole, first as i16)), advance).map(|(whole, _)| whole)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lba2::fill::{Bank, Kind, Vertex};

    #[test]
    fn a_streak_lands_on_a_wall_and_is_not_seen_behind_it() {
        let mut wall = Canvas::new(4, 8);
        wall.clear_depths();
        let corner = |[x, y]: [i16; 2]| Vertex { x, y, depth: 1000, ..Vertex::default() };
        let (filler, corners) = (Filler::new(&[]), [[0, 0], [0, 7], [4, 7], [4, 0]].map(corner));
        Filler { bank: Bank::Depth, ..filler }.polygon(
            &mut wall.surface(),
            Kind::Solid,
            1,
            &corners,
        );
        let outcome = |[top, bottom]: [u16; 2]| {
            let ends = [(0, top), (7, bottom)].map(|(y, depth)| Point { x: 1, y, depth });
            let mut canvas = Canvas::new(4, 8);
            Streak(ends).draw(&mut canvas.surface(), &wall, &filler, 1);
            (canvas.pixels().iter().sum::<u8>(), Streak(ends).has_landed(wall.bounds(), &wall))
        };
        assert_eq!(outcome([100, 800]), (8, false));
        assert_eq!(outcome([750, 1450]), (4, true));
        assert_eq!(outcome([1200, 1900]), (0, false));
    }
}
