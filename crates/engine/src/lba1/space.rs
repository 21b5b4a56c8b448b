//! Places, boxes and headings, in LBA1's own units.

use std::cmp::Ordering;
use std::ops::{Add, Sub};

use vestige_raster::lba1::{Angle, Vector};
use vestige_raster::room::Place;

/// A cell's size along x and z. Cells are centred on multiples of it.
pub(super) const CELL_WIDTH: i32 = 512;
/// A cell's size along y.
pub(super) const CELL_HEIGHT: i32 = 256;
/// The greatest x and z that anything may have.
pub(super) const ROOM_EDGE: i16 = 63 * CELL_WIDTH as i16;

/// A position, or the way from one to another. Arithmetic wraps at 16 bits, as the game's does.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Point {
    /// Down the screen and to the right.
    pub x: i16,
    /// Upwards.
    pub y: i16,
    /// Down the screen and to the left.
    pub z: i16,
}

impl Point {
    /// From its three coordinates.
    pub const fn new(x: i16, y: i16, z: i16) -> Self {
        Self { x, y, z }
    }

    /// Keeps the low 16 bits of each coordinate.
    pub(super) fn wrapped([x, y, z]: Vector) -> Self {
        Self::new(x as i16, y as i16, z as i16)
    }

    /// For arithmetic that must not wrap, and for drawing.
    pub fn vector(self) -> Vector {
        [self.x, self.y, self.z].map(i32::from)
    }

    /// The cell that it is in.
    pub fn cell(self) -> Place {
        let [x, y, z] = self.vector();
        let across = |value: i32| (value + CELL_WIDTH / 2).div_euclid(CELL_WIDTH);
        [across(x), y.div_euclid(CELL_HEIGHT), across(z)]
    }

    pub(super) fn raised(self, height: i16) -> Self {
        self + Self::new(0, height, 0)
    }

    /// Turned about the y axis.
    pub(super) fn turned(self, angle: Angle) -> Self {
        let (x, z) = angle.rotate(self.x.into(), self.z.into());
        Self::new(x as i16, self.y, z as i16)
    }

    /// The way of this `length` towards `heading`, rising by `climb`.
    pub(super) fn along(heading: Angle, climb: Angle, length: i16) -> Self {
        let (ahead, down) = climb.rotate(length.into(), 0);
        Self::wrapped([0, -down, ahead]).turned(heading)
    }

    pub(super) fn halfway_to(self, other: Self) -> Self {
        let (one, other) = (self.vector(), other.vector());
        Self::wrapped([0, 1, 2].map(|axis| (one[axis] + other[axis]) / 2))
    }

    pub(super) fn is_over_room(self) -> bool {
        [self.x, self.z].iter().all(|value| (0..=ROOM_EDGE).contains(value))
    }

    /// The direction and the distance of `target`, as seen from above.
    pub(super) fn bearing(self, target: Self) -> Bearing {
        let [x, _, z] = self.way_to(target);
        Bearing::of(x, z)
    }

    /// How steeply `target` lies above, if it is `distance` away as seen from above.
    pub(super) fn elevation(self, target: Self, distance: i32) -> Bearing {
        Bearing::of(self.way_to(target)[1], distance)
    }

    pub(super) fn distance(self, target: Self) -> i32 {
        length(&self.way_to(target))
    }

    pub(super) fn way_to(self, target: Self) -> Vector {
        let (from, to) = (self.vector(), target.vector());
        [0, 1, 2].map(|axis| to[axis] - from[axis])
    }
}

impl From<[i16; 3]> for Point {
    fn from([x, y, z]: [i16; 3]) -> Self {
        Self::new(x, y, z)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, way: Self) -> Self {
        Self::new(
            self.x.wrapping_add(way.x),
            self.y.wrapping_add(way.y),
            self.z.wrapping_add(way.z),
        )
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::wrapped(other.way_to(self))
    }
}

/// A box whose sides follow the axes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Extent {
    /// Its least x, y and z.
    pub min: Point,
    /// Its greatest.
    pub max: Point,
}

impl Extent {
    /// Moved by `position`.
    pub fn at(self, position: Point) -> Self {
        Self { min: self.min + position, max: self.max + position }
    }

    /// From the least and the greatest value along each axis.
    pub(super) fn spanning(axes: [[i16; 2]; 3]) -> Self {
        Self { min: axes.map(|[min, _]| min).into(), max: axes.map(|[_, max]| max).into() }
    }

    pub(super) fn size(self) -> Vector {
        self.min.way_to(self.max)
    }

    /// Boxes that only touch do not overlap.
    pub(super) fn overlaps(self, other: Self) -> bool {
        self.shares_ground_with(other) && self.min.y < other.max.y && self.max.y > other.min.y
    }

