//! Flying with the protopack, and with the jetpack, which follows the ground.

use super::World;
use super::actor::State;
use super::animation::{AnimationId, Cue};
use super::behaviour::Behaviour;
use super::bricks::AIR;
use super::ground::Ground;
use super::space::CELL_HEIGHT;
use crate::{Button, Buttons};

/// How high the jetpack's animation flies.
const CEILING: i32 = 543;
/// How far from that the jetpack is simply put back.
const LEEWAY: i32 = CELL_HEIGHT / 2;
/// The keyframe at which it has taken off.
const ALOFT: usize = 3;
/// A pack does not start in water that is this deep.
const SWAMPED: i32 = -300;

impl World {
    pub(super) fn fly(&mut self) {
        if self.clock < self.hero.hovers_until {
            self.pad.held = self.pad.held.with(Button::Up);
        }
        if self.hero.behaviour == Behaviour::Jetpack {
            self.jet();
        }
        let hero = self.cast.hero();
        if Ground::of(hero.ground) == Ground::Shallows && hero.position.y <= SWAMPED {
            self.pad.held = self.pad.held.without(Buttons::NONE.with(Button::Up));
        }
    }

    fn jet(&mut self) {
        let ground = self.hero.ground_below;
        let mut top = ground;
        if self.is_outdoors() {
            let hero = self.cast.hero();
            top = self.own.island.scenery.come_down(hero.bounds(), [ground, hero.position.y]);
        }
        let hero = self.cast.hero_mut();
        hero.own.state.insert(State::FLIES);
        if self.pad.held.has(Button::Up) {
            return self.keep_height(ground, top.wrapping_sub(ground) <= CEILING);
        }
        hero.own.state.insert(State::MAY_FALL);
        if hero.playback.id == AnimationId::SINK {
            self.hero_plays(AnimationId::IDLE, Cue::Loop);
        }
    }

    /// Where the ground drops away, he sinks until he is at his height again.
    fn keep_height(&mut self, ground: i32, is_clear_below: bool) {
        let hero = self.cast.hero_mut();
        let (height, level) = (hero.position.y.wrapping_sub(ground), ground.wrapping_add(CEILING));
        let is_free = hero.footing == AIR && !hero.is_scraping;
        let is_cruising = is_free && is_clear_below && hero.own.blend.last_frame() >= Some(ALOFT);
        match hero.playback.id {
            AnimationId::WALK if is_cruising && height > CEILING + LEEWAY => {
                self.hero_plays(AnimationId::SINK, Cue::Loop);
            }
            AnimationId::WALK if is_cruising && height > CEILING - LEEWAY => {
                hero.position.y = level
            }
            AnimationId::SINK if height < CEILING || !is_free => {
                if is_free {
                    hero.position.y = level;
                }
                self.hero_plays(AnimationId::WALK, Cue::Loop);
                self.cast.hero_mut().jump_to_keyframe(ALOFT, self.clock);
            }
            _ => {}
        }
    }
}
