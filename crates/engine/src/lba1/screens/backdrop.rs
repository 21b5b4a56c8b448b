//! What a screen is drawn over, and with.

use std::cell::RefCell;
use std::sync::Arc;

use vestige_asset::{Error, Palette};
use vestige_raster::Canvas;
use vestige_raster::lba1::{Angle, Pose};
use vestige_raster::sprite::Sprite;

use crate::Picture;
use crate::lba1::media::Media;
use crate::lba1::{Frame, Framing, World};
use crate::settings::Options;

pub(in crate::lba1) struct Backdrop<'a> {
    pub(in crate::lba1) media: &'a Media,
    /// There is none before and after the game itself.
    pub(in crate::lba1) world: Option<&'a World>,
    pub(in crate::lba1) size: (usize, usize),
    pub(in crate::lba1) options: &'a Options,
    pub(in crate::lba1) shows_zones: bool,
    /// Why things have been left out of the picture.
    pub(in crate::lba1) faults: &'a RefCell<Vec<Error>>,
}

impl Backdrop<'_> {
    pub(in crate::lba1) fn scene(&self) -> Picture {
        self.scene_with_hero(None)
    }

    /// The scene, with the hero standing and facing as he is told, if he is.
    pub(super) fn scene_with_hero(&self, hero: Option<(Pose, Angle)>) -> Picture {
        let Some(world) = self.world else {
            return Picture { canvas: Canvas::original(), palette: Palette::BLACK };
        };
        let framing = Framing {
            size: self.size,
            detail: self.options.detail,
            shadows: self.options.shadows,
            language: self.media.text_language(self.options),
            has_hero: hero.is_none(),
            has_overlays: hero.is_none(),
            has_outlines: self.shows_zones,
        };
        let mut frame = Frame::new(world, &self.media.art, framing);
        hero.inspect(|(pose, heading)| frame.add_hero(pose, *heading));
        self.faults.replace(std::mem::take(&mut frame.faults));
        let canvas = if world.display.is_zoomed { frame.close_up() } else { frame.canvas };
        Picture { canvas, palette: self.media.tint(world.display.tint) }
    }

    pub(super) fn sprite(&self, number: i16) -> Option<Arc<Sprite>> {
        self.media.art.sprite(number).map_err(|fault| self.faults.borrow_mut().push(fault)).ok()
    }
}
