//! A file of several RNC streams with no directory, as holds Liberation's animations on the CD32.
//! The streams are found by their headers.

use std::ops::Range;
use std::sync::Arc;

use memchr::memmem;
use vestige_asset::{
    Asset, Document, Entry, Error, Likeness, Listing, Result, Sample, Source, json, limits,
};

use super::{NEW_HEADER, OLD_HEADER, checksum};

/// How far into any file a first stream is sought.
const NEAR: u64 = 128 << 10;
/// How far a stream is sought where there is reason to expect one.
const FAR: u64 = 8 << 20;
/// An Amiga program may carry its data behind its code.
const AMIGA_PROGRAM: &[u8] = &[0, 0, 3, 0xf3];

/// Looks for two streams.
pub fn probe(sample: &Sample) -> Likeness {
    let reach = if sample.has(0, AMIGA_PROGRAM) { FAR } else { NEAR };
    let seek = |from: u64, reach: u64| {
        let file = sample.source.tail(from);
        let stream = if from == 0 && file.len() <= Sample::HEAD {
            next_stream(sample.head, file.len())
        } else {
            next_stream(&file.head(reach).ok()?, file.len())
        };
        stream.map(|stream| from + stream.end as u64)
    };
    Likeness::Likely.when(seek(0, reach).and_then(|end| seek(end, FAR)).is_some())
}

/// Lists the streams by number, still packed. Other bytes are named after the stream beside them,
/// as `3.before` or `20.after`.
pub fn read(source: &Source) -> Result<Document> {
    let file = source.all()?;
    let entry = |name: String, span: Range<usize>| {
        (!span.is_empty())
            .then(|| Entry::new(name, source.slice(span.start as u64, span.len() as u64)))
    };
    let (mut entries, mut streams, mut position) = (Vec::new(), Vec::new(), 0);
    while let Some(found) = next_stream(&file[position..], (file.len() - position) as u64) {
        limits::ENTRIES.check(entries.len() + 2)?;
        let (number, start) = (streams.len(), position + found.start);
        let end = start + exact_size(&file[start..], found.len());
        entries.extend(entry(format!("{number}.before"), position..start));
        entries.extend(entry(number.to_string(), start..end));
        streams.push((start, end - start));
        position = end;
    }
    let last =
        streams.len().checked_sub(1).ok_or_else(|| Error::damaged("it holds no RNC stream"))?;
    entries.extend(entry(format!("{last}.after"), position..file.len()));
    let listing = Listing { numbered: true, ..entries.into() };
    Ok(Document::new(Asset::Container(Arc::new(listing)), move || {
        let streams =
            streams.iter().map(|(offset, size)| json!({ "offset": offset, "size": size }));
        json!({ "streams": streams.collect::<Vec<_>>() })
    }))
}

/// The first stream whose header is in `bytes`, the start of a file of `size` bytes. It is
/// measured as if it had the old form.
fn next_stream(bytes: &[u8], size: u64) -> Option<Range<usize>> {
    memmem::find_iter(bytes, b"RNC").find_map(|start| {
        let [[_, _, _, 1 | 2], unpacked, packed, ..] = *bytes[start..].as_chunks().0 else {
            return None;
        };
        let [unpacked, packed] = [unpacked, packed].map(|size| u64::from(u32::from_be_bytes(size)));
        let end = (start + OLD_HEADER) as u64 + packed;
        // An unpacker's own code holds the signature too, but no such sizes after it.
        let is_plausible = (1..=limits::UNPACKED.most).contains(&unpacked)
            && (1..=2 * unpacked + 64).contains(&packed);
        (is_plausible && end <= size).then_some(start..end as usize)
    })
}

/// A stream of the new form, which its checksum gives away, has a longer header.
fn exact_size(stream: &[u8], old_size: usize) -> usize {
    let new_size = old_size + NEW_HEADER - OLD_HEADER;
    let is_new = |packed| stream[14..16] == checksum(packed).to_be_bytes();
    if stream.get(NEW_HEADER..new_size).is_some_and(is_new) { new_size } else { old_size }
}

#[cfg(test)]
mod tests {
    use vestige_asset::Content;

    use super::*;
    use crate::compression::rnc;
    use crate::testing::survives_damage;

    /// The old form of method 2, holding one literal.
    fn old(byte: u8) -> Vec<u8> {
        [&b"RNC\x02\0\0\0\x01\0\0\0\x03"[..], &[byte, 0xa0, 0xab]].concat()
    }

    fn likenesses(parts: &[&[u8]]) -> [Likeness; 2] {
        let source = Source::from(parts.concat());
        let sample = Sample { head: &source.head(Sample::HEAD).unwrap(), source: &source };
        [probe(&sample), rnc::probe(&sample)]
    }

    #[test]
    fn two_streams_are_a_bundle_and_one_with_padding_is_not() {
        use Likeness::{Likely, No, Signature};
        let (stream, far) = (old(1), vec![0; NEAR as usize]);
        assert_eq!(likenesses(&[&stream, &far, &stream]), [Likely, No]);
        assert_eq!(likenesses(&[&[7; 5000], &stream, &stream]), [Likely, No]);
        assert_eq!(likenesses(&[&stream, b"RNC\x02 is only text"]), [No, Signature]);
        assert_eq!(likenesses(&[&far, &stream, &stream]), [No, No]);
        assert_eq!(likenesses(&[AMIGA_PROGRAM, &far, &stream, &stream]), [Likely, No]);
    }

    #[test]
    fn every_byte_is_in_exactly_one_entry() {
        let sum = checksum(b"xy").to_be_bytes();
        let new = [&b"RNC\x01\0\0\0\x01\0\0\0\x02\0\0"[..], &sum, b"\0\0xy"].concat();
        let parts = [b"code".to_vec(), old(1), new, vec![0], old(2), b"end".to_vec()];
        survives_damage(&parts.concat(), probe, read);
        let Asset::Container(bundle) = read(&parts.concat().into()).unwrap().asset else {
            panic!()
        };
        let entries = bundle.list().unwrap().entries;
        let names: Vec<&str> = entries.iter().map(|entry| &*entry.name).collect();
        assert_eq!(names, ["0.before", "0", "1", "2.before", "2", "2.after"]);
        for (entry, part) in entries.iter().zip(&parts) {
            let Content::File(file) = &entry.content else { panic!() };
            assert_eq!(file.open().unwrap().all().unwrap(), &part[..]);
        }
        assert_eq!(rnc::unpack(&parts[4]).unwrap().bytes, [2]);
    }
}
