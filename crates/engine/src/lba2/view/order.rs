//! The order in which things are drawn: each after all that its box is judged to be before.

use std::collections::VecDeque;

use vestige_raster::lba2::Camera;

use crate::lba2::space::Extent;

/// The places of `boxes`, from back to front.
pub(super) fn from_the_back(boxes: &[Extent], camera: &Camera) -> Vec<usize> {
    let mut behind = vec![VecDeque::new(); boxes.len()];
    for (later, &own) in boxes.iter().enumerate() {
        for (earlier, &other) in boxes[..later].iter().enumerate() {
            match lead(other, own, camera) {
                1.. => behind[earlier].push_back(later),
                0 => {}
                _ => behind[later].push_back(earlier),
            }
        }
    }
    let mut queue = Queue { boxes, behind, is_drawn: vec![false; boxes.len()] };
    std::iter::from_fn(|| queue.take_next()).collect()
}

/// How far `one` is before `other`, along the axis that parts them best.
fn lead(one: Extent, other: Extent, camera: &Camera) -> i64 {
    let (ahead, astern) = (gaps(one, other), gaps(other, one));
    if !camera.projection().is_perspective() {
        return greatest(ahead) - greatest(astern);
    }
    let towards_camera = camera.rotation().0[2];
    let along = |axis: usize| ((ahead[axis] - astern[axis]) as f32 * towards_camera[axis]).floor();
    [2, 0, 1].map(|axis| along(axis) as i64).into_iter().max_by_key(|it| it.abs()).unwrap_or(0)
}

/// From the far sides of `other` to the near sides of `one`, along each axis.
fn gaps(one: Extent, other: Extent) -> [i64; 3] {
    let (from, to) = (other.max.vector(), one.min.vector());
    std::array::from_fn(|axis| i64::from(to[axis]) - i64::from(from[axis]))
}

fn greatest([x, y, z]: [i64; 3]) -> i64 {
    x.max(y).max(z)
}

struct Queue<'a> {
    boxes: &'a [Extent],
    /// For each thing, those that it waits for.
    behind: Vec<VecDeque<usize>>,
    is_drawn: Vec<bool>,
}

impl Queue<'_> {
    /// Goes back from the first thing that is left to one that waits for no other.
    fn take_next(&mut self) -> Option<usize> {
        let mut trail = vec![self.is_drawn.iter().position(|&is_drawn| !is_drawn)?];
        loop {
            let thing = *trail.last()?;
            let Some(other) = self.first_behind(thing) else {
                self.is_drawn[thing] = true;
                return Some(thing);
            };
            let is_circular = trail.contains(&other);
            trail.push(other);
            if is_circular {
                trail = vec![self.break_off(&trail)?];
            }
        }
    }

    fn first_behind(&mut self, thing: usize) -> Option<usize> {
        while self.is_drawn[*self.behind[thing].front()?] {
            self.behind[thing].pop_front();
        }
        self.behind[thing].front().copied()
    }

    /// Forgets the link between the two that are furthest apart, and gives the one behind.
    fn break_off(&mut self, trail: &[usize]) -> Option<usize> {
        let distance = |&&[one, other]: &&[usize; 2]| {
            let (one, other) = (self.boxes[one], self.boxes[other]);
            greatest(gaps(one, other)).max(greatest(gaps(other, one))).max(0)
        };
        let &[thing, _] = trail.array_windows().rev().max_by_key(distance)?;
        self.behind[thing].pop_front()
    }
}

#[cfg(test)]
mod tests {
    use vestige_raster::Canvas;
    use vestige_raster::lba2::{Angle, Projection};

    use super::*;
    use crate::lba2::space::Point;

    fn block([x, y, z]: [i32; 3], [width, height, depth]: [i32; 3]) -> Extent {
        Extent { min: Point::new(x, y, z), max: Point::new(x + width, y + height, z + depth) }
    }

    fn camera(projection: fn(vestige_raster::Rect) -> Projection, heading: i32) -> Camera {
        Camera::new(projection(Canvas::ORIGINAL), [0; 3], [300, heading, 0].map(Angle::new))
    }

    #[test]
    fn indoors_a_long_wall_is_behind_what_stands_at_its_far_end() {
        let boxes = [block([0, 0, 200], [100; 3]), block([0, 0, 0], [9000, 900, 100])];
        assert_eq!(from_the_back(&boxes, &camera(Projection::indoors, 0)), [1, 0]);
    }

    #[test]
    fn outdoors_the_order_turns_with_the_camera() {
        let boxes = [1000, 0, 500].map(|z| block([0, 0, z], [100; 3]));
        assert_eq!(from_the_back(&boxes, &camera(Projection::outdoors, 0)), [1, 2, 0]);
        assert_eq!(from_the_back(&boxes, &camera(Projection::outdoors, 2048)), [0, 2, 1]);
    }

    #[test]
    fn every_thing_is_drawn_once_however_the_boxes_interlock() {
        let mut chance = fastrand::Rng::with_seed(1);
        let mut any = || [(); 3].map(|()| chance.i32(0..1000));
        let boxes = Vec::from_iter((0..60).map(|_| block(any(), any())));
        let mut order = from_the_back(&boxes, &camera(Projection::indoors, 0));
        order.sort_unstable();
        assert_eq!(order, Vec::from_iter(0..60));
    }
}
