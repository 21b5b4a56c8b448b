//! What Life scripts can find out in both games.

use vestige_formats::adeline::script::{Query, Question, Role};

use super::Performer;
use crate::sim::Ruleset;
use crate::sim::actor::{Actor, HeadingOf};
use crate::sim::cast::ActorId;
use crate::sim::space::Compass;

/// The distance to an actor that is dead, on another level or out of sight.
pub(crate) const FAR: i32 = 32_000;
/// From this difference in height, two actors are on different levels.
const STOREY: i32 = 1500;

impl<G: Ruleset> Performer<'_, G> {
    /// The number that a question is about, and the actor: the one that it names, or the asker.
    pub(crate) fn subject_of(&self, Question { subject, .. }: Question) -> (u8, ActorId) {
        let number = subject.map_or(0, |subject| subject.value as u8);
        let names_actor = subject.is_some_and(|subject| subject.field.role == Role::Actor);
        (number, if names_actor { ActorId(number) } else { self.id })
    }

    /// Only if he `is_creeping` can the hero get behind anyone. Any other question gives 0.
    pub(crate) fn find_out_common(&self, question: Question, is_creeping: bool) -> i32 {
        let (number, id) = self.subject_of(question);
        let (own, actor) = (&self.world.cast[self.id], &self.world.cast[id]);
        let number_of = |id: Option<ActorId>| id.map_or(G::DIALECT.nobody, |id| id.0.into());
        match question.query {
            Query::Touching | Query::TouchingOf if actor.life <= 0 => -1,
            Query::Touching | Query::TouchingOf => number_of(actor.touching),
            Query::HitBy | Query::HitByOf => number_of(actor.hit_by),
            Query::Distance | Query::Distance3d | Query::DistanceInSight if actor.is_dead => FAR,
            Query::Distance3d => own.position.distance(actor.position).min(FAR),
            Query::DistanceInSight if (id != ActorId::HERO || is_creeping) && !own.sees(actor) => {
                FAR
            }
            Query::Distance | Query::DistanceInSight => own.level_distance(actor),
            Query::Zone | Query::ZoneOf => actor.zone.into(),
            Query::Body | Query::BodyOf => actor.body.0.into(),
            Query::Animation | Query::AnimationOf => actor.playback.id.0.into(),
            Query::TrackLabel | Query::TrackLabelOf => actor.bookmarks.label_number(),
            Query::LifePoints | Query::LifePointsOf => actor.life.into(),
            Query::SceneVar => self.world.stage.flags[usize::from(number)].into(),
            Query::Choice => self.world.talk.choices.last.into(),
            _ => 0,
        }
    }
}

impl<G: Ruleset> Actor<G> {
    /// Its heading, within one turn.
    pub(crate) fn beta(&self) -> i32 {
        i32::from(self.heading.units()).rem_euclid(HeadingOf::<G>::TURN)
    }

    /// [`FAR`] at most, and for an actor on another level.
    pub(crate) fn level_distance(&self, other: &Self) -> i32 {
        let is_level = self.position.way_to(other.position)[1].unsigned_abs() < STOREY as u32;
        if is_level { self.position.bearing(other.position).distance.min(FAR) } else { FAR }
    }

    /// How far it would have to turn to face `other`. Straight behind is a half turn backwards.
    pub(crate) fn turn_towards(&self, other: &Self) -> i32 {
        let (bearing, turn) = (self.position.bearing(other.position).angle, HeadingOf::<G>::TURN);
        let way = i32::from(HeadingOf::<G>::from(bearing).units()) - self.beta();
        (way + turn / 2).rem_euclid(turn) - turn / 2
    }

    /// It sees an eighth of a turn to either side.
    fn sees(&self, other: &Self) -> bool {
        self.turn_towards(other).abs() <= HeadingOf::<G>::TURN / 8
    }
}
