//! What Life scripts can find out.

use vestige_formats::adeline::script::{Query, Question, ZoneKind};

use crate::lba2::actor::{Actor, Carrier, State};
use crate::lba2::behaviour::Behaviour;
use crate::lba2::progress::{Item, Usage, Variable};
use crate::lba2::request::Request;
use crate::lba2::sampler;
use crate::lba2::{Performer, World};
use crate::sim::host::FAR;

/// What is said of a zone that is not there.
const NO_SUCH_ZONE: i32 = 2;
/// The turns within which an actor can be spoken to. They reach further to one side.
const WITHIN_EARSHOT: std::ops::RangeInclusive<i32> = -768..=1024;

impl Performer<'_> {
    pub(in crate::lba2) fn find_out(&mut self, question: Question) -> i32 {
        let (number, id) = self.subject_of(question);
        let World { cast, progress, hero, .. } = &*self.world;
        let (own, actor) = (&cast[self.id], &cast[id]);
        let answer = match question.query {
            Query::CarriedBy | Query::CarriedByOf => Carrier::number(actor.carrier).into(),
            Query::TouchingScenery | Query::TouchingSceneryOf if actor.life <= 0 => 255,
            Query::TouchingScenery | Query::TouchingSceneryOf => actor.is_scraping.into(),
            Query::Beta | Query::BetaOf => actor.heading.0.into(),
            Query::OnScreen => actor.is_in(State::ON_SCREEN).into(),
            query @ (Query::Angle
            | Query::SignedAngle
            | Query::AngleFrom
            | Query::DistanceToTalk) => measure(query, own, actor),
            Query::GameVar => progress[Variable(number)].into(),
            Query::Chapter => progress[Variable::CHAPTER].into(),
            Query::Action => hero.acting as i32,
            Query::Behaviour => hero.behaviour as i32,
            Query::Keys => progress.keys.into(),
            Query::Money => progress.money().into(),
            Query::MagicLevel => progress.magic_level.into(),
            Query::MagicPoints => progress.magic.into(),
            Query::Fuel => self.world.own.leftover,
            Query::UsingItem => self.world.notice_use_of(Item(number)).into(),
            Query::Ladder => self.world.setting_of(ZoneKind::Ladder, number),
            Query::Rail => self.world.setting_of(ZoneKind::Rail, number),
            Query::Random => self.world.random.below(number.into()),
            Query::CdEdition => 1,
            Query::Demo if self.world.rules.is_attract => 2,
            Query::Demo => sampler::is_demo(&self.world.files).into(),
            Query::SlowMachine => 0,
            _ => self.find_out_common(question, hero.behaviour == Behaviour::Discreet),
        };
        self.world.own.leftover = answer;
        answer
    }
}

impl World {
    /// Whether the hero is using `item`. If so, the player is shown that it has been noticed.
    fn notice_use_of(&mut self, item: Item) -> bool {
        if self.rules.is_attract {
            self.hero.item_in_hand = Some(item);
            self.agenda.ask(Request::Inventory);
        }
        let is_owned = self.progress[item] > 0;
        let Some(slot) = self.progress.inventory.get_mut(usize::from(item.0)) else { return false };
        let is_kept_out = is_owned && slot.usage.contains(Usage::KEPT_OUT);
        let is_used = is_kept_out || self.hero.item_in_hand == Some(item);
        if is_used {
            if slot.usage.contains(Usage::STAYS_OUT) {
                slot.usage |= Usage::KEPT_OUT;
            }
            self.show_item(item);
        }
        is_used
    }

    /// That of the first zone of this kind and number.
    fn setting_of(&self, kind: ZoneKind, number: u8) -> i32 {
        let zones = self.stage.zones.iter().filter(|zone| zone.is(kind, number));
        zones.map(|zone| zone.info[1]).find(|&it| it != NO_SUCH_ZONE).unwrap_or(NO_SUCH_ZONE)
    }
}

fn measure(query: Query, own: &Actor, other: &Actor) -> i32 {
    match query {
        _ if other.is_dead => FAR,
        Query::Angle => own.turn_towards(other).abs(),
        Query::AngleFrom => other.turn_towards(own).abs(),
        Query::SignedAngle => own.turn_towards(other),
        _ if WITHIN_EARSHOT.contains(&own.turn_towards(other)) => own.level_distance(other),
        _ => FAR,
    }
}
