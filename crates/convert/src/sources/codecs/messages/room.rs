//! Whether a bank fits the buffers that the original engines load it into, unchecked.

use vestige_asset::{Error, Result};
use vestige_formats::adeline::Game;
use vestige_formats::adeline::text::Bank;

use super::Key;
use crate::sources::context::Context;
use crate::sources::files::File;

/// Both keep 1,024 bytes for the ids.
const MOST_LINES: usize = 512;

/// LBA1 keeps 25,000 bytes, of which it needs 500 to unpack a bank in place. LBA2 keeps that
/// margin besides.
fn most_bytes(game: Game) -> usize {
    if game == Game::Lba1 { 24_500 } else { 40_000 }
}

/// `culprit` is the text that has grown the most, and its line in the file. What the game had
/// room for before is always accepted, since editions differ.
pub(super) fn check(
    bank: &Bank,
    culprit: Option<(Key, usize)>,
    file: &File,
    context: &Context,
) -> Result<()> {
    let old =
        |index: usize| context.originals().get(index).and_then(Option::as_ref).map_or(0, Vec::len);
    let game = context.game();
    let (most_lines, most_bytes) = (MOST_LINES.max(old(0) / 2), most_bytes(game).max(old(1)));
    let (lines, bytes) = (bank.lines.len(), bank.size(game));
    let (excess, advice) = if lines > most_lines {
        (
            format!("has {lines} texts, and the original engine has room for {most_lines}"),
            "Remove some",
        )
    } else if bytes > most_bytes {
        (
            format!("takes {bytes} bytes, and the original engine has room for {most_bytes}"),
            "Shorten some texts",
        )
    } else {
        return Ok(());
    };
    let error = Error::mistake(format!("the bank is too large: it {excess}")).advise(advice);
    Err(file.explain(match culprit {
        Some((key, line)) => error.within(format!("text {key} has grown the most")).on_line(line),
        None => error,
    }))
}
