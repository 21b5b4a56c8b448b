//! What is shown over the scene for a few seconds.

use vestige_raster::lba1::Angle;

use super::actor::ActorId;
use super::extras::MONEY_SPRITE;
use super::progress::Item;
use super::space::Point;
use super::time::{SECOND, Tick, part_way};
use crate::table::Table;

/// What an overlay shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sign {
    /// A sprite at a place on the screen.
    Sprite {
        /// Its entry in `SPRITES.HQR`.
        sprite: i16,
        /// To which its own offset is added.
        pixel: [i32; 2],
    },
    /// A sprite over the hero's head.
    SpriteOverHero(i16),
    /// How much a bonus was worth.
    Amount {
        /// The number.
        amount: i16,
        /// Where the bonus was.
        position: Point,
    },
    /// The hero's money, running down as he pays. See [`Overlay::count`].
    Purse {
        /// What he had.
        from: i16,
        /// What he has left.
        to: i16,
    },
    /// An item's model in a frame, turned by [`Overlays::item_angle`].
    Item(Item),
    /// Words over an actor's head.
    Aside {
        /// In the scene's bank.
        text: i16,
        /// Whose head, and whose colour.
        speaker: ActorId,
    },
}

/// A sign that is up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Overlay {
    /// What it shows.
    pub sign: Sign,
    /// Its last tick.
    until: Tick,
}

impl Overlay {
    /// The number that a [`Sign::Purse`] has come to.
    pub(crate) fn count(&self, now: Tick) -> Option<i16> {
        let Sign::Purse { from, to } = self.sign else { return None };
        Some(part_way([to.into(), from.into()], self.until - now - SECOND, 2 * SECOND) as i16)
    }
}

/// All the signs that are up.
#[derive(Debug, Clone, Default)]
pub(crate) struct Overlays {
    table: Table<Overlay, 10>,
    /// How far round the last [`Sign::Item`] has turned.
    pub item_angle: Angle,
}

impl Overlays {
    /// In the order in which they are drawn.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Overlay> {
        self.table.iter()
    }

    pub(super) fn show(&mut self, sign: Sign, now: Tick) {
        let seconds = match sign {
            Sign::SpriteOverHero(_) => 1,
            Sign::Sprite { .. } | Sign::Amount { .. } | Sign::Aside { .. } => 2,
            Sign::Purse { .. } | Sign::Item(_) => 3,
        };
        self.table.add(|| Overlay { sign, until: now + seconds * SECOND });
    }

    /// Shows a coin and the purse. One that is up already runs on from where it has come to.
    pub(super) fn show_payment(&mut self, from: i16, to: i16, now: Tick) {
        let until = now + 3 * SECOND;
        self.table.add(|| Overlay {
            sign: Sign::Sprite { sprite: MONEY_SPRITE, pixel: [10, 15] },
            until,
        });
        let running = self.table.iter_mut().find_map(|purse| Some((purse.count(now)?, purse)));
        match running {
            Some((from, purse)) => *purse = Overlay { sign: Sign::Purse { from, to }, until },
            None => self.show(Sign::Purse { from, to }, now),
        }
    }

    /// Takes down those whose time is up, and turns the items.
    pub(super) fn age(&mut self, now: Tick) {
        self.table.retain(|overlay| now <= overlay.until);
        self.item_angle = self.item_angle + Angle::new(8 * self.item_count() as i32);
    }

    pub(super) fn item_count(&self) -> usize {
        self.iter().filter(|overlay| matches!(overlay.sign, Sign::Item(_))).count()
    }

    pub(super) fn clear(&mut self) {
        self.table = Table::default();
    }
}
