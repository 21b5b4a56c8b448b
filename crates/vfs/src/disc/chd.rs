//! MAME's compressed disc images.

use std::sync::{Mutex, MutexGuard, PoisonError};

use chd::Chd;
use chd::header::Header;
use chd::map::{CompressionTypeLegacy, CompressionTypeV5, MapEntry};
use chd::metadata::MetadataTag;
use vestige_asset::{
    Asset, Document, Error, Likeness, Pcm, ReadAt, Result, Sample, Sound, Source, SourceReader,
    contain, json, limits, text,
};

use super::{Body, RAW_SECTOR, Track, assemble, audio};

/// A raw sector and its subchannels. Shorter sectors are filled up to this.
const FRAME: u64 = 2448;
/// Each track is filled up to a multiple of this many frames.
const TRACK_ALIGNMENT: u64 = 4;
const LARGEST_HUNK: u32 = 1 << 20;
const LONGEST_DESCRIPTION: usize = 256;
/// chdman points each copy at a hunk that is stored. A long chain would take quadratic time.
const MOST_COPIES_IN_A_ROW: usize = 16;

/// Looks for the signature.
pub fn probe(sample: &Sample) -> Likeness {
    Likeness::Signature.when(sample.has(0, b"MComprHD"))
}

/// Opens a CD. Any other kind of CHD gives the plain image inside it.
pub fn read(source: &Source) -> Result<Document> {
    let mut reader = Reader::open(source)?;
    let (size, hunk_size) = (reader.chd.header().logical_bytes(), reader.hunk.len() as u64);
    let descriptions = contain(|| reader.track_descriptions().map_err(explain))?;
    let idle = Mutex::new(vec![reader]);
    let image = Source::new(Hunks { file: source.clone(), size, hunk_size, idle });
    if descriptions.is_empty() {
        return Ok(Document::with_fields(Asset::Packed(image), json!({ "unpacked_size": size })));
    }
    let mut first_frame = 0;
    let tracks = descriptions.iter().map(|description| {
        let unreadable = || Error::damaged(format!("a track is described as `{description}`"));
        track(description, &image, &mut first_frame).ok_or_else(unreadable)
    });
    Ok(assemble(tracks.collect::<Result<_>>()?, Vec::new()))
}

/// From text such as `TRACK:2 TYPE:AUDIO SUBTYPE:NONE FRAMES:170 PREGAP:150 PGTYPE:VAUDIO`.
fn track(description: &str, image: &Source, first_frame: &mut u64) -> Option<Track> {
    let value = |key: &str| {
        description.split(' ').find_map(|pair| pair.strip_prefix(key)?.strip_prefix(':'))
    };
    let count = |key: &str| value(key)?.parse::<u32>().ok().map(u64::from);
    let frames = count("FRAMES")?;
    // The pregap is among the frames only if its type is marked valid.
    let pregap = if value("PGTYPE").is_some_and(|kind| kind.starts_with('V')) {
        count("PREGAP")?
    } else {
        0
    };
    let (mode, sector_size) = match value("TYPE")? {
        "AUDIO" => (None, RAW_SECTOR),
        "MODE1" | "MODE1/2048" => (Some(1), 2048),
        "MODE1_RAW" | "MODE1/2352" => (Some(1), RAW_SECTOR),
        "MODE2" | "MODE2_FORM_MIX" | "MODE2/2336" => (Some(2), 2336),
        "MODE2_FORM1" | "MODE2/2048" => (Some(2), 2048),
        "MODE2_FORM2" | "MODE2/2324" => (Some(2), 2324),
        "MODE2_RAW" | "MODE2/2352" | "CDI/2352" => (Some(2), RAW_SECTOR),
        _ => return None,
    };
    let sectors = frames.checked_sub(pregap)?;
    let part = |first: u64, count: u64| {
        Ok(image.slice(first * FRAME, count * FRAME)?.strided(FRAME, sector_size))
    };
    let bytes: Result<Source> = part(*first_frame + pregap, sectors);
    let body = match mode {
        None => Body::Audio(
            bytes.and_then(|bytes| audio::as_stated(&Sound::new(Pcm::CD, bytes.swap_pairs()))),
        ),
        Some(_) => {
            Body::Data { sectors: bytes, sector_size, pregap: part(*first_frame, pregap).ok() }
        }
    };
    *first_frame += frames.next_multiple_of(TRACK_ALIGNMENT);
    let mode = mode.map_or("AUDIO".to_owned(), |mode| format!("MODE{mode}/{sector_size}"));
    Some(Track { number: value("TRACK")?.parse().ok()?, mode, sectors, body })
}

