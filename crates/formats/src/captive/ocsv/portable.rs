//! The saves that OpenCaptive exports for another machine.

use vestige_asset::{Cursor, Result, json};

use super::{DROIDS, LEVELS, Level, Save, layouts};
use crate::captive::record::{Field, I32, Reader, U8, U32};

const LEVEL_COUNT_OFFSET: usize = 29;
const BEFORE_LEVEL_COUNT: &[Field] = &[
    ("game", U8),
    ("party_x", I32),
    ("party_y", I32),
    ("facing", I32),
    ("current_level", I32),
    ("mission", I32),
];
const AFTER_LEVEL_COUNT: &[Field] = &[
    ("base_id", I32),
    ("generators_total", I32),
    ("generators_destroyed", I32),
    ("gold", I32),
    ("mission_seed", U32),
    ("tick", U32),
];
const LEVEL_HEADER: &[Field] = &[("number", I32), ("seed", U32)];
const LAYERS: &[&str] = &[
    "type", "wall_0", "wall_1", "wall_2", "wall_3", "floor", "ceiling", "item", "creature", "flags",
];

/// Where this variant counts its levels, the other has the top of one number and the bottom of
/// the next.
pub(super) fn matches(file: &[u8]) -> bool {
    Cursor::at(file, LEVEL_COUNT_OFFSET).u32().is_ok_and(|count| LEVELS.contains(&(count as usize)))
}

pub(super) fn read(reader: &mut Reader) -> Result<Save> {
    let version = reader.version(4, 4)?;
    let mut state = json!({ "variant": "portable", "version": version });
    reader.fill(&mut state, BEFORE_LEVEL_COUNT)?;
    let level_count = reader.count(4, "levels", LEVELS)?;
    state["level_count"] = level_count.into();
    reader.fill(&mut state, AFTER_LEVEL_COUNT)?;
    let droid_size = match version {
        1 => 58,
        2 => 64,
        _ => 67,
    };
    state["droids"] = reader.records(DROIDS, &layouts::droid(droid_size))?;
    let levels = (0..level_count).map(|_| Level::read(reader, LEVEL_HEADER, LAYERS));
    let levels = levels.collect::<Result<_>>()?;
    if version >= 4 {
        reader.fill(&mut state, &[("difficulty", U8)])?;
    }
    Ok(Save { state, levels, thumbnail: None })
}
