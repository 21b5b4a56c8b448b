//! Everything stands still.

use vestige_audio::Cue;
use vestige_raster::text::Spacing;

use super::{Backdrop, Context, Screen};
use crate::Picture;
use crate::lba1::Answer;

pub(super) struct Pause;

impl Pause {
    pub(super) fn open(context: &mut Context) -> Self {
        context.output.cues.push(Cue::Hold(true));
        Self
    }
}

impl Screen for Pause {
    fn step(&mut self, context: &mut Context) -> Option<Answer> {
        context.output.cues.extend(context.pressed.any().then_some(Cue::Hold(false)));
        context.pressed.any().then_some(Answer::Done)
    }

    fn draw(&self, backdrop: &Backdrop) -> Picture {
        let (mut picture, media) = (backdrop.scene(), backdrop.media);
        let (y, colour) = (picture.canvas.bounds().height() - 34, media.skin.colours.text);
        media.font.draw(&mut picture.canvas.surface(), 5, y, b"Pause", colour, Spacing::MENU);
        picture
    }
}
