//! OpenCaptive's saves of Captive. Two unrelated layouts share the signature.

mod game;
mod layouts;
mod portable;

use std::ops::RangeInclusive;

use vestige_asset::{
    Asset, Cursor, Document, Error, Fields, Image, Likeness, Result, Sample, Source, json,
};

use super::record::{Field, Reader, out_of_range};

/// `OCSV`, written as a little-endian number.
const SIGNATURE: &[u8; 4] = b"VSCO";
const DROIDS: usize = 4;
const LEVELS: RangeInclusive<usize> = 1..=15;
const COLUMNS: usize = 64;
const CELLS: usize = COLUMNS * 32;
#[rustfmt::skip]
const CELL_TYPES: [&str; 13] = [
    "wall", "floor", "door", "locked door", "stairs up", "stairs down", "shop", "teleporter",
    "generator", "terminal", "lift", "pressure plate", "pit",
];

/// Looks for the signature, and a version that no text could have.
pub fn probe(sample: &Sample) -> Likeness {
    Likeness::Signature.when(sample.has(0, SIGNATURE) && sample.has(7, &[0]))
}

/// Gives the state as fields, the maps as data, and the thumbnail if there is one.
pub fn read(source: &Source) -> Result<Document> {
    let file = source.all()?;
    let mut reader = Reader { cursor: Cursor::new(&file), is_big_endian: false };
    if reader.cursor.array()? != *SIGNATURE {
        return Err(Error::damaged("the signature `VSCO` is missing").at(0));
    }
    let read = if portable::matches(&file) { portable::read } else { game::read };
    let Save { state, levels, thumbnail } = read(&mut reader)?;
    let ranges = [
        ("party_x", 0..=63),
        ("party_y", 0..=31),
        ("facing", 0..=3),
        ("current_level", 0..=levels.len() as i64 - 1),
        ("difficulty", 0..=2),
    ];
    let oddities = out_of_range(&state, &ranges);
    let maps = Asset::data(move || {
        let levels: Fields = levels.iter().map(Level::fields).collect();
        json!({ "cell_types": CELL_TYPES, "levels": levels })
    });
    let parts = thumbnail.map(|image| Asset::Images(vec![image])).into_iter().chain([maps]);
    Ok(Document::with_fields(Asset::Several(parts.collect()), state)
        .with_oddities(oddities)
        .with_faults(reader.excess()))
}

struct Save {
    state: Fields,
    levels: Vec<Level>,
    thumbnail: Option<Image>,
}

struct Level {
    header: Fields,
    /// The name of each byte of a cell.
    layers: &'static [&'static str],
    cells: Vec<u8>,
}

impl Level {
    fn read(
        reader: &mut Reader,
        fields: &[Field],
        layers: &'static [&'static str],
    ) -> Result<Self> {
        let mut header = json!({});
        reader.fill(&mut header, fields)?;
        Ok(Self { header, layers, cells: reader.cursor.take(CELLS * layers.len())?.to_vec() })
    }

    /// Each layer as a list of rows.
    fn fields(&self) -> Fields {
        let mut fields = self.header.clone();
        for (offset, &name) in self.layers.iter().enumerate() {
            let layer: Vec<u8> = self.cells.chunks(self.layers.len()).map(|c| c[offset]).collect();
            fields[name] = layer.chunks(COLUMNS).collect();
        }
        fields
    }
}

#[cfg(test)]
mod tests {
    use vestige_asset::Pixels;

    use super::*;
    use crate::testing::{data, images, survives_damage};

    /// One level and one creature, then `body` bytes.
    fn game(version: u8, body: usize) -> Vec<u8> {
        let mut file = [&SIGNATURE[..], &vec![0; 68 + body]].concat();
        (file[4], file[40], file[56]) = (version, 1, 1);
        file
    }

    #[test]
    fn the_size_of_a_version_3_save_chooses_its_layout() {
        let fields = |droid: usize, creature| {
            read(&game(3, 4 * droid + CELLS + creature).into()).map(|save| save.fields())
        };
        assert!(fields(46, 32).unwrap()["droids"][0]["damage"].is_null());
        assert_eq!(fields(48, 32).unwrap()["droids"][0]["damage"], 0);
        assert_eq!(fields(60, 36).unwrap()["creatures"][0]["respawn_timer"], 0);
        assert!(fields(48, 36).is_err());
    }

    #[test]
    fn trailers_add_to_the_state_and_give_a_picture() {
        let mut trailer = [&b"OST1\x03\0\xa9\0"[..], &[0; 161]].concat();
        (trailer[22], trailer[41], trailer[168]) = (58, 1, 2);
        let mut save = game(5, 4 * 64 + 2 * CELLS + 33);
        save[72 + 4 * 64 + 2 * (COLUMNS + 2) + 1] = 7;
        let file = [save, trailer, b"CTMB".to_vec(), [1, 2, 3, 255].repeat(4000)].concat();
        survives_damage(&file, probe, read);
        let document = read(&file.into()).unwrap();
        let state = document.fields();
        assert_eq!([&state["droids"][1]["shield"], &state["difficulty"]], [58, 2]);
        assert_eq!(state["creatures"][0]["is_boss"], true);
        assert_eq!(data(&document)["levels"][0]["item"][1][2], 7);
        assert_eq!(images(&document)[0].pixels, Pixels::Rgb(vec![[3, 2, 1]; 4000]));
    }

    #[test]
    fn a_level_count_at_29_makes_a_save_portable() {
        let mut file = [&SIGNATURE[..], &vec![0; 53 + 4 * 58 + 8 + 10 * CELLS]].concat();
        (file[4], file[29]) = (1, 1);
        let document = read(&file.clone().into()).unwrap();
        assert_eq!((&document.fields()["variant"], document.faults.len()), (&json!("portable"), 0));
        file.push(0);
        assert_eq!(read(&file.into()).unwrap().faults.len(), 1);
    }
}
