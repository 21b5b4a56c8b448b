//! A box of cells, and the `layer` and `fill` statements that stand for it.

use vestige_asset::{Error, Result};

use crate::adeline::grid::Cell;
use crate::adeline::notation::{Formed, Names, Reading, Statement, block};
use crate::adeline::script::{Width, plain};

const EMPTY: &str = ".";
/// A line of a few words can fill the whole box, which must not take minutes.
const MOST_FILLS: usize = 100;

pub(super) struct Space {
    pub(super) size: [usize; 3],
    /// y changes fastest, then x, then z.
    pub(super) cells: Vec<Option<Cell>>,
}

impl Space {
    fn index(&self, [x, y, z]: [usize; 3]) -> usize {
        (z * self.size[0] + x) * self.size[1] + y
    }

    pub(super) fn get(&self, place: [usize; 3]) -> Option<Cell> {
        self.cells[self.index(place)]
    }

    fn set(&mut self, place: [usize; 3], cell: Option<Cell>) -> Result<()> {
        let index = self.index(self.inside(place)?);
        self.cells[index] = cell;
        Ok(())
    }

    fn inside(&self, place: [usize; 3]) -> Result<[usize; 3]> {
        let Some(axis) = (0..3).find(|&axis| place[axis] >= self.size[axis]) else {
            return Ok(place);
        };
        let (name, size, found) = (["x", "y", "z"][axis], self.size[axis], place[axis]);
        Err(Error::mistake(format!("{name} must be below {size}, but reaches {found}")))
    }

    pub(super) fn to_text(&self) -> String {
        (0..self.size[1]).filter_map(|y| self.layer_text(y)).collect()
    }

    /// Cropped to what it holds, with its columns lined up.
    fn layer_text(&self, y: usize) -> Option<String> {
        let [width, _, depth] = self.size;
        let has_cell = |x, z| self.get([x, y, z]).is_some();
        let xs: Vec<usize> = (0..width).filter(|&x| (0..depth).any(|z| has_cell(x, z))).collect();
        let zs: Vec<usize> = (0..depth).filter(|&z| xs.iter().any(|&x| has_cell(x, z))).collect();
        let (xs, zs) = (*xs.first()?..=*xs.last()?, *zs.first()?..=*zs.last()?);
        let row = |z| xs.clone().map(|x| spell(self.get([x, y, z]))).collect();
        let rows: Vec<Vec<String>> = zs.clone().map(row).collect();
        let widest = |x: usize| rows.iter().map(|row| row[x].len()).max().unwrap_or(0);
        let widths: Vec<usize> = (0..rows[0].len()).map(widest).collect();
        let mut map = String::new();
        for row in &rows {
            for (word, width) in row.iter().zip(&widths) {
                map.push_str(word);
                map.extend(std::iter::repeat_n(' ', width + 1 - word.len()));
            }
            map.truncate(map.trim_end().len());
            map.push('\n');
        }
        Some(block(&format!("\nlayer y={y} x={} z={}", xs.start(), zs.start()), &map))
    }

    /// Later statements are laid over earlier ones.
    pub(super) fn read(reading: &mut Reading, size: [usize; 3], statements: &[Statement]) -> Self {
        let mut space = Self { size, cells: vec![None; size.iter().product()] };
        let mut allowance = MOST_FILLS * space.cells.len().max(1000);
        for statement in statements {
            match statement.keyword() {
                "layer" => space.read_layer(reading, statement),
                "fill" => {
                    let filled = space.read_fill(reading, statement, &mut allowance);
                    reading.mistakes.check(statement.line, filled);
                }
                _ => {}
            }
        }
        space
    }

    fn read_layer(&mut self, reading: &mut Reading, layer: &Statement) {
        let mut corner = [0_u8; 3];
        reading.fill([(layer.line, layer.rest())], |form| {
            corner.iter_mut().zip(["x", "y", "z"]).try_for_each(|(at, name)| at.pass(name, form))
        });
        let corner = self.inside(corner.map(usize::from));
        let Some([x, y, z]) = reading.mistakes.check(layer.line, corner) else { return };
        for (z, row) in (z..).zip(&layer.body) {
            let read = self.read_row(&reading.names, [x, y, z], row);
            reading.mistakes.check(row.line, read);
        }
    }

