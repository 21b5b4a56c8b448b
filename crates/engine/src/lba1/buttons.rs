//! The buttons that open screens, and what comes of the screens' answers.

use super::agenda::Step;
use super::hero::Behaviour;
use super::progress::Item;
use super::request::{Answer, Ending, Request};
use super::world::World;
use crate::Button;
use crate::events::Event;

/// In the order in which the game looks at them.
const SCREEN_BUTTONS: [Button; 12] = [
    Button::Menu,
    Button::Options,
    Button::Inventory,
    Button::Behaviours,
    Button::Normal,
    Button::Athletic,
    Button::Aggressive,
    Button::Discreet,
    Button::Recentre,
    Button::Holomap,
    Button::Pause,
    Button::Zoom,
];

impl World {
    pub(super) fn read_buttons(&mut self) {
        if self.own.is_credits {
            if !self.pad.held.is_empty() {
                self.agenda.end(Ending::Abandoned);
            }
        } else if !self.display.awaits_fade {
            self.hero.item_in_hand = None;
            for button in SCREEN_BUTTONS.into_iter().filter(|&button| self.pad.held.has(button)) {
                self.agenda.then(Step::Button(button));
            }
        }
    }

    pub(super) fn heed(&mut self, button: Button) {
        let (is_pressed, hero) = (self.pad.is_pressed(button), self.cast.hero());
        let is_in_hand = self.pad.held.has(button) && self.is_hero_in_hand();
        match button {
            Button::Menu if is_pressed && hero.life > 0 && hero.is_visible() => {
                self.outbox.send(Event::StopSamples);
                self.interrupt(Request::Menu);
            }
            Button::Options if is_pressed => {
                self.outbox.send(Event::StopSamples);
                self.interrupt(Request::Options);
                self.agenda.then(Step::Music);
            }
            Button::Inventory if is_in_hand => {
                self.progress.set_owned(Item::CLOVER, self.progress.clovers > 0);
                self.interrupt(Request::Inventory);
            }
            Button::Behaviours if is_in_hand => self.open_panel(None),
            Button::Normal if is_in_hand => self.open_panel(Some(Behaviour::Normal)),
            Button::Athletic if is_in_hand => self.open_panel(Some(Behaviour::Athletic)),
            Button::Aggressive if is_in_hand => self.open_panel(Some(Behaviour::Aggressive)),
            Button::Discreet if is_in_hand => self.open_panel(Some(Behaviour::Discreet)),
            Button::Recentre if self.pad.held.has(button) => self.recentre(),
            Button::Holomap if is_pressed && self.progress.can_use(Item::HOLOMAP) => {
                self.leave_zoom();
                self.open_holomap();
                self.agenda.then(Step::Present);
            }
            Button::Pause if is_pressed => self.agenda.ask(Request::Pause),
            Button::Zoom if is_pressed => self.display.is_zoomed ^= true,
            _ => {}
        }
    }

    fn open_panel(&mut self, chosen: Option<Behaviour>) {
        if let Some(behaviour) = chosen {
            self.set_behaviour(behaviour);
        } else if self.take_off_protopack() {
            self.outbox.send(Event::StopSamples);
        }
        self.interrupt(Request::BehaviourPanel);
    }

    fn recentre(&mut self) {
        if !self.camera.is_held {
            self.camera.centre_on(self.cast[self.camera.subject].position);
        }
    }

    /// An answer that does not fit its request counts as [`Answer::Done`].
    pub(super) fn take_answer(&mut self, request: &Request, answer: Answer) {
        match (request, answer) {
            (Request::Question { .. }, _) => self.talk.choices.choose(answer),
            (Request::BehaviourPanel, Answer::Behaviour(behaviour)) => {
                self.set_behaviour(behaviour)
            }
            (Request::Inventory, Answer::Item(item)) if self.progress.can_use(item) => {
                self.pad.close_with(Button::Recentre);
                self.use_item(item);
                self.recentre();
            }
            (Request::Inventory, _) => self.pad.close_with(Button::Inventory),
            _ => {}
        }
    }
}
