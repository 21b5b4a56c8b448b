//! A figure's way from one keyframe to the next.

use std::rc::Rc;

use vestige_formats::adeline::animation::Keyframe;
use vestige_raster::lba2::{Matrix, Pose};

use super::actor::{Actor, Steering};
use super::space::{Angle, Point};
use super::time::Tick;
use crate::sim::animation::Clip;

// The flags of a keyframe, which are the kind of its first group.
pub(super) const TURNS: u16 = 1;
pub(super) const HOLDS_UP: u16 = 2;

/// The pose that a figure is moving away from.
#[derive(Debug, Clone, Default)]
pub(crate) enum Origin {
    /// It has never been animated.
    #[default]
    Nothing,
    Keyframe(usize),
    /// However it stood when its animation was changed.
    Pose(Rc<Pose>),
}

/// How a figure stood when it was last drawn, which is where its next animation starts from. It is
/// only worked out when it is needed.
#[derive(Debug, Clone, Default)]
enum Shown {
    #[default]
    Origin,
    At(u32),
    Posed(Rc<Pose>),
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Blend {
    pub origin: Origin,
    /// When it set off.
    pub since: Tick,
    /// When it arrives.
    pub due: Tick,
    /// When it was last moved on.
    pub time: Tick,
    /// Out of [`Pose::ARRIVED`].
    pub progress: u32,
    /// [`TURNS`] and [`HOLDS_UP`].
    pub flags: u16,
    /// How far the keyframe has turned it about each axis.
    pub turned: [i32; 3],
    /// It is then moved on even if no time has passed.
    pub has_new_body: bool,
    shown: Shown,
}

impl Blend {
    /// The keyframe that it is leaving, if that is one.
    pub(crate) fn last_frame(&self) -> Option<usize> {
        if let Origin::Keyframe(frame) = self.origin { Some(frame) } else { None }
    }
}

/// What a tick of an animation comes to.
#[derive(Default)]
pub(super) struct Advance {
    pub way: Point,
    /// The keyframe that has been reached.
    pub reached: Option<usize>,
    pub is_last: bool,
}

impl Actor {
    /// How its figure stands, whether or not the original's screen has it in view.
    pub(crate) fn pose(&self) -> Pose {
        match self.own.blend.progress {
            _ if self.steering == Steering::Wagon => self.own.wagon.posed(self.animated_pose()),
            progress if progress == 0 || matches!(self.own.blend.shown, Shown::Posed(_)) => {
                self.shown_pose()
            }
            progress => self.pose_at(Some(progress)),
        }
    }

    /// How its animation alone would have it stand.
    pub(crate) fn animated_pose(&self) -> Pose {
        self.pose_at(Some(self.own.blend.progress).filter(|&progress| progress != 0))
    }

    /// Notes that it has been drawn.
    pub(super) fn strike_pose(&mut self) {
        let Blend { progress, shown, .. } = &mut self.own.blend;
        if *progress != 0 {
            *shown = Shown::At(*progress);
        }
    }

    /// Stands like this until it is next struck a pose, or reaches a keyframe.
    pub(super) fn set_pose(&mut self, pose: Pose) {
        self.own.blend.shown = Shown::Posed(Rc::new(pose));
    }

    fn shown_pose(&self) -> Pose {
        match &self.own.blend.shown {
            Shown::Origin => self.pose_at(None),
            &Shown::At(progress) => self.pose_at(Some(progress)),
            Shown::Posed(pose) => Pose::clone(pose),
        }
    }

    fn pose_at(&self, progress: Option<u32>) -> Pose {
        let Some(clip) = &self.playback.clip else { return Pose::default() };
        let from = match &self.own.blend.origin {
            Origin::Nothing => return Pose::default(),
            &Origin::Keyframe(frame) => &clip.keyframe(frame).poses,
            Origin::Pose(pose) => &pose.0,
        };
        let to = &clip.keyframe(self.playback.frame).poses;
        progress.map_or_else(|| Pose(from.clone()), |progress| Pose::blend(from, to, progress))
    }

    /// Its next animation starts afresh, and not from how it stands.
    pub(super) fn forget_pose(&mut self) {
        (self.playback.clip, self.own.blend.origin) = (None, Origin::Nothing);
    }

