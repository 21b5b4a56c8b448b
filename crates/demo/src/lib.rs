//! The built-in disc: a small CD of our own content, made by vestige's own writers. It has a few
//! files like Time Commando's, and a short adventure in LBA1's.
//!
//! Internal to vestige: this interface may change in any release.

mod adventure;
mod movies;
mod music;
mod scenery;

use std::sync::Arc;

use vestige_asset::{Entry, Listing, Pcm, Result, Source, Timestamp};
use vestige_formats::adeline::hqr::{self, Item, Slot};
use vestige_formats::compression::lz::Method;
use vestige_formats::media::{cue, voc};
use vestige_vfs::Node;
use vestige_vfs::disc::write::Disc;

/// How a path names the disc.
pub const PREFIX: &str = "demo:";
/// A recording of the adventure, from the logos to the menu after its ending.
pub const PLAYTHROUGH: &str = include_str!("../adventure/playthrough.txt");
/// Ticks of [`PLAYTHROUGH`] that make good pictures, each with a name.
pub const SIGHTS: [(&str, u64); 6] = [
    ("menu", 183),
    ("harbour", 1300),
    ("holomap", 3408),
    ("raft", 6462),
    ("cave", 7215),
    ("lighthouse", 8985),
];
const IMAGE: &str = "VESTIGE.BIN";
const SHEET: &str = "VESTIGE.CUE";

const README: &str = "\
THE VESTIGE SAMPLE DISC\r
\r
Everything here was made by vestige's own code. None of it comes from a game.\r
\r
LBA                     Lantern Rock, an adventure: vestige play demo:\r
RESSOURC.HQR            an archive: a palette, this text, and bells\r
SEQUENCE/INTRO.ACF      a movie with sound\r
STAGE00/RUN0/SCENE.ACF  a backdrop with a camera rail\r
Track 2                 CD audio\r
";

/// The disc's two files with their names: the cue sheet, then the image.
pub fn files() -> Result<[(&'static str, Source); 2]> {
    pressed(&disc()?)
}

/// The disc as the top of a tree, in memory.
pub fn node() -> Result<Node> {
    files().map(mounted)
}

/// The same with nothing on it but the adventure, which is several times quicker to make.
pub fn adventure_node() -> Result<Node> {
    pressed(&adventure_disc()?).map(mounted)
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

fn adventure_disc() -> Result<Disc> {
    let files = adventure::files()?.into_iter();
    Ok(Disc {
        label: "VESTIGE".to_owned(),
        date: Timestamp::from_civil(1996, [7, 31, 12, 0, 0]).expect("July has 31 days"),
        files: files.map(|(path, bytes)| (format!("LBA/{path}"), bytes)).collect(),
        audio: Vec::new(),
    })
}

fn disc() -> Result<Disc> {
    let (disc, (intro, backdrop)) =
        rayon::join(adventure_disc, || rayon::join(movies::intro, movies::backdrop));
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
