//! A line that is written in a box while it is spoken.

use vestige_raster::{Rect, Surface};

use super::Context;
use crate::lba1::Dialogue;
use crate::lba1::media::Media;
use crate::ui::Passage;

pub(super) const SMALL: Rect = Rect::new(16, 334, 623, 463);
const LARGE: Rect = Rect::new(8, 8, 631, 471);
const SHADE: u8 = 3;
/// That of the hero's own words.
pub(super) const HERO_RAMP: u8 = 4;

pub(super) struct SpeechBox {
    /// `None` if the player only listens.
    passage: Option<Passage>,
    ramp: u8,
    /// The ticks of speech that are left.
    speaking: u32,
}

impl SpeechBox {
    /// `None` if there is no such line. It is written even if the player only listens.
    pub(super) fn open(line: &Dialogue, context: &mut Context) -> Option<Self> {
        let text = context.text(line.bank, line.text)?;
        let speaking = line.is_voiced.then(|| context.speak(line.bank, line.text)).flatten();

        let area = if line.is_large { LARGE } else { SMALL };
        let passage = Some(Passage::new(&text, &context.media.font, area));
        Some(Self { passage, ramp: line.colour, speaking: speaking.unwrap_or(0) })
    }

    /// Leaves out the writing, if the line is spoken.
    pub(super) fn without_subtitles(self) -> Self {
        Self { passage: self.passage.filter(|_| self.speaking == 0), ..self }
    }

    /// Gives whether the player has had enough of it.
    pub(super) fn step(&mut self, context: &mut Context) -> bool {
        self.speaking = self.speaking.saturating_sub(1);
        let is_over = match &mut self.passage {
            None => self.speaking == 0 || context.goes_on(),
            Some(passage) if context.goes_on() && passage.is_over() => true,
            Some(passage) => {
                if context.goes_on() {
                    passage.hurry()
                } else {
                    passage.step()
                }
                false
            }
        };
        if is_over || context.skips() {
            context.hush();
        }
        is_over || context.skips()
    }

    /// Whether all of it has been written and said.
    pub(super) fn is_told(&self) -> bool {
        self.speaking == 0 && self.passage.as_ref().is_none_or(Passage::is_over)
    }

    pub(super) fn draw(&self, surface: &mut Surface, media: &Media) {
        if let Some(passage) = &self.passage {
            draw_box(surface, passage.area(), media);
        }
        self.draw_bare(surface, media, false);
    }

    /// With no box, and with the sign that more follows if something else does.
    pub(super) fn draw_bare(&self, surface: &mut Surface, media: &Media, is_followed: bool) {
        if let Some(passage) = &self.passage {
            passage.draw(surface, &media.font, self.ramp);
            if is_followed && passage.is_over() {
                passage.draw_corner(surface, self.ramp);
            }
        }
    }
}

pub(super) fn draw_box(surface: &mut Surface, area: Rect, media: &Media) {
    surface.darken(area, SHADE);
    media.skin.frame(surface, area);
}
