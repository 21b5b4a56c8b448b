//! ZIP.

use std::cell::Cell;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::sync::Arc;

use memchr::memmem;
use vestige_asset::limits::Limit;
use vestige_asset::{
    Asset, Content, Cursor, Document, Error, File, Likeness, Result, Sample, Source, SourceReader,
    Timestamp, contain, json, limits, text,
};
use zip::read::ZipFileEntry;
use zip::result::ZipError;
use zip::{CompressionMethod, ExtraField, ZipArchive};

use super::inflate::Member;
use super::paths::Tree;

const LOCAL_HEADER: &[u8] = b"PK\x03\x04";
const END_RECORD: &[u8] = b"PK\x05\x06";
/// With its usual length.
const END_RECORD_64: &[u8] = b"PK\x06\x06\x2c\0\0\0\0\0\0\0";
/// A link is read as the archive is listed. Anything longer is taken for a file.
const LONGEST_LINK: u64 = 1024;
/// Members may share their bytes this many times over, so that a few wrong sizes cost no others.
const MOST_OVERLAP: u64 = 16;

/// Looks for the signature. GOG's Linux installers are a shell script with a ZIP behind it.
pub fn probe(sample: &Sample) -> Likeness {
    if sample.has(0, LOCAL_HEADER) || sample.has(0, END_RECORD) || sample.has(0, b"PK00PK\x03\x04")
    {
        return Likeness::Signature;
    }
    let ends_like_a_zip = || {
        sample
            .source
            .tail(sample.source.len().saturating_sub(22))
            .head(4)
            .is_ok_and(|end| *end == *END_RECORD)
    };
    Likeness::Likely.when(sample.has(0, b"#!") && ends_like_a_zip())
}

/// Reads the central directory.
pub fn read(source: &Source) -> Result<Document> {
    check_stated_count(source)?;
    let taken = Cell::new(Some(0));
    let reader = BufReader::new(Metered { reader: source.reader(), taken: &taken });
    let mut archive = ZipArchive::new(reader).map_err(explain)?;
    taken.set(None);
    limits::ENTRIES.check(archive.len())?;
    let reopen = Reopen { source: source.clone(), archive: archive.metadata() };
    check_overlap(&reopen, archive.len())?;
    let (mut tree, mut faults) = (Tree::default(), Vec::new());
    for index in 0..archive.len() {
        let entry = reopen.archive.entry(index).map_err(explain)?;
        let date =
            archive.by_index_raw(index).ok().and_then(|file| exact_date(file.extra_data_fields()));
        let date = date.or_else(|| {
            entry
                .last_modified()
                .and_then(|date| Timestamp::from_dos(date.datepart(), date.timepart()))
        });
        // Tools on Linux write UTF-8 without saying so.
        let name = std::str::from_utf8(entry.name_raw())
            .map_or_else(|_| text::dos(entry.name_raw()), str::to_owned);
        let content = (!entry.is_dir()).then(|| content(&reopen, &entry, index));
        faults.extend(tree.insert(&name, date, content).err().map(|e| e.at(entry.header_start())));
        limits::ENTRIES.check(tree.len())?;
    }
    if archive.has_duplicate_names() {
        let error = Error::unsupported(
            "several members have the same name, and only the last of each is read",
        );
        faults.push(error.advise("`7z x -aou` unpacks them all"));
    }
    let fields = json!({ "members": archive.len(), "comment": text::dos(archive.comment()) });
    Ok(Document::with_fields(Asset::Container(Arc::new(tree.into_listing())), fields)
        .with_faults(faults))
}

/// The zip crate makes room for as many members as the file states.
fn check_stated_count(source: &Source) -> Result<()> {
    let end = source.tail(source.len().saturating_sub(65 << 10));
    let end = end.all()?;
    let count = |at: usize| end.get(at + 32..)?.first_chunk().copied().map(u64::from_le_bytes);
    let mut counts = memmem::find_iter(&end, END_RECORD_64).filter_map(count);
    counts.try_for_each(|count| limits::ENTRIES.check(count))
}

/// The zip crate keeps all that it reads of the directory, so that is held to the limit on memory.
struct Metered<'a> {
    reader: SourceReader,
    /// `None` once the directory has been read.
    taken: &'a Cell<Option<u64>>,
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.read(buffer)?;
        self.taken.update(|taken| Some(taken? + count as u64));
        limits::UNPACKED.check(self.taken.get().unwrap_or(0))?;
        Ok(count)
    }
}

impl Seek for Metered<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.reader.seek(to)
    }
}

