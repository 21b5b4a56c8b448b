//! HQR, the archive of every Adeline game: a table of offsets, then records.

mod record;
mod write;

use std::sync::Arc;

use record::Record;
use vestige_asset::{
    Asset, Container, Content, Document, Entry, Error, Fields, Likeness, Listing, Result, Sample,
    Source, json, limits,
};
pub use write::{Item, Slot, write};

/// An HQR has no signature, so the table must agree with the file's length and its first record.
pub fn probe(sample: &Sample) -> Likeness {
    let fits = || {
        let source = sample.source;
        let table_size = first_offset(sample.head)?;
        let end = u32::from_le_bytes(source.array(table_size.checked_sub(4)?).ok()?);
        let record =
            (u64::from(end) == source.len()).then(|| Record::read(source, table_size).ok())??;
        let table = read_table(source).ok()?;
        let next = table.iter().copied().filter(|&offset| offset > table_size).min()?;
        let is_tiled = hidden_records(source, record.end(), next).1 == 0;
        (record.end() <= next && is_tiled && table.iter().all(|&offset| offset <= source.len()))
            .then_some(())
    };
    if fits().is_some() { Likeness::Likely } else { Likeness::Possible }
}

/// Reads the table and every record's header. Entries are unpacked when they are opened.
pub fn read(source: &Source) -> Result<Document> {
    let archive = Arc::new(Archive::read(source)?);
    let notes = (archive.unused_bytes > 0)
        .then(|| format!("{} bytes belong to no entry", archive.unused_bytes));
    Ok(Document::new(Asset::Container(archive.clone()), move || archive.fields()).with_notes(notes))
}

/// An archive whose table has been read.
pub struct Archive {
    source: Source,
    slots: Vec<Stored>,
    unused_bytes: u64,
}

enum Stored {
    Blank,
    /// The same offset as this earlier slot.
    Repeat(usize),
    /// The entry, then the hidden ones that follow it.
    Records(Vec<Result<Record>>),
}

impl Archive {
    /// Fails only if the table is unusable. A bad record spoils its own entry.
    pub fn read(source: &Source) -> Result<Self> {
        let mut table = read_table(source)?;
        let table_size = 4 * table.len() as u64;
        // The last slot holds the file's length. A few tools leave it out.
        let last = table[table.len() - 1];
        let end = if last >= table_size
            && Record::read(source, last).is_ok_and(|r| r.end() == source.len() && r.size > 0)
        {
            source.len()
        } else {
            table.pop();
            if last < table_size { source.len() } else { last }
        };

        let mut order: Vec<usize> =
            (0..table.len()).filter(|&i| ![0, end].contains(&table[i])).collect();
        order.sort_by_key(|&index| table[index]);
        let mut slots: Vec<Stored> = table.iter().map(|_| Stored::Blank).collect();
        let mut groups = order.chunk_by(|&a, &b| table[a] == table[b]).peekable();
        let (mut unused_bytes, mut count) = (source.len().saturating_sub(end), 0);
        while let Some(group) = groups.next() {
            let offset = table[group[0]];
            let next = groups.peek().map_or(end, |group| table[group[0]].min(end));
            let mut records = vec![if offset < table_size {
                Err(Error::damaged("the slot points into the table").at(4 * group[0]))
            } else {
                Record::read(source, offset)
            }];
            if let Ok(first) = &records[0] {
                let (hidden, unused) = hidden_records(source, first.end(), next);
                records.extend(hidden);
                unused_bytes += unused;
            }
            count += records.len();
            limits::ENTRIES.check(count)?;
            slots[group[0]] = Stored::Records(records);
            group[1..].iter().for_each(|&index| slots[index] = Stored::Repeat(group[0]));
        }
        Ok(Self { source: source.clone(), slots, unused_bytes })
    }

    /// The number of slots, blank ones included.
    pub fn len(&self) -> usize {
        self.slots.len()
    }

    /// Whether there are no slots.
    pub fn is_empty(&self) -> bool {
        self.slots.is_empty()
    }

    /// One entry's bytes, unpacked. `None` if the slot is blank or past the last.
    pub fn entry(&self, index: usize) -> Result<Option<Source>> {
        let slot = match self.slots.get(index) {
            Some(Stored::Repeat(first)) => self.slots.get(*first),
            slot => slot,
        };
        let record = slot.and_then(|slot| slot.records().first());
        record.map(|record| record.clone()?.file(&self.source).open()).transpose()
    }

    /// An entry's unpacked size, without unpacking it.
    pub fn size_of(&self, index: usize) -> Option<u64> {
        Some(self.records_of(index).first()?.as_ref().ok()?.size.into())
    }

    /// The unpacked sizes of an entry and the hidden ones after it. 0 for one that is damaged.
    pub fn chain_sizes(&self, index: usize) -> impl ExactSizeIterator<Item = u64> {
        self.records_of(index).iter().map(|record| record.as_ref().map_or(0, |r| r.size.into()))
    }

    /// One link of [`Archive::chain`]: the entry itself if `hidden` is 0.
    pub fn link(&self, index: usize, hidden: usize) -> Option<Result<Source>> {
        let record = self.records_of(index).get(hidden)?.clone();
        Some(record.and_then(|record| record.file(&self.source).open()))
    }

    /// The same as it is stored, to be put into another archive.
    pub fn item(&self, index: usize, hidden: usize) -> Option<Result<Item>> {
        let record = self.records_of(index).get(hidden)?.clone();
        Some(record.and_then(|record| record.item(&self.source)))
    }

