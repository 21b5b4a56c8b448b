//! Finds how an image keeps its sectors, from its content alone.

use memchr::memmem;
use vestige_asset::{Result, Source};

use super::{RAW_SECTOR, SECTOR};

/// The first volume descriptor is in this sector.
pub(super) const FIRST_DESCRIPTOR: u64 = 16;
pub(super) const DESCRIPTOR_MARK: &[u8] = b"CD001";
pub(super) const SYNC: [u8; 12] = *b"\0\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\0";

/// Plain, raw, mode 2 without sync and address, and raw with the subchannels.
const STRIDES: [u64; 4] = [SECTOR, RAW_SECTOR, 2336, 2448];
/// Far enough for a ripper's header, or for the 150 sectors of pregap that some keep.
const SEARCHED: u64 = 416 << 10;

/// A data track.
pub(super) struct Sectors {
    image: Source,
    /// Where the user data of sector 0 starts.
    start: u64,
    stride: u64,
}

impl Sectors {
    /// Two descriptors in a row give both the stride and the start.
    pub(super) fn find(image: &Source) -> Result<Option<Self>> {
        if image.len() < (FIRST_DESCRIPTOR + 2) * SECTOR {
            return Ok(None);
        }
        let head = image.head(SEARCHED)?;
        let is_descriptor = |offset: u64| {
            head.get(offset as usize + 1..).is_some_and(|rest| rest.starts_with(DESCRIPTOR_MARK))
        };
        let mut descriptors =
            memmem::find_iter(&head[1..], DESCRIPTOR_MARK).map(|offset| offset as u64);
        let found = descriptors.find_map(|first| {
            let stride = STRIDES.into_iter().find(|stride| is_descriptor(first + stride))?;
            Some(Self {
                image: image.clone(),
                start: first.checked_sub(FIRST_DESCRIPTOR * stride)?,
                stride,
            })
        });
        // Some discs lack the closing descriptor.
        let alone = || {
            let mut usual = [(0, SECTOR), (16, RAW_SECTOR), (24, RAW_SECTOR)].into_iter();
            let (start, stride) =
                usual.find(|(start, stride)| is_descriptor(start + FIRST_DESCRIPTOR * stride))?;
            Some(Self { image: image.clone(), start, stride })
        };
        Ok(found.or_else(alone))
    }

    /// The 2,048 bytes of each sector, end to end.
    pub(super) fn user_data(&self) -> Source {
        self.image.tail(self.start).strided(self.stride, SECTOR)
    }

    /// The bytes that the image keeps of each sector.
    pub(super) fn stride(&self) -> u64 {
        self.stride
    }

    /// Where a byte of the user data is in the image.
    pub(super) fn image_offset(&self, offset: u64) -> u64 {
        self.start + offset / SECTOR * self.stride + offset % SECTOR
    }

    /// Where sector 0 starts with its sync, and its address and mode.
    fn raw_header(&self) -> Option<(u64, [u8; 4])> {
        [16, 24].into_iter().filter(|_| self.stride >= RAW_SECTOR).find_map(|lead| {
            let offset = self.start.checked_sub(lead)?;
            let [sync @ .., minutes, seconds, sector, mode] =
                self.image.array::<16>(offset + FIRST_DESCRIPTOR * self.stride).ok()?;
            (sync == SYNC).then_some((offset, [minutes, seconds, sector, mode]))
        })
    }

    /// The bytes before sector 0.
    pub(super) fn header_size(&self) -> u64 {
        let lead = if self.stride == 2336 { 8 } else { 0 };
        self.raw_header().map_or(self.start.saturating_sub(lead), |(offset, _)| offset)
    }

    /// As a cue sheet would have it.
    pub(super) fn mode(&self) -> String {
        let usual = if self.stride == 2336 { 2 } else { 1 };
        format!("MODE{}/{}", self.raw_header().map_or(usual, |(_, [.., mode])| mode), self.stride)
    }

    /// Where on the disc a raw track says that it starts.
    pub(super) fn address(&self) -> Option<u64> {
        let [minutes, seconds, sector, _] =
            self.raw_header()?.1.map(|bcd| u64::from(bcd / 16 * 10 + bcd % 16));
        ((minutes * 60 + seconds) * 75 + sector).checked_sub(150 + FIRST_DESCRIPTOR)
    }

    /// Whether the image is raw and ends in sectors without a sync, which are audio.
    pub(super) fn ends_in_audio(&self) -> bool {
        self.raw_header().is_some_and(|(offset, _)| {
            let last = (self.image.len() - offset) / self.stride - 1;
            self.image.array(offset + last * self.stride).is_ok_and(|sync| sync != SYNC)
        })
    }
}
