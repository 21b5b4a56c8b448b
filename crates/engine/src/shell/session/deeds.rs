//! Carries out what the player does in the menus.

use vestige_asset::{Error, Result};

use super::Session;
use crate::settings::{Setting, Speech, Writing};
use crate::shell::menus::Deed;
use crate::shell::pages::{Act, Page};
use crate::shell::{Effect, Entry, console};
use crate::{SavePoint, Start};

impl Session {
    pub(super) fn carry_out(&mut self, deed: Deed) -> Result<()> {
        let before = self.settings.clone();
        match deed {
            Deed::Chose(act) => self.act(act)?,
            Deed::Turned(setting, forwards) => self.turn(setting, forwards),
            Deed::Entered(line) => self.take_line(line)?,
            Deed::Bound(button, physical) => {
                self.settings.bindings.bind(button, &physical);
                self.menus.close();
            }
        }
        if self.settings != before {
            self.effects.push(Effect::Keep(self.settings.clone()));
        }
        if self.settings.options.music != before.options.music && self.running.is_none() {
            self.effects.extend(self.profile.menu_music(&self.settings.options).map(Effect::Sound));
        }
        Ok(())
    }

    fn act(&mut self, act: Act) -> Result<()> {
        match act {
            Act::Open(page) => self.menus.open(page),
            Act::Close => self.menus.close(),
            Act::Turn(setting) => self.turn(setting, true),
            Act::Reset(device) => self.settings.bindings.reset(device),
            Act::Load(place) => self.start(&Start::Load(self.readable_save(place)?))?,
            Act::Copy(place) => self.keep(self.readable_save(place)?)?,
            Act::Delete(place) => {
                self.effects.push(self.saves.delete(place));
                self.menus.close();
            }
            Act::Save => match self.save(SavePoint::Here) {
                Some(bytes) => self.keep(bytes)?,
                None => self.tell("The game cannot be saved here"),
            },
            Act::GiveUp => {
                self.autosave(self.save(SavePoint::Original));
                self.go_to_main_menu();
            }
            Act::Leave => self.effects.push(Effect::Leave),
            Act::Quit => self.effects.push(Effect::Quit),
        }
        Ok(())
    }

    /// Passes over the languages that this copy lacks.
    fn turn(&mut self, setting: &Setting, forwards: bool) {
        let before = self.settings.options;
        loop {
            let options = &mut self.settings.options;
            setting.turn(options, forwards);
            let is_lacking = match (options.text, options.voices) {
                (Writing::In(language), _) if options.text != before.text => {
                    !self.profile.text_languages().contains(&language)
                }
                (_, Speech::In(language)) if options.voices != before.voices => {
                    !self.profile.voice_languages().contains(&language)
                }
                _ => false,
            };
            if !is_lacking {
                return;
            }
        }
    }

    fn take_line(&mut self, line: String) -> Result<()> {
        let page = self.menus.top();
        self.menus.close();
        match &mut self.running {
            Some(running) if page == Some(Page::Command) => {
                let answer = console::obey(&line, &mut *running.game);
                self.tell(answer);
            }
            _ if self.saves.has_player(&line) => self.menus.open(Page::Name(Entry::NameTaken)),
            _ => self.start(&Start::New(line))?,
        }
        Ok(())
    }

    fn save(&self, point: SavePoint) -> Option<Vec<u8>> {
        self.running.as_ref()?.game.save(point)
    }

    fn readable_save(&self, place: usize) -> Result<Vec<u8>> {
        let listed = &self.saves.list()[place];
        listed.player.as_ref().map(|_| listed.save.bytes.clone()).map_err(Error::clone)
    }

    fn keep(&mut self, bytes: Vec<u8>) -> Result<()> {
        let player = self.profile.player_of(&bytes)?;
        self.effects.push(self.saves.keep(player, bytes));
        self.tell(format!("Saved as {}", self.saves.list()[0].label()));
        self.menus.close();
        Ok(())
    }
}
