//! Flat shapes of lines that face the camera: stars, puffs and rings.

use vestige_formats::adeline::effects::Shape;

use super::fill::Vertex;
use super::{Angle, Camera, Sketch, Vector};
use crate::Rect;

impl Sketch {
    /// Adds a shape about `centre`, of which `span` units are as long as a thousand of the world's.
    /// Gives the box around it, unless it is too near or has no size.
    pub fn wire(
        &mut self,
        camera: &Camera,
        shape: &Shape,
        centre: Vector,
        span: i32,
        spin: Angle,
    ) -> Option<Rect> {
        let (middle, span) = (camera.pixel(centre)?, i64::from(span));
        let scale = ((i64::from(camera.rise(centre)?) << 16) + span / 2).checked_div(span)?;
        let place = |point: &[i16; 2]| {
            let turned = spin.turn(point.map(i32::from));
            let fine =
                |axis: usize| (i64::from(middle[axis]) << 16) + i64::from(turned[axis]) * scale;
            [0, 1].map(|axis| ((fine(axis) + 0x8000) / 0x1_0000) as i16)
        };
        let vertex = |point: u8| {
            let [x, y] = place(shape.points.get(usize::from(point))?);
            Some(Vertex { x, y, ..Vertex::default() })
        };
        for (from, to) in shape.lines.iter().filter_map(|&[a, b]| vertex(a).zip(vertex(b))) {
            self.line(shape.colour, [from, to]);
        }
        Some(Rect::around(shape.points.iter().map(|point| place(point).map(i32::from))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lba2::fill::Filler;
    use crate::lba2::{Pages, Projection};
    use crate::sprite::tests::drawn;

    #[test]
    fn a_shape_shrinks_with_distance_and_spins() {
        let projection = Projection::Perspective { centre: [2, 2], near: 10, focal: [4; 2] };
        let camera = Camera::new(projection, [0; 3], [Angle::ZERO; 3]);
        let shape = Shape { colour: 7, points: vec![[0, 0], [5, 0]], lines: vec![[0, 1], [0, 9]] };
        let picture = |distance: i32, spin| {
            let mut sketch = Sketch::default();
            sketch.wire(&camera, &shape, [0, 0, -distance], 10, spin);
            drawn(5, 3, |on| sketch.draw(on, Filler::new(&[]), Pages::default()))
        };
        assert_eq!(picture(1000, Angle::ZERO), [".....", ".....", "..777"]);
        assert_eq!(picture(2000, Angle::QUARTER), [".....", "..7..", "..7.."]);
        assert_eq!(picture(5, Angle::ZERO), ["....."; 3]);
    }
}
