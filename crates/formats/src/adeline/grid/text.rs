//! Rooms and fragments as text, and back: a map of each layer. `docs/sources-text.md` describes it.

mod space;

use space::Space;
use vestige_asset::{Error, Result, limits};

use super::{BlockSet, Cell, Columns, HEIGHT, Lba1Grid, Lba2Fragment, Lba2Grid, SIDE};
use crate::adeline::library::{Cuboid, volume};
use crate::adeline::notation::{
    Checked, Formed, Reading, Statement, bytes_lines, field_lines, with_keyword,
};
use crate::adeline::script::{Width, plain};

const ROOM: [usize; 3] = [SIDE, HEIGHT, SIDE];

/// The text of an entry of LBA1's `LBA_GRI.HQR`.
pub fn write_lba1(bytes: &[u8]) -> Result<String> {
    let Lba1Grid { columns, used_blocks } = Lba1Grid::read(bytes)?;
    let header = used_blocks.map_or_else(|| "block_map = off\n".to_owned(), loads);
    Ok(header + &space_of(&columns).to_text())
}

/// The reverse of [`write_lba1`].
pub fn read_lba1(text: &str) -> Checked<Vec<u8>> {
    let (mut reading, statements) = start(text, "loads");
    let mut has_map = 1_u8;
    reading.fill(field_lines(&statements), |form| has_map.pass("block_map", form));
    let (columns, blocks) = read_room(&mut reading, &statements);
    reading
        .finish(|| Lba1Grid { columns, used_blocks: (has_map != 0).then_some(blocks) }.to_bytes())
}

/// The text of one of LBA2's grids.
pub fn write_lba2(bytes: &[u8]) -> Result<String> {
    let Lba2Grid { library, first_fragment, used_blocks, columns } = Lba2Grid::read(bytes)?;
    let (loads, layers) = (loads(used_blocks), space_of(&columns).to_text());
    Ok(format!("library = {library}\nfirst_fragment = {first_fragment}\n{loads}{layers}"))
}

/// The reverse of [`write_lba2`].
pub fn read_lba2(text: &str) -> Checked<Vec<u8>> {
    let (mut reading, statements) = start(text, "loads");
    let (mut library, mut first_fragment) = (0, 0);
    reading.fill(field_lines(&statements), |form| {
        u8::pass(&mut library, "library", form)?;
        u8::pass(&mut first_fragment, "first_fragment", form)
    });
    let (columns, used_blocks) = read_room(&mut reading, &statements);
    reading.finish(|| Lba2Grid { library, first_fragment, used_blocks, columns }.to_bytes())
}

/// The text of one of LBA2's fragments.
pub fn write_fragment(bytes: &[u8]) -> Result<String> {
    let Lba2Fragment { value, spare } = Lba2Fragment::read(bytes)?;
    limits::VALUES.check(value.cells().len())?;
    let cells = value.cells().iter().map(|&cell| (cell != Cell::default()).then_some(cell));
    let space = Space { size: value.size().map(usize::from), cells: cells.collect() };
    let [x, y, z] = value.size();
    Ok(format!("size = {x}, {y}, {z}\n{}{}", space.to_text(), bytes_lines(&spare)))
}

/// The reverse of [`write_fragment`].
pub fn read_fragment(text: &str) -> Checked<Vec<u8>> {
    let (mut reading, statements) = start(text, "bytes");
    let mut size = [1_u8; 3];
    reading.fill(field_lines(&statements), |form| size.pass("size", form));
    limits::VALUES.check(volume(size)).map_err(|error| vec![error])?;
    let space = Space::read(&mut reading, size.map(usize::from), &statements);
    let cells = space.cells.into_iter().map(Option::unwrap_or_default).collect();
    let (value, spare) = (Cuboid::new(size, cells).unwrap_or_default(), reading.bytes(&statements));
    reading.finish(|| Lba2Fragment { value, spare }.to_bytes())
}

fn start(text: &str, own_keyword: &str) -> (Reading, Vec<Statement>) {
    let (mut reading, statements) = Reading::start(text, &["layer"]);
    reading.admit(&statements, &["", "layer", "fill", own_keyword]);
    (reading, statements)
}

fn space_of(columns: &Columns) -> Space {
    let cells = (0..SIDE * SIDE).flat_map(|at| columns.column(at % SIDE, at / SIDE));
    Space { size: ROOM, cells: cells.collect() }
}

/// Gives the blocks that the cells use, and those that the text lists.
fn read_room(reading: &mut Reading, statements: &[Statement]) -> (Columns, BlockSet) {
    let space = Space::read(reading, ROOM, statements);
    let mut blocks: BlockSet = space.cells.iter().flatten().copied().collect();
    for statement in with_keyword(statements, "loads") {
        let listed = read_loads(reading, statement, &mut blocks);
        reading.mistakes.check(statement.line, listed);
    }
    (Columns::from_fn(|x, z| std::array::from_fn(|y| space.get([x, y, z]))), blocks)
}

/// All are listed, because a block that an edit takes out of the room may be in a fragment too.
fn loads(blocks: BlockSet) -> String {
    let blocks: Vec<u8> = blocks.iter().collect();
    let range = |run: &[u8]| match run {
        [first, .., last] => format!(" {first}..{last}"),
        _ => format!(" {}", run[0]),
    };
    format!("loads{}\n", blocks.chunk_by(|a, b| a + 1 == *b).map(range).collect::<String>())
}

fn read_loads(reading: &Reading, statement: &Statement, blocks: &mut BlockSet) -> Result<()> {
    let mut rest = statement.rest();
    while !rest.is_empty() {
        let word = rest.word("a block, or a range such as 1..9")?;
        let (first, last) = word.split_once("..").unwrap_or((word, word));
        let number = |word| reading.names.number(word, &plain("block", Width::U8), &[]);
        let range = number(first)?..=number(last)?;
        if range.is_empty() {
            return Err(Error::mistake(format!("the range {word} runs backwards")));
        }
        range.for_each(|block| blocks.insert(block as u8));
        rest.eat(",");
    }
    Ok(())
}
