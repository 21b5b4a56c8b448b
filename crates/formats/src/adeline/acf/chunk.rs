//! The container: eight bytes of tag, a size, a payload, and no gaps.

use vestige_asset::{Error, Result, Source, limits, text};

pub(super) type Tag = [u8; 8];

pub(super) const FRAME_LENGTHS: &Tag = b"FrameLen";
pub(super) const FORMAT: &Tag = b"Format  ";
pub(super) const PALETTE: &Tag = b"Palette ";
pub(super) const KEY_FRAME: &Tag = b"KeyFrame";
pub(super) const DELTA_FRAME: &Tag = b"DltFrame";
pub(super) const SOUND_LEAD_IN: &Tag = b"SoundBuf";
pub(super) const SOUND: &Tag = b"SoundFrm";
pub(super) const SOUND_END: &Tag = b"SoundEnd";
pub(super) const CAMERA: &Tag = b"Camera  ";
pub(super) const COVER: &Tag = b"Recouvre";
pub(super) const FILLER: &Tag = b"NulChunk";
pub(super) const END: &Tag = b"End     ";

pub(super) const HEADER: usize = 12;

#[derive(Debug, Clone, Copy)]
pub(super) struct Chunk {
    pub(super) tag: Tag,
    pub(super) offset: u64,
    pub(super) size: u32,
}

impl Chunk {
    pub(super) fn name(&self) -> String {
        text::latin1(text::until_nul(&self.tag).trim_ascii_end())
    }

    pub(super) fn is_frame(&self) -> bool {
        matches!(&self.tag, KEY_FRAME | DELTA_FRAME)
    }

    pub(super) fn payload_offset(&self) -> u64 {
        self.offset + HEADER as u64
    }

    pub(super) fn payload(&self, file: &Source) -> Source {
        file.clamp(self.payload_offset(), self.size.into())
    }
}

/// The whole chunks of a file, and the damage that cut them short, if any.
pub(super) fn walk(file: &Source) -> (Vec<Chunk>, Option<Error>) {
    let mut chunks = Vec::new();
    let mut offset = 0;
    // Some files have no `End`.
    while offset < file.len() && chunks.last().is_none_or(|last: &Chunk| last.tag != *END) {
        match limits::ENTRIES.check(chunks.len() + 1).and_then(|()| read(file, offset)) {
            Ok(Some(chunk)) => {
                offset = chunk.payload_offset() + u64::from(chunk.size);
                chunks.push(chunk);
            }
            Ok(None) => break,
            Err(error) => return (chunks, Some(error)),
        }
    }
    (chunks, None)
}

/// `None` where only zeros are left, as when a file was filled up to a whole sector.
fn read(file: &Source, offset: u64) -> Result<Option<Chunk>> {
    let header = file.array::<HEADER>(offset);
    if header.as_ref().is_ok_and(|header| *header != [0; HEADER]) {
        let [tag @ .., a, b, c, d] = header?;
        let chunk = Chunk { tag, offset, size: u32::from_le_bytes([a, b, c, d]) };
        file.slice(chunk.payload_offset(), chunk.size.into())
            .map_err(|e| e.within(chunk.name()))?;
        return Ok(Some(chunk));
    }
    const MOST_PADDING: u64 = 64 << 10;
    let rest = file.tail(offset);
    if rest.len() <= MOST_PADDING && rest.all()?.iter().all(|&byte| byte == 0) {
        return Ok(None);
    }
    Err(header
        .err()
        .unwrap_or_else(|| Error::damaged("zeros stand where a chunk should").at(offset)))
}

pub(super) fn write(file: &mut Vec<u8>, tag: &Tag, payload: &[u8]) {
    file.extend(tag);
    file.extend((payload.len() as u32).to_le_bytes());
    file.extend(payload);
}
