//! The parts of an island that are edited as text.

use vestige_asset::{Error, Result};

use super::{Info, Map, Object};
use crate::adeline::notation::table::{read_rows, write_rows};
use crate::adeline::notation::{Checked, Formed, Reading, Spelled, field_lines, with_keyword};
use crate::adeline::padded::{Padded, Table};
use crate::adeline::wire::{Fixed, fixed_records};

/// The game sorts a cube's objects in a list of this length.
const MOST_OBJECTS: usize = 200;

fixed_records! {
    /// The squares of the [`Map`] that have one z.
    pub struct Row {
        /// By x.
        pub cubes: [u8; 16],
    }

    /// [`Uvs`](super::Uvs), with a name for each corner.
    pub struct Corners {
        /// The u and v of the first.
        pub a: [u16; 2],
        /// Of the second.
        pub b: [u16; 2],
        /// Of the third.
        pub c: [u16; 2],
    }
}

/// A line for each row of the map.
pub fn write_map(bytes: &[u8]) -> Result<String> {
    let map = Padded::<Map>::read(bytes)?;
    Ok(write_rows("row", &map.value.map(|cubes| Row { cubes }), &map.spare))
}

/// The reverse of [`write_map`]. A row that is left out is open sea.
pub fn read_map(text: &str) -> Checked<Vec<u8>> {
    read_rows("row", text, |mut value: Vec<Row>, spare| {
        if value.len() > 16 {
            return Err(Error::mistake(format!("expected rows 0 to 15, not {}", value.len() - 1)));
        }
        value.resize(16, Row::default());
        Padded { value, spare }.to_bytes()
    })
}

/// A cube's light, sky and fog, and then the objects that the game reads.
pub fn write_cube(info: &[u8], objects: &[u8]) -> Result<String> {
    let info = Padded::<Info>::read(info)?.value;
    let size = (info.object_count as usize).saturating_mul(Object::SIZE);
    let objects = objects.get(..size).ok_or_else(|| Error::damaged("some objects are missing"))?;
    let fields = Spelled::of(&info).lines();
    let fields = fields.split_inclusive('\n').filter(|line| !line.starts_with("object_count"));
    let objects = write_rows("object", &Table::<Object>::read(objects)?.value, &[]);
    Ok(fields.chain(["\n", &objects]).collect())
}

/// The two entries of [`write_cube`]. The objects are counted, and may always be as many as `had`.
pub fn read_cube(text: &str, had: usize) -> Checked<[Vec<u8>; 2]> {
    let (mut reading, statements) = Reading::start(text, &[]);
    reading.admit(&statements, &["", "object"]);
    let mut info = Info { animated_patches: [-1; 4], ..Info::default() };
    reading.fill(field_lines(&statements), |form| info.pass("", form));
    let objects: Vec<Object> =
        reading
            .numbered(&statements, ("object", 0), |reading, row, rest| reading.record(row, rest));
    if let Some(last) = with_keyword(&statements, "object").last()
        && objects.len() > had.max(MOST_OBJECTS)
    {
        let message = format!(
            "expected at most {MOST_OBJECTS} objects, which is all that LBA2 has room for, not {}",
            objects.len()
        );
        reading.mistakes.add(last.line, Error::mistake(message));
    }
    info.object_count = objects.len() as u32;
    reading.finish(|| Ok([Padded::from(info).to_bytes()?, Table::from(objects).to_bytes()?]))
}
