//! Someone or something in a scene.

use std::sync::Arc;

use bitflags::bitflags;
use vestige_formats::adeline::entity::{Entity, Link};
use vestige_formats::adeline::scene;

use super::Ruleset;
use super::animation::{AnimationId, Playback};
use super::cast::ActorId;
use super::space::{Compass, Extent, Point, Unit};
use super::time::{Tick, Turning};
use crate::script::Bookmarks;

pub(crate) type AngleOf<G> = <<G as Ruleset>::Unit as Unit>::Angle;
pub(crate) type HeadingOf<G> = <<G as Ruleset>::Unit as Unit>::Heading;
type LooksOf<G> = Looks<<G as Ruleset>::Figure>;
type CarrierOf<G> = <G as Ruleset>::Carrier;

bitflags! {
    /// What kind of thing an actor is, as its scene says. Scripts change some. LBA1 has a part.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
    pub(crate) struct Traits: u32 {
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
        /// Only its middle is tried against the scenery.
        const HUGS_FLOOR = 1 << 7;
        /// Is not drawn.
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
        /// The hero is never brought back to life on it.
        const UNSAFE = 1 << 16;
        /// Blows pass through it.
        const UNTOUCHABLE = 1 << 17;
        /// A sprite that plays a sequence of pictures.
        const SEQUENCE = 1 << 18;
        /// Is drawn even if its position is far off the screen.
        const NEVER_CULLED = 1 << 19;
        /// Is drawn against the depth buffer, and may be below the ground.
        const DEPTH_TESTED = 1 << 20;
        /// Is in the water.
        const SWIMS = 1 << 21;
    }
}

impl Traits {
    /// As he starts each scene.
    pub(crate) const OF_HERO: Self = Self::MEETS_ACTORS
        .union(Self::MEETS_BRICKS)
        .union(Self::ENTERS_ZONES)
        .union(Self::FEELS_GROUND)
        .union(Self::FALLS);
}

/// What moves an actor, besides its Track.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Steering {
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
    Penguin,
    Wagon,
    /// Goes round a point, facing the way that it goes.
    Circle,
    /// Goes round a point, facing it.
    Orbit,
    SamePlaceAndHeading,
    /// Sits in the buggy.
    Passenger,
    /// Drives the buggy.
    Driver,
    /// A number that does nothing.
    Unused(u8),
}

impl Steering {
    pub(crate) fn from_code<G: Ruleset>(code: i32) -> Self {
        *G::STEERINGS.get(usize::from(code as u8)).unwrap_or(&Self::Unused(code as u8))
    }
}

/// The number that scripts know one of an entity's bodies by.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct BodyId(pub u8);

impl BodyId {
    /// For LBA1's hero, the tunic with the medallion.
    pub(crate) const USUAL: Self = Self(0);
    /// The hero's tunic.
    pub(crate) const TUNIC: Self = Self(1);
    /// The hero with his sabre drawn.
    pub(crate) const SABRE: Self = Self(2);
    pub(crate) const NONE: Self = Self(255);

    /// Its record in an entity.
    pub(crate) fn link(self, entity: &Entity) -> Option<&Link> {
        entity.bodies().find(|link| self != Self::NONE && link.id == u16::from(self.0))
    }
}

/// What an actor is drawn as.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Looks<Figure> {
    Sprite(i16),
    Figure(Figure),
}

/// The bonus that an actor or a zone can give.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Hoard {
    /// Bits 4 to 8: money, life, magic, a key, a clover.
    pub kinds: u16,
    pub amount: i16,
    pub is_spent: bool,
}

/// Someone or something in a scene.
#[derive(Debug, Clone, Default)]
pub(crate) struct Actor<G: Ruleset> {
    pub traits: Traits,
    /// Where its feet are.
    pub position: Point<G::Unit>,
    pub heading: HeadingOf<G>,
    /// How steeply a sprite rises, or how a figure is tipped about x.
    pub climb: AngleOf<G>,
    /// The room that it takes up around its position.
    pub extent: Extent<G::Unit>,
    /// The hero's is -1 as he drowns.
    pub life: i16,
    /// It takes no more turns.
    pub is_dead: bool,
    /// The body that scripts know it to have.
    pub body: BodyId,
    /// `None` leaves it out of steering, movement and collisions.
    pub looks: Option<LooksOf<G>>,
    /// Its entity, with the number of that.
    pub entity: (i16, Arc<Entity>),
    pub playback: Playback,
    /// The ramp of the palette that its words are shown in.
    pub text_colour: u8,
    pub bookmarks: Bookmarks,

