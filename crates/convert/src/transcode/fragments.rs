//! LBA1 lays a fragment anywhere over any room, and its empty cells change nothing. LBA2 puts a
//! solid box of cells at a zone's corner. So each scene gets its own copy, with its room behind it.

use vestige_asset::{Error, Result};
use vestige_formats::adeline::grid::{Columns, LBA1_ROOMS, Lba1Grid, Lba2Fragment};
use vestige_formats::adeline::library::Cuboid;
use vestige_formats::adeline::scene::Scene;

use super::Log;
use super::shelf::Volume;

pub(super) struct Fragment {
    pub(super) columns: Columns,
    /// The least and the greatest x, y and z of its cells. `None` if it has no cell.
    pub(super) corners: Option<[[usize; 3]; 2]>,
}

impl Fragment {
    pub(super) fn read(bytes: &[u8]) -> Result<Self> {
        let columns = Lba1Grid::read(bytes)?.columns;
        let corners =
            columns.cells().map(|(place, _)| [place; 2]).reduce(|[least, most], [at, _]| {
                [
                    [0, 1, 2].map(|it| least[it].min(at[it])),
                    [0, 1, 2].map(|it| most[it].max(at[it])),
                ]
            });
        Ok(Self { columns, corners })
    }

    /// As LBA2 stores it, with the cells of `room` where it has none of its own.
    pub(super) fn over(&self, room: Option<&Columns>) -> Result<Vec<u8>> {
        let [least, most] = self.corners.unwrap_or_default();
        let mut cells = Vec::new();
        for z in least[2]..=most[2] {
            for x in least[0]..=most[0] {
                let (own, behind) = (self.columns.column(x, z), room.map(|it| it.column(x, z)));
                let cell = |y: usize| own[y].or_else(|| behind?[y]).unwrap_or_default();
                cells.extend((least[1]..=most[1]).map(cell));
            }
        }
        let size = [0, 1, 2].map(|axis| (most[axis] + 1 - least[axis]) as u8);
        let cells = Cuboid::new(size, cells).ok_or_else(|| Error::damaged("it is no box"))?;
        Lba2Fragment::from(cells).to_bytes()
    }

    /// The same, where no scene says what room it is for.
    pub(super) fn alone(&self, log: &mut Log) -> Result<Vec<u8>> {
        if let Some([[x, y, z], _]) = self.corners {
            log.changed(format_args!(
                "the fragment has no room behind it, and needs a zone at cell {x}, {y}, {z}"
            ));
        }
        self.over(None)
    }
}

/// The fragments that a scene's zones and scripts name, with their numbers, in the order that
/// LBA2 is to have them. One that is missing is left out.
pub(super) fn used_by(scene: &Scene, grids: &Volume) -> Vec<(u8, Fragment)> {
    let read = |number: usize| {
        Some((number.try_into().ok()?, grids.consult(LBA1_ROOMS + number, Fragment::read)?))
    };
    scene.fragments().into_iter().filter_map(read).collect()
}
