//! LBA2's entities: entry 44 of `RESS.HQR`, a table of offsets and then the entities.

use std::sync::Arc;

use vestige_asset::{Asset, Cursor, Document, Error, Fields, Result, Source, json, limits};

use super::{Entity, Game, describe};

/// The entry of `RESS.HQR` that holds the table.
pub const ENTRY: usize = 44;
const SLOT_SIZE: usize = 4;

/// All of LBA2's entities.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct EntityTable {
    /// What each entity number means. The last is normally [`Slot::End`].
    pub slots: Vec<Slot>,
    /// In stored order, each once however many slots lead to it.
    pub entities: Vec<Entity>,
}

/// One offset of the table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    /// An index into [`EntityTable::entities`].
    Entity(usize),
    /// The length of the file.
    End,
    /// An offset into the table itself, or past the end.
    Stray(u32),
}

impl EntityTable {
    /// Reads the table. A damaged entity is no error: see [`Entity::fault`].
    pub fn read(bytes: &[u8]) -> Result<Self> {
        limits::VALUES.check(bytes.len())?;
        let first = Cursor::new(bytes).u32()? as usize;
        if first == 0 || !first.is_multiple_of(SLOT_SIZE) || first > bytes.len() {
            return Err(Error::damaged(format!("a table of offsets cannot be {first} bytes")).at(0));
        }
        let offsets = bytes[..first].as_chunks().0.iter().copied().map(u32::from_le_bytes);
        let mut starts: Vec<usize> = (offsets.clone().map(|offset| offset as usize))
            .filter(|offset| (first..bytes.len()).contains(offset))
            .collect();
        starts.sort_unstable();
        starts.dedup();

        let slot = |offset: u32| match starts.binary_search(&(offset as usize)) {
            Ok(index) => Slot::Entity(index),
            Err(_) if offset as usize == bytes.len() => Slot::End,
            Err(_) => Slot::Stray(offset),
        };
        let entity = |(&start, end): (&usize, usize)| {
            let entity = Entity::read(Game::Lba2, &bytes[start..end]);
            Entity { fault: entity.fault.map(|fault| fault.shifted(start as u64)), ..entity }
        };
        let ends = starts.iter().copied().skip(1).chain([bytes.len()]);
        Ok(Self {
            slots: offsets.map(slot).collect(),
            entities: starts.iter().zip(ends).map(entity).collect(),
        })
    }

    /// The table as the game stores it.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let (mut out, mut starts) = (vec![0; self.slots.len() * SLOT_SIZE], Vec::new());
        for (index, entity) in self.entities.iter().enumerate() {
            starts.push(out.len() as u32);
            let bytes = entity.to_bytes(Game::Lba2);
            out.extend(bytes.map_err(|error| error.within(format!("stored entity {index}")))?);
        }
        let end = out.len() as u32;
        for (slot, place) in self.slots.iter().zip(out.as_chunks_mut().0) {
            let offset = match *slot {
                Slot::Entity(index) => *starts.get(index).ok_or_else(|| {
                    Error::unsupported(format!("a slot leads to entity {index}, which is missing"))
                })?,
                Slot::End => end,
                Slot::Stray(offset) => offset,
            };
            *place = offset.to_le_bytes();
        }
        Ok(out)
    }

    /// The entity that scenes mean by `number`.
    pub fn get(&self, number: usize) -> Option<&Entity> {
        match *self.slots.get(number)? {
            Slot::Entity(index) => self.entities.get(index),
            Slot::End | Slot::Stray(_) => None,
        }
    }

    /// For each slot but the closing one, what it leads to.
    pub(super) fn members(&self) -> Vec<Member<'_>> {
        let mut first_numbers = vec![None; self.entities.len()];
        let slots = self.slots.strip_suffix(&[Slot::End]).unwrap_or(&self.slots);
        let member = |(number, slot): (usize, &Slot)| match *slot {
            Slot::Entity(index) => match *first_numbers[index].get_or_insert(number) {
                first if first == number => Member::Own(&self.entities[index]),
                first => Member::SameAs(first),
            },
            Slot::End | Slot::Stray(0) => Member::Blank,
            Slot::Stray(offset) => Member::Lost(offset),
        };
        slots.iter().enumerate().map(member).collect()
    }

    fn describe(&self, describe: impl Fn(&Entity) -> Fields) -> Fields {
        let member = |(number, member)| {
            let mut fields = json!({ "number": number });
            let rest = match member {
                Member::Own(entity) => describe(entity),
                Member::SameAs(first) => json!({ "same_as": first }),
                Member::Blank => json!({ "blank": true }),
                Member::Lost(offset) => json!({ "stray_offset": offset }),
            };
            for (key, value) in rest.as_object().into_iter().flatten() {
                fields[key] = value.clone();
            }
            fields
        };
        self.members().into_iter().enumerate().map(member).collect()
    }
}

pub(super) enum Member<'a> {
    Own(&'a Entity),
    SameAs(usize),
    Blank,
    Lost(u32),
}

/// Gives every entity. One that is damaged costs only its own end.
pub fn read(source: &Source) -> Result<Document> {
    let table = EntityTable::read(&source.all()?)?;
    let (mut faults, mut oddities) = (Vec::new(), Vec::new());
    for (number, member) in table.members().into_iter().enumerate() {
        let name = format!("entity {number}");
        match member {
            Member::Own(entity) => {
                faults.extend(entity.fault.clone().map(|fault| fault.within(&name)));
                oddities
                    .extend(describe::oddities(entity).iter().map(|it| format!("{name}: {it}")));
            }
            Member::Lost(offset) => {
                let fault = Error::damaged(format!("{name}: no entity can start at {offset}"));
                faults.push(fault.at(number * SLOT_SIZE));
            }
            Member::SameAs(_) | Member::Blank => {}
        }
    }
    let notes = describe::notes(&table.entities);
    let table = Arc::new(table);
    let whole = Arc::clone(&table);
    let data = Asset::data(move || json!({ "table": whole.describe(describe::whole) }));
    Ok(Document::new(data, move || json!({ "entities": table.describe(describe::summary) }))
        .with_faults(faults)
        .with_notes(notes)
        .with_oddities(oddities))
}
