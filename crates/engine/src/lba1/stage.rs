//! The scene that is being played, and the way from one to the next.

use vestige_asset::{Error, ErrorKind, Result};
use vestige_formats::adeline::Game;
use vestige_formats::adeline::library::Library;
use vestige_formats::adeline::scene::{self, Scene, Settings};
use vestige_raster::lba1::Angle;
use vestige_raster::room::Room;

use super::actor::{ActorId, Looks, Traits};
use super::agenda::Step;
use super::animation::Cue;
use super::assets;
use super::display::Tint;
use super::extras::Extras;
use super::hero::Entrance;
use super::request::Request;
use super::space::Point;
use super::story;
use super::time::{SECOND, Tick};
use super::world::World;
use super::zones::{FragmentZone, Zone};
use crate::ambience::Rota;
use crate::events::{Event, Sound};
use crate::script::Program;

const NO_MUSIC: u8 = 255;
const AMBIENCE_LEVEL: u8 = 110;

/// What belongs to one scene.
#[derive(Debug, Clone)]
pub struct Stage {
    /// Its entry in `SCENE.HQR`. `None` before the first has been loaded.
    pub number: Option<usize>,
    /// Its header.
    pub settings: Settings,
    /// Its scenery, with any fragments laid over it.
    pub room: Room,
    /// Its zones.
    pub zones: Vec<Zone>,
    /// The variables of its scripts.
    pub(super) flags: [u8; 256],
    pub(super) fragment_zone: Option<FragmentZone>,
    pub(super) has_fragments: bool,
    pub(super) points: Vec<Point>,
    rota: Rota,
    next_ambience: Tick,
}

/// Where the next tick is to start.
#[derive(Debug, Clone, Copy)]
pub(super) struct Departure {
    pub scene: usize,
    /// `None` leaves it to the scene.
    pub position: Option<Point>,
}

impl Default for Stage {
    fn default() -> Self {
        let room = Room::empty(Library { blocks: [].into_iter().collect(), has_end_offset: false });
        Self::new(None, &Scene::empty(Game::Lba1), room)
    }
}

impl Stage {
    fn new(number: Option<usize>, scene: &Scene, room: Room) -> Self {
        Self {
            number,
            settings: scene.settings.clone(),
            room,
            zones: scene.zones.iter().map(Zone::from).collect(),
            flags: [0; 256],
            fragment_zone: None,
            has_fragments: false,
            points: scene.points.iter().copied().map(Point::wrapped).collect(),
            rota: Rota::default(),
            next_ambience: Tick(0),
        }
    }

    pub(super) fn point(&self, number: i32) -> Result<Point> {
        let point = self.points.get(number as usize).copied();
        point.ok_or_else(|| {
            Error::new(ErrorKind::NotFound, format!("there is no point {number}"))
                .advise("The command is passed over")
        })
    }

    fn light(&self) -> [Angle; 2] {
        [self.settings.light_alpha.into(), self.settings.light_beta.into()]
    }

    pub(super) fn music(&self) -> Option<u8> {
        Some(self.settings.music).filter(|&tune| tune != NO_MUSIC)
    }
}

impl World {
    /// Starts a tick that begins in another scene, or in this one afresh.
    pub(super) fn leave_scene(&mut self) {
        self.outbox.send(Event::StopSamples);
        self.fade_out();
        if let Some(journey) = self.journey.take() {
            self.display.is_zoomed = false;
            self.agenda.ask(Request::Journey(journey));
        }
        self.agenda.then(Step::Load);
    }

    /// Gives the new scene's scripts. If it cannot be read, the hero stays where he came in.
    pub(super) fn load_scene(&mut self) -> Option<Program> {
        let Departure { scene: wanted, position } = self.departure.take()?;
        let number = story::scene_for(wanted, &self.progress);
        let Some((scene, program)) = self.tolerate(assets::scene(&self.files, number)) else {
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
        Some(program)
    }

    fn clear_display(&mut self) {
        let (stage, display) = (&self.stage, &mut self.display);
        display.text_bank = story::text_bank(stage.number, stage.settings.island);
        display.light = stage.light();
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
        (self.progress.keys, self.ball, self.pad.stops_on_change) = (0, None, true);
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
            actor.stop_turning();
            let (body, animation) = (actor.body, actor.playback.id);
            self.cast[id].entity = (record.entity, self.load_entity(record.entity));
            self.dress(id, body);
            self.animate(id, animation, Cue::Loop);
            return;
        }
        actor.is_striking = actor.force != 0;
        if record.sprite != -1 {
            actor.looks = Some(Looks::Sprite(record.sprite));
            actor.extent = self.sprite_bounds.extent(record.sprite);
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
