//! Someone speaks, and the hero may have to answer.

use vestige_raster::Surface;

use super::{Backdrop, Context, Line, Show, SpeechBox};
use crate::sim::Answer;
use crate::ui::{Label, Menu, Place, Plasma, Row};

enum Turn {
    Speaker,
    Player(Menu, Box<Plasma>),
    /// He says the answer at this place, for so many more ticks.
    Hero(usize, u32),
}

pub(crate) struct Conversation {
    line: Option<SpeechBox>,
    bank: usize,
    answers: Vec<i16>,
    rows: Vec<Row>,
    turn: Turn,
}

impl Conversation {
    /// `None` if there is neither a line nor an answer. A question is always written out, and so
    /// is a line that is not a `subtitle`.
    pub(crate) fn open<G: Show>(
        said: &Line,
        is_subtitle: bool,
        answers: &[i16],
        context: &mut Context<G>,
    ) -> Option<Self> {
        let (bank, mut line) = (said.words.bank, SpeechBox::open(said, context));
        if is_subtitle && answers.is_empty() && !context.options.subtitles {
            line = line.map(SpeechBox::without_subtitles);
        }
        let row = |&text: &i16| Row::new(Label::Game(context.text(bank, text).unwrap_or_default()));
        (line.is_some() || !answers.is_empty()).then(|| Self {
            line,
            bank,
            answers: answers.to_vec(),
            rows: answers.iter().map(row).collect(),
            turn: Turn::Speaker,
        })
    }

    /// Gives the answer once it is over.
    pub(crate) fn step<G: Show>(&mut self, context: &mut Context<G>) -> Option<Answer<G>> {
        match &mut self.turn {
            Turn::Speaker => {
                let is_dismissed = self.line.as_mut().is_none_or(|line| line.step(context));
                if self.answers.is_empty() {
                    return is_dismissed.then_some(Answer::Done);
                }
                if is_dismissed || self.line.as_ref().is_some_and(SpeechBox::is_told) {
                    self.turn = Turn::Player(Menu::default(), Box::default());
                }
            }
            Turn::Player(menu, plasma) => {
                plasma.step();
                let place = menu.update(context.pressed, self.answers.len());
                if context.pressed.confirms() || context.is_attract {
                    let ticks = context.speak(self.bank, self.answers[place]);
                    self.turn = Turn::Hero(place, ticks.unwrap_or(0));
                }
            }
            Turn::Hero(place, ticks) => {
                *ticks = ticks.saturating_sub(1);
                if *ticks == 0 || context.skips() || context.goes_on() {
                    context.hush();
                    return Some(Answer::Choice(*place));
                }
            }
        }
        None
    }

    pub(crate) fn draw<G: Show>(&self, screen: &mut Surface, backdrop: &Backdrop<G>) {
        self.line.iter().for_each(|line| line.draw(screen, backdrop, false));
        if let Turn::Player(menu, plasma) = &self.turn {
            menu.draw(screen, &backdrop.skin, plasma, Place::Top, &self.rows);
        }
    }
}
