//! Amiga floppies, with the old or the fast file system.
//!
//! The boot block's root pointer and checksum, and the bitmap, are wrong on many good disks, so
//! none of them is used.

use std::collections::HashSet;
use std::sync::Arc;

use affs_read::{AffsError, AmigaDate, EntryBlock, FileExtBlock, OfsDataBlock, RootBlock};
use vestige_asset::{
    Asset, Content, Document, Entry, Error, File, Likeness, Listing, Result, Sample, Source,
    Timestamp, json, limits, text,
};

use super::{SECTOR, no_file_system};

/// Two sides of 11 sectors. High density has twice as many.
const CYLINDER: u64 = 22 * SECTOR;
/// The middle of 80 cylinders, even when a dump has more.
const ROOTS: [u32; 2] = [880, 1760];
const OLD_DATA_HEADER: usize = 24;

const FOLDER: i32 = 2;
const SOFT_LINK: i32 = 3;
const FOLDER_LINK: i32 = 4;
const FILE: i32 = -3;
const FILE_LINK: i32 = -4;

/// The size proves nothing: an Atari disk of 11 sectors has the same.
pub fn probe(sample: &Sample) -> Likeness {
    let size = sample.source.len();
    let is_whole = size.is_multiple_of(CYLINDER) && matches!(size / CYLINDER, 80..=84 | 160..=168);
    let says_dos = sample.has(0, b"DOS") && sample.head.get(3).is_some_and(|kind| *kind <= 7);
    if says_dos && size >= 2 * SECTOR {
        Likeness::Signature
    } else if is_whole && find_root(sample.source).is_some() {
        Likeness::Likely
    } else {
        Likeness::Possible.when(is_whole)
    }
}

/// Reads every directory.
pub fn read(source: &Source) -> Result<Document> {
    let Some((number, root)) = find_root(source) else {
        // The usual sizes are all longer, so this one was cut.
        source
            .slice(u64::from(ROOTS[0]) * SECTOR, SECTOR)
            .map_err(|error| error.within("the root block"))?;
        return Err(no_file_system());
    };
    let kind = match source.array(0)? {
        [b'D', b'O', b'S', kind @ 0..=5] => Some(kind),
        [b'D', b'O', b'S', 6 | 7] => {
            return Err(Error::unsupported("the file system with long names")
                .advise("Unpack it with amitools' `xdftool`"));
        }
        _ => None,
    };
    let disk = Disk { image: source.clone(), is_fast: kind.map(|kind| kind % 2 == 1) };
    let listing = disk.folder(&root.hash_table, &mut HashSet::from([number]), 0);
    let fields = json!({
        "volume": text::latin1(root.name()),
        "file_system": disk.is_fast.map(|is_fast| if is_fast { "FFS" } else { "OFS" }),
        "density": if number == ROOTS[0] { "double" } else { "high" },
        "created": date(root.creation_date).map(|date| date.to_string()),
    });
    Ok(Document::with_fields(Asset::Container(Arc::new(listing)), fields))
}

/// Makes the words of a block add up to 0, as those of all but plain data must.
pub fn mend_checksum(block: &mut [u8; 512]) {
    block[20..24].fill(0);
    let words = block.as_chunks().0.iter().map(|word| u32::from_be_bytes(*word));
    let sum = words.fold(0, u32::wrapping_add);
    block[20..24].copy_from_slice(&sum.wrapping_neg().to_be_bytes());
}

fn find_root(image: &Source) -> Option<(u32, RootBlock)> {
    let middle = u32::try_from(image.len().div_ceil(2 * SECTOR)).ok()?;
    let usual = ROOTS[usize::from(image.len() > 84 * CYLINDER)];
    [usual, middle]
        .into_iter()
        .find_map(|number| Some((number, parse(image, number, RootBlock::parse).ok()?)))
}

fn parse<T>(
    image: &Source,
    number: u32,
    parser: impl Fn(&[u8; 512]) -> std::result::Result<T, AffsError>,
) -> Result<T> {
    let offset = u64::from(number) * SECTOR;
    if number < 2 {
        return Err(Error::damaged("a pointer to a block is missing"));
    }
    let block = image.array(offset).map_err(|error| error.within(format!("block {number}")))?;
    parser(&block).map_err(|error| {
        Error::damaged(format!("block {number}: {error}").to_lowercase()).at(offset)
    })
}

