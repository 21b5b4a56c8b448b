//! Everything stands still.

use vestige_audio::Cue;
use vestige_raster::text::Spacing;

use super::{Backdrop, Context, Screen, Show};
use crate::Picture;
use crate::sim::Answer;

pub(crate) struct Pause;

impl Pause {
    pub(crate) fn open<G: Show>(context: &mut Context<G>) -> Self {
        context.cue(Cue::Hold(true));
        context.output.cues.extend(G::MUSIC_YIELDS.then_some(Cue::ShelveMusic));
        Self
    }
}

impl<G: Show> Screen<G> for Pause {
    fn step(&mut self, context: &mut Context<G>) -> Option<Answer<G>> {
        context.pressed.any().then(|| {
            context.cue(Cue::Hold(false));
            context.output.cues.extend(G::MUSIC_YIELDS.then_some(Cue::ResumeMusic));
            Answer::Done
        })
    }

    fn draw(&self, backdrop: &Backdrop<G>) -> Picture {
        let (mut picture, media) = (backdrop.scene(), backdrop.media);
        let (y, colour) = (picture.canvas.bounds().height() - 34, media.skin.colours.text);
        media.font.draw(&mut picture.canvas.surface(), 5, y, b"Pause", colour, Spacing::MENU);
        picture
    }
}
