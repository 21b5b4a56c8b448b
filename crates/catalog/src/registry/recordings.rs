//! Movies and recorded sound.

use vestige_formats::adeline::{acf, fla};
use vestige_formats::media::{voc, wav};

use crate::Format;
use crate::Grade::{OtherDecoder, RealFiles};
use crate::Role::{Content, Open};

pub(super) static ROWS: &[Format] = &[
    Format {
        id: "acf",
        name: "Time Commando movie (ACF, XCF)",
        role: Content,
        claims: &["*.acf"],
        hints: &[],
        grade: OtherDecoder,
        evidence: "Adeline's two assembly decoders for pictures; flade for chunks and sound",
        probe: acf::probe,
        read: |input| acf::read(input.bytes),
    },
    Format {
        id: "fla",
        name: "Little Big Adventure movie (FLA)",
        role: Content,
        claims: &[],
        hints: &["*.fla"],
        grade: OtherDecoder,
        evidence: "Adeline's assembly decoder for pictures; flade for cues; the source for the mix",
        probe: fla::probe,
        read: |input| fla::read(input.bytes, None),
    },
    Format {
        id: "voc",
        name: "Creative Voice sound",
        role: Content,
        claims: &[],
        hints: &["*.voc"],
        grade: RealFiles,
        evidence: "files by SoX, ffmpeg, libsndfile and Miles, against ffmpeg",
        probe: voc::probe,
        read: |input| voc::read(input.bytes),
    },
    Format {
        id: "wav",
        name: "WAV sound",
        role: Open,
        claims: &[],
        hints: &["*.wav"],
        grade: RealFiles,
        evidence: "files by ffmpeg and SoX",
        probe: wav::probe,
        read: |input| wav::read(input.bytes),
    },
];
