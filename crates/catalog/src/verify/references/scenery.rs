//! From grids to their libraries' blocks, and from libraries to bricks.

use vestige_formats::adeline::background::Header;
use vestige_formats::adeline::grid::{Columns, LBA1_ROOMS, Lba1Grid, Lba2Grid};
use vestige_formats::adeline::library::Library;

use super::{Audit, Hqr};

pub(super) fn lba1(audit: &mut Audit) {
    let Some(libraries) = audit.open("LBA_BLL.HQR") else { return };
    if let Some(grids) = audit.open("LBA_GRI.HQR") {
        for (index, bytes) in grids.among(0..LBA1_ROOMS) {
            let Ok(grid) = Lba1Grid::read(&bytes) else { continue };
            let oddity = stray_cell(&grid.columns, index, &libraries, Some(index));
            audit.note("lba1-grid", (&grids, index), oddity);
        }
    }
    if let Some(bricks) = audit.open("LBA_BRK.HQR") {
        for (index, bytes) in libraries.among(0..) {
            let oddity = stray_brick(&bytes, &bricks, Some);
            audit.note("lba1-library", (&libraries, index), oddity);
        }
    }
}

pub(super) fn lba2(audit: &mut Audit) {
    let Some(all) = audit.open("LBA_BKG.HQR") else { return };
    let Some(header) = all.bytes(0).and_then(|bytes| Header::read(&bytes).ok()) else { return };
    for (index, bytes) in all.among(header.grids()) {
        let Ok(grid) = Lba2Grid::read(&bytes) else { continue };
        let number = grid.library.into();
        let oddity = stray_cell(&grid.columns, number, &all, header.libraries().nth(number));
        audit.note("lba2-grid", (&all, index), oddity);
    }
    for (index, bytes) in all.among(header.libraries()) {
        let oddity = stray_brick(&bytes, &all, |number| header.bricks().nth(number));
        audit.note("lba2-library", (&all, index), oddity);
    }
}

/// The first cell that library `number` has nothing for. `entry` is that library's place in `hqr`.
fn stray_cell(columns: &Columns, number: usize, hqr: &Hqr, entry: Option<usize>) -> Option<String> {
    let mut cells = columns.cells().map(|(_, cell)| cell).filter(|cell| cell.block != 0);
    let Some(entry) = entry.filter(|&entry| !hqr.lacks(entry)) else {
        return cells.next().map(|_| hqr.without(format!("library {number}")));
    };
    let library = Library::read(&hqr.bytes(entry)?).ok()?;
    let cell = cells.find(|&cell| library.piece(cell).is_none())?;
    Some(format!("piece {} of block {} is not in library {number}", cell.piece, cell.block))
}

/// A library's first brick that `hqr` lacks. `entry` finds a brick that is counted from 0.
fn stray_brick(bytes: &[u8], hqr: &Hqr, entry: impl Fn(usize) -> Option<usize>) -> Option<String> {
    let mut bricks = Library::read(bytes).ok()?.bricks().into_iter();
    let brick =
        bricks.find(|&brick| entry(usize::from(brick) - 1).is_none_or(|at| hqr.lacks(at)))?;
    Some(hqr.without(format!("brick {brick}")))
}
