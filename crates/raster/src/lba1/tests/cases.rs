//! Shapes and models made from a seed. The recorded hashes depend on every draw here.

use vestige_formats::adeline::body::NO_PARENT;
use vestige_formats::adeline::body::lba1::{Body, Group, JOINTED, Line, Normal, Polygon, Sphere};

use crate::lba1::*;
pub(super) use crate::testing::Dice;
use crate::{Canvas, Rect};

impl Dice {
    fn angles(&mut self) -> [Angle; 3] {
        self.triple(512).map(Angle::from)
    }

    fn near(&mut self, centre: [i16; 2], reach: i32) -> [i16; 2] {
        centre.map(|value| value + self.roll(-reach, reach) as i16)
    }

    /// The whole screen, or a box in it.
    pub(super) fn window(&mut self) -> Rect {
        let inner =
            Rect::sized(self.roll(0, 300), self.roll(0, 200), self.roll(1, 330), self.roll(1, 270));
        self.pick(&[Canvas::ORIGINAL, inner])
    }

    /// A centre in `window` or just outside it, and a size.
    fn place(&mut self, window: Rect) -> ([i16; 2], i32) {
        let size = self.pick(&[2, 6, 20, 60, 400]);
        let area = window.inset(-size / 2);
        ([self.roll(area.left, area.right) as i16, self.roll(area.top, area.bottom) as i16], size)
    }

    /// Mostly convex. Some have a stray corner, so that their edges cross.
    pub(super) fn polygon(&mut self, window: Rect, filler: Filler) -> Shape {
        let ((centre, size), count) = (self.place(window), self.roll(3, 7));
        let (start, ramp) = (self.roll(0, 1023), self.pick(&[(32, 47), (200, 215), (0, 255)]));
        let corner = |index| {
            let (x, y) =
                Angle::new(start + index * 1024 / count + self.roll(0, 120)).rotate(0, size);
            let stray = self.pick(&[0, 0, 0, 0, 0, size]);
            let at = self.near([centre[0] + x as i16, centre[1] + y as i16], stray);
            Corner { at, shade: self.roll(ramp.0, ramp.1) as u8 }
        };
        let corners = (0..count).map(corner).collect();
        Shape::Polygon { corners, paint: Paint { filler, colour: self.roll(0, 0xffff) as u16 } }
    }

    pub(super) fn line(&mut self, window: Rect) -> Shape {
        let (centre, size) = self.place(window);
        Shape::Line {
            ends: [(); 2].map(|()| self.near(centre, size)),
            colour: self.roll(0, 255) as u8,
        }
    }

    pub(super) fn disc(&mut self, window: Rect) -> Shape {
        let (centre, size) = self.place(window);
        let paint =
            Paint { filler: self.pick(&Filler::ALL[..7]), colour: self.roll(0, 0xffff) as u16 };
        Shape::Disc { centre, radius: self.roll(0, size) as u16, paint }
    }

    fn indices(&mut self, count: usize, among: usize) -> Vec<u16> {
        (0..count).map(|_| self.roll(0, among as i32 - 1) as u16).collect()
    }

    fn face(&mut self, body: &Body) -> Polygon {
        let (material, corners) = (self.roll(0, 10) as u8, self.roll(3, 5) as usize);
        let lit = [0, 0, 0, 0, 0, 0, 0, 1, 1, corners, corners][usize::from(material)];
        let (points, normals) =
            (self.indices(corners, body.points.len()), self.indices(lit, body.normals.len()));
        Polygon { material, colour: self.roll(0, 0xffff) as u16, points, normals }
    }

    /// A tangle of faces of every kind on a tree of groups.
    pub(super) fn body(&mut self) -> Body {
        let mut body = Body { flags: JOINTED, workspace: vec![0; 10], ..Body::default() };
        for index in 0..self.roll(1, 8) {
            let (first_point, points, normals) =
                (body.points.len() as u16, self.roll(3, 6) as u16, self.roll(1, 4) as u16);
            let (parent, pivot) = match index {
                0 => (NO_PARENT, 0),
                _ => (self.roll(0, index - 1) as u16, self.indices(1, first_point.into())[0]),
            };
            body.groups.push(Group {
                first_point,
                points,
                pivot,
                parent,
                normals,
                ..Group::default()
            });
            body.points.extend((0..points).map(|_| self.triple(600)));
            let normal =
                |_| Normal { direction: self.triple(64), range: self.roll(200, 900) as u16 };
            body.normals.extend((0..normals).map(normal));
        }
        body.polygons = (0..self.roll(1, 60)).map(|_| self.face(&body)).collect();
        for _ in 0..self.roll(0, 3) {
            let (points, colour) =
                (self.indices(3, body.points.len()), self.roll(0, 0xffff) as u16);
            let (material, radius) = (self.roll(0, 6) as u8, self.roll(0, 400) as u16);
            body.lines.push(Line { colour, points: [points[0], points[1]], ..Line::default() });
            body.spheres.push(Sphere { material, colour, radius, point: points[2], spare: 0 });
        }
        body
    }

    pub(super) fn model(&mut self, has_perspective: bool) -> Model {
        let body = self.body();
        let kinds: Vec<u16> = body.groups.iter().map(|_| self.pick(&[0, 0, 0, 1])).collect();
        let mut keyframe =
            || kinds.iter().map(|&kind| GroupPose { kind, values: self.triple(700) }).collect();
        let keyframes = [keyframe(), keyframe()];
        let reach = self.pick(&[500, 5000]);
        Model {
            body,
            keyframes,
            time: (self.roll(0, 30) as u32, self.roll(1, 40) as u16),
            placement: Placement {
                position: self.triple(reach).map(i32::from),
                angles: self.angles(),
            },
            view: has_perspective
                .then(|| (self.angles(), self.roll(15_000, 20_000), self.roll(200, 2000))),
            light: self.angles(),
        }
    }
}

/// A body between two keyframes, and how it is seen.
pub(super) struct Model {
    pub(super) body: Body,
    pub(super) keyframes: [Vec<GroupPose>; 2],
    /// Elapsed, and the duration.
    pub(super) time: (u32, u16),
    pub(super) placement: Placement,
    /// A perspective camera's angles, distance and focus.
    pub(super) view: Option<([Angle; 3], i32, i32)>,
    pub(super) light: [Angle; 3],
}

impl Model {
    pub(super) fn camera(&self) -> Camera {
        self.view.map_or(Camera::isometric([311, 240]), |(angles, distance, focus)| {
            Camera::perspective([320, 240], 128, [focus, focus + 50]).aimed(
                [0, 300, 0],
                angles,
                distance,
            )
        })
    }

    pub(super) fn figure(&self) -> vestige_asset::Result<Figure> {
        let ([from, to], camera) = (&self.keyframes, self.camera());
        let pose = Pose::rest(&self.body).blended(from, to, self.time.0, self.time.1);
        Figure::new(&self.body, &pose, self.placement, &camera, camera.light(self.light))
    }
}
