//! Drowning, dying and the end of the game.

use super::actor::{ActorId, Steering, Traits};
use super::animation::{AnimationId, Cue};
use super::bricks::Scenery;
use super::display::Tint;
use super::hero::Behaviour;
use super::progress::FULL_LIFE;
use super::request::{Ending, Request};
use super::save::ANYWHERE;
use super::space::Point;
use super::stage::Departure;
use super::story;
use super::world::World;
use crate::events::Event;

/// A ground code.
const WATER: u8 = 0xf1;
const DEATH_SAMPLE: i16 = 37;

impl World {
    /// Starts the turn of an actor that has no life. Its script may yet give it some.
    pub(super) fn start_dying(&mut self, id: ActorId) {
        if id == ActorId::HERO {
            self.hero_plays(AnimationId::DIE, Cue::Override);
            self.cast.hero_mut().steering = Steering::None;
            return;
        }
        let position = self.cast[id].position;
        self.varied_sound_at(DEATH_SAMPLE, 2000, position);
        if self.own.penguin == Some(id) {
            self.explode(position);
        }
        self.drop_hoard(id);
    }

    fn drop_hoard(&mut self, id: ActorId) {
        if !self.cast[id].hoard.is_spent {
            self.give_bonus(id);
        }
    }

    /// Ends an actor's turn.
    pub(super) fn meet_fate(&mut self, id: ActorId) {
        let actor = &mut self.cast[id];
        if actor.is(Traits::FEELS_GROUND) {
            actor.ground = self.stage.room.ground_at(actor.position.raised(-1));
            if actor.ground == WATER {
                self.sink(id);
            }
        }
        if self.cast.bury(id) {
            if self.progress.clovers > 0 { self.spend_clover() } else { self.lose() }
        }
    }

    fn sink(&mut self, id: ActorId) {
        let position = self.cast[id].position;
        if id != ActorId::HERO {
            self.varied_sound_at(DEATH_SAMPLE, 2000, position);
            self.drop_hoard(id);
            self.cast[id].life = 0;
            return;
        }
        if self.hero.behaviour == Behaviour::Protopack
            && self.cast.hero().playback.id == AnimationId::WALK
        {
            return;
        }
        if self.hero.waterline.replace(position).is_none() {
            self.hero_plays(AnimationId::DROWN, Cue::Override);
        }
        self.cast.hero_mut().drown();
    }

    fn spend_clover(&mut self) {
        self.progress.clovers -= 1;
        self.refill();
        let position = self.hero.entrance.position;
        self.cast.hero_mut().position = position;
        self.departure =
            self.stage.number.map(|scene| Departure { scene, position: Some(position) });
    }

    fn lose(&mut self) {
        let progress = &mut self.progress;
        (progress.clovers, progress.magic) = (progress.clover_boxes / 2, progress.full_magic() / 2);
        let scene = self.stage.settings.game_over_scene.into();
        let position =
            if self.stage.number == Some(scene) { self.hero.entrance.position } else { ANYWHERE };
        self.save_for_later(FULL_LIFE / 2, scene, position);
        (self.display.is_zoomed, self.display.tint) = (false, Tint::Normal);
        self.agenda.ask(Request::GameOver);
        self.agenda.end(Ending::Lost);
    }

    pub(super) fn win(&mut self) {
        (self.progress.clovers, self.progress.magic) = (0, 80);
        let position = Point { x: ANYWHERE.x, ..self.hero.entrance.position };
        self.save_for_later(FULL_LIFE, story::LAST_SCENE, position);
        self.agenda.end(Ending::Won);
    }

    /// Saves the hero as he came into this scene, without changing how he is last seen.
    fn save_for_later(&mut self, life: i16, scene: usize, position: Point) {
        let (entrance, seen) = (self.hero.entrance, self.cast.hero().heading);
        let hero = self.cast.hero_mut();
        (hero.life, hero.heading, self.hero.behaviour) =
            (life, entrance.heading, entrance.behaviour);
        self.outbox.send(Event::Autosave(self.save_at(scene, position)));
        self.cast.hero_mut().heading = seen;
    }
}
