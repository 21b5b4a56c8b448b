//! The broad sorts of things, as people look for them.

use std::borrow::Cow;

use vestige_asset::{Asset, Sample, Source, text};

use crate::Thing;

/// What a thing mainly is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A folder, disc, floppy or archive.
    Container,
    /// One picture, or a bank of them.
    Picture,
    /// Letters.
    Font,
    /// Colours alone.
    Palette,
    /// A recording.
    Sound,
    /// Notes, or a CD's track.
    Music,
    /// Pictures in time.
    Movie,
    /// A body, or an animation of one.
    Model,
    /// A room or an island, or a scene in one.
    Place,
    /// Something to read.
    Text,
    /// A saved game.
    Save,
    /// A table, or bytes of no known format.
    Other,
}

/// The formats whose value does not say what they are for.
const BY_FORMAT: [(Kind, &[&str]); 5] = [
    (Kind::Font, &["lba-font", "fnt"]),
    (Kind::Model, &["lba1-body", "lba2-body", "lba1-anim", "lba2-anim"]),
    (Kind::Place, &["lba1-scene", "lba2-scene", "lba1-grid", "lba2-grid", "lba2-fragment"]),
    (Kind::Place, &["lba1-room", "lba2-island", "lba2-island-map"]),
    (Kind::Save, &["lba1-save", "lba2-save", "ocsv", "lsav"]),
];
/// No effect or spoken line is kept at this rate in stereo.
const LEAST_MUSIC_RATE: u32 = 44_100;
/// A file of no format is not taken for text if it is larger.
const LARGEST_TEXT: u64 = 8 << 20;

impl Thing {
    /// What it has to be read: its format's listing, or else itself if it is plain text.
    pub fn text(&self) -> Option<Cow<'_, str>> {
        let listed = self.parts().iter().find_map(|part| match part {
            Asset::Text(text) => Some(text.into()),
            _ => None,
        });
        listed.or_else(|| {
            let bytes = self.plain_bytes()?.all().ok()?;
            Some(str::from_utf8(&bytes).map_or_else(|_| text::dos(&bytes), str::to_owned).into())
        })
    }

    fn plain_bytes(&self) -> Option<&Source> {
        let is_small = |bytes: &&Source| (1..=LARGEST_TEXT).contains(&bytes.len());
        let bytes = self.bytes.as_ref().filter(is_small).filter(|_| self.format.is_none())?;
        text::is_plain(&bytes.head(Sample::HEAD).ok()?).then_some(bytes)
    }
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; 12] = [
        Self::Container,
        Self::Picture,
        Self::Font,
        Self::Palette,
        Self::Sound,
        Self::Music,
        Self::Movie,
        Self::Model,
        Self::Place,
        Self::Text,
        Self::Save,
        Self::Other,
    ];

    /// A damaged thing has the kind of the format that claims it, where that tells.
    pub fn of(thing: &Thing) -> Self {
        let id = thing.format_id();
        let named = BY_FORMAT.iter().find(|(_, ids)| ids.contains(&id)).map(|row| row.0);
        let is_in_music_folder = || {
            let folder = thing.node.parent().and_then(|folder| folder.origin());
            folder.is_some_and(|folder| folder.name().eq_ignore_ascii_case("music"))
        };
        let held = || match thing.parts().iter().find_map(Self::of_part)? {
            Self::Sound if is_in_music_folder() => Some(Self::Music),
            kind => Some(kind),
        };
        if thing.is_container() {
            Self::Container
        } else {
            named
                .or_else(held)
                .or_else(|| thing.plain_bytes().map(|_| Self::Text))
                .unwrap_or(Self::Other)
        }
    }

    fn of_part(part: &Asset) -> Option<Self> {
        Some(match part {
            Asset::Images(_) | Asset::Drawn(_) => Self::Picture,
            Asset::Palette(_) => Self::Palette,
            Asset::Sounds(sounds) => match sounds.first()?.pcm {
                pcm if pcm.channels > 1 && pcm.rate >= LEAST_MUSIC_RATE => Self::Music,
                _ => Self::Sound,
            },
            Asset::Songs(_) => Self::Music,
            Asset::Movie(_) => Self::Movie,
            Asset::Model(_) => Self::Model,
            Asset::Text(_) => Self::Text,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_format_that_is_named_is_in_the_registry() {
        for id in BY_FORMAT.iter().flat_map(|(_, ids)| *ids) {
            assert!(crate::find_format(id).is_some(), "{id}");
        }
    }
}
