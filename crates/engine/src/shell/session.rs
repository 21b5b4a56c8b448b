//! One game from its logos on, with the menus around it.

mod deeds;

use std::rc::Rc;

use vestige_asset::{Error, Fields, Palette, Result};
use vestige_audio::Cue;
use vestige_raster::Canvas;

use super::console::Console;
use super::menus::{Deed, Menus};
use super::notice::{Notice, make_square};
use super::pages::{Act, Facts, Page};
use super::saves::Saves;
use super::{Effect, Entry, Input, Setup, Wanted};
use crate::settings::Settings;
use crate::ui::{Pressed, Presses, Skin, blend, in_the_middle};
use crate::{Button, Buttons, Controls, Game, GameProfile, Output, Picture, Start, Status};

/// How many ticks the main menu takes to come out of the dark.
const FADE: u32 = 36;

struct Running {
    game: Box<dyn Game>,
    /// Whether it is a player's, and so writes their save as it goes.
    autosaves: bool,
    /// Whether it is more than logos, or what the main menu shows when it is left alone.
    is_played: bool,
}

/// Everything that happens between choosing a game and leaving it.
pub struct Session {
    profile: Rc<dyn GameProfile>,
    skin: Skin,
    seed: u32,
    settings: Settings,
    saves: Saves,
    running: Option<Running>,
    /// While a page is open, the game stands still.
    menus: Menus,
    console: Console,
    is_console_open: bool,
    notice: Notice,
    presses: Presses,
    /// What was held on a page, and must be let go before the game sees it.
    spent: Buttons,
    /// Ticks since the main menu appeared, and since it last had a press.
    shown: u32,
    idle: u32,
    effects: Vec<Effect>,
}

impl Session {
    /// Fails if what `setup` starts with cannot be started.
    pub fn new(profile: Rc<dyn GameProfile>, setup: Setup) -> Result<Self> {
        let mut session = Self {
            skin: profile.skin(),
            saves: Saves::new(setup.saves, &*profile),
            profile,
            seed: setup.seed,
            settings: setup.settings,
            running: None,
            menus: Menus::default(),
            console: Console::default(),
            is_console_open: false,
            notice: Notice::default(),
            presses: Presses::default(),
            spent: Buttons::NONE,
            shown: 0,
            idle: 0,
            effects: Vec::new(),
        };
        session.start(&setup.start)?;
        Ok(session)
    }

    /// The game.
    pub fn profile(&self) -> &dyn GameProfile {
        &*self.profile
    }

    /// As they are now.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// What the keyboard is for in the next tick.
    pub fn wanted(&self) -> Wanted {
        if self.is_console_open { Wanted::Text } else { self.menus.wanted() }
    }

    /// See [`Game::state`].
    pub fn state(&self) -> Option<Fields> {
        self.running.as_ref()?.game.state()
    }

    /// Shows the player a message for a while.
    pub fn tell(&mut self, message: impl Into<String>) {
        self.notice = Notice::new(message);
    }

    /// Plays one tick.
    pub fn step(&mut self, input: &Input) -> Vec<Effect> {
        let held = input.controls.held;
        let pressed = self.presses.update(held);
        self.notice.step();
        if pressed.has(Button::FullScreen) {
            self.settings.options.full_screen ^= true;
            self.effects.push(Effect::Keep(self.settings.clone()));
        }
        if self.menus.top().is_some() {
            self.spent = held;
            self.step_menus(pressed, input);
        } else if self.is_console_open || pressed.has(Button::Console) {
            self.spent = held;
            self.step_console(pressed, &input.typed);
        } else if let Some(act) = self.shortcut(pressed) {
            self.carry_out(Deed::Chose(act)).unwrap_or_else(|error| self.complain(error));
        } else {
            self.spent = self.spent.intersection(held);
            self.step_game(Controls { held: held.without(self.spent), ..input.controls });
        }
        std::mem::take(&mut self.effects)
    }

