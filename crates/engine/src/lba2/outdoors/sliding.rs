//! The hero on ground that is too steep. He is turned down it, and an animation takes him there.

use crate::lba2::World;
use crate::lba2::actor::{ActorId, State};
use crate::lba2::animation::{AnimationId, Cue};
use crate::lba2::movement::Stride;
use crate::lba2::space::{Angle, Point};
use crate::lba2::time::{Ramp, SECOND, Tick};

/// A slide ends once he has gone less far than this in each tick, for this long.
const LEAST_WAY: u32 = 10;
const PATIENCE: i32 = SECOND / 2;

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Slide {
    /// On his knees, facing uphill.
    is_backwards: bool,
    ends_at: Tick,
}

impl Slide {
    fn animation(self) -> AnimationId {
        AnimationId::SLIDES[usize::from(self.is_backwards)]
    }

    fn facing(self, downhill: Angle) -> Angle {
        if self.is_backwards { downhill + Angle::HALF } else { downhill }
    }
}

impl World {
    /// For the hero at the end of a fall. Gives whether he slides on.
    pub(in crate::lba2) fn lands_sliding(&mut self, to: Point) -> bool {
        self.is_outdoors() && self.cast.hero().carrier.is_none() && self.slide_if_steep(to, to)
    }

    /// Starts a slide for the hero on his way `to` a point, if the ground at `tried` is steep.
    pub(super) fn slide_if_steep(&mut self, to: Point, tried: Point) -> bool {
        let (hero, terrain) = (self.cast.hero(), &self.own.island.terrain);
        let is_steep = terrain.is_steep(tried);
        if !is_steep || hero.is_in(State::SLIDES) {
            return is_steep;
        }
        let downhill = terrain.downhill([hero.last_position, tried, to]);
        let is_backwards = (hero.heading.angle() - downhill).signed().abs() > Angle::TURN / 4;
        let slide = Slide { is_backwards, ends_at: self.clock + PATIENCE };
        self.hero_plays(slide.animation(), Cue::Through);
        (self.own.island.roaming.slide, self.hero.fell_from) = (slide, 0);
        let hero = self.cast.hero_mut();
        hero.own.state.insert(State::SLIDES);
        let (heading, speed) = (hero.heading.angle(), hero.speed.into());
        hero.ramp = Ramp::new(heading, slide.facing(downhill), speed, self.clock);
        true
    }

    /// Holds one that slides to the slope, until that is gentle enough to stand on.
    pub(super) fn keep_sliding(&mut self, stride: &mut Stride) {
        let (id, island) = (stride.id, &self.own.island);
        let slides = self.cast[id].is_in(State::SLIDES);
        let is_steep = (slides || id == ActorId::HERO) && island.terrain.is_steep(stride.to);
        stride.is_safe &= !is_steep;
        if slides && is_steep {
            let (slide, downhill) = (island.roaming.slide, island.terrain.downhill([stride.to; 3]));
            self.cast[id].turn_to(slide.facing(downhill), self.clock);
            self.animate(id, slide.animation(), Cue::Loop);
            stride.to.y = self.terrain_under(id, stride.to);
        } else if slides {
            self.stop_sliding(id);
        }
    }

    /// Frees one that is stuck.
    pub(super) fn give_up_sliding(&mut self, &Stride { id, from, to, .. }: &Stride) {
        if !self.cast[id].is_in(State::SLIDES) {
            return;
        }
        let slide = &mut self.own.island.roaming.slide;
        if from.way_to(to).iter().any(|way| way.unsigned_abs() >= LEAST_WAY) {
            slide.ends_at = self.clock + PATIENCE;
        } else if self.clock > slide.ends_at {
            self.stop_sliding(id);
        }
    }

    fn stop_sliding(&mut self, id: ActorId) {
        self.hero_plays(AnimationId::IDLE, Cue::Loop);
        self.cast[id].own.state.remove(State::SLIDES);
    }
}
