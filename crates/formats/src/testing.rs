//! What the tests of many formats share.

use vestige_asset::{Asset, Document, Fields, Image, Likeness, Pixels, Result, Sample, Source};

/// The still pictures of a document.
pub(crate) fn images(document: &Document) -> Vec<Image> {
    let pictures = |part: &Asset| if let Asset::Images(all) = part { all.clone() } else { vec![] };
    document.asset.parts().iter().flat_map(pictures).collect()
}

/// The pixels of an indexed picture.
pub(crate) fn indices(image: &Image) -> Vec<u8> {
    let Pixels::Indexed { indices, .. } = &image.pixels else { panic!("it is true colour") };
    indices.clone()
}

/// The structure that a document holds in full, or null.
pub(crate) fn data(document: &Document) -> Fields {
    let made = |part: &Asset| if let Asset::Data(make) = part { Some(make()) } else { None };
    document.asset.parts().iter().find_map(made).unwrap_or_default()
}

/// The pixels of each frame, if the document is a movie.
pub(crate) fn frames(document: &Document) -> Vec<Vec<u8>> {
    let Asset::Movie(movie) = &document.asset else { return Vec::new() };
    let mut player = movie.play();
    std::iter::from_fn(|| Some(player.next_frame().ok()??.pixels.to_vec())).collect()
}

/// Checks that `file` is recognised, then probes and reads damaged copies of it.
pub(crate) fn survives_damage(
    file: &[u8],
    probe: fn(&Sample) -> Likeness,
    read: fn(&Source) -> Result<Document>,
) {
    let likeness = |source: &Source| probe(&Sample { head: &source.all().unwrap(), source });
    assert_ne!(likeness(&file.to_vec().into()), Likeness::No);
    mutate(file, |copy| {
        likeness(copy);
        read(copy)
    });
}

/// [`mutate_often`], as often as suits a small file.
pub(crate) fn mutate(file: &[u8], read: impl Fn(&Source) -> Result<Document>) {
    mutate_often(600, file, read);
}

/// Reads `file`, then cut and altered copies. What is accepted must be made whole, with no panic.
pub(crate) fn mutate_often(rounds: usize, file: &[u8], read: impl Fn(&Source) -> Result<Document>) {
    assert_eq!(read(&file.to_vec().into()).err(), None);
    let mut random = fastrand::Rng::with_seed(file.len() as u64);
    for round in 0..rounds {
        let mut copy = file.to_vec();
        for _ in 0..random.usize(1..4) {
            // Headers are at one end or the other, and the middle is mostly pixels.
            let reach = file.len().min(1 << random.u32(2..18));
            let depth = random.usize(..reach);
            let at = if random.bool() { depth } else { file.len() - 1 - depth };
            copy[at] = [0, 1, 0x80, 0xff, random.u8(..)][random.usize(..5)];
        }
        if round % 5 == 0 {
            copy.truncate(random.usize(..file.len()));
        }
        let Ok(document) = read(&copy.into()) else { continue };
        assert!(document.fields().is_object());
        assert!(matches!(data(&document), Fields::Object(_) | Fields::Null));
        frames(&document);
    }
}
