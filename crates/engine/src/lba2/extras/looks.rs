//! What extras look like, and how that changes. The game sees to this as it draws.

use vestige_formats::adeline::body::lba2::{Body, Header};

use super::bonuses::APPEAR_SAMPLE;
use super::{Extra, Flags, Motion, STEP};
use crate::events::Sound;
use crate::lba2::assets::OBJECTS;
use crate::lba2::space::{Angle, Extent, Point};
use crate::lba2::{Lba2, World};
use crate::sim::actor::Steering;
use crate::sim::bonuses::{SEARCH_STEPS, has_blinked};
use crate::sim::flight::Fate;
use crate::sim::time::{Tick, part_way};

// What a save or a trace has in place of a sprite's number.
pub(super) const SHAPE_CODE: u16 = 0x8000;
pub(super) const MODEL_CODE: u16 = 0x8003;
pub(super) const MAZE_CODE: u16 = 0x8004;

/// What an extra is drawn as.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Look {
    /// An entry of `SPRIRAW.HQR`. With a scale of -1 it has its own size.
    Sprite { sprite: i16, scale: i32 },
    /// An entry of `OBJFIX.HQR`.
    Model { model: i16, tilt: Angle, heading: Angle },
    /// One of the wire shapes.
    Shape { shape: i16, scale: i32, angle: Angle },
    /// The hidden floor of a maze around it.
    Maze,
}

/// How a look changes with time.
#[derive(Debug, Clone, Copy)]
pub(super) enum Change {
    None,
    /// Shows the sprites from the first up to the second, and goes.
    Sequence {
        sprites: [i16; 2],
        duration: i16,
    },
    /// A model turns over once in so many steps. Below 0, it points the way that it flies.
    Tumble(i16),
    Growth(Growth),
}

/// A shape goes as it comes to its second size, unless that is its first.
#[derive(Debug, Clone, Copy)]
pub(in crate::lba2) struct Growth {
    pub scales: [i32; 2],
    pub duration: i32,
    /// The time of one turn.
    pub spin: i16,
}

impl Look {
    pub(in crate::lba2) const fn sprite(sprite: i16) -> Self {
        Self::Sprite { sprite, scale: -1 }
    }

    /// The number that saves and traces know it by.
    pub(crate) fn code(self) -> u16 {
        match self {
            Self::Sprite { sprite, .. } => sprite.cast_unsigned(),
            Self::Model { .. } => MODEL_CODE,
            Self::Shape { .. } => SHAPE_CODE,
            Self::Maze => MAZE_CODE,
        }
    }

    pub(super) fn is_sprite(self, wanted: i16) -> bool {
        matches!(self, Self::Sprite { sprite, .. } if sprite == wanted)
    }
}

impl Extra {
    pub(crate) fn is_transparent(&self) -> bool {
        self.is(Flags::TRANSPARENT)
    }

    pub(crate) fn casts_shadow(&self) -> bool {
        matches!(self.motion, Motion::Flight(_))
            && !self.is(Flags::NO_SHADOW | Flags::LEAVING_SCENERY)
    }

    fn has_blinked(&self, now: Tick) -> bool {
        let fades = self.is(Flags::BONUS) && self.lifetime.is_some();
        fades && has_blinked::<Lba2>(self.since, now) || self.is(Flags::BLINKS) && now.0 % 256 < 100
    }

    fn grow(&mut self, Growth { scales: [from, to], duration, spin }: Growth, now: Tick) -> Fate {
        let Look::Shape { scale, angle, .. } = &mut self.look else { return Fate::Stays };
        let age = now - self.since;
        let turned = age.wrapping_mul(Angle::TURN).cast_unsigned().checked_div(spin as u32);
        *angle = Angle::new(turned.unwrap_or_default().cast_signed());
        *scale = part_way([from, to], age, duration);
        if from != to && *scale == to { Fate::Goes } else { Fate::Stays }
    }
}

impl World {
    /// Ends delays, and moves looks on. A shape changes only while it `is_in_sight`.
    pub(in crate::lba2) fn age_extras(
        &mut self,
        is_in_sight: impl Fn(&Self, Point, Extent) -> bool,
    ) {
        for slot in self.extras.slots() {
            let Some(&(mut extra)) = self.extras.table.get(slot) else { continue };
            let is_delayed = extra.is(Flags::HIDDEN | Flags::WAITING);
            extra.is_shown = !is_delayed && !extra.has_blinked(self.clock);
            let fate = match extra.change {
                _ if is_delayed => {
                    self.end_delay(&mut extra);
                    Fate::Stays
                }
                Change::Sequence { sprites, duration } => {
                    self.turn_page(&mut extra, sprites, duration)
                }
                Change::Growth(growth) if is_in_sight(self, extra.position, extra.bounds()) => {
                    extra.grow(growth, self.clock)
                }
                _ => Fate::Stays,
            };
            self.extras.table.set(slot, (fate == Fate::Stays).then_some(extra));
        }
    }

    /// Does nothing before its time.
    fn end_delay(&mut self, extra: &mut Extra) {
        let (now, is_driving) = (self.clock, self.cast.hero().steering == Steering::Driver);
        if extra.is(Flags::HIDDEN) {
            if now - extra.since > SEARCH_STEPS * STEP * if is_driving { 2 } else { 1 } {
                extra.since = now;
                extra.flags.remove(Flags::HIDDEN);
                self.sound_at(Sound::new(APPEAR_SAMPLE), 0, extra.position);
            }
        } else if now > extra.since {
            let ball = self.ball().filter(|_| matches!(extra.motion, Motion::Trail(_)));
            extra.since = ball.map_or(now, Extra::stored_time);
            extra.flags.remove(Flags::WAITING);
        }
    }

    fn turn_page(&mut self, extra: &mut Extra, sprites: [i16; 2], duration: i16) -> Fate {
        let Look::Sprite { sprite, .. } = &mut extra.look else { return Fate::Stays };
        *sprite =
            part_way(sprites.map(i32::from), self.clock - extra.since, duration.into()) as i16;
        if *sprite >= sprites[1] {
            return Fate::Goes;
        }
        extra.extent = self.extent_of(extra.look);
        Fate::Stays
    }

    /// A model's is square, so that it need not turn.
    pub(super) fn extent_of(&mut self, look: Look) -> Extent {
        match look {
            Look::Sprite { sprite, .. } => self.own.sprites.scalable.extent(sprite),
            Look::Model { model, .. } => {
                let [[left, right], [bottom, top], [back, front]] = self.model_header(model).bounds;
                let half = right.wrapping_sub(left).wrapping_add(front.wrapping_sub(back)) >> 2;
                Extent::between([[-half, bottom, -half], [half, top, half]])
            }
            Look::Shape { .. } | Look::Maze => Extent::default(),
        }
    }

    pub(super) fn model_header(&mut self, model: i16) -> Header {
        let read = |bytes: &[u8]| Ok(Body::read(bytes)?.header);
        let header = self.files.cached(OBJECTS, model.cast_unsigned().into(), read);
        self.tolerate(header).as_deref().cloned().unwrap_or_default()
    }
}
