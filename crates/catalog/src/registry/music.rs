//! Music as notes, and the instruments that play it.

use vestige_asset::{Asset, Document, Result, json};
use vestige_audio::captive;
use vestige_formats::captive::adlib;
use vestige_formats::media::{midi, timbres, xmi};

use crate::Format;
use crate::Grade::{RealFiles, SourceOnly};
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
    Format {
        id: "miles-timbres",
        name: "Miles FM instruments (SAMPLE.AD, SAMPLE.OPL)",
        role: Content,
        claims: &[],
        hints: &["*.ad", "*.opl"],
        grade: SourceOnly,
        evidence: "the Miles driver's source; the library's own sample file reads and plays",
        probe: timbres::probe,
        read: |input| timbres::read(input.bytes),
    },
    Format {
        id: "captive-adlib",
        name: "Captive AdLib effects driver (CAP_A.BIN)",
        role: Content,
        claims: &["cap_a*.bin"],
        hints: &[],
        grade: SourceOnly,
        evidence: "a layout inferred from the tables that OpenCaptive cut from the file",
        probe: adlib::probe,
        read: read_adlib,
    },
];

fn read_adlib(input: &Input) -> Result<Document> {
    let mut driver = adlib::Driver::read(&input.bytes.all()?)?;
    let fields =
        json!({ "effect_count": driver.effects.len(), "patch_count": driver.instruments.len() });
    let (faults, oddities) = (std::mem::take(&mut driver.faults), driver.oddities());
    let parts =
        vec![Asset::Sounds(captive::sounds(&driver)?), Asset::data(move || driver.fields())];
    Ok(Document::with_fields(Asset::Several(parts), fields)
        .with_faults(faults)
        .with_notes(["the driver's code was left out", captive::ASSUMPTIONS].map(str::to_owned))
        .with_oddities(oddities))
}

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
