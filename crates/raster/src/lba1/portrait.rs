//! A picture of a body by itself.

use vestige_asset::{Image, Result};
use vestige_formats::adeline::body::lba1::Body;

use super::{Angle, Camera, Detail, Figure, Matrix, Placement, Pose, Skeleton, Vector};
use crate::Canvas;

/// From a little above and to one side.
const VIEW: [Angle; 3] = [Angle::new(50), Angle::new(-96), Angle::ZERO];
/// From the viewer's upper left.
const LIGHT: [Angle; 3] = [Angle::new(-100), Angle::new(-70), Angle::ZERO];
/// The eye is this many times as far as the body is large, so that little is distorted.
const DISTANCE: i32 = 3;
/// Depths are 16 bits.
const FARTHEST: i32 = 32_000;
/// How much of the picture's width or height the body fills.
const FILL: f64 = 0.92;
/// Glass takes its shade from the background. These have the same, in different ramps.
const BACKGROUNDS: [u8; 2] = [0x08, 0xf8];

/// A lit three-quarter view, fitted to `size` pixels square. The background is transparent, and
/// there is no palette.
pub fn portrait(body: &Body, pose: &Pose, size: usize) -> Result<Image> {
    Image::area(size, size)?;
    let (turn, placement) = (Matrix::from_angles(VIEW), Placement::default());
    let points = Skeleton::new(body, pose, placement.angles, turn)?.points;
    let spheres = body.spheres.iter().filter_map(|sphere| {
        Some((*points.get(usize::from(sphere.point))?, i32::from(sphere.radius)))
    });
    let balls: Vec<_> = points.iter().map(|&point| (point, 0)).chain(spheres).collect();
    let camera = fitted(&balls, size as i32);
    let light = camera.light(LIGHT);
    let figure = Figure::new(body, pose, placement, &Camera { turn, ..camera }, light)?;

    let [mut picture, other] = BACKGROUNDS.map(|background| {
        let mut canvas = Canvas::new(size, size);
        canvas.pixels_mut().fill(background);
        figure.draw(&mut canvas.surface(), Detail::High);
        canvas
    });
    let pairs = picture.pixels_mut().iter_mut().zip(other.pixels());
    let opaque = pairs.map(|(pixel, other)| {
        let is_drawn = pixel == other;
        *pixel *= u8::from(is_drawn);
        is_drawn
    });
    let opaque = opaque.collect();
    Ok(picture.into_image(None).masked(opaque))
}

/// An unturned camera that sees all of `balls`, which are centres and radii.
fn fitted(balls: &[(Vector, i32)], size: i32) -> Camera {
    let least =
        [0, 1, 2].map(|axis| balls.iter().map(|(at, radius)| at[axis] - radius).min().unwrap_or(0));
    let most =
        [0, 1, 2].map(|axis| balls.iter().map(|(at, radius)| at[axis] + radius).max().unwrap_or(0));
    let extent = [0, 1, 2].map(|axis| most[axis] - least[axis]);
    let gap = (extent[0].max(extent[1]) * DISTANCE).min(FARTHEST - extent[2]).max(1);
    let eye = [least[0].midpoint(most[0]), least[1].midpoint(most[1]), most[2] + gap];
    let slope = |(at, radius): &(Vector, i32)| {
        let aside = (at[0] - eye[0]).abs().max((at[1] - eye[1]).abs()) + radius;
        f64::from(aside.max(1)) / f64::from(eye[2] - at[2])
    };
    let widest = balls.iter().map(slope).fold(f64::EPSILON, f64::max);
    let focus = (f64::from(size) * FILL / 2.0 / widest) as i32;
    Camera { eye, ..Camera::perspective([size / 2; 2], 0, [focus; 2]) }
}
