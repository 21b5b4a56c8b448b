//! Places, boxes and headings. Each game has its own [`Unit`], so theirs cannot be mixed up.

use std::fmt::Debug;
use std::ops::{Add, Sub};

use vestige_raster::Angle;
use vestige_raster::room::Place;

/// A cell's size along x and z.
pub(crate) const CELL_WIDTH: i32 = 512;
/// A cell's size along y.
pub(crate) const CELL_HEIGHT: i32 = 256;
/// The greatest x and z that anything may have in a room.
pub(crate) const ROOM_EDGE: i16 = 63 * CELL_WIDTH as i16;

/// For arithmetic that must not wrap at a game's own width, and for drawing.
pub(crate) type Vector = [i32; 3];

/// The number that a game keeps a coordinate in, and the geometry that goes with it.
pub(crate) trait Unit: Debug + Copy + Default + Ord + From<i16> + Into<i32> {
    type Angle: Debug + Copy + Default + Eq + Add<Output = Self::Angle>;
    type Heading: Compass<Angle = Self::Angle>;

    /// The x and z at which the first cell starts.
    const CELL_ORIGIN: i32;

    /// Keeps the bits that fit.
    fn wrapped(value: i32) -> Self;

    /// Turns an x and a z about the vertical.
    fn rotate(angle: Self::Angle, way: [i32; 2]) -> [i32; 2];

    /// The direction of an x and a z, which are `distance` from the origin.
    fn direction(way: [i32; 2], distance: i32) -> Self::Angle;
}

/// A position, or the way from one to another. Arithmetic wraps, as the games' does.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Point<U> {
    /// Indoors, down the screen and to the right.
    pub x: U,
    /// Upwards.
    pub y: U,
    /// Indoors, down the screen and to the left.
    pub z: U,
}

impl<U: Unit> Point<U> {
    pub(crate) const fn new(x: U, y: U, z: U) -> Self {
        Self { x, y, z }
    }

    /// Keeps the bits of each coordinate that fit.
    pub(crate) fn wrapped([x, y, z]: Vector) -> Self {
        Self::new(U::wrapped(x), U::wrapped(y), U::wrapped(z))
    }

    pub(crate) fn vector(self) -> Vector {
        [self.x.into(), self.y.into(), self.z.into()]
    }

    /// The cell that it is in.
    pub(crate) fn cell(self) -> Place {
        let [x, y, z] = self.vector();
        // The compiler does not make a shift of `div_euclid`.
        let across = |value: i32| value.wrapping_sub(U::CELL_ORIGIN) >> CELL_WIDTH.ilog2();
        [across(x), y >> CELL_HEIGHT.ilog2(), across(z)]
    }

    pub(crate) fn raised(self, height: U) -> Self {
        self + Self { y: height, ..Self::default() }
    }

    /// Turned about the y axis.
    pub(crate) fn turned(self, angle: U::Angle) -> Self {
        let [x, z] = U::rotate(angle, [self.x.into(), self.z.into()]);
        Self::wrapped([x, self.y.into(), z])
    }

    /// The way of this `length` towards `heading`, rising by `climb`.
    pub(crate) fn along(heading: U::Angle, climb: U::Angle, length: U) -> Self {
        let [ahead, down] = U::rotate(climb, [length.into(), 0]);
        Self::wrapped([0, down.wrapping_neg(), ahead]).turned(heading)
    }

    pub(crate) fn halfway_to(self, other: Self) -> Self {
        let (one, other) = (self.vector(), other.vector());
        Self::wrapped([0, 1, 2].map(|axis| one[axis].midpoint(other[axis])))
    }

    pub(crate) fn is_within_edges(self) -> bool {
        [self.x, self.z].iter().all(|value| (U::default()..=ROOM_EDGE.into()).contains(value))
    }

