//! The lie of the land. A place is in cells from the north-west corner of the quay's cube; the
//! moor's cube is east of it, from an x of 64.

use glam::{Vec2, vec2};

use crate::art::textures::swell;

/// The side of a cell.
pub(super) const CELL: f32 = 512.0;
/// Where the sand gives way to grass, in cells from the sea.
pub(super) const BEACH: f32 = 3.4;

/// The land is all that is within a radius of these lines.
const LOBES: [(&[[f32; 2]], f32); 4] = [
    (&[[34.0, 30.0]], 21.0),
    (&[[40.0, 35.0], [90.0, 39.0]], 11.5),
    (&[[97.0, 31.0]], 23.0),
    (&[[14.0, 53.0]], 3.6),
];

/// The same for what is trodden bare.
#[rustfmt::skip]
const ROADS: [(&[[f32; 2]], f32); 5] = [
    (&[[34.0, 34.0], [34.0, 44.0]], 1.1),
    (&[[34.0, 38.5]], 3.2),
    (&[[27.0, 38.0], [44.0, 39.0], [52.0, 36.5], [60.0, 38.5], [68.0, 38.5], [76.0, 39.0]], 1.4),
    (&[[76.0, 39.0], [84.0, 42.0], [93.0, 42.5], [98.0, 40.0], [100.0, 36.0], [100.0, 30.0]], 1.4),
    (&[[100.0, 31.0]], 2.6),
];

/// Each has its middle, the radius of its top and of its foot, and a height.
type Mound = ([f32; 2], [f32; 2], f32);

const HILLS: [Mound; 10] = [
    ([30.0, 16.0], [1.0, 12.0], 5200.0),
    ([44.0, 19.0], [0.0, 10.0], 2800.0),
    ([19.0, 27.0], [1.5, 4.5], 1500.0),
    ([58.0, 30.0], [1.5, 4.5], 1500.0),
    ([70.0, 45.0], [0.0, 5.0], 700.0),
    ([74.0, 32.0], [0.0, 6.0], 1100.0),
    ([85.0, 20.0], [1.5, 8.0], 4600.0),
    ([104.0, 15.0], [1.0, 7.0], 2400.0),
    ([112.0, 41.0], [1.5, 5.0], 1700.0),
    ([14.0, 53.0], [2.5, 4.0], 700.0),
];

/// These level the land at their height: the village, the mill's hill and the beacon's rock.
pub(super) const TERRACES: [Mound; 3] = [
    ([34.0, 34.0], [10.5, 15.0], 512.0),
    ([100.0, 29.0], [7.0, 18.0], 2304.0),
    ([14.0, 53.0], [1.6, 2.8], 768.0),
];

/// From 0 to 1, as `value` goes from one end to the other.
fn eased([from, to]: [f32; 2], value: f32) -> f32 {
    let along = ((value - from) / (to - from)).clamp(0.0, 1.0);
    along * along * (3.0 - 2.0 * along)
}

/// From -1 to 1, in patches that are so many cells wide.
pub(super) fn patches(at: Vec2, width: f32) -> f32 {
    swell(at, 64.0 * width, Vec2::splat(64.0))
}

/// How far a place is within the radius of a line.
fn depth(at: Vec2, (line, radius): (&[[f32; 2]], f32)) -> f32 {
    let from_stretch = |ends: &[[f32; 2]]| {
        let (start, way) = (Vec2::from(ends[0]), Vec2::from(ends[1]) - Vec2::from(ends[0]));
        at.distance(start + way * ((at - start).dot(way) / way.length_squared()).clamp(0.0, 1.0))
    };
    radius - line.windows(2).map(from_stretch).fold(at.distance(line[0].into()), f32::min)
}

/// What is known of a corner of the ground.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub height: f32,
    /// In cells from the sea.
    pub inland: f32,
    /// In cells from the edge of a road.
    pub off_road: f32,
}

impl Spot {
    pub(super) fn at(at: Vec2) -> Self {
        let rounded_union = LOBES.iter().map(|&lobe| (depth(at, lobe) / 1.5).exp()).sum::<f32>();
        let inland = 1.5 * rounded_union.ln() + 1.3 * patches(at, 6.0);
        let on_road = ROADS.iter().map(|&road| depth(at, road)).fold(f32::MIN, f32::max);
        let share =
            |&(middle, [top, foot], _): &Mound| eased([foot, top], at.distance(middle.into()));
        let rough = (1.0 + 0.16 * patches(at, 2.5)) * eased([0.0, 3.0], inland);
        let hills = HILLS.iter().map(|hill| hill.2 * share(hill) * rough).sum::<f32>();
        let rolling = 170.0 * patches(at + 20.0, 5.0) * eased([3.0, 8.0], inland);
        let wild = 75.0 * inland.clamp(0.0, 7.0) + hills + rolling;
        let level = |height: f32, terrace: &Mound| height + (terrace.2 - height) * share(terrace);
        let height = TERRACES.iter().fold(wild, level) * eased([0.0, 1.0], inland);
        Self { height, inland, off_road: 0.25 * patches(at, 2.0) - on_road }
    }
}

/// Every corner of the island, row by row.
pub(super) struct Survey(Vec<Spot>);

impl Survey {
    pub(super) const CELLS: [usize; 2] = [128, 64];
    const ROW: usize = Self::CELLS[0] + 1;

    pub(super) fn new() -> Self {
        let spot = |index: usize| Spot::at(place([index % Self::ROW, index / Self::ROW]));
        Self((0..Self::ROW * (Self::CELLS[1] + 1)).map(spot).collect())
    }

    pub(super) fn spot(&self, [x, z]: [usize; 2]) -> Spot {
        self.0[z.min(Self::CELLS[1]) * Self::ROW + x.min(Self::CELLS[0])]
    }

    /// How much something changes in a cell, along x and z.
    pub(super) fn slope(&self, [x, z]: [usize; 2], of: fn(Spot) -> f32) -> Vec2 {
        let half_change = |from, to| (of(self.spot(to)) - of(self.spot(from))) / 2.0;
        let along_x = half_change([x.saturating_sub(1), z], [x + 1, z]);
        vec2(along_x, half_change([x, z.saturating_sub(1)], [x, z + 1]))
    }
}

pub(super) fn place([x, z]: [usize; 2]) -> Vec2 {
    vec2(x as f32, z as f32)
}
