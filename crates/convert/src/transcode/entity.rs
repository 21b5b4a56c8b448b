//! Entities, and the one table that LBA2 keeps them in.

use std::ops::Range;

use vestige_asset::Result;
use vestige_formats::adeline::Game;
use vestige_formats::adeline::animation::Animation;
use vestige_formats::adeline::entity::table::{EntityTable, Slot};
use vestige_formats::adeline::entity::{Action, Effect, Entity, Link, Record};
use vestige_formats::adeline::script::Number;

use super::shelf::Volume;
use super::{Log, units};

/// LBA2 reads an entity for each of the hero's behaviours as it starts.
const BEHAVIOURS: usize = 14;
/// The animations that only LBA2 starts of its own accord, such as talking and pushing.
const NEW_STANDARD_ANIMATIONS: Range<u16> = 25..48;
const FULL_VOLUME: i32 = 127;

pub(super) fn transcode(
    bytes: &[u8],
    animations: Option<&Volume>,
    log: &mut Log,
) -> Result<Entity> {
    let original = Entity::read(Game::Lba1, bytes);
    if let Some(fault) = original.fault {
        return Err(fault.in_format("lba1-entity"));
    }
    let mut entity = Entity::default();
    for record in original.records {
        match record {
            Record::Body(link) => entity.records.push(Record::Body(tidied(link, "body", log))),
            Record::Animation(link) => {
                let link = animation(tidied(link, "animation", log), animations, log);
                entity.records.push(Record::Animation(link));
            }
            Record::Other { code, .. } => {
                log.lost(format_args!("a record of kind {code}, which LBA1 passes over"));
            }
        }
    }
    // So that one which has outgrown its record does not cost the table.
    entity.to_bytes(Game::Lba2)?;
    Ok(entity)
}

/// Entities keep their numbers. One that is missing has no bodies.
pub(super) fn table(entities: Vec<Option<Entity>>) -> Result<Vec<u8>> {
    let count = entities.len();
    let own_or_first = |number| Slot::Entity(if number < count { number } else { 0 });
    let slots = (0..count.max(BEHAVIOURS)).map(own_or_first).chain([Slot::End]).collect();
    EntityTable { slots, entities: entities.into_iter().map(Option::unwrap_or_default).collect() }
        .to_bytes()
}

fn tidied(link: Link, noun: &str, log: &mut Log) -> Link {
    if link.undecoded_actions > 0 {
        log.lost(format_args!("{noun} {} has actions that cannot be read", link.id));
    }
    Link { undecoded_actions: 0, trailing: Vec::new(), ..link }
}

fn animation(link: Link, animations: Option<&Volume>, log: &mut Log) -> Link {
    if NEW_STANDARD_ANIMATIONS.contains(&link.id) {
        log.changed(format_args!("LBA2 has its own use for animation {}", link.id));
    }
    let actions: Vec<Action> = link.actions.iter().map(action).collect();
    let acts_on = |frame: u16| actions.iter().any(|it| it.get("frame") == Some(frame.into()));
    let played = || animations?.consult(usize::try_from(link.entry).ok()?, Animation::read);
    if let Some(Animation { loop_frame: start @ 1.., .. }) = played()
        && (acts_on(0) || acts_on(start))
    {
        log.changed(format_args!(
            "as animation {} loops, LBA2 does the actions of keyframe 0, not of the loop's first",
            link.id
        ));
    }
    Link { actions, ..link }
}

fn action(original: &Action) -> Action {
    let effect = original.effect;
    let value = |name| match (name, original.get(name)) {
        // Only for a blow does LBA1 count keyframes from 1.
        ("frame", Some(frame)) if matches!(effect, Effect::Hit | Effect::HitAsHero) => {
            (frame - 1).rem_euclid(256)
        }
        ("alpha" | "beta", Some(angle)) => units::angle(angle).into(),
        ("actor", Some(actor)) => units::actor(actor),
        ("volume", None) => FULL_VOLUME,
        ("pitch", None) => units::OWN_PITCH.into(),
        (_, value) => value.unwrap_or(0),
    };
    let fields = effect.fields(Game::Lba2).unwrap_or_default().iter();
    Action {
        effect,
        operands: fields.map(|field| Number { field, value: value(field.name) }).collect(),
    }
}
