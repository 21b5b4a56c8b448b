//! A line that is written in a box while it is spoken.

use std::sync::Arc;

use vestige_raster::sprite::Sprite;
use vestige_raster::{Canvas, Rect, Surface};

use super::{Backdrop, Context, Show, tick_length, ticks};
use crate::sim::talk::Words;
use crate::ui::Passage;

// In milliseconds.
const A_LETTER: u32 = 20;
/// How long a page stays when nobody is there to turn it.
const READING: u32 = 3000;

/// The columns at the right of a box that are left to a portrait.
const PORTRAIT_WIDTH: i32 = 140;

/// A text, and how it is shown.
#[derive(Debug, Clone)]
pub(crate) struct Line {
    pub words: Words,
    pub area: Rect,
    /// Whether the area is darkened and framed.
    pub is_boxed: bool,
    /// Whether it is spoken, where the copy has speech.
    pub is_voiced: bool,
    pub portrait: Option<Portrait>,
}

impl Line {
    /// Only written, and with no box behind it.
    pub(crate) fn bare(words: Words, area: Rect) -> Self {
        Self { words, area, is_boxed: false, is_voiced: false, portrait: None }
    }
}

/// The face of someone who is not in the scene.
#[derive(Debug, Clone)]
pub(crate) struct Portrait {
    pub sprite: Arc<Sprite>,
    /// From the top right corner of the box.
    pub offset: [i32; 2],
}

pub(crate) struct SpeechBox {
    line: Line,
    /// `None` if the player only listens.
    passage: Option<Passage>,
    /// The ticks of speech that are left.
    speaking: u32,
    /// The milliseconds that have not yet brought a letter.
    spare_time: u32,
    /// The ticks for which the page has stood finished.
    idle: u32,
}

impl SpeechBox {
    /// `None` if there is no such line. It is written even if the player only listens.
    pub(crate) fn open<G: Show>(line: &Line, context: &mut Context<G>) -> Option<Self> {
        let Words { bank, text: id, .. } = line.words;
        let text = context.text(bank, id)?;
        let speaking = line.is_voiced.then(|| context.speak(bank, id)).flatten();
        let spared = if line.portrait.is_some() { PORTRAIT_WIDTH } else { 0 };
        let area = Rect { right: line.area.right - spared, ..line.area };
        Some(Self {
            line: line.clone(),
            passage: Some(G::typeset(&text, &context.media.font, area)),
            speaking: speaking.unwrap_or(0),
            spare_time: 0,
            idle: 0,
        })
    }

    /// Leaves out the writing, if the line is spoken.
    pub(crate) fn without_subtitles(self) -> Self {
        Self { passage: self.passage.filter(|_| self.speaking == 0), ..self }
    }

    /// With its first page written.
    pub(super) fn at_once(mut self) -> Self {
        self.passage.iter_mut().for_each(Passage::hurry);
        self
    }

    /// Gives whether the player has had enough of it.
    pub(crate) fn step<G: Show>(&mut self, context: &mut Context<G>) -> bool {
        self.speaking = self.speaking.saturating_sub(1);
        let goes_on = context.goes_on() || (context.is_attract && self.is_read::<G>());
        let is_over = match &mut self.passage {
            None => self.speaking == 0 || goes_on,
            Some(passage) if goes_on && passage.is_over() => true,
            Some(passage) if goes_on => {
                passage.hurry();
                false
            }
            Some(passage) => {
                self.spare_time += tick_length::<G>();
                (0..self.spare_time / A_LETTER).for_each(|_| passage.step());
                self.spare_time %= A_LETTER;
                false
            }
        };
        if is_over || context.skips() {
            context.hush();
        }
        is_over || context.skips()
    }

    fn is_read<G: Show>(&mut self) -> bool {
        let Some(passage) = &self.passage else { return false };
        self.idle = if passage.is_page_written() { self.idle + 1 } else { 0 };
        self.idle >= ticks::<G>(READING) && (self.speaking == 0 || passage.has_more_pages())
    }

    /// Whether all of it has been written and said.
    pub(crate) fn is_told(&self) -> bool {
        self.speaking == 0 && self.passage.as_ref().is_none_or(Passage::is_over)
    }

    /// With the sign that more follows if more of it does, or if something else does.
    pub(crate) fn draw<G: Show>(
        &self,
        screen: &mut Surface,
        backdrop: &Backdrop<G>,
        is_followed: bool,
    ) {
        let (area, ramp, skin) = (self.line.area, self.line.words.ramp, &backdrop.skin);
        if self.line.is_boxed && self.passage.is_some() {
            skin.pane(screen, area);
        }
        if let Some(Portrait { sprite, offset: [x, y] }) = &self.line.portrait {
            let corner = if self.passage.is_some() { area } else { Canvas::ORIGINAL };
            sprite.draw(screen, corner.right + x, corner.top + y);
        }
        if let Some(passage) = &self.passage {
            passage.draw(screen, &backdrop.media.font, ramp);
            if passage.is_page_written() && (is_followed || passage.has_more_pages()) {
                skin.draw_more(screen, area, ramp);
            }
        }
    }
}
