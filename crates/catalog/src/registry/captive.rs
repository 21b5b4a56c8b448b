//! Captive, Liberation, and OpenCaptive's saves.

use vestige_asset::{Likeness, Sample};
use vestige_formats::captive::{
    anm, ctv, fnt, imga, libamsp, libanim, lsav, ocsv, sheet, vgm, x3g,
};
use vestige_formats::compression::rnc::bundle;

use crate::Grade::{OtherDecoder, SourceOnly};
use crate::Role::{Container, Content, Foreign};
use crate::format::never;
use crate::{Format, formats};

const BUNDLE: &str = "rnc-bundle";

/// A disc or archive of packed files has streams in it too, and must be reported if it is damaged.
fn probe_bundle(sample: &Sample) -> Likeness {
    let likeness = bundle::probe(sample);
    let mut others = formats().filter(|format| format.role == Container && format.id != BUNDLE);
    let is_wrapped = likeness == Likeness::Likely
        && others.any(|format| (format.probe)(sample) > Likeness::Possible);
    likeness.when(!is_wrapped)
}

pub(super) static ROWS: &[Format] = &[
    Format {
        id: "pl5",
        name: "Captive picture sheet (DOS)",
        role: Content,
        claims: &["*.pl5"],
        hints: &[],
        grade: OtherDecoder,
        evidence: "OpenCaptive",
        probe: sheet::probe_pl5,
        read: |input| sheet::read_pl5(input.bytes),
    },
    Format {
        id: "pl5-grid",
        name: "Captive picture sheet, cut into cells of 16 by 16",
        role: Content,
        claims: &[],
        hints: &[],
        grade: SourceOnly,
        evidence: "OpenCaptive's grid for OBJECTS.PL5, which nothing ties to the game",
        probe: never,
        read: |input| sheet::read_pl5_grid(input.bytes),
    },
    Format {
        id: "fedpic",
        name: "Captive picture sheet (Amiga)",
        role: Content,
        claims: &[],
        hints: &["*.pic"],
        grade: OtherDecoder,
        evidence: "OpenCaptive",
        probe: sheet::probe_planar,
        read: |input| sheet::read_planar(input.bytes),
    },
    Format {
        id: "anm",
        name: "Captive animation",
        role: Content,
        claims: &["*.anm"],
        hints: &[],
        grade: OtherDecoder,
        evidence: "OpenCaptive; the timing is unknown",
        probe: anm::probe,
        read: |input| anm::read(input.bytes),
    },
    Format {
        id: "ctv",
        name: "Sound Blaster driver",
        role: Foreign,
        claims: &[],
        hints: &["*.ctv"],
        grade: SourceOnly,
        evidence: "the name only",
        probe: ctv::probe,
        read: |input| ctv::read(input.bytes),
    },
    Format {
        id: "libamsp",
        name: "Liberation sprite bank",
        role: Content,
        claims: &[],
        hints: &[],
        grade: OtherDecoder,
        evidence: "OpenCaptive",
        probe: libamsp::probe,
        read: |input| libamsp::read(input.bytes),
    },
    Format {
        id: "vgm",
        name: "Liberation wall set",
        role: Content,
        claims: &[],
        hints: &[],
        grade: OtherDecoder,
        evidence: "OpenCaptive; the colours are unknown",
        probe: vgm::probe,
        read: |input| vgm::read(input.bytes),
    },
    Format {
        id: "imga",
        name: "Liberation sprites (ImgA)",
        role: Content,
        claims: &[],
        hints: &[],
        grade: OtherDecoder,
        evidence: "OpenCaptive; the colours are unknown",
        probe: imga::probe,
        read: |input| imga::read(input.bytes),
    },
    Format {
        id: "fnt",
        name: "Liberation font",
        role: Content,
        claims: &[],
        hints: &[],
        grade: OtherDecoder,
        evidence: "OpenCaptive",
        probe: fnt::probe,
        read: |input| fnt::read(input.bytes),
    },
    Format {
        id: "x3g",
        name: "Liberation models",
        role: Content,
        claims: &[],
        hints: &["*.x3g"],
        grade: OtherDecoder,
        evidence: "OpenCaptive, for vertices and polygons; axes, scale and colours are unknown",
        probe: x3g::probe,
        read: |input| x3g::read(input.bytes),
    },
    Format {
        id: "libanim",
        name: "Liberation animation (CD32)",
        role: Content,
        claims: &[],
        hints: &[],
        grade: OtherDecoder,
        evidence: "OpenCaptive; only the first picture is understood",
        probe: libanim::probe,
        read: |input| libanim::read(input.bytes),
    },
    Format {
        id: BUNDLE,
        name: "Several RNC streams in one file",
        role: Container,
        claims: &[],
        hints: &[],
        grade: SourceOnly,
        evidence: "OpenCaptive's account of Liberation's CD32 disc",
        probe: probe_bundle,
        read: |input| bundle::read(input.bytes),
    },
    Format {
        id: "ocsv",
        name: "OpenCaptive save of Captive",
        role: Content,
        claims: &[],
        hints: &["*.ocsv"],
        grade: OtherDecoder,
        evidence: "saves by OpenCaptive in every layout, against its loaders",
        probe: ocsv::probe,
        read: |input| ocsv::read(input.bytes),
    },
    Format {
        id: "lsav",
        name: "OpenCaptive save of Liberation",
        role: Content,
        claims: &[],
        hints: &[],
        grade: OtherDecoder,
        evidence: "saves by OpenCaptive, against its loader; versions 2 to 6 are cut down from 9",
        probe: lsav::probe,
        read: |input| lsav::read(input.bytes),
    },
];
