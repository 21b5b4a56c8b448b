//! The way from one scene to the next.

use vestige_asset::Result;
use vestige_formats::adeline::scene::Scene;
use vestige_raster::lba2::fill::Lineage;

use super::actor::{Actor, ActorId, Carrier, State, Steering, Traits};
use super::agenda::Step;
use super::animation::{AnimationId, Cue, Mode};
use super::space::Point;
use super::zones::Zone;
use super::{Lba2, World, assets};
use crate::GameFiles;
use crate::events::Event;
use crate::script::Program;
use crate::sim;
pub(super) use crate::sim::stage::Departure;
use crate::sim::stage::Stage;

#[derive(Debug, Clone, Default)]
pub(crate) struct OwnStage {
    /// The entry of the room's fragment 0.
    pub first_fragment: usize,
    /// A save only restores the actors of a scene that still has the same.
    pub checksum: u32,
}

/// A scene that has been read, and is yet to be played.
pub(crate) struct Blueprint {
    number: usize,
    scene: Scene,
    program: Program,
}

impl Blueprint {
    pub(super) fn read(files: &GameFiles, number: usize) -> Result<Self> {
        let (scene, program) = sim::scene::<Lba2>(files, number)?;
        Ok(Self { number, scene, program })
    }
}

/// What the hero goes on doing in the next scene.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct CarriedAnimation {
    pub id: AnimationId,
    pub mode: Mode,
    pub frame: usize,
}

impl CarriedAnimation {
    /// He loses the rest of his way to the next keyframe. Short of the first or at the last, he
    /// starts from the one that the animation loops to.
    fn of(hero: &Actor) -> Self {
        let playback = &hero.playback;
        let animation = playback.clip.as_ref().map(|clip| &clip.animation);
        let (count, loop_frame) =
            animation.map_or((0, 0), |it| (it.keyframes.len(), it.loop_frame));
        let next = hero.own.blend.last_frame().map(|last| last + usize::from(last + 2 < count));
        let frame = next.filter(|next| next + 1 < count).unwrap_or(loop_frame.into());
        Self { id: playback.id, mode: playback.mode, frame }
    }
}

impl World {
    /// Starts a tick that begins in another scene, or in this one afresh.
    pub(super) fn leave_scene(&mut self) {
        let next = self.departure.and_then(|to| self.blueprint(to.scene).ok());
        let leads_outdoors = next.as_ref().is_some_and(|it| it.scene.settings.outdoors != 0);
        self.own.next_scene = next;
        if self.own.is_skipping || !(self.is_outdoors() && leads_outdoors) {
            self.outbox.send(Event::StopSamples);
            self.fade_out();
        }
        self.agenda.then(Step::Load);
    }

    fn blueprint(&mut self, number: usize) -> Result<Blueprint> {
        let known = self.own.next_scene.take().filter(|next| next.number == number);
        known.map_or_else(|| Blueprint::read(&self.files, number), Ok)
    }

    /// If the new scene cannot be read, the hero stays where he came in. `None` if he cannot.
    pub(super) fn load_scene(&mut self) -> Option<()> {
        let Departure { scene: number, position } = self.departure.take()?;
        let (last, was_outdoors) = (self.stage.number, self.is_outdoors());
        let goes_on = !std::mem::take(&mut self.own.is_skipping) && last.is_some();
        let blueprint = self.blueprint(number);
        let Some(blueprint) = self.tolerate(blueprint) else {
            let scene = last.filter(|&scene| scene != number)?;
            self.departure = Some(Departure { scene, position: Some(self.own.entrance) });
            return self.load_scene();
        };
        let scene = self.set_stage(blueprint);
        self.own.is_arriving = goes_on;
        self.own.carried_animation = goes_on.then(|| CarriedAnimation::of(self.cast.hero()));
        self.own.entrance = position.unwrap_or(scene.actors.first()?.position.into());
        self.clear_display(!(goes_on && was_outdoors && self.is_outdoors()));
        self.begin_scene(position.is_some());
        Some(())
    }

