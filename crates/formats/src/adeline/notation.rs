//! The one syntax of every text that stands for binary data: scripts, scenes, entities, rooms and
//! tables. `docs/sources-text.md` describes it.
//!
//! A text is a tree of [`Statement`]s, one a line. What each means is up to its reader, which
//! notes every mistake and carries on, so that one run reports them all.

mod arguments;
mod form;
mod mistakes;
mod names;
mod reading;
mod spelled;
mod statement;
pub mod table;
mod token;

pub(crate) use arguments::{Argument, Arguments};
pub use form::{Form, Formed, Integer, Pass, Words};
pub use mistakes::Checked;
pub(crate) use mistakes::{Mistakes, unknown, unknown_or};
pub(crate) use names::Names;
pub(crate) use reading::{Reading, field_lines, with_keyword};
pub(crate) use spelled::Spelled;
pub(crate) use statement::{Statement, divide, parse};
pub(crate) use token::{Token, Tokens, bytes_lines, quoted};

/// What each level of a written text is indented by.
pub(crate) const INDENT: &str = "  ";

/// `lines`, one level further in.
pub(crate) fn indented(lines: &str) -> String {
    lines.lines().flat_map(|line| [INDENT, line, "\n"]).collect()
}

/// The line `head`, then `body`, then `end`.
pub(crate) fn block(head: &str, body: &str) -> String {
    format!("{}\n{}end\n", head.trim_end(), indented(body))
}
