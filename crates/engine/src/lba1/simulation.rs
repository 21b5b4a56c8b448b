//! A game under way: the order of a tick, and the ways into it from outside.

use vestige_asset::{Error, Result, text};
use vestige_formats::adeline::Game;
use vestige_formats::adeline::script::Kind;

use super::actor::{ActorId, Traits};
use super::agenda::Step;
use super::host::Performer;
use super::progress::Item;
use super::request::{Answer, Ending, Outcome};
use super::stage::Departure;
use super::world::{Rules, World};
use super::{assets, story};
use crate::events::Event;
use crate::script::{Program, Run};
use crate::{Controls, GameFiles};

/// How a game begins.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Opening<'a> {
    /// A new game.
    New {
        /// The name for its saves, in the game's code page.
        player: &'a [u8],
        /// The story starts in 0.
        scene: usize,
    },
    /// The bytes of a save.
    Saved(&'a [u8]),
    /// The credits, which any button ends.
    Credits,
}

/// LBA1 without its screens. The same files, seed, controls and answers give the same game.
pub struct Simulation {
    world: World,
    program: Program,
    outcome: Outcome,
}

impl Simulation {
    /// Fails if the save or the first scene cannot be read. That scene is loaded by the first tick.
    pub fn start(files: &GameFiles, opening: Opening, seed: u32) -> Result<Self> {
        let mut world = World::new(files, seed);
        match opening {
            Opening::New { player, scene } => {
                world.player = text::until_nul(player).to_vec();
                world.departure = Some(Departure { scene, position: None });
            }
            Opening::Saved(bytes) => world.restore(bytes)?,
            Opening::Credits => {
                // Being in the scene already, the game is not saved on coming into it.
                world.stage.number = Some(story::CREDITS_SCENE);
                world.departure = Some(Departure { scene: story::CREDITS_SCENE, position: None });
                (world.is_credits, world.display.hides_shadows) = (true, true);
                world.outbox.send(story::credits_music(world.edition));
            }
        }
        if let Some(Departure { scene, .. }) = world.departure {
            assets::scene(files, story::scene_for(scene, &world.progress))?;
        }
        Ok(Self { world, program: Program::empty(Game::Lba1), outcome: Outcome::Ticked })
    }

    /// Plays a tick, as far as its first request. Does nothing while one is unanswered.
    pub fn advance(&mut self, controls: Controls) -> &Outcome {
        if self.outcome == Outcome::Ticked {
            let world = &mut self.world;
            world.clock = world.clock + 1;
            world.pad.read(controls, world.rules);
            if world.departure.is_some() {
                world.leave_scene();
            }
            world.agenda.extend([Step::Buttons, Step::Surroundings]);
            self.outcome = self.work();
        }
        &self.outcome
    }

    /// Goes on with the tick from its request, as far as the next. Does nothing if there is none.
    pub fn answer(&mut self, answer: Answer) -> &Outcome {
        if let Outcome::Waiting(request) = &self.outcome {
            self.world.take_answer(request, answer);
            self.outcome = self.work();
        }
        &self.outcome
    }

    /// What the last call has given.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// What has happened since they were last taken, in order.
    pub fn take_events(&mut self) -> Vec<Event> {
        self.world.outbox.take()
    }

    /// The state, which can be drawn at a request as well as after a tick.
    pub fn world(&self) -> &World {
        &self.world
    }

    #[cfg(test)]
    pub(super) fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    /// Changes the rules from now on.
    pub fn set_rules(&mut self, rules: Rules) {
        self.world.rules = rules;
    }

    /// Before the first tick: whether the story is at its very start, where even a saved game is
    /// preceded by the introduction.
    pub fn needs_introduction(&self) -> bool {
        let World { stage, departure, progress, .. } = &self.world;
        stage.number.is_none() && departure.is_some_and(|to| to.scene == 0) && progress.chapter == 0
    }

    /// What the original would save now. `None` unless a living hero is in a scene.
    pub fn save(&self) -> Option<Vec<u8>> {
        let World { stage, cast, is_credits, .. } = &self.world;
        (stage.number.is_some() && cast.hero().life > 0 && !is_credits).then(|| self.world.save())
    }

    /// The same, but to start where the hero stands. `None` also unless he is on his feet, on
    /// scenery and in the player's hands. The scene's other actors start afresh.
    pub fn save_here(&self) -> Option<Vec<u8>> {
        let (world, hero) = (&self.world, self.world.cast.hero());
        let is_steady = !hero.is_falling && !hero.playback.is_in_charge && hero.carrier.is_none();
        self.save()
            .filter(|_| is_steady && world.is_hero_in_hand() && world.departure.is_none())?;
        Some(world.save_at(world.stage.number?, hero.position))
    }

