//! An LBA2 body as bytes: a header with the count and offset of eight sections, then those.

use vestige_asset::{Error, Result, limits};

use super::Body;
use crate::adeline::wire::{self, Reader, Wire, Writer};

/// Where the counts and offsets start.
pub(super) const TABLE: usize = 32;
pub(super) const HEADER: usize = 96;

/// The count and the offset of a section.
type Section = [u32; 2];

struct Sections<'a> {
    bytes: &'a [u8],
    /// The end of the furthest one read.
    end: usize,
}

impl Sections<'_> {
    fn list<T: Wire>(&mut self, [count, offset]: Section) -> Result<Vec<T>> {
        let mut reader = Reader::at(self.bytes, offset as usize);
        let items = reader.list(count as usize)?;
        if count > 0 {
            self.end = self.end.max(reader.cursor.position());
        }
        Ok(items)
    }

    /// The polygons have no count of batches, and end where the lines begin.
    fn batches(&mut self, start: u32, end: u32) -> Result<Vec<super::Batch>> {
        let bytes = (self.bytes.get(..end as usize).filter(|_| start <= end))
            .ok_or_else(|| Error::damaged("the polygons have no end in the file").at(TABLE + 44))?;
        let (mut reader, mut batches) = (Reader::at(bytes, start as usize), Vec::new());
        while !reader.cursor.is_done() {
            batches.push(reader.get()?);
            limits::VALUES.check(reader.cursor.position() / 4)?;
        }
        self.end = self.end.max(bytes.len());
        Ok(batches)
    }
}

impl Body {
    /// Indices are not checked: see [`Body::oddities`].
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let mut reader = Reader::at(bytes, 0);
        let header = reader.get()?;
        let [groups, points, normals, face_normals, polygons, lines, spheres, textures]: [Section;
            8] = reader.get()?;
        let mut sections = Sections { bytes, end: HEADER };
        Ok(Self {
            header,
            groups: sections.list(groups)?,
            points: sections.list(points)?,
            normals: sections.list(normals)?,
            face_normals: sections.list(face_normals)?,
            batches: sections.batches(polygons[1], lines[1])?,
            lines: sections.list(lines)?,
            spheres: sections.list(spheres)?,
            textures: sections.list(textures)?,
            trailing: bytes[sections.end..].to_vec(),
        })
    }

    /// The entry's bytes, with the sections in the header's order.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let sections = [
            stored(&self.groups)?,
            stored(&self.points)?,
            stored(&self.normals)?,
            stored(&self.face_normals)?,
            (self.polygons().count(), stored(&self.batches)?.1),
            stored(&self.lines)?,
            stored(&self.spheres)?,
            stored(&self.textures)?,
        ];
        let (mut writer, mut offset) = (Writer::default(), HEADER);
        writer.put(&self.header)?;
        for (count, bytes) in &sections {
            writer.put::<Section>(&[wire::fit(*count)?, wire::fit(offset)?])?;
            offset += bytes.len();
        }
        writer.bytes.extend(sections.into_iter().flat_map(|(_, bytes)| bytes));
        writer.list(&self.trailing)?;
        Ok(writer.bytes)
    }
}

fn stored<T: Wire>(items: &[T]) -> Result<(usize, Vec<u8>)> {
    let mut writer = Writer::default();
    writer.list(items)?;
    Ok((items.len(), writer.bytes))
}
