//! Wrappings that the games come in and that vestige does not read. Each is named for what it
//! is, with the way to convert it.

use memchr::memmem;
use vestige_asset::{Asset, Document, Error, Likeness, Result, Sample, Source, json};

use super::cue;
use crate::typed_text;

struct Kind {
    name: &'static str,
    advice: &'static str,
    matches: fn(&Sample) -> bool,
}

const KINDS: &[Kind] = &[
    Kind {
        name: "an Inno Setup installer, as GOG sells",
        advice: "Unpack it with `innoextract setup_NAME.exe`, or run it, then open the folder that it makes",
        matches: is_inno_setup,
    },
    Kind {
        name: "a data part of an Inno Setup installer",
        advice: "Run `innoextract` on the setup_NAME.exe beside it, then open the folder that it makes",
        matches: |sample| sample.has(0, b"idska32\x1a") || sample.has(0, b"idska16\x1a"),
    },
    Kind {
        name: "a cdrdao table of contents",
        advice: "Convert it with cdrdao's `toc2cue NAME.toc NAME.cue` and open the cue sheet. \
                 Without the audio tracks, the image beside it opens as it is",
        matches: is_cdrdao_toc,
    },
    Kind {
        name: "a CloneCD control file",
        advice: "Convert it with `ccd2cue` and open the cue sheet. \
                 Without the audio tracks, the .img beside it opens as it is",
        matches: |sample| sample.has(0, b"[CloneCD]"),
    },
    Kind {
        name: "a CD image packed by ECM",
        advice: "Unpack it with `ecm2bin` or `unecm`",
        matches: |sample| sample.has(0, b"ECM\0"),
    },
    Kind {
        name: "a 7-Zip archive",
        advice: "Unpack it with `7z x`",
        matches: |sample| sample.has(0, b"7z\xbc\xaf\x27\x1c"),
    },
    Kind {
        name: "a RAR archive",
        advice: "Unpack it with `unrar x`",
        matches: |sample| sample.has(0, b"Rar!\x1a\x07"),
    },
    Kind {
        name: "an Amiga floppy packed by DiskMasher",
        advice: "Convert it to ADF with `xdms u`",
        matches: |sample| sample.has(0, b"DMS!"),
    },
    Kind {
        name: "an image of a floppy's raw tracks (IPF, Pasti or extended ADF)",
        advice: "Convert it to ADF or ST with HxC Floppy Emulator",
        matches: |sample| {
            [&b"CAPS\0\0\0\x0c"[..], b"RSY\0", b"UAE-1ADF", b"UAE--ADF"]
                .iter()
                .any(|s| sample.has(0, s))
        },
    },
];

/// Any program may be an installer, so its name can decide.
pub fn probe(sample: &Sample) -> Likeness {
    if KINDS.iter().any(|kind| (kind.matches)(sample)) {
        return Likeness::Likely;
    }
    Likeness::Possible.when(sample.has(0, b"MZ"))
}

/// Names the wrapping.
pub fn read(source: &Source) -> Result<Document> {
    let sample = Sample { head: &source.head(Sample::HEAD)?, source };
    let by_name = sample.has(0, b"MZ").then_some(&KINDS[0]);
    let kind = KINDS.iter().find(|kind| (kind.matches)(&sample)).or(by_name);
    let kind =
        kind.ok_or_else(|| Error::damaged("it is none of the wrappings that vestige can name"))?;
    let refusal = Error::unsupported(format!("this is {}, which vestige does not read", kind.name));
    Ok(Document::with_fields(
        Asset::Foreign(refusal.advise(kind.advice)),
        json!({ "what": kind.name }),
    ))
}

fn is_inno_setup(sample: &Sample) -> bool {
    /// The program that unpacks the rest comes first, and is smaller than this.
    const LOADER: u64 = 2 << 20;
    let is_marked = |loader: &[u8]| memmem::find(loader, b"Inno Setup Setup Data").is_some();
    sample.has(0, b"MZ") && sample.source.head(LOADER).is_ok_and(|loader| is_marked(&loader))
}

/// A cue sheet numbers its tracks, and a table of contents does not.
fn is_cdrdao_toc(sample: &Sample) -> bool {
    let Some(text) = cue::text_with(sample.head, "TRACK") else { return false };
    let has_line = |first: &[&str], second: &[&str]| {
        typed_text::lines(&text).map(str::split_whitespace).any(|mut words| {
            words.next().is_some_and(|word| first.contains(&word))
                && words
                    .next()
                    .is_some_and(|word| second.iter().any(|start| word.starts_with(start)))
        })
    };
    has_line(&["TRACK"], &["MODE", "AUDIO"])
        && has_line(&["DATAFILE", "AUDIOFILE", "FILE"], &["\""])
}
