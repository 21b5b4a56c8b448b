//! How the scene is shown, and what the game decides as it shows it.
//!
//! All of that is worked out here for the original's screen, and with as little drawing as can be.

mod letterbox;
mod lookout;
mod prospect;
mod rain;
mod sight;
mod vista;

use std::rc::Rc;

pub(crate) use letterbox::Letterbox;
pub(super) use prospect::Prospect;
pub(super) use rain::Lens;
use rain::Rain;
pub(super) use sight::Sight;
use vestige_raster::lba2::Light;
pub(super) use vista::{Outlook, Vista};

use super::World;
use super::overlays::Sign;
use super::progress::Variable;
use super::request::{Request, Tint};
use super::space::Angle;
use super::time::TICK;

/// The entry of `RESS.HQR` with the colours of every interior.
pub(super) const INDOOR_PALETTE: usize = 42;

pub(crate) struct Display {
    /// The colours now. During a [`Request::Fade`], those that it ends in.
    pub tint: Tint,
    /// The colours that the scene fades in to.
    scene_tint: Tint,
    /// The scene is yet to fade in, and until then no screen can be opened.
    pub awaits_fade: bool,
    /// Whether lightning has the colours for this tick.
    is_flashing: bool,
    /// The entry of `RESS.HQR` with the colours of [`Tint::Scene`], and their tables.
    pub palette: usize,
    pub light: Light,
    pub letterbox: Letterbox,
    /// Whether a script has set the bodies' textures moving.
    pub animates_textures: bool,
    /// How long they have moved.
    pub texture_time: u32,
    pub rain: Rain,
    /// The last island, if it could be read.
    pub prospect: Option<Rc<Prospect>>,
    /// The original's picture of it, once its depths have been needed.
    vista: Option<Vista>,
    /// The camera looks for its subject only once, until that has been seen again.
    was_subject_hidden: bool,
}

impl Default for Display {
    fn default() -> Self {
        Self {
            tint: Tint::Black,
            scene_tint: Tint::Scene,
            awaits_fade: false,
            is_flashing: false,
            palette: INDOOR_PALETTE,
            light: Light::new(Angle::ZERO, Angle::ZERO),
            letterbox: Letterbox::default(),
            animates_textures: false,
            texture_time: 0,
            rain: Rain::default(),
            prospect: None,
            vista: None,
            was_subject_hidden: false,
        }
    }
}

impl Display {
    /// The colours of the picture.
    pub(crate) fn colours(&self) -> Tint {
        if self.is_flashing && self.tint != Tint::Black { Tint::Lightning } else { self.tint }
    }
}

impl World {
    /// Takes up the colours, the light and the land of a scene that has just been loaded.
    pub(super) fn furnish_display(&mut self) {
        let settings = &self.stage.settings;
        let mut sun = [settings.light_alpha, settings.light_beta].map(i32::from);
        self.display.palette = INDOOR_PALETTE;
        if self.is_outdoors() {
            let island = &self.own.island;
            self.display.palette = island.sky_and_palette().map_or(INDOOR_PALETTE, |[_, it]| it);
            let info = island.cube_at(settings.cube).map(|cube| &cube.info.value);
            sun = info.map_or(sun, |info| [info.light_alpha.into(), info.light_beta]);
            self.open_prospect();
        }
        self.display.light = Light::new(Angle::new(sun[0]), Angle::new(sun[1]));
        (self.display.animates_textures, self.display.is_flashing) = (false, false);
        self.choose_palette();
    }

    /// The scene is to be shown in its own colours.
    pub(super) fn choose_palette(&mut self) {
        self.display.scene_tint = Tint::Scene;
    }

    /// As a scene is entered from another.
    pub(super) fn clear_display(&mut self, fades_in: bool) {
        self.display.awaits_fade |= fades_in;
        if !self.display.awaits_fade {
            self.set_tint(Tint::Scene);
        }
    }

