//! FAT12 floppies of the Atari ST and the PC. Atari's lack the jump and the `55 AA` that a PC
//! expects, so only the parameter block is looked at.

use std::collections::HashSet;
use std::sync::Arc;

use vestige_asset::limits::Limit;
use vestige_asset::{
    Asset, Content, Cursor, Document, Entry, Error, Likeness, Listing, Result, Sample, Source,
    Timestamp, json, limits, text,
};

use super::{SECTOR, no_file_system};

const RECORD: usize = 32;
const DELETED: u8 = 0xe5;
const LABEL: u8 = 0x08;
const FOLDER: u8 = 0x10;
const LONG_NAME: u8 = 0x0f;
const FIRST_CLUSTER: u16 = 2;
const END_OF_CHAIN: u16 = 0xff8;
const MOST_CLUSTERS: u64 = 4084;
/// Copy protection makes a few files share clusters. Thousands that do would fill the memory.
const SHARED_CLUSTERS: Limit =
    Limit { most: 64 * MOST_CLUSTERS, unit: "clusters in files that overlap" };

/// Looks for a parameter block that makes sense.
pub fn probe(sample: &Sample) -> Likeness {
    let size = sample.source.len();
    match Geometry::read(sample.head) {
        // With the image's own size in it, the block is as good as a signature.
        Some(geometry) if geometry.sectors * SECTOR == size => Likeness::Signature,
        Some(geometry) if geometry.data_start <= size => Likeness::Likely,
        _ => Likeness::Possible
            .when(size.is_multiple_of(SECTOR) && (320 << 10..=1760 << 10).contains(&size)),
    }
}

/// Reads every directory.
pub fn read(source: &Source) -> Result<Document> {
    let geometry = Geometry::read(&source.head(SECTOR)?).ok_or_else(no_file_system)?;
    let table = source.bytes(geometry.table_start, geometry.table_size)?.into_owned();
    let root = source.bytes(geometry.root_start, geometry.data_start - geometry.root_start)?;
    let mut disk =
        Disk { image: source, geometry, table, seen: HashSet::new(), followed: 0, label: None };
    let listing = disk.folder(&root, 0);
    let Geometry { sides, track_sectors, sectors, .. } = disk.geometry;
    let fields = json!({
        "volume": disk.label,
        "sides": sides,
        "sectors_per_track": track_sectors,
        "tracks": sectors.checked_div(sides * track_sectors),
    });
    Ok(Document::with_fields(Asset::Container(Arc::new(listing)), fields))
}

/// Places and sizes are in bytes.
struct Geometry {
    sectors: u64,
    sides: u64,
    track_sectors: u64,
    cluster_size: u64,
    table_start: u64,
    table_size: u64,
    root_start: u64,
    data_start: u64,
}

impl Geometry {
    fn read(boot: &[u8]) -> Option<Self> {
        let byte = |offset: usize| boot.get(offset).copied().map(u64::from);
        let word = |offset: usize| Cursor::at(boot, offset).u16().ok().map(u64::from);
        let (cluster_sectors, tables, root_records) = (byte(13)?, byte(16)?, word(17)?);
        // TOS ignores the count of reserved sectors, and some formatters leave it at 0.
        let (table_start, table_size) = (word(14)?.max(1) * SECTOR, word(22)? * SECTOR);
        let root_start = table_start + tables * table_size;
        let data_start = root_start + (root_records * RECORD as u64).next_multiple_of(SECTOR);
        let sectors = word(19)?;
        let is_sane = word(11)? == SECTOR
            && [1, 2, 4, 8].contains(&cluster_sectors)
            && (1..=2).contains(&tables)
            && (1..=1024).contains(&root_records)
            && (1..=16).contains(&(table_size / SECTOR))
            && (1..=MOST_CLUSTERS)
                .contains(&(sectors.checked_sub(data_start / SECTOR)? / cluster_sectors));
        let (track_sectors, sides, cluster_size) = (word(24)?, word(26)?, cluster_sectors * SECTOR);
        is_sane.then_some(Self {
            sectors,
            sides,
            track_sectors,
            cluster_size,
            table_start,
            table_size,
            root_start,
            data_start,
        })
    }
}

