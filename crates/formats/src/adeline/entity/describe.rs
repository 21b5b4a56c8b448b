//! An entity as JSON, and what there is to remark on in it.

use vestige_asset::text::hex;
use vestige_asset::{Fields, json};

use super::{Action, Entity, Link, Record};
use crate::adeline::oddity::left_over;

/// What `info` prints.
pub(super) fn summary(entity: &Entity) -> Fields {
    let body = |link: &Link| match link.collision_box() {
        Some([min, max]) => {
            json!({ "id": link.id, "entry": link.entry, "box_min": min, "box_max": max })
        }
        None => json!({ "id": link.id, "entry": link.entry }),
    };
    let animation =
        |link: &Link| json!({ "id": link.id, "entry": link.entry, "actions": link.action_count() });
    json!({
        "bodies": entity.bodies().map(body).collect::<Fields>(),
        "anims": entity.animations().map(animation).collect::<Fields>(),
    })
}

/// Every record in full.
pub(super) fn whole(entity: &Entity) -> Fields {
    let record = |record: &Record| match record {
        Record::Body(body) => link("body", body),
        Record::Animation(animation) => link("anim", animation),
        Record::Other { code, id, bytes } => {
            json!({ "kind": "other", "code": code, "id": id, "bytes": hex(bytes) })
        }
    };
    let records: Fields = entity.records.iter().map(record).collect();
    with_trailing(json!({ "records": records }), &entity.trailing)
}

fn link(kind: &str, link: &Link) -> Fields {
    let mut fields = json!({ "kind": kind, "id": link.id, "entry": link.entry });
    fields["actions"] = link.actions.iter().map(action).collect();
    if link.undecoded_actions > 0 {
        fields["undecoded_actions"] = link.undecoded_actions.into();
    }
    with_trailing(fields, &link.trailing)
}

fn action(action: &Action) -> Fields {
    let mut fields = json!({ "action": action.effect.to_string() });
    for number in &action.operands {
        fields[number.field.name] = number.value.into();
    }
    fields
}

fn with_trailing(mut fields: Fields, trailing: &[u8]) -> Fields {
    if !trailing.is_empty() {
        fields["trailing"] = hex(trailing).into();
    }
    fields
}

pub(super) fn notes<'a>(entities: impl IntoIterator<Item = &'a Entity>) -> Option<String> {
    let records = entities.into_iter().flat_map(|entity| &entity.records);
    let count = records.filter(|record| matches!(record, Record::Other { .. })).count();
    (count > 0).then(|| format!("records that the game passes over are given as hex: {count}"))
}

pub(super) fn oddities(entity: &Entity) -> Vec<String> {
    let bodies = entity.bodies().map(|link| ("body", link));
    let links = bodies.chain(entity.animations().map(|link| ("animation", link)));
    let in_links = links.filter_map(|(noun, link)| {
        let oddity = match (link.undecoded_actions, link.trailing.first()) {
            (0, _) => left_over(link.trailing.len())?,
            (_, Some(code)) => format!("an action of type {code} is unknown or cut short"),
            (missing, None) => format!("actions counted but not there: {missing}"),
        };
        Some(format!("{noun} {}: {oddity}", link.id))
    });
    in_links.chain(left_over(entity.trailing.len()).filter(|_| entity.fault.is_none())).collect()
}
