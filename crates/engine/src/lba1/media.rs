//! What LBA1's screens and sounds are made from, wherever an edition keeps it.

mod music;
mod pictures;
mod words;

use std::cell::{Cell, OnceCell};
use std::sync::Arc;

pub(super) use pictures::Still;
use vestige_asset::{Playing, Result};
use vestige_audio::{Cue, Group, Instruments, Sample};
use vestige_catalog::Install;
use vestige_formats::adeline::speech;
use vestige_raster::text::Font;
use words::Installed;

pub(super) use super::assets::RESOURCES;
use super::{Art, Edition, Tint};
use crate::GameFiles;
use crate::ui::{Colours, Skin};

pub(super) const SAMPLES: &str = "SAMPLES.HQR";
const MENU_PICTURE: usize = 14;

/// Gives the player's SoundFont, if they have one. It is called only when a tune needs it.
pub type SoundFont = Box<dyn Fn() -> Option<Instruments>>;

/// Shared by all the games that are played from one copy, so nothing that it remembers may change
/// the course of one: a recording starts without it.
pub(super) struct Media {
    pub(super) files: GameFiles,
    pub(super) edition: Edition,
    pub(super) art: Art,
    pub(super) skin: Skin,
    /// Blank if the game's cannot be read.
    pub(super) font: Arc<Font>,
    /// For its recorded music.
    install: Option<Install>,
    soundfont: SoundFont,
    timbres: OnceCell<Option<Instruments>>,
    installed: Installed,
    /// Whether the last tune was one of the disc's, which are stopped apart from the others.
    is_disc_playing: Cell<bool>,
}

impl Media {
    pub(super) fn new(files: GameFiles, install: Option<Install>, soundfont: SoundFont) -> Self {
        let art = Art::new(&files);
        let font = art.texts.font();
        let skin = match (pictures::screen(&files, MENU_PICTURE), art.palette(Tint::Normal)) {
            (backdrop, Ok(palette)) => Skin {
                font: font.clone().ok(),
                backdrop: backdrop.unwrap_or_else(|_| Skin::default().backdrop),
                palette: (*palette).clone(),
                colours: Colours::USUAL,
            },
            (_, Err(_)) => Skin::default(),
        };
        Self {
            edition: Edition::of(&files),
            installed: Installed::read(&files),
            files,
            art,
            skin,
            font: font.unwrap_or_default(),
            install,
            soundfont,
            timbres: OnceCell::new(),
            is_disc_playing: Cell::new(false),
        }
    }

    /// Starts an entry of an archive of samples.
    pub(super) fn sample(
        &self,
        archive: &'static str,
        number: i16,
        playing: Playing,
    ) -> Result<Cue> {
        let number = number as u16;
        let sound = self
            .files
            .cached(archive, number.into(), |bytes| speech::sound(&bytes.to_vec().into()))?;
        let (group, sound) = (Group::Effects, (*sound).clone());
        Ok(Cue::Play(Sample { group, number: number.into(), sound, playing }))
    }
}
