//! Text to pack.

use crate::measure::{Outcome, corpus};

/// 3 MB of prose: the paragraphs of the corpus's copy of Alice, shuffled over and over. Without the
/// corpus, the licence serves.
pub(crate) fn prose() -> Outcome<Vec<u8>> {
    let book = match corpus("media/rnc/alice.rnc1") {
        Ok(path) => vestige_formats::compression::rnc::unpack(&std::fs::read(path)?)?.bytes,
        Err(_) => std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../../LICENSE"))?,
    };
    let book = String::from_utf8(book)?.replace('\r', "");
    let mut paragraphs: Vec<&str> = book.split_inclusive("\n\n").collect();
    let (mut random, mut text) = (fastrand::Rng::with_seed(1), Vec::new());
    while text.len() < 3_000_000 {
        random.shuffle(&mut paragraphs);
        text.extend(paragraphs.concat().bytes());
    }
    text.truncate(3_000_000);
    Ok(text)
}
