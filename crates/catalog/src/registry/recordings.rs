//! Movies, recorded frames and recorded sound.

use vestige_asset::{Asset, Document, Result, Source};
use vestige_formats::adeline::{acf, fla, polyrec};
use vestige_formats::media::{coded_audio, smk, voc, wav};
use vestige_raster::lba2::Replay;

use crate::Format;
use crate::Grade::{OtherDecoder, RealFiles};
use crate::Role::{Content, Open};
use crate::movie_sounds::MovieSounds;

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
        read: |input| fla::read(input.bytes, Some(&MovieSounds::around(input.node))),
    },
    Format {
        id: "smk",
        name: "Smacker movie",
        role: Content,
        claims: &[],
        hints: &["*.smk"],
        grade: RealFiles,
        evidence: "three movies of other games and generated ones, against ffmpeg and libsmacker",
        probe: smk::probe,
        read: |input| smk::read(input.bytes),
    },
    Format {
        id: "lba2-polyrec",
        name: "Frame recorded by the LBA2 community engine",
        role: Content,
        claims: &["*.lba2polyrec"],
        hints: &[],
        grade: RealFiles,
        evidence: "eleven frames of the game and generated ones, against that engine's replay",
        probe: polyrec::probe,
        read: |input| recorded_frame(input.bytes),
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
        id: "lba-wav",
        name: "WAV sound in ADPCM, or with a flag for its first byte",
        role: Content,
        claims: &[],
        hints: &[],
        grade: RealFiles,
        evidence: "ADPCM files by ffmpeg and SoX, against ffmpeg 9; the flag is from the source",
        probe: wav::probe_lba,
        read: |input| wav::read(input.bytes),
    },
    Format {
        id: "ogg",
        name: "Ogg Vorbis sound",
        role: Open,
        claims: &[],
        hints: &["*.ogg"],
        grade: RealFiles,
        evidence: "files by ffmpeg, against ffmpeg",
        probe: coded_audio::probe_ogg,
        read: |input| coded_audio::read(input.bytes),
    },
    Format {
        id: "mp3",
        name: "MP3 sound",
        role: Open,
        claims: &[],
        hints: &["*.mp3"],
        grade: RealFiles,
        evidence: "files by ffmpeg, against ffmpeg",
        probe: coded_audio::probe_mp3,
        read: |input| coded_audio::read(input.bytes),
    },
    Format {
        id: "flac",
        name: "FLAC sound",
        role: Open,
        claims: &[],
        hints: &["*.flac"],
        grade: RealFiles,
        evidence: "files by ffmpeg, against ffmpeg",
        probe: coded_audio::probe_flac,
        read: |input| coded_audio::read(input.bytes),
    },
];

/// The frame is what replaying gives, and not the screenshot that the file may also hold.
fn recorded_frame(source: &Source) -> Result<Document> {
    let recording = polyrec::Recording::read(&source.all()?)?;
    recording.check_work()?;
    let fields = recording.fields();
    let frame = Asset::drawn(move || Ok(Replay::new(&recording).image().into()));
    Ok(Document::with_fields(frame, fields))
}
