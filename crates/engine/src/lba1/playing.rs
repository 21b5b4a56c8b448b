//! LBA1 with all its screens: the simulation, and whatever it is waiting for.

mod programme;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::collections::{HashSet, VecDeque};
use std::rc::Rc;

use programme::Act;
use vestige_asset::{Error, Fields, Result};
use vestige_audio::{Cue, Group};

use super::media::Media;
use super::screens::{self, Backdrop, Context, Screen};
use super::story::CONCERT_TRACK;
use super::{Answer, Ending, Outcome, Request, Rules, Simulation};
use crate::events::Event;
use crate::headless::Unattended;
use crate::settings::Options;
use crate::ui::Presses;
use crate::{Button, Buttons, Command, Controls, Game, Output, Picture, SavePoint, Start, Status};

pub(super) const MENU_TUNE: u8 = 9;

pub(super) struct Playing {
    media: Rc<Media>,
    seed: u32,
    /// What follows the screen and the simulation.
    programme: VecDeque<Act>,
    simulation: Option<Simulation>,
    screen: Option<Box<dyn Screen>>,
    /// Since the screen opened.
    presses: Presses,
    /// What has closed a screen, and must be let go before the simulation sees it.
    spent: Buttons,
    /// The buttons that end the whole programme.
    ended_by: Buttons,
    inventory_place: usize,
    shows_zones: bool,
    /// Met in drawing the last picture.
    picture_faults: RefCell<Vec<Error>>,
    reported: HashSet<Error>,
}

impl Playing {
    pub(super) fn start(media: Rc<Media>, start: &Start, seed: u32) -> Result<Self> {
        Ok(Self {
            programme: programme::of(start, &media, seed)?.into(),
            media,
            seed,
            simulation: None,
            screen: None,
            presses: Presses::default(),
            spent: Buttons::NONE,
            ended_by: match start {
                Start::Attract => Button::all().collect(),
                Start::Logos => Buttons::NONE.with(Button::Menu),
                _ => Buttons::NONE,
            },
            inventory_place: 0,
            shows_zones: false,
            picture_faults: RefCell::default(),
            reported: HashSet::new(),
        })
    }

    fn play(&mut self, controls: Controls, context: &mut Context) -> Status {
        if self.screen.is_none() && self.simulation.is_none() && !self.begin_next_act(context) {
            return Status::Over;
        }
        self.spent = self.spent.intersection(controls.held);
        let answer = self.screen.as_mut().map(|screen| screen.step(context));
        match (answer, &mut self.simulation) {
            (Some(None), _) => return Status::Playing,
            (Some(Some(answer)), simulation) => {
                self.screen = None;
                self.spent = self.spent.union(controls.held.intersection(spendable()));
                simulation.as_mut().map(|simulation| simulation.answer(answer));
            }
            (None, Some(simulation)) => {
                simulation.set_rules(rules(context.options));
                // A request with no screen is for one of the shell's menus, which has now closed.
                match simulation.outcome() {
                    Outcome::Waiting(_) => simulation.answer(Answer::Done),
                    _ => simulation
                        .advance(Controls { held: controls.held.without(self.spent), ..controls }),
                };
            }
            (None, None) => {}
        }
        self.follow_simulation(context)
    }

    /// Passes on what has happened, and opens the screen that is asked for.
    fn follow_simulation(&mut self, context: &mut Context) -> Status {
        while let Some(simulation) = &mut self.simulation {
            for event in simulation.take_events() {
                pass_on(event, simulation, context);
            }
            match simulation.outcome() {
                Outcome::Ticked => break,
                Outcome::Waiting(Request::Menu) => return Status::WantsMenu,
                Outcome::Waiting(Request::Options) => {
                    context.play_music(MENU_TUNE, false);
                    return Status::WantsOptions;
                }
                Outcome::Waiting(request) => {
                    self.screen = screens::open(request, simulation.world(), context);
                    self.presses = Presses::default();
                    if self.screen.is_some() {
                        break;
                    }
                    simulation.answer(Answer::Done);
                }
                Outcome::Ended(ending) => {
                    if *ending == Ending::Won {
                        self.programme.extend(programme::finale());
                    }
                    context.stop_sounds();
                    // What is held as the story ends must not end the credits too.
                    (self.simulation, self.spent) = (None, context.held);
                }
            }
        }
        Status::Playing
    }

