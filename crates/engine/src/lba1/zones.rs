//! What a scene's zones do to those inside them.

use vestige_formats::adeline::scene;
use vestige_formats::adeline::script::ZoneKind;

use super::actor::{ActorId, Hoard};
use super::agenda::Step;
use super::animation::{AnimationId, Cue};
use super::assets;
use super::hero::Behaviour;
use super::movement::faces_wall;
use super::space::{Extent, Point};
use super::stage::Departure;
use super::world::World;

/// A box in a scene that does something.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Zone {
    /// Where it is.
    pub extent: Extent,
    /// What it does.
    pub kind: Option<ZoneKind>,
    /// Its scene, fragment or text, or the number that scripts know it by.
    pub number: i16,
    info: [i16; 3],
}

impl From<&scene::Zone> for Zone {
    fn from(zone: &scene::Zone) -> Self {
        let extent = Extent { min: Point::wrapped(zone.min), max: Point::wrapped(zone.max) };
        let info = [0, 1, 2].map(|place| zone.info[place] as i16);
        Self { extent, kind: zone.kind(), number: zone.number, info }
    }
}

/// The zone whose fragment lies over the room.
#[derive(Debug, Clone, Copy)]
pub(super) struct FragmentZone {
    number: i16,
    /// Actors above this are not drawn.
    pub top: i16,
}

/// One actor's pass through the list of zones.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Survey {
    actor: ActorId,
    /// Where it has tried to go in this tick.
    attempted: Point,
    next_zone: usize,
    is_in_fragment: bool,
}

impl World {
    pub(super) fn start_survey(&mut self, actor: ActorId, attempted: Point) {
        self.cast[actor].zone = -1;
        self.hero.is_climbing &= actor != ActorId::HERO;
        self.survey(Survey { actor, attempted, next_zone: 0, is_in_fragment: false });
    }

    pub(super) fn survey(&mut self, mut survey: Survey) {
        let (id, position) = (survey.actor, self.cast[survey.actor].position);
        let (is_hero, is_subject) = (id == ActorId::HERO, id == self.camera.subject);
        let is_acting = is_hero && self.hero.is_acting;
        for index in survey.next_zone..self.stage.zones.len() {
            let zone = self.stage.zones[index];
            match zone.kind.filter(|_| zone.extent.contains(position)) {
                Some(ZoneKind::Exit) if is_hero && self.cast.hero().life > 0 => {
                    let position = Some(position - zone.extent.min + zone.info.into());
                    let scene = usize::try_from(zone.number).ok();
                    self.departure = scene.map(|scene| Departure { scene, position });
                    return;
                }
                Some(ZoneKind::Camera) if is_subject => {
                    (self.camera.next_cell, self.camera.is_held) = (zone.info.map(i32::from), true);
                }
                Some(ZoneKind::Trigger) => self.cast[id].zone = zone.number,
                Some(ZoneKind::Fragment) if is_subject => {
                    survey.is_in_fragment = true;
                    self.enter_fragment_zone(zone);
                }
                Some(ZoneKind::Bonus) if is_acting => self.search(index),
                Some(ZoneKind::Text) if is_acting => {
                    self.read_sign(zone.number, zone.info[0] as u8);
                    return self
                        .agenda
                        .then(Step::Zones(Survey { next_zone: index + 1, ..survey }));
                }
                Some(ZoneKind::Ladder) if is_hero => self.climb(zone.extent, survey.attempted),
                _ => {}
            }
        }
        if is_subject && !survey.is_in_fragment && self.stage.own.fragment_zone.is_some() {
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
        let Zone { extent, info: [kinds, amount, spent], .. } = self.stage.zones[index];
        let hoard = Hoard { kinds: kinds as u16, amount, is_spent: spent != 0 };
        if !hoard.is_spent && self.search_zone(extent, hoard) {
            self.stage.zones[index].info = [kinds, amount, 1];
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