fn date(date: AmigaDate) -> Option<Timestamp> {
    const YEAR_1978: i64 = 252_460_800;
    let seconds =
        i64::from(date.days) * 86_400 + i64::from(date.mins) * 60 + i64::from(date.ticks / 50);
    Timestamp::from_unix(YEAR_1978 + seconds)
}

#[derive(Clone)]
struct Disk {
    image: Source,
    /// `None` if the boot block has been overwritten.
    is_fast: Option<bool>,
}

impl Disk {
    fn folder(&self, slots: &[u32], seen: &mut HashSet<u32>, depth: u32) -> Listing {
        let mut listing = Listing::default();
        for mut number in slots.iter().copied() {
            while number != 0 {
                let header = if seen.insert(number) {
                    let is_within_limit = limits::ENTRIES.check(seen.len());
                    is_within_limit.and_then(|()| parse(&self.image, number, EntryBlock::parse))
                } else {
                    Err(Error::damaged(format!("the directory loops back to block {number}"))
                        .at(u64::from(number) * SECTOR))
                };
                let Ok(header) = header.map_err(|error| listing.faults.push(error)) else { break };
                let entry = self.entry(number, &header, seen, depth);
                listing.entries.push(entry.unwrap_or_else(|e| {
                    Entry::new(text::latin1(header.name()), Content::Broken(e))
                }));
                number = header.next_same_hash;
            }
        }
        listing.entries.sort_by_cached_key(|entry| text::fold(&entry.name));
        listing
    }

    fn entry(
        &self,
        number: u32,
        header: &EntryBlock,
        seen: &mut HashSet<u32>,
        depth: u32,
    ) -> Result<Entry> {
        let target = || parse(&self.image, header.real_entry, EntryBlock::parse);
        let mut modified = header.date;
        let content = match header.sec_type {
            FOLDER => {
                limits::DEPTH.check(depth)?;
                self.folder(&header.hash_table, seen, depth + 1).into()
            }
            FILE => self.file(number, header.byte_size)?.into(),
            FILE_LINK => {
                let target = target()?;
                modified = target.date;
                self.file(header.real_entry, target.byte_size)?.into()
            }
            FOLDER_LINK => Content::Link(text::latin1(target()?.name())),
            SOFT_LINK => Content::Link(parse(&self.image, number, |block| {
                Ok(text::latin1(text::until_nul(&block[24..312])))
            })?),
            other => {
                return Err(Error::damaged(format!("there is no entry type {other}"))
                    .at(u64::from(number) * SECTOR));
            }
        };
        Ok(Entry::new(text::latin1(header.name()), content).dated(date(modified)))
    }

    fn file(&self, number: u32, size: u32) -> Result<File> {
        if u64::from(size) > self.image.len() {
            let message = format!("the file claims {size} bytes, more than the whole disk");
            return Err(Error::damaged(message).at(u64::from(number) * SECTOR));
        }
        limits::UNPACKED.check(size)?;
        let disk = self.clone();
        Ok(File::lazy(size.into(), move || disk.contents(number, size as usize).map(Source::from)))
    }

    /// The header and each extension block list 72 blocks, the last slot first.
    fn contents(&self, number: u32, size: usize) -> Result<Vec<u8>> {
        let header = parse(&self.image, number, EntryBlock::parse)?;
        let (mut slots, mut next) = (header.hash_table, header.extension);
        let is_fast = self.is_fast.unwrap_or_else(|| {
            parse(&self.image, header.data_block(0), OfsDataBlock::parse).is_err()
        });
        let (mut bytes, mut seen) = (Vec::new(), HashSet::new());
        loop {
            for &block in slots.iter().rev() {
                if bytes.len() >= size {
                    break;
                }
                let data = parse(&self.image, block, |data| {
                    if is_fast { Ok(*data) } else { OfsDataBlock::parse(data).map(|_| *data) }
                })?;
                bytes.extend(&data[if is_fast { 0 } else { OLD_DATA_HEADER }..]);
            }
            if bytes.len() >= size {
                bytes.truncate(size);
                return Ok(bytes);
            }
            if !seen.insert(next) {
                return Err(Error::damaged("the list of the file's blocks loops")
                    .at(u64::from(next) * SECTOR));
            }
            let extension = parse(&self.image, next, FileExtBlock::parse)?;
            (slots, next) = (extension.data_blocks, extension.extension);
        }
    }
}

#[cfg(test)]
mod tests;