    /// Does all that the original does to its state while it draws.
    pub(super) fn present(&mut self) {
        let sight = self.sight();
        self.note_ground_below_hero(&sight);
        self.age_extras(|_, position, bounds| sight.admits(position, bounds, false));
        self.look(&sight);
        if self.is_outdoors() && self.has_lost_subject(&sight) {
            self.reset_camera();
            self.look(&self.sight());
        }
        if self.is_raining() {
            self.land_rain();
        }
        self.age_display();
        self.fade_in();
    }

    /// Draws the scene whole in the middle of a tick, which changes nothing of how the tick ends.
    pub(super) fn redraw(&mut self) {
        let was_stale = std::mem::replace(&mut self.camera.is_stale, true);
        self.present();
        self.camera.is_stale = was_stale;
    }

    fn look(&mut self, sight: &Sight) {
        let is_full_redraw = std::mem::take(&mut self.camera.is_stale);
        if is_full_redraw {
            self.display.rain.end_splashes(self.camera.target, &mut self.random);
            if self.is_outdoors() {
                self.renew_prospect();
            }
        }
        self.call_roll(sight, is_full_redraw);
    }

    fn age_display(&mut self) {
        self.overlays.age(self.clock);
        let has = |test: fn(&Sign) -> bool| self.overlays.signs().any(test);
        let (has_lightning, has_model) =
            (has(|it| *it == Sign::Lightning), has(|it| matches!(it, Sign::Model(_))));
        let (is_shielded, display) = (self.extras.has_shield(), &mut self.display);
        // It flickers for a part of each quarter of a second, and holds for the rest.
        display.is_flashing = has_lightning && display.is_flashing != (self.clock.0 % 256 > 100);
        if display.animates_textures || is_shielded || has_model {
            display.texture_time = display.texture_time.wrapping_add_signed(TICK);
        }
        display.letterbox.slide(self.clock);
    }

    pub(super) fn move_rain(&mut self) {
        if self.is_raining() {
            self.display.rain.fall(self.clock);
        }
    }

    /// The game does this whenever it reads a save or a snapshot, wherever the hero is.
    pub(super) fn scatter_rain(&mut self) {
        self.display.rain = Rain::new(self.camera.target, &mut self.random);
    }

    pub(crate) fn is_cinema(&self) -> bool {
        self.display.letterbox.mode != 0
    }

    /// Starts a cut scene, or with 0 ends it.
    pub(super) fn set_cinema(&mut self, mode: u8) {
        if mode != self.display.letterbox.mode {
            self.display.letterbox.set(mode, self.clock);
            match mode {
                0 => self.camera.is_stale = true,
                _ => self.progress[Variable::SKIPPED] = 0,
            }
        }
    }

    /// Fades to the colours that a script asks for.
    pub(super) fn fade_to(&mut self, tint: Tint) {
        self.fade(tint);
        self.display.scene_tint = tint;
        self.display.awaits_fade |= tint == Tint::Black;
    }

    /// Asks for a fade to black, unless the screen is black.
    pub(super) fn fade_out(&mut self) {
        self.fade(Tint::Black);
    }

    /// Changes the colours at once.
    pub(super) fn set_tint(&mut self, tint: Tint) {
        (self.display.tint, self.display.scene_tint) = (tint, tint);
    }

    /// A screen has left all black, until the scene is next shown.
    pub(super) fn black_out(&mut self) {
        (self.display.tint, self.display.awaits_fade) = (Tint::Black, true);
        self.camera.is_stale = true;
    }

    /// Brings up the scene's colours, if they are awaited.
    pub(super) fn fade_in(&mut self) {
        if std::mem::take(&mut self.display.awaits_fade) {
            self.display.tint = Tint::Black;
            self.fade(self.display.scene_tint);
        }
    }

    fn fade(&mut self, to: Tint) {
        let from = std::mem::replace(&mut self.display.tint, to);
        if from != to {
            self.agenda.ask(Request::Fade { from, to });
        }
    }
}
