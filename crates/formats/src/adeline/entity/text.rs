//! Entities as text, and back. `docs/sources-text.md` describes it.

use vestige_asset::{Error, Result};

use super::actions::{Rows, rows};
use super::table::{EntityTable, Member, Slot};
use super::{ANIMATION, Action, BODY, END, Effect, Entity, Game, Link, Record, id_width};
use crate::adeline::notation::{
    Checked, Form, Pass, Reading, Spelled, Statement, Words, block, bytes_lines, divide,
    field_lines, indented, unknown,
};
use crate::adeline::script::Width::{I16, I32, U8};
use crate::adeline::script::{Number, plain};

/// Each starts a part of an entity, which runs up to the next.
const PARTS: [&str; 4] = ["body", "animation", "record", "spare"];

/// The text of an entry of LBA1's `FILE3D.HQR`.
pub fn write_lba1(bytes: &[u8]) -> Result<String> {
    write(&Entity::read(Game::Lba1, bytes))
}

/// The reverse of [`write_lba1`].
pub fn read_lba1(text: &str) -> Checked<Vec<u8>> {
    let (mut reading, statements) = Reading::start(text, &[]);
    let entity = read(&mut reading, Game::Lba1, &statements, &[]);
    reading.finish(|| entity.to_bytes(Game::Lba1))
}

/// The text of LBA2's table.
pub fn write_lba2(bytes: &[u8]) -> Result<String> {
    let member = |(number, member)| {
        let body = match member {
            Member::Own(entity) => write(entity)?,
            Member::SameAs(first) => format!("same_as = {first}\n"),
            Member::Blank => String::new(),
            Member::Lost(offset) => {
                return Err(Error::damaged(format!("no entity is at {offset}")));
            }
        };
        Ok(block(&format!("entity {number}"), &body))
    };
    let table = EntityTable::read(bytes)?;
    let blocks: Result<Vec<String>> = table.members().into_iter().enumerate().map(member).collect();
    Ok(blocks?.join("\n"))
}

/// The reverse of [`write_lba2`].
pub fn read_lba2(text: &str) -> Checked<Vec<u8>> {
    let (mut reading, statements) = Reading::start(text, &["entity"]);
    reading.admit(&statements, &["entity"]);
    let members = reading.numbered(&statements, ("entity", 0), |reading, statement, rest| {
        let (mut same_as, Statement { line, body, .. }) = (-1, statement);
        let lines = std::iter::once((*line, rest)).chain(field_lines(divide(body, &PARTS).0));
        reading.fill(lines, |form| form.number("same_as", I32, &mut same_as));
        (*line, usize::try_from(same_as).ok(), read(reading, Game::Lba2, body, &[""]))
    });
    let mut table = EntityTable::default();
    for (line, same_as, entity) in members {
        let own = Slot::Entity(table.entities.len());
        let slot = match same_as.map(|first| table.slots.get(first)) {
            None => Ok(own),
            Some(Some(&slot)) if entity == Entity::default() => Ok(slot),
            Some(Some(_)) => Err("an entity with `same_as` can have nothing of its own"),
            Some(None) => Err("`same_as` must be the number of an earlier entity"),
        };
        table.slots.push(reading.mistakes.check(line, slot.map_err(Error::mistake)).unwrap_or(own));
        table.entities.extend(same_as.is_none().then_some(entity));
    }
    table.slots.push(Slot::End);
    reading.finish(|| table.to_bytes())
}

fn link_fields<F: Form>(form: &mut F, link: &mut Link) -> Pass<F> {
    form.number("entry", I16, &mut link.entry)?;
    form.number("undecoded_actions", U8, &mut link.undecoded_actions)
}

fn operands<F: Form>(form: &mut F, action: &mut Action) -> Pass<F> {
    let mut operands = action.operands.iter_mut();
    operands.try_for_each(|Number { field, value }| form.worded(**field, Words::NONE, value))
}

