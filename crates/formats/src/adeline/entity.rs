//! Entities: which bodies and animations a kind of actor has, under the numbers that scripts use,
//! and what happens on the keyframes of each animation.
//!
//! LBA1 keeps one in each entry of `FILE3D.HQR`. LBA2 keeps all in one [`table`].

mod actions;
mod describe;
pub mod table;
#[cfg(test)]
mod tests;
pub mod text;

use std::sync::Arc;

use vestige_asset::{Asset, Cursor, Document, Error, Result, Source, json, limits};

use super::Game;
use super::script::Width;
pub use actions::{Action, Effect};

const BODY: u8 = 1;
const ANIMATION: u8 = 3;
const END: u8 = 255;

/// A kind of actor, read as far as it can be.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Entity {
    /// In stored order. Where two have the same number, the games use the first.
    pub records: Vec<Record>,
    /// What follows the end mark or, if there is a fault, the last whole record.
    pub trailing: Vec<u8>,
    /// Why the end mark was not reached.
    pub fault: Option<Error>,
}

/// One record of an entity.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Record {
    /// An entry of `BODY.HQR`.
    Body(Link),
    /// An entry of `ANIM.HQR`.
    Animation(Link),
    /// A record that the games pass over.
    Other {
        /// Its kind.
        code: u8,
        /// Its number.
        id: u8,
        /// All that follows its size.
        bytes: Vec<u8>,
    },
}

/// Ties a number that scripts use to an entry of an archive.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Link {
    /// The number that scripts use.
    pub id: u16,
    /// The entry.
    pub entry: i16,
    /// What happens as an animation plays. A body has at most [`Effect::SetBox`].
    pub actions: Vec<Action>,
    /// How many more are counted, from the first that is unknown or cut short.
    pub undecoded_actions: u8,
    /// The rest of the record.
    pub trailing: Vec<u8>,
}

impl Entity {
    /// Reads records up to the end mark, or up to the first that is cut short.
    pub fn read(game: Game, bytes: &[u8]) -> Self {
        let (mut cursor, mut records) = (Cursor::new(bytes), Vec::new());
        loop {
            let rest = cursor.rest();
            match Record::read(game, &mut cursor) {
                Ok(Some(record)) => records.push(record),
                Ok(None) => return Self { records, trailing: cursor.rest().to_vec(), fault: None },
                Err(fault) => return Self { records, trailing: rest.to_vec(), fault: Some(fault) },
            }
        }
    }

    /// The entity as `game` stores it.
    pub fn to_bytes(&self, game: Game) -> Result<Vec<u8>> {
        let mut out = Vec::new();
        for (index, record) in self.records.iter().enumerate() {
            record
                .write(game, &mut out)
                .map_err(|error| error.within(format!("record {index}")))?;
        }
        out.extend(self.fault.is_none().then_some(END));
        out.extend(&self.trailing);
        Ok(out)
    }

    /// Its bodies, in stored order.
    pub fn bodies(&self) -> impl Iterator<Item = &Link> {
        self.records.iter().filter_map(|record| match record {
            Record::Body(link) => Some(link),
            _ => None,
        })
    }

    /// Its animations, in stored order.
    pub fn animations(&self) -> impl Iterator<Item = &Link> {
        self.records.iter().filter_map(|record| match record {
            Record::Animation(link) => Some(link),
            _ => None,
        })
    }
}

impl Record {
    /// Nothing at the end mark.
    fn read(game: Game, cursor: &mut Cursor) -> Result<Option<Self>> {
        let code = cursor.u8()?;
        if code == END {
            return Ok(None);
        }
        let id: u16 = id_width(game, code).read(cursor)?;
        // The size counts itself.
        let size_offset = cursor.position();
        let size = (cursor.u8()?.checked_sub(1))
            .ok_or_else(|| Error::damaged("a record has the size 0").at(size_offset))?;
        let bytes = cursor.take(size.into())?;
        let link =
            || Link::read(game, code, id, bytes).map_err(|it| it.shifted(size_offset as u64 + 1));
        Ok(Some(match code {
            BODY => Self::Body(link()?),
            ANIMATION => Self::Animation(link()?),
            _ => Self::Other { code, id: id as u8, bytes: bytes.to_vec() },
        }))
    }

