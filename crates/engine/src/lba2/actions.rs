//! What happens on the keyframes of an animation: blows, sounds, throws and effects.

use vestige_formats::adeline::entity::{Action, Effect, Link};

use super::World;
use super::actor::{Actor, State, WideBlow};
use super::extras::{Extra, Look, Missile, Throw};
use super::space::{Extent, Point};
use crate::events::Sound;
use crate::sim::actions::{due_frame, operand};
use crate::sim::cast::ActorId;

/// The force of the hero's blows at each magic level.
const FIST_FORCES: [i16; 5] = [5, 8, 18, 28, 38];
/// The sample before the first of the left foot's and of the right foot's: indoors, and outdoors.
const STEP_SAMPLES: [[i16; 2]; 2] = [[60, 75], [30, 45]];

impl World {
    /// Does what the actor's animation does on `frame`: 0 as it starts, and else one more than the
    /// keyframe that has been reached.
    pub(super) fn act_on_keyframe(&mut self, id: ActorId, frame: usize) {
        let clip = self.cast[id].playback.clip.as_ref();
        let Some(clip) = clip.filter(|clip| !clip.actions().is_empty()).cloned() else { return };
        let (is_start, mut frame, mut last_shot) = (frame == 0, frame, None);
        for action in clip.actions() {
            let (effect, due) = (action.effect, due_frame(action));
            // A loop starts at a keyframe of its own. The game notes that here, for the whole list.
            if is_start && matches!(effect, Effect::LeftFootLeads | Effect::RightFootLeads) {
                frame = self.cast[id].playback.frame;
            }
            match effect {
                Effect::SetShotImpact
                | Effect::SetShotParryForce
                | Effect::SetShotTransparent
                | Effect::SetShotScale => {
                    if let Some(shot) = last_shot.and_then(|slot| self.extras.get_mut(slot)) {
                        adjust(shot, action);
                    }
                }
                Effect::Shield => {
                    let frames = due.unwrap_or_default()..=operand(action, "last_frame") as usize;
                    if frames.contains(&frame) {
                        self.cast[id].own.state.insert(State::SHIELDED);
                    }
                }
                _ if due == Some(frame) => last_shot = self.act(id, action).or(last_shot),
                // The game loses its place in the list as it passes over this one.
                Effect::ThrowDart => break,
                _ => {}
            }
        }
    }