    /// Starts a clip. One of the same animation as the last goes on from where that has come.
    pub(super) fn start_clip(&mut self, clip: Option<Clip>, now: Tick) {
        self.change_figure();
        let entry = |clip: &Clip| clip.entry;
        if self.playback.clip.as_ref().map(entry) == clip.as_ref().map(entry) {
            self.playback.clip = clip;
            return;
        }
        let is_first = matches!(self.own.blend.origin, Origin::Nothing);
        let origin =
            if is_first { Origin::Keyframe(0) } else { Origin::Pose(Rc::new(self.shown_pose())) };
        if let Some(clip) = &clip {
            self.set_off(
                clip,
                origin,
                usize::from(is_first && clip.animation.keyframes.len() > 1),
                now,
            );
            self.own.blend.flags = flags(clip.keyframe(0));
        }
        self.playback.clip = clip;
    }

    /// Starts `clip` once a screen has shown it in `between`, unless either is missing.
    pub(super) fn play_after(&mut self, between: Option<Clip>, clip: Option<Clip>, now: Tick) {
        if between.is_some() && clip.is_some() {
            self.start_clip(between, now);
            self.start_clip(clip, now);
        }
    }

    /// Stands at a keyframe of its animation, if there is such a one.
    pub(super) fn jump_to_keyframe(&mut self, frame: usize, now: Tick) {
        let Some(clip) = self.playback.clip.clone() else { return };
        let count = clip.animation.keyframes.len();
        if frame < count {
            self.change_figure();
            self.set_off(&clip, Origin::Keyframe(frame), (frame + 1) % count, now);
        }
    }

    fn set_off(&mut self, clip: &Clip, origin: Origin, frame: usize, now: Tick) {
        let keyframe = clip.keyframe(frame);
        let (due, flags) = (now + keyframe.duration.into(), flags(keyframe));
        self.own.blend = Blend { origin, since: now, time: now, due, flags, ..Blend::default() };
        (self.playback.frame, self.step) = (frame, Point::default());
    }

    /// Brings its animation up to `now`, and turns it as that says.
    pub(super) fn advance(&mut self, now: Tick) -> Advance {
        self.change_figure();
        let blend = &mut self.own.blend;
        let (elapsed, has_new_body) = (now - blend.time, std::mem::take(&mut blend.has_new_body));
        blend.time = now;
        if elapsed < 0 {
            // A clover has turned the clock back.
            (blend.since, blend.due) = (blend.since + elapsed, blend.due + elapsed);
        }
        let clip = self.playback.clip.take_if(|_| elapsed > 0 || (elapsed == 0 && has_new_body));
        let Some(clip) = clip else { return Advance::default() };
        let (frame, is_reached) = (self.playback.frame, now >= blend.due);
        blend.progress = match is_reached {
            true => Pose::ARRIVED,
            false => Pose::progress((now - blend.since) as u32, (blend.due - blend.since) as u32),
        };
        let way = self.follow_keyframe(clip.keyframe(frame));
        let is_last = is_reached && frame + 1 >= clip.animation.keyframes.len();
        if is_reached {
            let next = if is_last { clip.animation.loop_frame.into() } else { frame + 1 };
            self.set_off(&clip, Origin::Keyframe(frame), next, now);
        }
        self.playback.clip = Some(clip);
        Advance { way, reached: is_reached.then_some(frame), is_last }
    }

    /// Turns as far as it has come towards `keyframe`, and gives the way that is new.
    fn follow_keyframe(&mut self, keyframe: &Keyframe) -> Point {
        let progress = self.own.blend.progress.cast_signed();
        let so_far = |whole: i32| whole.wrapping_mul(progress) >> 16;
        if let Some(root) = keyframe.poses.first().filter(|_| self.own.blend.flags & TURNS != 0) {
            let turned = root.values.map(|whole| so_far(Angle::from(whole).signed()));
            let (angles, before) =
                (self.angles(), std::mem::replace(&mut self.own.blend.turned, turned));
            let [climb, heading, roll] = [0, 1, 2]
                .map(|axis| angles[axis] + Angle::new(turned[axis].wrapping_sub(before[axis])));
            (self.climb, self.heading, self.own.roll) = (climb, heading.into(), roll);
        }
        let Point { x, y, z } = keyframe.step.into();
        let step = Point::new(so_far(x), so_far(y), so_far(z));
        match step - std::mem::replace(&mut self.step, step) {
            way if way == Point::default() => way,
            way => Point::wrapped(Matrix::new(self.angles()).turn(way.vector())),
        }
    }
}

fn flags(keyframe: &Keyframe) -> u16 {
    keyframe.poses.first().map_or(0, |root| root.kind)
}
