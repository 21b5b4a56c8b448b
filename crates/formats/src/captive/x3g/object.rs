//! One object: its vertices (`EXVL`) and polygons (`PLST`).

use vestige_asset::text::hex;
use vestige_asset::{Cursor, Error, Fields, Result, json};

use super::shape::{Polygon, Shape};
use crate::amiga::iff::{Chunk, Form};
use crate::captive::unknown;

/// The size of a vertex. A corner is stored as its vertex's offset.
const VERTEX: usize = 16;
/// A polygon's record up to its corners.
const POLYGON_HEADER: usize = 36;

pub(super) struct Object {
    pub(super) shape: Shape,
    /// One for each polygon.
    flags: Vec<u16>,
    pub(super) unknown: Fields,
    /// How many polygons state another number of corners, or do not end on their first.
    pub(super) odd_polygons: usize,
}

impl Object {
    pub(super) fn read(form: &Form, number: usize) -> Result<Self> {
        form.fault.clone().map_or(Ok(()), Err)?;
        let mut list = form.require(b"EXVL")?.cursor();
        let (mut vertices, mut vertex_rests) = (Vec::new(), Vec::new());
        for _ in 0..list.u16_be()? {
            let position = [list.u16_be()?, list.u16_be()?, list.u16_be()?];
            vertices.push(position.map(|word| word.cast_signed().into()));
            vertex_rests.push(hex(list.take(VERTEX - 6)?));
        }
        let mut polygons = form.find(b"PLST").map_or(Cursor::new(&[]), |chunk| chunk.cursor());
        let mut records = Vec::new();
        while !polygons.is_done() && !polygons.rest().starts_with(&[0; 4]) {
            let record = Record::read(&mut polygons, vertices.len());
            records.push(record.map_err(|e| e.within(format!("polygon {}", records.len())))?);
        }
        let is_unknown = |chunk: &&Chunk| ![b"EXVL", b"PLST"].contains(&&chunk.id);
        let unknown = json!({
            "vertices": vertex_rests,
            "after_vertices": hex(list.rest()),
            "polygons": records.iter().map(|record| hex(&record.header)).collect::<Fields>(),
            "after_polygons": hex(polygons.rest().get(4..).unwrap_or_default()),
            "chunks": form.chunks.iter().filter(is_unknown).map(unknown::chunk).collect::<Fields>(),
        });
        let flags = records.iter().map(|record| record.flags).collect();
        let odd_polygons = records.iter().filter(|record| record.is_odd).count();
        let polygons = records.into_iter().map(|record| record.polygon).collect();
        let shape = Shape { name: format!("object {number}"), vertices, polygons };
        Ok(Self { shape, flags, unknown, odd_polygons })
    }

    pub(super) fn fields(&self) -> Fields {
        let polygons = self.shape.polygons.iter().zip(&self.flags).map(|(polygon, flags)| {
            json!({ "vertices": polygon.corners, "flags": flags, "colour": polygon.colour })
        });
        json!({
            "name": self.shape.name,
            "vertices": self.shape.vertices,
            "polygons": polygons.collect::<Fields>(),
        })
    }
}

struct Record {
    polygon: Polygon,
    flags: u16,
    header: [u8; POLYGON_HEADER],
    is_odd: bool,
}

impl Record {
    fn read(cursor: &mut Cursor, vertex_count: usize) -> Result<Self> {
        let (start, header) = (cursor.position(), cursor.array::<POLYGON_HEADER>()?);
        let word = |at: usize| u16::from_be_bytes([header[at], header[at + 1]]);
        let (size, flags, colour, stated_count) = (word(2), word(20), word(22), word(34));
        let words = cursor.take(usize::from(size).saturating_sub(POLYGON_HEADER))?.as_chunks().0;
        let Some((closing, words)) = words.split_last() else {
            return Err(Error::damaged(format!("a record cannot have {size} bytes")).at(start + 2));
        };
        let corner = |word: &[u8; 2]| {
            let offset = usize::from(u16::from_be_bytes(*word));
            if offset.is_multiple_of(VERTEX) && offset / VERTEX < vertex_count {
                return Ok(offset / VERTEX);
            }
            let message = format!("none of the {vertex_count} vertices has the offset {offset}");
            Err(Error::damaged(message).at(start + POLYGON_HEADER))
        };
        let corners = words.iter().map(corner).collect::<Result<_>>()?;
        let is_odd = words.len() != usize::from(stated_count) || words.first() != Some(closing);
        Ok(Self { polygon: Polygon { corners, colour }, flags, header, is_odd })
    }
}
