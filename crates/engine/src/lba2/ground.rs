//! What the ground does to those who stand on it.

use super::World;
use super::actor::{ActorId, BodyId, State, Traits};
use super::animation::{AnimationId, Cue};
use super::hits::Blow;
use super::movement::Stride;
use super::penguin::PENGUIN;
use super::sound::MIDDLE;
use super::space::{Point, Side};
use crate::events::{Event, Sound};

const CONVEYOR_SAMPLE: i16 = 4;
const CONVEYOR_VOLUME: i32 = 80;
/// One who wades deeper than this is drawn in the water.
const WADING_DEPTH: i32 = -10;

/// The high half of a ground code. The low half is the sound of steps.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ground {
    Plain,
    Water,
    /// It gives shocks.
    Live,
    Conveyor(Side),
    /// The hero is never brought back to life on it.
    Unsafe,
    Lava,
    Gas,
    /// Water that can be waded.
    Shallows,
}

impl Ground {
    pub(super) const MOVING_WATER: u8 = 15;
    /// From code 3 on.
    const CONVEYORS: [Side; 4] = [Side::Left, Side::Right, Side::Up, Side::Down];

    pub(crate) fn of(code: u8) -> Self {
        match code >> 4 {
            1 | Self::MOVING_WATER => Self::Water,
            2 => Self::Live,
            kind @ 3..=6 => Self::Conveyor(Self::CONVEYORS[usize::from(kind - 3)]),
            8 => Self::Unsafe,
            9 | 13 => Self::Lava,
            11 | 14 => Self::Gas,
            12 => Self::Shallows,
            _ => Self::Plain,
        }
    }

    /// The code of a conveyor that runs this way.
    pub(super) fn conveyor(side: Side) -> u8 {
        let before = Self::CONVEYORS.iter().take_while(|&&other| other != side).count();
        (3 + before as u8) << 4
    }
}

impl World {
    /// The ground code at `point` for an actor, indoors or out.
    pub(super) fn ground_code(&self, id: ActorId, point: Point) -> u8 {
        if self.is_outdoors() {
            self.outdoor_ground_at(id, point)
        } else {
            self.brick_ground_at(point)
        }
    }

    pub(super) fn feel_ground(&mut self, stride: &mut Stride) {
        let id = stride.id;
        if !self.cast[id].is(Traits::FEELS_GROUND) || (id == ActorId::HERO && self.is_hovering()) {
            self.cast[id].ground = 0;
            return;
        }
        if !self.cast[id].is_in(State::KEEPS_GROUND) {
            self.cast[id].ground = self.ground_under(id, stride.to.raised(-1));
        }
        let actor = &mut self.cast[id];
        let ground = Ground::of(actor.ground);
        actor.traits.set(Traits::SWIMS, ground == Ground::Shallows && stride.to.y < WADING_DEPTH);
        match ground {
            Ground::Water | Ground::Lava | Ground::Gas => self.sink(stride, ground),
            Ground::Conveyor(side) => self.convey(stride, side),
            Ground::Live if actor.carrier.is_none() => self.shock(stride),
            Ground::Unsafe if actor.carrier.is_none() => stride.is_safe = false,
            _ => {}
        }
    }

    /// A sprite is on special ground for as long as any of its corners is.
    fn ground_under(&self, id: ActorId, below: Point) -> u8 {
        let (code, actor) = (self.ground_code(id, below), &self.cast[id]);
        let (kind, feet) = (actor.ground & 0xf0, actor.extent.feet());
        if !actor.is(Traits::SPRITE) || code & 0xf0 != 0 || kind == 0 {
            return code;
        }
        let mut corners = feet.into_iter().map(|foot| below + Point { y: 0, ..foot });
        let is_still_on = corners.any(|corner| self.ground_code(id, corner) & 0xf0 == kind);
        if is_still_on { kind | code } else { code }
    }

    fn sink(&mut self, stride: &mut Stride, ground: Ground) {
        match stride.id {
            ActorId::HERO => {
                stride.is_safe = false;
                if self.hero.waterline.is_none() {
                    self.start_sinking(ground);
                    self.hero.waterline = Some(stride.to);
                }
                let is_outdoors = self.is_outdoors();
                self.cast.hero_mut().traits.set(Traits::SWIMS, is_outdoors);
                self.cast.hero_mut().drown();
            }
            PENGUIN => self.explode_penguin(),
            id => {
                self.perish(id, stride.to);
                self.cast[id].life = 0;
            }
        }
    }

    fn start_sinking(&mut self, ground: Ground) {
        let (body, animation) = match ground {
            Ground::Lava => (Some(BodyId::ABLAZE), AnimationId::BURN),
            Ground::Gas => (None, AnimationId::CHOKE),
            _ if self.is_maze() => (Some(BodyId::LEAVING_MAZE), AnimationId::LEAVE_MAZE),
            _ => (None, AnimationId::DROWN),
        };
        if let Some(body) = body {
            self.dress(ActorId::HERO, body);
        }
        self.hero_plays(animation, Cue::Final);
        self.cast.hero_mut().stop_turning(self.clock);
    }

    /// The hero is spared while he reels or jumps.
    fn shock(&mut self, stride: &mut Stride) {
        let (id, playing) = (stride.id, self.cast[stride.id].playback.id);
        let spared = [AnimationId::REEL, AnimationId::RUNNING_JUMPS, [AnimationId::JUMP; 2]];
        stride.is_safe = false;
        if id != ActorId::HERO || !spared.as_flattened().contains(&playing) {
            self.cry_out(stride.to);
            self.hurt(id, 1);
        }
    }

    /// Harm that is nobody's doing.
    pub(super) fn hurt(&mut self, id: ActorId, force: i16) {
        let turns_to = Some(self.cast[id].heading.angle());
        self.hit(id, Blow { by: Some(id), force, turns_to });
    }

    fn convey(&mut self, stride: &mut Stride, side: Side) {
        let sound = Sound::new(CONVEYOR_SAMPLE).panned(MIDDLE, CONVEYOR_VOLUME);
        self.outbox.send(Event::Sustain { source: None, sound });
        stride.to = side.place(stride.to, stride.to, self.own.conveyor_step as i16);
        let actor = &mut self.cast[stride.id];
        if actor.is(Traits::SPRITE) {
            actor.heading = side.into();
        }
    }
}