    /// Whether its underside is on top of `other`, or less than a cell deep in it.
    pub(super) fn stands_on(self, other: Self) -> bool {
        let height = i32::from(self.min.y) - i32::from(other.max.y);
        self.shares_ground_with(other)
            && (1 - CELL_HEIGHT..=1).contains(&height)
            && self.max.y > other.min.y
    }

    fn shares_ground_with(self, other: Self) -> bool {
        self.min.x < other.max.x
            && self.max.x > other.min.x
            && self.min.z < other.max.z
            && self.max.z > other.min.z
    }

    /// Its sides count as inside.
    pub(super) fn contains(self, Point { x, y, z }: Point) -> bool {
        let Self { min, max } = self;
        (min.x..=max.x).contains(&x) && (min.y..=max.y).contains(&y) && (min.z..=max.z).contains(&z)
    }

    pub(super) fn is_square(self) -> bool {
        let [width, _, depth] = self.size();
        width == depth
    }

    /// The corners of its underside, in the order in which the game tries them.
    pub(super) fn feet(self) -> [Point; 4] {
        let Self { min, max } = self;
        [min, Point { x: max.x, ..min }, Point { y: min.y, ..max }, Point { z: max.z, ..min }]
    }
}

/// The direction that an actor faces. Unlike an [`Angle`] it may lie outside one turn for a while,
/// and the game compares it as it is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Heading(pub i16);

impl Heading {
    /// Within one turn.
    pub fn angle(self) -> Angle {
        self.0.into()
    }

    /// The axis that it is nearest to.
    pub(super) fn side(self) -> Side {
        match self.0 {
            128..384 => Side::Right,
            384..640 => Side::Up,
            640..896 => Side::Left,
            _ => Side::Down,
        }
    }
}

impl From<Angle> for Heading {
    fn from(angle: Angle) -> Self {
        Self(angle.units() as i16)
    }
}

/// A direction along x or z, named as it is on a plan of the room.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Down,
    Right,
    Up,
    Left,
}

impl Side {
    pub(super) fn heading(self) -> Heading {
        Heading(self as i16 * 256)
    }

    /// `point`, with its coordinate along this direction `distance` beyond that of `origin`.
    pub(super) fn place(self, point: Point, origin: Point, distance: i16) -> Point {
        match self {
            Self::Down => Point { z: origin.z.wrapping_add(distance), ..point },
            Self::Right => Point { x: origin.x.wrapping_add(distance), ..point },
            Self::Up => Point { z: origin.z.wrapping_sub(distance), ..point },
            Self::Left => Point { x: origin.x.wrapping_sub(distance), ..point },
        }
    }

    /// Whether `point` lies further in this direction than `origin`.
    pub(super) fn is_beyond(self, point: Point, origin: Point) -> bool {
        match self {
            Self::Down => point.z > origin.z,
            Self::Right => point.x > origin.x,
            Self::Up => point.z < origin.z,
            Self::Left => point.x < origin.x,
        }
    }
}

/// Where something lies in a plane.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Bearing {
    pub angle: Angle,
    pub distance: i32,
}

impl Bearing {
    /// Of the point `x`, `z` from the origin.
    pub(super) fn of(x: i32, z: i32) -> Self {
        let distance = length(&[x, z]);
        if distance == 0 {
            return Self { angle: Angle::ZERO, distance };
        }
        let is_along_x = square(x) >= square(z);
        let (long, short) = if is_along_x { (x, z) } else { (z, x) };
        let angle = arc_cosine(((short << 14) / distance) as i16);
        let angle = if long < 0 { -angle } else { angle };
        Self { angle: if is_along_x { angle } else { Angle::QUARTER - angle }, distance }
    }
}

fn square(value: i32) -> u32 {
    value.wrapping_mul(value) as u32
}

fn length(way: &[i32]) -> i32 {
    way.iter().copied().map(square).fold(0, u32::wrapping_add).isqrt() as i32
}

/// The angle between an eighth and three eighths of a turn that has this cosine, in 16,384ths.
fn arc_cosine(cosine: i16) -> Angle {
    let table = |units| Angle::new(units).cos() as i16;
    let (mut low, mut high) = (128, 384);
    while high - low > 1 {
        let middle = (low + high) / 2;
        match cosine.cmp(&table(middle)) {
            Ordering::Greater => high = middle,
            Ordering::Less => low = middle,
            Ordering::Equal => return Angle::new(middle),
        }
    }
    // The game halves once too often, and so rounds by a word made of a byte of each neighbour.
    let between = i16::from_le_bytes([table(low).to_le_bytes()[1], table(high).to_le_bytes()[0]]);
    let threshold = (i32::from(between) + i32::from(table(high))) >> 1;
    Angle::new(if cosine < between && threshold <= cosine.into() { high } else { low })
}
