//! Polygons of one kind, which share a header.

use vestige_asset::{Fields, Result, json};

use crate::adeline::wire::{self, Parse, Reader, Value, Wire, Writer, field};

const HEADER: usize = 8;
const FIRST_TEXTURED_MATERIAL: u8 = 8;

/// A run of polygons. A kind may come more than once in a body.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Batch {
    /// The material in the low byte, with [`Batch::QUADS`] and [`Batch::REFLECTIVE`].
    pub kind: u16,
    /// Each has the corners and the mapping that the kind calls for.
    pub polygons: Vec<Polygon>,
}

/// A triangle or a quad.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Polygon {
    /// Its corners.
    pub points: Vec<u16>,
    /// The low byte is a palette index.
    pub colour: u16,
    /// For materials that are lit as a whole. The faces' normals count on from the points'.
    pub normal: u16,
    /// How a texture lies on it.
    pub mapping: Mapping,
    /// The word that pads some records to a multiple of four bytes.
    pub spare: u16,
}

/// Where a polygon's pixels come from.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Mapping {
    /// Its colour.
    #[default]
    Plain,
    /// A texture fixed to its corners.
    Fixed {
        /// One of the body's textures.
        texture: u16,
        /// u and v of each corner, in 256ths of a pixel.
        coordinates: Vec<[u16; 2]>,
    },
    /// A texture that the corners' normals look up, as in a mirror.
    Reflected {
        /// One of the body's textures.
        texture: u16,
        /// Across and down.
        scale: [u8; 2],
    },
}

impl Batch {
    /// The polygons have four corners.
    pub const QUADS: u16 = 1 << 15;
    /// Their mapping is [`Mapping::Reflected`].
    pub const REFLECTIVE: u16 = 1 << 14;

    /// 0 solid, 1 flat, 2 see-through, 3 stippled, 4 to 7 smooth. From 8 they are textured, in
    /// sets of four: unlit, flat, smooth and dithered.
    pub fn material(&self) -> u8 {
        self.kind as u8
    }

    /// Whether a polygon's `normal` is used.
    pub fn is_flat(&self) -> bool {
        self.material() % 4 == 1 && self.material() != 5
    }

    fn corners(&self) -> usize {
        if self.kind & Self::QUADS == 0 { 3 } else { 4 }
    }

    fn is_reflective(&self) -> bool {
        self.kind & Self::REFLECTIVE != 0
    }

    fn has_fixed_texture(&self) -> bool {
        !self.is_reflective() && self.material() >= FIRST_TEXTURED_MATERIAL
    }

    /// A triangle keeps its texture where a quad has its last corner.
    fn read_polygon(&self, reader: &mut Reader) -> Result<Polygon> {
        let [a, b, c, fourth, colour, normal]: [u16; 6] = reader.get()?;
        let (points, is_quad) = ([a, b, c, fourth][..self.corners()].to_vec(), self.corners() == 4);
        let (mapping, spare) = if self.is_reflective() {
            let (scale, last) = (reader.get()?, reader.get()?);
            let (texture, spare) = if is_quad { (last, 0) } else { (fourth, last) };
            (Mapping::Reflected { texture, scale }, spare)
        } else if self.has_fixed_texture() {
            let coordinates = reader.list(self.corners())?;
            let [texture, spare] = if is_quad { reader.get()? } else { [fourth, 0] };
            (Mapping::Fixed { texture, coordinates }, spare)
        } else {
            (Mapping::Plain, if is_quad { 0 } else { fourth })
        };
        Ok(Polygon { points, colour, normal, mapping, spare })
    }

    fn write_polygon(&self, writer: &mut Writer, polygon: &Polygon) -> Result<()> {
        let Polygon { points, colour, normal, mapping, spare } = polygon;
        let fits = match mapping {
            Mapping::Plain => !self.is_reflective() && !self.has_fixed_texture(),
            Mapping::Fixed { coordinates, .. } => {
                self.has_fixed_texture() && coordinates.len() == points.len()
            }
            Mapping::Reflected { .. } => self.is_reflective(),
        };
        if !fits || points.len() != self.corners() {
            return Err(wire::unwritable("a polygon is not of its batch's kind"));
        }
        let is_quad = self.corners() == 4;
        writer.list(points)?;
        if !is_quad {
            writer.put(&polygon.texture().unwrap_or(*spare))?;
        }
        writer.put(&[*colour, *normal])?;
        match mapping {
            Mapping::Plain => Ok(()),
            Mapping::Fixed { texture, coordinates } => {
                writer.list(coordinates)?;
                if is_quad { writer.put(&[*texture, *spare]) } else { Ok(()) }
            }
            Mapping::Reflected { texture, scale } => {
                writer.put(scale)?;
                writer.put(if is_quad { texture } else { spare })
            }
        }
    }
}

