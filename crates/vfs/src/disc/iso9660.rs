//! ISO 9660 and Joliet. Only what is needed to reach the files is checked, since old mastering
//! tools, the CD32's among them, break many of the standard's rules.

use std::cell::Cell;
use std::collections::HashSet;

use vestige_asset::{
    Content, Cursor, Entry, Error, Fields, Listing, Result, Source, Timestamp, json, limits, text,
};

use super::SECTOR;
use super::sectors::{DESCRIPTOR_MARK, FIRST_DESCRIPTOR, Sectors};

pub(super) const PRIMARY: u8 = 1;
const SUPPLEMENTARY: u8 = 2;
pub(super) const TERMINATOR: u8 = 255;
pub(super) const ROOT_RECORD: usize = 156;

pub(super) const FOLDER: u8 = 0x02;
/// A Macintosh resource fork, under the same name as its file.
const ASSOCIATED: u8 = 0x04;
/// The file goes on in the next record.
const CONTINUED: u8 = 0x80;

pub(super) struct Volume {
    pub(super) root: Listing,
    pub(super) sectors: u64,
    pub(super) fields: Fields,
    pub(super) notes: Vec<String>,
}

impl Volume {
    /// `address` is where on the disc the track starts, as far as the caller knows.
    pub(super) fn read(sectors: &Sectors, address: u64) -> Result<Self> {
        let data = sectors.user_data();
        let descriptors: Vec<[u8; SECTOR as usize]> = (FIRST_DESCRIPTOR..FIRST_DESCRIPTOR + 32)
            .map_while(|sector| data.array(sector * SECTOR).ok())
            .take_while(|descriptor| {
                descriptor[0] != TERMINATOR && descriptor[1..].starts_with(DESCRIPTOR_MARK)
            })
            .collect();
        let primary =
            descriptors.iter().find(|descriptor| descriptor[0] == PRIMARY).ok_or_else(|| {
                Error::damaged("there is no primary volume descriptor")
                    .at(sectors.image_offset(FIRST_DESCRIPTOR * SECTOR))
            })?;
        let joliet = descriptors.iter().find(|d| {
            d[0] == SUPPLEMENTARY && matches!(d[88..91], [b'%', b'/', b'@' | b'C' | b'E'])
        });
        let block = Cursor::at(primary, 128).u16()?.into();
        let block = if [512, 1024].contains(&block) { block } else { SECTOR };

        let has_form_2 = Cell::new(false);
        let tree = |descriptor: &[u8], is_joliet: bool| -> Result<(Listing, bool, u64)> {
            let root = Record::read(&descriptor[ROOT_RECORD..], block)?;
            // A track that is not the first may count its sectors from the start of the disc.
            let is_root_at = |origin: &u64| {
                let own = root
                    .offset
                    .checked_sub(*origin)
                    .and_then(|offset| data.array::<34>(offset).ok());
                own.is_some_and(|own| {
                    Record::read(&own, block)
                        .is_ok_and(|own| own.offset == root.offset && own.name == [0])
                })
            };
            let origins =
                [0, sectors.address().unwrap_or(0), address].map(|sector| sector * SECTOR);
            let origin = origins.into_iter().find(is_root_at).unwrap_or(0);
            let mut walk = Walk {
                sectors,
                data: &data,
                block,
                origin,
                is_joliet,
                seen: HashSet::new(),
                entries: 0,
                has_form_2: &has_form_2,
            };
            Ok((walk.folder(&root, 0)?, is_joliet, origin))
        };
        let long_names = joliet.and_then(|joliet| tree(joliet, true).ok());
        let (root, is_joliet, origin) = match long_names {
            Some(found) if found.0.faults.is_empty() && !found.0.entries.is_empty() => found,
            _ => tree(primary, false)?,
        };
        let label = |range: std::ops::Range<usize>| {
            text::latin1(text::until_nul(&primary[range]).trim_ascii())
        };
        let fields = json!({
            "volume": label(40..72),
            "system": label(8..40),
            "publisher": label(318..446),
            "created": volume_date(&primary[813..830]).map(|date| date.to_string()),
            "joliet": is_joliet,
            "mode": sectors.mode(),
            "header_size": sectors.header_size(),
        });
        let remarks = [
            (
                sectors.ends_in_audio(),
                "audio follows the data, but no cue sheet beside the image lists its tracks",
            ),
            (
                has_form_2.get(),
                "some files are in mode 2 form 2, and only 2,048 bytes of each of their sectors are read",
            ),
        ];
        let notes = remarks
            .into_iter()
            .filter(|(is_so, _)| *is_so)
            .map(|(_, note)| note.to_owned())
            .collect();
        let size = u64::from(Cursor::at(primary, 80).u32()?) * block;
        Ok(Self { root, sectors: (size.saturating_sub(origin) / SECTOR).max(1), fields, notes })
    }
}

struct Record<'a> {
    offset: u64,
    size: u64,
    modified: Option<Timestamp>,
    flags: u8,
    is_interleaved: bool,
    /// Sound or video with 2,324 bytes a sector, as on a PlayStation disc.
    is_form_2: bool,
    name: &'a [u8],
}

impl<'a> Record<'a> {
    /// Numbers are stored in both byte orders, and the big-endian copy is the one that tools get wrong.
    fn read(bytes: &'a [u8], block: u64) -> Result<Self> {
        let mut fields = Cursor::at(bytes, 1);
        let attribute_blocks = u64::from(fields.u8()?);
        let (extent, _, size, _) = (fields.u32()?, fields.u32()?, fields.u32()?, fields.u32()?);
        let [year, rest @ .., zone] = fields.array::<7>()?;
        let (flags, [unit, gap], _volume) = (fields.u8()?, fields.array()?, fields.u32()?);
        let name_length = usize::from(fields.u8()?);
        let extension = bytes.get(33 + (name_length | 1)..).unwrap_or_default();
        Ok(Self {
            offset: (u64::from(extent) + attribute_blocks) * block,
            size: size.into(),
            modified: zoned(1900 + i32::from(year), rest, zone),
            flags,
            is_interleaved: unit != 0 && gap != 0,
            is_form_2: matches!(extension, [_, _, _, _, attributes, _, b'X', b'A', ..] if attributes & 0x30 != 0),
            name: fields.take(name_length)?,
        })
    }
}

