//! The one syntax of every text that stands for binary data: scripts, scenes, entities, rooms and
//! tables. `docs/sources-text.md` describes it.
//!
//! A text is a tree of [`Statement`]s, one a line. What each means is up to its reader, which
//! notes every mistake and carries on, so that one run reports them all.

mod arguments;
mod mistakes;
mod names;
mod statement;
mod token;

pub(crate) use arguments::Arguments;
pub use mistakes::Checked;
pub(crate) use mistakes::{Mistakes, unknown};
pub(crate) use names::Names;
pub(crate) use statement::{Statement, parse};
pub(crate) use token::{Token, Tokens, hex_lines, quoted};

/// What each level of a written text is indented by.
pub(crate) const INDENT: &str = "  ";
