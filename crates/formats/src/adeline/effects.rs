//! LBA2's tables of effects in `RESS.HQR`: particle flows, wire shapes, and the impacts that
//! combine them.

mod impact;
pub mod text;

pub use impact::{Command, Impact, Launch, Sequence};
use vestige_asset::{Asset, Document, Error, Result, Source, json, limits};

use super::notation::{Form, Formed, Pass};
use super::oddity::{irregular, out_of_range};
use super::wire::{Fixed, Reader, Value, Wire, Writer, fixed_records, records};

fixed_records! {
    /// How a burst of particles is thrown. Angles have 4,096 a turn.
    pub struct Flow {
        /// The elevation.
        pub alpha: i16,
        /// The heading.
        pub beta: i16,
        /// How far elevations vary.
        pub alpha_spread: i16,
        /// How far headings vary.
        pub beta_spread: i16,
        /// Particles end when they leave this box.
        pub box_min: [i16; 3],
        /// Its other corner.
        pub box_max: [i16; 3],
        /// The longest wait before a particle starts.
        pub delay: i16,
        /// At the start.
        pub speed: i16,
        /// How fast they fall.
        pub weight: i16,
        /// How many there are.
        pub dots: i16,
        /// Which 16 colours of the palette they take.
        pub ramp: i16,
        /// The first shade of those.
        pub shade: u8,
        /// How many shades.
        pub shades: u8,
        /// As the editor set them.
        pub flags: u32,
    }
}

records! {
    /// A flat figure of lines, such as a star.
    pub struct Shape {
        /// A palette index.
        pub colour: u8,
        /// x and y about its centre.
        pub points: Vec<[i16; 2]> as u8,
        /// The points that each joins.
        pub lines: Vec<[u8; 2]> as u8,
    }
}

impl Formed for Shape {
    fn pass<F: Form>(&mut self, _: &'static str, form: &mut F) -> Pass<F> {
        self.colour.pass("colour", form)?;
        self.points.pass("points", form)?;
        self.lines.pass("lines", form)
    }
}

/// Reads entry 45.
pub fn read_flows(bytes: &[u8]) -> Result<Vec<Flow>> {
    Reader::at(bytes, 0).list(bytes.len().div_ceil(Flow::SIZE))
}

/// The bytes of entry 45.
pub fn write_flows(flows: &[Flow]) -> Result<Vec<u8>> {
    let mut writer = Writer::default();
    writer.list(flows).map(|()| writer.bytes)
}

/// Reads entry 46.
pub fn read_shapes(bytes: &[u8]) -> Result<Vec<Shape>> {
    read_table(bytes)
}

/// The bytes of entry 46.
pub fn write_shapes(shapes: &[Shape]) -> Result<Vec<u8>> {
    write_table(shapes)
}

/// Reads entry 47.
pub fn read_impacts(bytes: &[u8]) -> Result<Vec<Impact>> {
    read_table(bytes)
}

/// The bytes of entry 47.
pub fn write_impacts(impacts: &[Impact]) -> Result<Vec<u8>> {
    write_table(impacts)
}

/// Gives every flow.
pub fn flows_document(source: &Source) -> Result<Document> {
    Ok(document("flows", read_flows(&source.all()?)?))
}

/// Gives every shape.
pub fn shapes_document(source: &Source) -> Result<Document> {
    let bytes = source.all()?;
    let shapes = read_shapes(&bytes)?;
    let stray = shapes.iter().enumerate().find_map(|(index, shape)| {
        let ends = shape.lines.as_flattened().iter().map(|&point| point.into());
        Some(format!("shape {index}: {}", out_of_range("point", ends, shape.points.len())?))
    });
    let oddities = stray.into_iter().chain(irregular(&bytes, write_shapes(&shapes)));
    Ok(document("shapes", shapes).with_oddities(oddities))
}

/// Gives every impact.
pub fn impacts_document(source: &Source) -> Result<Document> {
    let bytes = source.all()?;
    let impacts = read_impacts(&bytes)?;
    let oddity = irregular(&bytes, write_impacts(&impacts));
    Ok(document("impacts", impacts).with_oddities(oddity))
}

fn document<T: Value + Send + Sync + 'static>(key: &'static str, items: Vec<T>) -> Document {
    let summary = json!({ "count": items.len() });
    Document::with_fields(Asset::data(move || json!({ key: items.json() })), summary)
}

/// Offsets, the last of which is the entry's length, then the items.
fn read_table<T: Wire>(bytes: &[u8]) -> Result<Vec<T>> {
    let size = Reader::at(bytes, 0).get::<u32>()? as usize;
    if size == 0 || !size.is_multiple_of(4) {
        return Err(Error::damaged("the entry does not start with a table of offsets").at(0));
    }
    let mut offsets: Vec<u32> = Reader::at(bytes, 0).list(size / 4)?;
    offsets.pop_if(|last| *last as usize == bytes.len());
    let (mut items, mut total) = (Vec::new(), 0);
    for (index, offset) in offsets.into_iter().enumerate() {
        let mut reader = Reader::at(bytes, offset as usize);
        items.push(reader.get().map_err(|error| error.within(format_args!("item {index}")))?);
        // Offsets may all lead to one long item.
        total += reader.cursor.position() - offset as usize;
        limits::VALUES.check(total)?;
    }
    Ok(items)
}

fn write_table<T: Wire>(items: &[T]) -> Result<Vec<u8>> {
    let (mut table, mut data) = (Writer::default(), Writer::default());
    let size = 4 * (items.len() + 1);
    table.number::<u32>(size)?;
    for item in items {
        data.put(item)?;
        table.number::<u32>(size + data.bytes.len())?;
    }
    Ok([table.bytes, data.bytes].concat())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::mutate;

    #[test]
    fn flows_are_whole_records() {
        let bytes: Vec<u8> = (0..72).collect();
        let flows = read_flows(&bytes).unwrap();
        assert_eq!((flows.len(), flows[1].shade), (2, 66));
        assert_eq!(write_flows(&flows).unwrap(), bytes);
        assert!(read_flows(&bytes[1..]).is_err());
    }

    #[test]
    fn a_line_to_a_missing_point_is_odd() {
        let bytes = [8, 0, 0, 0, 17, 0, 0, 0, 15, 1, 2, 0, 3, 0, 1, 0, 1];
        let shape = Shape { colour: 15, points: vec![[2, 3]], lines: vec![[0, 1]] };
        assert_eq!(read_shapes(&bytes).unwrap(), [shape]);
        assert_eq!(shapes_document(&bytes.to_vec().into()).unwrap().oddities.len(), 1);
        mutate(&bytes, shapes_document);
    }

    #[test]
    fn each_command_takes_its_own_number_of_bytes() {
        let sizes = [(2, 7), (3, 1), (4, 11), (5, 14), (6, 13), (7, 14), (8, 15), (9, 4), (10, 17)];
        let commands = sizes.map(|(code, size)| [vec![code], vec![0xee; size]].concat()).concat();
        let bytes =
            [&[8, 0, 0, 0, commands.len() as u8 + 9, 0, 0, 0], &commands[..], &[0]].concat();
        let impacts = read_impacts(&bytes).unwrap();
        assert_eq!(impacts[0].commands.len(), sizes.len());
        assert_eq!(write_impacts(&impacts).unwrap(), bytes);
        mutate(&bytes, impacts_document);
    }
}
