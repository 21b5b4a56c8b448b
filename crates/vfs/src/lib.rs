//! Folders, discs, floppies and archives, and one read-only tree over them: nested to any depth,
//! layered, and blind to letter case. Does not know what a file means: it is handed the function
//! that opens one as a container.
//!
//! Internal to vestige: this interface may change in any release.

pub mod archive;
pub mod disc;
pub mod floppy;
mod host;
mod layers;
mod tree;

pub use host::{Located, locate};
pub use layers::{Layers, lift, nest};
pub use tree::{Folder, Node, Opener};