    /// What is on the screen. A size below the original's is raised to it.
    pub fn draw(&self, (width, height): (usize, usize)) -> Picture {
        let least = Canvas::ORIGINAL;
        let size = (width.max(least.width() as usize), height.max(least.height() as usize));
        let mut picture = match &self.running {
            Some(running) => running.game.draw(size, &self.settings.options),
            None => Picture {
                canvas: (*self.skin.backdrop).clone(),
                palette: blend(&Palette::BLACK, &self.skin.palette, self.shown, FADE),
            },
        };
        if self.menus.top().is_some() {
            make_square(&mut picture);
            let facts =
                Facts::new(&*self.profile, &self.settings, &self.saves, self.running.is_some());
            in_the_middle(&mut picture.canvas, |screen| {
                self.menus.draw(screen, &self.skin, &facts)
            });
        }
        if self.is_console_open {
            self.console.draw(&mut picture);
        }
        self.notice.draw(&mut picture);
        picture
    }

    /// The row of the menu that a button stands for.
    fn shortcut(&self, pressed: Pressed) -> Option<Act> {
        self.running.as_ref().filter(|running| running.is_played)?;
        let saves = pressed.has(Button::Save) && self.settings.options.save_anywhere;
        let loads = pressed.has(Button::Load).then_some(Act::Open(Page::Saves(Entry::Load)));
        saves.then_some(Act::Save).or(loads)
    }

    fn step_menus(&mut self, pressed: Pressed, input: &Input) {
        let facts = Facts::new(&*self.profile, &self.settings, &self.saves, self.running.is_some());
        let deed = self.menus.update(pressed, input, &facts);
        self.shown = self.shown.saturating_add(1);
        let is_idle = self.menus.top() == Some(Page::Main) && !pressed.any();
        self.idle = if is_idle { self.idle + 1 } else { 0 };
        let outcome = match deed {
            Some(deed) => self.carry_out(deed),
            None if self.idle >= self.profile.patience() => self.start(&Start::Attract),
            None => Ok(()),
        };
        if let Err(error) = outcome {
            self.complain(error);
        }
    }

    fn step_console(&mut self, pressed: Pressed, typed: &str) {
        if pressed.has(Button::Console) || pressed.goes_back() {
            self.is_console_open = !self.is_console_open;
        } else if let Some(running) = &mut self.running {
            self.console.update(typed, &mut *running.game);
        }
    }

    fn step_game(&mut self, controls: Controls) {
        let Some(running) = &mut self.running else { return };
        let mut output = Output::default();
        let status = running.game.step(controls, &self.settings.options, &mut output);
        self.effects.extend(output.cues.into_iter().map(Effect::Sound));
        self.effects.extend(output.faults.into_iter().map(Effect::Fault));
        self.autosave(output.autosave);
        match status {
            Status::Playing => {}
            Status::WantsMenu => self.menus.open(Page::InGame),
            Status::WantsOptions => self.menus.open(Page::Options),
            Status::Over => self.go_to_main_menu(),
        }
    }

    fn autosave(&mut self, bytes: Option<Vec<u8>>) {
        let is_wanted = self.running.as_ref().is_some_and(|running| running.autosaves);
        let Some(bytes) = bytes.filter(|_| is_wanted) else { return };
        match self.profile.player_of(&bytes) {
            Ok(player) => self.effects.push(self.saves.autosave(player, bytes)),
            Err(error) => self.complain(error),
        }
    }

    /// If it fails, all stays as it was.
    fn start(&mut self, start: &Start) -> Result<()> {
        self.idle = 0;
        let game = self.profile.start(start, self.seed)?;
        if let Start::Load(save) = start {
            self.effects.extend(self.saves.set_aside(self.profile.player_of(save)?, save));
        }
        let autosaves = matches!(start, Start::New(_) | Start::Load(_));
        let is_played = !matches!(start, Start::Logos | Start::Attract);
        self.running = Some(Running { game, autosaves, is_played });
        self.menus.close_all();
        self.hush();
        Ok(())
    }

    fn go_to_main_menu(&mut self) {
        (self.running, self.shown) = (None, 0);
        self.menus.close_all();
        self.menus.open(Page::Main);
        self.hush();
        self.effects.extend(self.profile.menu_music(&self.settings.options).map(Effect::Sound));
    }

    fn hush(&mut self) {
        self.effects.push(Effect::Sound(Cue::Hush));
    }

    fn complain(&mut self, error: Error) {
        self.tell(error.to_string());
        self.effects.push(Effect::Fault(error));
    }
}
