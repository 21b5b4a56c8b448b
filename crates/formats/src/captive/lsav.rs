//! OpenCaptive's saves of Liberation. Each version added fields to the one before.

use vestige_asset::{
    Asset, Cursor, Document, Error, Fields, Likeness, Result, Sample, Source, json,
};

use super::record::Kind::{Flag, List, Text};
use super::record::{DROID_START, Field, I16, Reader, U8, U16, U32, out_of_range};

const SIGNATURE: &[u8; 4] = b"LSAV";
const LATEST: u32 = 9;

const HEADER: &[Field] = &[
    ("city_seed", U32),
    ("difficulty", U16),
    ("mission", U16),
    ("gold", U32),
    ("tick", U32),
    ("party_x", I16),
    ("party_y", I16),
    ("facing", U8),
];
const SHARED_ITEM: &[Field] = &[("name", Text(24)), ("kind", U16)];
/// With the version that added each.
const ENDING: &[(u32, Field)] = &[
    (1, ("generators_destroyed", U16)),
    (1, ("generators_total", U16)),
    (5, ("reputation", I16)),
    (9, ("crime_level", U8)),
    (9, ("wanted", Flag)),
];

/// Looks for the signature, and a version that no text could have.
pub fn probe(sample: &Sample) -> Likeness {
    Likeness::Signature.when(sample.has(0, SIGNATURE) && sample.has(4, &[0]))
}

/// Gives every field that the save's version has.
pub fn read(source: &Source) -> Result<Document> {
    let file = source.all()?;
    let mut reader = Reader { cursor: Cursor::new(&file), is_big_endian: true };
    if reader.cursor.array()? != *SIGNATURE {
        return Err(Error::damaged("the signature `LSAV` is missing").at(0));
    }
    let version = reader.version(2, LATEST)?;
    let mut state = json!({ "version": version });
    reader.fill(&mut state, HEADER)?;
    let droids = reader.count(1, "droids", 0..=4)?;
    state["droids"] = reader.records(droids, &droid(version))?;
    if version >= 4 {
        let items = reader.count(1, "shared items", 0..=40)?;
        state["shared_items"] = reader.records(items, SHARED_ITEM)?;
    }
    let done: [u8; 32] = reader.cursor.array()?;
    let missions =
        (0..8 * done.len()).filter(|mission| done[mission / 8] >> (mission % 8) & 1 == 1);
    state["missions_complete"] = missions.collect::<Fields>();
    reader.fill(&mut state, &of_version(ENDING, version))?;

    let ranges = [
        ("difficulty", 0..=2),
        ("mission", 1..=255),
        ("party_x", 0..=63),
        ("party_y", 0..=63),
        ("facing", 0..=3),
        ("reputation", -100..=100),
        ("crime_level", 0..=5),
    ];
    let oddities = out_of_range(&state, &ranges);
    // The fields already hold all of it.
    Ok(Document::with_fields(Asset::data(|| json!({})), state)
        .with_oddities(oddities)
        .with_faults(reader.excess()))
}

fn droid(version: u32) -> Vec<Field> {
    let rest = [
        (1, ("level", U8)),
        (3, ("xp", U32)),
        (1, ("skills", List(if version >= 7 { 10 } else { 8 }, &U8))),
        (1, ("equipment", List(8, &U16))),
        (2, ("items", List(10, &U8))),
        (6, ("body_part_hp", List(6, &U8))),
        (8, ("shield", U8)),
        (8, ("shield_hp", I16)),
    ];
    [DROID_START, &of_version(&rest, version)].concat()
}

fn of_version(fields: &[(u32, Field)], version: u32) -> Vec<Field> {
    fields.iter().filter(|(since, _)| *since <= version).map(|(_, field)| *field).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::captive::record::size;
    use crate::testing::survives_damage;

    #[test]
    fn droids_grow_with_the_version() {
        let sizes: Vec<usize> = (1..=LATEST).map(|version| size(&droid(version))).collect();
        assert_eq!(sizes, [49, 59, 63, 63, 63, 69, 71, 74, 74]);
    }

    #[test]
    fn missions_are_bits_and_numbers_out_of_range_are_oddities() {
        let mut file = [&b"LSAV\0\x05"[..], &[0; 22 + 63 + 1 + 32 + 6]].concat();
        (file[13], file[26], file[27], file[93]) = (1, 4, 1, 0x05);
        file[128..].copy_from_slice(&[0xff, 0xfd]);
        survives_damage(&file, probe, read);
        let document = read(&file.into()).unwrap();
        assert_eq!(document.fields()["missions_complete"], json!([8, 10]));
        assert_eq!(document.fields()["reputation"], -3);
        assert_eq!(document.oddities, ["facing is 4, outside 0 to 3"]);
        assert!(document.faults.is_empty());
    }
}
