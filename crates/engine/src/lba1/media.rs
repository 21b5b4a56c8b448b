//! What only LBA1 has among its media.

mod music;
mod pictures;

use std::cell::{Cell, OnceCell};
use std::sync::Arc;

pub(super) use pictures::resource;
use vestige_audio::Instruments;
use vestige_catalog::Install;

pub(super) use super::assets::RESOURCES;
use super::{Art, Edition, Lba1, Tint};
use crate::GameFiles;
use crate::show::{self, Still};
use crate::ui::Skin;

const MENU_PICTURE: usize = 14;

/// Gives the player's SoundFont, if they have one. It is called only when a tune needs it.
pub type SoundFont = Box<dyn Fn() -> Option<Instruments>>;

pub(super) type Media = show::Media<Lba1>;

pub(crate) struct OwnMedia {
    pub edition: Edition,
    soundfont: SoundFont,
    timbres: OnceCell<Option<Instruments>>,
    /// Whether the last tune was one of the disc's, which are stopped apart from the others.
    is_disc_playing: Cell<bool>,
}

pub(super) fn of(files: GameFiles, install: Option<Install>, soundfont: SoundFont) -> Media {
    let art = Art::new(&files);
    let skin = art.palette(Tint::Normal).ok().map(|palette| {
        let picture = Still::pixels(&files, RESOURCES, MENU_PICTURE);
        let backdrop = picture.unwrap_or_else(|_| Arc::unwrap_or_clone(Skin::default().backdrop));
        Skin::square(backdrop, Arc::unwrap_or_clone(palette))
    });
    let own = OwnMedia {
        edition: Edition::of(&files),
        soundfont,
        timbres: OnceCell::new(),
        is_disc_playing: Cell::new(false),
    };
    Media::new(files, install, art, skin, own)
}
