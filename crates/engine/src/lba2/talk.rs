//! Dialogues, questions, pictures and found items.

use vestige_formats::adeline::Game;

use super::actor::ActorId;
use super::overlays::Sign;
use super::progress::Item;
use super::request::{Dialogue, Request};
use super::{Answer, World};
use crate::events::Event;
use crate::settings::Language;
use crate::sim::choices::Choices;
use crate::texts::{COMMON_BANK, Texts};
use crate::{Button, Buttons};

/// The bit of a text's style that has it float over its speaker while the game goes on.
const ASIDE: u8 = 8;
/// What closes a found item. These count as up afterwards, until they have been let go.
const ACTIONS: Buttons = Buttons::of(&[Button::Action, Button::Talk, Button::Menu]);
/// The same for a dialogue.
const TRIGGERS: Buttons = ACTIONS.union(Buttons::of(&[
    Button::Throw,
    Button::Recentre,
    Button::Inventory,
    Button::Behaviours,
]));

/// What the game remembers from one dialogue to the next.
#[derive(Debug, Clone, Default)]
pub(crate) struct Talk {
    pub hides_bubbles: bool,
    pub choices: Choices,
}

impl World {
    /// That of the scene's island.
    pub(crate) fn text_bank(&self) -> usize {
        COMMON_BANK + 1 + usize::from(self.stage.settings.island)
    }

    pub(super) fn words_of(&self, speaker: ActorId, text: i16) -> Dialogue {
        let (colour, bubble) = (self.cast[speaker].text_colour, !self.talk.hides_bubbles);
        Dialogue { bank: self.text_bank(), text, colour, speaker, bubble }
    }

    pub(super) fn say(&mut self, dialogue: Dialogue) {
        if self.needs_box(dialogue) {
            self.interrupt(Request::Dialogue(dialogue));
        }
    }

    pub(super) fn ask(&mut self, speaker: ActorId, text: i16) {
        self.overlays.clear_words();
        let (dialogue, answers) = (self.words_of(speaker, text), self.talk.choices.offered.clone());
        self.interrupt(Request::Question { dialogue, answers });
    }

    pub(super) fn show_picture(&mut self, number: u8, effect: u8, dialogue: Option<Dialogue>) {
        self.fade_out();
        let dialogue = dialogue.filter(|&dialogue| self.needs_box(dialogue));
        self.agenda.ask(Request::Picture { number, effect, dialogue });
    }

    pub(super) fn hold_up(&mut self, item: Item) {
        self.overlays.clear_words();
        self.centre_on_find();
        self.interrupt(Request::FoundItem(item));
    }

    /// A weapon is taken in hand if the hero lacks the one that he has chosen.
    pub(super) fn receive(&mut self, item: Item) {
        // The game goes by the model, so the blowtron does not count as the blowgun.
        let item = Item(self.progress.model_of(item));
        if item == Item::DARTS {
            self.gather_darts();
        }
        let is_weapon = [Item::DARTS, Item::BALL, Item::BLOWGUN, Item::GLOVE].contains(&item);
        if is_weapon && !self.progress.has(self.progress.weapon) {
            self.progress.weapon = item;
        }
    }

    /// Goes on from one of the requests that scripts make.
    pub(super) fn finish_showing(&mut self, request: &Request, answer: Answer) {
        match *request {
            Request::Dialogue(_) => self.pad.let_go(TRIGGERS),
            Request::Question { .. } => {
                self.talk.choices.choose(answer);
                self.pad.let_go(TRIGGERS);
            }
            Request::Picture { dialogue, .. } => {
                self.pad.let_go(dialogue.map_or(Buttons::NONE, |_| TRIGGERS));
                self.black_out();
            }
            Request::FoundItem(item) => {
                self.pad.let_go(ACTIONS);
                self.receive(item);
            }
            Request::Movie(_) => self.finish_movie(answer == Answer::Quit),
            _ => {}
        }
    }

    /// Ends what others are saying. An aside is then started, and a text that the bank lacks is
    /// dropped.
    fn needs_box(&mut self, dialogue @ Dialogue { text, speaker, .. }: Dialogue) -> bool {
        self.overlays.clear_words();
        let style = self.style_of(dialogue);
        if style.is_some_and(|style| style & ASIDE != 0) {
            self.show(Sign::Aside { text, speaker });
            self.outbox.send(Event::Aside(text));
        }
        style.is_some_and(|style| style & ASIDE == 0)
    }

    /// It is taken from the first language, so that the game is the same in all of them.
    fn style_of(&mut self, Dialogue { bank, text, .. }: Dialogue) -> Option<u8> {
        let texts = Texts::new(&self.files, Game::Lba2);
        let language = texts.languages().next();
        let line = texts.line(language.unwrap_or(Language::English), bank, text);
        Some(self.tolerate(line)??.style)
    }

    /// Straight after a fade, the screen would otherwise wait for the player in the dark.
    fn interrupt(&mut self, request: Request) {
        self.fade_in();
        self.agenda.ask(request);
    }
}