    pub steering: Steering,
    /// Numbers that mean what its steering makes of them. See also [`Actor::clip`].
    pub notes: [i32; 4],
    /// A sprite's way in a second. For a figure, how fast it turns, in its game's own measure.
    pub speed: i16,
    pub ramp: G::Ramp,
    /// Where it was before it last moved.
    pub last_position: Point<G::Unit>,
    /// How far its keyframe has moved a figure, or where a door is shut. In LBA1 also the push that
    /// a crate has had, which overwrites either.
    pub step: Point<G::Unit>,
    /// How far a sliding door is to open. With 0 it is closing.
    pub sliding_to: Option<i16>,
    pub is_falling: bool,
    /// Whether a corner of its box has met a wall.
    pub is_scraping: bool,
    /// The shape of the cell that its feet are in, such as a slope's. 0 on level ground.
    pub footing: u8,
    /// The ground code of what it last felt under its feet.
    pub ground: u8,
    /// What it stands on, if that is not the ground.
    pub carrier: Option<CarrierOf<G>>,
    pub touching: Option<ActorId>,
    /// The number of the trigger zone that it is in, or -1.
    pub zone: i16,

    /// A weaker blow does no harm.
    pub armour: i16,
    pub force: i16,
    /// Whether what it touches is struck.
    pub is_striking: bool,
    /// Who has struck it in this tick.
    pub hit_by: Option<ActorId>,
    pub hoard: Hoard,
    pub own: G::OwnActor,
}

impl<G: Ruleset> Actor<G> {
    /// As a scene's record has it, still without looks.
    pub(crate) fn of(record: &scene::Actor) -> Self {
        let position = record.position.into();
        Self {
            traits: Traits::from_bits_retain(record.flags),
            position,
            last_position: position,
            heading: Compass::new(record.beta),
            life: record.life.into(),
            body: BodyId(record.body),
            playback: Playback { id: AnimationId(record.animation), ..Playback::default() },
            text_colour: record.text_colour,
            steering: Steering::from_code::<G>(record.steering.into()),
            notes: record.info.map(i32::from),
            speed: record.speed,
            zone: -1,
            armour: record.armour.into(),
            force: record.hit_force.into(),
            hoard: Hoard {
                kinds: record.bonus_flags,
                amount: record.bonus_amount,
                is_spent: false,
            },
            ..Self::default()
        }
    }

    /// Whether it has all of these.
    pub(crate) fn is(&self, traits: Traits) -> bool {
        self.traits.contains(traits)
    }

    /// What it is drawn as, if that is a sprite.
    pub(crate) fn sprite(&self) -> Option<i16> {
        if let Some(Looks::Sprite(sprite)) = self.looks { Some(sprite) } else { None }
    }

    /// Whether there is anything of it to draw.
    pub(crate) fn is_visible(&self) -> bool {
        self.looks.is_some() && !self.is(Traits::INVISIBLE)
    }

    /// The room that it takes up in the world.
    pub(crate) fn bounds(&self) -> Extent<G::Unit> {
        self.extent.at(self.position)
    }

    /// The point just over its head.
    pub(crate) fn top(&self) -> Point<G::Unit> {
        self.position.raised(self.extent.max.y)
    }

    /// Whom it follows, if its steering follows anyone.
    pub(crate) fn leader(&self) -> ActorId {
        ActorId(self.notes[3] as u8)
    }

    /// Takes up the box that a body's record gives, or else one made from its model's `bounds`.
    /// That one is square, so that it need not turn with the actor.
    pub(crate) fn fit(&mut self, link: &Link, bounds: [[i16; 2]; 3]) {
        let [width, _, depth] = Extent::<G::Unit>::spanning(bounds).size();
        let is_compact = self.is(Traits::COMPACT);
        let half = if is_compact { width.min(depth) / 2 } else { (width + depth) / 4 } as i16;
        let across = [half.wrapping_neg(), half];
        let squared = Extent::spanning([across, bounds[1], across]);
        self.extent = link.collision_box().map_or(squared, Extent::between);
    }

    pub(crate) fn undress(&mut self) {
        (self.body, self.looks, self.extent) = (BodyId::NONE, None, Extent::default());
    }

    /// Starts a turn to `angle`, at its own pace.
    pub(crate) fn turn_to(&mut self, angle: AngleOf<G>, now: Tick) {
        self.ramp.aim(self.heading.angle(), angle, self.speed, now);
    }

    /// A sprite faces `heading` at once, and a figure starts to turn.
    pub(crate) fn head_for(&mut self, heading: HeadingOf<G>, now: Tick) {
        if self.is(Traits::SPRITE) {
            self.heading = heading;
        } else {
            self.turn_to(heading.angle(), now);
        }
    }

    /// Faces as far round as its turn has come.
    pub(crate) fn follow_turn(&mut self, now: Tick) {
        self.heading = self.ramp.heading(now);
    }

    pub(crate) fn stop_turning(&mut self, now: Tick) {
        self.ramp = Turning::hold(self.heading.angle(), now);
    }

    pub(crate) fn set_speed(&mut self, speed: i16, now: Tick) {
        self.speed = speed;
        if self.is(Traits::SPRITE) {
            self.ramp.pace(speed, now);
        }
    }

    /// For the hero, whose life is then past saving.
    pub(crate) fn drown(&mut self) {
        (self.steering, self.life) = (Steering::None, -1);
        self.traits.insert(Traits::NO_SHADOW);
    }

    /// Leaves the scene, with whatever life it has.
    pub(crate) fn retire(&mut self) {
        (self.is_dead, self.looks, self.zone) = (true, None, -1);
    }
}
