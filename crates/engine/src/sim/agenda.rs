//! What is left of the tick. Keeping it as a list is what lets a tick stop for the player anywhere.

use vestige_formats::adeline::script::Kind;

use super::cast::ActorId;
use super::zones::Survey;
use super::{Ending, Ruleset};
use crate::script::Run;

/// A part of a tick that runs without a stop.
#[derive(Debug)]
pub(super) enum Task<G: Ruleset> {
    Own(G::Step),
    /// The actors' turns, from this phase of this one's.
    Turn(ActorId, Phase),
    /// The rest of a Track or Life script.
    Script(ActorId, Run),
    /// The rest of an actor's zones, from this one on.
    Survey(Survey<G::Unit>, usize),
    Ask(Box<G::Request>),
    End(Ending),
}

/// A part of an actor's turn.
#[derive(Debug, Clone, Copy)]
pub(super) enum Phase {
    Start,
    /// Steering, and then its Track.
    Steer,
    Move,
    Life,
    /// Drowning and death.
    Fate,
    End,
}

/// The tasks to come. Those that a task adds are done, in order, before any that were waiting.
#[derive(Debug, Default)]
pub(crate) struct Agenda<G: Ruleset> {
    /// The last is the next, once those from `settled` on have been turned round.
    tasks: Vec<Task<G>>,
    settled: usize,
}

impl<G: Ruleset> Agenda<G> {
    pub(crate) fn then(&mut self, step: G::Step) {
        self.tasks.push(Task::Own(step));
    }

    pub(crate) fn extend(&mut self, steps: impl IntoIterator<Item = G::Step>) {
        self.add(steps.into_iter().map(Task::Own));
    }

    pub(crate) fn ask(&mut self, request: G::Request) {
        self.tasks.push(Task::Ask(Box::new(request)));
    }

    pub(crate) fn end(&mut self, ending: Ending) {
        self.tasks.push(Task::End(ending));
    }

    /// Whether the task in hand has added any.
    pub(crate) fn has_grown(&self) -> bool {
        self.tasks.len() > self.settled
    }

    /// Drops what is left of a Life script that has stopped for a request.
    pub(crate) fn cut_life_short(&mut self) {
        let before = self.tasks.len();
        self.tasks.retain(|task| !matches!(task, Task::Script(_, run) if run.kind() == Kind::Life));
        self.settled -= before - self.tasks.len();
    }

    pub(super) fn add(&mut self, tasks: impl IntoIterator<Item = Task<G>>) {
        self.tasks.extend(tasks);
    }

    pub(super) fn next(&mut self) -> Option<Task<G>> {
        self.tasks[self.settled..].reverse();
        let task = self.tasks.pop();
        self.settled = self.tasks.len();
        task
    }
}
