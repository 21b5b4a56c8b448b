//! LBA1's own parts of a tick, and their order.

use super::actor::{ActorId, Traits};
use super::display::Tint;
use super::request::Ending;
use super::world::World;
use crate::sim::Ruleset;
use crate::{Button, Controls};

/// A part of a tick that runs without a stop.
#[derive(Debug, Clone)]
pub(crate) enum Step {
    /// Loads the scene that has been asked for.
    Load,
    /// Sees to the buttons that open screens.
    Buttons,
    /// Sees to one of them.
    Button(Button),
    /// Brings back the scene's music after the options.
    Music,
    /// Ambience and extras, and then the actors' turns.
    Surroundings,
    /// Takes the fragments off if the camera's subject has left their zone.
    Fragments,
    /// Keeps the camera's subject in view.
    Follow,
    /// What the original does while it draws.
    Present,
    FadeOut,
    /// Leaves the screen black, to fade in at the next [`Step::Present`].
    Blackout,
    Tint(Tint),
    Zoom(bool),
}

impl World {
    pub(super) fn begin_tick(&mut self, controls: Controls) {
        self.clock = self.clock + super::Lba1::TICK;
        self.read_pad(controls, false);
        if self.departure.is_some() {
            self.leave_scene();
        }
        self.agenda.extend([Step::Buttons, Step::Surroundings]);
    }

    pub(super) fn take(&mut self, step: Step) {
        match step {
            Step::Load => {
                if self.load_scene().is_none() {
                    self.agenda.end(Ending::Closed);
                }
            }
            Step::Buttons => self.read_buttons(),
            Step::Button(button) => self.heed(button),
            Step::Music => self.resume_music(),
            Step::Surroundings => self.stir_surroundings(),
            Step::Fragments => self.leave_fragment_zone(),
            Step::Follow => self.camera.keep_in_view(self.cast[self.camera.subject].position),
            Step::Present => self.present(),
            Step::FadeOut => self.fade_out(),
            Step::Blackout => self.black_out(),
            Step::Tint(tint) => self.display.tint = tint,
            Step::Zoom(is_zoomed) => self.display.is_zoomed = is_zoomed,
        }
    }

    fn stir_surroundings(&mut self) {
        self.camera.is_held = false;
        self.play_ambience();
        self.cast.iter_mut().for_each(|actor| actor.hit_by = None);
        self.move_extras();
        self.start_turns();
    }

    pub(super) fn move_through_zones(&mut self, id: ActorId) {
        let attempted = self.move_actor(id);
        if self.cast[id].is(Traits::ENTERS_ZONES) {
            self.feel_zones(id, attempted);
        }
    }
}
