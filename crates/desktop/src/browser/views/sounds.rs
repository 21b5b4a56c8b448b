//! Recordings, CD tracks, and songs on the instruments that the user likes.

mod waveform;

use std::sync::Arc;

use eframe::egui::{Context, Ui, vec2};
use vestige_asset::{Asset, Result, Sound};
use vestige_audio::render;
use vestige_catalog::Thing;
use vestige_convert::Synth;
pub(super) use waveform::Waveform;
pub(in crate::browser) use waveform::portrait;

use super::{Made, Subject, View, nothing_to_show};
use crate::browser::bar::Picker;
use crate::browser::jobs::{Job, Lane};
use crate::browser::keys::{self, Pane};
use crate::browser::{Band, Tools, deck, look};

const SYNTHS: [(&str, Option<Synth>); 3] =
    [("Usual", None), ("FM", Some(Synth::Fm)), ("SoundFont", Some(Synth::SoundFont))];
const TALLEST_WAVEFORM: f32 = 340.0;

struct Sounds {
    thing: Arc<Thing>,
    count: usize,
    has_songs: bool,
    chosen: usize,
    /// Gives the sound, and a few words on it. `None` when another must be fetched.
    fetching: Option<Job<(Sound, String)>>,
    waveform: Option<Waveform>,
    picker: Picker,
}

pub(super) fn is_audible(part: &Asset) -> bool {
    matches!(part, Asset::Sounds(_) | Asset::Songs(_))
}

pub(super) fn make(subject: &Subject, _: &Context) -> Made {
    let (count, has_songs) = match subject.thing.parts().iter().find(|part| is_audible(part)) {
        Some(Asset::Songs(songs)) => (songs.len(), true),
        Some(Asset::Sounds(sounds)) => (sounds.len(), false),
        _ => (0, false),
    };
    let (thing, picker) = (subject.thing.clone(), Picker::default());
    Ok(Box::new(Sounds {
        thing,
        count,
        has_songs,
        chosen: 0,
        fetching: None,
        waveform: None,
        picker,
    }))
}

/// Sound or song `number` of `thing`, and a few words on it.
pub(super) fn fetch(thing: &Thing, number: usize, band: &Band) -> Result<(Sound, String)> {
    match thing.parts().iter().find(|part| is_audible(part)) {
        Some(Asset::Songs(songs)) if number < songs.len() => {
            let (instruments, name) = band.options()?.orchestra.instruments(thing);
            Ok((render(&songs[number], &instruments)?, format!("Played on {name}")))
        }
        Some(Asset::Sounds(sounds)) if number < sounds.len() => {
            let pcm = sounds[number].pcm;
            let channels = match pcm.channels {
                1 => "mono".to_owned(),
                2 => "stereo".to_owned(),
                more => format!("{more} channels"),
            };
            Ok((
                sounds[number].clone(),
                format!("{} Hz, {} bits, {channels}", pcm.rate, pcm.bits()),
            ))
        }
        _ => Err(thing.refusal().unwrap_or_else(nothing_to_show)),
    }
}

impl View for Sounds {
    fn show(&mut self, ui: &mut Ui, tools: &mut Tools) {
        if (self.count > 1 || self.has_songs) && ui.horizontal(|ui| self.choose(ui, tools)).inner {
            (self.fetching, self.waveform) = (None, None);
            tools.deck.clear();
        }
        let fetching = self.fetching.get_or_insert_with(|| {
            let (thing, number, band) = (self.thing.clone(), self.chosen, tools.band.clone());
            tools.workers.start(Lane::Front, move |_| fetch(&thing, number, &band))
        });
        let Some((sound, words)) = look::awaited(ui, fetching) else { return };
        let waveform = self.waveform.get_or_insert_with(|| {
            let waveform = Waveform::new(sound, &tools.workers);
            tools.deck.load(vec![waveform.sound.clone()], deck::seconds(sound));
            waveform
        });
        let height = (ui.available_height() - 70.0).clamp(40.0, TALLEST_WAVEFORM);
        waveform.show(ui, vec2(ui.available_width(), height), Pane::View, &mut tools.deck);
        ui.horizontal_wrapped(|ui| {
            tools.deck.transport(ui);
            tools.deck.options(ui);
        });
        ui.weak(words.as_str());
    }
}

impl Sounds {
    /// Gives whether anything has changed.
    fn choose(&mut self, ui: &mut Ui, tools: &mut Tools) -> bool {
        let (count, before) = (self.count, self.chosen);
        if count > 1 {
            look::choice(ui, "Number", &mut self.chosen, count, |number| number.to_string());
            keys::step(ui, &mut self.chosen, count);
        }
        (self.has_songs && self.choose_band(ui, tools)) || self.chosen != before
    }

    fn choose_band(&mut self, ui: &mut Ui, tools: &mut Tools) -> bool {
        let mut place = SYNTHS.iter().position(|it| it.1 == tools.band.synth).unwrap_or(0);
        let is_changed =
            look::choice(ui, "Instruments", &mut place, SYNTHS.len(), |it| SYNTHS[it].0.into());
        if ui.button("Choose a SoundFont…").clicked() {
            self.picker.open(&tools.workers, |it| {
                it.add_filter("SoundFonts", &["sf2", "SF2"]).pick_file()
            });
        }
        tools.band = match self.picker.answer().flatten() {
            Some(path) => Band::new(Some(Synth::SoundFont), Some(path)),
            None if is_changed => Band::new(SYNTHS[place].1, tools.band.soundfont.clone()),
            None => return false,
        };
        true
    }
}
