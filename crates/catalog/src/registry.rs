//! Every format. Commands and the manual all come from this table, and none keeps its own list.
//!
//! Where two formats are equally sure of a file, the earlier row is tried first.

use vestige_formats::adeline::{acf, hqr};
use vestige_formats::compression::{arcd, rnc};
use vestige_formats::media::{cue, foreign, voc, wav};
use vestige_vfs::archive::{gzip, lha, zip};
use vestige_vfs::disc::{chd, image, sheet};
use vestige_vfs::floppy::{adf, fat, msa};

use crate::Format;
use crate::Grade::{OtherDecoder, RealFiles, SourceOnly};
use crate::Role::{Container, Content, Foreign, Open, Packing};

/// The format with this id, in any letter case.
pub fn find_format(id: &str) -> Option<&'static Format> {
    FORMATS.iter().find(|format| format.id.eq_ignore_ascii_case(id))
}

/// The registry.
pub static FORMATS: &[Format] = &[
    Format {
        id: "zip",
        name: "ZIP archive",
        role: Container,
        claims: &[],
        hints: &["*.zip"],
        grade: RealFiles,
        evidence: "archives by Info-ZIP and 7-Zip",
        probe: zip::probe,
        read: |input| zip::read(input.bytes),
    },
    Format {
        id: "lha",
        name: "LHA archive",
        role: Container,
        claims: &[],
        hints: &["*.lha", "*.lzh"],
        grade: RealFiles,
        evidence: "archives by jLHA, with header levels 0 to 2",
        probe: lha::probe,
        read: |input| lha::read(input.bytes),
    },
    Format {
        id: "hqr",
        name: "Adeline archive",
        role: Container,
        claims: &["*.hqr", "*.hqs", "*.ile", "*.obl"],
        hints: &["*.vox"],
        grade: RealFiles,
        evidence: "fan tools' archives, against the LBALab library",
        probe: hqr::probe,
        read: |input| hqr::read(input.bytes),
    },
    Format {
        id: "chd",
        name: "MAME compressed disc",
        role: Container,
        claims: &[],
        hints: &["*.chd"],
        grade: RealFiles,
        evidence: "discs packed by chdman, against their images",
        probe: chd::probe,
        read: |input| chd::read(input.bytes),
    },
    Format {
        id: "iso",
        name: "CD image (ISO 9660, Joliet)",
        role: Container,
        claims: &[],
        hints: &["*.iso", "*.bin", "*.img", "*.gog", "*.dot", "*.mdf"],
        grade: RealFiles,
        evidence: "images by genisoimage, xorriso, vcdimager and ISOCD-Win, against 7z and bsdtar",
        probe: image::probe,
        read: |input| image::read(input.bytes, input.node),
    },
    Format {
        id: "cue",
        name: "Cue sheet and its disc",
        role: Container,
        claims: &[],
        hints: &["*.cue"],
        grade: RealFiles,
        evidence: "sheets by libcdio and vcdimager, against bchunk",
        probe: cue::probe,
        read: |input| sheet::read(input.bytes, input.node),
    },
    Format {
        id: "adf",
        name: "Amiga floppy",
        role: Container,
        claims: &["*.adf"],
        hints: &[],
        grade: RealFiles,
        evidence: "a Fish disk and the test disks of ADFlib and amitools",
        probe: adf::probe,
        read: |input| adf::read(input.bytes),
    },
    Format {
        id: "st",
        name: "Atari ST or PC floppy (FAT12)",
        role: Container,
        claims: &["*.st"],
        hints: &["*.img", "*.ima"],
        grade: RealFiles,
        evidence: "disks by TOS, Hatari and mtools, against mtools",
        probe: fat::probe,
        read: |input| fat::read(input.bytes),
    },
    Format {
        id: "msa",
        name: "Packed Atari ST floppy",
        role: Container,
        claims: &[],
        hints: &["*.msa"],
        grade: RealFiles,
        evidence: "disks packed by Hatari's hmsa",
        probe: msa::probe,
        read: |input| msa::read(input.bytes),
    },
    Format {
        id: "gzip",
        name: "gzip",
        role: Packing,
        claims: &[],
        hints: &["*.gz", "*.adz"],
        grade: RealFiles,
        evidence: "floppies from ADFlib, amitools and Hatari",
        probe: gzip::probe,
        read: |input| gzip::read(input.bytes),
    },
    Format {
        id: "rnc",
        name: "RNC ProPack (methods 1 and 2, old and new)",
        role: Packing,
        claims: &[],
        hints: &["*.rnc"],
        grade: RealFiles,
        evidence: "all four forms, against ancient",
        probe: rnc::probe,
        read: |input| rnc::read(input.bytes),
    },
    Format {
        id: "arcd",
        name: "Liberation packed text",
        role: Packing,
        claims: &[],
        hints: &[],
        grade: OtherDecoder,
        evidence: "OpenCaptive",
        probe: arcd::probe,
        read: |input| arcd::read(input.bytes),
    },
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
    Format {
        id: "foreign",
        name: "Installer or image to convert first",
        role: Foreign,
        claims: &[],
        hints: &["setup_*.exe"],
        grade: SourceOnly,
        evidence: "signatures only",
        probe: foreign::probe,
        read: |input| foreign::read(input.bytes),
    },
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_are_unique_and_patterns_are_well_formed() {
        for format in FORMATS {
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
