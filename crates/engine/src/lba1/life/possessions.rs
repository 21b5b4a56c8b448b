//! The Life commands that change flags, and what the hero has.

use vestige_formats::adeline::script::Op;

use super::Order;
use crate::events::Event;
use crate::lba1::extras::KEY_SPRITE;
use crate::lba1::host::Performer;
use crate::lba1::overlays::Sign;
use crate::lba1::progress::{Item, Mark};

const MOST_FUEL: i16 = 100;
const MOST_CLOVER_BOXES: i16 = 10;
/// The items from here on are never marked as used.
const MARKABLE_ITEMS: usize = 24;

impl Performer<'_> {
    /// Gives `false` for any other command.
    pub(super) fn change_possessions(&mut self, order: Order) -> bool {
        let world = &mut *self.world;
        let (progress, now) = (&mut world.progress, world.clock);
        let (index, amount) = (usize::from(order.byte()), order.word());
        match order.op {
            Op::SetGameVar => progress.flags[index] = order.second() as u8,
            Op::NextChapter => progress.chapter = progress.chapter.wrapping_add(1),
            Op::MarkItemUsed if index < MARKABLE_ITEMS => progress.used_items[index] = 1,
            Op::AddCloverBox if progress.clover_boxes < MOST_CLOVER_BOXES => {
                progress.clover_boxes += 1
            }
            Op::MarkItemUsed | Op::AddCloverBox => {}
            Op::AddFuel => progress.fuel = (progress.fuel + amount).min(MOST_FUEL),
            Op::SpendFuel => spend(&mut progress.fuel, amount),
            Op::SpendMagic => spend(&mut progress.magic, amount),
            Op::SetMagicLevel => {
                progress.magic_level = order.byte();
                progress.magic = progress.full_magic();
            }
            Op::Refill => world.refill(),
            Op::UseKey => {
                spend(&mut progress.keys, 1);
                world.overlays.show(Sign::SpriteOverHero(KEY_SPRITE), now);
            }
            Op::SpendMoney => {
                let before = progress.money;
                spend(&mut progress.money, amount);
                world.overlays.show_payment(before, progress.money, now);
            }
            Op::SetMapMark => {
                progress.marks[index] = Mark::SET;
                world.outbox.send(Event::MapMark(order.byte(), true));
                if progress.has(Item::HOLOMAP) {
                    world.overlays.show(Sign::Item(Item::HOLOMAP), now);
                }
            }
            Op::ClearMapMark => {
                progress.marks[index] = progress.marks[index].cleared();
                world.outbox.send(Event::MapMark(order.byte(), false));
            }
            _ => return false,
        }
        true
    }
}

fn spend(store: &mut i16, amount: i16) {
    *store = store.wrapping_sub(amount).max(0);
}
