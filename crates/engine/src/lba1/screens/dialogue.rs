//! Someone speaks over the scene, and the hero may have to answer.

use super::speech_box::SpeechBox;
use super::{Backdrop, Context, Screen};
use crate::Picture;
use crate::lba1::{Answer, Bubble, Dialogue, World};
use crate::ui::{Label, Menu, Place, Plasma, Row, in_the_middle};

const LEFT_BUBBLE: i16 = 91;
const RIGHT_BUBBLE: i16 = 90;
/// From the top of the speaker's head to the bubble.
const BUBBLE_OFFSET: [i32; 2] = [10, -20];

enum Turn {
    Speaker,
    Player(Menu, Box<Plasma>),
    /// He says the answer at this place, for so many more ticks.
    Hero(usize, u32),
}

pub(super) struct Talk {
    line: Option<SpeechBox>,
    bubble: Option<(Bubble, [i32; 2])>,
    bank: usize,
    answers: Vec<i16>,
    rows: Vec<Row>,
    turn: Turn,
}

impl Talk {
    /// `None` if there is neither a line nor an answer.
    pub(super) fn open(
        words: &Dialogue,
        answers: &[i16],
        world: &World,
        context: &mut Context,
    ) -> Option<Self> {
        let mut line = SpeechBox::open(words, context);
        // Questions and narration are always written.
        if !context.options.subtitles && answers.is_empty() && words.speaker.is_some() {
            line = line.map(SpeechBox::without_subtitles);
        }
        let head = words.speaker.map(|speaker| world.camera.pixel(world.cast[speaker].top()));
        let row =
            |&text: &i16| Row::new(Label::Game(context.text(words.bank, text).unwrap_or_default()));
        (line.is_some() || !answers.is_empty()).then(|| Self {
            line,
            bubble: words.bubble.zip(head),
            bank: words.bank,
            answers: answers.to_vec(),
            rows: answers.iter().map(row).collect(),
            turn: Turn::Speaker,
        })
    }
}

impl Screen for Talk {
    fn step(&mut self, context: &mut Context) -> Option<Answer> {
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
                if context.pressed.confirms() {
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

    fn draw(&self, backdrop: &Backdrop) -> Picture {
        let (mut picture, media) = (backdrop.scene(), backdrop.media);
        in_the_middle(&mut picture.canvas, |screen| {
            if let Some((side, [x, y])) = self.bubble {
                let (number, lean) =
                    if side == Bubble::Left { (LEFT_BUBBLE, -1) } else { (RIGHT_BUBBLE, 1) };
                if let Some(sprite) = backdrop.sprite(number) {
                    let width = if side == Bubble::Left { sprite.frame().width() } else { 0 };
                    sprite.draw(screen, x + lean * BUBBLE_OFFSET[0] - width, y + BUBBLE_OFFSET[1]);
                }
            }
            self.line.iter().for_each(|line| line.draw(screen, media));
            if let Turn::Player(menu, plasma) = &self.turn {
                menu.draw(screen, &media.skin, plasma, Place::Top, &self.rows);
            }
        });
        picture
    }
}
