//! A body that plays an animation on a screen, while the game stands still.

use std::sync::Arc;

use vestige_formats::adeline::animation::{Animation, Keyframe};

/// One game's way of holding a body.
pub(crate) trait Posture: Clone {
    /// `elapsed` into the time that it takes from here to `keyframe`.
    fn towards(&self, keyframe: &Keyframe, elapsed: u32) -> Self;
}

pub(crate) struct Puppet<P> {
    animation: Arc<Animation>,
    from: P,
    frame: usize,
    elapsed: u32,
}

impl<P: Posture> Puppet<P> {
    /// Sets off from `pose`. The animation must have a keyframe.
    pub(crate) fn new(animation: Arc<Animation>, pose: P) -> Self {
        Self { animation, from: pose, frame: 0, elapsed: 0 }
    }

    pub(crate) fn setting_off_from(self, pose: P) -> Self {
        Self { from: pose, ..self }
    }

    /// The one that it is on its way to.
    pub(crate) fn keyframe(&self) -> &Keyframe {
        &self.animation.keyframes[self.frame]
    }

    /// Jumps to that keyframe, and gives whether it was the last.
    pub(crate) fn arrive(&mut self) -> bool {
        self.from = self.from.towards(self.keyframe(), self.keyframe().duration.into());
        let (count, next) = (self.animation.keyframes.len(), self.frame + 1);
        let frame = [next, self.animation.loop_frame.into()].into_iter().find(|&it| it < count);
        (self.frame, self.elapsed) = (frame.unwrap_or(0), 0);
        next == count
    }

    /// Lets `time` pass on the game's clock, and gives whether the animation has come to its end.
    pub(crate) fn step(&mut self, time: i32) -> bool {
        self.elapsed += time.unsigned_abs();
        self.elapsed >= self.keyframe().duration.into() && self.arrive()
    }

    pub(crate) fn pose(&self) -> P {
        self.from.towards(self.keyframe(), self.elapsed)
    }
}
