//! The sounds that an LBA1 movie's cues refer to, from the game's files around it.

use std::cell::OnceCell;

use vestige_asset::{Asset, Sound};
use vestige_audio::{Instruments, render};
use vestige_formats::adeline::fla::CueSounds;
use vestige_vfs::{Folder, Node};

use crate::{Thing, game_timbres, nearby};

/// The flute's tune, the only one that movies start.
const TUNE: &str = "26";

pub(crate) struct MovieSounds<'a> {
    movie: &'a Node,
    samples: OnceCell<Option<Folder>>,
}

impl<'a> MovieSounds<'a> {
    pub(crate) fn around(movie: &'a Node) -> Self {
        Self { movie, samples: OnceCell::new() }
    }

    fn archive(&self, name: &str) -> Option<Folder> {
        nearby::entered(self.movie, name)
    }
}

/// Only as one of these formats: an entry that was itself a movie would ask for its sounds again.
fn entry(archive: &Folder, name: &str, formats: &[&str]) -> Option<Thing> {
    let node = archive.find(name).ok()??;
    formats
        .iter()
        .map(|id| Thing::examine(&node, crate::find_format(id)))
        .find(|thing| thing.asset().is_some())
}

impl CueSounds for MovieSounds<'_> {
    fn sample(&self, number: i16) -> Option<Sound> {
        let samples = self.samples.get_or_init(|| self.archive("FLASAMP.HQR")).as_ref()?;
        match entry(samples, &number.to_string(), &["voc", "wav"])?.asset()? {
            Asset::Sounds(sounds) => sounds.first().cloned(),
            _ => None,
        }
    }

    /// Through FM synthesis: on the game's patches where they are found, else on ours.
    fn music(&self) -> Option<Sound> {
        let tune = |name: &str| entry(&self.archive(name)?, TUNE, &["xmi", "midi"]);
        let for_fm = tune("MIDI_SB.HQR");
        let timbres = for_fm
            .as_ref()
            .and_then(game_timbres)
            .map(|(library, _)| Instruments::from_timbres(library));
        let tune = if timbres.is_some() { for_fm } else { tune("MIDI_MI.HQR").or(for_fm) }?;
        let song =
            tune.asset()?.parts().iter().find_map(|part| {
                if let Asset::Songs(songs) = part { songs.first() } else { None }
            })?;
        render(song, &timbres.unwrap_or_default()).ok()
    }
}
