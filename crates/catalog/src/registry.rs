//! Every format. Commands and the manual all come from this table, and none keeps its own list.
//!
//! Where two formats are equally sure of a file, the earlier row is tried first.

mod adeline_data;
mod adeline_scenery;
mod adeline_scenes;
mod amiga;
mod captive;
mod containers;
mod music;
mod recordings;

use crate::Format;

#[rustfmt::skip]
static GROUPS: &[&[Format]] = &[
    containers::ROWS,
    recordings::ROWS,
    adeline_scenes::ROWS,
    adeline_scenery::ROWS,
    amiga::ROWS,
    captive::ROWS,
    music::ROWS,
    adeline_data::ROWS,
];

/// The registry.
pub fn formats() -> impl Iterator<Item = &'static Format> + Clone {
    GROUPS.iter().copied().flatten()
}

/// The format with this id, in any letter case.
pub fn find_format(id: &str) -> Option<&'static Format> {
    formats().find(|format| format.id.eq_ignore_ascii_case(id))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_are_unique_and_patterns_are_well_formed() {
        for format in formats() {
            assert!(
                std::ptr::eq(find_format(format.id).unwrap(), format),
                "{} is there twice",
                format.id
            );
            for pattern in format.claims.iter().chain(format.hints) {
                assert_eq!(pattern.matches('*').count(), 1);
                assert_eq!(*pattern, pattern.to_lowercase());
            }
        }
    }
}
