//! What a scene's zones do to those inside them.

use std::ops::ControlFlow;

use vestige_formats::adeline::script::ZoneKind;

use super::actor::ActorId;
use super::agenda::Step;
use super::animation::{AnimationId, Cue};
use super::assets;
use super::hero::Behaviour;
use super::movement::faces_wall;
use super::space::{Extent, Point};
use super::stage::Departure;
use super::world::World;
use crate::sim::zones;

pub(crate) type Zone = zones::Zone<i16>;
pub(super) type Survey = zones::Survey<i16>;

/// The zone whose fragment lies over the room.
#[derive(Debug, Clone, Copy)]
pub(super) struct FragmentZone {
    number: i16,
    /// Actors above this are not drawn.
    pub top: i16,
}

impl World {
    /// Has the zones that an actor is in act on it. It has tried to go to `attempted`.
    pub(super) fn feel_zones(&mut self, actor: ActorId, attempted: Point) {
        self.hero.is_climbing &= actor != ActorId::HERO;
        self.start_survey(Survey { actor, position: self.cast[actor].position, attempted });
        self.agenda.extend((actor == self.camera.subject).then_some(Step::Fragments));
    }

    pub(super) fn enter_zone(&mut self, survey: Survey, index: usize) -> ControlFlow<()> {
        let (id, zone) = (survey.actor, self.stage.zones[index]);
        let (is_hero, is_subject) = (id == ActorId::HERO, id == self.camera.subject);
        let is_acting = is_hero && self.hero.is_acting;
        match zone.kind {
            Some(ZoneKind::Exit) if is_hero && self.cast.hero().life > 0 => {
                let position = Some(survey.position - zone.extent.min + zone.target());
                let scene = usize::try_from(zone.number).ok();
                self.departure = scene.map(|scene| Departure { scene, position });
                return ControlFlow::Break(());
            }
            Some(ZoneKind::Camera) if is_subject => {
                (self.camera.next_cell, self.camera.is_held) = (zone.target().vector(), true);
            }
            Some(ZoneKind::Fragment) if is_subject => self.enter_fragment_zone(zone),
            Some(ZoneKind::Bonus) if is_acting => self.search(index),
            Some(ZoneKind::Text) if is_acting => self.read_sign(zone.number, zone.info[0] as u8),
            Some(ZoneKind::Ladder) if is_hero => self.climb(zone.extent, survey.attempted),
            _ => {}
        }
        ControlFlow::Continue(())
    }

    pub(super) fn leave_fragment_zone(&mut self) {
        let position = self.cast[self.camera.subject].position;
        let mut zones = self.stage.zones.iter().filter(|it| it.kind == Some(ZoneKind::Fragment));
        let is_outside = !zones.any(|zone| zone.extent.contains(position));
        if is_outside && self.stage.own.fragment_zone.is_some() && self.departure.is_none() {
            self.remove_fragments();
        }
    }

    fn enter_fragment_zone(&mut self, Zone { number, extent, .. }: Zone) {
        match self.stage.own.fragment_zone {
            Some(zone) if zone.number == number => return,
            Some(_) => self.remove_fragments(),
            None => {}
        }
        self.stage.own.fragment_zone = Some(FragmentZone { number, top: extent.max.y });
        self.lay_fragment(number);
    }

    /// For scripts. Within a fragment's zone, the game then takes `number` for that zone's place
    /// in the list, and so hides actors from another height.
    pub(super) fn show_fragment(&mut self, number: u8) {
        let mistaken = self.stage.zones.get(usize::from(number));
        if let (Some(zone), Some(mistaken)) = (&mut self.stage.own.fragment_zone, mistaken) {
            zone.top = mistaken.extent.max.y;
        }
        self.lay_fragment(number.into());
    }

    fn lay_fragment(&mut self, number: i16) {
        self.stage.own.has_fragments = true;
        if let Some(fragment) = self.tolerate(assets::fragment(&self.files, number)) {
            self.stage.room.lay_over(&fragment);
        }
    }

    pub(super) fn remove_fragments(&mut self) {
        (self.stage.own.fragment_zone, self.stage.own.has_fragments) = (None, false);
        self.stage.room.restore();
    }

    fn search(&mut self, index: usize) {
        self.hero_plays(AnimationId::SEARCH, Cue::Once);
        let zone = self.stage.zones[index];
        if zone.hoard().is_some_and(|hoard| self.search_zone(zone.extent, hoard)) {
            self.stage.zones[index].empty();
        }
    }

    fn climb(&mut self, ladder: Extent, attempted: Point) {
        let hero = self.cast.hero();
        let is_walking = matches!(
            hero.playback.id,
            AnimationId::WALK | AnimationId::CLIMB | AnimationId::CLIMB_OFF
        );
        let foot = Point { y: hero.position.y, ..attempted };
        if !is_walking
            || self.hero.behaviour == Behaviour::Protopack
            || !faces_wall(hero, foot, &self.stage.room)
        {
            return;
        }
        self.hero.is_climbing = true;
        if foot.y >= ladder.min.halfway_to(ladder.max).y {
            self.hero_plays(AnimationId::CLIMB_OFF, Cue::Through(AnimationId::IDLE));
        } else {
            self.hero_plays(AnimationId::CLIMB, Cue::Loop);
        }
    }
}