    /// The direction and the distance of `target`, as seen from above.
    pub(crate) fn bearing(self, target: Self) -> Bearing<U> {
        let [x, _, z] = self.way_to(target);
        Bearing::of(x, z)
    }

    /// How steeply `target` lies above, if it is `distance` away as seen from above.
    pub(crate) fn elevation(self, target: Self, distance: i32) -> Bearing<U> {
        Bearing::of(self.way_to(target)[1], distance)
    }

    pub(crate) fn distance(self, target: Self) -> i32 {
        length(&self.way_to(target))
    }

    pub(crate) fn way_to(self, target: Self) -> Vector {
        let ([x, y, z], [to_x, to_y, to_z]) = (self.vector(), target.vector());
        [to_x.wrapping_sub(x), to_y.wrapping_sub(y), to_z.wrapping_sub(z)]
    }
}

impl<U: Unit> From<[i16; 3]> for Point<U> {
    fn from([x, y, z]: [i16; 3]) -> Self {
        Self::new(x.into(), y.into(), z.into())
    }
}

impl<U: Unit> Add for Point<U> {
    type Output = Self;

    fn add(self, way: Self) -> Self {
        let ([x, y, z], [by_x, by_y, by_z]) = (self.vector(), way.vector());
        Self::wrapped([x.wrapping_add(by_x), y.wrapping_add(by_y), z.wrapping_add(by_z)])
    }
}

impl<U: Unit> Sub for Point<U> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::wrapped(other.way_to(self))
    }
}

/// A box whose sides follow the axes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Extent<U> {
    /// Its least x, y and z.
    pub min: Point<U>,
    /// Its greatest.
    pub max: Point<U>,
}

impl<U: Unit> Extent<U> {
    /// Moved by `position`.
    pub(crate) fn at(self, position: Point<U>) -> Self {
        Self { min: self.min + position, max: self.max + position }
    }

    /// From the least and the greatest value along each axis.
    pub(crate) fn spanning(axes: [[i16; 2]; 3]) -> Self {
        Self { min: axes.map(|[min, _]| min).into(), max: axes.map(|[_, max]| max).into() }
    }

    /// From its least corner and its greatest.
    pub(crate) fn between([min, max]: [Vector; 2]) -> Self {
        Self { min: Point::wrapped(min), max: Point::wrapped(max) }
    }

    pub(crate) fn size(self) -> Vector {
        self.min.way_to(self.max)
    }

    /// Half of its longer level side.
    pub(crate) fn radius(self) -> i32 {
        let [width, _, depth] = self.size();
        width.max(depth) / 2
    }

    /// Bits 0, 1 and 2 of a corner's number pick the far side along x, y and z.
    pub(crate) fn corners(self) -> [Point<U>; 8] {
        std::array::from_fn(|number| {
            let side = |bit: usize| if number & bit == 0 { self.min } else { self.max };
            Point::new(side(1).x, side(2).y, side(4).z)
        })
    }

    /// Boxes that only touch do not overlap.
    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.shares_ground_with(other) && self.min.y < other.max.y && self.max.y > other.min.y
    }

    /// Whether its underside is on top of `other`, or less than a cell deep in it.
    pub(crate) fn stands_on(self, other: Self) -> bool {
        self.shares_ground_with(other)
            && (1 - CELL_HEIGHT..=1).contains(&other.max.way_to(self.min)[1])
            && self.max.y > other.min.y
    }

    pub(crate) fn shares_ground_with(self, other: Self) -> bool {
        self.min.x < other.max.x
            && self.max.x > other.min.x
            && self.min.z < other.max.z
            && self.max.z > other.min.z
    }

    /// Its sides count as inside.
    pub(crate) fn contains(self, Point { x, y, z }: Point<U>) -> bool {
        let Self { min, max } = self;
        (min.x..=max.x).contains(&x) && (min.y..=max.y).contains(&y) && (min.z..=max.z).contains(&z)
    }

    /// The corners of its underside, in the order in which the games try them.
    pub(crate) fn feet(self) -> [Point<U>; 4] {
        let Self { min, max } = self;
        [min, Point { x: max.x, ..min }, Point { y: min.y, ..max }, Point { z: max.z, ..min }]
    }
}

