//! Liberation's models: an IFF form with a form of vertices and polygons for each object.

mod object;
mod shape;

use std::sync::Arc;

use object::Object;
use vestige_asset::model::MeshBuilder;
use vestige_asset::text::hex;
use vestige_asset::{
    Asset, Document, Error, Fields, Likeness, Modelled, Result, Sample, Source, json, limits,
};

use super::unknown;
use crate::amiga::iff::{self, Form};

/// Looks for the form.
pub fn probe(sample: &Sample) -> Likeness {
    Likeness::Signature.when(iff::is_form(sample, b"O3DG"))
}

/// Gives the objects as one model, and all that is not geometry as data.
pub fn read(source: &Source) -> Result<Document> {
    // The description takes many times the room of the file.
    limits::UNPACKED.check(source.len().saturating_mul(64))?;
    let file = source.all()?;
    let form = Form::read(&file, &[b"O3DG"])?;
    let table = form.require(b"OFFS")?;
    let count = usize::from(table.cursor().u16_be()?);
    let stored: Vec<_> =
        form.chunks.iter().filter(|chunk| chunk.is_form(b"VCDO")).take(count).collect();
    let (mut objects, mut faults) = (Vec::new(), Vec::new());
    for (number, chunk) in stored.iter().enumerate() {
        match chunk.form().and_then(|form| Object::read(&form, number)) {
            Ok(object) => objects.push(object),
            Err(error) => faults.push(error.within(format!("object {number}"))),
        }
    }
    let end = stored.last().map_or(table.end(), |last| last.end());
    if stored.len() < count {
        let message = format!("it holds {} of its {count} objects", stored.len());
        faults.push(Error::damaged(message).at(end));
    }
    if objects.is_empty() && !faults.is_empty() {
        return Err(faults.swap_remove(0));
    }
    let polygons = objects.iter().flat_map(|object| &object.shape.polygons);
    limits::VERTICES
        .check(polygons.map(|it| MeshBuilder::cost(it.corners.len())).sum::<usize>())?;
    let others = form.chunks.iter().filter(|chunk| chunk.end() <= end && !chunk.is_form(b"VCDO"));
    let unknown = json!({
        "chunks": others.map(unknown::chunk).collect::<Fields>(),
        "objects": objects.iter().map(|object| object.unknown.clone()).collect::<Fields>(),
        "trailing_bytes": hex(&file[end..]),
    });
    let odd: usize = objects.iter().map(|object| object.odd_polygons).sum();
    let oddity = (odd > 0).then(|| format!("{odd} polygons are miscounted or not closed"));
    let objects = Arc::new(objects);
    let model = Asset::model({
        let objects = objects.clone();
        move || {
            let model = shape::model(objects.iter().map(|object| &object.shape));
            Ok(Modelled { model, ..Modelled::default() })
        }
    });
    let data = Asset::data(move || json!({ "unknown": unknown }));
    let describe =
        move || json!({ "objects": objects.iter().map(Object::fields).collect::<Fields>() });
    let note = "axes, scale, colours and textures are unknown: coordinates are as stored, and \
                what is not understood is kept as hexadecimal";
    Ok(Document::new(Asset::Several(vec![model, data]), describe)
        .with_notes([note.to_owned()])
        .with_oddities(oddity)
        .with_faults(faults))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::amiga::iff::tests::{chunk, form};
    use crate::testing::{data, survives_damage};

    /// Two vertices, and a line from the first to the one at offset `corner`.
    fn object(corner: u8) -> Vec<u8> {
        let vertices = [&[0, 2][..], &[0; 16], &[0xff, 0xfe, 0, 1, 0, 2], &[7; 10]].concat();
        let mut line = [0; 42 + 4];
        (line[3], line[20], line[23], line[35], line[39]) = (42, 0x17, 9, 2, corner);
        form(b"VCDO", &[chunk(b"EXVL", &vertices), chunk(b"PLST", &line)])
    }

    fn file(count: u8, corner: u8) -> Vec<u8> {
        form(b"O3DG", &[chunk(b"OFFS", &[0, count]), object(corner), object(16)])
    }

    #[test]
    fn corners_are_offsets_into_the_vertices() {
        let document = read(&file(2, 16).into()).unwrap();
        let object = &document.fields()["objects"][1];
        assert_eq!(object["vertices"], json!([[0, 0, 0], [-2, 1, 2]]));
        assert_eq!(
            object["polygons"],
            json!([{ "vertices": [0, 1], "flags": 0x1700, "colour": 9 }])
        );
        assert_eq!(data(&document)["unknown"]["objects"][0]["vertices"][1], "07".repeat(10));
        assert!(document.oddities.is_empty() && document.faults.is_empty());
        survives_damage(&file(2, 16), probe, read);
    }

    #[test]
    fn a_bad_or_missing_object_costs_only_itself() {
        for (file, left) in [(file(2, 32), 1), (file(2, 8), 1), (file(3, 16), 2)] {
            let document = read(&file.into()).unwrap();
            assert_eq!(document.fields()["objects"].as_array().unwrap().len(), left);
            assert_eq!(document.faults.len(), 1);
        }
    }
}
