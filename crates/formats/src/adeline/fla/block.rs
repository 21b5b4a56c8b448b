//! The framing: frames, and the blocks in them.

use vestige_asset::{Error, Result, Source};

pub(super) const PALETTE: u8 = 1;
pub(super) const EVENT: u8 = 2;
pub(super) const PLAY_SAMPLE: u8 = 3;
/// The game was built without the code for it.
pub(super) const CHANGE_VOLUME: u8 = 4;
pub(super) const STOP_SAMPLE: u8 = 5;
pub(super) const DELTA_PICTURE: u8 = 6;
pub(super) const CLEAR_PICTURE: u8 = 7;
pub(super) const KEY_PICTURE: u8 = 8;
pub(super) const RAW_PICTURE: u8 = 9;
/// The same, under the number that Autodesk's FLI gives it.
pub(super) const RAW_PICTURE_FLI: u8 = 16;

const FRAME_HEADER: u64 = 6;
const BLOCK_HEADER: u64 = 4;

/// Where a frame's blocks are.
#[derive(Clone, Copy)]
pub(super) struct StoredFrame {
    start: u64,
    size: u32,
    blocks: u8,
}

pub(super) struct Block {
    pub(super) kind: u8,
    /// Of the payload, in the file.
    pub(super) offset: u64,
    pub(super) size: u64,
}

impl StoredFrame {
    pub(super) fn read(file: &Source, offset: u64) -> Result<Self> {
        let [blocks, _, size @ ..] = file.array::<{ FRAME_HEADER as usize }>(offset)?;
        let frame = Self { start: offset + FRAME_HEADER, size: u32::from_le_bytes(size), blocks };
        file.slice(frame.start, frame.size.into()).map(|_| frame)
    }

    pub(super) fn end(self) -> u64 {
        self.start + u64::from(self.size)
    }

    /// Ends after the first error, since the place of the next block is then unknown.
    pub(super) fn blocks(self, file: &Source) -> impl Iterator<Item = Result<Block>> {
        let mut next = Some(self.start);
        (0..self.blocks).map_while(move |_| {
            let block = self.block_at(file, next?);
            next = block.as_ref().ok().map(|block| block.offset + block.size);
            Some(block)
        })
    }

    fn block_at(self, file: &Source, start: u64) -> Result<Block> {
        let [kind, _, size @ ..] = file.array::<{ BLOCK_HEADER as usize }>(start)?;
        let (offset, size) = (start + BLOCK_HEADER, u16::from_le_bytes(size).into());
        if offset + size > self.end() {
            return Err(Error::damaged("a block runs past the end of its frame").at(start));
        }
        Ok(Block { kind, offset, size })
    }
}

/// Takes up to 255 blocks, as kind and payload, of under 64 KiB each.
pub(super) fn write_frame(out: &mut Vec<u8>, blocks: &[(u8, Vec<u8>)]) {
    let size: u64 = blocks.iter().map(|(_, payload)| BLOCK_HEADER + payload.len() as u64).sum();
    out.extend([blocks.len() as u8, 0]);
    out.extend((size as u32).to_le_bytes());
    for (kind, payload) in blocks {
        out.extend([*kind, 0]);
        out.extend((payload.len() as u16).to_le_bytes());
        out.extend(payload);
    }
}
