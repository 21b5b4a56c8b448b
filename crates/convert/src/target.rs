//! The open formats, and which of them each kind of asset becomes.

use vestige_asset::Asset;

/// An open format.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    /// Pictures, and a movie's frames.
    Png,
    /// Sounds, songs as they are played, and a movie's sound tracks.
    Wav,
    /// Songs, as standard MIDI.
    Mid,
    /// A movie with its sound, without loss.
    Avi,
    /// Models, as glTF in one text file.
    Gltf,
    /// Models, as binary glTF.
    Glb,
    /// Listings and text, in UTF-8.
    Txt,
    /// The description that `info --json` prints, with any structure in full.
    Json,
    /// Data whose meaning is unknown, as it is stored.
    Bin,
}

impl Target {
    /// Every target.
    pub const ALL: [Self; 9] = [
        Self::Png,
        Self::Wav,
        Self::Mid,
        Self::Avi,
        Self::Gltf,
        Self::Glb,
        Self::Txt,
        Self::Json,
        Self::Bin,
    ];

    /// The name for `--format`, which is also the extension of its files.
    pub fn id(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Wav => "wav",
            Self::Mid => "mid",
            Self::Avi => "avi",
            Self::Gltf => "gltf",
            Self::Glb => "glb",
            Self::Txt => "txt",
            Self::Json => "json",
            Self::Bin => "bin",
        }
    }

    /// Whether one of an asset's parts has anything to give in this format.
    pub(crate) fn suits(self, part: &Asset) -> bool {
        match (part, self) {
            (Asset::Container(_) | Asset::Packed(_) | Asset::Foreign(_), _) => false,
            (Asset::Movie(movie), Self::Wav) => !movie.sounds().is_empty(),
            (Asset::Movie(movie), Self::Bin) => !movie.attachments().is_empty(),
            (_, Self::Json)
            | (Asset::Movie(_), Self::Png | Self::Avi)
            | (Asset::Sounds(_), Self::Wav)
            | (Asset::Songs(_), Self::Mid | Self::Wav)
            | (Asset::Images(_) | Asset::Drawn(_) | Asset::Palette(_), Self::Png)
            | (Asset::Model(_), Self::Gltf | Self::Glb)
            | (Asset::Text(_), Self::Txt) => true,
            _ => false,
        }
    }

    /// The formats that `extract` writes a part in: the fewest that hold all of it.
    pub(crate) fn usual(part: &Asset) -> &'static [Self] {
        match part {
            Asset::Movie(movie) if movie.timeline().is_some() => {
                &[Self::Avi, Self::Bin, Self::Json]
            }
            Asset::Movie(_) => &[Self::Avi, Self::Bin],
            Asset::Sounds(_) => &[Self::Wav],
            Asset::Songs(_) => &[Self::Mid, Self::Wav],
            Asset::Images(_) | Asset::Drawn(_) | Asset::Palette(_) => &[Self::Png],
            Asset::Model(_) => &[Self::Gltf],
            Asset::Text(_) => &[Self::Txt],
            Asset::Data(_) => &[Self::Json],
            Asset::Container(_) | Asset::Packed(_) | Asset::Several(_) | Asset::Foreign(_) => &[],
        }
    }

    /// What `asset` can be exported as.
    pub fn offered(asset: &Asset) -> Vec<Self> {
        let offers = |target: &Self| asset.parts().iter().any(|part| target.suits(part));
        Self::ALL.into_iter().filter(offers).collect()
    }
}
