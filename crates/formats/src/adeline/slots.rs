//! Parts that are reached through a table of offsets, in which several slots may share one part.

use std::collections::HashMap;
use std::hash::Hash;

use vestige_asset::{Cursor, Error, Result, limits};

use super::padded::Padded;
use super::wire::{Reader, Wire};

/// Numbered parts, with their order in the file and their sharing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Slots<T> {
    /// Unused bytes between the table and the first part.
    lead: Vec<u8>,
    /// In file order.
    parts: Vec<Padded<T>>,
    /// For each slot, an index into `parts`.
    slots: Vec<usize>,
}

/// What could be read, and the damage that cost the rest.
pub(super) type Salvaged<T> = (T, Option<Error>);

/// Refuses anything that was not read whole.
pub(super) fn intact<T>((value, fault): Salvaged<T>) -> Result<T> {
    fault.map_or(Ok(value), Err)
}

impl<T> Slots<T> {
    /// Gives each slot a part of its own, even where two are equal.
    pub fn apart(values: Vec<T>) -> Self {
        let slots = (0..values.len()).collect();
        Self { lead: Vec::new(), parts: values.into_iter().map(Padded::from).collect(), slots }
    }

    /// The number of slots.
    pub fn len(&self) -> usize {
        self.slots.len()
    }

    /// Whether there are no slots.
    pub fn is_empty(&self) -> bool {
        self.slots.is_empty()
    }

    /// The part in one slot.
    pub fn get(&self, slot: usize) -> Option<&T> {
        self.slots.get(slot).map(|&index| &self.parts[index].value)
    }

    /// The part in each slot.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.slots.iter().map(|&index| &self.parts[index].value)
    }

    /// Each stored part once, and for each slot its place among them.
    pub(super) fn distinct(&self) -> (impl Iterator<Item = &T>, &[usize]) {
        (self.parts.iter().map(|part| &part.value), &self.slots)
    }

    pub(super) fn unused_bytes(&self) -> usize {
        self.lead.len() + self.parts.iter().map(|part| part.spare.len()).sum::<usize>()
    }

    /// Takes away the file's last `N` bytes, if they belong to no part.
    pub(super) fn take_trailer<const N: usize>(&mut self) -> Option<[u8; N]> {
        let spare = &mut self.parts.last_mut()?.spare;
        let trailer = *spare.last_chunk()?;
        spare.truncate(spare.len() - N);
        Some(trailer)
    }
}

/// Equal parts are stored once.
impl<T: Clone + Eq + Hash> FromIterator<T> for Slots<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let (mut parts, mut known) = (Vec::new(), HashMap::new());
        let place = |value: T| {
            *known.entry(value).or_insert_with_key(|value: &T| {
                parts.push(Padded::from(value.clone()));
                parts.len() - 1
            })
        };
        let slots = values.into_iter().map(place).collect();
        Self { lead: Vec::new(), parts, slots }
    }
}

