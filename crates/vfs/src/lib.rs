//! Folders, discs, floppies and archives, and one read-only tree over them: nested to any depth
//! and blind to letter case. Does not know what a file means: it is handed the function that
//! opens one as a container.
//!
//! Internal to vestige: this interface may change in any release.

pub mod archive;
pub mod disc;
pub mod floppy;
mod host;
mod tree;

pub use host::{Located, locate};
pub use tree::{Folder, Node, Opener};