    fn read_row(
        &mut self,
        names: &Names,
        [mut x, y, z]: [usize; 3],
        row: &Statement,
    ) -> Result<()> {
        let mut words = row.tokens();
        while !words.is_empty() {
            if let Some(cell) = cell(names, words.word("a cell")?)? {
                self.set([x, y, z], Some(cell))?;
            }
            x += 1;
        }
        Ok(())
    }

    /// With a block's `size`, each cell gets the piece that belongs there. `allowance` is the
    /// number of cells that may still be filled.
    fn read_fill(
        &mut self,
        reading: &mut Reading,
        fill: &Statement,
        allowance: &mut usize,
    ) -> Result<()> {
        let mut rest = fill.rest();
        let first = cell(&reading.names, rest.value("a cell")?)?;
        let (mut from, mut size, mut to) = ([0_u8; 3], [1_u8; 3], [0_u16; 3]);
        reading.fill([(fill.line, rest)], |form| {
            from.pass("from", form)?;
            size.pass("size", form)?;
            to = [0, 1, 2].map(|axis| u16::from(from[axis]) + u16::from(size[axis].max(1)) - 1);
            to.pass("to", form)
        });
        let (from, to) = (from.map(usize::from), self.inside(to.map(usize::from))?);
        let [width, height, depth] = size.map(usize::from);
        let pieces = width * height * depth;
        if pieces == 0 || usize::from(first.unwrap_or_default().piece) + pieces > 256 {
            return Err(Error::mistake("expected a `size` of 1 to 256 pieces"));
        }
        if (0..3).any(|axis| from[axis] > to[axis]) {
            return Err(Error::mistake("expected no part of `to` to be below that of `from`"));
        }
        let cells = (0..3).map(|axis| to[axis] + 1 - from[axis]).product();
        *allowance = allowance.checked_sub(cells).ok_or_else(|| {
            Error::mistake(format!("the fills cover the whole more than {MOST_FILLS} times over"))
                .advise("Remove those that later ones hide")
        })?;
        for z in 0..=to[2] - from[2] {
            for x in 0..=to[0] - from[0] {
                for y in 0..=to[1] - from[1] {
                    let piece = ((z % depth * width + x % width) * height + y % height) as u8;
                    let cell = first.map(|first| Cell { piece: first.piece + piece, ..first });
                    self.set([from[0] + x, from[1] + y, from[2] + z], cell)?;
                }
            }
        }
        Ok(())
    }
}

fn spell(cell: Option<Cell>) -> String {
    match cell {
        None => EMPTY.to_owned(),
        Some(Cell { block, piece: 0 }) => block.to_string(),
        Some(Cell { block, piece }) => format!("{block}.{piece}"),
    }
}

fn cell(names: &Names, word: &str) -> Result<Option<Cell>> {
    if word == EMPTY {
        return Ok(None);
    }
    let (block, piece) = word.split_once('.').unwrap_or((word, "0"));
    if block.is_empty() || piece.is_empty() || piece.contains('.') {
        return Err(Error::mistake(format!(
            "expected `.`, `BLOCK` or `BLOCK.PIECE`, but found `{word}`"
        ))
        .advise("Put a space between two cells"));
    }
    let number = |word, name| names.number(word, &plain(name, Width::U8), &[]).map(|it| it as u8);
    Ok(Some(Cell { block: number(block, "block")?, piece: number(piece, "piece")? }))
}

#[cfg(test)]
mod tests {
    use super::MOST_FILLS;
    use crate::adeline::grid::text::read_fragment;

    #[test]
    fn fills_cannot_go_on_without_end() {
        let read = |fills| {
            read_fragment(&("size = 10, 10, 10\n".to_owned() + &"fill 1 to=9,9,9\n".repeat(fills)))
        };
        assert!(read(MOST_FILLS).is_ok());
        assert_eq!(read(MOST_FILLS + 1).unwrap_err()[0].line(), Some(MOST_FILLS + 2));
    }
}
