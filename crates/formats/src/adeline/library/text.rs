//! A block library as text, and back. `docs/sources-text.md` describes it.

use vestige_asset::{Error, Result, limits};

use super::{Block, Library, Piece, volume};
use crate::adeline::notation::table::write_rows;
use crate::adeline::notation::{Checked, Formed, Reading, Statement, Tokens, block, field_lines};
use crate::adeline::slots::Slots;

/// The text of a library.
pub fn write(bytes: &[u8]) -> Result<String> {
    let library = Library::read(bytes)?;
    let one = |(number, Block { size: [x, y, z], cells }): (usize, &Block)| {
        block(&format!("block {number} size={x},{y},{z}"), &write_rows("piece", cells, &[]))
    };
    let header = library.has_end_offset.then(|| "end_offset = on\n".to_owned());
    Ok(header.into_iter().chain((1..).zip(library.blocks.iter()).map(one)).collect())
}

/// The reverse of [`write`].
pub fn read(text: &str) -> Checked<Vec<u8>> {
    let (mut reading, statements) = Reading::start(text, &["block"]);
    reading.admit(&statements, &["", "block"]);
    let (mut end_offset, mut pieces) = (0_u8, 0);
    reading.fill(field_lines(&statements), |form| end_offset.pass("end_offset", form));
    let blocks = reading.numbered(&statements, ("block", 1), |reading, statement, rest| {
        let block = read_block(reading, statement, rest, &mut pieces);
        reading.mistakes.check(statement.line, block).unwrap_or_default()
    });
    // The games renumber each block's bricks in place, so a shared block would be renumbered twice.
    let library = Library { blocks: Slots::apart(blocks), has_end_offset: end_offset != 0 };
    reading.finish(|| library.to_bytes())
}

/// `total` counts the pieces of all blocks so far.
fn read_block(
    reading: &mut Reading,
    statement: &Statement,
    rest: Tokens,
    total: &mut usize,
) -> Result<Block> {
    let mut size = [1_u8; 3];
    reading.fill([(statement.line, rest)], |form| size.pass("size", form));
    reading.admit(&statement.body, &["piece"]);
    let mut cells: Vec<Piece> =
        reading
            .numbered(&statement.body, ("piece", 0), |reading, it, rest| reading.record(it, rest));
    let count = volume(size);
    if cells.len() > count {
        let last = cells.len() - 1;
        let message = format!("a block of this size has {count} pieces, so it has no piece {last}");
        return Err(Error::mistake(message));
    }
    *total += count;
    limits::VALUES.check(*total)?;
    cells.resize(count, Piece::default());
    Ok(Block { size, cells })
}
