//! Dialogues, questions, pictures and found items.

use vestige_formats::adeline::Game;
use vestige_raster::Canvas;

use super::actor::ActorId;
use super::animation::AnimationId;
use super::overlays::Sign;
use super::progress::Item;
use super::request::{Dialogue, Request};
use super::{Answer, World};
use crate::events::Event;
use crate::settings::Language;
use crate::sim::talk::Words;
use crate::texts::{COMMON_BANK, Texts};
use crate::{Button, Buttons};

// The bits of a text's style.
pub(super) const LARGE: u8 = 1 << 1;
pub(super) const WHOLE_SCREEN: u8 = 1 << 2;
/// It floats over its speaker while the game goes on.
const ASIDE: u8 = 1 << 3;
pub(super) const BY_RADIO: u8 = 1 << 5;
pub(super) const EXPLANATION: u8 = 1 << 6;

// The ramps of the palette that words are written in.
pub(super) const HERO_RAMP: u8 = 12;
pub(super) const ZOE_RAMP: u8 = 4;

/// Of the usual box, which is at the foot of the picture.
pub(super) const BOX_HEIGHT: i32 = 130;
/// Around a box.
pub(super) const MARGIN: i32 = 8;

/// What closes a found item. These count as up afterwards, until they have been let go.
const ACTIONS: Buttons = Buttons::of(&[Button::Action, Button::Talk, Button::Menu]);
/// The same for a dialogue.
const TRIGGERS: Buttons = ACTIONS.union(Buttons::of(&[
    Button::Throw,
    Button::Recentre,
    Button::Inventory,
    Button::Behaviours,
]));

impl World {
    /// That of the scene's island.
    pub(crate) fn text_bank(&self) -> usize {
        COMMON_BANK + 1 + usize::from(self.stage.settings.island)
    }

    pub(super) fn words_of(&self, speaker: ActorId, text: i16) -> Dialogue {
        let (ramp, bubble) = (self.cast[speaker].text_colour, !self.talk.hides_bubbles);
        Dialogue { words: Words { bank: self.text_bank(), text, ramp }, speaker, bubble }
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
            Request::Dialogue(dialogue) => {
                self.pad.let_go(TRIGGERS);
                self.end_gestures(dialogue);
            }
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
                self.lower_arms();
            }
            Request::Movie(_) => self.finish_movie(answer == Answer::Skipped),
            _ => {}
        }
    }

    /// A speaker who was seen above the box starts again what it was doing.
    fn end_gestures(&mut self, dialogue @ Dialogue { speaker: id, .. }: Dialogue) {
        if self.rules.has_screens && self.leaves_speaker_in_view(dialogue) {
            let gestures = self.clip_of(id, self.cast[id].own.talk_animation).1;
            let speaker = &mut self.cast[id];
            speaker.play_after(gestures, speaker.playback.clip.clone(), self.clock);
        }
    }

    fn leaves_speaker_in_view(&mut self, dialogue: Dialogue) -> bool {
        let foot = self.display.letterbox.window(Canvas::ORIGINAL).bottom - MARGIN;
        let [_, y] = self.pixel(self.cast[dialogue.speaker].position);
        let is_usual = |style| style & (LARGE | WHOLE_SCREEN | EXPLANATION) == 0;
        y <= foot - BOX_HEIGHT && self.style_of(dialogue.words).is_some_and(is_usual)
    }

    /// The hero stands still, though scripts are told that he goes on with what he was doing. One
    /// that has made him walk need not stop him.
    fn lower_arms(&mut self) {
        if self.rules.has_screens {
            let [turning, idling] = [AnimationId::TURN_LEFT, AnimationId::IDLE]
                .map(|animation| self.clip_of(ActorId::HERO, animation).1);
            self.cast.hero_mut().play_after(turning, idling, self.clock);
        }
    }

    /// Ends what others are saying. An aside is then started, and a text that the bank lacks is
    /// dropped.
    fn needs_box(&mut self, Dialogue { words, speaker, .. }: Dialogue) -> bool {
        self.overlays.clear_words();
        let (text, style) = (words.text, self.style_of(words));
        if style.is_some_and(|style| style & ASIDE != 0) {
            self.show(Sign::Aside { text, speaker });
            self.outbox.send(Event::Aside(text));
        }
        style.is_some_and(|style| style & ASIDE == 0)
    }

    /// It is taken from the first language, so that the game is the same in all of them.
    fn style_of(&mut self, Words { bank, text, .. }: Words) -> Option<u8> {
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