    /// For the console: the next tick starts in this scene.
    pub fn go_to_scene(&mut self, scene: usize) -> Result<()> {
        assets::scene(&self.world.files, scene)?;
        self.world.departure = Some(Departure { scene, position: None });
        Ok(())
    }

    /// For the console.
    pub fn set_flag(&mut self, flag: u8, value: u8) {
        self.world.progress.flags[usize::from(flag)] = value;
    }

    /// For the console.
    pub fn give(&mut self, item: usize) -> Result<()> {
        if item >= Item::COUNT {
            return Err(Error::mistake(format!(
                "the items are numbered from 0 to {}",
                Item::COUNT - 1
            )));
        }
        let (item, progress) = (Item(item as u8), &mut self.world.progress);
        progress.set_owned(item, true);
        if item == Item::CLOVER {
            progress.clovers = progress.clovers.saturating_add(1).min(progress.clover_boxes);
        }
        Ok(())
    }

    fn work(&mut self) -> Outcome {
        while let Some(step) = self.world.agenda.next() {
            if let Some(outcome) = self.take(step) {
                return outcome;
            }
        }
        Outcome::Ticked
    }

    /// Gives an outcome if the tick cannot go on.
    fn take(&mut self, step: Step) -> Option<Outcome> {
        let world = &mut self.world;
        match step {
            Step::Load => match world.load_scene() {
                Some(program) => self.program = program,
                None => return Some(Outcome::Ended(Ending::Closed)),
            },
            Step::Buttons => world.read_buttons(),
            Step::Button(button) => world.heed(button),
            Step::Music => world.resume_music(),
            Step::Surroundings => world.stir_surroundings(),
            Step::Turn(id) => world.start_turn(id),
            Step::Script(id, run) => {
                let rest = run.go_on(&mut self.program, &mut Performer { world, id });
                world.agenda.extend(rest.map(|rest| Step::Script(id, rest)));
            }
            Step::Move(id) => {
                let attempted = world.move_actor(id);
                if world.cast[id].is(Traits::ENTERS_ZONES) {
                    world.start_survey(id, attempted);
                }
            }
            Step::Zones(survey) => world.survey(survey),
            Step::Life(id) => world.start_script(id, Kind::Life),
            Step::Fate(id) => {
                world.meet_fate(id);
                // A change of scene ends the tick, with the rest of the cast left waiting.
                if world.departure.is_none() {
                    world.call_on(world.cast.after(id));
                }
            }
            Step::Follow => world.camera.keep_in_view(world.cast[world.camera.subject].position),
            Step::Present => world.present(),
            Step::FadeOut => world.fade_out(),
            Step::Blackout => world.black_out(),
            Step::Tint(tint) => world.display.tint = tint,
            Step::Zoom(is_zoomed) => world.display.is_zoomed = is_zoomed,
            Step::Ask(request) => return Some(Outcome::Waiting(*request)),
            Step::End(ending) => return Some(Outcome::Ended(ending)),
        }
        None
    }
}

impl World {
    fn stir_surroundings(&mut self) {
        self.camera.is_held = false;
        self.play_ambience();
        self.cast.iter_mut().for_each(|actor| actor.hit_by = None);
        self.move_extras();
        self.call_on(Some(ActorId::HERO));
    }

    /// Gives an actor its turn. After the last, the scene is shown.
    fn call_on(&mut self, actor: Option<ActorId>) {
        match actor {
            Some(id) => self.agenda.then(Step::Turn(id)),
            None => self.agenda.extend([Step::Follow, Step::Present]),
        }
    }

    fn start_turn(&mut self, id: ActorId) {
        if self.cast[id].is_dead {
            return self.call_on(self.cast.after(id));
        }
        if self.cast[id].life == 0 {
            self.start_dying(id);
        }
        self.steer(id);
        self.cast[id].last_position = self.cast[id].position;
        self.start_script(id, Kind::Track);
        self.agenda.extend([Step::Move(id), Step::Life(id), Step::Fate(id)]);
    }

    fn start_script(&mut self, id: ActorId, kind: Kind) {
        if let Some(run) = Run::start(id.0.into(), kind, &self.cast[id].bookmarks) {
            self.agenda.then(Step::Script(id, run));
        }
    }
}
