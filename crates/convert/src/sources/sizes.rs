//! LBA2 sizes its buffers by numbers in its files, and LBA1's are fixed. Entries that have grown
//! raise the first, and must fit the second.

use std::collections::{BTreeSet, HashMap};

use vestige_asset::{Error, Image, Result};
use vestige_catalog::Game;
use vestige_formats::adeline::background::Header;
use vestige_formats::adeline::buffer_sizes::BufferSizes;
use vestige_formats::adeline::font::Glyph;
use vestige_formats::adeline::grid::{BlockSet, LBA1_ROOMS, Lba1Grid, Lba2Grid};
use vestige_formats::adeline::library::Library;
use vestige_formats::adeline::padded::Padded;
use vestige_formats::adeline::sprite::{Brick, Drawing};
use vestige_formats::adeline::wire::Wire;

use super::codec::Slot;
use super::context::{Remarks, Version};
use super::draft::Draft;
use super::names::Id;
use super::native::Native;
use super::workshop::RESOURCES;

/// The bytes that LBA1 has for the bricks of one room.
const LBA1_BRICK_SPACE: u32 = 361_472;
/// Of `RESS.HQR`.
const BUFFER_SIZES: usize = 2;

pub(super) fn fit(draft: &mut Draft, remarks: &mut Remarks) {
    match draft.workshop.game {
        Some(Game::Lba1) => remarks.mistakes.extend(crowded_rooms(draft).unwrap_or_default()),
        Some(Game::Lba2) => {
            let raised = [raise_scene_size(draft), raise_islands(draft), raise_interiors(draft)];
            remarks.mistakes.extend(raised.into_iter().filter_map(Result::err));
        }
        _ => {}
    }
}

/// The size of the largest changed entry that is of this format, in the archives that are `wanted`.
fn largest(draft: &Draft, format: &str, wanted: impl Fn(&Native) -> bool) -> u32 {
    let natives = draft.workshop.natives.iter().filter(|native| wanted(native));
    let sizes = natives.flat_map(|native| {
        let purpose = move |id: Id| draft.workshop.purpose(native, id, Version::Edited);
        let changes = draft.changes(native).into_iter().flatten();
        let changes = changes.filter(move |(id, _)| purpose(**id).format == Some(format));
        changes.filter_map(|(_, slot)| slot.as_ref().map(Vec::len))
    });
    sizes.max().unwrap_or(0) as u32
}

/// Lets `raise` change a record at the start of an entry. An entry that has none is left alone.
fn amend<T: Wire + Clone + PartialEq>(
    draft: &mut Draft,
    (archive, index): (&str, usize),
    raise: impl FnOnce(&Draft, &Native, &mut T),
) -> Result<()> {
    let Some(native) = draft.workshop.named(archive) else { return Ok(()) };
    let record = draft.entry(native, index).and_then(|bytes| Padded::<T>::read(&bytes).ok());
    let Some(mut record) = record else { return Ok(()) };
    let before = record.value.clone();
    raise(draft, native, &mut record.value);
    if record.value != before {
        draft.amend(native, Id::of(index), Some(record.to_bytes()?));
    }
    Ok(())
}

fn raise_scene_size(draft: &mut Draft) -> Result<()> {
    const SCENES: &str = "SCENE.HQR";
    let needed = largest(draft, "lba2-scene", |_| true);
    if let Some(native) = draft.workshop.named(SCENES)
        && needed > 0
        && draft.entry(native, 0).is_none()
    {
        draft.amend(native, Id::of(0), Some(vec![0; 4]));
    }
    amend(draft, (SCENES, 0), |_, _, size: &mut u32| *size = needed.max(*size))
}

fn raise_islands(draft: &mut Draft) -> Result<()> {
    let is_scenery = |native: &Native| native.name.ends_with(".OBL");
    let list = largest(draft, "lba2-cube-objects", |_| true);
    let coordinates = largest(draft, "lba2-cube-uvs", |_| true);
    let body = largest(draft, "lba2-body", is_scenery);
    if [list, coordinates, body] == [0; 3] {
        return Ok(());
    }
    amend(draft, (RESOURCES, BUFFER_SIZES), |_, _, sizes: &mut BufferSizes| {
        sizes.scenery_list = list.max(sizes.scenery_list);
        sizes.texture_coordinates = coordinates.max(sizes.texture_coordinates);
        sizes.scenery_body = body.max(sizes.scenery_body);
    })
}

