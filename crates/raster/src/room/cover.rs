//! Rooms have no depths. An actor is drawn over everything, and then the background is brought back
//! through the shapes of the bricks that are judged to stand before it.

use super::{Bricks, Place, Room, View};
use crate::{Canvas, Surface};

/// How bricks are judged to stand before something.
#[derive(Debug, Clone, Copy)]
pub enum Cover<'a> {
    /// Those on a nearer diagonal, and no lower. For LBA1's bodies, shadows and loose things.
    Diagonal,
    /// Those in its own column or past it along x or z, and no lower. For LBA1's sprites, and from
    /// level 1 up for LBA2's cage.
    Corner,
    /// As [`Cover::Corner`], but above the level `top` those abreast of it count too. For the
    /// things of LBA2 that keep within their boxes.
    Box {
        /// The level of its highest cell.
        top: i32,
    },
    /// Those past it along both x and z, and along one where they end a wall. A slope must be
    /// higher than its feet. For the rest of LBA2.
    Walls(&'a Room),
}

impl Cover<'_> {
    fn hides(self, brick @ [x, y, z]: Place, [own_x, own_y, own_z]: Place) -> bool {
        match self {
            Self::Diagonal => y >= own_y && x + z > own_x.saturating_add(own_z),
            Self::Box { top } if y > top => x >= own_x || z >= own_z,
            Self::Corner | Self::Box { .. } => {
                y >= own_y && (x > own_x || z > own_z || (x, z) == (own_x, own_z))
            }
            Self::Walls(room) => {
                let is_high = if room.shape(brick) > 1 { y > own_y } else { y >= own_y };
                let faces = |open, along| room.shape(open) != 1 && room.shape(along) != 0;
                is_high
                    && ((x >= own_x && z >= own_z)
                        || (x > own_x && faces([x - 1, y, z], [x, y, z + 1]))
                        || (z > own_z && faces([x, y, z - 1], [x + 1, y, z])))
            }
        }
    }
}

impl View {
    /// Hides what was just drawn in the cell `place` behind the bricks before it, within the
    /// surface's clip box. `background` is the picture with the room and no actors.
    pub fn cover(
        &self,
        surface: &mut Surface,
        background: &Canvas,
        bricks: &Bricks,
        place: Place,
        rule: Cover,
    ) {
        if surface.visible().is_empty() {
            return;
        }
        for placed in self.within(surface.clip()).filter(|placed| rule.hides(placed.place, place)) {
            if let Some(brick) = bricks.get(placed.brick) {
                brick.restore(surface, placed.x, placed.y, background);
            }
        }
    }
}
