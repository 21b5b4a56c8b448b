//! Music, as standard MIDI files.

use vestige_asset::{Error, Result, Song};
use vestige_formats::media::midi::{self, Midi};
use vestige_formats::media::xmi::{self, Xmi};

use crate::sources::codec::Codec;
use crate::sources::context::Context;
use crate::sources::files::{File, Files};

pub(super) const CODECS: &[Codec] = &[
    Codec::single("xmi", unpack_xmi, pack_xmi),
    Codec::single("midi", unpack_midi, |files, _| {
        let file = files.need(".mid")?;
        songs(file).map(|_| file.bytes.clone())
    }),
];

fn songs(file: &File) -> Result<Vec<Song>> {
    let whole = |midi: Midi| midi.faults.into_iter().try_for_each(Err).map(|()| midi.songs);
    Midi::read(&file.bytes).and_then(whole).map_err(|error| {
        let error = Error::mistake(format!("expected a standard MIDI file ({})", error.message()));
        file.explain(error.advise("Export it again as MIDI"))
    })
}

fn unpack_midi(bytes: &[u8], _: &Context) -> Result<Vec<File>> {
    let file = File::new(".mid", bytes);
    songs(&file).map(|_| vec![file])
}

fn unpack_xmi(bytes: &[u8], _: &Context) -> Result<Vec<File>> {
    let Xmi { sequences, faults, .. } = Xmi::read(bytes)?;
    faults.into_iter().try_for_each(Err)?;
    let ending =
        |place| if sequences.len() == 1 { ".mid".to_owned() } else { format!("/{place:02}.mid") };
    let songs = sequences.iter().map(|sequence| midi::write(&sequence.song));
    Ok(songs.enumerate().map(|(place, bytes)| File::new(ending(place), bytes)).collect())
}

fn pack_xmi(files: &Files, context: &Context) -> Result<Vec<u8>> {
    let read = |file| songs(file).map_err(|error| context.mistake(error)).unwrap_or_default();
    xmi::write(&files.series("mid")?.into_iter().flat_map(read).collect::<Vec<_>>())
}
