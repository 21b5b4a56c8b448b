//! What part of the room is in view, and in earshot. Both are those of the original's screen,
//! however large the window is.

use vestige_raster::lba1::{self as raster, Angle, Vector};
use vestige_raster::room::Place;

use super::actor::ActorId;
use super::space::Point;
use crate::events::{Event, Sound};
use crate::sim::camera::{ALL_ROWS, cell_beyond, cell_over, focus, is_near_edge};

/// The point of view.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Camera {
    /// The cell that the picture is centred on.
    pub cell: Place,
    /// Who is kept in view.
    pub subject: ActorId,
    /// The credits have perspective.
    pub has_perspective: bool,
    /// The cell that the next picture is centred on.
    pub(super) next_cell: Place,
    /// Whether a zone has placed it in this tick.
    pub(super) is_held: bool,
}

impl Camera {
    /// How points are brought to the original's screen, once they are [`Camera::relative`].
    pub(crate) fn projection(&self) -> raster::Camera {
        if !self.has_perspective {
            return raster::Camera::isometric([311, 240]);
        }
        let angles = [25, -128, 0].map(Angle::new);
        raster::Camera::perspective([320, 240], 128, [1024; 2]).aimed([0, 1500, 0], angles, 13_000)
    }

    /// `point`, as seen from the middle of the picture.
    pub(crate) fn relative(&self, point: Point) -> Vector {
        relative_to(self.cell, point)
    }

    /// Where `point` is on the original's screen.
    pub(crate) fn pixel(&self, point: Point) -> [i32; 2] {
        self.projection().project(self.relative(point)).unwrap_or_default()
    }

    pub(super) fn centre_on(&mut self, position: Point) {
        self.next_cell = cell_over(position);
    }

    /// Jumps ahead of `position` if that is near the screen's edge.
    pub(super) fn keep_in_view(&mut self, position: Point) {
        let pixel = self.projection().project(relative_to(self.next_cell, position));
        if !self.is_held && is_near_edge(pixel.unwrap_or_default(), ALL_ROWS) {
            self.next_cell = cell_beyond(position, self.next_cell);
        }
    }

    /// The event of `sound` being made at `position`.
    pub(super) fn hear(&self, sound: Sound, position: Point) -> Event {
        let levels = levels(self.pixel(position));
        Event::Sound(Sound { position: Some(position.vector()), levels, ..sound })
    }
}

fn relative_to(cell: Place, point: Point) -> Vector {
    let ([x, y, z], [from_x, from_y, from_z]) = (point.vector(), focus(cell));
    [x - from_x, y - from_y, z - from_z]
}

/// A sound is panned across the screen, and dies away within half a screen of its edges.
fn levels([x, y]: [i32; 2]) -> Option<[u8; 2]> {
    let full = i32::from(Sound::FULL_LEVEL);
    let level = match y {
        -240..0 => full * (y + 240) / 240,
        0..480 => full,
        480..=720 => full * (720 - y) / 240,
        _ => return None,
    };
    let unseen = level * 100 / full;
    let levels = match x {
        -320..0 => [unseen * (x + 320) / 320, 0],
        0..640 => {
            let (pan, level) =
                (Angle::new(x * 256 / 640), if (0..480).contains(&y) { level } else { unseen });
            [pan.cos(), pan.sin()].map(|share| (share * level) >> 14)
        }
        640..960 => [0, unseen * (960 - x) / 320],
        _ => return None,
    };
    Some(levels.map(|level| level as u8))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sound_is_panned_on_the_screen_and_fades_off_it() {
        let heard =
            [[0, 240], [320, 240], [-160, 240], [800, 600], [960, 240], [320, -241]].map(levels);
        assert_eq!(
            heard,
            [Some([128, 0]), Some([90, 90]), Some([50, 0]), Some([0, 25]), None, None]
        );
    }
}
