//! A scene's zones, and finding those that an actor is in.

use vestige_formats::adeline::scene;
use vestige_formats::adeline::script::ZoneKind;

use super::actor::Hoard;
use super::agenda::Task;
use super::cast::ActorId;
use super::space::{Extent, Point, Unit};
use super::{Ruleset, World};

/// A box in a scene that does something.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Zone<U> {
    /// Where it is.
    pub extent: Extent<U>,
    /// What it does.
    pub kind: Option<ZoneKind>,
    /// Its scene or text, or the number that scripts know it by.
    pub number: i16,
    /// What its kind needs. Some of these change as the game goes on.
    pub info: [i32; 8],
}

impl<U: Unit> From<&scene::Zone> for Zone<U> {
    fn from(zone: &scene::Zone) -> Self {
        let extent = Extent::between([zone.min, zone.max]);
        Self { extent, kind: zone.kind(), number: zone.number, info: zone.info }
    }
}

impl<U: Unit> Zone<U> {
    /// Where an exit leads, or the cell that a camera looks at.
    pub(crate) fn target(&self) -> Point<U> {
        Point::wrapped([self.info[0], self.info[1], self.info[2]])
    }

    /// What there is to find in it, unless that has been found.
    pub(crate) fn hoard(&self) -> Option<Hoard> {
        let [kinds, amount, spent, ..] = self.info;
        (spent == 0).then_some(Hoard {
            kinds: kinds as u16,
            amount: amount as i16,
            is_spent: false,
        })
    }

    pub(crate) fn empty(&mut self) {
        self.info[2] = 1;
    }
}

/// One actor's pass through the list of zones.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Survey<U> {
    pub actor: ActorId,
    /// The point that must be in a zone.
    pub position: Point<U>,
    /// Where the actor has tried to go in this tick.
    pub attempted: Point<U>,
}

impl<G: Ruleset> World<G> {
    pub(crate) fn start_survey(&mut self, survey: Survey<G::Unit>) {
        self.cast[survey.actor].zone = -1;
        self.survey(survey, 0);
    }

    /// Goes on from the zone at `first`. One that makes the game wait leaves the rest for later.
    pub(super) fn survey(&mut self, survey: Survey<G::Unit>, first: usize) {
        for index in first..self.stage.zones.len() {
            let zone = self.stage.zones[index];
            if !G::is_in_zone(survey.position, &zone) {
                continue;
            }
            if zone.kind == Some(ZoneKind::Trigger) {
                self.cast[survey.actor].zone = zone.number;
            } else if G::enter_zone(self, survey, index).is_break() {
                return;
            } else if self.agenda.has_grown() {
                return self.agenda.add([Task::Survey(survey, index + 1)]);
            }
        }
    }
}