/// The direction that an actor faces, in `TURN`ths of a turn. Unlike an [`Angle`] it may lie
/// outside one turn for a while, and the games compare it as it is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Heading<const TURN: i32>(pub i16);

impl<const TURN: i32> Heading<TURN> {
    /// Within one turn.
    pub(crate) fn angle(self) -> Angle<TURN> {
        self.0.into()
    }

    /// The axis that it is nearest to.
    pub(crate) fn side(self) -> Side {
        match i32::from(self.0).div_euclid(TURN / 8) {
            1 | 2 => Side::Right,
            3 | 4 => Side::Up,
            5 | 6 => Side::Left,
            _ => Side::Down,
        }
    }
}

impl<const TURN: i32> From<Angle<TURN>> for Heading<TURN> {
    fn from(angle: Angle<TURN>) -> Self {
        Self(angle.units() as i16)
    }
}

impl<const TURN: i32> From<Side> for Heading<TURN> {
    fn from(side: Side) -> Self {
        Self(side as i16 * (TURN / 4) as i16)
    }
}

/// A [`Heading`] of any game.
pub(crate) trait Compass:
    Debug + Copy + Default + Eq + From<Self::Angle> + From<Side>
{
    type Angle;

    /// The units in a whole turn.
    const TURN: i32;

    fn new(units: i16) -> Self;

    fn units(self) -> i16;

    fn angle(self) -> Self::Angle;

    fn side(self) -> Side;
}

impl<const TURN: i32> Compass for Heading<TURN> {
    type Angle = Angle<TURN>;

    const TURN: i32 = TURN;

    fn new(units: i16) -> Self {
        Self(units)
    }

    fn units(self) -> i16 {
        self.0
    }

    fn angle(self) -> Self::Angle {
        self.angle()
    }

    fn side(self) -> Side {
        self.side()
    }
}

/// A direction along x or z, named as it is on a plan of the room.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Down,
    Right,
    Up,
    Left,
}

impl Side {
    pub(crate) fn opposite(self) -> Self {
        [Self::Up, Self::Left, Self::Down, Self::Right][self as usize]
    }

    /// `point`, with its coordinate along this direction `distance` beyond that of `origin`.
    pub(crate) fn place<U: Unit>(
        self,
        point: Point<U>,
        origin: Point<U>,
        distance: i16,
    ) -> Point<U> {
        let way = Point::from([distance, 0, distance]);
        match self {
            Self::Down => Point { z: (origin + way).z, ..point },
            Self::Right => Point { x: (origin + way).x, ..point },
            Self::Up => Point { z: (origin - way).z, ..point },
            Self::Left => Point { x: (origin - way).x, ..point },
        }
    }

    /// Whether `point` lies further in this direction than `origin`.
    pub(crate) fn is_beyond<U: Unit>(self, point: Point<U>, origin: Point<U>) -> bool {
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
pub(crate) struct Bearing<U: Unit> {
    pub angle: U::Angle,
    pub distance: i32,
}

impl<U: Unit> Bearing<U> {
    /// Of the point `x`, `z` from the origin.
    pub(crate) fn of(x: i32, z: i32) -> Self {
        let distance = length(&[x, z]);
        Self { angle: U::direction([x, z], distance), distance }
    }
}

pub(crate) fn square(value: i32) -> u32 {
    value.wrapping_mul(value) as u32
}

/// A root in 64-bit floats is exact for any such sum, and several times quicker than `isqrt`.
#[inline]
fn length(way: &[i32]) -> i32 {
    f64::from(way.iter().copied().map(square).fold(0, u32::wrapping_add)).sqrt() as i32
}
