//! What both of LBA2's kinds of script can do. Each function gives `false` for a command that is not
//! one of its own.

use vestige_formats::adeline::script::Op;

use super::actor::{ActorId, BodyId, State, Traits};
use super::sound::{FULL_VOLUME, Tuning};
use super::{Performer, World};
use crate::events::{Event, Sound};
use crate::script::{Command, Order};

impl Performer<'_> {
    pub(super) fn change_looks(&mut self, order: Order) -> bool {
        let (world, id) = (&mut *self.world, order.subject);
        let actor = &mut world.cast[id];
        match order.op {
            Op::SetBody | Op::SetBodyOf => world.dress(id, BodyId(order.byte())),
            Op::RemoveBody => world.dress(id, BodyId::NONE),
            Op::SetKeyframe if !actor.is(Traits::SPRITE) => {
                actor.jump_to_keyframe(order.value as usize, world.clock);
            }
            Op::SetSprite if actor.is(Traits::SPRITE) => world.set_sprite(id, order.word()),
            Op::SetSequenceFrame if actor.is(Traits::SEQUENCE) => {
                let picture = world.picture_in_sequence(id, order.value);
                world.set_sprite(id, picture as i16);
            }
            Op::SetKeyframe | Op::SetSprite | Op::SetSequenceFrame => {}
            Op::SetBackground => {
                let is_changed = actor.is(Traits::BACKGROUND) != order.is_on();
                world.camera.is_stale |= is_changed && actor.is_in(State::ON_SCREEN);
                actor.traits.set(Traits::BACKGROUND, order.is_on());
            }
            _ => return false,
        }
        true
    }

    pub(super) fn make_sound(&mut self, command: &Command) -> bool {
        let (world, order, id) = (&mut *self.world, command.order, self.id);
        let (sound, position) = (Sound::new(order.word()), world.cast[id].position);
        let tuning = &mut world.own.soundscape.tuning;
        let tuning_from = |first: usize| {
            let [spread, volume, pitch] = [0, 1, 2].map(|place| command.operand(first + place));
            Tuning { volume, pitch, spread }
        };
        match order.op {
            Op::SetSampleSpread => tuning.spread = order.value,
            Op::SetSamplePitch => tuning.pitch = order.value,
            Op::SetSampleVolume => tuning.volume = order.value,
            Op::TuneSample => *tuning = tuning_from(0),
            Op::PlayTunedSample => {
                *tuning = tuning_from(1);
                world.sound_at(sound, 0, position);
            }
            Op::PlaySample => world.sound_at(sound, 0, position),
            Op::PlayVariedSample => {
                let lower = Sound { pitch: Sound::OWN_PITCH / 2, ..sound };
                world.sound_at(lower, Sound::OWN_PITCH.into(), position);
            }
            Op::RepeatSample => {
                world.sound_at(Sound { repeats: order.second() as i16, ..sound }, 0, position);
            }
            Op::LoopSample => world.start_humming(id, order.word()),
            Op::StopSample => world.stop_sample(id, order.word()),
            Op::PlayCentredSample => {
                let sound = self.centred_sound(order.word());
                self.world.play_sound(sound, 0, FULL_VOLUME);
            }
            Op::PlayMusic => {
                world.stage.silence();
                world.outbox.send(Event::Jingle(order.byte()));
            }
            _ => return false,
        }
        true
    }
}

impl World {
    /// One of the pictures of an actor's whole sequence, counted from 0. The last stands in for any
    /// that it lacks.
    pub(super) fn picture_in_sequence(&mut self, id: ActorId, frame: i32) -> i32 {
        let [first, last] = self.load_sequence(self.cast[id].own.sequence.number).map(i32::from);
        (first + frame).min(last)
    }

    /// After an actor has been put somewhere else at once.
    pub(super) fn arrive_by_script(&mut self, id: ActorId) {
        self.feel_zones(id);
        self.cast.unload(id);
        let actor = &mut self.cast[id];
        if actor.bearer().is_some() {
            actor.carrier = None;
        }
        if id == ActorId::HERO {
            self.hero.fell_from = 0;
        }
    }
}
