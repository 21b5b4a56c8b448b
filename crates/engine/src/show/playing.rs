//! A game with all its screens: the simulation, and whatever it is waiting for.

use std::cell::RefCell;
use std::collections::{HashSet, VecDeque};
use std::rc::Rc;

use vestige_asset::{Error, Fields, Result};
use vestige_audio::Cue;

use super::{Act, Backdrop, Context, Media, Opened, Show, tick_length};
use crate::controls::DIRECTIONS;
use crate::events::Event;
use crate::headless::Unattended;
use crate::picture::Framing;
use crate::settings::Options;
use crate::sim::{Answer, Ending, Outcome, Rules, Simulation, World};
use crate::ui::Presses;
use crate::{Button, Buttons, Command, Controls, Game, Output, Picture, SavePoint, Start, Status};

pub(crate) struct Playing<G: Show> {
    pub(super) media: Rc<Media<G>>,
    seed: u32,
    memory: G::Memory,
    pub(super) running: Running<G>,
    is_attract: bool,
    /// The buttons that end the whole programme.
    ended_by: Buttons,
    shows_zones: bool,
    /// Met in drawing the last picture.
    picture_faults: RefCell<Vec<Error>>,
    reported: HashSet<Error>,
}

/// How far the programme has come.
pub(super) struct Running<G: Show> {
    /// What follows the screen and the simulation.
    programme: VecDeque<Act<G>>,
    pub(super) simulation: Option<Simulation<G>>,
    pub(super) screen: Opened<G>,
    /// In milliseconds.
    screen_age: u32,
    /// Since the screen opened.
    presses: Presses,
    /// What has closed a screen, and must be let go before the simulation sees it.
    spent: Buttons,
}

impl<G: Show> Playing<G> {
    pub(crate) fn start(media: Rc<Media<G>>, start: &Start, seed: u32) -> Result<Self> {
        Ok(Self {
            running: Running {
                programme: G::programme(start, &media, seed)?.into(),
                simulation: None,
                screen: None,
                screen_age: 0,
                presses: Presses::default(),
                spent: Buttons::NONE,
            },
            media,
            seed,
            memory: G::Memory::default(),
            is_attract: *start == Start::Attract,
            ended_by: match start {
                Start::Attract => Button::all().collect(),
                Start::Logos => Buttons::NONE.with(Button::Menu),
                _ => Buttons::NONE,
            },
            shows_zones: false,
            picture_faults: RefCell::default(),
            reported: HashSet::new(),
        })
    }

    fn backdrop<'a>(&'a self, size: (usize, usize), options: &'a Options) -> Backdrop<'a, G> {
        let (media, world) =
            (&*self.media, self.running.simulation.as_ref().map(Simulation::world));
        let skin = world.map_or_else(|| media.skin.clone(), |world| G::skin(media, world));
        let (shows_zones, faults) = (self.shows_zones, &self.picture_faults);
        let (memory, delay) = (&self.memory, self.running.screen_age);
        Backdrop { media, world, skin, memory, delay, size, options, shows_zones, faults }
    }

    fn illustrated(&self, save: Vec<u8>) -> Vec<u8> {
        G::illustrate(save, &self.backdrop(Framing::default().size, &Options::default()))
    }
}

impl<G: Show> Running<G> {
    fn play(&mut self, controls: Controls, context: &mut Context<G>) -> Status {
        if !self.begin_next_act(context) {
            return Status::Over;
        }
        self.spent = self.spent.intersection(controls.held);
        if let Some(screen) = &mut self.screen {
            self.screen_age = self.screen_age.wrapping_add(tick_length::<G>());
            let Some(answer) = screen.step(context) else { return Status::Playing };
            // Directions are never spent, so that the hero walks on through a change of scene.
            (self.screen, self.spent) = (None, self.spent.union(controls.held.without(DIRECTIONS)));
            context.output.cues.extend(G::MUSIC_YIELDS.then_some(Cue::Duck(false)));
            self.simulation.as_mut().map(|simulation| simulation.answer(answer));
        } else if let Some(simulation) = &mut self.simulation {
            simulation.set_rules(rules(context.options, context.is_attract));
            // A request with no screen is for one of the shell's menus, which has now closed.
            if let Outcome::Waiting(_) = simulation.outcome() {
                G::resume(context);
                simulation.answer(Answer::Done);
            } else {
                let stick =
                    controls.stick.map(|lean| G::as_seen(lean, simulation.world(), context.memory));
                simulation.advance(Controls { held: controls.held.without(self.spent), stick });
            }
        }
        self.follow_simulation(context)
    }