    fn write(&self, game: Game, out: &mut Vec<u8>) -> Result<()> {
        let (code, id, bytes) = match self {
            Self::Body(link) => (BODY, link.id, link.to_bytes(game, BODY)?),
            Self::Animation(link) => (ANIMATION, link.id, link.to_bytes(game, ANIMATION)?),
            Self::Other { code, id, bytes } => (*code, (*id).into(), bytes.clone()),
        };
        out.push(code);
        id_width(game, code).write(id, out)?;
        Width::U8.write(bytes.len() as i64 + 1, out).map_err(|error| error.within("size"))?;
        out.extend(bytes);
        Ok(())
    }
}

fn id_width(game: Game, code: u8) -> Width {
    if (game, code) == (Game::Lba2, ANIMATION) { Width::U16 } else { Width::U8 }
}

impl Link {
    fn read(game: Game, code: u8, id: u16, bytes: &[u8]) -> Result<Self> {
        let mut cursor = Cursor::new(bytes);
        let (entry, count) = (cursor.i16()?, cursor.u8()?);
        let rows = actions::rows(game, code);
        let actions: Vec<Action> =
            (0..count).map_while(|_| Action::read(rows, &mut cursor)).collect();
        let undecoded_actions = count - actions.len() as u8;
        Ok(Self { id, entry, actions, undecoded_actions, trailing: cursor.rest().to_vec() })
    }

    fn to_bytes(&self, game: Game, code: u8) -> Result<Vec<u8>> {
        let mut out = self.entry.to_le_bytes().to_vec();
        Width::U8.write(self.action_count() as i64, &mut out)?;
        self.actions.iter().try_for_each(|it| it.write(actions::rows(game, code), &mut out))?;
        out.extend(&self.trailing);
        Ok(out)
    }

    /// The stored count of actions.
    pub fn action_count(&self) -> usize {
        self.actions.len() + usize::from(self.undecoded_actions)
    }

    /// For a body that overrides its model's collision box: the least and greatest x, y and z.
    pub fn collision_box(&self) -> Option<[[i32; 3]; 2]> {
        let action = self.actions.first().filter(|action| action.effect == Effect::SetBox)?;
        let corner = |[x, y, z]: [&str; 3]| Some([action.get(x)?, action.get(y)?, action.get(z)?]);
        Some([corner(["x0", "y0", "z0"])?, corner(["x1", "y1", "z1"])?])
    }
}

/// A game's entities with their numbers. `entry` gives an entry of the archive of that name.
pub fn all<B: AsRef<[u8]>>(
    game: Game,
    mut entry: impl FnMut(&'static str, usize) -> Option<B>,
) -> Vec<(usize, Entity)> {
    /// Several times as many as either game has.
    const MOST: usize = 1024;
    // Every number may lead to one large entity, and each is given a copy.
    let mut total = 0;
    let mut has_room = |size: usize| {
        total += size;
        limits::VALUES.check(total).is_ok()
    };
    if game == Game::Lba1 {
        let stored = (0..MOST).filter_map(|number| Some((number, entry("FILE3D.HQR", number)?)));
        let stored = stored.take_while(|(_, bytes)| has_room(bytes.as_ref().len()));
        return stored
            .map(|(number, bytes)| (number, Entity::read(game, bytes.as_ref())))
            .collect();
    }
    let table =
        entry("RESS.HQR", table::ENTRY).map(|bytes| table::EntityTable::read(bytes.as_ref()));
    let Some(Ok(table)) = table else { return Vec::new() };
    (0..MOST)
        .filter_map(|number| Some((number, table.get(number)?)))
        .take_while(|(_, entity)| entity.to_bytes(game).is_ok_and(|bytes| has_room(bytes.len())))
        .map(|(number, entity)| (number, entity.clone()))
        .collect()
}

/// Reads an entry of LBA1's `FILE3D.HQR`.
pub fn read(source: &Source) -> Result<Document> {
    limits::VALUES.check(source.len())?;
    let entity = Entity::read(Game::Lba1, &source.all()?);
    let fault = entity.fault.clone();
    if let (Some(fault), true) = (&fault, entity.records.is_empty()) {
        return Err(fault.clone());
    }
    let (notes, oddities) = (describe::notes([&entity]), describe::oddities(&entity));
    let entity = Arc::new(entity);
    let whole = Arc::clone(&entity);
    let data = Asset::data(move || json!({ "entity": describe::whole(&whole) }));
    Ok(Document::new(data, move || describe::summary(&entity))
        .with_faults(fault)
        .with_notes(notes)
        .with_oddities(oddities))
}
