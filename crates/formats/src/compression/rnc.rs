//! Rob Northen's ProPack. Each of its two methods has an old form, read backward, and a new one.

mod backward;
pub mod bundle;
mod huffman;
mod method2;

use crc_fast::CrcAlgorithm;
use vestige_asset::{Asset, Cursor, Document, Error, Likeness, Result, Sample, Source, json};

use super::output::Output;

const OLD_HEADER: usize = 12;
const NEW_HEADER: usize = 18;

/// A stream that has been unpacked.
#[derive(Debug)]
pub struct Unpacked {
    /// 1 or 2.
    pub method: u8,
    /// Whether it has the short header, without checksums.
    pub is_old: bool,
    /// The bytes that it took, header included.
    pub stream_size: usize,
    /// What it held.
    pub bytes: Vec<u8>,
}

/// Looks for the signature. A file in which more streams follow is a [`bundle`].
pub fn probe(sample: &Sample) -> Likeness {
    let is_packed = sample.has(0, b"RNC\x01") || sample.has(0, b"RNC\x02");
    Likeness::Signature.when(is_packed && bundle::probe(sample) == Likeness::No)
}

/// Unpacks a file.
pub fn read(source: &Source) -> Result<Document> {
    let Unpacked { method, is_old, stream_size, bytes } = unpack(&source.all()?)?;
    let fields = json!({
        "method": method,
        "form": if is_old { "old" } else { "new" },
        "unpacked_size": bytes.len(),
        "trailing_bytes": source.len() - stream_size as u64,
    });
    Ok(Document::with_fields(Asset::Packed(bytes.into()), fields))
}

/// The checksum of the new form's header.
pub fn checksum(bytes: &[u8]) -> u16 {
    crc_fast::checksum(CrcAlgorithm::Crc16Arc, bytes) as u16
}

/// Unpacks the stream at the start of `file`, in whichever of the four forms it is.
pub fn unpack(file: &[u8]) -> Result<Unpacked> {
    let mut header = Cursor::new(file);
    let [b'R', b'N', b'C', method @ (1 | 2)] = header.array()? else {
        return Err(Error::damaged("the signature `RNC` with method 1 or 2 is missing").at(0));
    };
    let size = header.u32_be()?;
    let packed_size = header.u32_be()? as usize;
    let mut output = Output::new(size)?;
    let stream = |header: usize| file.get(..header.checked_add(packed_size)?);

    // No flag tells the forms apart, but only a new stream matches its checksum.
    let (unpacked_crc, packed_crc) = (header.u16_be(), header.u16_be());
    if let Some(stream) = stream(NEW_HEADER)
        && Ok(checksum(&stream[NEW_HEADER..])) == packed_crc
    {
        let decode = if method == 1 { huffman::decode } else { method2::decode };
        decode(stream, &mut output)?;
        let bytes = output.finish();
        if Ok(checksum(&bytes)) != unpacked_crc {
            return Err(
                Error::damaged("the unpacked data does not match its checksum").at(OLD_HEADER)
            );
        }
        return Ok(Unpacked { method, is_old: false, stream_size: stream.len(), bytes });
    }
    let stream = stream(OLD_HEADER).ok_or_else(|| {
        Error::damaged(format!("the file ends inside its {packed_size} packed bytes"))
            .at(file.len())
    })?;
    backward::decode(stream, method, &mut output).map_err(|error| {
        error.within("it fails the checksum of the new form, and read as the old form")
    })?;
    let mut bytes = output.finish();
    bytes.reverse();
    Ok(Unpacked { method, is_old: true, stream_size: stream.len(), bytes })
}

/// A new stream opens with two flags, and the second says that its literals are enciphered.
fn check_not_enciphered(is_enciphered: bool) -> Result<()> {
    if !is_enciphered {
        return Ok(());
    }
    Err(Error::unsupported("the data is enciphered with a key that the file does not hold")
        .at(NEW_HEADER)
        .advise("Unpack it with ProPack and its key"))
}
