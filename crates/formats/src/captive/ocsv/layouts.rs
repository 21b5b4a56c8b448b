//! The records, in each size that they have had.

use crate::captive::record::Kind::{Flag, List, Padding};
use crate::captive::record::{DROID_START, Field, I16, I32, U8, U16, U32};

/// The droid of `size` bytes: 46, 48, 58, 60, 64, 67 or 68.
pub(super) fn droid(size: usize) -> Vec<Field> {
    let is_early = size <= 48;
    let rest = [
        (true, ("body_parts", List(6, &U8))),
        (size >= 64, ("body_part_hp", List(6, &U8))),
        (true, ("weapons", List(2, &U8))),
        (true, ("items", List(10, &U8))),
        (is_early, ("level", U8)),
        (is_early, ("", Padding(1))),
        (!is_early, ("skills", List(10, &U8))),
        (size == 68, ("", Padding(2))),
        (true, ("xp", if is_early { U16 } else { U32 })),
        (size >= 48, ("damage", U16)),
        (size == 67, ("shield", U8)),
        (size == 67, ("shield_hp", I16)),
        (size == 60 || size == 68, ("", Padding(2))),
    ];
    let rest = rest.into_iter().filter_map(|(is_there, field)| is_there.then_some(field));
    DROID_START.iter().copied().chain(rest).collect()
}

/// The creature of `size` bytes: 32, 33 or 36.
pub(super) fn creature(size: usize) -> Vec<Field> {
    let start = [
        ("kind", U32),
        ("hp", I16),
        ("hp_max", I16),
        ("damage_min", I16),
        ("damage_max", I16),
        ("defence", I16),
        ("speed", U8),
        ("range", U8),
        ("x", I32),
        ("y", I32),
        ("level", I32),
        ("cooldown", U8),
        ("active", Flag),
        ("alerted", Flag),
    ];
    let end: &[Field] = match size {
        32 => &[("", Padding(1))],
        33 => &[("respawn_timer", U16)],
        _ => &[("", Padding(1)), ("respawn_timer", U16), ("", Padding(2))],
    };
    [&start, end].concat()
}

/// Until version 5, puzzles were written as they lay in memory.
pub(super) fn puzzle(version: u32) -> [Field; 12] {
    let padding = |size| ("", Padding(if version < 5 { size } else { 0 }));
    [
        ("kind", U32),
        ("x", I32),
        ("y", I32),
        ("level", I32),
        ("face", I32),
        ("state", U8),
        ("solution", U8),
        padding(2),
        ("target_x", I32),
        ("target_y", I32),
        ("solved", Flag),
        padding(3),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::captive::record::size;

    #[test]
    fn each_layout_has_the_size_that_chooses_it() {
        for wanted in [46, 48, 58, 60, 64, 67, 68] {
            assert_eq!(size(&droid(wanted)), wanted);
        }
        assert_eq!([32, 33, 36].map(|wanted| size(&creature(wanted))), [32, 33, 36]);
        assert_eq!([4, 5].map(|version| size(&puzzle(version))), [36, 31]);
    }
}
