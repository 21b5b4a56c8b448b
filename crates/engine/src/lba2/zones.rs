//! What a scene's zones do to those inside them.

use std::ops::ControlFlow;

use vestige_formats::adeline::script::ZoneKind;

use super::World;
use super::actor::{ActorId, State, Steering};
use super::animation::{AnimationId, Cue};
use super::ground::Ground;
use super::hero::{Acting, Climb};
use super::space::{CELL_HEIGHT, CELL_WIDTH, Point, Side};
use super::time::{SECOND, Tick};
use crate::sim::zones;

pub(crate) type Zone = zones::Zone<i32>;
pub(super) type Survey = zones::Survey<i32>;

// The bits of the last number of an exit or a camera.
const STARTS_ON: i32 = 1;
const ON: i32 = 2;
/// Its camera has been taken since the subject came in.
const TAKEN: i32 = 4;
/// Its camera is held for as long as the subject is there.
const BINDING: i32 = 8;

impl Zone {
    /// Of its sides along x and z, only the first of each counts as inside.
    pub(super) fn holds(&self, point: Point) -> bool {
        self.extent.contains(point) && point.x != self.extent.max.x && point.z != self.extent.max.z
    }

    /// Whether scripts know it by this kind and number. An exit's own number is its scene's.
    pub(super) fn is(&self, kind: ZoneKind, number: impl Into<i32>) -> bool {
        let own = if kind == ZoneKind::Exit { self.info[4] } else { self.number.into() };
        self.kind == Some(kind) && own == number.into()
    }

    /// Whether it does what it is there for.
    pub(super) fn is_on(&self) -> bool {
        match self.kind {
            Some(ZoneKind::Exit | ZoneKind::Camera) => self.info[7] & ON != 0,
            Some(ZoneKind::Fragment) => self.info[2] != 0,
            _ => self.info[1] != 0,
        }
    }

    /// For a damage zone, `setting` is the force.
    fn switch(&mut self, setting: i32) {
        match self.kind {
            Some(ZoneKind::Exit | ZoneKind::Camera) => {
                self.info[7] = self.info[7] & !(ON | TAKEN) | if setting == 0 { 0 } else { ON };
            }
            Some(ZoneKind::Fragment) => self.info[2] = setting,
            _ => self.info[1] = setting,
        }
    }

    /// Sets what changes in play as it is at the start of a scene.
    pub(super) fn reset(&mut self) {
        match self.kind {
            Some(ZoneKind::Exit | ZoneKind::Camera) => self.switch(self.info[7] & STARTS_ON),
            Some(ZoneKind::Fragment) => self.info[1] = 0,
            Some(ZoneKind::Bonus) => self.info[2] = 0,
            Some(ZoneKind::Ladder | ZoneKind::Rail) => self.switch(self.info[0]),
            Some(ZoneKind::Damage) => self.info[3] = 0,
            _ => {}
        }
    }

    /// The way that a conveyor runs, or the side that a sign is on.
    fn side(&self) -> Option<Side> {
        match self.info[2] {
            1 => Some(Side::Up),
            2 => Some(Side::Down),
            4 => Some(Side::Right),
            8 => Some(Side::Left),
            _ => None,
        }
    }
}

impl World {
    /// For scripts: switches all zones of a kind that have this number.
    pub(super) fn switch_zones(&mut self, kind: ZoneKind, number: u8, setting: i32) {
        for index in 0..self.stage.zones.len() {
            let zone = self.stage.zones[index];
            if zone.is(kind, number) {
                self.stage.zones[index].switch(setting);
                if kind == ZoneKind::Fragment && zone.is_on() != (setting != 0) {
                    self.lay_or_lift(self.stage.zones[index]);
                }
            }
        }
    }

    /// Lays each fragment whose zone is on.
    pub(super) fn lay_fragments(&mut self) {
        for index in 0..self.stage.zones.len() {
            let zone = self.stage.zones[index];
            if zone.kind == Some(ZoneKind::Fragment) && zone.is_on() {
                self.lay_or_lift(zone);
            }
        }
    }

    /// Makes the room as the zone of a fragment says.
    fn lay_or_lift(&mut self, zone: Zone) {
        let cell = |Point { x, y, z }: Point| [x / CELL_WIDTH, y / CELL_HEIGHT, z / CELL_WIDTH];
        if !zone.is_on() {
            self.stage.room.restore_between(cell(zone.extent.min), cell(zone.extent.max));
        } else if let Some(fragment) = self.load_fragment(zone.info[0]) {
            self.stage.room.insert(&fragment.value, cell(zone.extent.min));
        }
        self.camera.is_stale = true;
    }

    /// Has the zones that an actor is in act on it. One under water counts as at the surface.
    pub(super) fn feel_zones(&mut self, id: ActorId) {
        let actor = &mut self.cast[id];
        let position = Point { y: actor.position.y.max(0), ..actor.position };
        actor.own.state.remove(State::KEEPS_GROUND);
        if actor.steering == Steering::Wagon {
            actor.own.wagon.zone = None;
        }
        if id == ActorId::HERO {
            (self.hero.climb, self.hero.is_at_ladder) = (Climb::None, false);
        }
        if id == self.camera.subject {
            let cameras =
                self.stage.zones.iter_mut().filter(|it| it.kind == Some(ZoneKind::Camera));
            cameras.filter(|zone| !zone.holds(position)).for_each(|zone| zone.info[7] &= !TAKEN);
        }
        self.start_survey(Survey { actor: id, position, attempted: self.own.attempted });
    }

