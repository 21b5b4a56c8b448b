//! The saves that OpenCaptive makes during play.

use vestige_asset::{Error, Fields, Image, Pixels, Result, json};

use super::{CELLS, DROIDS, LEVELS, Level, Save, layouts};
use crate::captive::record::Kind::Flag;
use crate::captive::record::{Field, I16, I32, Reader, U8, U16, U32, size};

const HEADER: &[Field] = &[
    ("game", U32),
    ("mission", I32),
    ("mission_seed", U32),
    ("base_id", I32),
    ("party_x", I32),
    ("party_y", I32),
    ("facing", I32),
    ("current_level", I32),
];
const SCORE: &[Field] = &[
    ("score", U32),
    ("objective_kind", U8),
    ("objective_done", Flag),
    ("objective_parameter", U16),
];
const DROID_STATE: &[Field] =
    &[("shield", U8), ("shield_hp", I16), ("status", U8), ("poison_timer", U8), ("stun_timer", U8)];
const CREATURE_STATE: &[Field] = &[("status_attack", U8), ("is_boss", Flag)];
const CREATURE_SLOTS: usize = 64;
/// The sizes of a droid and a creature changed while the version stayed at 3.
const VERSION_3_SIZES: [(usize, usize); 5] = [(46, 32), (48, 32), (60, 32), (60, 36), (68, 36)];
const THUMBNAIL: [usize; 2] = [80, 50];

pub(super) fn read(reader: &mut Reader) -> Result<Save> {
    let version = reader.version(4, 5)?;
    let mut state = json!({ "variant": "game", "version": version });
    reader.fill(&mut state, HEADER)?;
    let level_count = reader.count(4, "levels", LEVELS)?;
    state["level_count"] = level_count.into();
    reader.fill(&mut state, &[("generators_total", I32), ("generators_destroyed", I32)])?;
    if version >= 2 {
        reader.fill(&mut state, &[("gold", I32)])?;
    }
    let (creatures, puzzles) = match version {
        3.. => (
            reader.count(4, "creatures", 0..=CREATURE_SLOTS)?,
            reader.count(4, "puzzles", 0..=128)?,
        ),
        _ => (0, 0),
    };
    reader.fill(&mut state, &[("tick", U32), ("selected_droid", I32)])?;

    let puzzle = layouts::puzzle(version);
    let fills_the_file = |(droid, creature): &(usize, usize)| {
        let others = level_count * CELLS + puzzles * size(&puzzle);
        DROIDS * droid + creatures * creature + others == reader.cursor.rest().len()
    };
    let (droid_size, creature_size) = match version {
        3 => VERSION_3_SIZES.into_iter().find(fills_the_file).ok_or_else(|| {
            Error::damaged("its size fits no layout of version 3").at(reader.cursor.position())
        })?,
        4 => (68, 36),
        5 => (64, 33),
        _ => (46, 32),
    };
    state["droids"] = reader.records(DROIDS, &layouts::droid(droid_size))?;
    let layers: &[&str] = if version >= 4 { &["type", "item"] } else { &["type"] };
    let levels =
        (0..level_count).map(|_| Level::read(reader, &[], layers)).collect::<Result<_>>()?;
    if version >= 3 {
        state["creatures"] = reader.records(creatures, &layouts::creature(creature_size))?;
        state["puzzles"] = reader.records(puzzles, &puzzle)?;
    }
    if version >= 5 && reader.cursor.rest().starts_with(b"OST1") {
        state_trailer(reader, &mut state)?;
    }
    let has_thumbnail = reader.cursor.rest().starts_with(b"CTMB");
    state["has_thumbnail"] = has_thumbnail.into();
    let thumbnail = has_thumbnail.then(|| thumbnail(reader)).transpose()?;
    Ok(Save { state, levels, thumbnail })
}

/// What was added after version 5, some of it to each droid and creature.
fn state_trailer(reader: &mut Reader, state: &mut Fields) -> Result<()> {
    let start = reader.cursor.position();
    reader.cursor.skip(4)?;
    let (version, stated_size) = (reader.version(2, 3)?, reader.cursor.u16()?);
    reader.fill(state, SCORE)?;
    for droid in state["droids"].as_array_mut().into_iter().flatten() {
        reader.fill(droid, DROID_STATE)?;
    }
    if version >= 2 {
        let mut creatures = state["creatures"].as_array_mut().into_iter().flatten();
        for _ in 0..CREATURE_SLOTS {
            reader.fill(creatures.next().unwrap_or(&mut json!({})), CREATURE_STATE)?;
        }
    }
    if version >= 3 {
        reader.fill(state, &[("difficulty", U8)])?;
    }
    if reader.cursor.position() - start != usize::from(stated_size) {
        let message =
            format!("a state trailer of version {version} cannot have {stated_size} bytes");
        return Err(Error::damaged(message).at(start + 6));
    }
    Ok(())
}

fn thumbnail(reader: &mut Reader) -> Result<Image> {
    let [width, height] = THUMBNAIL;
    reader.cursor.skip(4)?;
    let pixels = reader.cursor.take(4 * width * height)?.as_chunks().0;
    let colours = pixels.iter().map(|&[blue, green, red, _]| [red, green, blue]).collect();
    Ok(Image { width, height, pixels: Pixels::Rgb(colours), opaque: None })
}
