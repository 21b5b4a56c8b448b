//! Goes from the list of games to one of them and back, and does what it asks of the files.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use vestige_asset::{Error, Result};
use vestige_audio::Cue;
use vestige_engine::settings::Settings;
use vestige_engine::shell::{Chooser, Chosen, Effect, Input, Run, Setup, Wanted};
use vestige_engine::{GameProfile, Picture, Start};

use crate::Belongings;

const CHOOSER_TICK: Duration = Duration::from_millis(20);

/// A game that can be played.
#[derive(Clone)]
pub struct Offer {
    /// Its name, and what tells it from other copies.
    pub title: String,
    /// The game.
    pub profile: Rc<dyn GameProfile>,
}

/// The program around the window.
pub trait Host {
    /// The games at `path`: at least one.
    fn find(&mut self, path: &Path) -> Result<Vec<Offer>>;

    /// Something has gone wrong, and the window goes on.
    fn report(&mut self, error: &Error);

    /// Whether it has any use for [`Run::recording`].
    fn wants_recordings(&self) -> bool;

    /// Called after each tick of a game. Gives whether to go on.
    fn watch(&mut self, run: &Run) -> Result<bool>;

    /// Called when a game is left, for whatever reason.
    fn finish(&mut self, run: &Run) -> Result<()>;
}

/// What the window must do for the front end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wish {
    PickFolder,
    PickImage,
    Close,
}

/// The list of games, and the one that is being played.
pub struct Front<'a> {
    host: &'a mut dyn Host,
    belongings: Belongings,
    offers: Vec<Offer>,
    seed: u32,
    chooser: Chooser,
    run: Option<Run>,
    cues: Vec<Cue>,
}

impl<'a> Front<'a> {
    /// Starts with `run`, or else with the list. `seed` serves for games chosen from the list.
    pub fn new(
        host: &'a mut dyn Host,
        belongings: Belongings,
        offers: Vec<Offer>,
        seed: u32,
        run: Option<Run>,
    ) -> Self {
        let chooser = chooser_of(&offers);
        let mut front =
            Self { host, belongings, offers, seed, chooser, run: None, cues: Vec::new() };
        run.into_iter().for_each(|run| front.begin(run));
        front
    }

    fn begin(&mut self, mut run: Run) {
        if !self.host.wants_recordings() {
            run.stop_recording();
        }
        self.run = Some(run);
    }

    pub(crate) fn tick(&self) -> Duration {
        self.run.as_ref().map_or(CHOOSER_TICK, |run| run.session().profile().tick())
    }

    pub(crate) fn settings(&self) -> &Settings {
        self.run.as_ref().map_or(self.belongings.settings(), |run| run.session().settings())
    }

    pub(crate) fn wanted(&self) -> Wanted {
        self.run.as_ref().map_or(Wanted::Controls, |run| run.session().wanted())
    }

    pub(crate) fn draw(&self, size: (usize, usize)) -> Picture {
        self.run.as_ref().map_or_else(|| self.chooser.draw(), |run| run.session().draw(size))
    }

    pub(crate) fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    pub(crate) fn step(&mut self, input: &Input) -> Option<Wish> {
        let outcome = match &mut self.run {
            // A fault of our own must not cost the player the recording that shows it.
            Some(run) => match catch_unwind(AssertUnwindSafe(|| run.step(input))) {
                Ok(effects) => self.carry_out(effects),
                Err(_) => {
                    self.leave();
                    Err(Error::unsupported("the game has stopped on a bug in vestige")
                        .advise("Please report this, with a recording made by --record"))
                }
            },
            None => self.choose(input),
        };
        outcome.unwrap_or_else(|error| {
            self.complain(&error);
            None
        })
    }

    /// Adds the games at a path that was picked or dropped, and starts the one if it is alone.
    pub(crate) fn open(&mut self, path: &Path) {
        if let Err(error) = self.add(path) {
            self.complain(&error);
        }
    }

    pub(crate) fn report(&mut self, error: &Error) {
        self.host.report(error);
    }

    pub(crate) fn tell(&mut self, message: &str) {
        match &mut self.run {
            Some(run) => run.tell(message),
            None => self.chooser.tell(message),
        }
    }

    /// Ends the game that is being played.
    pub(crate) fn leave(&mut self) {
        self.chooser = chooser_of(&self.offers);
        self.cues.extend([Cue::Hush, Cue::StopMusic]);
        if let Some(error) = self.run.take().and_then(|run| self.host.finish(&run).err()) {
            self.complain(&error);
        }
    }

    fn add(&mut self, path: &Path) -> Result<()> {
        let found = self.host.find(path)?;
        self.offers.retain(|old| found.iter().all(|new| new.title != old.title));
        self.offers.splice(..0, found.iter().cloned());
        self.chooser = chooser_of(&self.offers);
        match (&mut self.run, found.len()) {
            (Some(run), _) => run.tell("That game is now under Other games, in the main menu"),
            (None, 1) => self.start(0)?,
            (None, _) => {}
        }
        self.belongings.remember(path)
    }

    fn choose(&mut self, input: &Input) -> Result<Option<Wish>> {
        Ok(match self.chooser.step(input.controls.held) {
            Some(Chosen::Game(place)) => self.start(place).map(|()| None)?,
            Some(Chosen::Folder) => Some(Wish::PickFolder),
            Some(Chosen::Image) => Some(Wish::PickImage),
            Some(Chosen::Quit) => Some(Wish::Close),
            None => None,
        })
    }

    fn start(&mut self, place: usize) -> Result<()> {
        let profile = self.offers[place].profile.clone();
        self.belongings.forget_begun();
        let (settings, saves) =
            (self.belongings.settings().clone(), self.belongings.saves(&*profile));
        let setup = Setup { start: Start::Logos, seed: self.seed, settings, saves };
        self.begin(Run::new(profile, setup)?);
        Ok(())
    }

    fn carry_out(&mut self, effects: Vec<Effect>) -> Result<Option<Wish>> {
        let Some(run) = &self.run else { return Ok(None) };
        let (game, mut wish) = (run.session().profile().save_folder(), None);
        let goes_on = self.host.watch(run);
        for effect in effects {
            let mut written = Ok(());
            match effect {
                Effect::Sound(cue) => self.cues.push(cue),
                Effect::Fault(error) => self.host.report(&error),
                Effect::Store { save, is_new } => {
                    written = self.belongings.store(&game, &save, is_new)
                }
                Effect::Delete(file) => written = self.belongings.delete(&game, &file),
                Effect::Keep(settings) => written = self.belongings.keep(settings),
                Effect::Leave => self.leave(),
                Effect::Quit => wish = Some(Wish::Close),
            }
            written.unwrap_or_else(|error| self.complain(&error));
        }
        Ok(if goes_on? { wish } else { Some(Wish::Close) })
    }

    fn complain(&mut self, error: &Error) {
        self.host.report(error);
        self.tell(&error.to_string());
    }
}

fn chooser_of(offers: &[Offer]) -> Chooser {
    Chooser::new(offers.iter().map(|offer| offer.title.clone()).collect())
}
