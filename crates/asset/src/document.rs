//! What a format's probe is shown, and what its reader gives back.

use std::sync::Arc;

use crate::{
    Bearings, Container, Error, Image, Model, Movie, Palette, Result, Song, Sound, Source,
};

/// A tree of named values that describes a file. `info` prints it, so keys are only ever added.
pub type Fields = serde_json::Value;

/// What a probe may look at.
pub struct Sample<'a> {
    /// The first [`Sample::HEAD`] bytes, or all of a shorter file.
    pub head: &'a [u8],
    /// The whole file, for the few probes that must look further.
    pub source: &'a Source,
}

impl Sample<'_> {
    /// How much of a file is read for every probe to share.
    pub const HEAD: u64 = 4096;

    /// Whether `signature` stands at `offset`.
    pub fn has(&self, offset: usize, signature: &[u8]) -> bool {
        self.head.get(offset..).is_some_and(|rest| rest.starts_with(signature))
    }
}

/// How much some content looks like a format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// It is something else.
    No,
    /// Nothing speaks against it. Tried only if the file's name agrees.
    Possible,
    /// The structure fits. Tried, but a failure is no error.
    Likely,
    /// The signature is there, so a failure means damage.
    Signature,
}

impl Likeness {
    /// This likeness if `found`, else [`Likeness::No`].
    pub fn when(self, found: bool) -> Self {
        if found { self } else { Self::No }
    }
}

/// The value that a file holds.
#[derive(Clone)]
pub enum Asset {
    /// Files.
    Container(Arc<dyn Container>),
    /// Another file, here unpacked.
    Packed(Source),
    /// Pictures in time, perhaps with sound.
    Movie(Arc<dyn Movie>),
    /// One or more recordings.
    Sounds(Vec<Sound>),
    /// One or more pieces of music, as notes.
    Songs(Arc<[Song]>),
    /// One or more still pictures, in file order.
    Images(Vec<Image>),
    /// A picture that is drawn only when it is exported, such as a room's. The error is
    /// [`NotFound`](crate::ErrorKind::NotFound) where nothing is damaged, but there is nothing to
    /// draw or to draw it with.
    Drawn(Arc<dyn Fn() -> Result<Drawn> + Send + Sync>),
    /// Colours alone.
    Palette(Arc<Palette>),
    /// Shapes in three dimensions, built only when they are exported.
    Model(Arc<dyn Fn() -> Result<Modelled> + Send + Sync>),
    /// Something to read, such as a script's listing.
    Text(String),
    /// A structure in full, made when it is asked for. Its keys are added to the document's
    /// fields, and replace none of them.
    Data(Arc<dyn Fn() -> Fields + Send + Sync>),
    /// Values of different kinds, such as a save's picture and its state.
    Several(Vec<Asset>),
    /// Something that is recognised but not read. The error says how to convert it.
    Foreign(Error),
}

/// See [`Asset::Drawn`].
#[derive(Debug, Clone)]
pub struct Drawn {
    /// What could be drawn.
    pub image: Image,
    /// For a room or an island.
    pub bearings: Option<Bearings>,
    /// What a user should know about it that is not damage.
    pub notes: Vec<String>,
    /// Damage that cost a part of it.
    pub faults: Vec<Error>,
}

impl From<Image> for Drawn {
    fn from(image: Image) -> Self {
        Self { image, bearings: None, notes: Vec::new(), faults: Vec::new() }
    }
}

/// See [`Asset::Model`].
#[derive(Debug, Clone, Default)]
pub struct Modelled {
    /// What could be built.
    pub model: Model,
    /// What a user should know about it that is not damage.
    pub notes: Vec<String>,
    /// Damage that cost a part of it.
    pub faults: Vec<Error>,
}

impl Asset {
    /// See [`Asset::Model`].
    pub fn model(build: impl Fn() -> Result<Modelled> + Send + Sync + 'static) -> Self {
        Self::Model(Arc::new(build))
    }

    /// See [`Asset::Drawn`].
    pub fn drawn(draw: impl Fn() -> Result<Drawn> + Send + Sync + 'static) -> Self {
        Self::Drawn(Arc::new(draw))
    }

    /// See [`Asset::Data`].
    pub fn data(describe: impl Fn() -> Fields + Send + Sync + 'static) -> Self {
        Self::Data(Arc::new(describe))
    }

    /// The members of [`Asset::Several`], or else this value alone.
    pub fn parts(&self) -> &[Self] {
        if let Self::Several(parts) = self { parts } else { std::slice::from_ref(self) }
    }
}

/// A file that has been read.
#[derive(Clone)]
pub struct Document {
    /// What it holds.
    pub asset: Asset,
    /// Damage that cost a part of it.
    pub faults: Vec<Error>,
    /// What a user should know that is not damage.
    pub notes: Vec<String>,
    /// Facts that should agree and do not, though nothing is lost: bytes left over, an index out
    /// of range. They are for reports that get shared, so they quote no text from the file.
    pub oddities: Vec<String>,
    /// Colours for pictures that have none, for when neither the catalog nor the user knows better.
    pub stand_in: Option<Arc<Palette>>,
    describe: Arc<dyn Fn() -> Fields + Send + Sync>,
}

impl Document {
    /// `describe` is put off because listing a disc has no use for it.
    pub fn new(asset: Asset, describe: impl Fn() -> Fields + Send + Sync + 'static) -> Self {
        Self {
            asset,
            faults: Vec::new(),
            notes: Vec::new(),
            oddities: Vec::new(),
            stand_in: None,
            describe: Arc::new(describe),
        }
    }

    /// A document whose fields cost little to make.
    pub fn with_fields(asset: Asset, fields: Fields) -> Self {
        Self::new(asset, move || fields.clone())
    }

    /// Adds a field that the file's bytes do not give.
    pub fn with_field(self, key: &'static str, value: Fields) -> Self {
        let others = self.describe.clone();
        let describe = move || {
            let mut fields = others();
            fields[key] = value.clone();
            fields
        };
        Self { describe: Arc::new(describe), ..self }
    }

    /// Adds a value of another kind to what it holds.
    pub fn with_part(mut self, part: Asset) -> Self {
        self.asset = Asset::Several([self.asset.parts(), &[part]].concat());
        self
    }

    /// Adds damage that cost a part of the file.
    pub fn with_faults(mut self, faults: impl IntoIterator<Item = Error>) -> Self {
        self.faults.extend(faults);
        self
    }

    /// Adds remarks for the user.
    pub fn with_notes(mut self, notes: impl IntoIterator<Item = String>) -> Self {
        self.notes.extend(notes);
        self
    }

    /// See [`Document::oddities`].
    pub fn with_oddities(mut self, oddities: impl IntoIterator<Item = String>) -> Self {
        self.oddities.extend(oddities);
        self
    }

    /// See [`Document::stand_in`].
    pub fn with_stand_in(self, palette: Palette) -> Self {
        Self { stand_in: Some(Arc::new(palette)), ..self }
    }

    /// The file's description: always an object.
    pub fn fields(&self) -> Fields {
        (self.describe)()
    }
}