/// The unpacked image. Each thread borrows a reader, so that hunks are unpacked side by side.
struct Hunks {
    file: Source,
    size: u64,
    hunk_size: u64,
    idle: Mutex<Vec<Reader>>,
}

impl Hunks {
    fn idle(&self) -> MutexGuard<'_, Vec<Reader>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ReadAt for Hunks {
    fn size(&self) -> u64 {
        self.size
    }

    fn read_at(&self, mut offset: u64, mut buffer: &mut [u8]) -> Result<()> {
        let first = Some((offset / self.hunk_size) as u32);
        let borrowed = {
            let mut idle = self.idle();
            let place = idle.iter().position(|reader| reader.loaded == first).unwrap_or(0);
            (place < idle.len()).then(|| idle.remove(place))
        };
        let mut reader = borrowed.map_or_else(|| Reader::open(&self.file), Ok)?;
        while !buffer.is_empty() {
            let number = (offset / self.hunk_size) as u32;
            let hunk = reader
                .load(number)
                .map_err(|e| e.within(format!("hunk {number}")).in_format("chd"))?;
            let available = &hunk[(offset % self.hunk_size) as usize..];
            let (piece, rest) = buffer.split_at_mut(available.len().min(buffer.len()));
            piece.copy_from_slice(&available[..piece.len()]);
            (offset, buffer) = (offset + piece.len() as u64, rest);
        }
        self.idle().push(reader);
        Ok(())
    }
}

/// The chd crate trusts sizes and references, so they are checked before it sees them.
struct Reader {
    chd: Chd<SourceReader>,
    packed: Vec<u8>,
    hunk: Vec<u8>,
    loaded: Option<u32>,
}

impl Reader {
    fn open(file: &Source) -> Result<Self> {
        let header = contain(|| Header::try_read_header(&mut file.reader()).map_err(explain))?;
        if header.has_parent() {
            return Err(Error::unsupported("it holds only its differences from another CHD")
                .advise("Join the two with `chdman copy -i CHILD -ip PARENT -o WHOLE`"));
        }
        limits::STREAMED.check(header.logical_bytes())?;
        // A DVD has over a million hunks, and each costs far less than an entry.
        limits::ENTRIES.check(header.hunk_count() / 8)?;
        if !(1..=LARGEST_HUNK).contains(&header.hunk_size()) {
            return Err(Error::damaged(format!(
                "a hunk is said to have {} bytes",
                header.hunk_size()
            )));
        }
        if let (Header::V5Header(fields), true) = (&header, header.is_compressed()) {
            let map_size = file.array(fields.map_offset).map(u32::from_be_bytes);
            map_size
                .and_then(|size| file.slice(fields.map_offset, size.into()))
                .and_then(|map| limits::UNPACKED.check(map.len()))
                .map_err(|e| e.within("the map of hunks"))?;
        }
        let chd = contain(|| Chd::open(file.reader(), None).map_err(explain))?;
        Ok(Self { hunk: chd.get_hunksized_buffer(), chd, packed: Vec::new(), loaded: None })
    }

    fn track_descriptions(&mut self) -> chd::Result<Vec<String>> {
        let mut descriptions = Vec::new();
        for item in self.chd.metadata_refs().take(256).collect::<Vec<_>>() {
            let item = item?;
            if matches!(&item.metatag().to_be_bytes(), b"CHT2" | b"CHTR") {
                let mut bytes = item.read(self.chd.inner())?.value;
                bytes.truncate(LONGEST_DESCRIPTION);
                descriptions.push(text::latin1(text::until_nul(&bytes)));
            }
        }
        Ok(descriptions)
    }

