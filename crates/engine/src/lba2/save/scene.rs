//! The whole state of a scene, gathered from its parts and given back to them.

use vestige_asset::{Error, Result};
use vestige_formats::adeline::save::lba2::State;

use super::behaviour;
use crate::lba2::World;
use crate::lba2::actor::{Actor, ActorId};
use crate::lba2::buggy::Buggy;
use crate::lba2::display::Letterbox;
use crate::lba2::progress::Slate;
use crate::lba2::sound::Tuning;
use crate::lba2::space::Point;

/// The numbers of a zone that change in play.
const ZONE_STATE: [usize; 4] = [1, 2, 3, 7];

impl World {
    pub(super) fn state_with(&self, hero: &Actor) -> State {
        let others = self.cast.iter().skip(1).map(|(_, actor)| actor);
        let ((patch_count, patches), (camera, view)) =
            (self.program.patches(), self.camera.saved());
        let ((buggy, parked), tuning) = (self.own.buggy.saved(), self.own.soundscape.tuning);
        let mut state = State {
            progress: self.saved_progress(),
            checksum: self.stage.own.checksum,
            play: self.saved_play(),
            actors: [hero].into_iter().chain(others).map(Actor::to_saved).collect(),
            patch_count: patch_count as u32,
            patches,
            zones: self.stage.zones.iter().map(|zone| ZONE_STATE.map(|it| zone.info[it])).collect(),
            overlays: self.saved_overlays(),
            camera,
            cinema: self.display.letterbox.to_saved(),
            animates_textures: self.display.animates_textures.into(),
            sound_pitch_spread: tuning.spread,
            sound_pitch: tuning.pitch,
            sound_volume: tuning.volume,
            buggy,
            buggies: [parked, Default::default()],
            view,
            ..State::default()
        };
        self.extras.save(&mut state);
        self.progress.slate.save(&mut state);
        state
    }

    /// Takes on a state of the scene that is loaded, but for its clock. If it fails, nothing has
    /// changed. The hero idles, unless he `goes_on` with what he was doing.
    pub(super) fn resume(&mut self, state: &State, goes_on: bool) -> Result<()> {
        let behaviour = behaviour(state.progress.behaviour)?;
        if (state.actors.len(), state.zones.len())
            != (self.cast.ids().count(), self.stage.zones.len())
        {
            return Err(Error::damaged("its actors or its zones are not those of the scene"));
        }
        self.program.restore_patches(&state.patches)?;
        self.hero.behaviour = behaviour;
        self.restore_progress(&state.progress);
        self.restore_scene_variables(&state.progress);
        self.progress.slate = Slate::from_saved(state);
        self.restore_play(&state.play);
        self.restore_zones(&state.zones);
        self.restore_view(state);
        self.own.entrance = Point::wrapped(state.progress.start);
        self.own.buggy = Buggy::restored(state.buggy, &state.buggies[0]);
        self.restore_cast(state, goes_on);
        self.own.soundscape.tuning = Tuning {
            volume: state.sound_volume,
            pitch: state.sound_pitch,
            spread: state.sound_pitch_spread,
        };
        self.restore_extras(state);
        self.hero.is_shielded = self.extras.has_shield();
        self.restore_overlays(&state.overlays);
        self.aim_camera();
        if self.cast.hero().steering.is_seated() {
            self.move_actor(ActorId::HERO);
        }
        Ok(())
    }

    /// As in the game, a fragment that has been laid since is not lifted.
    fn restore_zones(&mut self, saved: &[[i32; 4]]) {
        for (zone, saved) in self.stage.zones.iter_mut().zip(saved) {
            ZONE_STATE.into_iter().zip(saved).for_each(|(place, &value)| zone.info[place] = value);
        }
        self.lay_fragments();
    }

    fn restore_view(&mut self, state: &State) {
        let camera = &mut self.camera;
        camera.restore(&state.camera, state.view);
        (camera.cell, camera.is_stale) = (state.progress.camera_cell, true);
        camera.subject = ActorId(state.progress.followed_actor);
        self.display.letterbox = Letterbox::from_saved(&state.cinema);
        self.display.animates_textures = state.animates_textures != 0;
        self.choose_palette();
        self.scatter_rain();
    }

    fn restore_cast(&mut self, state: &State, goes_on: bool) {
        for (id, saved) in self.cast.ids().zip(&state.actors) {
            self.stop_humming(id);
            self.cast[id].restore(saved);
            match id {
                ActorId::HERO => self.restore_hero_looks(&saved.figure, goes_on),
                _ => self.restore_looks(id, &saved.figure),
            }
        }
        for id in self.cast.ids() {
            if let Some(bearer) = self.cast[id].bearer() {
                let seat = self.cast[bearer].position.bearing(self.cast[id].position);
                self.cast[id].own.seat_distance = seat.distance;
            }
        }
    }
}
