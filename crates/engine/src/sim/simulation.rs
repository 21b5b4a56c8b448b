//! A game under way: the order of a tick, and the ways into it from outside.

use vestige_asset::{Error, Result};
use vestige_formats::adeline::script::Kind;

use super::agenda::{Phase, Task};
use super::cast::ActorId;
use super::host::Performer;
use super::stage::Departure;
use super::{Answer, Outcome, Rules, Ruleset, World, assets};
use crate::events::Event;
use crate::script::{Program, Run};
use crate::{Controls, GameFiles, SavePoint};

/// How a game begins.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Opening<'a> {
    /// A new game.
    New {
        /// The name for its saves, in the game's code page.
        player: &'a [u8],
        /// The story starts in 0.
        scene: usize,
    },
    /// The bytes of a save.
    Saved(&'a [u8]),
    /// The credits, where these are a scene. Any button ends them.
    Credits,
}

impl Opening<'_> {
    /// A new game for which no name has been asked.
    pub(crate) fn scene(scene: usize) -> Self {
        Self::New { player: b"Test", scene }
    }
}

/// A game without its screens. The same files, seed, controls and answers give the same game.
pub(crate) struct Simulation<G: Ruleset> {
    world: World<G>,
    outcome: Outcome<G::Request>,
}

impl<G: Ruleset> Simulation<G> {
    /// Fails if the save or the first scene cannot be read.
    pub(crate) fn start(files: &GameFiles, opening: Opening, seed: u32) -> Result<Self> {
        let mut world = World::new(files, seed);
        G::open(&mut world, opening)?;
        Ok(Self { world, outcome: Outcome::Ticked })
    }

    /// Plays a tick, as far as its first request. Does nothing while one is unanswered.
    pub(crate) fn advance(&mut self, controls: Controls) -> &Outcome<G::Request> {
        if self.outcome == Outcome::Ticked {
            G::begin_tick(&mut self.world, controls);
            self.outcome = self.world.work();
        }
        &self.outcome
    }

    /// Goes on with the tick from its request, as far as the next. Does nothing if there is none.
    pub(crate) fn answer(&mut self, answer: Answer<G>) -> &Outcome<G::Request> {
        if let Outcome::Waiting(request) = &self.outcome {
            G::take_answer(&mut self.world, request, answer);
            self.outcome = self.world.work();
        }
        &self.outcome
    }

    /// What the last call has given.
    pub(crate) fn outcome(&self) -> &Outcome<G::Request> {
        &self.outcome
    }

    /// What has happened since they were last taken, in order.
    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        self.world.outbox.take()
    }

    /// The state, which can be drawn at a request as well as after a tick.
    pub(crate) fn world(&self) -> &World<G> {
        &self.world
    }

    #[cfg(test)]
    pub(crate) fn world_mut(&mut self) -> &mut World<G> {
        &mut self.world
    }

    /// Changes the rules from now on.
    pub(crate) fn set_rules(&mut self, rules: Rules) {
        self.world.rules = rules;
    }

    /// `None` if the game cannot be saved now.
    pub(crate) fn save(&self, point: SavePoint) -> Option<Vec<u8>> {
        G::save(&self.world, point)
    }

    /// For the console: the next tick starts in this scene.
    pub(crate) fn go_to_scene(&mut self, scene: usize) -> Result<()> {
        assets::scene::<G>(&self.world.files, scene)?;
        self.world.departure = Some(Departure { scene, position: None });
        Ok(())
    }

    /// For the console.
    pub(crate) fn set_flag(&mut self, flag: usize, value: i32) -> Result<()> {
        G::set_flag(&mut self.world, flag, value)
    }

    /// For the console.
    pub(crate) fn give(&mut self, item: usize) -> Result<()> {
        if item >= G::ITEMS {
            let last = G::ITEMS - 1;
            return Err(Error::mistake(format!("the items are numbered from 0 to {last}")));
        }
        G::give(&mut self.world, item as u8);
        Ok(())
    }
}

impl<G: Ruleset> World<G> {
    /// Works through the agenda, until it is empty or the tick cannot go on.
    fn work(&mut self) -> Outcome<G::Request> {
        while let Some(task) = self.agenda.next() {
            match task {
                Task::Own(step) => G::take(self, step),
                Task::Turn(id, phase) => self.take_turns(id, phase),
                Task::Script(id, run) => self.run_script(id, run),
                Task::Survey(survey, first) => self.survey(survey, first),
                Task::Ask(request) => return Outcome::Waiting(*request),
                Task::End(ending) => return Outcome::Ended(ending),
            }
        }
        Outcome::Ticked
    }

    /// Gives each actor its turn, and then ends the tick.
    pub(crate) fn start_turns(&mut self) {
        self.agenda.add([Task::Turn(ActorId::HERO, Phase::Start)]);
    }

    /// Goes on from a phase of one actor's turn, until something has to come first.
    fn take_turns(&mut self, id: ActorId, phase: Phase) {
        let mut next = Some((id, phase));
        while let Some((id, phase)) = next {
            if self.agenda.has_grown() {
                return self.agenda.add([Task::Turn(id, phase)]);
            }
            next = self.play_phase(id, phase);
        }
    }

    /// Gives the one that follows, unless the turns are over.
    fn play_phase(&mut self, id: ActorId, phase: Phase) -> Option<(ActorId, Phase)> {
        let next = match phase {
            Phase::Start if self.cast[id].is_dead => Phase::End,
            Phase::Start => {
                if self.cast[id].life == 0 {
                    G::start_dying(self, id);
                }
                Phase::Steer
            }
            Phase::Steer => {
                G::steer(self, id);
                self.cast[id].last_position = self.cast[id].position;
                self.start_script(id, Kind::Track);
                Phase::Move
            }
            Phase::Move => {
                G::move_actor(self, id);
                Phase::Life
            }
            Phase::Life => {
                self.start_script(id, Kind::Life);
                Phase::Fate
            }
            // A change of scene ends the tick, with the rest of the cast left waiting.
            Phase::Fate => {
                (G::meet_fate(self, id) && self.departure.is_none()).then_some(Phase::End)?
            }
            Phase::End => {
                let next = self.cast.after(id);
                if next.is_none() {
                    G::end_tick(self);
                }
                return Some((next?, Phase::Start));
            }
        };
        Some((id, next))
    }

    fn start_script(&mut self, id: ActorId, kind: Kind) {
        match Run::start(id, kind, &self.cast[id].bookmarks) {
            Some(run) if self.agenda.has_grown() => self.agenda.add([Task::Script(id, run)]),
            Some(run) => self.run_script(id, run),
            None => {}
        }
    }

    fn run_script(&mut self, id: ActorId, run: Run) {
        let mut program = std::mem::replace(&mut self.program, Program::empty(G::GAME));
        let rest = run.go_on(&mut program, &mut Performer { world: self, id });
        self.program = program;
        self.agenda.add(rest.map(|rest| Task::Script(id, rest)));
    }
}