fn raise_interiors(draft: &mut Draft) -> Result<()> {
    const INTERIORS: &str = "LBA_BKG.HQR";
    if draft.workshop.named(INTERIORS).and_then(|native| draft.changes(native)).is_none() {
        return Ok(());
    }
    amend(draft, (INTERIORS, 0), |draft, native, header: &mut Header| {
        let is_own = |other: &Native| other.path == native.path;
        header.largest_grid = largest(draft, "lba2-grid", is_own).max(header.largest_grid);
        header.largest_library = largest(draft, "lba2-library", is_own).max(header.largest_library);
        let new = greatest_load(&|index| draft.entry(native, index)).unwrap_or_default();
        if new.bricks > header.largest_brick_set || new.masks > header.largest_mask_set {
            // Where the game's own numbers were already below ours, only growth counts.
            let old = greatest_load(&|index| native.entry(index)).unwrap_or_default();
            let raise =
                |stated: u32, old, new: u32| if new > old { new.max(stated) } else { stated };
            header.largest_brick_set = raise(header.largest_brick_set, old.bricks, new.bricks);
            header.largest_mask_set = raise(header.largest_mask_set, old.masks, new.masks);
        }
    })
}

/// The bytes that a room's bricks take in memory, and those of their masks.
#[derive(Clone, Copy, Default)]
pub(crate) struct Load {
    pub(crate) bricks: u32,
    pub(crate) masks: u32,
}

/// Weighs rooms, and each brick once.
struct Scales<'a> {
    /// By its number in a library.
    brick: &'a dyn Fn(usize) -> Slot,
    known: HashMap<u16, Load>,
}

impl<'a> Scales<'a> {
    fn new(brick: &'a dyn Fn(usize) -> Slot) -> Self {
        Self { brick, known: HashMap::new() }
    }

    /// Each set has a table of offsets, with one for its end.
    fn room(&mut self, used: BlockSet, library: &[u8]) -> Option<Load> {
        let library = Library::read(library).ok()?;
        let blocks =
            used.iter().filter_map(|block| library.blocks.get(usize::from(block).checked_sub(1)?));
        let numbers: BTreeSet<u16> =
            blocks.flat_map(|block| block.cells()).map(|piece| piece.brick).collect();
        let mut sum = Load { bricks: 4, masks: 4 };
        for &number in numbers.range(1..) {
            let weigh =
                || (self.brick)(number.into()).map(|bytes| weigh(&bytes)).unwrap_or_default();
            let load = *self.known.entry(number).or_insert_with(weigh);
            sum.bricks = sum.bricks.saturating_add(4 + load.bricks);
            sum.masks = sum.masks.saturating_add(4 + load.masks);
        }
        Some(sum)
    }
}

/// A mask is coded as a glyph is.
fn weigh(bytes: &[u8]) -> Load {
    let mask = || {
        let Image { width, height, opaque, .. } = Brick::read(bytes).ok()?.value.to_image();
        let ink = Image::indexed(width, height, opaque?.into_iter().map(u8::from).collect(), None);
        Padded::from(Glyph::new(&ink, 0, 0).ok()?).to_bytes().ok()
    };
    Load { bricks: bytes.len() as u32, masks: mask().map_or(0, |mask| mask.len() as u32) }
}

/// The most that any one room of `LBA_BKG.HQR` needs.
pub(crate) fn greatest_load(entry: &dyn Fn(usize) -> Slot) -> Option<Load> {
    let header = Header::read(&entry(0)?).ok()?;
    let brick = |number| entry(header.bricks().start + number - 1);
    let mut scales = Scales::new(&brick);
    let loads = header.grids().filter_map(|index| {
        let grid = Lba2Grid::read(&entry(index)?).ok()?;
        scales.room(grid.used_blocks, &entry(header.libraries().start + usize::from(grid.library))?)
    });
    loads.reduce(|a, b| Load { bricks: a.bricks.max(b.bricks), masks: a.masks.max(b.masks) })
}

/// The rooms of LBA1 whose bricks have grown past what the game can hold.
fn crowded_rooms(draft: &Draft) -> Option<Vec<Error>> {
    let named = |name| draft.workshop.named(name);
    let (grids, libraries, bricks) =
        (named("LBA_GRI.HQR")?, named("LBA_BLL.HQR")?, named("LBA_BRK.HQR")?);
    [grids, libraries, bricks].iter().find_map(|native| draft.changes(native))?;
    let loads = |entry: &dyn Fn(&Native, usize) -> Slot, rooms: &[usize]| -> Vec<u32> {
        let brick = |number| entry(bricks, number - 1);
        let mut scales = Scales::new(&brick);
        let mut load = |room| {
            let used = Lba1Grid::read(&entry(grids, room)?).ok()?.used_blocks?;
            scales.room(used, &entry(libraries, room)?)
        };
        rooms.iter().map(|&room| load(room).unwrap_or_default().bricks).collect()
    };
    let new = loads(&|native, index| draft.entry(native, index), &Vec::from_iter(0..LBA1_ROOMS));
    let has_outgrown = |&(room, load): &(usize, u32)| {
        load > LBA1_BRICK_SPACE && load > loads(&Native::entry, &[room])[0]
    };
    let mistake = |(room, load)| {
        let room_for = format!("and the game has room for {LBA1_BRICK_SPACE}");
        Error::mistake(format!("the bricks of room {room} take {load} bytes, {room_for}"))
            .in_path(&grids.path)
            .advise("Use fewer blocks in it, or plainer bricks")
    };
    Some(new.into_iter().enumerate().filter(has_outgrown).map(mistake).collect())
}
