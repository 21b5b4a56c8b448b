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

/// Checks that `file` is recognised, then decodes cut and altered copies, which must not panic.
pub(crate) fn survives_damage(
    file: &[u8],
    probe: fn(&Sample) -> Likeness,
    read: fn(&Source) -> Result<Document>,
) {
    let likeness = |bytes: &[u8]| probe(&Sample { head: bytes, source: &bytes.to_vec().into() });
    assert_ne!(likeness(file), Likeness::No);
    let mut random = fastrand::Rng::with_seed(file.len() as u64);
    for round in 0..600 {
        let mut copy = file.to_vec();
        // Headers steer the most, so half of the rounds keep to the start.
        let reach = if round % 2 == 0 { file.len().min(96) } else { file.len() };
        for _ in 0..random.usize(1..4) {
            copy[random.usize(..reach)] = [0, 1, 0x80, 0xff, random.u8(..)][random.usize(..5)];
        }
        if round % 5 == 0 {
            copy.truncate(random.usize(..file.len()));
        }
        likeness(&copy);
        if let Ok(document) = read(&copy.into()) {
            let _decoded = (document.fields(), data(&document), frames(&document));
        }
    }
}
