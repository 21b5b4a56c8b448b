//! LBA2's own parts of a tick, and their order.

use super::World;
use super::actor::{ActorId, State, Steering, Traits};
use super::hero::Acting;
use super::time::TICK;
use crate::Controls;
use crate::events::Event;
use crate::sim::Ending;

/// A part of a tick that runs without a stop.
#[derive(Debug, Clone)]
pub(crate) enum Step {
    /// Loads the scene that has been asked for.
    Load,
    /// Moves the clock on, and sees to the buttons that open screens.
    Buttons(Controls),
    /// The rest of those buttons, from this one on.
    Errands(usize),
    /// Ambience, extras and weather, and then the actors' turns.
    Surroundings,
    /// What comes between an actor's zones and its Life.
    Linger(ActorId),
    /// What the original does while it draws.
    Present,
    /// What follows the first picture of a scene.
    Welcome,
}

impl World {
    pub(super) fn begin_tick(&mut self, controls: Controls) {
        if self.departure.is_some() && !self.leaves_demo_part() {
            self.leave_scene();
        }
        self.agenda.extend([Step::Buttons(controls), Step::Surroundings]);
    }

    pub(super) fn take(&mut self, step: Step) {
        match step {
            Step::Load => match self.load_scene() {
                Some(()) => self.own.is_first_tick = true,
                None => self.agenda.end(Ending::Closed),
            },
            Step::Buttons(controls) => {
                self.clock = self.clock + TICK;
                self.read_controls(controls);
                self.read_buttons();
            }
            Step::Errands(first) => self.run_errands(first),
            Step::Surroundings => self.stir_surroundings(),
            Step::Linger(id) => self.linger(id),
            Step::Present => self.present(),
            Step::Welcome => self.welcome(),
        }
    }

    fn stir_surroundings(&mut self) {
        self.read_paces();
        self.camera.is_held = false;
        self.play_ambience();
        self.cast.iter_mut().for_each(|actor| actor.hit_by = None);
        self.move_extras();
        self.move_flows();
        self.move_rain();
        self.start_turns();
    }

    pub(super) fn move_through_zones(&mut self, id: ActorId) {
        if !self.own.is_first_tick {
            self.move_actor(id);
        }
        if self.cast[id].is(Traits::ENTERS_ZONES) {
            self.feel_zones(id);
        }
        if self.agenda.has_grown() { self.agenda.then(Step::Linger(id)) } else { self.linger(id) }
    }

    fn linger(&mut self, id: ActorId) {
        self.keep_humming(id);
        if id == ActorId::HERO {
            self.cast[id].own.state.remove(State::FLIES | State::MAY_FALL);
            self.pick_up_darts();
            if self.rules.is_attract {
                self.hero.acting = Acting::No;
            }
            if self.cast[id].steering == Steering::Driver {
                self.examine_from_buggy();
            }
        }
    }

    pub(super) fn end_tick(&mut self) {
        self.follow_with_camera();
        self.agenda.then(Step::Present);
        self.agenda.extend(self.own.is_first_tick.then_some(Step::Welcome));
    }

    fn welcome(&mut self) {
        self.own.is_first_tick = false;
        if std::mem::take(&mut self.own.is_arriving) {
            self.autosave();
        }
        self.start_music();
    }

    pub(super) fn start_music(&mut self) {
        if let Some(tune) = self.stage.music().filter(|_| !self.progress.is_finale()) {
            self.outbox.send(Event::Music(tune));
        }
    }
}
