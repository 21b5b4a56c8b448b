//! The way from one scene to the next.

use vestige_formats::adeline::scene;

use super::actor::{ActorId, Looks, Traits};
use super::agenda::Step;
use super::animation::Cue;
use super::display::Tint;
use super::extras::Extras;
use super::hero::Entrance;
use super::request::Request;
use super::time::SECOND;
use super::world::World;
use super::zones::FragmentZone;
use super::{Lba1, assets, story};
use crate::events::{Event, Sound};
use crate::sim;
pub(super) use crate::sim::stage::Departure;
use crate::sim::stage::Stage;

const AMBIENCE_LEVEL: u8 = 110;

/// The fragments that lie over a scene's room.
#[derive(Debug, Clone, Default)]
pub(crate) struct OwnStage {
    pub(super) fragment_zone: Option<FragmentZone>,
    pub(super) has_fragments: bool,
}

impl World {
    /// Starts a tick that begins in another scene, or in this one afresh.
    pub(super) fn leave_scene(&mut self) {
        self.outbox.send(Event::StopSamples);
        self.fade_out();
        if let Some(journey) = self.own.journey.take() {
            self.display.is_zoomed = false;
            self.agenda.ask(Request::Journey(journey));
        }
        self.agenda.then(Step::Load);
    }

    /// If the new scene cannot be read, the hero stays where he came in. `None` if he cannot.
    pub(super) fn load_scene(&mut self) -> Option<()> {
        let Departure { scene: wanted, position } = self.departure.take()?;
        let number = story::scene_for(wanted, &self.progress);
        let Some((scene, program)) = self.tolerate(sim::scene::<Lba1>(&self.files, number)) else {
            let scene = self.stage.number.filter(|&scene| scene != number)?;
            self.departure = Some(Departure { scene, position: Some(self.hero.entrance.position) });
            return self.load_scene();
        };
        let is_new = self.stage.number.replace(number) != Some(number);
        let room = self.tolerate(assets::room(&self.files, number));
        self.stage =
            Stage::new(Some(number), &scene, room.unwrap_or_else(|| self.stage.room.clone()));
        self.clear_display();
        self.hero.entrance.position = position.unwrap_or(scene.actors.first()?.position.into());
        if is_new {
            let (heading, behaviour) = (self.cast.hero().heading, self.hero.behaviour);
            self.hero.entrance = Entrance { heading, behaviour, ..self.hero.entrance };
            self.outbox.send(self.autosave());
        }
        self.begin_scene(&scene.actors);
        self.program = program;
        Some(())
    }

    fn clear_display(&mut self) {
        let (stage, display) = (&self.stage, &mut self.display);
        display.text_bank = story::text_bank(stage.number, stage.settings.island);
        display.light = [stage.settings.light_alpha.into(), stage.settings.light_beta.into()];
        (display.scene_tint, display.hides_room) = (Tint::Normal, false);
        self.black_out();
        self.extras = Extras::default();
        self.overlays.clear();
    }

    /// Puts the actors of a loaded scene on their marks.
    fn begin_scene(&mut self, records: &[scene::Actor]) {
        self.cast.set_count(records.len());
        for (id, record) in self.cast.ids().zip(records).skip(1) {
            self.cast[id].recast(record);
        }
        self.restart_hero();
        for (id, record) in self.cast.ids().zip(records).skip(1) {
            self.bring_on(id, record);
        }
        (self.progress.keys, self.own.ball, self.pad.stops_on_change) = (0, None, true);
        self.camera.is_held = false;
        self.camera.centre_on(self.cast[self.camera.subject].position);
        if let Some(tune) = self.stage.music() {
            self.outbox.send(Event::Music(tune));
        }
    }

    fn bring_on(&mut self, id: ActorId, record: &scene::Actor) {
        let actor = &mut self.cast[id];
        actor.bookmarks.rewind();
        if !actor.is(Traits::SPRITE) {
            actor.stop_turning(self.clock);
            let (body, animation) = (actor.body, actor.playback.id);
            self.cast[id].entity = (record.entity, self.load_entity(record.entity));
            self.dress(id, body);
            self.animate(id, animation, Cue::Loop);
            return;
        }
        actor.is_striking = actor.force != 0;
        if record.sprite != -1 {
            actor.looks = Some(Looks::Sprite(record.sprite));
            actor.extent = self.own.sprite_bounds.extent(record.sprite);
        }
        if actor.is(Traits::DOOR) {
            actor.step = actor.position;
        }
    }

    pub(super) fn play_ambience(&mut self) {
        let Stage { settings, rota, next_ambience, .. } = &mut self.stage;
        if self.clock < *next_ambience {
            return;
        }
        if let Some(ambient) = rota.next(&settings.ambience, self.random.draw() as usize) {
            let levels = Some([AMBIENCE_LEVEL; 2]);
            let sound = Sound { repeats: ambient.repeats, levels, ..Sound::new(ambient.sample) };
            self.outbox.send(Event::Sound(self.random.vary(sound, ambient.spread.into())));
        }
        let spread = self.random.below(settings.ambience_delay_spread.into());
        *next_ambience = self.clock + (i32::from(settings.ambience_delay) + spread) * SECOND;
    }
}
