//! Someone or something in a scene.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use bitflags::bitflags;
use vestige_formats::adeline::entity::Entity;
use vestige_formats::adeline::scene;
use vestige_raster::lba1::Angle;

use super::animation::{AnimationId, Playback};
use super::figure::{BodyId, Figure};
use super::space::{Extent, Heading, Point};
use super::time::{Ramp, Tick};
use crate::script::Bookmarks;

/// An actor's number in its scene.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct ActorId(pub u8);

impl ActorId {
    /// The first actor of every scene.
    pub const HERO: Self = Self(0);
    /// How many numbers there are.
    pub(super) const COUNT: usize = 256;
}

bitflags! {
    /// What kind of thing an actor is, as its scene says. Scripts change some.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
    pub struct Traits: u16 {
        /// Runs into other actors, and can strike them.
        const MEETS_ACTORS = 1;
        /// Runs into scenery.
        const MEETS_BRICKS = 1 << 1;
        /// Sets off zones.
        const ENTERS_ZONES = 1 << 2;
        /// A sprite that slides, and is drawn within [`Actor::clip`].
        const DOOR = 1 << 3;
        /// Gives way to those who run into it.
        const PUSHABLE = 1 << 4;
        /// The hero needs no head room.
        const CROUCHES = 1 << 5;
        /// Notices what it stands on, and drowns.
        const FEELS_GROUND = 1 << 6;
        /// Is not drawn, and runs into nobody.
        const INVISIBLE = 1 << 9;
        /// Is a sprite, and has no bodies or animations.
        const SPRITE = 1 << 10;
        /// Falls when nothing holds it up.
        const FALLS = 1 << 11;
        /// Casts no shadow.
        const NO_SHADOW = 1 << 12;
        /// The original draws it only with the scenery.
        const BACKGROUND = 1 << 13;
        /// Takes along whoever stands on it.
        const CARRIER = 1 << 14;
        /// A figure's box is as narrow as its narrower side. A crate moves in steps.
        const COMPACT = 1 << 15;
    }
}

/// What moves an actor, besides its Track.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Steering {
    #[default]
    None,
    Player,
    /// Turns towards its leader.
    Follow,
    /// Starts its Track again whenever that stops.
    Track,
    /// Stays above or below its leader.
    SamePlace,
    Wander,
}

impl Steering {
    pub(super) fn from_code(code: i32) -> Self {
        match code {
            1 => Self::Player,
            2 => Self::Follow,
            3 => Self::Track,
            6 => Self::SamePlace,
            7 => Self::Wander,
            _ => Self::None,
        }
    }
}

/// What an actor is drawn as.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Looks {
    Sprite(i16),
    /// One of [`Actor::wardrobe`].
    Figure(usize),
}

/// The bonus that an actor or a zone can give.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Hoard {
    /// Bits 4 to 8: money, life, magic, a key, a clover.
    pub kinds: u16,
    pub amount: i16,
    pub is_spent: bool,
}

/// Someone or something in a scene.
#[derive(Debug, Clone, Default)]
pub struct Actor {
    /// What kind of thing it is.
    pub traits: Traits,
    /// Where its feet are.
    pub position: Point,
    /// The way that it faces.
    pub heading: Heading,
    /// The room that it takes up around its position.
    pub extent: Extent,
    /// The hero's is -1 as he drowns.
    pub life: i16,
    /// It takes no more turns.
    pub is_dead: bool,
    /// The body that scripts know it to have.
    pub body: BodyId,
    /// What it is playing.
    pub playback: Playback,
    /// The ramp of the palette that its words are shown in.
    pub text_colour: u8,
    /// For a door: the left, top, right and bottom of what shows, in pixels from the world's origin.
    pub clip: [i16; 4],
    /// What it stands on, if that is an actor.
    pub carrier: Option<ActorId>,
    /// The shape of the cell that its feet are in, such as a slope's. 0 on level ground.
    pub footing: u8,

    /// `None` leaves it out of steering, movement and collisions.
    pub(super) looks: Option<Looks>,
    /// Its entity, with the entry that this came from.
    pub(super) entity: (i16, Arc<Entity>),
    /// Each body that it has had in this scene, as it was left.
    pub(super) wardrobe: Vec<Figure>,
    pub(super) bookmarks: Bookmarks,

    pub(super) steering: Steering,
    pub(super) leader: ActorId,
    /// When a wanderer next changes its mind.
    pub(super) next_whim: Tick,
    /// A sprite's way in a second, or the ticks that a figure takes for a quarter turn.
    pub(super) speed: i16,
    pub(super) ramp: Ramp,
    /// How steeply a sprite rises.
    pub(super) climb: Angle,
    /// Where it was before it last moved.
    pub(super) last_position: Point,
    /// How far its keyframe has moved a figure; where a door is shut; the push that a crate has
    /// had. They are one field because a push overwrites whichever it is.
    pub(super) step: Point,
    /// How far a sliding door is to open. With 0 it is closing.
    pub(super) sliding_to: Option<i16>,
    pub(super) is_falling: bool,
    /// Whether a corner of its box has met a wall.
    pub(super) is_scraping: bool,
    /// The ground code of what it last felt under its feet.
    pub(super) ground: u8,
    pub(super) touching: Option<ActorId>,
    /// The number of the trigger zone that it is in, or -1.
    pub(super) zone: i16,

    /// A weaker blow does no harm.
    pub(super) armour: i16,
    pub(super) force: i16,
    /// Whether what it touches is struck.
    pub(super) is_striking: bool,
    /// Who has struck it in this tick.
    pub(super) hit_by: Option<ActorId>,
    pub(super) hoard: Hoard,
}

