//! A player for tests of screens.

use vestige_audio::Cue;
use vestige_raster::Rect;

use super::playing::Playing;
use super::{Media, Show};
use crate::settings::Options;
use crate::sim::World;
use crate::{Button, Controls, Game, Output, Picture, Start, Status};

pub(crate) struct Player<G: Show> {
    pub game: Playing<G>,
    pub options: Options,
    pub output: Output,
    pub status: Status,
}

impl<G: Show> Player<G> {
    pub(crate) fn of(media: Media<G>, start: &Start) -> Self {
        let game = Playing::start(media.into(), start, 1).unwrap();
        Self {
            game,
            options: Options::default(),
            output: Output::default(),
            status: Status::Playing,
        }
    }

    /// With another game from the same media.
    pub(crate) fn restarted(self, start: &Start) -> Self {
        Self { game: Playing::start(self.game.media.clone(), start, 1).unwrap(), ..self }
    }

    pub(crate) fn hold(&mut self, ticks: u32, buttons: &[Button]) {
        for _ in 0..ticks {
            let (controls, mut output) = (
                Controls { held: buttons.iter().copied().collect(), stick: None },
                Output::default(),
            );
            self.status = self.game.step(controls, &self.options, &mut output);
            self.output.cues.extend(output.cues);
            self.output.faults.extend(output.faults);
            self.output.autosave = output.autosave.or(self.output.autosave.take());
        }
    }

    pub(crate) fn wait(&mut self, ticks: u32) {
        self.hold(ticks, &[]);
    }

    pub(crate) fn press(&mut self, buttons: &[Button]) {
        for &button in buttons {
            self.hold(1, &[button]);
            self.wait(1);
        }
    }

    /// How many ticks it takes until `is_done`.
    pub(crate) fn until(&mut self, is_done: impl Fn(&Self) -> bool) -> u32 {
        let mut ticks = 0;
        while !is_done(self) {
            self.wait(1);
            ticks += 1;
            assert!(ticks < 3000, "it never happens");
        }
        ticks
    }

    pub(crate) fn is_on_a_screen(&self) -> bool {
        self.game.running.screen.is_some()
    }

    pub(crate) fn world(&self) -> &World<G> {
        self.game.running.simulation.as_ref().unwrap().world()
    }

    pub(crate) fn picture(&self) -> Picture {
        self.game.draw((640, 480), &self.options)
    }

    pub(crate) fn pixel(&self, [x, y]: [usize; 2]) -> u8 {
        let canvas = self.picture().canvas;
        canvas.pixels()[y * canvas.width() + x]
    }

    pub(crate) fn count(&self, area: Rect, colour: u8) -> usize {
        let (mut canvas, mut count) = (self.picture().canvas, 0);
        canvas
            .surface()
            .change(area, |row| count += row.iter().filter(|&&pixel| pixel == colour).count());
        count
    }

    /// What has been asked of the mixer since the last call, but for stopping whole groups.
    pub(crate) fn heard(&mut self) -> Vec<String> {
        let describe = |cue: Cue| match cue {
            Cue::Play(sample) => Some(format!(
                "{:?} {} of {}",
                sample.group,
                sample.number,
                sample.sound.frames() / 200
            )),
            Cue::Music { number, repeats, .. } => Some(format!("tune {} {repeats}", number >> 8)),
            Cue::Stop(_, number) => Some(format!("stop {number}")),
            Cue::StopMusic => Some("no music".to_owned()),
            Cue::FadeMusic => Some("fade music".to_owned()),
            Cue::Hold(is_held) => Some(format!("hold {is_held}")),
            Cue::Sustain(sample, _) if sample.playing.volumes != [0; 2] => {
                Some(format!("sustain {}", sample.number))
            }
            Cue::Duck(is_ducked) => Some(format!("duck {is_ducked}")),
            Cue::ShelveMusic => Some("shelve".to_owned()),
            Cue::ResumeMusic => Some("resume".to_owned()),
            _ => None,
        };
        self.output.cues.drain(..).filter_map(describe).collect()
    }
}
