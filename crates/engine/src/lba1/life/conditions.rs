//! What Life scripts can find out.

use vestige_formats::adeline::script::{Query, Question};

use crate::lba1::hero::Behaviour;
use crate::lba1::host::Performer;
use crate::lba1::overlays::Sign;
use crate::lba1::progress::Item;
use crate::lba1::world::World;

impl Performer<'_> {
    pub(in crate::lba1) fn find_out(&mut self, question: Question) -> i32 {
        let (number, id) = self.subject_of(question);
        let World { cast, progress, hero, .. } = &*self.world;
        match question.query {
            Query::CarriedBy => cast[id].carrier.map_or(-1, |carrier| carrier.0.into()),
            Query::GameVar => progress.flag(number.into()).into(),
            Query::Action => hero.is_acting.into(),
            Query::Behaviour => hero.behaviour as i32,
            Query::Chapter => progress.chapter.into(),
            Query::Keys => progress.keys.into(),
            Query::Money => progress.money.into(),
            Query::Fuel => progress.fuel.into(),
            Query::MagicLevel => progress.magic_level.into(),
            Query::MagicPoints => progress.magic.into(),
            Query::CdEdition => self.world.own.edition.is_cd.into(),
            Query::UsingItem => self.world.notice_use_of(Item(number)).into(),
            _ => self.find_out_common(question, hero.behaviour == Behaviour::Discreet),
        }
    }
}

impl World {
    /// Whether the hero is using `item`. If so, the player is shown that it has been noticed.
    fn notice_use_of(&mut self, item: Item) -> bool {
        let (progress, index) = (&self.progress, usize::from(item.0));
        let is_kept_out = progress.used_items[index] == 1 && progress.flags[index] == 1;
        let is_used =
            !progress.is_disarmed() && (is_kept_out || self.hero.item_in_hand == Some(item));
        if is_used {
            self.overlays.show(Sign::Item(item), self.clock);
        }
        is_used
    }
}