    /// Gives the slot of what is thrown.
    fn act(&mut self, id: ActorId, action: &Action) -> Option<usize> {
        let actor = &mut self.cast[id];
        let (spot, heading) = (actor.spot(action), actor.heading.angle());
        let get = |name| operand(action, name);
        match action.effect {
            Effect::Hit => actor.strike_with(get("force")),
            Effect::HitAsHero => actor.strike_with(self.progress.by_magic_level(FIST_FORCES)),
            Effect::HitArea => {
                actor.strike_wide(WideBlow { centre: spot, size: get("size") }, get("force"))
            }
            Effect::Parry => actor.own.state.insert(State::PARRIES),
            Effect::SetBox => {
                let corner = |names: [&'static str; 3]| Point::from(names.map(get));
                actor.extent =
                    Extent { min: corner(["x0", "y0", "z0"]), max: corner(["x1", "y1", "z1"]) };
            }
            Effect::ResetBox => actor.fit(&Link::default(), actor.model_bounds()),
            Effect::LeftFootLeads => actor.lead_with(State::ON_LEFT_FOOT),
            Effect::RightFootLeads => actor.lead_with(State::ON_RIGHT_FOOT),
            Effect::FlowFrom => self.start_flow(get("flow").into(), spot, heading),
            Effect::ImpactFrom => self.run_impact(get("impact").into(), spot, id),
            Effect::BlowHornFrom => self.blow_horn(spot, heading, get("amount")),
            Effect::CastLightning => self.cast_lightning(id),
            Effect::PlaySample
            | Effect::PlayVariedSample
            | Effect::PlayTunedSample
            | Effect::RepeatSample
            | Effect::StopSample
            | Effect::PlayBallSample
            | Effect::LeftStep
            | Effect::RightStep => self.sound_on_keyframe(id, action),
            _ => return self.throw_on_keyframe(id, action),
        }
        None
    }

    fn sound_on_keyframe(&mut self, id: ActorId, action: &Action) {
        let (position, ground) = (self.cast[id].position, i16::from(self.cast[id].ground & 15));
        let get = |name| operand(action, name);
        let (sound, spread) = (Sound::new(get("sample")), get("spread").into());
        let (tuned, volume) = (Sound { pitch: get("pitch"), ..sound }, get("volume") as u8);
        let [left, right] = STEP_SAMPLES[usize::from(self.is_outdoors())];
        match action.effect {
            Effect::PlayTunedSample => self.sound_with_volume((tuned, spread), volume, position),
            Effect::RepeatSample => {
                self.repeat_sound(id, (Sound { repeats: get("times"), ..tuned }, spread), volume)
            }
            Effect::StopSample => self.stop_sample(id, sound.sample),
            Effect::PlayBallSample => self.sound_at(self.ball_sound(), 0, position),
            Effect::LeftStep | Effect::RightStep if ground == 0 => {}
            Effect::LeftStep => self.sound_at(Sound::new(left + ground), 1000, position),
            Effect::RightStep => self.sound_at(Sound::new(right + ground), 1000, position),
            _ => self.sound_at(sound, spread, position),
        }
    }

    fn throw_on_keyframe(&mut self, id: ActorId, action: &Action) -> Option<usize> {
        let get = |name| operand(action, name);
        let (throw, force) = (self.cast.throw_of(id, action), get("force") as u8);
        match action.effect {
            Effect::ThrowBall | Effect::ThrowBallFrom => self.throw_ball(throw),
            Effect::ThrowDart => self.throw_dart(throw),
            Effect::ThrowMagicShot => self.fire(id, get("point"), get("sprite"), throw),
            Effect::ThrowHoming | Effect::ThrowHomingFrom => {
                let quarry = ActorId(get("actor") as u8);
                self.throw_homing([id, quarry], (get("sprite"), force), throw.from, throw.speed)
            }
            Effect::ThrowModelFrom => {
                self.throw(Missile::Model([get("model"), -1], force), throw, id)
            }
            _ => self.throw(Missile::Sprite(Look::sprite(get("sprite")), force), throw, id),
        }
    }

    /// The buggy's gun. Until the actor has been drawn, the shot's x says which point of the model
    /// it comes from.
    fn fire(&mut self, id: ActorId, point: i16, first_sprite: i16, throw: Throw) -> Option<usize> {
        let sprite = first_sprite.wrapping_add(self.progress.magic_level.saturating_sub(1).into());
        let climb = throw.climb - std::mem::take(&mut self.own.buggy.chassis.pitch);
        let throw = Throw { from: Point::from([point, 0, 0]), climb, ..throw };
        let slot =
            self.throw(Missile::Sprite(Look::sprite(sprite), self.ball_force()), throw, id)?;
        self.cast[id].own.muzzle_shot = Some(slot);
        Some(slot)
    }
}

fn adjust(shot: &mut Extra, action: &Action) {
    let value = action.operands.first().map_or(0, |operand| operand.value);
    match action.effect {
        Effect::SetShotImpact => shot.set_impact(value),
        Effect::SetShotParryForce => shot.allow_parry(value as u8),
        Effect::SetShotScale => shot.set_scale(value),
        _ => shot.make_transparent(),
    }
}

impl Actor {
    /// It lands only once in an animation.
    fn strike_wide(&mut self, blow: WideBlow, force: i16) {
        if !self.is_in(State::HAS_STRUCK_WIDE) {
            (self.own.wide_blow, self.force) = (blow, force);
            self.own.state.insert(State::STRIKES_WIDE);
        }
    }

    fn lead_with(&mut self, foot: State) {
        self.own.state = (self.own.state - State::ON_LEFT_FOOT - State::ON_RIGHT_FOOT) | foot;
    }
}
