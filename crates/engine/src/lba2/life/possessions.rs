//! The Life commands that change variables, and what the hero has.

use vestige_formats::adeline::script::Op;

use crate::events::{Event, Sound};
use crate::lba2::overlays::Sign;
use crate::lba2::progress::{FULL_CHARGE, FULL_LIFE, Item, MOST_MONEY, Usage, Variable};
use crate::lba2::{Performer, World};
use crate::script::Order;
use crate::sim::bonuses::Bonus;

const MOST_CLOVER_BOXES: i16 = 10;
const GAIN_SAMPLE: i16 = 2;

impl Performer<'_> {
    /// Gives `false` for any other command.
    pub(super) fn change_possessions(&mut self, order: Order) -> bool {
        self.change_variable(order) || self.change_supplies(order) || self.change_item(order)
    }

    fn change_variable(&mut self, order: Order) -> bool {
        let label = self.actor().bookmarks.label.unwrap_or_default();
        let World { progress, stage, .. } = &mut *self.world;
        let (variable, amount) = (Variable(order.byte()), order.second() as i16);
        let flag = &mut stage.flags[usize::from(order.byte())];
        match order.op {
            Op::AddToSceneVar => *flag = flag.saturating_add(amount as u8),
            Op::SubtractFromSceneVar => *flag = flag.saturating_sub(amount as u8),
            Op::SetGameVar => progress.assign(variable, amount),
            // Only a sum that is too great, or a difference that is too small, is held back.
            Op::AddToGameVar => {
                let sum = i32::from(progress[variable]) + order.second();
                progress.assign(variable, sum.min(i16::MAX.into()) as i16);
            }
            Op::SubtractFromGameVar => {
                let difference = i32::from(progress[variable]) - order.second();
                progress.assign(variable, difference.max(i16::MIN.into()) as i16);
            }
            Op::StoreTrackLabel => progress[variable] = label.into(),
            Op::NextChapter => {
                progress[Variable::CHAPTER] = progress[Variable::CHAPTER].wrapping_add(1);
            }
            _ => return false,
        }
        true
    }

    fn change_supplies(&mut self, order: Order) -> bool {
        let world = &mut *self.world;
        let (progress, amount) = (&mut world.progress, order.word());
        let (money, coin, keys) = (progress.money(), progress.coin_sprite(), progress.keys);
        match order.op {
            Op::AddMoney => {
                *progress.money_mut() = money.saturating_add(amount).min(MOST_MONEY);
                world.sound_at(Sound::new(GAIN_SAMPLE), 0, world.cast[self.id].position);
                world.show(Sign::Sprite { sprite: coin, pixel: [10, 30], seconds: 2 });
            }
            Op::SpendMoney => {
                let left = money.saturating_sub(amount).max(0);
                *progress.money_mut() = left;
                world.show_count(coin, money, left, 3);
            }
            Op::UseKey if keys > 0 => {
                progress.keys -= 1;
                world.show_count(Bonus::Key.sprite(), keys.into(), (keys - 1).into(), 2);
            }
            Op::AddCloverBox if progress.clover_boxes < MOST_CLOVER_BOXES => {
                progress.clover_boxes += 1;
            }
            Op::UseKey | Op::AddCloverBox => {}
            Op::SetMagicLevel => {
                progress.magic_level = order.byte();
                progress.magic = progress.full_magic();
            }
            Op::SpendMagic => progress.magic = progress.magic.saturating_sub(order.byte()),
            Op::Refill => {
                (world.cast.hero_mut().life, progress.magic) = (FULL_LIFE, progress.full_magic());
                if progress.has(Item::HORN) {
                    progress.slot_mut(Item::HORN).charge = FULL_CHARGE;
                }
            }
            _ => return false,
        }
        true
    }

    fn change_item(&mut self, order: Order) -> bool {
        let (world, number) = (&mut *self.world, order.byte());
        let progress = &mut world.progress;
        match (order.op, progress.inventory.get_mut(usize::from(number))) {
            (Op::MarkItemUsed, Some(slot)) => slot.usage |= Usage::KEPT_OUT,
            (Op::SetItemModel, Some(slot)) => slot.variant = order.second() as i16,
            (Op::MarkItemUsed | Op::SetItemModel, None) => {}
            (Op::AddToSlate, _) => {
                if progress.has(Item::SLATE) {
                    progress.slate.copy(number);
                    world.show_item(Item::SLATE);
                }
            }
            (Op::SetMapMark, _) => {
                world.outbox.send(Event::MapMark(number, true));
                if progress.mark_of_scene(number).set() && progress.has(Item::HOLOMAP) {
                    world.show_item(Item::HOLOMAP);
                }
            }
            (Op::ClearMapMark, _) => {
                world.outbox.send(Event::MapMark(number, false));
                progress.mark_of_scene(number).clear();
            }
            _ => return false,
        }
        true
    }
}

impl World {
    /// In a corner of the picture, for a while.
    pub(in crate::lba2) fn show_item(&mut self, item: Item) {
        self.show(Sign::Model(self.progress.model_of(item).into()));
    }
}
