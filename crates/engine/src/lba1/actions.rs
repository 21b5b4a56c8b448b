//! What happens on the keyframes of an animation: blows, sounds and throws.

use vestige_formats::adeline::entity::{Action, Effect};

use super::actor::ActorId;
use super::world::World;
use crate::events::{Event, Sound};
use crate::sim::actions::{due_frame, operand};

/// The force of the sabre at each magic level.
const SABRE_FORCES: [i16; 5] = [2, 3, 4, 6, 8];
/// The first of the left foot's samples, and of the right foot's.
const STEP_SAMPLES: [i16; 2] = [126, 141];
/// Ground codes from here on stand for water and the like, and are silent.
const SPECIAL_GROUND: u8 = 0xf0;

impl World {
    /// Does what the actor's animation does as it sets off for `frame`.
    pub(super) fn act_on_keyframe(&mut self, id: ActorId, frame: usize) {
        let clip = self.cast[id].playback.clip.as_ref();
        let Some(clip) = clip.filter(|clip| !clip.actions().is_empty()).cloned() else { return };
        for action in clip.actions() {
            // A blow names the keyframe at which it has landed.
            let lead = usize::from(matches!(action.effect, Effect::Hit | Effect::HitAsHero));
            if due_frame(action) == Some(frame + lead) {
                self.act(id, action);
            } else if action.effect == Effect::ThrowHoming {
                // The game loses its place in the list as it passes over this one.
                break;
            }
        }
    }

    fn act(&mut self, id: ActorId, action: &Action) {
        let actor = &mut self.cast[id];
        let (position, ground) = (actor.position, actor.ground);
        let get = |name| operand(action, name);
        let sound = Sound::new(get("sample"));
        match action.effect {
            Effect::Hit => actor.strike_with(get("force")),
            Effect::HitAsHero => actor.strike_with(self.progress.by_magic_level(SABRE_FORCES)),
            Effect::PlaySample => self.sound_at(sound, position),
            Effect::RepeatSample => {
                self.sound_at(Sound { repeats: get("times"), ..sound }, position)
            }
            Effect::PlayVariedSample => {
                self.varied_sound_at(sound.sample, get("spread").into(), position)
            }
            Effect::StopSample => self.outbox.send(Event::StopSample(sound.sample)),
            Effect::LeftStep | Effect::RightStep if ground >= SPECIAL_GROUND => {}
            Effect::LeftStep => {
                self.varied_sound_at(STEP_SAMPLES[0] + i16::from(ground >> 4), 1000, position)
            }
            Effect::RightStep => {
                self.varied_sound_at(STEP_SAMPLES[1] + i16::from(ground & 15), 1000, position)
            }
            _ => self.throw_on_keyframe(id, action),
        }
    }

    fn throw_on_keyframe(&mut self, id: ActorId, action: &Action) {
        let get = |name| operand(action, name);
        let throw = self.cast.throw_of(id, action);
        match action.effect {
            Effect::ThrowBall | Effect::ThrowBallFrom => self.throw_ball(throw),
            Effect::ThrowHoming | Effect::ThrowHomingFrom => {
                let quarry = ActorId(get("actor") as u8);
                self.throw_homing(id, quarry, throw, get("sprite"), get("force"));
            }
            _ => self.throw_shot(id, throw, get("sprite"), get("force")),
        }
    }
}