    /// Passes on what has happened, and opens the screen that is asked for.
    fn follow_simulation(&mut self, context: &mut Context<G>) -> Status {
        while let Some(simulation) = &mut self.simulation {
            for event in simulation.take_events() {
                pass_on(event, simulation.world(), context);
            }
            let sequel = match simulation.outcome() {
                Outcome::Ticked => {
                    G::follow(simulation.world(), context);
                    break;
                }
                Outcome::Waiting(request) => {
                    if let Some(status) = G::call_shell(request, context) {
                        return status;
                    }
                    self.screen = G::screen_for(request, simulation.world(), context);
                    (self.presses, self.screen_age) = (Presses::default(), 0);
                    if self.screen.is_some() {
                        break;
                    }
                    simulation.answer(Answer::Done);
                    continue;
                }
                Outcome::Ended(Ending::Won) if !context.is_attract => G::finale(context.media),
                Outcome::Ended(_) => Vec::new(),
            };
            self.programme.extend(sequel);
            context.stop_sounds();
            // What is held as the story ends must not end the credits too.
            (self.simulation, self.spent) = (None, context.held);
        }
        Status::Playing
    }

    /// Unless one is under way. Gives whether there is one.
    fn begin_next_act(&mut self, context: &mut Context<G>) -> bool {
        while self.screen.is_none() && self.simulation.is_none() {
            match self.programme.pop_front() {
                Some(Act::Screen(open)) => self.screen = open(context),
                Some(Act::Game(game)) => self.simulation = Some(*game),
                Some(Act::Interlude(start)) => {
                    let game = start(context);
                    self.simulation = context.tolerate(game);
                }
                None => return false,
            }
            (self.presses, self.screen_age) = (Presses::default(), 0);
        }
        true
    }
}

impl<G: Show> Game for Playing<G> {
    fn step(&mut self, controls: Controls, options: &Options, output: &mut Output) -> Status {
        if !controls.held.intersection(self.ended_by).is_empty() {
            return Status::Over;
        }
        let context = &mut Context {
            media: &self.media,
            options,
            held: controls.held,
            pressed: self.running.presses.update(controls.held),
            output,
            memory: &mut self.memory,
            is_attract: self.is_attract,
            seed: self.seed,
        };
        G::keep_time(context);
        let status = self.running.play(controls, context);
        output.autosave = output.autosave.take().map(|save| self.illustrated(save));
        output.faults.append(self.picture_faults.get_mut());
        output.faults.retain(|fault| self.reported.insert(fault.clone()));
        status
    }

    fn draw(&self, size: (usize, usize), options: &Options) -> Picture {
        self.picture_faults.take();
        let backdrop = self.backdrop(size, options);
        let screen = self.running.screen.as_ref();
        screen.map_or_else(|| backdrop.scene(), |screen| screen.draw(&backdrop))
    }

    /// Not on a screen, where a script may be half way through.
    fn save(&self, point: SavePoint) -> Option<Vec<u8>> {
        let simulation = self.running.simulation.as_ref().filter(|_| self.running.screen.is_none());
        Some(self.illustrated(simulation?.save(point)?))
    }

    fn obey(&mut self, command: Command) -> Result<()> {
        let simulation = self
            .running
            .simulation
            .as_mut()
            .ok_or_else(|| Error::mistake("no game is under way"))?;
        match command {
            Command::Scene(scene) => simulation.go_to_scene(scene)?,
            Command::Give(item) => simulation.give(item)?,
            Command::Zones => self.shows_zones ^= true,
            Command::Flag(flag, value) => simulation.set_flag(flag, value)?,
        }
        Ok(())
    }

    fn state(&self) -> Option<Fields> {
        self.running.simulation.as_ref().map(Unattended::state)
    }
}

fn rules(options: &Options, is_attract: bool) -> Rules {
    Rules {
        automatic_blows: options.automatic_blows,
        walls_hurt: options.wall_damage,
        walks_with_stick: options.walk_with_stick,
        scripts_zoom: options.scenic_zoom,
        has_sound: true,
        has_screens: true,
        is_attract,
        all_cameras: options.all_cameras,
        ..Rules::default()
    }
}

fn pass_on<G: Show>(event: Event, world: &World<G>, context: &mut Context<G>) {
    match event {
        Event::Sound(sound) => context.play_sound(sound),
        Event::Sustain { source, sound } => context.sustain(sound, source),
        Event::Bend { sample, pitch } => {
            context.cue(Cue::Bend(sample.cast_unsigned().into(), pitch.cast_unsigned()));
        }
        Event::StopSample(sample) => context.stop_sample(sample),
        Event::StopSamples => context.stop_sounds(),
        Event::Autosave(bytes) => context.output.autosave = Some(bytes),
        Event::Fault(fault) => context.output.faults.push(fault),
        event => G::pass_on(event, world, context),
    }
}
