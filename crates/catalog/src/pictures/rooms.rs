//! A whole room, or a fragment of one, as a picture.

use std::sync::Arc;

use vestige_asset::{Asset, Document, Drawn, Error, Pixels, Result, Source, json};
use vestige_formats::adeline::grid::{Cell, Lba1Grid, Lba2Fragment, Lba2Grid};
use vestige_formats::adeline::hqr::Archive;
use vestige_formats::adeline::library::{Cuboid, Library};
use vestige_formats::adeline::palette;
use vestige_formats::adeline::scenario::{self, Header};
use vestige_raster::room::Room;

use super::lack;
use super::stock::Stock;
use crate::format::Input;
use crate::guide::Guided;

/// What a room or a fragment is built from.
pub(crate) enum Plan {
    /// LBA1 stores a fragment as it does a room.
    Lba1(Lba1Grid),
    Lba2(Lba2Grid),
    Lba2Fragment(Cuboid<Cell>),
}

impl Plan {
    pub(crate) fn lba1(bytes: &[u8]) -> Result<Self> {
        Lba1Grid::read(bytes).map(Self::Lba1)
    }

    pub(crate) fn lba2(bytes: &[u8]) -> Result<Self> {
        Lba2Grid::read(bytes).map(Self::Lba2)
    }

    pub(crate) fn lba2_fragment(bytes: &[u8]) -> Result<Self> {
        Lba2Fragment::read(bytes).map(|fragment| Self::Lba2Fragment(fragment.value))
    }

    pub(super) fn build(&self, library: Library) -> Room {
        match self {
            Self::Lba1(Lba1Grid { columns, .. }) | Self::Lba2(Lba2Grid { columns, .. }) => {
                Room::new(columns, library)
            }
            Self::Lba2Fragment(cells) => {
                let mut room = Room::empty(library);
                room.insert(cells, [0; 3]);
                room
            }
        }
    }
}

/// Adds its picture to a grid in an archive. One on its own does not say what it is built of.
pub(crate) fn pictured(grid: Document, input: &Input, plan: fn(&[u8]) -> Result<Plan>) -> Document {
    let (Some(entry), Some(folder)) = (Guided::of(input.node), input.node.parent()) else {
        return grid;
    };
    let (archive, index) = (entry.archive.clone(), entry.index);
    let (folder, bytes) = (folder.clone(), input.bytes.clone());
    grid.with_part(Asset::drawn(move || {
        let stock = folder.memo(|| Stock::of_grids(&archive));
        stock.as_ref().as_ref().map_err(Error::clone)?.draw(index, &plan(&bytes.all()?)?)
    }))
}

/// Reads a whole scenario as the picture of its main grid.
pub(crate) fn read_scenario(input: &Input) -> Result<Document> {
    let archive = Arc::new(Archive::read(input.bytes)?);
    let first = archive.entry(0)?.ok_or_else(|| Error::damaged("the header's entry is blank"))?;
    let header = Header::read(&first.all()?).map_err(|error| error.within("entry 0"))?;
    if header.game != 1 {
        return Err(Error::unsupported("this is a scenario of LBA2")
            .advise("Leave out --as, and export its entry 3"));
    }
    let fields = json!({ "title": header.title, "fragment_count": header.fragments().len() });
    let node = input.node.clone();
    let draw = move || {
        let grid =
            archive.entry(scenario::GRID)?.ok_or_else(|| lack("the scenario has no grid"))?;
        let plan = Plan::lba1(&grid.all()?).map_err(|error| error.within("the grid"))?;
        let stock = Stock::of_scenario(&node, archive.clone(), &header);
        Ok(coloured(stock.draw(scenario::GRID, &plan)?, archive.entry(scenario::PALETTE)))
    };
    Ok(Document::with_fields(Asset::drawn(draw), fields))
}

/// Gives `drawn` the palette in `entry`, unless that is blank.
fn coloured(mut drawn: Drawn, entry: Result<Option<Source>>) -> Drawn {
    let read = |bytes: Source| palette::from_bytes(&bytes.all()?).map(Arc::new);
    match (entry.and_then(|entry| entry.map(read).transpose()), &mut drawn.image.pixels) {
        (Ok(found), Pixels::Indexed { palette, .. }) => *palette = found,
        (found, _) => drawn.faults.extend(found.err()),
    }
    drawn
}
