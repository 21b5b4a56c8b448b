//! The last safe spot, which a clover brings the hero back to.
//!
//! The whole game is kept, but only at the moment when he leaves safe ground: off a ledge, into the
//! air or into water.

use super::World;
use super::actor::{Actor, Carrier, Traits};
use super::behaviour::Behaviour;
use super::movement::Stride;
use super::space::{CELL_WIDTH, Extent, Point};

#[derive(Debug, Clone)]
pub(crate) struct Safety {
    /// Whether the hero could be brought back to life where he is.
    pub is_safe: bool,
    /// The same before his last move.
    pub was_safe: bool,
    /// He has not moved since the game was started or resumed.
    pub is_first: bool,
    /// As he was when he was last safe.
    hero: Actor,
}

impl Default for Safety {
    fn default() -> Self {
        Self { is_safe: true, was_safe: true, is_first: true, hero: Actor::default() }
    }
}

impl World {
    /// After each of the hero's moves.
    pub(super) fn note_safety(&mut self, stride: &Stride) {
        let (hero, was_safe) = (self.cast.hero(), self.hero.safety.is_safe);
        let is_safe = stride.is_safe
            && (was_safe || hero.life > 0)
            && !(self.hero.behaviour == Behaviour::Protopack && self.is_hovering())
            && hero.bearer().is_none_or(|bearer| !self.cast[bearer].is(Traits::UNSAFE));
        let is_between_scenes = self.own.is_arriving || self.departure.is_some();
        let safety = &mut self.hero.safety;
        (safety.is_safe, safety.was_safe) = (is_safe, was_safe);
        if is_safe {
            safety.hero = Actor { position: stride.from, ..hero.clone() };
        }
        let is_due = match std::mem::take(&mut safety.is_first) {
            true => is_safe,
            false => was_safe && !is_safe && !is_between_scenes,
        };
        if is_due && hero.life > 0 {
            self.take_snapshot(&self.hero.safety.hero.clone());
        }
    }

    /// Moves him in from the edge of whatever he stands on.
    pub(super) fn step_back_from_edge(&mut self) {
        let hero = self.cast.hero();
        let position = match hero.carrier {
            None => self.middle_of_cell(),
            Some(Carrier::Actor(id)) => Point { y: hero.position.y, ..self.cast[id].position },
            Some(Carrier::Scenery(index)) => match self.own.island.scenery.piece(index) {
                Some(piece) => hero.position + way_on_to(hero, piece.bounds),
                None => return,
            },
        };
        self.cast.hero_mut().position = position;
    }

    fn middle_of_cell(&mut self) -> Point {
        let position = self.cast.hero().position;
        if self.is_outdoors() {
            return self.firm_ground_near(position);
        }
        let middle = |at: i32| at / CELL_WIDTH * CELL_WIDTH + CELL_WIDTH / 2;
        let above = Point { x: middle(position.x), z: middle(position.z), ..position };
        let floor = Point { y: self.floor_below(above, None).y, ..above };
        let (shape, hero) = (self.brick_at(floor), self.cast.hero_mut());
        (hero.footing, hero.is_scraping) = (shape, false);
        hero.on_slope(floor, shape, floor.cell())
    }
}

/// The way that puts an actor wholly on top of `base`.
fn way_on_to(actor: &Actor, base: Extent) -> Point {
    let (to_min, to_max) = (base.min - actor.bounds().min, base.max - actor.bounds().max);
    let inwards = |to_min: i32, to_max: i32| if to_min > 0 { to_min } else { to_max.min(0) };
    let rise = (base.max.raised(1) - actor.position).y;
    Point::new(inwards(to_min.x, to_max.x), rise, inwards(to_min.z, to_max.z))
}
