//! The built-in disc: a small CD of our own content, laid out like Time Commando's and made by
//! vestige's own writers.
//!
//! Internal to vestige: this interface may change in any release.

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
const IMAGE: &str = "VESTIGE.BIN";
const SHEET: &str = "VESTIGE.CUE";

const README: &str = "\
THE VESTIGE SAMPLE DISC\r
\r
Everything here was made by vestige's own code. None of it comes from a game.\r
\r
RESSOURC.HQR            an archive: a palette, this text, and bells\r
SEQUENCE/INTRO.ACF      a movie with sound\r
STAGE00/RUN0/SCENE.ACF  a backdrop with a camera rail\r
Track 2                 CD audio\r
";

/// The disc's two files with their names: the cue sheet, then the image.
pub fn files() -> Result<[(&'static str, Source); 2]> {
    let mut image = Vec::new();
    let sheet = cue::write(&disc()?.write_raw(IMAGE, &mut image)?);
    Ok([(SHEET, sheet.into_bytes().into()), (IMAGE, image.into())])
}

/// The disc as the top of a tree, in memory.
pub fn node() -> Result<Node> {
    let entries = files()?.map(|(name, bytes)| Entry::new(name, bytes));
    Ok(Node::top(Arc::new(Listing::from(entries.to_vec())), entries[0].clone(), PREFIX))
}

fn disc() -> Result<Disc> {
    let (intro, backdrop) = std::thread::scope(|scope| {
        let intro = scope.spawn(movies::intro);
        let backdrop = movies::backdrop();
        (intro.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), backdrop)
    });
    let files = [
        ("README.TXT", README.into()),
        ("RESSOURC.HQR", resources()?),
        ("SEQUENCE/INTRO.ACF", intro?),
        ("STAGE00/RUN0/SCENE.ACF", backdrop?),
    ];
    Ok(Disc {
        label: "VESTIGE".to_owned(),
        date: Timestamp::from_civil(1996, [7, 31, 12, 0, 0]).expect("July has 31 days"),
        files: files.map(|(path, bytes)| (path.to_owned(), bytes.into())).into(),
        audio: vec![music::theme(Pcm::CD, 6.0)],
    })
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