/// No archiver lets members share bytes. Bombs do, to be unpacked again and again.
fn check_overlap(Reopen { source, archive }: &Reopen, members: usize) -> Result<()> {
    let sizes = (0..members).filter_map(|index| Some(archive.entry(index).ok()?.compressed_size()));
    let packed = sizes.filter(|size| *size <= source.len()).fold(0, u64::saturating_add);
    let limit =
        Limit { most: MOST_OVERLAP * source.len(), unit: "packed bytes in members that overlap" };
    limit.check(packed)
}

#[derive(Clone)]
struct Reopen {
    source: Source,
    archive: Arc<zip::read::ZipArchiveMetadata>,
}

fn content(reopen: &Reopen, entry: &ZipFileEntry, index: usize) -> Content {
    if entry.encrypted() {
        return Content::Broken(
            Error::unsupported("the file has a password")
                .advise("Unpack it with `unzip` or `7z x`"),
        );
    }
    let (header, packed_size, size, crc) =
        (entry.header_start(), entry.compressed_size(), entry.size(), entry.crc32());
    let (reopen, method) = (reopen.clone(), entry.compression());
    let file = File::lazy(size, move || {
        let is_deflated = method == CompressionMethod::Deflated;
        if !is_deflated && method != CompressionMethod::Stored {
            return unpack_whole(&reopen, index).map_err(|error| error.at(header));
        }
        let start = data_offset(&reopen.source, header)?;
        let (archive, range) = (reopen.source.clone(), start..start.saturating_add(packed_size));
        Member { format: "zip", archive, range, is_deflated, size, crc: Some(crc) }.open()
    });
    if !entry.is_symlink() || size > LONGEST_LINK {
        return file.into();
    }
    file.open().and_then(|link| Ok(Content::Link(text::utf8_or_latin1(&link.all()?)))).into()
}

fn data_offset(archive: &Source, header_offset: u64) -> Result<u64> {
    let header: [u8; 30] = archive.array(header_offset)?;
    if !header.starts_with(LOCAL_HEADER) {
        return Err(
            Error::damaged("the directory points at something that is no file").at(header_offset)
        );
    }
    let mut lengths = Cursor::at(&header, 26);
    Ok(header_offset + 30 + u64::from(lengths.u16()?) + u64::from(lengths.u16()?))
}

/// The rarer methods, among them those of the early PKZIP, have decoders that cannot be copied.
fn unpack_whole(reopen: &Reopen, index: usize) -> Result<Source> {
    let entry = reopen.archive.entry(index).map_err(explain)?;
    let size = entry.size();
    limits::UNPACKED.check(size).map_err(|error| error.advise("Unpack it with `7z x`"))?;
    let mut reader = BufReader::new(reopen.source.reader());
    let mut bytes = Vec::new();
    contain(|| {
        let member = entry.with_reader(&mut reader, Default::default()).map_err(explain)?;
        member.take(size + 1).read_to_end(&mut bytes).map_err(Error::decoding)
    })?;
    if bytes.len() as u64 != size {
        return Err(Error::damaged(format!("the data does not unpack to the stated {size} bytes")));
    }
    Ok(bytes.into())
}

/// The usual date has no time zone. Newer tools add one in UTC.
fn exact_date<'a>(mut fields: impl Iterator<Item = &'a ExtraField>) -> Option<Timestamp> {
    const SECONDS_FROM_1601_TO_1970: i64 = 11_644_473_600;
    fields.find_map(|field| match field {
        ExtraField::ExtendedTimestamp(stamp) => Timestamp::from_unix(stamp.mod_time()?.into()),
        ExtraField::Ntfs(stamp) => {
            Timestamp::from_unix((stamp.mtime() / 10_000_000) as i64 - SECONDS_FROM_1601_TO_1970)
        }
        _ => None,
    })
}

fn explain(error: ZipError) -> Error {
    match error {
        ZipError::Io(error) if error.kind() != io::ErrorKind::UnexpectedEof => {
            Error::decoding(error)
        }
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            Error::unsupported(error.to_string()).advise("Unpack it with `7z x`")
        }
        other => {
            Error::damaged(format!("the directory at its end is missing or corrupt ({other})"))
                .advise(
                    "If the file was cut short, get it again; `zip -FF` can save its first part",
                )
        }
    }
}

#[cfg(test)]
mod tests {
    use vestige_asset::ErrorKind;

    use super::*;

    #[test]
    fn a_directory_may_take_all_of_the_limit_on_memory_and_no_more() {
        let taken = Cell::new(Some(limits::UNPACKED.most - 1));
        let mut directory = Metered { reader: Source::repeat(0, 3).reader(), taken: &taken };
        let mut next = || directory.read(&mut [0]).map_err(|error| explain(error.into()).kind());
        assert_eq!([next(), next()], [Ok(1), Err(ErrorKind::OverLimit)]);
        taken.set(None);
        assert_eq!(next(), Ok(1));
    }
}
