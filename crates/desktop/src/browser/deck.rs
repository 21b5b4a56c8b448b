//! What is playing, and how far it has come. Pictures follow this, and it follows the sound.

use eframe::egui::{Button, Key, Slider, Ui, vec2};
use vestige_asset::{Playing, Sound};
use vestige_audio::{Cue, Group, Levels, Sample};

use super::{keys, look};

/// In seconds.
const LEAP: f64 = 5.0;

pub(super) struct Deck {
    sounds: Vec<Sound>,
    /// In seconds, like `position` and `clock`.
    length: f64,
    position: f64,
    clock: f64,
    is_playing: bool,
    repeats: bool,
    /// Whether what is loaded goes round and round, whatever the user has chosen.
    is_loop: bool,
    /// Whether something plays as soon as it is chosen.
    starts_at_once: bool,
    volume: f32,
    cues: Vec<Cue>,
}

impl Default for Deck {
    fn default() -> Self {
        Self {
            sounds: Vec::new(),
            length: 0.0,
            position: 0.0,
            clock: 0.0,
            is_playing: false,
            repeats: false,
            is_loop: false,
            starts_at_once: true,
            volume: 1.0,
            cues: Vec::new(),
        }
    }
}

pub(super) fn seconds(sound: &Sound) -> f64 {
    sound.frames() as f64 / f64::from(sound.pcm.rate.max(1))
}

impl Deck {
    pub(super) fn position(&self) -> f64 {
        self.position
    }

    /// What the mixer must be told.
    pub(super) fn take_orders(&mut self) -> (Levels, Vec<Cue>) {
        let levels = Levels { sides: [self.volume.powi(2); 2], ..Levels::FULL };
        (levels, std::mem::take(&mut self.cues))
    }

    /// Takes sounds that start together, or none for a silent movie.
    pub(super) fn load(&mut self, sounds: Vec<Sound>, length: f64) {
        (self.length, self.position, self.is_loop) = (length, 0.0, false);
        self.is_playing = self.starts_at_once && length > 0.0;
        self.swap(sounds);
    }

    /// Starts an animation.
    pub(super) fn load_loop(&mut self, length: f64) {
        self.load(Vec::new(), length);
        self.is_loop = true;
        self.play();
    }

    /// Goes on from the same place with other sounds.
    pub(super) fn swap(&mut self, sounds: Vec<Sound>) {
        self.sounds = sounds;
        self.cue();
    }

    pub(super) fn clear(&mut self) {
        self.load(Vec::new(), 0.0);
    }

    pub(super) fn play(&mut self) {
        self.is_playing = self.length > 0.0;
        self.seek(if self.position < self.length { self.position } else { 0.0 });
    }

    pub(super) fn pause(&mut self) {
        self.is_playing = false;
        self.cue();
    }

    pub(super) fn seek(&mut self, position: f64) {
        self.position = position.clamp(0.0, self.length);
        self.cue();
    }

    pub(super) fn advance(&mut self, ui: &Ui, now: f64) {
        let passed = now - std::mem::replace(&mut self.clock, now);
        if !self.is_playing {
            return;
        }
        ui.request_repaint_after_secs(0.01);
        self.position += passed;
        if self.is_loop {
            self.position %= self.length;
        } else if self.position >= self.length {
            // The last of the sound is still on its way to the speaker, so it is not cut off.
            (self.position, self.is_playing) = (self.length, false);
            if self.repeats {
                self.play();
            }
        }
    }

    /// The button that plays and pauses, and the time.
    pub(super) fn transport(&mut self, ui: &mut Ui) {
        let button = Button::new(if self.is_playing { "Pause" } else { "Play" });
        let button = ui.add_enabled(self.length > 0.0, button.min_size(vec2(60.0, 0.0)));
        if button.on_hover_text("Space").clicked() || keys::space(ui) {
            if self.is_playing { self.pause() } else { self.play() }
        }
        let leaps = keys::balance(ui, Key::J, Key::K);
        if leaps != 0 {
            self.seek(self.position + LEAP * leaps as f64);
        }
        ui.monospace(format!("{} / {}", look::clock(self.position), look::clock(self.length)));
        // It may have started since `advance`.
        if self.is_playing {
            ui.request_repaint_after_secs(0.01);
        }
    }

    pub(super) fn options(&mut self, ui: &mut Ui) {
        ui.checkbox(&mut self.repeats, "Repeat");
        ui.checkbox(&mut self.starts_at_once, "Autoplay");
        let caption = ui.weak("Volume");
        ui.spacing_mut().slider_width = 70.0;
        ui.add(Slider::new(&mut self.volume, 0.0..=1.0).show_value(false)).labelled_by(caption.id);
    }

    fn cue(&mut self) {
        self.cues = vec![Cue::StopAll(Group::Effects)];
        for Sound { pcm, samples } in self.sounds.iter().filter(|_| self.is_playing) {
            let passed = (self.position * f64::from(pcm.rate)) as u64 * pcm.frame_bytes();
            let sound = Sound::new(*pcm, samples.tail(passed));
            let sample =
                Sample { group: Group::Effects, number: 0, sound, playing: Playing::PLAIN };
            self.cues.push(Cue::Play(sample));
        }
    }
}
