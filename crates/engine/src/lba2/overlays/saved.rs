//! Signs as a save has them.

use vestige_formats::adeline::save::lba2 as save;

use super::{Overlay, Sign};
use crate::lba2::World;
use crate::lba2::actor::ActorId;
use crate::lba2::time::SECOND;
use crate::lba2::view::COUNT_PLACE;
use crate::picture::{AMOUNT_COLOUR, WHITE};
use crate::sim::time::Tick;

// Kinds.
const SPRITE: i16 = 0;
const NUMBER: i16 = 1;
const COUNT: i16 = 2;
const MODEL: i16 = 3;
const ASIDE: i16 = 4;
const ITEM: i16 = 5;
const BEHAVIOUR: i16 = 6;
const LIGHTNING: i16 = 7;
const SHOWER: i16 = 8;
/// Added to a kind that makes way for the letterbox.
const UNDER_BARS: i16 = 1 << 8;
// Movements.
const FOLLOWS: i16 = 1;
const COUNTS_DOWN: i16 = 2;

impl World {
    pub(in crate::lba2) fn saved_overlays(&self) -> Vec<save::Overlay> {
        self.overlays.iter().map(|overlay| self.saved_overlay(overlay)).collect()
    }

    fn saved_overlay(&self, overlay: &Overlay) -> save::Overlay {
        let end_time = overlay.until.0;
        let record = |kind, subject, position, value| save::Overlay {
            subject,
            position,
            kind,
            value,
            movement: 0,
            end_time,
        };
        let number = |number, position| record(NUMBER, number, position, AMOUNT_COLOUR.into());
        match overlay.sign {
            Sign::Sprite { sprite, pixel, .. } => record(SPRITE | UNDER_BARS, sprite, pixel, 0),
            Sign::Amount { amount, position } => {
                number(amount, self.pixel(position).map(|at| at as i16))
            }
            Sign::Count { ends: [from, to], .. } => {
                record(COUNT | UNDER_BARS, from, [COUNT_PLACE[0] as i16, from], to)
            }
            Sign::Model(model) => record(MODEL | UNDER_BARS, model, [10, 10], 0),
            Sign::Aside { text, speaker } => {
                let value = i16::from_le_bytes([speaker.0, self.cast[speaker].text_colour]);
                save::Overlay { movement: FOLLOWS, ..record(ASIDE, text, [0; 2], value) }
            }
            Sign::Behaviour(number) => record(BEHAVIOUR, number.into(), [10, 439], WHITE.into()),
            Sign::Fuse(ActorId(actor)) => {
                let left = overlay.seconds_left(self.clock);
                let end_time = (overlay.until + -left * SECOND).0;
                let movement = i16::from(actor) << 8 | COUNTS_DOWN;
                save::Overlay { movement, end_time, ..number(left as i16, [0; 2]) }
            }
            Sign::Lightning => record(LIGHTNING, 0, [0; 2], 0),
            Sign::Shower => record(SHOWER, 0, [0; 2], 0),
        }
    }

    /// A bonus's amount is left out, as a save has only its place on the screen.
    pub(in crate::lba2) fn restore_overlays(&mut self, records: &[save::Overlay]) {
        self.overlays.clear();
        for &save::Overlay { subject, position, kind, value, movement, end_time } in records {
            let ([movement, actor], mut until) = (movement.to_le_bytes(), Tick(end_time));
            let sign = match kind & !UNDER_BARS {
                SPRITE => Sign::Sprite { sprite: subject, pixel: position, seconds: 0 },
                NUMBER if i16::from(movement) == COUNTS_DOWN => {
                    until = until + i32::from(subject) * SECOND;
                    Sign::Fuse(ActorId(actor))
                }
                COUNT => Sign::Count { ends: [subject, value], seconds: 0 },
                MODEL | ITEM => Sign::Model(subject),
                ASIDE => Sign::Aside { text: subject, speaker: ActorId(value as u8) },
                BEHAVIOUR => Sign::Behaviour(subject as u8),
                LIGHTNING => Sign::Lightning,
                SHOWER => Sign::Shower,
                _ => continue,
            };
            self.overlays.add(sign, until);
        }
    }
}
