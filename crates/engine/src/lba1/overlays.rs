//! LBA1's signs.

use super::Lba1;
use super::actor::ActorId;
use super::extras::MONEY_SPRITE;
use super::progress::Item;
use super::space::Point;
use super::time::{SECOND, Tick};
use crate::sim;

pub(crate) type Overlays = sim::overlays::Overlays<Sign>;
pub(crate) type Overlay = sim::overlays::Overlay<Sign>;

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
    /// An item's model in a frame, turned by [`Display::item_angle`](super::display::Display::item_angle).
    Item(Item),
    /// Words over an actor's head.
    Aside {
        /// In the scene's bank.
        text: i16,
        /// Whose head, and whose colour.
        speaker: ActorId,
    },
}

impl Overlays {
    pub(super) fn show(&mut self, sign: Sign, now: Tick) {
        let seconds = match sign {
            Sign::SpriteOverHero(_) => 1,
            Sign::Sprite { .. } | Sign::Amount { .. } | Sign::Aside { .. } => 2,
            Sign::Purse { .. } | Sign::Item(_) => 3,
        };
        self.add(sign, now + seconds * SECOND);
    }

    /// Shows a coin and the purse. One that is up already runs on from where it has come to.
    pub(super) fn show_payment(&mut self, from: i16, to: i16, now: Tick) {
        let until = now + 3 * SECOND;
        self.add(Sign::Sprite { sprite: MONEY_SPRITE, pixel: [10, 15] }, until);
        let running = self.iter().find_map(|overlay| match overlay.sign {
            Sign::Purse { from, to } => Some(overlay.count::<Lba1>([from, to], now)),
            _ => None,
        });
        let purse = Sign::Purse { from: running.unwrap_or(from), to };
        self.replace(|sign| matches!(sign, Sign::Purse { .. }), purse, until);
    }

    pub(super) fn item_count(&self) -> usize {
        self.signs().filter(|sign| matches!(sign, Sign::Item(_))).count()
    }
}
