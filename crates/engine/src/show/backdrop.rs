//! What a screen is drawn over, and with.

use std::cell::RefCell;

use vestige_asset::{Error, Palette, Result};
use vestige_raster::Canvas;

use super::{Media, Show};
use crate::Picture;
use crate::picture::Framing;
use crate::settings::Options;
use crate::sim::World;
use crate::ui::Skin;

pub(crate) struct Backdrop<'a, G: Show> {
    pub media: &'a Media<G>,
    /// There is none before and after the game itself.
    pub world: Option<&'a World<G>>,
    /// As it suits the scene.
    pub skin: Skin,
    pub memory: &'a G::Memory,
    /// For how many milliseconds the screen has been open.
    pub delay: u32,
    pub size: (usize, usize),
    pub options: &'a Options,
    pub shows_zones: bool,
    /// Why things have been left out of the picture.
    pub faults: &'a RefCell<Vec<Error>>,
}

impl<G: Show> Backdrop<'_, G> {
    pub(crate) fn scene(&self) -> Picture {
        match self.world {
            Some(world) => G::scene(world, self),
            None => Picture { canvas: Canvas::original(), palette: Palette::BLACK },
        }
    }

    /// As the player has chosen.
    pub(crate) fn framing(&self) -> Framing {
        Framing {
            size: self.size,
            detail: self.options.detail,
            shadows: self.options.shadows,
            language: self.media.text_language(self.options),
            has_outlines: self.shows_zones,
            ..Framing::default()
        }
    }

    /// The value, unless there is a fault to report.
    pub(crate) fn tolerate<T>(&self, result: Result<T>) -> Option<T> {
        result.map_err(|fault| self.faults.borrow_mut().push(fault)).ok()
    }
}
