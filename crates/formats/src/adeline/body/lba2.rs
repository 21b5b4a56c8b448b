//! LBA2's bodies: actors, inventory items and the scenery of islands.

mod batch;
mod stored;

use std::sync::Arc;

pub use batch::{Batch, Mapping, Polygon};
use vestige_asset::text::hex;
use vestige_asset::{Asset, Document, Fields, Likeness, Result, Sample, Source, json};

use super::{Joint, NO_PARENT};
use crate::adeline::oddity::{irregular, left_over, out_of_range};
use crate::adeline::wire::{Parse, Reader, Value, field, hex_field, records};

const MATERIALS: usize = 24;

records! {
    /// What comes before the sections. Fan-made bodies leave all of it 0.
    pub struct Header {
        /// A version in the low byte; 0x100 jointed, 0x200 not sorted, 0x400 has see-through parts.
        pub flags: u32,
        /// Not read by the game.
        pub size: u16,
        /// Not read by the game.
        pub spare: u16,
        /// The least and the greatest x, y and z, for collisions.
        pub bounds: [[i32; 2]; 3],
    }

    /// Points that move together. Groups take the points and normals in turn.
    pub struct Group {
        /// The group that it hangs from, or [`NO_PARENT`].
        pub parent: u16,
        /// The point that it turns about.
        pub pivot: u16,
        /// How many points it has.
        pub points: u16,
        /// How many normals of faces it has.
        pub face_normals: u16,
    }

    /// A point or a normal.
    pub struct Vector {
        /// x, y and z, with y up. A point is relative to its group's pivot, and a normal may be 0.
        pub xyz: [i16; 3],
        /// The group that it moves with.
        pub group: u16,
    }

    /// A line one pixel wide.
    pub struct Line {
        /// Always 0.
        pub material: u16,
        /// The low byte is a palette index.
        pub colour: u16,
        /// Its ends.
        pub points: [u16; 2],
    }

    /// A ball, drawn as a disc.
    pub struct Sphere {
        /// 0 solid, 1 see-through.
        pub material: u16,
        /// The low byte is a palette index.
        pub colour: u16,
        /// Its centre.
        pub point: u16,
        /// In world units.
        pub radius: u16,
    }

    /// A tile of the page of 256 by 256 pixels that bodies share.
    pub struct Texture {
        /// Its left and top.
        pub origin: [u8; 2],
        /// Masks u and v, so that it repeats: its width and height, less 1.
        pub mask: [u8; 2],
    }
}

/// An entry of `BODY.HQR`, `OBJFIX.HQR` or an `.OBL` archive.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Body {
    /// Its flags and bounds.
    pub header: Header,
    /// Parents come before their children.
    pub groups: Vec<Group>,
    /// In the order of their groups.
    pub points: Vec<Vector>,
    /// One for each point.
    pub normals: Vec<Vector>,
    /// For polygons that are lit as a whole.
    pub face_normals: Vec<Vector>,
    /// Its polygons.
    pub batches: Vec<Batch>,
    /// Its lines.
    pub lines: Vec<Line>,
    /// Its spheres.
    pub spheres: Vec<Sphere>,
    /// What its polygons' mappings refer to.
    pub textures: Vec<Texture>,
    /// Whatever follows the last section.
    pub trailing: Vec<u8>,
}

impl Body {
    /// The polygons of every batch.
    pub fn polygons(&self) -> impl Iterator<Item = &Polygon> {
        self.batches.iter().flat_map(|batch| &batch.polygons)
    }

    /// Where each point is when every angle is 0.
    pub fn points_at_rest(&self) -> Vec<[i32; 3]> {
        let mut placed: Vec<[i32; 3]> = self.points.iter().map(|p| p.xyz.map(i32::from)).collect();
        let mut first = 0;
        for group in &self.groups {
            let pivot = placed[..first].get(usize::from(group.pivot));
            let pivot = pivot.filter(|_| group.parent != NO_PARENT).copied().unwrap_or_default();
            let end = placed.len().min(first + usize::from(group.points));
            for point in &mut placed[first..end] {
                *point = std::array::from_fn(|axis| point[axis].saturating_add(pivot[axis]));
            }
            first = end;
        }
        placed
    }

    /// What does not agree. With none, every index that drawing uses is in range.
    pub fn oddities(&self) -> Vec<String> {
        let points = (self.polygons().flat_map(|polygon| polygon.points.iter().copied()))
            .chain(self.lines.iter().flat_map(|line| line.points))
            .chain(self.spheres.iter().map(|sphere| sphere.point));
        let flat = self.batches.iter().filter(|batch| batch.is_flat());
        let normals = flat.flat_map(|batch| &batch.polygons).map(|polygon| polygon.normal);
        let textures = self.polygons().filter_map(Polygon::texture);
        let materials = self.batches.iter().map(|batch| batch.material().into());
        let oddities = [
            out_of_range("point", points, self.points.len()),
            out_of_range("normal", normals, self.normals.len() + self.face_normals.len()),
            out_of_range("texture", textures, self.textures.len()),
            out_of_range("material", materials, MATERIALS),
            left_over(self.trailing.len()),
        ];
        let skeleton = super::skeleton_oddities(&self.joints(), self.points.len());
        oddities.into_iter().flatten().chain(skeleton).collect()
    }

