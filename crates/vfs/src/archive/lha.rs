//! LHA, the Amiga's usual archive.

use std::io::{BufReader, Read, Seek, SeekFrom};
use std::sync::Arc;

use delharc::header::ext::{EXT_HEADER_FILENAME, EXT_HEADER_PATH};
use delharc::{LhaDecodeReader, LhaHeader};
use vestige_asset::stream::{self, Unpacker};
use vestige_asset::{
    Asset, Content, Document, Error, File, Likeness, Result, Sample, Source, SourceReader,
    Timestamp, contain, json, limits, text,
};

use super::paths::Tree;

/// Looks for the first member's method, such as `-lh5-`, and its header level.
pub fn probe(sample: &Sample) -> Likeness {
    let has_method = (sample.has(2, b"-lh") || sample.has(2, b"-lz")) && sample.has(6, b"-");
    Likeness::Signature.when(has_method && sample.head.get(20).is_some_and(|level| *level <= 3))
}

/// Walks the headers. Damage costs the members that come after it.
pub fn read(source: &Source) -> Result<Document> {
    let mut input = BufReader::with_capacity(1024, source.reader());
    let (mut tree, mut members, mut faults) = (Tree::default(), 0u64, Vec::new());
    loop {
        let offset = input.stream_position()?;
        let header =
            match contain(|| LhaHeader::read(&mut input).map_err(|e| explain(e.into(), offset))) {
                Ok(Some(header)) => header,
                Ok(None) => break,
                // File transfers filled up their last block with Ctrl-Z.
                Err(_)
                    if members > 0
                        && source.tail(offset).head(1024)?.iter().all(|&byte| byte == 0x1a) =>
                {
                    break;
                }
                Err(error) => {
                    faults.push(error.at(offset));
                    break;
                }
            };
        members += 1;
        limits::ENTRIES.check(members).and(limits::ENTRIES.check(tree.len()))?;
        let start = input.stream_position()?;
        let data = source.slice(start, header.compressed_size);
        let is_cut = data.is_err();
        let path = path_of(&header);
        let (path, content) = match path.split_once('|') {
            Some((link, target)) if header.is_directory() => {
                (link, Some(Content::Link(target.to_owned())))
            }
            _ if header.is_directory() => (path.as_str(), None),
            _ => (
                path.as_str(),
                Some(data.map(|_| file(source, offset, header.original_size)).into()),
            ),
        };
        let date = header.parse_last_modified().to_naive_utc();
        let date = date.and_then(|date| Timestamp::from_unix(date.and_utc().timestamp()));
        faults.extend(tree.insert(path, date, content).err().map(|error| error.at(offset)));
        if is_cut {
            break;
        }
        input.seek(SeekFrom::Start(start + header.compressed_size))?;
    }
    if members == 0 {
        return Err(faults.pop().unwrap_or_else(|| Error::damaged("there is no member").at(0)));
    }
    let listing = Asset::Container(Arc::new(tree.into_listing()));
    Ok(Document::with_fields(listing, json!({ "members": members })).with_faults(faults))
}

/// delharc would give `%e9` for `é`. On the Amiga, a comment follows the name after a zero.
fn path_of(header: &LhaHeader) -> String {
    let extra = |kind: u8| header.iter_extra().find_map(|extra| extra.strip_prefix(&[kind]));
    let name = text::until_nul(extra(EXT_HEADER_FILENAME).unwrap_or(&header.filename));
    let path = [extra(EXT_HEADER_PATH).unwrap_or_default(), b"/", name].concat();
    text::utf8_or_latin1(
        &path.iter().map(|&byte| if byte == 0xff { b'/' } else { byte }).collect::<Vec<u8>>(),
    )
}

fn file(archive: &Source, offset: u64, size: u64) -> File {
    let member = archive.tail(offset);
    File::lazy(size, move || {
        let member = member.clone();
        stream::unpacked(size, move || {
            let reader = LhaDecodeReader::new(BufReader::new(member.reader()));
            let reader = reader.map_err(|error| explain(error.into(), offset))?;
            if !reader.is_decoder_supported() {
                let method = text::latin1(&reader.header().compression);
                return Err(Error::unsupported(format!("method {method}"))
                    .in_format("lha")
                    .advise("Unpack it with `lha x`"));
            }
            Ok(Box::new(Decoder { reader, offset }))
        })
    })
}

struct Decoder {
    reader: LhaDecodeReader<BufReader<SourceReader>>,
    offset: u64,
}

impl Unpacker for Decoder {
    fn fill(&mut self, buffer: &mut [u8]) -> Result<()> {
        let unpacked = contain(|| self.reader.read_exact(buffer).map_err(Error::decoding));
        unpacked.map_err(|error| explain(error.into(), self.offset))
    }

    fn finish(&mut self) -> Result<()> {
        self.reader.crc_check().map(drop).map_err(|error| explain(error.into(), self.offset))
    }
}

fn explain(error: std::io::Error, offset: u64) -> Error {
    Error::decoding(error).at(offset).in_format("lha")
}
