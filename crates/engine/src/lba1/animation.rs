//! Which animation an actor plays, and how that moves it.

use vestige_raster::lba1::{Angle, Pose};

use super::actor::{Actor, ActorId};
use super::space::Point;
use super::time::{Tick, share};
use super::world::World;
pub(crate) use crate::sim::animation::AnimationId;
use crate::sim::animation::{Mode, Playback};

/// How an animation is started.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Cue {
    /// Until another is started.
    Loop,
    /// Once and then idle, unless another is started.
    Once,
    /// To its end, and then this one.
    Through(AnimationId),
    /// To its end, and then back to what it has cut short.
    Interrupt,
    /// To its end and then idle, even if what is playing should not be cut short.
    Override,
}

impl Actor {
    /// How its figure stands, whether or not the original's screen has it in view.
    pub(super) fn pose(&self, now: Tick) -> Option<Pose> {
        let figure = self.figure()?;
        let keyframe = self.playback.clip.as_ref().map(|clip| clip.keyframe(self.playback.frame));
        Some(
            keyframe
                .and_then(|keyframe| figure.towards(keyframe, now))
                .unwrap_or_else(|| figure.pose.clone()),
        )
    }

    /// Notes how it has been drawn, which is where its next animation starts from.
    pub(super) fn strike_pose(&mut self, now: Tick) {
        if let Some((pose, figure)) = self.pose(now).zip(self.figure_mut()) {
            figure.pose = pose;
        }
    }

    fn begin_keyframe(&mut self) {
        (self.own.turned, self.step) = (0, Point::default());
    }

    /// Turns as the keyframe says. Gives the way that it moves in this tick, and whether the
    /// keyframe has been reached.
    fn follow_keyframe(&mut self, now: Tick) -> Option<(Point, bool)> {
        let keyframe = self.playback.clip.as_ref()?.keyframe(self.playback.frame);
        let elapsed = self.figure()?.elapsed(keyframe, now)?;
        let is_reached = elapsed >= keyframe.duration.into();
        let so_far =
            |way| if is_reached { way } else { share(way, elapsed as u16, keyframe.duration) };
        let root = keyframe.poses.first();
        let turned = so_far(root.map_or(0, |root| root.values[1]));
        let angle = self.heading.angle() + Angle::from(turned.wrapping_sub(self.own.turned));
        let step = Point::from(keyframe.step.map(so_far)).turned(angle);
        self.playback.is_in_charge = root.is_some_and(|root| root.kind != 0);
        (self.heading, self.own.turned) = (angle.into(), turned);
        Some((step - std::mem::replace(&mut self.step, step), is_reached))
    }
}

impl World {
    /// Starts an animation unless it is playing. Gives `false` if the actor has no figure, or if
    /// the animation has to wait its turn.
    pub(super) fn animate(&mut self, id: ActorId, animation: AnimationId, cue: Cue) -> bool {
        let actor = &mut self.cast[id];
        if actor.figure().is_none() {
            return false;
        }
        let playback = &mut actor.playback;
        if playback.plays(animation) {
            return true;
        }
        if playback.is_locked() && cue != Cue::Override {
            playback.next = animation;
            return false;
        }
        (playback.mode, playback.next) = sequel(cue, playback.id);
        let clip = self.clip_of(id, animation).1;
        let (actor, now) = (&mut self.cast[id], self.clock);
        let is_first = !actor.playback.is_loaded();
        match (actor.figure_mut(), &clip) {
            (Some(figure), Some(clip)) if is_first => {
                figure.assume(&clip.keyframe(0).poses);
                figure.leave(clip.keyframe(0), now);
            }
            (Some(figure), _) => figure.leave_pose(now),
            (None, _) => {}
        }
        let playback = &mut actor.playback;
        (playback.id, playback.clip, playback.frame) = (animation, clip, 0);
        (playback.has_ended, actor.is_striking) = (false, false);
        actor.begin_keyframe();
        self.act_on_keyframe(id, 0);
        true
    }

    /// The same, for scripts. Of what they start in a loop, idling is to follow.
    pub(super) fn animate_by_script(&mut self, id: ActorId, animation: AnimationId) -> bool {
        let is_new = !self.cast[id].playback.plays(animation);
        let has_started = self.animate(id, animation, Cue::Loop);
        if has_started && is_new {
            self.cast[id].playback.next = AnimationId::IDLE;
        }
        has_started
    }

    /// Plays one tick of a figure's animation, and gives the way that this moves it.
    pub(super) fn play_animation(&mut self, id: ActorId) -> Point {
        let (actor, now) = (&mut self.cast[id], self.clock);
        let Some((way, is_reached)) = actor.follow_keyframe(now) else { return Point::default() };
        actor.playback.has_ended = false;
        if is_reached && let Some(clip) = actor.playback.clip.clone() {
            let frame = actor.playback.frame;
            if let Some(figure) = actor.figure_mut() {
                figure.leave(clip.keyframe(frame), now);
            }
            actor.playback.frame += 1;
            actor.begin_keyframe();
            self.act_on_keyframe(id, frame + 1);
            if frame + 1 >= clip.animation.keyframes.len() {
                self.end_animation(id, clip.animation.loop_frame.into());
            }
        }
        way
    }

    fn end_animation(&mut self, id: ActorId, loop_frame: usize) {
        let Playback { mode, next, .. } = self.cast[id].playback;
        let mut frame = loop_frame;
        if mode != Mode::Looping {
            let (next, clip) = self.clip_of(id, next);
            let Actor { playback, force, .. } = &mut self.cast[id];
            (playback.id, playback.clip, playback.mode) = (next, clip, Mode::Looping);
            (frame, *force) = (0, 0);
        }
        let actor = &mut self.cast[id];
        (actor.playback.frame, actor.playback.has_ended, actor.is_striking) = (frame, true, false);
        self.act_on_keyframe(id, frame);
    }
}

/// How an animation that replaces `playing` is played, and what follows it.
fn sequel(cue: Cue, playing: AnimationId) -> (Mode, AnimationId) {
    use AnimationId as Id;
    match (cue, playing) {
        (Cue::Loop, _) => (Mode::Looping, playing),
        (Cue::Once, _) => (Mode::Once, Id::IDLE),
        (Cue::Override, _) | (Cue::Interrupt, Id::THROW | Id::FALL | Id::LAND | Id::LAND_HARD) => {
            (Mode::Locked, Id::IDLE)
        }
        (Cue::Interrupt | Cue::Through(Id::NONE), _) => (Mode::Locked, playing),
        (Cue::Through(next), _) => (Mode::Locked, next),
    }
}