struct Disk<'a> {
    image: &'a Source,
    geometry: Geometry,
    table: Vec<u8>,
    /// The clusters of the directories read so far.
    seen: HashSet<u16>,
    /// The clusters of the files so far. Only files that share theirs have more than the disk.
    followed: u64,
    label: Option<String>,
}

impl Disk<'_> {
    fn folder(&mut self, records: &[u8], depth: u32) -> Listing {
        let records = records.as_chunks::<RECORD>().0;
        let mut entries = Vec::new();
        for (index, record) in records.iter().enumerate().take_while(|(_, record)| record[0] != 0) {
            let attributes = record[11];
            if [DELETED, b'.'].contains(&record[0]) || attributes == LONG_NAME {
                continue;
            }
            if attributes & LABEL != 0 {
                self.label
                    .get_or_insert_with(|| text::dos(text::until_nul(&record[..11]).trim_ascii()));
                continue;
            }
            let word = |offset: usize| u16::from_le_bytes([record[offset], record[offset + 1]]);
            let content = if attributes & FOLDER != 0 {
                self.subfolder(word(26), depth + 1).into()
            } else {
                Content::from(self.file(word(26), u64::from(word(28)) | u64::from(word(30)) << 16))
            };
            let name = long_name(&records[..index], record).unwrap_or_else(|| short_name(record));
            entries.push(Entry::new(name, content).dated(Timestamp::from_dos(word(24), word(22))));
        }
        entries.into()
    }

    fn subfolder(&mut self, first: u16, depth: u32) -> Result<Listing> {
        limits::DEPTH.check(depth)?;
        let (mut records, mut cluster) = (Vec::new(), first);
        let mut read_all = || loop {
            let offset = self.offset_of(cluster)?;
            if !self.seen.insert(cluster) {
                return Err(Error::damaged(format!(
                    "the directory loops back to cluster {cluster}"
                ))
                .at(offset));
            }
            let part = self.image.bytes(offset, self.geometry.cluster_size)?;
            records.extend_from_slice(&part);
            cluster = self.next(cluster)?;
            if cluster >= END_OF_CHAIN || part.iter().step_by(RECORD).any(|&first| first == 0) {
                return Ok(());
            }
        };
        let fault = read_all().err();
        if let (true, Some(fault)) = (records.is_empty(), &fault) {
            return Err(fault.clone());
        }
        Ok(Listing { faults: Vec::from_iter(fault), ..self.folder(&records, depth) })
    }

    fn file(&mut self, first: u16, size: u64) -> Result<Source> {
        let mut runs: Vec<(u64, u64)> = Vec::new();
        let (mut cluster, mut left, mut seen) = (first, size, [false; 1 << 12]);
        while left > 0 {
            let (offset, count) = (self.offset_of(cluster)?, left.min(self.geometry.cluster_size));
            if std::mem::replace(&mut seen[usize::from(cluster)], true) {
                return Err(
                    Error::damaged(format!("the file loops back to cluster {cluster}")).at(offset)
                );
            }
            self.followed += 1;
            SHARED_CLUSTERS.check(self.followed)?;
            match runs.last_mut() {
                Some((start, length)) if *start + *length == offset => *length += count,
                _ => runs.push((offset, count)),
            }
            (cluster, left) = (self.next(cluster)?, left - count);
        }
        let parts = runs.into_iter().map(|(offset, length)| self.image.slice(offset, length));
        Ok(Source::join(parts.collect::<Result<Vec<_>>>()?))
    }

    fn offset_of(&self, cluster: u16) -> Result<u64> {
        if !(FIRST_CLUSTER..END_OF_CHAIN - 1).contains(&cluster) {
            let message = format!("the chain of clusters breaks off at the value {cluster:#05x}");
            return Err(Error::damaged(message).at(self.geometry.table_start));
        }
        Ok(self.geometry.data_start
            + u64::from(cluster - FIRST_CLUSTER) * self.geometry.cluster_size)
    }

    fn next(&self, cluster: u16) -> Result<u16> {
        let word = Cursor::at(&self.table, usize::from(cluster) * 3 / 2).u16();
        Ok(word.map_err(|error| error.shifted(self.geometry.table_start))? >> (cluster % 2 * 4)
            & 0xfff)
    }
}

