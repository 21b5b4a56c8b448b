//! Blows, and what they do.

use super::actor::{ActorId, State, Steering, Traits, WideBlow};
use super::animation::{AnimationId, Cue};
use super::space::{Extent, Point};
use super::{Lba2, World};
use crate::sim::contact;
use crate::sim::time::Turning;

/// Nothing gets through this much armour.
pub(super) const IMMUNITY: i16 = 51;

pub(super) type Blow = contact::Blow<Lba2>;

impl World {
    /// Deals whatever blows an actor has under way, if it takes up `bounds`.
    pub(super) fn strike(&mut self, id: ActorId, bounds: Extent) {
        if self.cast[id].is_striking && self.strike_within(id, self.cast[id].reach(bounds)) {
            self.cast[id].is_striking = false;
        }
        if self.cast[id].is_in(State::STRIKES_WIDE) {
            let WideBlow { centre, size } = self.cast[id].own.wide_blow;
            let corner = Point::from([size; 3]);
            if self.strike_within(id, Extent { min: centre - corner, max: centre + corner }) {
                let state = &mut self.cast[id].own.state;
                *state = (*state - State::STRIKES_WIDE) | State::HAS_STRUCK_WIDE;
            }
        }
    }

    /// Gives whether anyone is there.
    fn strike_within(&mut self, id: ActorId, reach: Extent) -> bool {
        let mut has_struck = false;
        for other in self.cast.ids() {
            if self.cast.obstructs(other, id, reach) && self.cast[other].is_visible() {
                self.hit(other, self.cast.blow_of(id));
                has_struck = true;
            }
        }
        has_struck
    }

    pub(super) fn hit(&mut self, id: ActorId, blow: Blow) {
        let victim = &mut self.cast[id];
        let is_own_doing = id == ActorId::HERO && blow.by == Some(id);
        if victim.life <= 0
            || victim.is(Traits::UNTOUCHABLE)
            || victim.is_in(State::SHIELDED)
            || (is_own_doing && victim.steering == Steering::None)
        {
            return;
        }
        victim.hit_by = blow.by;
        let is_harmless = blow.force < victim.armour || victim.armour >= IMMUNITY;
        let (harm, playing) = (blow.force.saturating_sub(victim.armour), victim.playback.id);
        match is_harmless {
            // It cries out again.
            true if playing == AnimationId::SHRUG_OFF => self.act_on_keyframe(id, 1),
            false if AnimationId::REEL.contains(&playing) => self.act_on_keyframe(id, 1),
            true => drop(self.animate(id, AnimationId::SHRUG_OFF, Cue::Through)),
            false => {
                if let Some(angle) = blow.turns_to.filter(|_| !victim.bookmarks.track_turns) {
                    victim.ramp = Turning::hold(angle, self.clock);
                }
                let reel = AnimationId::REEL[self.random.below(2) as usize];
                self.animate(id, reel, Cue::Through);
            }
        }
        if !is_harmless {
            self.see_stars(self.cast[id].top().raised(1), harm.into());
            self.pad.stops_on_change |= id == ActorId::HERO;
            self.cast[id].life = self.cast[id].life.saturating_sub(harm).max(0);
        }
    }
}
