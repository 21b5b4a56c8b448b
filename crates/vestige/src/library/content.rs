//! What a file holds, in memory.

use std::fmt;
use std::sync::Arc;

use vestige_asset::{self as asset, Asset, FrameDamage, Image, Palette, Pixels, Player};

use super::error::{Error, Result};
use super::item::Item;

/// One part of a decoded file.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Content {
    /// A picture, a sprite, a glyph, or the view of a room, an island or a model.
    Picture(Picture),
    /// Red, green and blue for each index.
    Palette(Vec<[u8; 3]>),
    /// A sample, a line of speech or a track.
    Sound(Sound),
    /// Frames, and their sound.
    Movie(Movie),
    /// Dialogue, a script's listing or the like.
    Text(String),
}

impl Item {
    /// The pictures, sounds, movies and text of a file, in the file's order. Models, songs and
    /// tables are not among them: see [`Item::export`] and [`Item::to_json`]. A later release may
    /// give more parts of a file, so look through them for the ones that you want.
    ///
    /// It fails for a container, and for a file of which nothing could be read.
    pub fn decode(&self) -> Result<Vec<Content>> {
        let explain = |error: asset::Error| Error(error.in_path(self.path()));
        if self.is_container() {
            let error = asset::Error::unsupported("this holds files, and is no one thing");
            return Err(explain(error.advise("List it, and decode what is inside")));
        }
        if let Some(refusal) = self.thing.refusal() {
            return Err(Error(refusal));
        }
        let palette = self.thing.palette().or_else(|| self.thing.stand_in_palette());
        let picture = |image: &Image| Content::Picture(Picture::of(image, palette.as_deref()));
        let mut contents = Vec::new();
        for part in self.thing.parts() {
            match part {
                Asset::Images(images) => contents.extend(images.iter().map(picture)),
                Asset::Drawn(draw) => contents.push(picture(&draw().map_err(explain)?.image)),
                Asset::Palette(palette) => contents.push(Content::Palette(palette.0.to_vec())),
                Asset::Sounds(sounds) => {
                    let sound = |sound| Content::Sound(Sound::of(sound, self.path()));
                    contents.extend(sounds.iter().map(sound));
                }
                Asset::Movie(movie) => {
                    let (inner, path) = (movie.clone(), self.path().to_owned());
                    contents.push(Content::Movie(Movie { inner, path }));
                }
                Asset::Text(text) => contents.push(Content::Text(text.clone())),
                _ => {}
            }
        }
        Ok(contents)
    }
}

/// Pixels in the colours that the game shows them in, or in greys where those are not known.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Picture {
    /// May be 0, as for a font's unused glyphs.
    pub width: usize,
    /// May be 0.
    pub height: usize,
    /// Red, green, blue and alpha, row by row from the top.
    pub rgba: Vec<u8>,
    /// The palette index of each pixel, if the file has them.
    pub indices: Option<Vec<u8>>,
}

impl Picture {
    fn of(image: &Image, fallback: Option<&Palette>) -> Self {
        let palette = image.own_palette().or(fallback);
        let rgba = image.rgba(palette.unwrap_or(&Palette::grey())).into_flattened();
        let indices = match &image.pixels {
            Pixels::Indexed { indices, .. } => Some(indices.clone()),
            Pixels::Rgb(_) => None,
        };
        Self { width: image.width, height: image.height, rgba, indices }
    }
}

/// Sampled sound. It is decoded when its samples are asked for.
#[derive(Clone)]
pub struct Sound {
    inner: asset::Sound,
    path: String,
}

impl Sound {
    fn of(sound: &asset::Sound, path: &str) -> Self {
        Self { inner: sound.clone(), path: path.to_owned() }
    }

    /// Samples in a second, for each channel.
    pub fn rate(&self) -> u32 {
        self.inner.pcm.rate
    }

    /// At least 1.
    pub fn channels(&self) -> u16 {
        self.inner.pcm.channels
    }

    /// All of it, with the channels interleaved. More than 256 MiB, which is 25 minutes of a CD, is
    /// over the limit: [`Item::export`] writes any length.
    pub fn samples(&self) -> Result<Vec<i16>> {
        let bytes = self.inner.samples.all().map_err(|error| Error(error.in_path(&self.path)))?;
        Ok(self.inner.pcm.depth.levels(&bytes))
    }
}

/// A movie, which is decoded a frame at a time.
///
/// ```
/// use vestige::Content;
///
/// let contents = vestige::open("demo:SEQUENCE/INTRO.ACF")?.decode()?;
/// let movie = contents.iter().find_map(|content| match content {
///     Content::Movie(movie) => Some(movie),
///     _ => None,
/// });
/// let movie = movie.expect("a movie");
/// let first = movie.frames().next().expect("a frame")?;
/// assert_eq!(first.rgba.len(), first.width * first.height * 4);
/// assert_eq!(movie.sounds().len(), 1);
/// # Ok::<(), vestige::Error>(())
/// ```
#[derive(Clone)]
pub struct Movie {
    inner: Arc<dyn asset::Movie>,
    path: String,
}

impl Movie {
    /// How many frames it says that it has.
    pub fn frame_count(&self) -> usize {
        self.inner.shape().frames
    }

    /// Frames in a second.
    pub fn frame_rate(&self) -> f64 {
        let rate = self.inner.shape().rate;
        f64::from(rate.frames) / f64::from(rate.seconds)
    }

    /// Its sound tracks, each of which starts with the first frame.
    pub fn sounds(&self) -> Vec<Sound> {
        self.inner.sounds().iter().map(|sound| Sound::of(sound, &self.path)).collect()
    }

    /// Its frames in order. A damaged one is an error in its place, and the rest may still follow.
    pub fn frames(&self) -> Frames<'_> {
        Frames { movie: self, player: Some(self.inner.play()), damage: FrameDamage::default() }
    }
}

/// See [`Movie::frames`].
pub struct Frames<'a> {
    movie: &'a Movie,
    /// `None` once it has been given up.
    player: Option<Box<dyn Player + 'a>>,
    damage: FrameDamage,
}

impl Iterator for Frames<'_> {
    type Item = Result<Picture>;

    fn next(&mut self) -> Option<Self::Item> {
        let (mut player, width) = (self.player.take()?, self.movie.inner.shape().width);
        let explain = |error: asset::Error| Error(error.in_path(&self.movie.path));
        let frame = match player.next_frame().transpose()? {
            Ok(frame) => frame,
            Err(error) => return Some(Err(explain(error))),
        };
        let height = frame.pixels.len().checked_div(width).unwrap_or_default();
        let image = Image::indexed(width, height, frame.pixels.to_vec(), None);
        let (picture, fault) = (Picture::of(&image, Some(frame.palette)), frame.fault);
        self.player = self.damage.add(fault.clone()).is_ok().then_some(player);
        Some(fault.map(explain).map_or(Ok(picture), Err))
    }
}

impl fmt::Debug for Sound {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_tuple("Sound").field(&self.inner.pcm).finish()
    }
}

impl fmt::Debug for Movie {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_tuple("Movie").field(&self.path).finish()
    }
}

impl fmt::Debug for Frames<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_tuple("Frames").field(self.movie).finish()
    }
}