fn short_name(record: &[u8; RECORD]) -> String {
    let mut bytes = *record;
    if bytes[0] == 5 {
        bytes[0] = DELETED;
    }
    // Windows NT and mtools keep a name that is all in lower case as a flag.
    let part = |bytes: &[u8], flag: u8| {
        let part = text::dos(text::until_nul(bytes).trim_ascii_end());
        if record[12] & !0x18 == 0 && record[12] & flag != 0 { part.to_lowercase() } else { part }
    };
    let (stem, extension) = (part(&bytes[..8], 0x08), part(&bytes[8..11], 0x10));
    if extension.is_empty() { stem } else { format!("{stem}.{extension}") }
}

/// The name in the records just `before` a short one, if they carry its checksum.
fn long_name(before: &[[u8; RECORD]], short: &[u8; RECORD]) -> Option<String> {
    const LAST_PART: u8 = 0x40;
    let checksum =
        short[..11].iter().fold(0u8, |sum, &byte| sum.rotate_right(1).wrapping_add(byte));
    let mut units = Vec::new();
    for (part, number) in before.iter().rev().zip(1..=20) {
        if part[11] != LONG_NAME || part[13] != checksum || part[0] & !LAST_PART != number {
            return None;
        }
        let bytes = [&part[1..11], &part[14..26], &part[28..]].concat();
        units.extend(
            bytes
                .as_chunks()
                .0
                .iter()
                .map(|&pair| u16::from_le_bytes(pair))
                .take_while(|&unit| unit != 0),
        );
        if part[0] & LAST_PART != 0 {
            return Some(String::from_utf16_lossy(&units));
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use vestige_asset::ErrorKind;

    use super::*;

    const ROOT: usize = 13 * 512;
    const DATA: usize = ROOT + 1024 * RECORD;
    const CLUSTERS: u16 = 1000;

    /// A disk whose clusters form one chain, and whose last leads back to the first.
    fn disk(root: &[[u8; RECORD]]) -> Vec<u8> {
        let mut image = vec![0; DATA + usize::from(CLUSTERS) * 512];
        let [low, high] = ((image.len() / 512) as u16).to_le_bytes();
        image[11..24].copy_from_slice(&[0, 2, 1, 1, 0, 1, 0, 4, low, high, 0, 12, 0]);
        for pair in 0..u32::from(CLUSTERS / 2) {
            let next = |place: u32| 2 + (place + 1) % u32::from(CLUSTERS);
            let both = next(2 * pair) | next(2 * pair + 1) << 12;
            image[515 + 3 * pair as usize..][..3].copy_from_slice(&both.to_le_bytes()[..3]);
        }
        image[ROOT..][..root.len() * RECORD].copy_from_slice(root.as_flattened());
        image
    }

    /// For what starts in the first cluster.
    fn record(attributes: u8, clusters: u16) -> [u8; RECORD] {
        let mut record = [0; RECORD];
        (record[0], record[11], record[26]) = (b'A', attributes, 2);
        record[28..].copy_from_slice(&(u32::from(clusters) * 512).to_le_bytes());
        record
    }

    fn top(image: Vec<u8>) -> Vec<Content> {
        let Asset::Container(top) = read(&image.into()).unwrap().asset else { panic!() };
        top.list().unwrap().entries.into_iter().map(|entry| entry.content).collect()
    }

    #[test]
    fn a_file_or_a_folder_that_loops_is_damaged() {
        let mut image = disk(&[record(0, CLUSTERS + 1), record(FOLDER, 0)]);
        image[DATA..][..RECORD].copy_from_slice(&record(FOLDER, 0));
        let [Content::Broken(file), Content::Folder(folder)] = &top(image)[..] else { panic!() };
        assert_eq!(file.message(), "the file loops back to cluster 2");
        let Content::Broken(inner) = &folder.list().unwrap().entries[0].content else { panic!() };
        assert_eq!(inner.message(), "the directory loops back to cluster 2");
    }

    #[test]
    fn some_files_may_share_their_clusters_but_not_hundreds() {
        let files = top(disk(&[record(0, CLUSTERS); 300]));
        assert!(matches!(&files[200], Content::File(file) if file.size() == 512_000));
        assert!(matches!(&files[299], Content::Broken(e) if e.kind() == ErrorKind::OverLimit));
    }
}