impl Actor {
    /// What it is drawn as, if that is a model.
    pub fn figure(&self) -> Option<&Figure> {
        let Some(Looks::Figure(worn)) = self.looks else { return None };
        self.wardrobe.get(worn)
    }

    /// What it is drawn as, if that is an entry of `SPRITES.HQR`.
    pub fn sprite(&self) -> Option<i16> {
        if let Some(Looks::Sprite(sprite)) = self.looks { Some(sprite) } else { None }
    }

    /// Whether there is anything of it to draw.
    pub fn is_visible(&self) -> bool {
        self.looks.is_some() && !self.is(Traits::INVISIBLE)
    }

    /// Whether it has all of these.
    pub fn is(&self, traits: Traits) -> bool {
        self.traits.contains(traits)
    }

    /// For a door, its position when it is shut.
    pub fn shut_position(&self) -> Point {
        self.step
    }

    /// The room that it takes up in the world.
    pub fn bounds(&self) -> Extent {
        self.extent.at(self.position)
    }

    /// The point just over its head.
    pub fn top(&self) -> Point {
        self.position.raised(self.extent.max.y)
    }

    /// Becomes the actor of a scene's record, still without looks. The game leaves a few things as
    /// the last actor with this number had them.
    pub(super) fn recast(&mut self, record: &scene::Actor) {
        let [whim_low, whim_high, _, leader] = record.info.map(|value| value as u16);
        let position = record.position.into();
        *self = Self {
            traits: Traits::from_bits_retain(record.flags as u16),
            position,
            last_position: position,
            heading: Heading(record.beta),
            life: record.life.into(),
            body: BodyId(record.body),
            playback: self.playback.before(AnimationId(record.animation as u8)),
            text_colour: record.text_colour,
            clip: record.info,
            bookmarks: self.bookmarks,
            steering: Steering::from_code(record.steering.into()),
            leader: ActorId(leader as u8),
            next_whim: Tick(u32::from(whim_high) << 16 | u32::from(whim_low)),
            speed: record.speed,
            ground: self.ground,
            zone: -1,
            armour: record.armour.into(),
            force: record.hit_force.into(),
            hoard: Hoard {
                kinds: record.bonus_flags,
                amount: record.bonus_amount,
                is_spent: false,
            },
            ..Self::default()
        };
    }

    pub(super) fn figure_mut(&mut self) -> Option<&mut Figure> {
        let Some(Looks::Figure(worn)) = self.looks else { return None };
        self.wardrobe.get_mut(worn)
    }

    /// Starts a turn to `angle`, at its own pace.
    pub(super) fn turn_to(&mut self, angle: Angle, now: Tick) {
        self.ramp = Ramp::turning(self.heading.angle(), angle, self.speed, now);
    }

    /// A sprite faces `heading` at once, and a figure starts to turn.
    pub(super) fn head_for(&mut self, heading: Heading, now: Tick) {
        if self.is(Traits::SPRITE) {
            self.heading = heading;
        } else {
            self.turn_to(heading.angle(), now);
        }
    }

    /// Faces as far round as its turn has come.
    pub(super) fn follow_turn(&mut self, now: Tick) {
        self.heading = self.ramp.heading(now);
    }

    pub(super) fn stop_turning(&mut self) {
        self.ramp = Ramp::facing(self.heading.angle());
    }

    /// Leaves the scene, with whatever life it has.
    pub(super) fn retire(&mut self) {
        (self.is_dead, self.looks, self.zone) = (true, None, -1);
    }
}

/// The actors of a scene. Any number gives an actor: as in the game, one that the scene lacks is
/// whoever had it last, and takes no part.
#[derive(Debug, Clone)]
pub struct Cast {
    slots: Vec<Actor>,
    count: usize,
}

impl Default for Cast {
    fn default() -> Self {
        // A number that no scene has used yet reads as all zeros.
        let bookmarks = Bookmarks { label: Some(0), ..Bookmarks::default() };
        Self { slots: vec![Actor { bookmarks, ..Actor::default() }; ActorId::COUNT], count: 0 }
    }
}

impl Cast {
    /// Those of the scene, dead or not, from the hero on.
    pub fn iter(&self) -> impl Iterator<Item = (ActorId, &Actor)> {
        self.ids().zip(&self.slots)
    }

    /// The first.
    pub fn hero(&self) -> &Actor {
        &self[ActorId::HERO]
    }

    pub(super) fn hero_mut(&mut self) -> &mut Actor {
        &mut self[ActorId::HERO]
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = ActorId> + use<> {
        (0..self.count).map(|number| ActorId(number as u8))
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Actor> {
        self.slots[..self.count].iter_mut()
    }

    pub(super) fn after(&self, ActorId(number): ActorId) -> Option<ActorId> {
        number.checked_add(1).filter(|&next| usize::from(next) < self.count).map(ActorId)
    }

    pub(super) fn set_count(&mut self, count: usize) {
        self.count = count.min(ActorId::COUNT);
    }

    /// Takes an actor out of the scene, and drops those that it carries.
    pub(super) fn remove(&mut self, id: ActorId) {
        if self[id].is(Traits::CARRIER) {
            for rider in self.iter_mut() {
                rider.carrier.take_if(|carrier| *carrier == id);
            }
        }
        self[id].retire();
    }
}

impl Index<ActorId> for Cast {
    type Output = Actor;

    fn index(&self, ActorId(number): ActorId) -> &Actor {
        &self.slots[usize::from(number)]
    }
}

impl IndexMut<ActorId> for Cast {
    fn index_mut(&mut self, ActorId(number): ActorId) -> &mut Actor {
        &mut self.slots[usize::from(number)]
    }
}
