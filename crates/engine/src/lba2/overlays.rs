//! LBA2's signs. Lightning and showers are timed as if they were signs too.

mod saved;

use super::World;
use super::actor::ActorId;
use super::space::Point;
use super::time::SECOND;
use crate::sim;
use crate::sim::time::Tick;

/// The number that a [`Sign::Fuse`] starts from.
const FUSE_SECONDS: i32 = 5;

pub(crate) type Overlays = sim::overlays::Overlays<Sign>;
pub(crate) type Overlay = sim::overlays::Overlay<Sign>;

/// What an overlay shows. Places on the screen are counted from under the letterbox.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sign {
    Sprite {
        sprite: i16,
        pixel: [i16; 2],
        seconds: u8,
    },
    /// How much a bonus was worth, where it was.
    Amount {
        amount: i16,
        position: Point,
    },
    /// Money or keys, running from what the hero had to what he has left.
    Count {
        ends: [i16; 2],
        seconds: u8,
    },
    /// An entry of `OBJFIX.HQR`, turning in a frame.
    Model(i16),
    /// A text of the scene's bank, over an actor's head.
    Aside {
        text: i16,
        speaker: ActorId,
    },
    /// The name of a behaviour.
    Behaviour(u8),
    /// The seconds that an actor has left, over its head.
    Fuse(ActorId),
    Lightning,
    Shower,
}

impl Overlay {
    /// The number that a [`Sign::Fuse`] has come to.
    pub(super) fn seconds_left(&self, now: Tick) -> i32 {
        ((self.until - now) / SECOND).clamp(0, FUSE_SECONDS)
    }
}

impl Overlays {
    /// Whether a script has made it rain.
    pub(crate) fn has_rain(&self) -> bool {
        self.signs().any(|&sign| sign == Sign::Shower)
    }

    /// To make way for a dialogue.
    pub(crate) fn clear_words(&mut self) {
        self.take_down(|sign| matches!(sign, Sign::Aside { .. } | Sign::Behaviour(_)));
    }

    pub(crate) fn clear_fuse(&mut self) {
        self.take_down(|sign| matches!(sign, Sign::Fuse(_)));
    }

    pub(crate) fn clear_flash(&mut self) {
        self.take_down(|&sign| sign == Sign::Lightning);
    }

    fn place_of(&self, wanted: i16) -> Option<[i16; 2]> {
        self.signs().find_map(|sign| match *sign {
            Sign::Sprite { sprite, pixel, .. } if sprite == wanted => Some(pixel),
            _ => None,
        })
    }

    /// One that is up already starts again, where it is.
    fn show(&mut self, mut sign: Sign, until: Tick) {
        if let Sign::Sprite { sprite, pixel, .. } = &mut sign {
            *pixel = self.place_of(*sprite).unwrap_or(*pixel);
        }
        let is_old = |old: &Sign| match (*old, sign) {
            (Sign::Sprite { sprite: old, .. }, Sign::Sprite { sprite, .. }) => old == sprite,
            (Sign::Aside { text: old, .. }, Sign::Aside { text, .. }) => old == text,
            (Sign::Count { .. }, Sign::Count { .. }) | (Sign::Behaviour(_), Sign::Behaviour(_)) => {
                true
            }
            _ => *old == sign,
        };
        self.replace(is_old, sign, until);
    }
}

impl World {
    /// Puts a sign up for its usual time.
    pub(super) fn show(&mut self, sign: Sign) {
        let seconds = match sign {
            Sign::Sprite { seconds, .. } | Sign::Count { seconds, .. } => seconds.into(),
            Sign::Behaviour(_) | Sign::Lightning | Sign::Shower => 1,
            Sign::Amount { .. } | Sign::Aside { .. } => 2,
            Sign::Model(_) => 3,
            Sign::Fuse(_) => FUSE_SECONDS + 1,
        };
        self.overlays.show(sign, self.clock + seconds * SECOND);
    }

    /// Shows a coin or a key, and beside it how many the hero has.
    pub(super) fn show_count(&mut self, sprite: i16, from: i16, to: i16, seconds: u8) {
        self.show(Sign::Sprite { sprite, pixel: [12, 15], seconds });
        self.show(Sign::Count { ends: [from, to], seconds });
    }

    /// Lightning, for so many milliseconds.
    pub(super) fn flash(&mut self, time: i32) {
        self.overlays.show(Sign::Lightning, self.clock + time);
    }

    pub(super) fn rain_for(&mut self, time: i32) {
        self.overlays.show(Sign::Shower, self.clock + time);
    }
}
