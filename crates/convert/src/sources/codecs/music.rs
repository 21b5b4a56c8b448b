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

#[cfg(test)]
mod tests {
    use vestige_asset::{Action, Event, Message};
    use vestige_formats::adeline::Game;

    use super::*;
    use crate::sources::testing::Bench;

    #[test]
    fn each_sequence_is_a_file_and_keeps_its_loop() {
        let song = |key| {
            let messages = [
                Message::LoopStart(0),
                Message::Channel(2, Action::Strike { key, velocity: 90 }),
                Message::Channel(2, Action::Release { key }),
                Message::LoopEnd,
            ];
            let events =
                (0..).step_by(70).zip(messages).map(|(tick, message)| Event { tick, message });
            Song { ticks_per_beat: 60, tracks: vec![events.collect()], end: 300 }
        };
        let (bench, bytes) =
            (Bench::new("xmi", Game::Lba1), xmi::write(&[song(60), song(64)]).unwrap());
        let mut files = bench.unpack(&[&bytes]);
        assert_eq!(bench.pack(files.clone()).bytes(), bytes);
        files[1].ending = "/2.mid".to_owned();
        assert!(bench.pack(files).mistakes[0].starts_with("0/2.mid: mistake: expected number 1"));
    }
}