    /// The first slot that has the same offset as this one.
    pub fn owner(&self, index: usize) -> usize {
        if let Some(Stored::Repeat(first)) = self.slots.get(index) { *first } else { index }
    }

    fn records_of(&self, index: usize) -> &[Result<Record>] {
        match self.slots.get(index) {
            Some(Stored::Repeat(first)) => self.slots[*first].records(),
            other => other.map_or(&[][..], Stored::records),
        }
    }

    /// An entry and the hidden ones after it, which a game reaches by reading on. A repeated slot
    /// leads to the same ones.
    pub fn chain(&self, index: usize) -> impl Iterator<Item = Result<Source>> {
        self.records_of(index).iter().map(|record| record.clone()?.file(&self.source).open())
    }

    /// Each entry's name and record. A repeated slot owns no hidden entries.
    fn records(&self) -> impl Iterator<Item = (String, &Result<Record>)> {
        self.slots.iter().enumerate().flat_map(|(index, slot)| {
            let records = match slot {
                Stored::Repeat(first) => &self.slots[*first].records()[..1],
                own => own.records(),
            };
            records.iter().enumerate().map(move |(hidden, record)| {
                (if hidden == 0 { index.to_string() } else { format!("{index}.{hidden}") }, record)
            })
        })
    }

    fn fields(&self) -> Fields {
        let count = |test: fn(&Stored) -> bool| self.slots.iter().filter(|slot| test(slot)).count();
        let entries = self.records().filter_map(|(name, record)| {
            let record = record.as_ref().ok()?;
            Some(json!({
                "name": name,
                "offset": record.offset,
                "size": record.size,
                "packed_size": record.packed_size,
                "method": record.method_name(),
            }))
        });
        json!({
            "slots": self.slots.len(),
            "blank": count(|slot| matches!(slot, Stored::Blank)),
            "repeated": count(|slot| matches!(slot, Stored::Repeat(_))),
            "hidden": self.slots.iter().map(|slot| slot.records().len().saturating_sub(1)).sum::<usize>(),
            "entries": entries.collect::<Vec<_>>(),
        })
    }
}

impl Stored {
    fn records(&self) -> &[Result<Record>] {
        if let Self::Records(records) = self { records } else { &[] }
    }
}

impl Container for Archive {
    fn list(&self) -> Result<Listing> {
        let entries = self.records().map(|(name, record)| {
            Entry::new(name, Content::from(record.clone().map(|record| record.file(&self.source))))
        });
        Ok(Listing { entries: entries.collect(), faults: Vec::new(), numbered: true })
    }
}

/// The first record follows the table, so its offset is the table's size. Voice archives start
/// with blank slots.
fn first_offset(head: &[u8]) -> Option<u64> {
    let mut offsets = head.as_chunks().0.iter().map(|&word| u64::from(u32::from_le_bytes(word)));
    let blanks = offsets.clone().position(|offset| offset != 0)?;
    offsets.nth(blanks).filter(|size| size % 4 == 0 && size / 4 > blanks as u64)
}

fn read_table(source: &Source) -> Result<Vec<u64>> {
    let size = match first_offset(&source.head(Sample::HEAD)?) {
        Some(size) => Some(size),
        None => first_offset(&source.head(4 * limits::ENTRIES.most)?),
    };
    let size = size
        .ok_or_else(|| Error::damaged("the file does not start with a table of offsets").at(0))?;
    if size > source.len() {
        let message = format!("the table claims {size} bytes of a file of {}", source.len());
        return Err(Error::damaged(message).at(0));
    }
    limits::ENTRIES.check(size / 4)?;
    let bytes = source.bytes(0, size)?;
    let mut table: Vec<u64> =
        bytes.as_chunks().0.iter().map(|&w| u32::from_le_bytes(w).into()).collect();
    // If the first entry is not the first record, the table ends where an earlier record starts.
    let mut slots = table.len();
    for (index, &offset) in table.iter().enumerate() {
        let is_earlier = index < slots && (index as u64 + 2..slots as u64).contains(&(offset / 4));
        if is_earlier && offset % 4 == 0 && table[offset as usize / 4 - 1] == source.len() {
            slots = offset as usize / 4;
        }
    }
    table.truncate(slots);
    Ok(table)
}

/// The records between two entries, and the count of bytes there that are no record.
fn hidden_records(source: &Source, mut offset: u64, end: u64) -> (Vec<Result<Record>>, u64) {
    let mut records = Vec::new();
    while offset + Record::HEADER <= end && limits::ENTRIES.check(records.len()).is_ok() {
        match Record::read(source, offset) {
            Ok(record) if record.end() <= end && record.is_plausible() => {
                offset = record.end();
                records.push(Ok(record));
            }
            // The table promises more than the file has, so this is a loss and not padding.
            Err(error) if end > source.len() => {
                records.push(Err(error));
                return (records, 0);
            }
            Err(error)
                if let Some(next) =
                    Record::end_by_sizes(source, offset).filter(|next| *next <= end) =>
            {
                offset = next;
                records.push(Err(error));
            }
            _ => break,
        }
    }
    let unused = end.saturating_sub(offset);
    // Zeros read as empty records. They are padding unless they fill the gap exactly.
    while unused > 0 && records.last().is_some_and(|last| last.as_ref().is_ok_and(|r| r.size == 0))
    {
        records.pop();
        offset -= Record::HEADER;
    }
    (records, end.saturating_sub(offset))
}

#[cfg(test)]
mod tests;
