//! The calls that a recording holds.

use vestige_asset::{Error, Result, limits};

use crate::adeline::wire::{Reader, Wire, Writer, fixed_records};

const BANKS: u32 = 8;
const POLYGON_KINDS: u32 = 26;
const MOST_CORNERS: u32 = 64;
const LAST: u8 = 0xFF;

fixed_records! {
    /// A corner of a polygon.
    pub struct Vertex {
        /// Its column.
        pub x: i16,
        /// Its row.
        pub y: i16,
        /// Its column in the texture, in 256ths.
        pub u: u16,
        /// Its row in the texture, in 256ths.
        pub v: u16,
        /// From 0 to 15, in 256ths.
        pub light: u16,
        /// Its distance, in 65536ths of that at which fog hides everything.
        pub depth: u16,
        /// A constant over its distance, for perspective.
        pub w: i32,
    }
}

/// The end of a line, or the centre of a sphere.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Point {
    /// Its column.
    pub x: i32,
    /// Its row.
    pub y: i32,
    /// See [`Vertex::depth`].
    pub depth: u16,
}

/// A shape, or a change in how later ones are drawn.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    /// One of the eight banks of fillers.
    Bank(u32),
    /// Where fog begins, and where it hides everything.
    Fog([i32; 2]),
    /// The row of the fog table that unlit colours go through.
    PaletteRow(u32),
    /// One of the recording's textures, and its repeat mask. Any other number changes nothing.
    Texture(u32),
    /// The first column and row that may be drawn on, and the last.
    Clip([i32; 4]),
    /// The bits of a texel's row (second byte) and column (first byte) that count.
    RepeatMask(u32),
    /// A flag of the game's self-patching code, which changes no pixel.
    Patch(u32),
    /// Where in the fog table the shading table starts. One past its end changes nothing.
    Shading(u32),
    /// A convex polygon.
    Polygon {
        /// One of the 26 fillers.
        kind: u8,
        /// A colour or a light, as the filler takes it.
        colour: u8,
        /// Anticlockwise.
        corners: Vec<Vertex>,
    },
    /// A disc.
    Sphere {
        /// Numbered as a polygon's.
        kind: i32,
        /// Before fog.
        colour: u8,
        /// All of it has this depth.
        centre: Point,
        /// In pixels.
        radius: i32,
    },
    /// A line.
    Line {
        /// Before fog.
        colour: u8,
        /// From the first to the second.
        ends: [Point; 2],
    },
}

impl Event {
    /// At most how many pixels drawing it on a screen of this size goes over.
    pub(super) fn work(&self, width: u64, height: u64) -> u64 {
        match self {
            Self::Polygon { corners, .. } => {
                let extent = |of: fn(&Vertex) -> i16| {
                    let (least, most) =
                        (corners.iter().map(of).min(), corners.iter().map(of).max());
                    u64::from(least.unwrap_or(0).abs_diff(most.unwrap_or(0))) + 1
                };
                // A row costs something however short it is.
                let area = (extent(|c| c.x).min(width) + 8) * extent(|c| c.y).min(height);
                area * corners.len().saturating_sub(2) as u64
            }
            Self::Sphere { radius, .. } => {
                let across = 2 * u64::from(radius.unsigned_abs().min(1 << 16)) + 1;
                across.min(width) * across.min(height) + 8 * across
            }
            Self::Line { .. } => 8 * width.max(height),
            _ => 0,
        }
    }
}

impl Wire for Event {
    fn get(reader: &mut Reader) -> Result<Self> {
        let point = |x, y, depth: i32| Point { x, y, depth: depth as u16 };
        Ok(match reader.get::<u8>()? {
            0x02 => Self::Bank(bank(reader)?),
            0x03 => Self::Fog(reader.get()?),
            0x04 => Self::PaletteRow(reader.get()?),
            0x05 => Self::Texture(reader.get()?),
            0x06 => Self::Clip(reader.get()?),
            0x07 => Self::RepeatMask(reader.get()?),
            0x08 => Self::Patch(reader.get()?),
            0x09 => Self::Shading(reader.get()?),
            0x10 => {
                let kind = below(reader, POLYGON_KINDS, "a polygon's type")? as u8;
                let colour = reader.get::<u32>()? as u8;
                let count = below(reader, MOST_CORNERS + 1, "a polygon's number of corners")?;
                Self::Polygon { kind, colour, corners: reader.table(count as usize)? }
            }
            0x11 => {
                let [kind, colour, x, y, radius, depth]: [i32; 6] = reader.get()?;
                Self::Sphere { kind, colour: colour as u8, centre: point(x, y, depth), radius }
            }
            0x12 => {
                let [x, y, end_x, end_y, colour, depth, end_depth]: [i32; 7] = reader.get()?;
                let ends = [point(x, y, depth), point(end_x, end_y, end_depth)];
                Self::Line { colour: colour as u8, ends }
            }
            code => {
                let message = format!("an event has the unknown code {code:#04x}");
                return Err(Error::damaged(message).at(reader.cursor.position() - 1));
            }
        })
    }

    fn put(&self, writer: &mut Writer) -> Result<()> {
        let mut put = |code: u8, words: &[i32]| writer.put(&code).and_then(|()| writer.list(words));
        match *self {
            Self::Bank(bank) => put(0x02, &[bank as i32]),
            Self::Fog(range) => put(0x03, &range),
            Self::PaletteRow(row) => put(0x04, &[row as i32]),
            Self::Texture(number) => put(0x05, &[number as i32]),
            Self::Clip(edges) => put(0x06, &edges),
            Self::RepeatMask(mask) => put(0x07, &[mask as i32]),
            Self::Patch(flag) => put(0x08, &[flag as i32]),
            Self::Shading(offset) => put(0x09, &[offset as i32]),
            Self::Polygon { kind, colour, ref corners } => {
                put(0x10, &[kind.into(), colour.into()])?;
                writer.counted::<u32, _>(corners)
            }
            Self::Sphere { kind, colour, centre: Point { x, y, depth }, radius } => {
                put(0x11, &[kind, colour.into(), x, y, radius, depth.into()])
            }
            Self::Line { colour, ends: [a, b] } => {
                put(0x12, &[a.x, a.y, b.x, b.y, colour.into(), a.depth.into(), b.depth.into()])
            }
        }
    }
}

pub(super) fn bank(reader: &mut Reader) -> Result<u32> {
    below(reader, BANKS, "a bank of fillers")
}

fn below(reader: &mut Reader, limit: u32, what: &str) -> Result<u32> {
    let (place, number) = (reader.cursor.position(), reader.get()?);
    if number >= limit {
        return Err(
            Error::damaged(format!("{what} is {number}, and the most is {}", limit - 1)).at(place)
        );
    }
    Ok(number)
}

/// The events' count is passed over: the engine's own replay goes by the closing code.
pub(super) fn read_all(reader: &mut Reader) -> Result<Vec<Event>> {
    reader.cursor.skip(4)?;
    let mut events = Vec::new();
    while reader.cursor.rest().first().is_some_and(|&code| code != LAST) {
        events.push(reader.get()?);
        limits::ENTRIES.check(events.len())?;
    }
    Ok(events)
}

pub(super) fn write_all(writer: &mut Writer, events: &[Event]) -> Result<()> {
    writer.list(events)?;
    writer.put(&LAST)
}
