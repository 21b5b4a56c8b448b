//! The kinds of value that an option can have.

use vestige_asset::{Error, Result};
use vestige_raster::lba1::Detail;

/// What the menu and the file need of an option.
pub(crate) trait Value {
    /// As it is shown and stored.
    fn word(&self) -> String;

    /// `word` is in lower case.
    fn parse(&mut self, word: &str) -> Result<()>;

    /// Goes to the next value, or the one before.
    fn turn(&mut self, forwards: bool);

    /// For a value that is shown as a bar.
    fn level(&self) -> Option<Level> {
        None
    }
}

/// A value that is one of a few.
trait Choice: Copy + PartialEq {
    /// A word never changes. A value's first word is the one that is written.
    fn words() -> Vec<(Self, &'static str)>;
}

impl<T: Choice> Value for T {
    fn word(&self) -> String {
        let own = T::words().into_iter().find(|(value, _)| value == self);
        own.map(|(_, word)| word.to_owned()).unwrap_or_default()
    }

    fn parse(&mut self, word: &str) -> Result<()> {
        let words = T::words();
        let found = words.iter().find(|(_, own)| *own == word).ok_or_else(|| {
            let list: Vec<_> = words.iter().map(|(_, word)| *word).collect();
            Error::mistake(format!("found `{word}`, expected one of {}", list.join(", ")))
        })?;
        *self = found.0;
        Ok(())
    }

    fn turn(&mut self, forwards: bool) {
        let mut values: Vec<T> = T::words().into_iter().map(|(value, _)| value).collect();
        values.dedup();
        let step = if forwards { 1 } else { values.len() - 1 };
        let place = values.iter().position(|value| value == self).unwrap_or_default();
        *self = values[(place + step) % values.len()];
    }
}

impl Choice for bool {
    fn words() -> Vec<(Self, &'static str)> {
        let on = ["on", "true", "yes", "1"].map(|word| (true, word));
        [on, ["off", "false", "no", "0"].map(|word| (false, word))].concat()
    }
}

impl Choice for Detail {
    fn words() -> Vec<(Self, &'static str)> {
        vec![(Self::High, "high"), (Self::Medium, "medium"), (Self::Low, "low")]
    }
}

macro_rules! choices {
    ($($(#[$doc:meta])* $name:ident { $($variant:ident = $word:literal: $meaning:literal,)* })*) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub enum $name {
            $(#[doc = $meaning] $variant,)*
        }

        impl Choice for $name {
            fn words() -> Vec<(Self, &'static str)> {
                vec![$((Self::$variant, $word),)*]
            }
        }
    )*};
}

choices! {
    /// Where tunes come from.
    Music {
        Recorded = "recorded": "The CD or a re-release's files, and else as for `SoundFont`.",
        SoundFont = "soundfont": "MIDI, through a SoundFont if there is one.",
        Fm = "fm": "MIDI, through an FM chip.",
    }
    /// How much of the room is shown.
    View {
        Original = "original": "640 by 480.",
        Wide = "wide": "480 rows, and as many columns as the window's shape has.",
        Far = "far": "A pixel for each of the window's.",
    }
    /// What casts a shadow.
    Shadows {
        All = "all": "Actors and extras.",
        Actors = "actors": "Actors alone.",
        Off = "off": "Nothing.",
    }
    /// In the order of the games' text archives.
    Language {
        English = "english": "English.",
        French = "french": "French.",
        German = "german": "German.",
        Spanish = "spanish": "Spanish.",
        Italian = "italian": "Italian.",
        Portuguese = "portuguese": "Portuguese.",
    }
}

impl Language {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::words().into_iter().map(|(language, _)| language)
    }
}

/// What text is written in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Writing {
    /// The language that the copy was installed with.
    Usual,
    /// This language, if the copy has it.
    In(Language),
}

impl Choice for Writing {
    fn words() -> Vec<(Self, &'static str)> {
        let languages = Language::words().into_iter().map(|(own, word)| (Self::In(own), word));
        [(Self::Usual, "auto")].into_iter().chain(languages).collect()
    }
}

/// What is spoken.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Speech {
    /// The language that the copy was installed with.
    Usual,
    /// This language, if the copy has it.
    In(Language),
    /// Nothing.
    Off,
}

impl Choice for Speech {
    fn words() -> Vec<(Self, &'static str)> {
        let languages = Language::words().into_iter().map(|(own, word)| (Self::In(own), word));
        [(Self::Usual, "auto")].into_iter().chain(languages).chain([(Self::Off, "off")]).collect()
    }
}

/// A percentage.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Level(u8);

impl Level {
    pub(crate) const FULL: Self = Self(100);
    pub(crate) const HALF: Self = Self(50);
    const STEP: u8 = 5;

    /// From 0 to 1.
    pub fn share(self) -> f32 {
        f32::from(self.0) / f32::from(Self::FULL.0)
    }
}

impl Value for Level {
    fn word(&self) -> String {
        self.0.to_string()
    }

    fn parse(&mut self, word: &str) -> Result<()> {
        let number = word.trim_end_matches(['%', ' ']).parse().ok();
        self.0 = number.filter(|&number| number <= Self::FULL.0).ok_or_else(|| {
            Error::mistake(format!("found `{word}`, expected a number from 0 to 100"))
        })?;
        Ok(())
    }

    fn turn(&mut self, forwards: bool) {
        let turned = if forwards { self.0 + Self::STEP } else { self.0.saturating_sub(Self::STEP) };
        self.0 = turned.min(Self::FULL.0);
    }

    fn level(&self) -> Option<Level> {
        Some(*self)
    }
}
