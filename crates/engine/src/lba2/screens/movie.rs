//! A Smacker movie, with its music and the speech of one language.

use vestige_asset::{Asset, Error, ErrorKind, FrameRate, Palette, Playing, Result, Sound};
use vestige_audio::{Cue, Group, Sample};
use vestige_formats::media::smk;
use vestige_raster::Canvas;

use super::{Backdrop, Context};
use crate::lba2::movies::MovieNames;
use crate::lba2::time::TICK;
use crate::lba2::{Answer, Lba2, World};
use crate::settings::Language;
use crate::show::{Fade, Opened, Opener, Reel, Screen, Series, Show};
use crate::{GameFiles, Picture};

const ARCHIVES: [&str; 2] = ["VIDEO/VIDEO.HQR", "VIDEO.HQR"];
/// The only movie with speech, and so the only one that the viewer leaves out.
const INTRODUCTION: &str = "INTRO";
const MUSIC_TRACK: u64 = 0;
const SPEECH_TRACKS: [(Language, u64); 3] =
    [(Language::French, 1), (Language::German, 2), (Language::English, 3)];

/// `None` if this copy has nothing to show for it.
pub(in crate::lba2) fn open(name: &str, context: &mut Context) -> Opened<Lba2> {
    let media = context.media;
    let number = context.tolerate(MovieNames::load(&media.files))?.number_of(name)?;
    let archive = ARCHIVES.into_iter().find(|path| media.files.has(path));
    if archive.is_none() && media.own.is_demo {
        return None;
    }
    let (movie, tracks) = context.tolerate(
        archive.ok_or_else(absent).and_then(|archive| Movie::read(&media.files, archive, number)),
    )?;
    context.stop_music();
    context.stop_sounds();
    let find = |wanted: u64| tracks.iter().find(|(track, _)| *track == wanted);
    let speech_in = |language| find(SPEECH_TRACKS.iter().find(|(own, _)| *own == language)?.1);
    let voices = media.preferred_voices(context.options).filter(|_| is_introduction(name));
    let speech =
        voices.and_then(|it| it.into_iter().chain([Language::English]).find_map(speech_in));
    for (group, track) in [(Group::Effects, find(MUSIC_TRACK)), (Group::Voices, speech)] {
        let sample = |(number, sound): &(u64, Sound)| Sample {
            group,
            number: *number as u32,
            sound: sound.clone(),
            playing: Playing::PLAIN,
        };
        context.output.cues.extend(track.map(sample).map(Cue::Play));
    }
    Some(Box::new(movie))
}

/// One after another.
pub(super) fn open_those_seen(world: &World, context: &mut Context) -> Opened<Lba2> {
    let names = context.tolerate(MovieNames::load(&world.files))?;
    let is_shown = |(number, name): &(usize, &String)| {
        world.progress.has_seen(*number) && !is_introduction(name)
    };
    let opener = |(_, name): (usize, &String)| -> Opener<Lba2> {
        let name = name.clone();
        Box::new(move |context| open(&name, context))
    };
    Series::open(names.0.iter().enumerate().filter(is_shown).map(opener).collect(), context)
}

fn is_introduction(name: &str) -> bool {
    name.to_ascii_uppercase().starts_with(INTRODUCTION)
}

fn absent() -> Error {
    Error::new(ErrorKind::NotFound, "this copy lacks the movies, so they are left out")
        .in_path(ARCHIVES[0])
        .advise("They are on the disc: play from that, or copy its VIDEO folder to the game's")
}

struct Movie {
    place: (&'static str, usize),
    reel: Reel,
    rate: FrameRate,
    shown: u64,
    /// In milliseconds.
    age: u64,
    /// With how it has ended.
    leaving: Option<(Fade, Answer)>,
}

impl Movie {
    /// With its sound tracks and their numbers.
    fn read(
        files: &GameFiles,
        archive: &'static str,
        number: usize,
    ) -> Result<(Self, Vec<(u64, Sound)>)> {
        let locate = |error: Error| files.locate(error.in_format("smk"), archive, number);
        let document = smk::read(&files.entry(archive, number)?).map_err(locate)?;
        let fields = document.fields();
        let Asset::Movie(movie) = document.asset else {
            return Err(locate(Error::damaged("it holds no movie")));
        };
        let numbers = fields["audio"].as_array().into_iter().flatten();
        let tracks =
            numbers.filter_map(|track| track["track"].as_u64()).zip(movie.sounds()).collect();
        let (place, rate) = ((archive, number), movie.shape().rate);
        Ok((Self { place, reel: Reel::new(movie), rate, shown: 0, age: 0, leaving: None }, tracks))
    }

    /// Gives whether there were frames enough.
    fn catch_up(&mut self, context: &mut Context) -> bool {
        let due =
            1 + self.age * u64::from(self.rate.frames) / (1000 * u64::from(self.rate.seconds));
        let mut faults = Vec::new();
        let goes_on = (self.shown..due).all(|_| self.reel.advance(&mut faults));
        (self.shown, self.age) = (due, self.age + TICK as u64);
        let (files, (archive, number)) = (&context.media.files, self.place);
        context
            .output
            .faults
            .extend(faults.into_iter().map(|fault| files.locate(fault, archive, number)));
        goes_on
    }
}

impl Screen<Lba2> for Movie {
    fn step(&mut self, context: &mut Context) -> Option<Answer> {
        if let Some((fade, answer)) = &mut self.leaving {
            return Fade::step(fade).then_some(*answer);
        }
        let is_skipped = context.pressed.goes_back();
        if is_skipped || !self.catch_up(context) {
            context.stop_sounds();
            let fade = Fade::new(&self.reel.frame().palette, &Palette::BLACK, Lba2::FADES.short);
            self.leaving = Some((fade, if is_skipped { Answer::Skipped } else { Answer::Done }));
        }
        None
    }

    /// As many times enlarged as there is room for.
    fn draw(&self, _: &Backdrop) -> Picture {
        let (Picture { canvas: frame, palette }, mut canvas) =
            (self.reel.frame(), Canvas::original());
        let (part, whole) = (frame.bounds(), Canvas::ORIGINAL);
        let factor = (whole.width() / part.width().max(1))
            .min(whole.height() / part.height().max(1))
            .clamp(1, 2);
        let (x, y) =
            (whole.width() - factor * part.width(), whole.height() - factor * part.height());
        canvas.surface().copy_enlarged(frame, part, x / 2, y / 2, factor as u8);
        let palette =
            self.leaving.as_ref().map_or_else(|| palette.clone(), |(fade, _)| fade.colours());
        Picture { canvas, palette }
    }
}
