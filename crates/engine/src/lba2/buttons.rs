//! The buttons that open screens or pick things, and what comes of the screens' answers.

use super::actor::{State, Steering};
use super::agenda::Step;
use super::animation::{AnimationId, Cue};
use super::behaviour::Behaviour;
use super::overlays::Sign;
use super::progress::Item;
use super::request::Request;
use super::time::SECOND;
use super::{Answer, World};
use crate::events::Event;
use crate::sim::pad::TRIGGERS;
use crate::{Button, Buttons};

/// In the order in which the game sees to them.
const ERRANDS: [fn(&mut World); 9] = [
    World::open_menu,
    World::open_options,
    World::pause,
    World::open_inventory,
    World::open_panel,
    World::heed_item_keys,
    World::heed_behaviour_keys,
    World::heed_holomap_key,
    World::recentre_on_request,
];
const BEHAVIOUR_KEYS: [Button; 4] =
    [Button::Normal, Button::Athletic, Button::Aggressive, Button::Discreet];
/// Those that close a screen.
const CLOSERS: Buttons = Buttons::of(&[Button::Recentre, Button::Menu]);
/// How long a pack flies on by itself after a screen, so that the player can find the button.
const GRACE: i32 = SECOND / 2;
/// The first keyframe of a pack's flight after its take-off.
const CRUISING_FRAME: usize = 5;

impl World {
    pub(super) fn read_buttons(&mut self) {
        if !self.display.awaits_fade {
            self.hero.item_in_hand = None;
            self.run_errands(0);
        }
    }

    /// Goes on from the one at `first`. One that opens a screen leaves the rest for later.
    pub(super) fn run_errands(&mut self, first: usize) {
        for (place, errand) in ERRANDS.iter().enumerate().skip(first) {
            errand(self);
            if self.agenda.has_grown() {
                return self.agenda.then(Step::Errands(place + 1));
            }
        }
    }

    /// Whether the player steers him in one of these ways, and he is there to be seen.
    fn is_hero_steered(&self, steerings: &[Steering]) -> bool {
        self.cast.hero().looks.is_some() && steerings.contains(&self.cast.hero().steering)
    }

    /// Whether he is on his feet and in the player's hands.
    fn is_hero_in_hand(&self) -> bool {
        self.is_hero_steered(&[Steering::Player]) && !self.cast.hero().is_in(State::SLIDES)
    }

    pub(super) fn can_use_items(&self) -> bool {
        self.is_hero_in_hand() && self.hero.behaviour.has_inventory()
    }

    fn open_menu(&mut self) {
        if self.pad.take(Button::Menu) && !self.skip_cut_scene() {
            self.outbox.send(Event::StopSamples);
            self.agenda.ask(Request::Menu);
        }
    }

    fn open_options(&mut self) {
        if self.pad.take(Button::Options) {
            self.agenda.ask(Request::Options);
        }
    }

    fn pause(&mut self) {
        if self.pad.take(Button::Pause) {
            self.agenda.ask(Request::Pause);
        }
    }

    fn open_inventory(&mut self) {
        if self.pad.held.has(Button::Inventory) && self.can_use_items() {
            if self.rules.has_screens {
                self.silence_pack();
                self.tidy_inventory();
            }
            self.agenda.ask(Request::Inventory);
        }
    }

    fn open_panel(&mut self) {
        let can_choose = self.is_hero_in_hand() || self.is_hero_steered(&[Steering::Driver]);
        if can_choose && self.pad.take(Button::Behaviours) {
            self.silence_pack();
            self.agenda.ask(Request::BehaviourPanel);
        }
    }

    fn heed_behaviour_keys(&mut self) {
        let mut choices = BEHAVIOUR_KEYS.into_iter().zip(self.hero.behaviour.shortcuts());
        let chosen = choices.find_map(|(key, choice)| choice.filter(|_| self.pad.held.has(key)));
        if let Some(behaviour) = chosen.filter(|_| self.is_hero_in_hand()) {
            self.set_behaviour(behaviour);
            self.show(Sign::Behaviour(behaviour as u8));
        }
    }

    fn heed_holomap_key(&mut self) {
        if self.progress[Item::HOLOMAP] == 1
            && self.is_hero_steered(&[Steering::Player, Steering::Driver])
            && !self.is_cinema()
            && self.pad.take(Button::Holomap)
        {
            self.ask_in_the_dark(Request::Holomap);
        }
    }

    /// For a screen that has nothing of the scene in it.
    pub(super) fn ask_in_the_dark(&mut self, request: Request) {
        if self.rules.has_screens {
            self.outbox.send(Event::StopSamples);
            self.fade_out();
        }
        self.agenda.ask(request);
    }

    /// An answer that does not fit its request counts as [`Answer::Done`].
    pub(super) fn take_answer(&mut self, request: &Request, answer: Answer) {
        match (request, answer) {
            (Request::Menu, _) => {
                self.pad.let_go(TRIGGERS);
                (self.camera.is_stale, self.hero.safety.is_first) = (true, true);
                self.grant_grace();
            }
            (Request::Pause, _) => self.grant_grace(),
            (Request::Inventory, Answer::Item(item)) if self.can_pick(item) => {
                self.close_screen(Button::Inventory);
                self.use_item(item);
            }
            (Request::Inventory, _) => self.close_screen(Button::Inventory),
            (Request::Holomap | Request::Slate | Request::SeenMovies, _) => {
                if let Answer::Choice(page) = answer {
                    self.progress.slate.shown = page as u8;
                }
                if self.rules.has_screens {
                    self.black_out();
                }
                self.close_screen(Button::Holomap);
            }
            (Request::BehaviourPanel, Answer::Behaviour(behaviour)) => self.close_panel(behaviour),
            (Request::BehaviourPanel, _) => self.close_panel(self.hero.behaviour),
            (Request::Clover, _) => self.go_on_living(),
            _ => self.finish_showing(request, answer),
        }
    }

    fn can_pick(&self, item: Item) -> bool {
        usize::from(item.0) < Item::COUNT && self.progress[item] > 0
    }

    fn close_screen(&mut self, opener: Button) {
        if self.rules.has_screens {
            self.pad.let_go(CLOSERS.with(opener));
            if self.is_hovering() {
                self.fly_on();
            }
        }
    }

    fn close_panel(&mut self, chosen: Behaviour) {
        let (was, was_hovering) = (self.hero.behaviour, self.is_hovering());
        let is_offered = self.panel_rows().iter().any(|row| row.contains(&chosen));
        let chosen = if is_offered { chosen } else { was };
        self.pad.let_go(CLOSERS);
        if was == Behaviour::Buggy && chosen != was {
            self.cast.hero_mut().steering = Steering::Player;
            self.leave_buggy(chosen);
        }
        self.set_behaviour(chosen);
        if was_hovering && chosen == was {
            self.fly_on();
        }
    }

    fn fly_on(&mut self) {
        self.hero_plays(AnimationId::WALK, Cue::Loop);
        self.cast.hero_mut().jump_to_keyframe(CRUISING_FRAME, self.clock);
        self.grant_grace();
    }

    fn grant_grace(&mut self) {
        if self.is_hovering() {
            self.hero.hovers_until = self.clock + GRACE;
        }
    }
}
