//! Where an actor stands and how far its animation has come, as saves have it.

use vestige_formats::adeline::animation::Animation;
use vestige_formats::adeline::save::lba2::{self as save, FrameMark, Pointer};

use crate::lba2::World;
use crate::lba2::actor::{Actor, ActorId, Traits};
use crate::lba2::blend::{Blend, Origin};
use crate::lba2::space::{Angle, Heading, Point};
use crate::lba2::stage::CarriedAnimation;
use crate::lba2::time::Tick;
use crate::sim::animation::Clip;

/// In place of a body, an animation or a keyframe.
const NONE: i32 = -1;
/// The status of a figure whose pose is to be worked out anew.
const NEW_BODY: u32 = 8;

impl Actor {
    pub(super) fn figure_to_saved(&self) -> save::Figure {
        let entry = |entry: Option<i16>| pointer(entry.map_or(NONE, i32::from));
        let worn = self.sprite().or(self.figure().map(|figure| figure.entry));
        let mut saved = save::Figure {
            position: self.position.vector(),
            angles: [self.climb.units(), self.heading.0.into(), self.own.roll.units()],
            body: entry(worn),
            next_body: entry(self.own.next_figure.as_ref().map(|figure| figure.entry)),
            animation: entry(self.playback.clip.as_ref().map(|clip| clip.entry)),
            step_done: self.step.vector(),
            ..save::Figure::default()
        };
        if let Some(Clip { animation, .. }) = &self.playback.clip {
            save_blend(&self.own.blend, animation, self.playback.frame, &mut saved);
        }
        saved
    }

    fn restore_figure(&mut self, saved: &save::Figure) {
        let [climb, heading, roll] = saved.angles;
        (self.position, self.step) =
            (Point::wrapped(saved.position), Point::wrapped(saved.step_done));
        (self.climb, self.own.roll) = (Angle::new(climb), Angle::new(roll));
        (self.heading, self.playback.frame) =
            (Heading(heading as i16), saved.to.frame as u16 as usize);
        (self.looks, self.own.next_figure, self.playback.clip) = (None, None, None);

        let blend = &mut self.own.blend;
        *blend = Blend::default();
        // A pose that was in memory is not saved, so the one ahead stands in for it.
        blend.origin = match saved.from {
            _ if saved.leaves_stored_pose != 0 => Origin::Keyframe(self.playback.frame),
            FrameMark { offset: Pointer { value: 0, .. }, .. } => Origin::Nothing,
            FrameMark { frame, .. } => Origin::Keyframe(frame as u16 as usize),
        };
        (blend.since, blend.due) = (Tick(saved.from.time), Tick(saved.to.time));
        (blend.time, blend.progress) = (Tick(saved.time), saved.blend);
        (blend.flags, blend.turned) = (saved.frame_flags as u16, saved.turn_done);
    }
}

impl World {
    /// For any actor but the hero.
    pub(super) fn restore_looks(&mut self, id: ActorId, saved: &save::Figure) {
        let (actor, has_looks) = (&mut self.cast[id], saved.body.value != NONE);
        actor.restore_figure(saved);
        if actor.is(Traits::SPRITE) {
            if has_looks {
                self.set_sprite(id, self.cast[id].own.sprite);
            }
            return;
        }
        self.cast[id].entity.1 = self.load_entity(self.cast[id].entity.0);
        if saved.animation.value != NONE {
            self.cast[id].playback.clip = self.clip_of(id, self.cast[id].playback.id).1;
        }
        if has_looks {
            self.dress(id, self.cast[id].body);
            // The game poses it by moving its animation on, and drops only the way that this makes.
            self.cast[id].advance(self.clock);
        }
    }

    /// He starts again from the keyframe that he was leaving: of the same animation if he `goes_on`
    /// with it, and else of his idling.
    pub(super) fn restore_hero_looks(&mut self, saved: &save::Figure, goes_on: bool) {
        let frame = if saved.from.frame == NONE { 1 } else { saved.from.frame as usize };
        let hero = self.cast.hero_mut();
        hero.restore_figure(saved);
        let (id, mode) = (hero.playback.id, hero.playback.mode);
        self.own.carried_animation = goes_on.then_some(CarriedAnimation { id, mode, frame: 0 });
        self.set_behaviour(self.hero.behaviour);
        self.own.carried_animation = None;
        self.cast.hero_mut().jump_to_keyframe(frame, self.clock);
    }
}

fn save_blend(blend: &Blend, animation: &Animation, frame: usize, saved: &mut save::Figure) {
    let (groups, last) = (u32::from(animation.groups), animation.keyframes.len() - 1);
    // The header, each keyframe's own header and each pose are all of 8 bytes.
    let offset = |frame: usize| 8 + 8 * (groups + 1) * frame.min(last) as u32;
    let mark = |frame: usize, Tick(time)| FrameMark {
        frame: frame as i32,
        offset: pointer(offset(frame) as i32),
        time,
        groups,
    };
    saved.from = match blend.last_frame() {
        Some(frame) => mark(frame, blend.since),
        None => FrameMark { frame: NONE, ..mark(0, blend.since) },
    };
    (saved.to, saved.leaves_stored_pose) =
        (mark(frame, blend.due), (saved.from.frame == NONE).into());
    (saved.loop_frame, saved.loop_offset) =
        (animation.loop_frame.into(), offset(animation.loop_frame.into()));
    (saved.frames, saved.groups) = (animation.keyframes.len() as u32, groups);
    (saved.blend, saved.time, saved.turn_done) = (blend.progress, blend.time.0, blend.turned);
    (saved.frame_flags, saved.status) =
        (blend.flags.into(), if blend.has_new_body { NEW_BODY } else { 0 });
}

fn pointer(value: i32) -> Pointer {
    Pointer { value, ..Pointer::default() }
}
