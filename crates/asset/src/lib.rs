//! The plain types that formats decode into, and the tools that every reader shares. Knows no
//! format.
//!
//! Internal to vestige: this interface may change in any release.

mod contain;
mod container;
mod cursor;
mod document;
mod error;
mod image;
pub mod limits;
pub mod model;
mod movie;
mod song;
mod sound;
mod source;
pub mod stream;
pub mod text;
mod time;
mod voice;

pub use contain::contain;
pub use container::{Container, Content, Entry, File, Listing};
pub use cursor::Cursor;
pub use document::{Asset, Document, Drawn, Fields, Likeness, Modelled, Sample};
pub use error::{Error, ErrorKind, Result};
pub use image::{Bearings, Image, Palette, Pixels};
pub use model::Model;
pub use movie::{
    Anatomy, Attachment, Frame, FrameDamage, FrameRate, Movie, MovieShape, Player, Seeker, Still,
};
pub use serde_json::json;
pub use song::{Action, Event, Message, Song, controller};
pub use sound::{Depth, Pcm, Sound};
pub use source::{ReadAt, Source, SourceReader};
pub use time::Timestamp;
pub use voice::{Playing, Voice};