    /// Gives whether there was one.
    fn begin_next_act(&mut self, context: &mut Context) -> bool {
        while self.screen.is_none() && self.simulation.is_none() {
            let Some(act) = self.programme.pop_front() else { return false };
            (self.screen, self.simulation) = act.begin(self.seed, context);
            self.presses = Presses::default();
        }
        true
    }
}

impl Game for Playing {
    fn step(&mut self, controls: Controls, options: &Options, output: &mut Output) -> Status {
        if !controls.held.intersection(self.ended_by).is_empty() {
            return Status::Over;
        }
        let (media, pressed) = (self.media.clone(), self.presses.update(controls.held));
        let (held, inventory_place) = (controls.held, &mut { self.inventory_place });
        let mut context =
            Context { media: &media, options, held, pressed, output, inventory_place };
        let status = self.play(controls, &mut context);
        self.inventory_place = *inventory_place;
        output.faults.append(self.picture_faults.get_mut());
        output.faults.retain(|fault| self.reported.insert(fault.clone()));
        status
    }

    fn draw(&self, size: (usize, usize), options: &Options) -> Picture {
        let world = self.simulation.as_ref().map(Simulation::world);
        let backdrop = Backdrop {
            media: &self.media,
            world,
            size,
            options,
            shows_zones: self.shows_zones,
            faults: &self.picture_faults,
        };
        self.screen.as_ref().map_or_else(|| backdrop.scene(), |screen| screen.draw(&backdrop))
    }

    fn save(&self, point: SavePoint) -> Option<Vec<u8>> {
        self.simulation.as_ref()?.save(point)
    }

    fn obey(&mut self, command: Command) -> Result<()> {
        let simulation =
            self.simulation.as_mut().ok_or_else(|| Error::mistake("no game is under way"))?;
        match command {
            Command::Scene(scene) => simulation.go_to_scene(scene)?,
            Command::Give(item) => simulation.give(item)?,
            Command::Zones => self.shows_zones ^= true,
            Command::Flag(flag, value) => simulation.set_flag(flag, value)?,
        }
        Ok(())
    }

    fn state(&self) -> Option<Fields> {
        self.simulation.as_ref().map(Unattended::state)
    }
}

/// The directions are left out, so that the hero walks on through a change of scene.
fn spendable() -> Buttons {
    let directions = [Button::Up, Button::Down, Button::Left, Button::Right];
    Button::all().filter(|button| !directions.contains(button)).collect()
}

fn rules(options: &Options) -> Rules {
    Rules {
        automatic_blows: options.automatic_blows,
        walls_hurt: options.wall_damage,
        walks_with_stick: options.walk_with_stick,
        scripts_zoom: options.scenic_zoom,
        has_sound: true,
        ..Rules::default()
    }
}

fn pass_on(event: Event, simulation: &Simulation, context: &mut Context) {
    let world = simulation.world();
    match event {
        Event::Sound(sound) => context.play_sound(sound),
        Event::StopSample(sample) => {
            context.output.cues.push(Cue::Stop(Group::Effects, (sample as u16).into()))
        }
        Event::StopSamples => context.stop_sounds(),
        // The original puts the band back on at once, whatever the scene of the credits asks for.
        Event::Music(_) | Event::CdTrack(_) if world.own.is_credits && world.own.edition.is_cd => {
            context.play_music(CONCERT_TRACK, true)
        }
        Event::Music(tune) | Event::CdTrack(tune) => context.play_music(tune, world.own.is_credits),
        Event::StopMidi if context.media.is_disc_playing() => {}
        Event::StopMidi | Event::StopMusic => context.output.cues.push(Cue::StopMusic),
        Event::Aside(text) if !world.own.is_credits => {
            context.speak(world.display.text_bank, text);
        }
        Event::Autosave(bytes) => context.output.autosave = Some(bytes),
        Event::Fault(fault) => context.output.faults.push(fault),
        _ => {}
    }
}
