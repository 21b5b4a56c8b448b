//! LBA1's bodies. The file refers to points and groups by byte offsets; here they are indices.

mod stored;

use std::collections::BTreeSet;
use std::sync::Arc;

use vestige_asset::text::hex;
use vestige_asset::{Asset, Document, Fields, Likeness, Result, Sample, Source, json};

use super::Joint;
use crate::adeline::oddity::{left_over, out_of_range};
use crate::adeline::wire::{Parse, Reader, Value, field, hex_field, records};

/// The flag of a body that has groups.
pub const JOINTED: u16 = 2;
const MATERIALS: usize = 11;
/// Retail bodies end in a few bytes of any value, which the game never reads.
const MOST_PADDING: usize = 3;

records! {
    /// Points that move together.
    pub struct Group {
        /// The first of its points.
        pub first_point: u16,
        /// How many points it has.
        pub points: u16,
        /// The point that it turns about.
        pub pivot: u16,
        /// The group that it hangs from, or [`NO_PARENT`](super::NO_PARENT).
        pub parent: u16,
        /// Until an animation sets it: 0 turned, 1 moved.
        pub pose_kind: u16,
        /// The angles or distances of that pose.
        pub pose: [i16; 3],
        /// Not read by the game.
        pub spare: u16,
        /// How many normals it has.
        pub normals: u16,
        /// Not read by the game.
        pub padding: [u16; 9],
    }

    /// The direction that a face or a corner is lit by.
    pub struct Normal {
        /// x, y and z.
        pub direction: [i16; 3],
        /// Divides the light, to give the number of shades.
        pub range: u16,
    }

    /// A line one pixel wide.
    pub struct Line {
        /// Not read by the game.
        pub material: u8,
        /// The low byte is its palette index.
        pub colour: u16,
        /// Not read by the game.
        pub spare: u8,
        /// Its ends.
        pub points: [u16; 2],
    }

    /// A ball, drawn as a disc.
    pub struct Sphere {
        /// As a polygon's, unlit.
        pub material: u8,
        /// As a polygon's.
        pub colour: u16,
        /// Not read by the game.
        pub spare: u8,
        /// In world units.
        pub radius: u16,
        /// Its centre.
        pub point: u16,
    }
}

/// A convex face.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Polygon {
    /// 0 to 6 are unlit, 7 and 8 are lit as a whole, 9 and 10 corner by corner.
    pub material: u8,
    /// The low byte is a palette index. Some materials take a second from the high byte.
    pub colour: u16,
    /// Its corners.
    pub points: Vec<u16>,
    /// None, one, or one for each corner, as the material needs.
    pub normals: Vec<u16>,
}

/// An entry of `BODY.HQR` or `INVOBJ.HQR`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Body {
    /// See [`JOINTED`].
    pub flags: u16,
    /// The least and the greatest x, y and z, for collisions.
    pub bounds: [[i16; 2]; 3],
    /// Room in which the game keeps the state of an animation.
    pub workspace: Vec<u8>,
    /// Each is relative to its group's pivot.
    pub points: Vec<[i16; 3]>,
    /// None unless it is [`JOINTED`].
    pub groups: Vec<Group>,
    /// In the order of their groups.
    pub normals: Vec<Normal>,
    /// Its faces.
    pub polygons: Vec<Polygon>,
    /// Its lines.
    pub lines: Vec<Line>,
    /// Its spheres.
    pub spheres: Vec<Sphere>,
    /// Whatever follows the spheres, padding included.
    pub trailing: Vec<u8>,
}

impl Body {
    /// What does not agree. With none, every index is in range.
    pub fn oddities(&self) -> Vec<String> {
        let polygons = self.polygons.iter();
        let points = (polygons.clone().flat_map(|polygon| polygon.points.iter().copied()))
            .chain(self.lines.iter().flat_map(|line| line.points))
            .chain(self.spheres.iter().map(|sphere| sphere.point));
        let normals = polygons.clone().flat_map(|polygon| polygon.normals.iter().copied());
        let grouped = (self.groups.iter().filter(|group| group.points > 0))
            .map(|group| group.first_point.saturating_add(group.points - 1));
        let oddities = [
            out_of_range("point", points.chain(grouped), self.points.len()),
            out_of_range("normal", normals, self.normals.len()),
            out_of_range("material", polygons.map(|face| face.material.into()), MATERIALS),
            left_over(self.trailing.len()).filter(|_| self.trailing.len() > MOST_PADDING),
        ];
        let skeleton = super::skeleton_oddities(&self.joints(), self.points.len());
        oddities.into_iter().flatten().chain(skeleton).collect()
    }

    fn joints(&self) -> Vec<Joint> {
        let joint = |&Group { parent, pivot, points, .. }: &Group| Joint { parent, pivot, points };
        self.groups.iter().map(joint).collect()
    }

    fn summary(&self) -> Fields {
        let faces: Vec<_> = self.polygons.iter().map(|p| (p.points.len(), p.colour)).collect();
        let materials: BTreeSet<u8> = self.polygons.iter().map(|face| face.material).collect();
        let mut fields =
            super::summary(&self.joints(), &faces, self.points.len(), self.normals.len());
        fields["lines"] = self.lines.len().into();
        fields["spheres"] = self.spheres.len().into();
        fields["materials"] = materials.into_iter().collect();
        fields["box_min"] = self.bounds.map(|[least, _]| least).json();
        fields["box_max"] = self.bounds.map(|[_, greatest]| greatest).json();
        fields
    }

