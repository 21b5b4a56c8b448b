//! What is left of the tick. Keeping it as a list is what lets a tick stop for the player anywhere.

use super::actor::ActorId;
use super::display::Tint;
use super::request::{Ending, Request};
use super::zones::Survey;
use crate::Button;
use crate::script::Run;

/// A part of a tick that runs without a stop.
#[derive(Debug, Clone)]
pub(super) enum Step {
    /// Loads the scene that has been asked for.
    Load,
    /// Sees to the buttons that open screens.
    Buttons,
    /// Sees to one of them.
    Button(Button),
    /// Brings back the scene's music after the options.
    Music,
    /// Ambience and extras.
    Surroundings,
    /// An actor's turn, which is steering and then the steps up to [`Step::Fate`].
    Turn(ActorId),
    /// Runs a Track or Life script, or the rest of it.
    Script(ActorId, Run),
    Move(ActorId),
    Zones(Survey),
    Life(ActorId),
    /// Drowning, death, and whose turn is next.
    Fate(ActorId),
    /// Keeps the camera's subject in view.
    Follow,
    /// What the original does while it draws.
    Present,
    FadeOut,
    /// Leaves the screen black, to fade in at the next [`Step::Present`].
    Blackout,
    Tint(Tint),
    Zoom(bool),
    Ask(Box<Request>),
    End(Ending),
}

/// The steps to come. Those that a step adds are taken, in order, before any that were waiting.
#[derive(Debug, Default)]
pub(super) struct Agenda {
    /// The last is the next, once those from `settled` on have been turned round.
    steps: Vec<Step>,
    settled: usize,
}

impl Agenda {
    pub(super) fn then(&mut self, step: Step) {
        self.steps.push(step);
    }

    pub(super) fn extend(&mut self, steps: impl IntoIterator<Item = Step>) {
        self.steps.extend(steps);
    }

    pub(super) fn ask(&mut self, request: Request) {
        self.then(Step::Ask(Box::new(request)));
    }

    /// Whether the step being taken has added any.
    pub(super) fn has_grown(&self) -> bool {
        self.steps.len() > self.settled
    }

    pub(super) fn next(&mut self) -> Option<Step> {
        self.steps[self.settled..].reverse();
        let step = self.steps.pop();
        self.settled = self.steps.len();
        step
    }
}
