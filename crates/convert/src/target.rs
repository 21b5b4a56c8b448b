//! The open formats, and which of them each kind of asset becomes.

use vestige_asset::Asset;

/// An open format.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    /// Pictures, and a movie's frames.
    Png,
    /// Sounds, and a movie's sound tracks.
    Wav,
    /// A movie with its sound, without loss.
    Avi,
    /// The description that `info --json` prints.
    Json,
    /// Data whose meaning is unknown, as it is stored.
    Bin,
}

impl Target {
    /// Every target.
    pub const ALL: [Self; 5] = [Self::Png, Self::Wav, Self::Avi, Self::Json, Self::Bin];

    /// The name for `--format`, which is also the extension of its files.
    pub fn id(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Wav => "wav",
            Self::Avi => "avi",
            Self::Json => "json",
            Self::Bin => "bin",
        }
    }

    /// What `asset` can be exported as.
    pub fn offered(asset: &Asset) -> Vec<Self> {
        let offers = |target: &Self| match (asset, target) {
            (Asset::Movie(movie), Self::Wav) => !movie.sounds().is_empty(),
            (Asset::Movie(movie), Self::Bin) => !movie.attachments().is_empty(),
            (Asset::Movie(_), _) | (Asset::Sounds(_), Self::Wav | Self::Json) => true,
            _ => false,
        };
        Self::ALL.into_iter().filter(offers).collect()
    }
}
