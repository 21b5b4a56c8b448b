//! What a game's map says about one entry.

use vestige_formats::adeline::text::LANGUAGES;

/// From an entry's index to its meaning.
pub(super) type Map = Box<dyn Fn(usize) -> Meaning + Send + Sync>;

/// How far the catalog stands by a format.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Certainty {
    /// From the size alone. The entry's own bytes are kept beside what is made of them.
    #[default]
    Guessed,
    /// It should be this, but editions differ and mods leave fillers, so a failure is only odd.
    Expected,
    /// If it cannot be read, it is damaged.
    Known,
}

/// Where a picture's palette is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Colours {
    /// Nowhere that the catalog knows of.
    #[default]
    Unknown,
    /// In this entry of the same archive.
    Entry(usize),
    /// In this entry of the game's `RESS.HQR`.
    Shared(usize),
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Meaning {
    /// Ids, to be tried in order.
    pub(crate) formats: Vec<&'static str>,
    pub(crate) certainty: Certainty,
    /// Whether the content names its own format, so that `formats` only words the error if it does not.
    pub(crate) is_signed: bool,
    pub(super) colours: Colours,
    pub(super) title: Option<String>,
}

/// An entry that is certainly in this format.
pub(super) fn known(format: &'static str) -> Meaning {
    Meaning { formats: vec![format], certainty: Certainty::Known, ..Meaning::default() }
}

/// A sound, song or movie: in this format, or in another that has a signature.
pub(super) fn signed(format: &'static str) -> Meaning {
    Meaning { is_signed: true, ..known(format) }
}

/// An entry that should be in this format.
pub(super) fn expected(format: &'static str) -> Meaning {
    known(format).at_most(Certainty::Expected)
}

/// A picture in the game's main palette.
pub(super) fn picture(format: &'static str) -> Meaning {
    known(format).coloured(Colours::Shared(0))
}

/// A full-screen picture whose palette is the next entry.
pub(super) fn screen(index: usize) -> Meaning {
    known("lba-screen").coloured(Colours::Entry(index + 1))
}

/// An entry of `TEXT.HQR`: for each language and each bank, the ids and then the lines.
pub(super) fn text(index: usize, banks: usize, format: &'static str) -> Meaning {
    let bank = match index / 2 % banks {
        0 => "system".to_owned(),
        1 => "credits".to_owned(),
        2 => "game".to_owned(),
        island => format!("island {}", island - 3),
    };
    let (meaning, suffix) =
        if index.is_multiple_of(2) { (known("lba-text-ids"), " ids") } else { (known(format), "") };
    Meaning {
        title: LANGUAGES
            .get(index / 2 / banks)
            .map(|language| format!("{language} {bank}{suffix}")),
        ..meaning
    }
}

/// A map that gives every entry the same meaning.
pub(super) fn all(meaning: Meaning) -> Map {
    Box::new(move |_| meaning.clone())
}

impl Meaning {
    pub(super) fn titled(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    pub(super) fn coloured(self, colours: Colours) -> Self {
        Self { colours, ..self }
    }

    pub(super) fn at_most(self, certainty: Certainty) -> Self {
        Self { certainty: self.certainty.min(certainty), ..self }
    }
}
