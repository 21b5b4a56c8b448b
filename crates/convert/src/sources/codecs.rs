//! Every codec. An entry whose format has none is kept as its bytes.

mod bitmap;
mod font;
mod messages;
mod model;
mod movie;
mod music;
mod name_list;
mod notation;
mod palette;
mod sound;
mod sprite;
mod terrain;

use super::codec::Codec;

#[rustfmt::skip]
static GROUPS: &[&[Codec]] = &[
    bitmap::CODECS,
    messages::CODECS,
    name_list::CODECS,
    notation::CODECS,
    model::CODECS,
    terrain::CODECS,
    font::CODECS,
    movie::CODECS,
    music::CODECS,
    palette::CODECS,
    sound::CODECS,
    sprite::CODECS,
];

/// The codec for entries that have this id in the catalog.
pub(crate) fn codec_for(format: &str) -> Option<&'static Codec> {
    GROUPS.iter().copied().flatten().find(|codec| codec.format == format)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_codec_is_the_only_one_for_a_format_of_the_catalog() {
        for codec in GROUPS.iter().copied().flatten() {
            assert!(vestige_catalog::find_format(codec.format).is_some(), "{}", codec.format);
            assert!(std::ptr::eq(codec_for(codec.format).unwrap(), codec), "{}", codec.format);
        }
    }
}
