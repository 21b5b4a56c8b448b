//! A movie with its sounds and fades, or the stills that the floppy edition has for it.

use std::collections::VecDeque;

use vestige_asset::{Asset, Error, ErrorKind, Palette, Playing, Result, text};
use vestige_audio::{Cue as Order, Group};
use vestige_formats::adeline::fla::{self, Cue, SampleCue};

use super::{Backdrop, Context};
use crate::lba1::time::SECOND;
use crate::lba1::{Answer, Lba1};
use crate::show::{Fade, Opened, Reel, Screen, Slide, Slides};
use crate::{GameFiles, Picture};

const FOLDERS: [&str; 2] = ["FLA/", ""];
const SAMPLES: [&str; 2] = ["FLA/FLASAMP.HQR", "FLASAMP.HQR"];
const FLUTE_TUNE: u8 = 26;
/// 51 refreshes of a screen that has 70 a second.
const FADE: u32 = 36;
const STILL: u32 = 4 * SECOND as u32;

/// `None` if this copy has nothing to show for it.
pub(in crate::lba1) fn open(name: &str, context: &mut Context) -> Opened<Lba1> {
    let (name, files) = (text::split_extension(name).0, &context.media.files);
    let path =
        FOLDERS.iter().map(|folder| format!("{folder}{name}.FLA")).find(|path| files.has(path));
    context.stop_disc();
    match path {
        Some(path) => Some(Box::new(context.tolerate(Movie::read(files, path))?)),
        None if context.media.own.edition.is_cd => {
            let absent =
                Error::new(ErrorKind::NotFound, "this copy lacks the movie, so it is left out");
            let advice =
                "The movies are on the disc: play from that, or copy its FLA folder to the game's";
            context.tolerate(Err(absent.in_path(format!("FLA/{name}.FLA")).advise(advice)))
        }
        None => {
            let stills = context.tolerate(context.media.stills_of(name))?;
            Slides::open(
                stills.into_iter().map(|still| Slide::timed(still, STILL)).collect(),
                context,
            )
        }
    }
}

struct Movie {
    path: String,
    reel: Reel,
    cues: VecDeque<(usize, Cue)>,
    samples: &'static str,
    ticks_a_frame: u32,
    next_frame: usize,
    /// The ticks that the frame still has to stay.
    waiting: u32,
    /// The movie stands still during one.
    fade: Option<Fade>,
    /// From a fade out until a fade in, or until the colours change.
    is_dark: bool,
    /// Whether the next frame does.
    fades_in: bool,
    is_ending: bool,
}

impl Movie {
    fn read(files: &GameFiles, path: String) -> Result<Self> {
        let file = files.file(&path)?;
        let locate = |error: Error| error.in_format("fla").in_path(&path);
        let Asset::Movie(movie) = fla::read(&file, None).map_err(locate)?.asset else {
            return Err(locate(Error::damaged("it holds no movie")));
        };
        let rate = movie.shape().rate;
        Ok(Self {
            cues: fla::cues(&file)?.into(),
            samples: SAMPLES[usize::from(!files.has(SAMPLES[0]))],
            ticks_a_frame: (SECOND as u32 * rate.seconds / rate.frames.max(1)).max(1),
            reel: Reel::new(movie),
            path,
            next_frame: 0,
            waiting: 0,
            fade: None,
            is_dark: true,
            fades_in: true,
            is_ending: false,
        })
    }

    fn colours(&self) -> Palette {
        let steady =
            || if self.is_dark { Palette::BLACK } else { self.reel.frame().palette.clone() };
        self.fade.as_ref().map_or_else(steady, Fade::colours)
    }

    /// Gives whether there was anything to fade.
    fn fade_out(&mut self) -> bool {
        self.fade = (!self.is_dark).then(|| Fade::new(&self.colours(), &Palette::BLACK, FADE));
        !std::mem::replace(&mut self.is_dark, true)
    }

    fn show_next_frame(&mut self, context: &mut Context) {
        while let Some((_, cue)) = self.cues.pop_front_if(|(frame, _)| *frame <= self.next_frame) {
            match cue {
                Cue::FadeOut if self.fade_out() => return,
                Cue::FadeIn => self.fades_in = true,
                cue => self.sound(cue, context),
            }
        }
        let fades_in = std::mem::take(&mut self.fades_in);
        let (before, mut faults) = (self.reel.frame().palette.clone(), Vec::new());
        self.is_ending = !self.reel.advance(&mut faults);
        context.output.faults.extend(faults.into_iter().map(|fault| fault.in_path(&self.path)));
        (self.next_frame, self.waiting) = (self.next_frame + 1, self.ticks_a_frame);
        let colours = &self.reel.frame().palette;
        self.is_dark &= !fades_in && *colours == before;
        if self.is_ending {
            self.fade_out();
        } else if fades_in {
            (self.fade, self.waiting) = (Some(Fade::new(&Palette::BLACK, colours, FADE)), 0);
        }
    }

    fn sound(&self, cue: Cue, context: &mut Context) {
        match cue {
            Cue::Play(SampleCue { sample, pitch, repeat, volumes }) => {
                context.play_sample(self.samples, sample, Playing { pitch, repeat, volumes });
            }
            Cue::Stop(sample) => context.stop_sample(sample),
            Cue::StopAll => context.cue(Order::StopAll(Group::Effects)),
            Cue::StartMusic => context.play_music_for_movie(FLUTE_TUNE),
            Cue::FadeMusic => context.cue(Order::FadeMusic),
            Cue::FadeIn | Cue::FadeOut => {}
        }
    }
}

impl Screen<Lba1> for Movie {
    fn step(&mut self, context: &mut Context) -> Option<Answer> {
        if context.pressed.goes_back() && !self.is_ending {
            self.is_ending = true;
            self.fade_out();
        }
        self.fade.take_if(Fade::step);
        self.waiting = self.waiting.saturating_sub(1);
        if self.fade.is_none() && self.is_ending {
            context.stop_sounds();
            return Some(Answer::Done);
        }
        if self.fade.is_none() && self.waiting == 0 {
            self.show_next_frame(context);
        }
        None
    }

    fn draw(&self, _: &Backdrop) -> Picture {
        Picture { canvas: self.reel.frame().canvas.clone(), palette: self.colours() }
    }
}