    pub(in crate::adeline) fn json(&self) -> Fields {
        let polygon = |face: &Polygon| {
            let Polygon { material, colour, points, normals } = face;
            json!({ "material": material, "colour": colour, "points": points, "normals": normals })
        };
        json!({
            "flags": self.flags,
            "bounds": self.bounds,
            "workspace": hex(&self.workspace),
            "points": self.points,
            "groups": self.groups.json(),
            "normals": self.normals.json(),
            "polygons": self.polygons.iter().map(polygon).collect::<Fields>(),
            "lines": self.lines.json(),
            "spheres": self.spheres.json(),
            "trailing": hex(&self.trailing),
        })
    }
}

impl Parse for Polygon {
    fn parse(fields: &Fields) -> Result<Self> {
        Ok(Self {
            material: field(fields, "material")?,
            colour: field(fields, "colour")?,
            points: field(fields, "points")?,
            normals: field(fields, "normals")?,
        })
    }
}

impl Parse for Body {
    fn parse(fields: &Fields) -> Result<Self> {
        Ok(Self {
            flags: field(fields, "flags")?,
            bounds: field(fields, "bounds")?,
            workspace: hex_field(fields, "workspace")?,
            points: field(fields, "points")?,
            groups: field(fields, "groups")?,
            normals: field(fields, "normals")?,
            polygons: field(fields, "polygons")?,
            lines: field(fields, "lines")?,
            spheres: field(fields, "spheres")?,
            trailing: hex_field(fields, "trailing")?,
        })
    }
}

/// A body has no signature, so all of it must agree.
pub fn probe(sample: &Sample) -> Likeness {
    let header = Reader::at(sample.head, 0).get::<[u16; 9]>();
    let is_sure = matches!(header, Ok([0..8, .., 0..=64, _]))
        && sample.source.len() <= u16::MAX.into()
        && sample.source.all().and_then(|bytes| Body::read(&bytes)).is_ok_and(|body| {
            let has_faces = body.polygons.iter().any(|polygon| polygon.points.len() >= 3);
            has_faces && body.oddities().is_empty()
        });
    if is_sure { Likeness::Likely } else { Likeness::Possible }
}

/// Gives the whole structure.
pub fn read(source: &Source) -> Result<Document> {
    let body = Arc::new(Body::read(&source.all()?)?);
    let (oddities, whole) = (body.oddities(), body.clone());
    let asset = Asset::data(move || json!({ "body": whole.json() }));
    Ok(Document::new(asset, move || body.summary()).with_oddities(oddities))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::adeline::body::NO_PARENT;
    use crate::testing::mutate;

    fn body() -> Body {
        let polygon =
            |material, normals| Polygon { material, colour: 9, points: vec![0, 1, 2], normals };
        let root = Group { points: 2, parent: NO_PARENT, ..Group::default() };
        let limb = Group { first_point: 2, points: 1, pivot: 1, ..Group::default() };
        Body {
            flags: JOINTED,
            points: vec![[1, 2, 3]; 3],
            groups: vec![root, limb],
            normals: vec![Normal::default(); 2],
            polygons: vec![polygon(6, vec![]), polygon(8, vec![1]), polygon(9, vec![0, 1, 1])],
            lines: vec![Line { points: [1, 2], ..Line::default() }],
            spheres: vec![Sphere { colour: 0x0504, radius: 40, point: 2, ..Sphere::default() }],
            ..Body::default()
        }
    }

    #[test]
    fn indices_are_stored_as_offsets_with_or_without_groups() {
        for body in [body(), Body { flags: 0, groups: Vec::new(), ..body() }] {
            let bytes = body.to_bytes().unwrap();
            assert!(bytes.ends_with(&[6, 0, 12, 0, 1, 0, 0, 4, 5, 0, 40, 0, 12, 0]));
            assert_eq!(Body::read(&bytes).unwrap(), body);
            let sample = Sample { head: &bytes, source: &bytes.clone().into() };
            assert_eq!(probe(&sample), Likeness::Likely);
            mutate(&bytes, read);
        }
    }

    #[test]
    fn padding_is_kept_and_only_more_than_three_bytes_are_odd() {
        for (count, is_odd) in [(1, false), (2, false), (3, false), (4, true)] {
            let bytes = [body().to_bytes().unwrap(), vec![0xa7; count]].concat();
            let padded = Body::read(&bytes).unwrap();
            assert_eq!(padded.to_bytes().unwrap(), bytes);
            assert_eq!(padded.oddities().len(), usize::from(is_odd));
            let sample = Sample { head: &bytes, source: &bytes.clone().into() };
            assert_eq!(probe(&sample) == Likeness::Likely, !is_odd);
        }
    }

    #[test]
    fn indices_out_of_range_are_odd_and_missing_normals_cannot_be_written() {
        let mut body = body();
        (body.spheres[0].point, body.groups[1].parent) = (3, 1);
        assert_eq!(body.oddities().len(), 2);
        body.polygons[2].normals.pop();
        assert!(body.to_bytes().is_err());
    }
}