    fn joints(&self) -> Vec<Joint> {
        let joint = |&Group { parent, pivot, points, .. }: &Group| Joint { parent, pivot, points };
        self.groups.iter().map(joint).collect()
    }

    fn summary(&self) -> Fields {
        let faces: Vec<_> = self.polygons().map(|face| (face.points.len(), face.colour)).collect();
        let rest = self.points_at_rest();
        let along = |axis: usize| rest.iter().map(move |point| point[axis]);
        let mut fields =
            super::summary(&self.joints(), &faces, self.points.len(), self.normals.len());
        fields["lines"] = self.lines.len().into();
        fields["spheres"] = self.spheres.len().into();
        fields["textures"] = self.textures.len().into();
        fields["rest_min"] = [0, 1, 2].map(|axis| along(axis).min().unwrap_or(0)).json();
        fields["rest_max"] = [0, 1, 2].map(|axis| along(axis).max().unwrap_or(0)).json();
        fields
    }

    pub(in crate::adeline) fn json(&self) -> Fields {
        json!({
            "header": self.header.json(),
            "groups": self.groups.json(),
            "points": self.points.json(),
            "normals": self.normals.json(),
            "face_normals": self.face_normals.json(),
            "batches": self.batches.json(),
            "lines": self.lines.json(),
            "spheres": self.spheres.json(),
            "textures": self.textures.json(),
            "trailing": hex(&self.trailing),
        })
    }
}

impl Parse for Body {
    fn parse(fields: &Fields) -> Result<Self> {
        Ok(Self {
            header: field(fields, "header")?,
            groups: field(fields, "groups")?,
            points: field(fields, "points")?,
            normals: field(fields, "normals")?,
            face_normals: field(fields, "face_normals")?,
            batches: field(fields, "batches")?,
            lines: field(fields, "lines")?,
            spheres: field(fields, "spheres")?,
            textures: field(fields, "textures")?,
            trailing: hex_field(fields, "trailing")?,
        })
    }
}

/// The first four sections have records of eight bytes, and each must end where the next begins.
pub fn probe(sample: &Sample) -> Likeness {
    let Ok(sections) = Reader::at(sample.head, stored::TABLE).get::<[[u32; 2]; 8]>() else {
        return Likeness::No;
    };
    let sections = sections.map(|section| section.map(u64::from));
    let is_tiled = sections[..5].windows(2).all(|pair| pair[0][1] + 8 * pair[0][0] == pair[1][1]);
    let is_inside = sections.iter().all(|[_, offset]| *offset <= sample.source.len());
    let is_sure = sections[0][1] == stored::HEADER as u64 && sections[1][0] > 0;
    if is_sure && is_tiled && is_inside { Likeness::Likely } else { Likeness::Possible }
}

/// Gives the whole structure.
pub fn read(source: &Source) -> Result<Document> {
    let bytes = source.all()?;
    let body = Arc::new(Body::read(&bytes)?);
    let oddities = body.oddities().into_iter().chain(irregular(&bytes, body.to_bytes()));
    let whole = body.clone();
    let asset = Asset::data(move || json!({ "body": whole.json() }));
    Ok(Document::new(asset, move || body.summary()).with_oddities(oddities))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::mutate;

    fn body() -> Body {
        let group = |parent, pivot| Group { parent, pivot, points: 1, face_normals: 0 };
        let mapping = Mapping::Reflected { texture: 0, scale: [3, 4] };
        let polygon = Polygon { points: vec![0, 1, 2], mapping, ..Polygon::default() };
        Body {
            groups: vec![group(NO_PARENT, 0), group(0, 0), group(1, 1)],
            points: vec![Vector { xyz: [1, 10, -100], group: 0 }; 3],
            batches: vec![Batch { kind: Batch::REFLECTIVE | 8, polygons: vec![polygon] }],
            lines: vec![Line::default()],
            spheres: vec![Sphere::default()],
            textures: vec![Texture { origin: [32, 64], mask: [31, 15] }],
            ..Body::default()
        }
    }

    #[test]
    fn reads_back_what_was_written_and_survives_damage() {
        let bytes = body().to_bytes().unwrap();
        assert_eq!(Body::read(&bytes).unwrap(), body());
        assert_eq!(
            probe(&Sample { head: &bytes, source: &bytes.clone().into() }),
            Likeness::Likely
        );
        mutate(&bytes, read);
    }

    #[test]
    fn a_group_hangs_from_its_pivot_as_placed() {
        assert_eq!(body().points_at_rest(), [[1, 10, -100], [2, 20, -200], [3, 30, -300]]);
    }

    #[test]
    fn a_missing_texture_and_a_wrong_count_are_odd() {
        let mut bytes = body().to_bytes().unwrap();
        assert!(read(&bytes.clone().into()).unwrap().oddities.is_empty());
        bytes[64] = 5;
        assert!(read(&bytes.into()).unwrap().oddities[0].ends_with("at byte 64"));
        assert_eq!(Body { textures: Vec::new(), ..body() }.oddities().len(), 1);
    }
}