impl<T: Wire + Default> Slots<T> {
    /// Reads the parts at `offsets`, after a table of `table_size` bytes. A damaged part is left
    /// empty and named by `noun` in the fault; only the loss of all of them is an error.
    pub(super) fn salvage(
        bytes: &[u8],
        offsets: &[usize],
        table_size: usize,
        noun: &str,
    ) -> Result<Salvaged<Self>> {
        let mut starts = offsets.to_vec();
        starts.sort_unstable();
        starts.dedup();
        let slots: Vec<usize> =
            offsets.iter().map(|offset| starts.partition_point(|start| start < offset)).collect();
        let up_to = |from: usize, next: usize| {
            let end = starts.get(next).map_or(bytes.len(), |&start| start.min(bytes.len()));
            bytes.get(from..end).unwrap_or_default().to_vec()
        };
        // The games let a part run on into the next. Unchecked, that could multiply the file.
        let mut allowance = 2 * bytes.len() + 0x1_0000;
        let (mut parts, mut first_fault, mut lost) = (Vec::new(), None, 0);
        for (index, &start) in starts.iter().enumerate() {
            let mut reader = Reader::at(bytes, start);
            let value = if start < table_size {
                Err(Error::damaged("the offset points into the table").at(start))
            } else {
                reader.get()
            };
            allowance = allowance
                .checked_sub(reader.cursor.position() - start)
                .ok_or_else(|| Error::damaged(format!("the {noun}s overlap")).at(start))?;
            parts.push(match value {
                Ok(value) => Padded { value, spare: up_to(reader.cursor.position(), index + 1) },
                Err(error) => {
                    first_fault.get_or_insert((index, error));
                    lost += 1;
                    Padded::default()
                }
            });
        }
        let fault = first_fault.map(|(index, error)| {
            let slot = slots.iter().position(|&part| part == index).unwrap_or_default();
            let others = if lost > 1 { format!(" (and {} more)", lost - 1) } else { String::new() };
            error.within(format!("{noun} {slot}{others}"))
        });
        match fault {
            Some(fault) if lost == parts.len() => Err(fault),
            fault => Ok((Self { lead: up_to(table_size, 0), parts, slots }, fault)),
        }
    }

    /// Each slot's offset, and the bytes that follow a table of `table_size` bytes.
    pub(super) fn lay_out(&self, table_size: usize) -> Result<(Vec<usize>, Vec<u8>)> {
        let (mut starts, mut body) = (Vec::new(), self.lead.clone());
        for part in &self.parts {
            starts.push(table_size + body.len());
            body.extend(part.to_bytes()?);
        }
        Ok((self.slots.iter().map(|&index| starts[index]).collect(), body))
    }
}

/// Reads a table of u32 offsets whose first gives its size.
pub(super) fn read_offsets(bytes: &[u8]) -> Result<Vec<usize>> {
    let size = Cursor::new(bytes).u32()? as usize;
    if size < 4 || !size.is_multiple_of(4) || size > bytes.len() {
        return Err(Error::damaged("the data does not start with a table of offsets").at(0));
    }
    // Counted by the byte, since every slot is described by several values.
    limits::VALUES.check(size)?;
    let offsets = Reader::at(bytes, 0).table::<u32>(size / 4)?;
    Ok(offsets.into_iter().map(|offset| offset as usize).collect())
}

/// A table of u32 offsets, then `body`.
pub(super) fn with_offsets(offsets: &[usize], body: &[u8]) -> Vec<u8> {
    let table = offsets.iter().flat_map(|&offset| (offset as u32).to_le_bytes());
    table.chain(body.iter().copied()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn order_sharing_and_gaps_survive() {
        let bytes = [0, 0, 7, 1, 0, 8, 2, 0, 9];
        let slots = intact(Slots::<u16>::salvage(&bytes, &[6, 3, 6], 2, "word").unwrap()).unwrap();
        assert_eq!(slots.iter().collect::<Vec<_>>(), [&2, &1, &2]);
        assert_eq!(slots.unused_bytes(), 3);
        assert_eq!(slots.lay_out(2).unwrap(), (vec![6, 3, 6], bytes[2..].to_vec()));
    }

    #[test]
    fn a_bad_offset_costs_its_own_part() {
        let (slots, fault) = Slots::<u16>::salvage(&[0, 5, 0], &[1, 99, 0], 1, "word").unwrap();
        assert_eq!(slots.get(0), Some(&5));
        assert!(fault.unwrap().message().starts_with("word 2 (and 1 more): "));
        assert!(Slots::<u16>::salvage(&[0, 5, 0], &[99], 1, "word").is_err());
    }

    #[test]
    fn overlapping_parts_cannot_multiply_the_file() {
        let offsets: Vec<usize> = (0..1000).collect();
        let error = Slots::<Vec<u8>>::salvage(&[0; 1000], &offsets, 0, "list").unwrap_err();
        assert_eq!(error.message(), "the lists overlap");
    }
}
