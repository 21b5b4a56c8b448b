//! Dialogues, questions and pages of text.

use super::actor::ActorId;
use super::agenda::Step;
use super::display::Tint;
use super::request::{Bubble, Dialogue, Request};
use super::world::World;
use crate::sim::talk::Words;
use crate::texts::COMMON_BANK;

const WHITE: u8 = 15;
// Entries of `RESS.HQR`.
const PLANET_PICTURE: usize = 15;
const SENDELL_PICTURE: usize = 25;

impl Dialogue {
    pub(super) fn narrated(bank: usize, text: i16) -> Self {
        Self {
            words: Words { bank, text, ramp: WHITE },
            speaker: None,
            bubble: None,
            is_large: true,
            is_voiced: true,
        }
    }

    /// In the small box, and with no bubble.
    pub(super) fn said(words: Words, speaker: ActorId) -> Self {
        Self { words, speaker: Some(speaker), bubble: None, is_large: false, is_voiced: true }
    }
}

impl World {
    pub(super) fn say(&mut self, speaker: ActorId, text: i16, is_large: bool) {
        let dialogue = Dialogue { is_large, ..self.words_of(speaker, text) };
        self.interrupt(Request::Dialogue(dialogue));
    }

    pub(super) fn ask(&mut self, speaker: ActorId, text: i16) {
        let dialogue = self.words_of(speaker, text);
        self.interrupt(Request::Question { dialogue, answers: self.talk.choices.offered.clone() });
    }

    /// The hero reads out what a zone has written on it.
    pub(super) fn read_sign(&mut self, text: i16, ramp: u8) {
        let words = Words { bank: self.display.text_bank, text, ramp };
        self.interrupt(Request::Dialogue(Dialogue::said(words, ActorId::HERO)));
    }

    pub(super) fn read_book(&mut self) {
        self.show_page(PLANET_PICTURE, Dialogue::narrated(COMMON_BANK, 161));
        self.agenda.then(Step::Blackout);
    }

    pub(super) fn read_bonus_list(&mut self) {
        self.agenda.then(Step::Present);
        self.agenda.ask(Request::Dialogue(Dialogue {
            is_voiced: false,
            ..Dialogue::narrated(COMMON_BANK, 162)
        }));
    }

    pub(super) fn hear_sendell(&mut self) {
        self.leave_zoom();
        self.show_page(SENDELL_PICTURE, Dialogue::narrated(self.display.text_bank, 6));
        self.agenda.then(Step::Tint(Tint::Normal));
    }

    fn show_page(&mut self, picture: usize, dialogue: Dialogue) {
        self.agenda.then(Step::FadeOut);
        self.agenda.ask(Request::Page { picture, dialogue });
    }

    fn words_of(&mut self, speaker: ActorId, text: i16) -> Dialogue {
        let side = (!self.talk.hides_bubbles).then(|| self.own.bubbles.side_of(speaker));
        let words =
            Words { bank: self.display.text_bank, text, ramp: self.cast[speaker].text_colour };
        let bubble = side.map(|side| [Bubble::Left, Bubble::Right][side]);
        Dialogue { bubble, ..Dialogue::said(words, speaker) }
    }

    /// Puts something over the scene, and shows the scene again afterwards.
    pub(super) fn interrupt(&mut self, request: Request) {
        self.leave_zoom();
        // Straight after a movie, the screen would otherwise wait for the player in the dark.
        self.fade_in();
        self.agenda.ask(request);
        self.agenda.then(Step::Present);
    }
}
