//! gzip, in which floppy images are passed around (`.adz`).

use std::io::{BufReader, Read, Seek};

use flate2::bufread::GzDecoder;
use vestige_asset::{Asset, Document, Error, Likeness, Result, Sample, Source, json, limits};

use super::inflate::Member;

const SIGNATURE: [u8; 3] = [0x1f, 0x8b, 8];
/// Up to this much is kept from the first pass, which is enough for any floppy.
const KEPT: u64 = 4 << 20;

/// Looks for the signature.
pub fn probe(sample: &Sample) -> Likeness {
    Likeness::Signature.when(sample.has(0, &SIGNATURE))
}

/// Unpacks everything once. The size in the trailer is of no use when the file has been cut,
/// padded or joined to another.
pub fn read(source: &Source) -> Result<Document> {
    let mut input = BufReader::with_capacity(64 << 10, source.reader());
    let mut buffer = vec![0; 64 << 10];
    let (mut parts, mut total, mut fault) = (Vec::new(), 0, None);
    while fault.is_none()
        && (parts.is_empty() || source.array(input.stream_position()?) == Ok(SIGNATURE))
    {
        limits::ENTRIES.check(parts.len())?;
        let mut decoder = GzDecoder::new(&mut input);
        let start = decoder.get_mut().stream_position()?;
        let (mut kept, mut size) = (Vec::new(), 0);
        loop {
            let count = match decoder.read(&mut buffer) {
                Ok(0) => break,
                Ok(count) => count,
                Err(error) => {
                    fault = Some(Error::decoding(error).at(decoder.get_mut().stream_position()?));
                    break;
                }
            };
            (size, total) = (size + count as u64, total + count as u64);
            limits::STREAMED.check(total).and(limits::total_output(source.len()).check(total))?;
            if total <= KEPT {
                kept.extend(&buffer[..count]);
            }
        }
        let (archive, range) = (source.clone(), start..source.len());
        let member = Member { format: "gzip", archive, range, is_deflated: true, size, crc: None };
        parts.push(if total <= KEPT { kept.into() } else { member.open()? });
    }
    if let (0, Some(fault)) = (total, &fault) {
        return Err(fault.clone());
    }
    let unpacked = Asset::Packed(Source::join(parts));
    Ok(Document::with_fields(unpacked, json!({ "unpacked_size": total })).with_faults(fault))
}
