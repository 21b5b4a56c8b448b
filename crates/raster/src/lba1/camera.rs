//! From the world to the screen.

use super::matrix::difference;
use super::{Angle, Matrix, Vector};

/// The length of a [`Light`]: a little under a normal's, so that no shade leaves its ramp.
const LIGHT_LENGTH: i32 = 59;
/// Isometric sizes are pixels with this many bits after the point.
const ISOMETRIC_BITS: u32 = 9;
/// The isometric size of one unit of a sphere's radius.
const ISOMETRIC_RADIUS: i64 = 34;

/// How depth is shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lens {
    /// The view of rooms: a cell is 48 pixels wide and 15 high, wherever it is.
    Isometric,
    /// Things shrink with distance.
    Perspective {
        /// Added to every distance.
        setback: i32,
        /// The distance at which a unit is one pixel: across, and down.
        focus: [i32; 2],
    },
}

/// The direction that light comes from, as a camera sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Light(pub Vector);

/// A point of view.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Camera {
    /// The pixel straight ahead.
    pub centre: [i32; 2],
    /// How depth is shown.
    pub lens: Lens,
    /// From the world's axes to its own.
    pub turn: Matrix,
    /// Where it is, on its own axes. It looks towards lesser z. An isometric lens ignores this.
    pub eye: Vector,
}

impl Camera {
    /// The view of rooms, with the origin at `centre`.
    pub const fn isometric(centre: [i32; 2]) -> Self {
        Self { centre, lens: Lens::Isometric, turn: Matrix::IDENTITY, eye: [0; 3] }
    }

    /// At the origin and unturned, until it is [`Camera::aimed`].
    pub const fn perspective(centre: [i32; 2], setback: i32, focus: [i32; 2]) -> Self {
        Self { lens: Lens::Perspective { setback, focus }, ..Self::isometric(centre) }
    }

    /// Turned by `angles`, and looking at `target` from `distance` away.
    pub fn aimed(self, target: Vector, angles: [Angle; 3], distance: i32) -> Self {
        let turn = Matrix::from_angles(angles);
        Self { turn, eye: difference(turn.apply(target), [0, 0, distance.wrapping_neg()]), ..self }
    }

    /// The light from `angles`. It stays as it is on the screen if the camera turns afterwards.
    pub fn light(&self, angles: [Angle; 3]) -> Light {
        Light(self.turn.turned(angles).apply([0, 0, LIGHT_LENGTH]))
    }

    /// The pixel of a point, or none if it is behind the eye. The point is on the camera's axes:
    /// [`Camera::turn`] is not applied. The corners of models round another way.
    pub fn project(&self, point: Vector) -> Option<[i32; 2]> {
        let offset = match self.lens {
            Lens::Isometric => {
                let [across, down] = isometric(point);
                [across >> ISOMETRIC_BITS, -(-down >> ISOMETRIC_BITS)]
            }
            Lens::Perspective { setback, focus } => {
                let [x, y, z] = difference(point, self.eye).map(|value| i64::from(value as i16));
                if z > 0 {
                    return None;
                }
                let distance = (i64::from(setback) - z).clamp(1, i16::MAX.into());
                [x * i64::from(focus[0]) / distance, -y * i64::from(focus[1]) / distance]
            }
        };
        Some([0, 1].map(|axis| ((offset[axis] + i64::from(self.centre[axis])) as i16).into()))
    }

    /// A place in the world, as [`Camera::corner`] takes it.
    pub(super) fn relative(&self, position: Vector) -> Vector {
        match self.lens {
            Lens::Isometric => position,
            Lens::Perspective { .. } => difference(self.turn.apply(position), self.eye),
        }
    }

    /// Where a point of a model is drawn.
    pub(super) fn corner(&self, point: Vector) -> Projected {
        let ([x, y, z], centre) = (point.map(i64::from), self.centre.map(i64::from));
        let Lens::Perspective { setback, focus } = self.lens else {
            let offset = isometric(point);
            let at = [0, 1].map(|axis| ((offset[axis] >> ISOMETRIC_BITS) + centre[axis]) as i16);
            return Projected { at, depth: -(x + y + z) as i16 };
        };
        // What is behind the eye falls on the centre.
        let distance = Some(i64::from(setback) - z).filter(|&z| z > 0).unwrap_or(i32::MAX.into());
        let along = |axis: usize| [x, -y][axis] * i64::from(focus[axis]) / distance + centre[axis];
        Projected { at: [0, 1].map(|axis| narrowed(along(axis))), depth: narrowed(distance) }
    }

    /// The size in pixels of a sphere whose centre is at `depth`.
    pub(super) fn radius(&self, radius: u16, depth: i16) -> u16 {
        let radius = i64::from(radius);
        let pixels = match self.lens {
            Lens::Isometric => Some((radius * ISOMETRIC_RADIUS) >> ISOMETRIC_BITS),
            // The depth has the setback in it already, but the original adds it again.
            Lens::Perspective { setback, focus } => {
                (radius * i64::from(focus[0])).checked_div(i64::from(depth) + i64::from(setback))
            }
        };
        pixels.unwrap_or(0).clamp(0, i16::MAX.into()) as u16
    }
}

/// A point of a model, on the screen.
#[derive(Debug, Clone, Copy)]
pub(super) struct Projected {
    pub(super) at: [i16; 2],
    /// Greater is farther.
    pub(super) depth: i16,
}

/// To 16 bits as the original does it, which bends faces at the screen's top and left edges.
fn narrowed(value: i64) -> i16 {
    match value {
        ..0 => -1,
        0..=0xffff => value as i16,
        _ => i16::MAX,
    }
}

/// How far across and down a point is from the origin.
fn isometric(point: Vector) -> [i64; 2] {
    let [x, y, z] = point.map(i64::from);
    [(x - z) * 24, (x + z) * 12 - y * 30]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_is_a_brick_on_the_screen() {
        let project = |point| Camera::isometric([311, 240]).project(point);
        assert_eq!(project([512, 0, 0]), Some([335, 252]));
        assert_eq!(project([0, 256, 512]), Some([287, 237]));
        assert_eq!(project([0, 0, 1]), Some([310, 241]));
    }

    #[test]
    fn perspective_shrinks_what_is_far_and_hides_what_is_behind() {
        let camera = Camera::perspective([40, 40], 100, [200, 100]);
        let camera = camera.aimed([0; 3], [Angle::ZERO; 3], 900);
        assert_eq!(camera.project([100, 100, 0]), Some([60, 30]));
        assert_eq!(camera.project([100, 100, -1000]), Some([50, 35]));
        assert_eq!(camera.project([0, 0, 901]), None);
    }
}
