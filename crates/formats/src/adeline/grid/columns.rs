//! The cells of a room, stored as 64 by 64 run-length coded columns.

use vestige_asset::{Error, Fields, Result, json};

use crate::adeline::oddity::left_over;
use crate::adeline::runs::Line;
use crate::adeline::slots::{Slots, intact};
use crate::adeline::wire::{Reader, fixed_records};

/// Cells along x, and along z.
pub const SIDE: usize = 64;
/// Cells along y.
pub const HEIGHT: usize = 25;

const TABLE_SIZE: usize = 2 * SIDE * SIDE;

fixed_records! {
    /// One place in a room.
    pub struct Cell {
        /// The library's block, counted from 1.
        pub block: u8,
        /// Which piece of the block. With block 0, an invisible collision shape.
        pub piece: u8,
    }
}

impl Cell {
    pub(super) fn pair(self) -> Fields {
        json!([self.block, self.piece])
    }
}

/// From the floor up. `None` is empty in a room, and changes nothing in an LBA1 fragment.
pub type Column = [Option<Cell>; HEIGHT];

/// Every column of a room.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Columns(Slots<Line<Cell>>);

impl Columns {
    /// Encodes the column that `column` gives for each x and z.
    pub fn from_fn(mut column: impl FnMut(usize, usize) -> Column) -> Self {
        Self((0..SIDE * SIDE).map(|at| Line::new(&column(at % SIDE, at / SIDE))).collect())
    }

    /// The column at `x`, `z`. Outside the room it is empty.
    pub fn column(&self, x: usize, z: usize) -> Column {
        let line = (x < SIDE && z < SIDE).then(|| self.0.get(z * SIDE + x)).flatten();
        line.map_or([None; HEIGHT], expand)
    }

    /// Each stored cell with its x, y and z, in drawing order.
    pub fn cells(&self) -> impl Iterator<Item = ([usize; 3], Cell)> {
        self.0.iter().enumerate().flat_map(|(at, line)| {
            let cells = expand(line).into_iter().enumerate();
            cells.filter_map(move |(y, cell)| Some(([at % SIDE, y, at / SIDE], cell?)))
        })
    }

    pub(super) fn read(bytes: &[u8]) -> Result<Self> {
        let offsets = Reader::at(bytes, 0).table::<u16>(SIDE * SIDE)?;
        let offsets: Vec<usize> = offsets.into_iter().map(usize::from).collect();
        intact(Slots::salvage(bytes, &offsets, TABLE_SIZE, "column")?).map(Self)
    }

    pub(super) fn take_trailer<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.take_trailer()
    }

    pub(super) fn to_bytes(&self) -> Result<Vec<u8>> {
        let (offsets, body) = self.0.lay_out(TABLE_SIZE)?;
        let too_large = |_| {
            Error::unsupported("the grid's columns pass 64 KiB").advise("Make the room simpler")
        };
        let mut bytes = Vec::new();
        for offset in offsets {
            bytes.extend(u16::try_from(offset).map_err(too_large)?.to_le_bytes());
        }
        bytes.extend(body);
        Ok(bytes)
    }

    pub(super) fn oddities(&self) -> impl Iterator<Item = String> + use<> {
        let ragged = self.0.iter().filter(|line| line.len() != HEIGHT).count();
        let ragged = (ragged > 0).then(|| format!("{ragged} columns are not {HEIGHT} cells high"));
        ragged.into_iter().chain(left_over(self.0.unused_bytes()))
    }

    /// Each distinct column without its empty top, and for each z and x which of them stands there.
    pub(super) fn fields(&self) -> Fields {
        let (lines, slots) = self.0.distinct();
        let describe = |line| {
            let column = expand(line);
            let height = column.iter().rposition(Option::is_some).map_or(0, |top| top + 1);
            let cells: Fields = column[..height].iter().map(|cell| cell.map(Cell::pair)).collect();
            json!({ "cells": cells })
        };
        json!({
            "columns": lines.map(describe).collect::<Fields>(),
            "map": slots.chunks(SIDE).collect::<Vec<_>>(),
        })
    }
}

fn expand(line: &Line<Cell>) -> Column {
    let mut column = [None; HEIGHT];
    line.paint(HEIGHT, |y, cell| column[y] = Some(cell));
    column
}
