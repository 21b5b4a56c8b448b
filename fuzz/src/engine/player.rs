//! A session, with all that a window would have around it.

use std::collections::BTreeMap;
use std::hint::black_box;
use std::time::Duration;

use vestige_asset::{ErrorKind, Result};
use vestige_audio::Mixer;
use vestige_engine::settings::{Options, Settings};
use vestige_engine::shell::{Effect, Input, Save, Session, Setup, Wanted};
use vestige_engine::{Button, Buttons, Controls, GameFiles, Start};

use super::subject::Subject;
use crate::Verdict;

/// The mixer's, which is low to save time.
const RATE: u32 = 16_000;

pub(super) struct Player<'a> {
    pub(super) subject: &'a Subject,
    pub(super) session: Session,
    /// What the session has stored and not deleted, by name.
    pub(super) saves: BTreeMap<String, Vec<u8>>,
    pub(super) time: Duration,
    pub(super) pictures: u64,
    /// How often a save has been stored.
    pub(super) stores: u64,
    mixer: Mixer,
    has_met_damage: bool,
}

impl<'a> Player<'a> {
    pub(super) fn new(
        subject: &'a Subject,
        files: &GameFiles,
        start: Start,
        options: Options,
        saves: Vec<Save>,
    ) -> Result<Self> {
        let settings = Settings { options, ..Settings::default() };
        let mut player = Self {
            subject,
            session: Session::new(
                subject.profile(files),
                Setup { start, seed: 1, settings, saves },
            )?,
            saves: BTreeMap::new(),
            time: Duration::ZERO,
            pictures: 0,
            stores: 0,
            mixer: Mixer::new(RATE),
            has_met_damage: false,
        };
        player.wait(1);
        Ok(player)
    }

    /// Of a new session in which `play` is done.
    pub(super) fn verdict(
        subject: &'a Subject,
        files: &GameFiles,
        start: Start,
        options: Options,
        play: impl FnOnce(&mut Self),
    ) -> Verdict {
        Self::new(subject, files, start, options, Vec::new()).map_or(
            Verdict::Damaged,
            |mut player| {
                play(&mut player);
                // What a picture lacks is told in the next tick.
                player.wait(1);
                Verdict::sound_if(!player.has_met_damage)
            },
        )
    }

    pub(super) fn step(&mut self, input: &Input) {
        self.time += self.session.profile().tick();
        for effect in self.session.step(input) {
            match effect {
                Effect::Sound(cue) => self.mixer.obey(cue),
                // The built-in games lack much that the engine can ask for.
                Effect::Fault(fault) => self.has_met_damage |= fault.kind() != ErrorKind::NotFound,
                Effect::Store { save, is_new } => {
                    let is_there = self.saves.insert(save.file, save.bytes).is_some();
                    assert_ne!(is_there, is_new, "only a save that is not new replaces another");
                    self.stores += 1;
                }
                Effect::Delete(file) => assert!(self.saves.remove(&file).is_some(), "{file}"),
                Effect::Keep(_) | Effect::Leave | Effect::Quit => {}
            }
        }
    }

    pub(super) fn steer(&mut self, ticks: u32, controls: Controls) {
        let input = Input { controls, ..Input::default() };
        (0..ticks).for_each(|_| self.step(&input));
    }

    pub(super) fn hold(&mut self, ticks: u32, buttons: &[Button]) {
        self.steer(ticks, Controls { held: Buttons::of(buttons), stick: None });
    }

    pub(super) fn wait(&mut self, ticks: u32) {
        self.hold(ticks, &[]);
    }

    /// One after another.
    pub(super) fn press(&mut self, buttons: &[Button]) {
        for &button in buttons {
            self.hold(1, &[button]);
            self.wait(1);
        }
    }

    /// Spends about so many ticks on getting through fades and dialogues.
    pub(super) fn hurry(&mut self, ticks: u32) {
        (0..ticks / 2).for_each(|_| self.press(&[Button::Recentre]));
    }

    pub(super) fn write(&mut self, text: impl Into<String>) {
        self.step(&Input { typed: text.into(), ..Input::default() });
    }

    /// Types these lines in the console, unless a menu is in the way.
    pub(super) fn command(&mut self, lines: &str) {
        self.press(&[Button::Console]);
        if self.session.wanted() == Wanted::Text {
            self.write(format!("{lines}\n"));
            self.press(&[Button::Console]);
        }
    }

    pub(super) fn give_everything(&mut self) {
        let lines: Vec<_> = (0..self.subject.items).map(|item| format!("give {item}")).collect();
        self.command(&lines.join("\n"));
    }

    /// A size below the original's is raised to it.
    pub(super) fn draw(&mut self, size: (usize, usize)) {
        black_box(self.session.draw(size));
        self.pictures += 1;
    }

    pub(super) fn listen(&mut self, time: Duration) {
        self.mixer.fill(&mut vec![[0; 2]; (time * RATE).as_secs() as usize]);
        self.has_met_damage |= !self.mixer.take_faults().is_empty();
    }

    /// Takes in the picture, a moment of sound, and a line of a trace.
    pub(super) fn look(&mut self) {
        self.draw((0, 0));
        self.listen(Duration::from_millis(4));
        black_box(self.session.state());
    }
}