    pub(super) fn enter_zone(&mut self, survey: Survey, index: usize) -> ControlFlow<()> {
        let (id, zone) = (survey.actor, self.stage.zones[index]);
        let (is_hero, actor) = (id == ActorId::HERO, &mut self.cast[id]);
        match zone.kind {
            Some(ZoneKind::Exit) if is_hero && !self.own.is_first_tick => {
                return self.try_exit(zone);
            }
            Some(ZoneKind::Camera) if id == self.camera.subject => self.take_camera(survey, index),
            Some(ZoneKind::Bonus | ZoneKind::Text) if is_hero => self.examine(index),
            Some(ZoneKind::Ladder) if is_hero && zone.is_on() => self.climb(zone, survey),
            Some(ZoneKind::Conveyor) if zone.is_on() && actor.carrier.is_none() => {
                if let Some(side) = zone.side() {
                    actor.ground = Ground::conveyor(side);
                    actor.own.state.insert(State::KEEPS_GROUND);
                }
            }
            Some(ZoneKind::Damage) => self.suffer(id, index),
            Some(ZoneKind::Rail) if actor.steering == Steering::Wagon => {
                actor.own.wagon.zone = Some(index)
            }
            _ => {}
        }
        ControlFlow::Continue(())
    }

    /// Where cameras overlap, the first has the view. Outdoors most take it only once.
    fn take_camera(&mut self, Survey { position, .. }: Survey, index: usize) {
        let (zones, zone) = (&self.stage.zones, self.stage.zones[index]);
        let is_in_force = |it: &Zone| it.kind == zone.kind && it.is_on() && it.holds(position);
        let is_new = zone.info[7] & TAKEN == 0 && self.rules.all_cameras;
        let is_binding = zone.info[7] & BINDING != 0 || !self.is_outdoors();
        if zones.iter().position(is_in_force) == Some(index) && (is_binding || is_new) {
            self.hold_camera(&zone);
            self.stage.zones[index].info[7] |= TAKEN;
        }
    }

    /// A zone strikes one actor, and then rests.
    fn suffer(&mut self, id: ActorId, index: usize) {
        let [_, force, tenths, rests_until, ..] = self.stage.zones[index].info;
        if rests_until == 0 && force != 0 {
            self.hurt(id, force.clamp(i16::MIN.into(), i16::MAX.into()) as i16);
            let until = self.clock + tenths.wrapping_mul(SECOND / 10);
            self.stage.zones[index].info[3] = until.0.cast_signed();
        } else if self.clock >= Tick(rests_until.cast_unsigned()) {
            self.stage.zones[index].info[3] = 0;
        }
    }

    /// The buggy's driver examines what is at its front.
    pub(super) fn examine_from_buggy(&mut self) {
        let hero = self.cast.hero();
        let front =
            hero.position + Point::new(0, 0, hero.extent.max.z).turned(hero.heading.angle());
        for index in 0..self.stage.zones.len() {
            if self.stage.zones[index].holds(front) {
                self.examine(index);
            }
        }
    }

    /// Has the hero search a cache or read a sign, if the player asks for it.
    fn examine(&mut self, index: usize) {
        let zone = self.stage.zones[index];
        match zone.kind.filter(|_| self.hero.acting == Acting::Yes) {
            Some(ZoneKind::Bonus) => {
                self.hero_plays(AnimationId::SEARCH, Cue::Through);
                if zone.hoard().is_some_and(|hoard| self.search_zone(zone.extent, hoard)) {
                    self.stage.zones[index].empty();
                }
                self.hero.acting = Acting::No;
            }
            Some(ZoneKind::Text) if self.faces_sign(zone) => self.read_sign(zone),
            _ => {}
        }
    }

    /// Whether the hero is headed between the ends of the side that the sign is on.
    fn faces_sign(&self, zone: Zone) -> bool {
        let hero = self.cast.hero();
        let [north_west, north_east, south_east, south_west] =
            zone.extent.feet().map(|corner| hero.position.bearing(corner).angle.units());
        let heading = i32::from(hero.heading.0);
        zone.side().is_some_and(|side| match side {
            Side::Up => (north_east..=north_west).contains(&heading),
            Side::Down => heading >= south_west || heading <= south_east,
            Side::Right => (south_east..=north_east).contains(&heading),
            Side::Left => (north_west..=south_west).contains(&heading),
        })
    }

    /// A sign may have a camera of its own.
    fn read_sign(&mut self, sign: Zone) {
        let camera = self.stage.zones.iter().find(|zone| zone.is(ZoneKind::Camera, sign.info[1]));
        if let Some(camera) = camera.copied().filter(|_| sign.info[1] != 0) {
            self.hold_camera(&camera);
            self.redraw();
        }
        self.say(self.words_of(ActorId::HERO, sign.number));
    }
}
