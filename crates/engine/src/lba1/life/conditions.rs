//! What Life scripts can find out.

use vestige_formats::adeline::script::{Query, Question, Role};

use crate::lba1::actor::{Actor, ActorId};
use crate::lba1::hero::Behaviour;
use crate::lba1::host::Performer;
use crate::lba1::overlays::Sign;
use crate::lba1::progress::Item;
use crate::lba1::world::World;

/// The distance to an actor that is dead, on another level or out of sight.
const FAR: i32 = 32_000;
/// From this difference in height, two actors are on different levels.
const STOREY: i32 = 1500;
/// How far to either side an actor sees.
const HALF_VIEW: i32 = 128;

impl Performer<'_> {
    pub(in crate::lba1) fn find_out(&mut self, Question { query, subject }: Question) -> i32 {
        let number = subject.map_or(0, |subject| subject.value as u8);
        let names_actor = subject.is_some_and(|subject| subject.field.role == Role::Actor);
        let id = if names_actor { ActorId(number) } else { self.id };
        let World { cast, progress, hero, stage, .. } = &*self.world;
        let (own, actor) = (&cast[self.id], &cast[id]);
        let number_of = |actor: Option<ActorId>| actor.map_or(-1, |actor| actor.0.into());
        match query {
            Query::Touching | Query::TouchingOf => {
                number_of(actor.touching.filter(|_| actor.life > 0))
            }
            Query::HitBy => number_of(actor.hit_by),
            Query::CarriedBy => number_of(actor.carrier),
            Query::Distance | Query::Distance3d | Query::DistanceInSight if actor.is_dead => FAR,
            Query::Distance3d => own.position.distance(actor.position).min(FAR),
            // Only by creeping can the hero get behind anyone.
            Query::DistanceInSight
                if id != ActorId::HERO || hero.behaviour == Behaviour::Discreet =>
            {
                if is_facing(own, actor) { level_distance(own, actor) } else { FAR }
            }
            Query::Distance | Query::DistanceInSight => level_distance(own, actor),
            Query::Zone | Query::ZoneOf => actor.zone.into(),
            Query::Body | Query::BodyOf => actor.body.0.into(),
            Query::Animation | Query::AnimationOf => actor.playback.id.0.into(),
            Query::TrackLabel | Query::TrackLabelOf => actor.bookmarks.label.map_or(-1, i32::from),
            Query::LifePoints | Query::LifePointsOf => actor.life.into(),
            Query::SceneVar => stage.flags[usize::from(number)].into(),
            Query::GameVar => progress.flag(number.into()).into(),
            Query::Action => hero.is_acting.into(),
            Query::Behaviour => hero.behaviour as i32,
            Query::Chapter => progress.chapter.into(),
            Query::Keys => progress.keys.into(),
            Query::Money => progress.money.into(),
            Query::Fuel => progress.fuel.into(),
            Query::MagicLevel => progress.magic_level.into(),
            Query::MagicPoints => progress.magic.into(),
            Query::Choice => self.world.talk.choice.into(),
            Query::CdEdition => self.world.own.edition.is_cd.into(),
            Query::UsingItem => self.world.notice_use_of(Item(number)).into(),
            // LBA1's bytecode has no numbers for the rest.
            _ => 0,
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

fn level_distance(one: &Actor, other: &Actor) -> i32 {
    let is_level = one.position.way_to(other.position)[1].abs() < STOREY;
    if is_level { one.position.bearing(other.position).distance.min(FAR) } else { FAR }
}

fn is_facing(one: &Actor, other: &Actor) -> bool {
    let bearing = one.position.bearing(other.position).angle;
    one.heading.angle().way_to(bearing).abs() <= HALF_VIEW
}
