//! The Amiga's pictures, animations and sounds.

use vestige_formats::amiga::{amos, anim, ilbm, svx};

use crate::Format;
use crate::Grade::RealFiles;
use crate::Role::Content;

pub(super) static ROWS: &[Format] = &[
    Format {
        id: "ilbm",
        name: "IFF picture (ILBM, PBM)",
        role: Content,
        claims: &[],
        hints: &["*.iff", "*.ilbm", "*.lbm"],
        grade: RealFiles,
        evidence: "pictures by Deluxe Paint, Photoshop and others, against ffmpeg, netpbm and deark",
        probe: ilbm::probe,
        read: |input| ilbm::read(input.bytes),
    },
    Format {
        id: "iffanim",
        name: "IFF animation (method 5)",
        role: Content,
        claims: &[],
        hints: &["*.anim"],
        grade: RealFiles,
        evidence: "animations by Deluxe Paint, against ffmpeg and deark",
        probe: anim::probe,
        read: |input| anim::read(input.bytes),
    },
    Format {
        id: "8svx",
        name: "IFF sound",
        role: Content,
        claims: &[],
        hints: &["*.8svx"],
        grade: RealFiles,
        evidence: "sounds by SoundFX and others, against ffmpeg, SoX and, for Fibonacci deltas, DrSnuggles' IFF",
        probe: svx::probe,
        read: |input| svx::read(input.bytes),
    },
    Format {
        id: "amos",
        name: "AMOS sprite or icon bank",
        role: Content,
        claims: &[],
        hints: &["*.abk"],
        grade: RealFiles,
        evidence: "banks from AMOS Professional, against dumpamos and deark",
        probe: amos::probe,
        read: |input| amos::read(input.bytes),
    },
];
