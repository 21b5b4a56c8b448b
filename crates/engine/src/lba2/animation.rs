//! Which animation an actor plays.

use super::World;
use super::actor::{ActorId, BodyId, State, Traits};
use super::blend::{HOLDS_UP, TURNS};
use super::hero::Jump;
use super::space::Point;
use super::stage::CarriedAnimation;
pub(crate) use crate::sim::animation::{AnimationId, Mode};

/// What an animation has set going, and ends with it.
const UNDER_WAY: State = State::STRIKES_WIDE
    .union(State::HAS_STRUCK_WIDE)
    .union(State::PARRIES)
    .union(State::ON_LEFT_FOOT)
    .union(State::ON_RIGHT_FOOT);

/// Those that LBA2 adds.
impl AnimationId {
    /// From the left foot, and from the right.
    pub(super) const RUNNING_JUMPS: [Self; 2] = [Self(25), Self(26)];
    pub(super) const PUSH: Self = Self(27);
    pub(super) const TALK: Self = Self(28);
    pub(super) const THROW_DART: Self = Self(29);
    pub(super) const CLIMB_DOWN: Self = Self(30);
    /// Over the edge, on to a ladder's top.
    pub(super) const CLIMB_ON: Self = Self(31);
    /// The jetpack comes down to its height.
    pub(super) const SINK: Self = Self(32);
    /// Forwards and backwards.
    pub(super) const SLIDES: [Self; 2] = [Self(33), Self(34)];
    pub(super) const BLOWGUN: Self = Self(35);
    /// To the right and to the left.
    pub(super) const GLOVES: [Self; 2] = [Self(36), Self(37)];
    pub(super) const LASER: Self = Self(38);
    pub(super) const LIGHTNING: Self = Self(39);
    /// To the right, to the left, forwards and backwards.
    pub(super) const DODGES: [Self; 4] = [Self(40), Self(41), Self(42), Self(43)];
    pub(super) const BURN: Self = Self(44);
    pub(super) const BLOWTRON: Self = Self(45);
    pub(super) const CHOKE: Self = Self(46);
    pub(super) const LEAVE_MAZE: Self = Self(47);

    /// Whether it is one of those that a blow starts.
    pub(super) fn is_smarting(self) -> bool {
        Self::REEL.contains(&self) || self == Self::SHRUG_OFF
    }
}

/// How an animation is started. One that does not loop is followed by the actor's next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Cue {
    /// Until another is started. For all but the hero it is also the next.
    Loop,
    /// Until another is started, and the next stays as it is.
    Meanwhile,
    /// Once, unless another is started.
    Once,
    /// To its end, even if what is playing should not be cut short.
    Through,
    /// The same, and nothing at all cuts it short.
    Final,
}

impl From<Mode> for Cue {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Looping => Self::Loop,
            Mode::Once => Self::Once,
            Mode::Locked => Self::Through,
            Mode::Final => Self::Final,
        }
    }
}

impl World {
    /// Starts an animation unless it is playing. Gives `false` for a sprite, or if what is playing
    /// may not be cut short.
    pub(super) fn animate(&mut self, id: ActorId, animation: AnimationId, cue: Cue) -> bool {
        let actor = &self.cast[id];
        if actor.is(Traits::SPRITE) || actor.playback.mode == Mode::Final {
            return false;
        }
        if actor.playback.plays(animation) {
            return true;
        }
        let (animation, clip) = self.clip_of(id, animation);
        let actor = &mut self.cast[id];
        if actor.playback.plays(animation) {
            return true;
        }
        if cue == Cue::Loop {
            actor.playback.next = if id == ActorId::HERO { AnimationId::IDLE } else { animation };
        }
        actor.playback.mode = match cue {
            Cue::Through => Mode::Locked,
            Cue::Final => Mode::Final,
            _ if actor.playback.is_locked() => return false,
            Cue::Once => Mode::Once,
            Cue::Loop | Cue::Meanwhile => Mode::Looping,
        };
        actor.start_clip(clip, self.clock);
        (actor.playback.id, actor.playback.has_ended, actor.is_striking) =
            (animation, false, false);
        actor.own.state = (actor.own.state - UNDER_WAY - State::SHIELDED) | State::AT_KEYFRAME;
        self.act_on_keyframe(id, 0);
        true
    }

    pub(super) fn hero_plays(&mut self, animation: AnimationId, cue: Cue) -> bool {
        self.animate(ActorId::HERO, animation, cue)
    }

    /// Stands an actor upright at the start of an animation, whatever it was doing.
    pub(super) fn force_animation(&mut self, id: ActorId, animation: AnimationId) {
        let actor = &mut self.cast[id];
        let body = std::mem::replace(&mut actor.body, BodyId::NONE);
        actor.playback.release();
        actor.clear_figure();
        self.dress(id, body);
        self.animate(id, animation, Cue::Loop);
    }

    /// After a change of behaviour. The hero idles, unless he is coming from another scene.
    pub(super) fn restart_animation(&mut self) {
        let CarriedAnimation { id, mode, frame } = self.own.carried_animation.unwrap_or_default();
        self.cast.hero_mut().playback.release();
        self.hero_plays(id, mode.into());
        if self.own.carried_animation.is_some() {
            self.extras.clear();
        }
        self.cast.hero_mut().jump_to_keyframe(frame, self.clock);
    }

    /// Plays one tick of a figure's animation, and gives where that would take it.
    pub(super) fn play_animation(&mut self, id: ActorId) -> Point {
        let actor = &mut self.cast[id];
        if !actor.playback.is_loaded() {
            return actor.position;
        }
        let advance = actor.advance(self.clock);
        let mut to = std::mem::replace(&mut actor.position, actor.last_position) + advance.way;
        (actor.playback.has_ended, actor.playback.is_in_charge) =
            (false, actor.own.blend.flags & TURNS != 0);
        actor.own.state.set(State::WEIGHTLESS, actor.own.blend.flags & HOLDS_UP != 0);
        actor.own.state.set(State::AT_KEYFRAME, advance.reached.is_some());
        if id == ActorId::HERO
            && actor.playback.id == AnimationId::CLIMB_OFF
            && self.hero.is_at_ladder
        {
            let ladder_top = actor.notes[3];
            to.y = to.y.min(ladder_top);
        }
        if let Some(frame) = advance.reached {
            actor.own.state.remove(State::SHIELDED);
            self.act_on_keyframe(id, frame + 1);
        }
        if advance.is_last {
            self.end_animation(id);
        }
        to
    }

    fn end_animation(&mut self, id: ActorId) {
        let actor = &mut self.cast[id];
        (actor.is_striking, actor.own.state) = (false, actor.own.state - UNDER_WAY);
        if actor.playback.mode != Mode::Looping {
            // Anyone's animation ends the hero's jump.
            self.hero.jump = Jump::None;
            let (next, clip) = self.clip_of(id, self.cast[id].playback.next);
            let actor = &mut self.cast[id];
            actor.start_clip(clip, self.clock);
            (actor.playback.id, actor.playback.mode, actor.force) = (next, Mode::Looping, 0);
        }
        self.act_on_keyframe(id, 0);
        self.cast[id].playback.has_ended = true;
    }
}
