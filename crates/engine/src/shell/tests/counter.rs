//! A game whose state is a name and a number. `Up` counts, and `Action` saves.

use std::time::Duration;

use vestige_asset::{Error, Fields, Palette, Result, json};
use vestige_audio::Cue;
use vestige_raster::Canvas;

use crate::headless::Unattended;
use crate::settings::{Language, Options};
use crate::shell::{Entry, Save};
use crate::ui::Skin;
use crate::{
    Button, Command, Controls, Game, GameProfile, Output, Picture, SavePoint, Start, Status,
};

pub(super) const PATIENCE: u32 = 400;
pub(super) const ATTRACT: usize = 777;

pub(super) struct Counting;

fn read(save: &[u8]) -> Result<(String, usize)> {
    let text = String::from_utf8_lossy(save);
    let (name, count) = text.split_once('=').ok_or_else(|| Error::damaged("no count"))?;
    Ok((name.to_owned(), count.parse().unwrap()))
}

impl GameProfile for Counting {
    fn id(&self) -> &'static str {
        "counter"
    }

    fn tick(&self) -> Duration {
        Duration::from_millis(20)
    }

    fn skin(&self) -> Skin {
        Skin::default()
    }

    fn label(&self, _: Entry, _: &Options) -> Option<Vec<u8>> {
        None
    }

    fn menu_music(&self, _: &Options) -> Option<Cue> {
        None
    }

    fn patience(&self) -> u32 {
        PATIENCE
    }

    fn text_languages(&self) -> Vec<Language> {
        vec![Language::German]
    }

    fn voice_languages(&self) -> Vec<Language> {
        Vec::new()
    }

    fn original_saves(&self) -> Vec<Save> {
        Vec::new()
    }

    fn player_of(&self, save: &[u8]) -> Result<String> {
        Ok(read(save)?.0)
    }

    fn start(&self, start: &Start, _: u32) -> Result<Box<dyn Game>> {
        let (name, count) = match start {
            Start::Logos => (String::new(), 0),
            Start::Attract => ("show".to_owned(), ATTRACT),
            Start::New(name) => (name.clone(), 0),
            Start::Scene(scene) => ("nobody".to_owned(), *scene),
            Start::Load(save) => read(save)?,
        };
        Ok(Box::new(Counter { name, count }))
    }

    fn start_unattended(&self, _: &Start, _: u32) -> Result<Box<dyn Unattended>> {
        Err(Error::unsupported("it needs a player"))
    }
}

struct Counter {
    name: String,
    count: usize,
}

impl Game for Counter {
    fn step(
        &mut self,
        Controls { held, .. }: Controls,
        _: &Options,
        output: &mut Output,
    ) -> Status {
        self.count += usize::from(held.has(Button::Up));
        output.autosave = self.save(SavePoint::Original).filter(|_| held.has(Button::Action));
        match () {
            () if self.name.is_empty() => Status::Over,
            () if held.has(Button::Menu) => Status::WantsMenu,
            () if held.has(Button::Options) => Status::WantsOptions,
            () => Status::Playing,
        }
    }

    fn draw(&self, (width, height): (usize, usize), _: &Options) -> Picture {
        let mut canvas = Canvas::new(width, height);
        canvas.pixels_mut().fill(self.count as u8);
        Picture { canvas, palette: Palette::grey() }
    }

    fn save(&self, _: SavePoint) -> Option<Vec<u8>> {
        Some(format!("{}={}", self.name, self.count).into_bytes())
    }

    fn obey(&mut self, command: Command) -> Result<()> {
        let Command::Scene(scene) = command else { return Err(Error::mistake("only scenes")) };
        self.count = scene;
        Ok(())
    }

    fn state(&self) -> Option<Fields> {
        Some(json!({ "scene": self.count }))
    }
}
