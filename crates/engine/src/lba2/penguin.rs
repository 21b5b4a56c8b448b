//! The clockwork penguin, which walks until it meets anything and then explodes.

use super::World;
use super::actor::{ActorId, BodyId, State, Traits};
use super::animation::{AnimationId, Cue};
use super::bricks::AIR;
use super::hits::Blow;
use super::overlays::Sign;
use super::progress::FULL_LIFE;
use super::progress::Item;
use super::space::{Extent, Point};
use super::time::SECOND;
use crate::events::Sound;

/// Every scene has it.
pub(super) const PENGUIN: ActorId = ActorId(1);
/// The room that it needs to be set down.
const BOUNDS: [[i16; 2]; 3] = [[-143, 143], [0, 537], [-143, 143]];
/// Where it is set down, from the hero.
const START: Point = Point::new(0, 1, 700);
const FUSE: i32 = 5 * SECOND;
/// If a script has brought it to life.
const LONG_FUSE: i32 = 30 * SECOND;
const REFUSAL_SAMPLE: i16 = 11;
const BLAST_IMPACT: i32 = 0;
const BLAST_RADIUS: i32 = 2000;

impl World {
    /// At the start of a scene. Its first note is when it explodes.
    pub(super) fn retire_penguin(&mut self) {
        self.hero.has_penguin_out = false;
        let penguin = &mut self.cast[PENGUIN];
        penguin.retire();
        (penguin.life, penguin.extent) = (0, Extent::spanning(BOUNDS));
        penguin.notes[0] = (self.clock + LONG_FUSE).0.cast_signed();
        penguin.traits.insert(Traits::FEELS_GROUND);
    }

    pub(super) fn set_penguin_down(&mut self) {
        if self.hero.has_penguin_out {
            return;
        }
        let (heading, now) = (self.cast.hero().heading, self.clock);
        let position = self.cast.hero().position + START.turned(heading.angle());
        let penguin = &mut self.cast[PENGUIN];
        (penguin.position, penguin.heading) = (position, heading);
        (penguin.life, penguin.touching, penguin.ground) = (FULL_LIFE, None, 0);
        if !self.has_room(PENGUIN, ActorId::HERO) {
            return self.sound_at(Sound::new(REFUSAL_SAMPLE), 0, position);
        }
        // As the hero's rider it is found to be off him, and so tried for a fall.
        let penguin = &mut self.cast[PENGUIN];
        (penguin.is_dead, penguin.carrier) = (false, Some(ActorId::HERO.into()));
        (penguin.body, penguin.notes[0]) = (BodyId::NONE, (now + FUSE).0.cast_signed());
        self.dress(PENGUIN, BodyId::USUAL);
        self.animate(PENGUIN, AnimationId::WALK, Cue::Loop);
        self.cast[PENGUIN].stop_turning(now);
        self.show(Sign::Fuse(PENGUIN));
        self.progress[Item::PENGUIN] -= 1;
        self.hero.has_penguin_out = true;
    }

    pub(super) fn steer_penguin(&mut self, id: ActorId) {
        self.animate(PENGUIN, AnimationId::WALK, Cue::Loop);
        let actor = &mut self.cast[id];
        if actor.is_in(State::WEIGHTLESS) {
            return;
        }
        if actor.is_scraping || actor.touching.is_some() {
            (actor.footing, actor.is_scraping) = (AIR, false);
            self.explode_penguin();
        }
        if self.clock.0 >= self.cast[id].notes[0].cast_unsigned() {
            self.explode_penguin();
        }
    }

    /// What the magic ball would get through armour, it does three times over.
    pub(super) fn explode_penguin(&mut self) {
        let penguin = &mut self.cast[PENGUIN];
        let (position, turns_to) = (penguin.position, Some(penguin.heading.angle()));
        (penguin.life, penguin.looks, penguin.touching) = (0, None, None);
        self.hero.has_penguin_out = false;
        self.overlays.clear_fuse();
        self.run_impact(BLAST_IMPACT, position, ActorId::HERO);
        for id in self.cast.ids() {
            let (victim, force) = (&self.cast[id], i16::from(self.ball_force()));
            if victim.looks.is_some() && position.distance(victim.position) < BLAST_RADIUS {
                let excess = force.saturating_sub(victim.armour).max(0) as u8;
                let force = force + 2 * i16::from(excess);
                self.hit(id, Blow { by: Some(ActorId::HERO), force, turns_to });
            }
        }
    }
}
