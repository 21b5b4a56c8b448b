//! To and from the original's saves, and the snapshot that a clover brings the hero back to.
//!
//! Both hold the whole state of the scene, in the same records.

mod actors;
mod figures;
mod hero;
mod progress;
mod scene;

use vestige_asset::{Error, Result};
use vestige_formats::adeline::save::lba2::{
    Checkpoint, HEIGHT, Header, Save, State, VERSION, WIDTH,
};

use super::World;
use super::actor::{Actor, ActorId, BodyId};
use super::animation::AnimationId;
use super::behaviour::Behaviour;
use super::island::OPEN_SEA;
use super::stage::{Blueprint, Departure};
use super::time::Tick;
use crate::events::Event;

/// The game as it was when the hero was last on safe ground.
#[derive(Debug, Clone)]
pub(crate) struct Snapshot {
    scene: usize,
    state: State,
}

impl World {
    /// `None` unless the hero is alive and to be seen, and the story allows it.
    pub(super) fn save_on_request(&self) -> Option<Vec<u8>> {
        self.is_fit_to_save().then(|| self.save(true))?
    }

    fn is_fit_to_save(&self) -> bool {
        let hero = self.cast.hero();
        hero.life > 0 && hero.is_visible() && self.departure.is_none()
    }

    pub(super) fn autosave(&mut self) {
        if let Some(bytes) = self.save(false) {
            self.outbox.send(Event::Autosave(bytes));
        }
    }

    /// Its picture is left black.
    fn save(&self, is_packed: bool) -> Option<Vec<u8>> {
        let may_save = |&scene: &usize| scene != OPEN_SEA && !self.progress.is_finale();
        let (scene, safety) = (self.stage.number.filter(may_save)? as i32, &self.hero.safety);
        let checkpoint = match &self.own.snapshot {
            _ if safety.is_safe => None,
            Some(last) => Some(Checkpoint::new(last.scene as i32, &last.state).ok()?),
            None => Some(Checkpoint { scene, bytes: Vec::new() }),
        };
        let save = Save {
            header: Header { version: VERSION, is_packed, scene, name: self.player.clone() },
            screenshot: vec![0; WIDTH * HEIGHT],
            is_wide: false,
            state: self.state_with(self.cast.hero()),
            on_safe_ground: [safety.is_safe, safety.was_safe].map(u32::from),
            checkpoint,
            trailing: Vec::new(),
        };
        save.to_bytes().ok()
    }

    /// Takes on a saved game. Its next tick is an ordinary one.
    pub(super) fn restore(&mut self, bytes: &[u8]) -> Result<()> {
        let in_save = |error: Error| error.in_format("lba2-save");
        let save = Save::read(bytes).map_err(in_save)?;
        let (scene, state) = (save.header.scene.cast_unsigned() as usize, &save.state);
        let blueprint = Blueprint::read(&self.files, scene)?;
        self.player = save.header.name.clone();
        // The story decides which land is loaded.
        self.progress.variables = state.progress.game_variables;
        let record = self.set_stage(blueprint);
        self.take_stock();
        self.clear_display(false);
        self.clock = Tick(state.progress.clock);
        if record.checksum == state.checksum && state.progress.start[0] != -1 {
            self.resume(state, true).map_err(in_save)?;
        } else {
            self.start_afresh(scene, state).map_err(in_save)?;
        }
        let last = save.checkpoint.as_ref().zip(save.checkpoint_state());
        self.own.snapshot = last.map(|(at, state)| Snapshot { scene: at.scene as usize, state });
        (self.hero.safety.is_safe, self.hero.safety.was_safe) = (false, false);
        self.cast.hero_mut().carrier = None;
        self.start_music();
        Ok(())
    }

    /// `hero` is as he last was on safe ground.
    pub(super) fn take_snapshot(&mut self, hero: &Actor) {
        let state = self.state_with(hero);
        self.own.snapshot = self.stage.number.map(|scene| Snapshot { scene, state });
    }

    /// Turns the whole game back, clock and all. If it cannot, the hero starts his scene again.
    pub(super) fn return_to_snapshot(&mut self) {
        if let Some(Snapshot { scene, state }) = self.own.snapshot.clone() {
            if self.stage.number != Some(scene) {
                self.enter_at_once(Departure { scene, position: None });
            }
            // Actors are posed while the clock is still ahead, and so reach their next keyframes.
            let fits =
                self.stage.number == Some(scene) && self.stage.own.checksum == state.checksum;
            let outcome = fits.then(|| self.resume(&state, false));
            if outcome.and_then(|outcome| self.tolerate(outcome)).is_some() {
                (self.clock, self.departure) = (Tick(state.progress.clock), None);
                return;
            }
        }
        if let Some(scene) = self.stage.number {
            self.enter_at_once(Departure { scene, position: Some(self.own.entrance) });
            self.force_animation(ActorId::HERO, AnimationId::IDLE);
        }
    }

    /// For a save that was made with another version of its scene. Only the progress is kept.
    fn start_afresh(&mut self, scene: usize, state: &State) -> Result<()> {
        self.hero.behaviour = behaviour(state.progress.behaviour)?;
        self.restore_progress(&state.progress);
        self.stage.number = None;
        self.cast.hero_mut().body = BodyId::TUNIC;
        self.enter_at_once(Departure { scene, position: None });
        self.progress.keys = state.progress.keys;
        self.restore_scene_variables(&state.progress);
        Ok(())
    }

    /// With no first tick, and no save on arriving.
    fn enter_at_once(&mut self, departure: Departure<i32>) {
        self.departure = Some(departure);
        self.load_scene();
        self.own.is_arriving = false;
    }
}

fn behaviour(number: u8) -> Result<Behaviour> {
    Behaviour::numbered(number)
        .ok_or_else(|| Error::damaged(format!("there is no behaviour {number}")))
}