impl Wire for Batch {
    fn get(reader: &mut Reader) -> Result<Self> {
        // The game goes by the count and never reads the size.
        let ([kind, count], _size): ([u16; 2], u32) = (reader.get()?, reader.get()?);
        let batch = Self { kind, polygons: Vec::new() };
        let polygons = (0..count).map(|_| batch.read_polygon(reader)).collect::<Result<_>>()?;
        Ok(Self { kind, polygons })
    }

    fn put(&self, writer: &mut Writer) -> Result<()> {
        let mut polygons = Writer::default();
        self.polygons.iter().try_for_each(|polygon| self.write_polygon(&mut polygons, polygon))?;
        writer.put(&[self.kind, wire::fit(self.polygons.len())?])?;
        writer.number::<u32>(HEADER + polygons.bytes.len())?;
        writer.list(&polygons.bytes)
    }
}

impl Value for Batch {
    fn zero() -> Self {
        Self::default()
    }

    fn json(&self) -> Fields {
        let polygons: Fields = self.polygons.iter().map(Polygon::json).collect();
        json!({ "kind": self.kind, "material": self.material(), "polygons": polygons })
    }
}

impl Parse for Batch {
    fn parse(fields: &Fields) -> Result<Self> {
        Ok(Self { kind: field(fields, "kind")?, polygons: field(fields, "polygons")? })
    }
}

impl Parse for Polygon {
    fn parse(fields: &Fields) -> Result<Self> {
        let mapping = match (fields.get("texture"), fields.get("reflection_scale")) {
            (None, _) => Mapping::Plain,
            (Some(texture), Some(scale)) => {
                Mapping::Reflected { texture: Parse::parse(texture)?, scale: Parse::parse(scale)? }
            }
            (Some(texture), None) => Mapping::Fixed {
                texture: Parse::parse(texture)?,
                coordinates: field(fields, "coordinates")?,
            },
        };
        Ok(Self {
            points: field(fields, "points")?,
            colour: field(fields, "colour")?,
            normal: field(fields, "normal")?,
            mapping,
            spare: field(fields, "spare")?,
        })
    }
}

impl Polygon {
    /// Which of the body's textures it shows.
    pub fn texture(&self) -> Option<u16> {
        match self.mapping {
            Mapping::Plain => None,
            Mapping::Fixed { texture, .. } | Mapping::Reflected { texture, .. } => Some(texture),
        }
    }

    fn json(&self) -> Fields {
        let Self { points, colour, normal, mapping, spare } = self;
        let mut fields =
            json!({ "points": points, "colour": colour, "normal": normal, "spare": spare });
        if let Some(texture) = self.texture() {
            fields["texture"] = texture.into();
        }
        match mapping {
            Mapping::Plain => {}
            Mapping::Fixed { coordinates, .. } => fields["coordinates"] = coordinates.json(),
            Mapping::Reflected { scale, .. } => fields["reflection_scale"] = scale.json(),
        }
        fields
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_of_the_six_records_has_its_size_and_its_place_for_the_texture() {
        let records = [
            (0x0007, 12, None),
            (0x8001, 12, None),
            (0x0008, 24, Some(3)),
            (0x8017, 32, Some(14)),
            (0x4008, 16, Some(3)),
            (0xc00a, 16, Some(7)),
        ];
        for (kind, size, texture) in records {
            let words = [kind, 1, 8 + size, 0].into_iter().chain(0..size / 2);
            let bytes: Vec<u8> = words.flat_map(u16::to_le_bytes).collect();
            let batch: Batch = Reader::at(&bytes, 0).get().unwrap();
            assert_eq!((batch.polygons[0].texture(), batch.polygons[0].colour), (texture, 4));
            let mut writer = Writer::default();
            writer.put(&batch).unwrap();
            assert_eq!(writer.bytes, bytes);
            assert!(writer.put(&Batch { kind: kind ^ Batch::REFLECTIVE, ..batch }).is_err());
        }
    }
}
