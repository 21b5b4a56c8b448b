//! What a game's screens and sounds are made from, wherever an edition keeps it.

mod words;

use std::sync::Arc;

use vestige_asset::{Error, Image, Result, Sound};
use vestige_catalog::Install;
use vestige_formats::adeline::bitmap::Bitmap;
use vestige_formats::adeline::{palette, speech};
use vestige_formats::media::gif;
use vestige_raster::Canvas;
use vestige_raster::text::Font;
use words::Installed;

use super::Show;
use crate::texts::Texts;
use crate::ui::Skin;
use crate::{GameFiles, Picture};

pub(crate) const SAMPLES: &str = "SAMPLES.HQR";

/// Shared by all the games that are played from one copy, so nothing that it remembers may change
/// the course of one: a recording starts without it.
pub(crate) struct Media<G: Show> {
    pub files: GameFiles,
    pub art: G::Art,
    pub skin: Skin,
    /// Blank if the game's cannot be read.
    pub font: Arc<Font>,
    /// For its recorded music.
    pub install: Option<Install>,
    pub own: G::OwnMedia,
    texts: Texts,
    installed: Installed,
}

impl<G: Show> Media<G> {
    /// `skin` is given the game's font.
    pub(crate) fn new(
        files: GameFiles,
        install: Option<Install>,
        art: G::Art,
        skin: Option<Skin>,
        own: G::OwnMedia,
    ) -> Self {
        let texts = Texts::new(&files, G::GAME);
        let font = texts.font().ok();
        Self {
            skin: skin.map(|skin| Skin { font: font.clone(), ..skin }).unwrap_or_default(),
            font: font.unwrap_or_default(),
            installed: Installed::read(&files, G::PARTICULARS.config),
            files,
            art,
            install,
            own,
            texts,
        }
    }

    pub(super) fn sound(&self, archive: &'static str, entry: usize) -> Result<Sound> {
        let read = |bytes: &[u8]| speech::sound(&bytes.to_vec().into());
        self.files.cached(archive, entry, read).map(Arc::unwrap_or_clone)
    }
}

/// The archive and the entry of a picture that fills the screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Still {
    /// Bare pixels, with their palette in the next entry.
    Raw(&'static str, usize),
    Gif(&'static str, usize),
}

impl Still {
    /// At the size of the original's screen.
    pub(crate) fn read(self, files: &GameFiles) -> Result<Picture> {
        match self {
            Self::Raw(archive, entry) => {
                let palette = files.read(archive, entry + 1, palette::from_bytes)?;
                Ok(Picture { canvas: Self::pixels(files, archive, entry)?, palette })
            }
            Self::Gif(archive, entry) => files.read(archive, entry, |bytes| {
                let ((image, palette), mut whole) =
                    (gif::first_picture(bytes)?, Canvas::original());
                whole.surface().copy(&canvas(&image)?, Canvas::ORIGINAL, 0, 0);
                Ok(Picture { canvas: whole, palette })
            }),
        }
    }

    /// Those of a picture that has no palette of its own.
    pub(crate) fn pixels(files: &GameFiles, archive: &str, entry: usize) -> Result<Canvas> {
        files.read(archive, entry, |bytes| canvas(&Bitmap::screen(bytes)?.into_image()))
    }
}

fn canvas(image: &Image) -> Result<Canvas> {
    Canvas::from_image(image).ok_or_else(|| Error::unsupported("the picture has no palette"))
}
