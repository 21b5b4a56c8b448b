//! ArcD, the Huffman and LZ packing of Liberation's texts.

use vestige_asset::{Asset, Cursor, Document, Error, Likeness, Result, Sample, Source, json};

use super::output::{Output, ends_early, peek};
use super::prefix_code::PrefixCode;

const SIGNATURE: &[u8] = b"ArcD";
const HEADER: usize = 12;
/// In place of the first table's size, this marks a block of plain bytes.
const STORED_BLOCK: usize = 31;
/// From this offset on, a match is one byte longer.
const FAR: usize = 512;

/// Looks for the signature.
pub fn probe(sample: &Sample) -> Likeness {
    Likeness::Signature.when(sample.has(0, SIGNATURE))
}

/// Unpacks a file.
pub fn read(source: &Source) -> Result<Document> {
    let bytes = unpack(&source.all()?)?;
    let fields = json!({ "unpacked_size": bytes.len() });
    Ok(Document::with_fields(Asset::Packed(bytes.into()), fields))
}

/// Unpacks a whole file, header included.
pub fn unpack(file: &[u8]) -> Result<Vec<u8>> {
    let mut header = Cursor::new(file);
    if header.take(SIGNATURE.len())? != SIGNATURE {
        return Err(Error::damaged("the signature `ArcD` is missing").at(0));
    }
    let mut output = Output::new(header.u32_be()?)?;
    // The packed size is of no use: nobody knows whether it counts the header.
    header.skip(4)?;
    let mut bits = Bits { file, position: HEADER, queue: 0, count: 0 };
    bits.top_up();
    let mut tables = [const { None }; 3];
    while !output.is_full() {
        block(&mut bits, &mut tables, &mut output)
            .map_err(|e| e.at(bits.position.min(file.len())))?;
    }
    Ok(output.finish())
}

fn block(bits: &mut Bits, tables: &mut [Option<PrefixCode>; 3], output: &mut Output) -> Result<()> {
    let count = bits.take(16)?;
    if count == 0 {
        return Err(ends_early());
    }
    let first_size = bits.take(5)?;
    if first_size == STORED_BLOCK {
        return bits.literals(count, output);
    }
    for (index, table) in tables.iter_mut().enumerate() {
        let size = if index == 0 { first_size } else { bits.take(5)? };
        if size > 0 {
            *table = Some(read_table(bits, size)?);
        }
    }
    let [Some(runs), Some(offsets), Some(lengths)] = tables else {
        return Err(Error::damaged("a block keeps a table that no earlier block set"));
    };
    for index in 0..count {
        if index > 0 {
            let offset = bits.number(offsets)?;
            let length = bits.number(lengths)? + 2 + usize::from(offset >= FAR);
            output.repeat(offset + 1, length)?;
        }
        let run = bits.number(runs)?;
        bits.literals(run, output)?;
        if output.is_full() {
            break;
        }
    }
    Ok(())
}

fn read_table(bits: &mut Bits, size: usize) -> Result<PrefixCode> {
    let lengths = (0..size).map(|_| Ok(bits.take(4)? as u8)).collect::<Result<Vec<u8>>>()?;
    if lengths[size - 1] == 0 {
        PrefixCode::single(size - 1)
    } else {
        PrefixCode::from_lengths(&lengths)
    }
}

/// Bits and literal bytes share one position, and the bits run a word ahead of their use.
struct Bits<'a> {
    file: &'a [u8],
    position: usize,
    queue: u64,
    count: u32,
}

impl Bits<'_> {
    /// A word past the end may be fetched, since a file can end without it, but never used.
    fn top_up(&mut self) {
        while self.count < 16 && self.position + 2 <= self.file.len() {
            self.queue |=
                u64::from(u16::from_be_bytes(peek(self.file, self.position))) << self.count;
            self.position += 2;
            self.count += 16;
        }
    }

    fn take(&mut self, width: u32) -> Result<usize> {
        self.count = self.count.checked_sub(width).ok_or_else(ends_early)?;
        let value = self.queue & ((1 << width) - 1);
        self.queue >>= width;
        self.top_up();
        Ok(value as usize)
    }

    fn number(&mut self, table: &PrefixCode) -> Result<usize> {
        let next_word = u64::from(u16::from_be_bytes(peek(self.file, self.position)));
        let (number, width) = table.decode(self.queue | next_word << self.count)?;
        self.take(width / 2)?;
        self.take(width - width / 2)?;
        Ok(number)
    }

    fn literals(&mut self, count: usize, output: &mut Output) -> Result<()> {
        output.literals(self.file, self.position, count)?;
        self.position += count;
        Ok(())
    }
}
