//! Where the world is seen from, and where it is lit from.

use super::matrix::{dot, minus, nearest, plus};
use super::{Angle, Matrix, Pixel, Projection, Vector};

/// A point of view.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Camera {
    projection: Projection,
    heading: Angle,
    rotation: Matrix,
    position: Vector,
    /// The position after the rotation. Each is rounded from the other, so both are kept.
    turned: Vector,
}

impl Camera {
    /// At `position`. An isometric camera does not turn, whatever the angles.
    pub fn new(projection: Projection, position: Vector, angles: [Angle; 3]) -> Self {
        let (heading, rotation) = match projection.is_perspective() {
            true => (angles[1], Matrix::new(angles)),
            false => (Angle::ZERO, Matrix::IDENTITY),
        };
        Self { projection, heading, rotation, position, turned: position }.moved_to(position)
    }

    /// Looking at `target`: in perspective, from `distance` away.
    pub fn following(
        projection: Projection,
        target: Vector,
        angles: [Angle; 3],
        distance: i32,
    ) -> Self {
        let camera = Self::new(projection, target, angles);
        let back = if projection.is_perspective() { distance } else { 0 };
        let turned = plus(camera.turned, [0, 0, back]);
        Self { position: camera.rotation.inverse().turn(turned), turned, ..camera }
    }

    /// Looking the same way from another place.
    pub fn moved_to(&self, position: Vector) -> Self {
        Self { position, turned: self.turn(position), ..*self }
    }

    /// How it flattens space.
    pub fn projection(&self) -> &Projection {
        &self.projection
    }

    /// Where it is.
    pub fn position(&self) -> Vector {
        self.position
    }

    /// Its angle about the vertical.
    pub fn heading(&self) -> Angle {
        self.heading
    }

    /// From the world's axes to its own.
    pub fn rotation(&self) -> &Matrix {
        &self.rotation
    }

    /// A point of the world in the camera's space.
    #[inline]
    pub fn relative(&self, point: Vector) -> Vector {
        minus(self.turn(point), self.turned)
    }

    #[inline]
    fn turn(&self, point: Vector) -> Vector {
        if self.projection.is_perspective() { self.rotation.turn(point) } else { point }
    }

    /// How far in front a point of the world is.
    pub fn distance(&self, point: Vector) -> i32 {
        self.relative(point)[2].wrapping_neg()
    }

    /// Where a point of the world falls, unless it is too near.
    pub fn pixel(&self, point: Vector) -> Option<Pixel> {
        self.projection.pixel(self.relative(point))
    }

    /// How many rows a thousand units take up at a point. Flat things are scaled by it.
    pub fn rise(&self, point: Vector) -> Option<i32> {
        let row =
            |height| Some(self.projection.pixel(plus(self.relative(point), [0, height, 0]))?[1]);
        Some(row(0)?.wrapping_sub(row(1000)?))
    }

    /// How many columns `length` takes up at a point, from there to the right.
    pub fn breadth(&self, point: Vector, length: i32) -> Option<i32> {
        let column = |by| Some(self.projection.pixel(plus(self.relative(point), [by, 0, 0]))?[0]);
        Some(column(length)?.wrapping_sub(column(0)?))
    }
}

/// A sun: the direction towards it, as long as a model's normals are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Light(Vector);

impl Light {
    const LENGTH: i32 = 15360;

    /// It shines the way that a camera with this pitch and heading looks.
    pub fn new(pitch: Angle, heading: Angle) -> Self {
        Self(Matrix::new([pitch, heading, Angle::ZERO]).inverse().turn([0, 0, Self::LENGTH]))
    }

    /// Gives the brightness, in 256ths of a shade, of normals that `matrix` takes to the camera.
    pub(super) fn on(self, camera: &Camera, matrix: &Matrix) -> impl Fn([i16; 3]) -> u16 + use<> {
        let local = matrix.inverse().turn(camera.rotation.turn(self.0));
        let scaled = local.map(|part| part as f32 / 65536.0);
        move |normal| nearest(dot(scaled, normal.map(i32::from))).max(0) as u16
    }
}