/// `zone` is in quarters of an hour east of Greenwich.
fn zoned(year: i32, rest: [u8; 5], zone: u8) -> Option<Timestamp> {
    let quarters =
        Some(i64::from(zone as i8)).filter(|quarters| (-48..=52).contains(quarters)).unwrap_or(0);
    Timestamp::from_unix(Timestamp::from_civil(year, rest)?.unix() - quarters * 900)
}

fn volume_date(digits: &[u8]) -> Option<Timestamp> {
    let pair =
        |index: usize| std::str::from_utf8(&digits[2 * index..][..2]).ok()?.parse::<u8>().ok();
    let year = i32::from(pair(0)?) * 100 + i32::from(pair(1)?);
    zoned(year, [pair(2)?, pair(3)?, pair(4)?, pair(5)?, pair(6)?], digits[16])
}

struct Walk<'a> {
    sectors: &'a Sectors,
    data: &'a Source,
    block: u64,
    /// The address of the track's first byte.
    origin: u64,
    is_joliet: bool,
    /// The directory sectors read so far.
    seen: HashSet<u64>,
    entries: u64,
    has_form_2: &'a Cell<bool>,
}

impl Walk<'_> {
    fn folder(&mut self, folder: &Record, depth: u32) -> Result<Listing> {
        limits::DEPTH.check(depth)?;
        let (mut listing, mut earlier_parts) = (Listing::default(), Vec::new());
        for done in (0..folder.size).step_by(SECTOR as usize) {
            let offset = folder.offset + done;
            match self.sector(offset, depth, &mut listing, &mut earlier_parts) {
                Err(error) if done == 0 && listing.entries.is_empty() => return Err(error),
                Err(error) => {
                    listing.faults.push(error);
                    break;
                }
                Ok(()) => {}
            }
        }
        Ok(listing)
    }

    fn sector(
        &mut self,
        offset: u64,
        depth: u32,
        listing: &mut Listing,
        earlier_parts: &mut Vec<Result<Source>>,
    ) -> Result<()> {
        let sector = self.extent(offset, SECTOR)?;
        let sector = sector.all()?;
        let image_offset = self.sectors.image_offset(offset - self.origin);
        if !self.seen.insert(offset) {
            return Err(Error::damaged(format!(
                "the directory loops back to sector {}",
                offset / SECTOR
            ))
            .at(image_offset));
        }
        let mut cursor = Cursor::new(&sector);
        // A record never crosses into the next sector: a length of 0 fills up this one.
        while let Some(&length @ 1..) = cursor.rest().first() {
            let start = image_offset + cursor.position() as u64;
            let record =
                cursor.take(length.into()).and_then(|bytes| Record::read(bytes, self.block));
            let Ok(record) = record else {
                listing.faults.push(
                    Error::damaged("a directory record is shorter than its fields").at(start),
                );
                break;
            };
            if matches!(record.name, [0] | [1]) {
                continue;
            }
            self.has_form_2.update(|so_far| so_far || record.is_form_2);
            self.entries += 1;
            limits::ENTRIES.check(self.entries)?;
            let content = if record.flags & FOLDER != 0 {
                self.folder(&record, depth + 1).map(Content::from)
            } else {
                earlier_parts.push(self.file(&record));
                if record.flags & CONTINUED != 0 {
                    continue;
                }
                earlier_parts
                    .drain(..)
                    .collect::<Result<Vec<_>>>()
                    .map(|parts| Source::join(parts).into())
            };
            let content = content.map_err(|error| error.at(start));
            listing.entries.push(Entry::new(self.name(&record), content).dated(record.modified));
        }
        Ok(())
    }

    fn file(&self, record: &Record) -> Result<Source> {
        match record {
            // An empty file's extent means nothing.
            Record { size: 0, .. } => Ok(Vec::new().into()),
            Record { is_interleaved: true, .. } => {
                Err(Error::unsupported("the file is interleaved with another"))
            }
            _ => self.extent(record.offset, record.size),
        }
    }

    fn extent(&self, offset: u64, size: u64) -> Result<Source> {
        let start = offset.checked_sub(self.origin);
        start.and_then(|start| self.data.slice(start, size).ok()).ok_or_else(|| {
            let (sector, count) = (offset / SECTOR, self.data.len() / SECTOR);
            Error::damaged(format!(
                "its {size} bytes from sector {sector} on lie outside the {count} sectors of data"
            ))
        })
    }

    fn name(&self, record: &Record) -> String {
        let full = if self.is_joliet {
            String::from_utf16_lossy(
                &record
                    .name
                    .as_chunks()
                    .0
                    .iter()
                    .map(|&pair| u16::from_be_bytes(pair))
                    .collect::<Vec<_>>(),
            )
        } else {
            text::utf8_or_latin1(record.name)
        };
        let is_version =
            |(_, version): &(&str, &str)| version.bytes().all(|byte| byte.is_ascii_digit());
        let name = full.rsplit_once(';').filter(is_version).map_or(full.as_str(), |(name, _)| name);
        let name = name.strip_suffix('.').filter(|name| !name.is_empty()).unwrap_or(name);
        format!("{name}{}", if record.flags & ASSOCIATED != 0 { ".rsrc" } else { "" })
    }
}