fn write(entity: &Entity) -> Result<String> {
    if let Some(fault) = &entity.fault {
        return Err(fault.clone());
    }
    let part = |head: String, body: String| head + &indented(&body);
    let link = |keyword, link: &Link| {
        let spell = |mut link| Spelled::new(|form| link_fields(form, &mut link));
        // Entry 0 is as much an entry as any other, so it is always written.
        let fields =
            spell(link.clone()).unless(&spell(Link { entry: !link.entry, ..Link::default() }));
        let action = |action: &Action| {
            Spelled::new(|form| operands(form, &mut action.clone())).after(action.effect)
        };
        let body = link.actions.iter().map(action).chain([bytes_lines(&link.trailing)]);
        part(fields.after(format_args!("{keyword} {}", link.id)), body.collect())
    };
    let record = |record: &Record| match record {
        Record::Body(body) => link("body", body),
        Record::Animation(animation) => link("animation", animation),
        Record::Other { code, id, bytes } => {
            part(format!("record {id} kind={code}\n"), bytes_lines(bytes))
        }
    };
    let spare = (!entity.trailing.is_empty())
        .then(|| part("spare\n".to_owned(), bytes_lines(&entity.trailing)));
    Ok(entity.records.iter().map(record).chain(spare).collect())
}

/// `others` are the keywords that the caller deals with, before the first part.
fn read(reading: &mut Reading, game: Game, statements: &[Statement], others: &[&str]) -> Entity {
    let (before, parts) = divide(statements, &PARTS);
    reading.admit(before, &[&PARTS, others].concat());
    let mut entity = Entity::default();
    for (head, body) in parts {
        if head.keyword() == "spare" {
            reading.admit(body, &["bytes"]);
            reading.mistakes.check(head.line, head.rest().finish());
            entity.trailing.extend(reading.bytes(body));
            continue;
        }
        let record = read_record(reading, game, head, body);
        if record.write(game, &mut Vec::new()).is_err() {
            let error = Error::mistake(format!("this {} is too long", head.keyword()));
            reading.mistakes.add(head.line, error.advise("Its actions can take 251 bytes in all"));
        }
        entity.records.push(record);
    }
    entity
}

fn read_record(reading: &mut Reading, game: Game, head: &Statement, body: &[Statement]) -> Record {
    let (line, mut rest, bytes) = (head.line, head.rest(), reading.bytes(body));
    let mut code = if head.keyword() == "animation" { ANIMATION } else { BODY };
    let id = reading.number(line, &mut rest, plain("id", id_width(game, code))).unwrap_or(0);
    if head.keyword() == "record" {
        reading.admit(body, &["bytes"]);
        reading.fill([(line, rest)], |form| form.number("kind", U8, &mut code));
        if [BODY, ANIMATION, END].contains(&code) {
            reading.mistakes.add(line, Error::mistake("expected a `kind` other than 1, 3 and 255"));
        }
        return Record::Other { code, id: id as u8, bytes };
    }
    let mut link = Link { id: id as u16, trailing: bytes, ..Link::default() };
    reading.fill([(line, rest)], |form| link_fields(form, &mut link));
    for statement in body.iter().filter(|statement| statement.keyword() != "bytes") {
        let found = blank_action(rows(game, code), code, statement);
        let Some(mut action) = reading.mistakes.check(statement.line, found) else { continue };
        reading.fill([(statement.line, statement.rest())], |form| operands(form, &mut action));
        link.actions.push(action);
    }
    if code == BODY { Record::Body(link) } else { Record::Animation(link) }
}

fn blank_action(rows: Rows, code: u8, statement: &Statement) -> Result<Action> {
    let (word, rows) = (statement.tokens().value("an action")?, rows.into_iter().flatten());
    let Some(&(_, effect, fields)) = rows.clone().find(|row| row.1.name() == word) else {
        return Err(match Effect::named(word) {
            Some(_) if code == BODY => Error::mistake(format!("`{word}` is for an animation")),
            Some(_) => {
                Error::mistake(format!("`{word}` is an action of LBA2, and this is for LBA1"))
            }
            None => unknown("action", word, rows.map(|row| row.1.name()).chain(PARTS)),
        });
    };
    Ok(Action { effect, operands: fields.iter().map(|field| Number { field, value: 0 }).collect() })
}