    /// Loads a scene's scenery, zones and scripts, and its actors but for the hero. These have no
    /// looks yet.
    pub(super) fn set_stage(&mut self, Blueprint { number, scene, program }: Blueprint) -> Scene {
        // The port is traced with the same numbers in every scene.
        let is_timed = self.rules.lineage == Lineage::Adeline;
        self.random.restart(if is_timed { self.clock.0 } else { 0 });
        self.stop_ambience();
        self.own.buggy.lose_actor();
        self.extras.clear();
        self.overlays.clear();
        self.stage = Stage::new(Some(number), &scene, self.stage.room.clone());
        self.stage.own.checksum = scene.checksum;
        self.stage.zones.iter_mut().for_each(Zone::reset);
        self.program = program;
        self.cast.set_count(scene.actors.len());
        for (id, record) in self.cast.ids().zip(&scene.actors).skip(1) {
            self.cast[id] = Actor::recruit(record);
        }
        if self.is_outdoors() {
            self.load_island();
        } else if let Some(room) = self.tolerate(assets::room(&self.files, number)) {
            (self.stage.room, self.stage.own.first_fragment) = room;
            self.lay_fragments();
        }
        self.furnish_display();
        // The finale's tune plays on from scene to scene.
        if !self.progress.is_finale() {
            self.outbox.send(Event::SceneChange { has_music: self.stage.music().is_some() });
        }
        scene
    }

    /// Puts the actors of a loaded scene on their marks.
    fn begin_scene(&mut self, has_walked_in: bool) {
        let steering = self.cast.hero().steering;
        self.cast.hero_mut().position = self.own.entrance;
        self.cast.hero_mut().position = self.first_foothold();
        self.restart_hero(steering);
        self.cast.ids().skip(1).for_each(|id| self.bring_on(id));
        self.retire_penguin();
        self.take_stock();
        self.open_view(has_walked_in);
        self.settle_hero(steering);
        self.own.carried_animation = None;
    }

    /// The hero is put on the ground, unless he comes in through the air.
    fn first_foothold(&mut self) -> Point {
        let (hero, entrance) = (self.cast.hero(), self.own.entrance);
        let is_aloft =
            hero.is_in(State::WEIGHTLESS) || matches!(hero.carrier, Some(Carrier::Scenery(_)));
        if std::mem::take(&mut self.own.keeps_height) || is_aloft {
            entrance
        } else if self.is_outdoors() {
            self.set_on_terrain(entrance)
        } else {
            let floor = self.brick_floor_below(entrance).0;
            hero.on_slope(floor, self.brick_at(floor), floor.cell())
        }
    }

    /// Gives an actor that is as its scene has it its looks, and starts its scripts.
    pub(super) fn bring_on(&mut self, id: ActorId) {
        if self.cast[id].is(Traits::SPRITE) {
            self.bring_on_sprite(id);
        } else {
            self.cast[id].entity.1 = self.load_entity(self.cast[id].entity.0);
            self.dress(id, self.cast[id].body);
            self.animate(id, self.cast[id].playback.id, Cue::Loop);
            self.cast[id].stop_turning(self.clock);
        }
        self.start_steering(id);
        let actor = &mut self.cast[id];
        let is_vehicle = matches!(actor.steering, Steering::Wagon | Steering::Driver);
        actor.own.state.set(State::POSES_ITSELF, is_vehicle);
        actor.bookmarks.rewind();
    }

    fn bring_on_sprite(&mut self, id: ActorId) {
        self.set_sprite(id, self.cast[id].own.sprite);
        if self.cast[id].is(Traits::SEQUENCE) {
            let [_, last] = self.load_sequence(self.cast[id].own.sequence.number);
            let own = &mut self.cast[id].own;
            (own.sequence.first, own.sequence.last) = (own.sprite.into(), last.into());
        }
        let actor = &mut self.cast[id];
        actor.is_striking = actor.force != 0;
        actor.ramp.pace.restart(self.clock);
        if actor.is(Traits::DOOR) {
            actor.step = actor.position;
        }
    }
}
