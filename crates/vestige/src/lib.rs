//! Opens the discs, floppies and installs of Little Big Adventure 1 and 2, Time Commando, Captive
//! and Liberation, and turns what is on them into open formats.
//!
//! [`open`] gives an [`Item`], which can be listed, decoded or exported. A path may go on inside
//! containers, as on the command line, and `demo:` is the built-in disc.
//!
//! ```
//! use vestige::Content;
//!
//! let archive = vestige::open("demo:RESSOURC.HQR")?;
//! let names: Vec<String> = archive.list()?.iter().map(|entry| entry.name().to_owned()).collect();
//! assert_eq!(names[..2], ["0", "1"]);
//!
//! let mut samples = Vec::new();
//! for content in archive.get("3")?.decode()? {
//!     if let Content::Sound(sound) = content {
//!         samples.extend(sound.samples()?);
//!     }
//! }
//! assert!(samples.iter().any(|&sample| sample != 0));
//!
//! let folder = tempfile::tempdir()?;
//! let written = archive.export("wav", folder.path())?;
//! assert!(written.errors.is_empty() && written.files[0].exists());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Nothing is ever written to what is opened, and damage is an error, never a panic. Other crates'
//! decoders, such as those of CHD and Ogg, can panic on it: that is caught, so do not build with
//! `panic = "abort"`. The panic hook is wrapped on first use, to keep quiet about only those.
//!
//! What this crate offers keeps working in later releases; the crates that it is built on are
//! internal. To leave out the window and its dependencies, turn off the default features.

mod library;

pub use library::content::{Content, Frames, Movie, Picture, Sound};
pub use library::error::{Error, ErrorKind, Result};
pub use library::item::{Entry, Item, open};
pub use library::writing::Written;