    fn load(&mut self, number: u32) -> Result<&[u8]> {
        if self.loaded != Some(number) {
            self.loaded = None;
            let (stored, offset) = self.stored_hunk(number)?;
            let unpacked = contain(|| {
                let mut hunk = self.chd.hunk(stored).map_err(explain)?;
                hunk.read_hunk_in(&mut self.packed, &mut self.hunk).map_err(explain)
            });
            unpacked.map_err(|error| error.at(offset))?;
            self.loaded = Some(number);
        }
        Ok(&self.hunk)
    }

    /// The hunk whose bytes this one shares, if it has none of its own, and their offset.
    fn stored_hunk(&self, mut number: u32) -> Result<(u32, u64)> {
        for _ in 0..=MOST_COPIES_IN_A_ROW {
            let (offset, is_copy) = match self.chd.map().get_entry(number as usize) {
                Some(MapEntry::V5Compressed(entry)) => (
                    entry.block_offset(),
                    matches!(entry.hunk_type(), Ok(CompressionTypeV5::CompressionSelf)),
                ),
                Some(MapEntry::LegacyEntry(entry)) => (
                    entry.block_offset(),
                    matches!(entry.hunk_type(), Ok(CompressionTypeLegacy::SelfHunk)),
                ),
                Some(MapEntry::V5Uncompressed(entry)) => (entry.block_offset(), false),
                None => return Err(Error::damaged("it is not in the map")),
            };
            if !is_copy {
                return Ok((number, offset));
            }
            let earlier = u32::try_from(offset).ok().filter(|&earlier| earlier < number);
            number = earlier.ok_or_else(|| Error::damaged("it is a copy of a later hunk"))?;
        }
        Err(Error::damaged("it is at the end of a long chain of copies"))
    }
}

fn explain(error: chd::Error) -> Error {
    match error {
        chd::Error::UnsupportedFormat | chd::Error::UnsupportedVersion => {
            Error::unsupported(error.to_string()).advise("Convert it with `chdman extractcd`")
        }
        chd::Error::ReadError => Error::damaged("it is cut short, or a size in it is wrong"),
        _ => Error::damaged(error.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HUNK: u32 = 8;
    const FILLED: u8 = 3;
    const COPY: u8 = 4;

    /// In version 4, whose map is plain. Each hunk is its kind and a number.
    fn file(hunks: &[(u8, u64)], description: &[u8]) -> Source {
        let count = hunks.len() as u32;
        let description_at = 108 + 16 * (count + 1);
        let words = [108, 4, 0, 1, count, 0, count * HUNK, 0, description_at, HUNK];
        let mut bytes =
            [b"MComprHD", words.map(u32::to_be_bytes).as_flattened(), &[1; 60]].concat();
        for (kind, number) in hunks {
            let sum = crc32fast::hash(&number.to_be_bytes()).to_be_bytes();
            bytes.extend([&number.to_be_bytes()[..], &sum, &[0, 0, 0, *kind]].concat());
        }
        let (tag, size) =
            (if description.is_empty() { b"NOTE" } else { b"CHT2" }, description.len());
        let item = [&tag[..], &(size as u32).to_be_bytes(), &[0; 8], description].concat();
        [&bytes[..], b"EndOfListCookie\0", &item].concat().into()
    }

    #[test]
    fn a_copy_is_followed_back_but_not_forward_or_far() {
        let mut hunks = vec![(FILLED, u64::from_be_bytes(*b"12345678"))];
        hunks.extend((0..17).chain([18]).map(|earlier| (COPY, earlier)));
        let Asset::Packed(image) = read(&file(&hunks, b"")).unwrap().asset else { panic!() };
        assert_eq!(image.array(16 * 8), Ok(*b"12345678"));
        for (hunk, reason) in [(17, "long chain"), (18, "later hunk")] {
            assert!(image.array::<1>(hunk * 8).unwrap_err().message().contains(reason));
        }
    }

    #[test]
    fn only_the_start_of_a_description_is_kept() {
        let error = read(&file(&[(FILLED, 0)], &[b'x'; 9000])).err().unwrap();
        assert!(error.message().ends_with("xxx`") && error.message().len() < 300, "{error}");
    }
}
