//! The built-in disc: a small CD of our own content, made by vestige's own writers. It has a few
//! files like Time Commando's, and a short story in those of each LBA game.
//!
//! Internal to vestige: this interface may change in any release.

mod adventure;
mod art;
mod chapter;
mod movies;
mod music;
mod path;
mod scenery;

use std::sync::Arc;

pub use path::resolve;
use rayon::prelude::*;
use vestige_asset::{Entry, Listing, Pcm, Result, Source, Timestamp};
use vestige_formats::adeline::hqr::{self, Item, Slot};
use vestige_formats::compression::lz::Method;
use vestige_formats::media::{cue, voc};
use vestige_vfs::Node;
use vestige_vfs::disc::write::Disc;

/// How a path names the disc.
pub const PREFIX: &str = "demo:";
/// Lantern Rock and its sequel.
pub const STORIES: [Story; 2] = [adventure::STORY, chapter::STORY];
const IMAGE: &str = "VESTIGE.BIN";
const SHEET: &str = "VESTIGE.CUE";

const README: &str = "\
THE VESTIGE SAMPLE DISC\r
\r
Everything here was made by vestige's own code. None of it comes from a game.\r
\r
LBA                     Lantern Rock, an adventure: vestige play demo:\r
LBA2                    Squall Isle, its sequel\r
RESSOURC.HQR            an archive: a palette, this text, and bells\r
SEQUENCE/INTRO.ACF      a movie with sound\r
STAGE00/RUN0/SCENE.ACF  a backdrop with a camera rail\r
Track 2                 CD audio\r
";

/// A game of our own, in the files of one that the engine plays.
#[derive(Clone, Copy)]
pub struct Story {
    /// Its name.
    pub title: &'static str,
    /// The id of the game whose files it is in.
    pub game: &'static str,
    /// A recording of it, from the logos to the menu after its ending.
    pub playthrough: &'static str,
    /// Ticks of the playthrough that make good pictures, each with a name.
    pub sights: &'static [(&'static str, u64)],
    folder: &'static str,
    files: fn() -> Result<Files>,
}

/// Each with its path.
type Files = Vec<(String, Source)>;

impl Story {
    /// The disc with nothing else on it, which is several times quicker to make.
    pub fn node(&self) -> Result<Node> {
        pressed(&disc_of(&[*self])?).map(mounted)
    }

    /// Its files, each with its path in the game's folder.
    pub fn files(&self) -> Result<Files> {
        (self.files)()
    }

    fn files_on_disc(&self) -> Result<Files> {
        let moved = |(path, bytes)| (format!("{}/{path}", self.folder), bytes);
        Ok(self.files()?.into_iter().map(moved).collect())
    }
}

/// The disc's two files with their names: the cue sheet, then the image.
pub fn files() -> Result<[(&'static str, Source); 2]> {
    pressed(&disc()?)
}

/// The disc as the top of a tree, in memory.
pub fn node() -> Result<Node> {
    files().map(mounted)
}

fn pressed(disc: &Disc) -> Result<[(&'static str, Source); 2]> {
    let mut image = Vec::new();
    let sheet = cue::write(&disc.write_raw(IMAGE, &mut image)?);
    Ok([(SHEET, sheet.into_bytes().into()), (IMAGE, image.into())])
}

fn mounted(files: [(&str, Source); 2]) -> Node {
    let entries = files.map(|(name, bytes)| Entry::new(name, bytes));
    Node::top(Arc::new(Listing::from(entries.to_vec())), entries[0].clone(), PREFIX)
}

fn disc_of(stories: &[Story]) -> Result<Disc> {
    let files: Vec<Files> = stories.par_iter().map(Story::files_on_disc).collect::<Result<_>>()?;
    Ok(Disc {
        label: "VESTIGE".to_owned(),
        date: Timestamp::from_civil(1996, [7, 31, 12, 0, 0]).expect("July has 31 days"),
        files: files.concat(),
        audio: Vec::new(),
    })
}

fn disc() -> Result<Disc> {
    let (disc, (intro, backdrop)) =
        rayon::join(|| disc_of(&STORIES), || rayon::join(movies::intro, movies::backdrop));
    let files = [
        ("README.TXT", README.into()),
        ("RESSOURC.HQR", resources()?),
        ("SEQUENCE/INTRO.ACF", intro?),
        ("STAGE00/RUN0/SCENE.ACF", backdrop?),
    ];
    let mut disc = Disc { audio: vec![music::theme(Pcm::CD, 6.0)], ..disc? };
    disc.files.extend(files.map(|(path, bytes)| (path.to_owned(), bytes.into())));
    Ok(disc)
}

/// One of each kind of slot: packed both ways, blank, with a hidden entry, and repeated.
fn resources() -> Result<Vec<u8>> {
    let bell = |note: i32| {
        voc::write(music::EFFECT.rate, &music::bell(note).samples.all()?).map(Item::stored)
    };
    hqr::write(&[
        Item::packed(scenery::palette(1.0).as_bytes(), Method::Lzss).into(),
        Item::packed(README.as_bytes(), Method::Lzmit).into(),
        Slot::Blank,
        Slot::Items(vec![bell(0)?, bell(7)?]),
        Slot::Repeat(3),
    ])
}
