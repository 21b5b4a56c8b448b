//! Music as notes, and the instruments that play it.

use vestige_asset::{Document, Result};
use vestige_formats::media::{midi, xmi};

use crate::Format;
use crate::Grade::RealFiles;
use crate::Role::Content;
use crate::format::Input;

pub(super) static ROWS: &[Format] = &[
    Format {
        id: "midi",
        name: "Standard MIDI music",
        role: Content,
        claims: &[],
        hints: &["*.mid", "*.midi"],
        grade: RealFiles,
        evidence: "test files and free games' songs, against midicsv and mido",
        probe: midi::probe,
        read: read_midi,
    },
    Format {
        id: "xmi",
        name: "Miles XMIDI music",
        role: Content,
        claims: &[],
        hints: &["*.xmi"],
        grade: RealFiles,
        evidence: "the Miles library's own samples, against WildMIDI and flade",
        probe: xmi::probe,
        read: |input| xmi::read(input.bytes),
    },
];

fn read_midi(input: &Input) -> Result<Document> {
    let document = midi::read(input.bytes)?;
    Ok(match captive_category(input.node.name()) {
        Some(category) => document.with_field("category", category.into()),
        None => document,
    })
}

/// What one of Captive's tunes is for. Where nobody knows, the category is the game's own name.
fn captive_category(name: &str) -> Option<&'static str> {
    const WITH_VARIANTS: [(&str, &str); 5] = [
        ("batt", "combat"),
        ("fcbase", "fcbase"),
        ("vcbase", "vcbase"),
        ("longnt", "longnt"),
        ("w", "w"),
    ];
    const SINGLE: [(&str, &str); 9] = [
        ("main2", "title"),
        ("genbase", "genbase"),
        ("shopkeep", "shop"),
        ("holomap", "holomap"),
        ("escaped", "escaped"),
        ("final2", "final"),
        ("trapped", "trapped"),
        ("comproom", "computer-room"),
        ("running", "running"),
    ];
    let name = name.to_ascii_lowercase();
    let stem = name.strip_suffix(".mid")?;
    let family = stem.strip_suffix(|variant| matches!(variant, '1'..='9' | 'a' | 'b'));
    let single = SINGLE.iter().find(|(known, _)| *known == stem);
    let found = single.or_else(|| WITH_VARIANTS.iter().find(|(known, _)| Some(*known) == family));
    found.map(|(_, category)| *category)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_captives_names_have_a_category() {
        let names = ["BATT1.MID", "battb.mid", "MAIN2.MID", "W9.MID", "BATTC.MID", "BATT1.XMI"];
        let categories = [Some("combat"), Some("combat"), Some("title"), Some("w"), None, None];
        assert_eq!(names.map(captive_category), categories);
    }
}
