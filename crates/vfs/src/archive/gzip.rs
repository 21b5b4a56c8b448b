//! gzip, in which floppy images are passed around (`.adz`).

use std::io::{BufReader, Read, Seek};
use std::sync::Arc;

use flate2::bufread::GzDecoder;
use vestige_asset::stream::{self, Unpacker};
use vestige_asset::{Asset, Document, Error, Likeness, Result, Sample, Source, json, limits};

use super::inflate::{Decoder, Member};
use crate::Node;

const SIGNATURE: [u8; 3] = [0x1f, 0x8b, 8];
/// Up to this much is kept from the first pass, which is enough for any floppy.
const KEPT: u64 = 4 << 20;

/// Looks for the signature.
pub fn probe(sample: &Sample) -> Likeness {
    Likeness::Signature.when(sample.has(0, &SIGNATURE))
}

/// Unpacks `source`, which was found at `node`, once. The size in the trailer is of no use when the
/// file has been cut, padded or joined to another.
pub fn read(source: &Source, node: &Node) -> Result<Document> {
    let output = limits::total_output(node.size_on_disk());
    let mut input = BufReader::with_capacity(64 << 10, source.reader());
    let mut buffer = vec![0; 64 << 10];
    let (mut members, mut kept, mut total, mut fault) = (Vec::new(), Vec::new(), 0, None);
    while fault.is_none()
        && (members.is_empty() || source.array(input.stream_position()?) == Ok(SIGNATURE))
    {
        limits::ENTRIES.check(members.len() + 1)?;
        let mut decoder = GzDecoder::new(&mut input);
        let (start, before) = (decoder.get_mut().stream_position()?, total);
        loop {
            let count = match decoder.read(&mut buffer) {
                Ok(0) => break,
                Ok(count) => count,
                Err(error) => {
                    fault = Some(Error::decoding(error).at(decoder.get_mut().stream_position()?));
                    break;
                }
            };
            total += count as u64;
            limits::STREAMED.check(total).and(output.check(total))?;
            if total <= KEPT {
                kept.extend(&buffer[..count]);
            }
        }
        let (archive, size) = (source.clone(), total - before);
        let range = start..source.len();
        members.push(Member { format: "gzip", archive, range, is_deflated: true, size, crc: None });
    }
    if let (0, Some(fault)) = (total, &fault) {
        return Err(fault.clone());
    }
    let unpacked = if total <= KEPT { kept.into() } else { Chain::open(members.into(), total)? };
    let fields = json!({ "unpacked_size": total });
    Ok(Document::with_fields(Asset::Packed(unpacked), fields).with_faults(fault))
}

/// All members as one stream. Some packers start one every 64 KiB, and a stream for each would
/// keep the whole file in memory.
#[derive(Clone)]
struct Chain {
    members: Arc<[Member]>,
    current: usize,
    decoder: Decoder,
    /// What the current member has yet to give.
    left: u64,
}

impl Chain {
    fn open(members: Arc<[Member]>, size: u64) -> Result<Source> {
        stream::unpacked(size, move || Ok(Box::new(Self::at(members.clone(), 0))))
    }

    fn at(members: Arc<[Member]>, current: usize) -> Self {
        Self { decoder: members[current].decoder(), left: members[current].size, members, current }
    }
}

impl Unpacker for Chain {
    fn fill(&mut self, mut buffer: &mut [u8]) -> Result<()> {
        while !buffer.is_empty() {
            if self.left == 0 {
                *self = Self::at(self.members.clone(), self.current + 1);
            }
            let (piece, rest) = buffer.split_at_mut(self.left.min(buffer.len() as u64) as usize);
            self.decoder.fill(piece)?;
            (self.left, buffer) = (self.left - piece.len() as u64, rest);
        }
        Ok(())
    }

    fn duplicate(&self) -> Option<Box<dyn Unpacker>> {
        Some(Box::new(self.clone()))
    }
}
