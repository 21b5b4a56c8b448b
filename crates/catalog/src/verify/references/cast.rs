//! From scenes to entities, sprites and texts, and from entities to bodies and animations.

use std::collections::{BTreeSet, HashMap};

use vestige_formats::adeline::Game;
use vestige_formats::adeline::entity::table::{ENTRY as LBA2_ENTITIES, EntityTable, Slot};
use vestige_formats::adeline::entity::{Entity, Link};
use vestige_formats::adeline::scene::{Actor, Scene};
use vestige_formats::adeline::script::{Op, ZoneKind};
use vestige_formats::adeline::text::{LANGUAGES, banks_a_language, read_ids};

use super::{Audit, Hqr};

/// In place of a number, where there is nothing to name.
const NONE: i16 = -1;
/// LBA2's sprites below this are in `SPRIRAW.HQR`.
const FIRST_PACKED_SPRITE: i16 = 100;
/// Among the banks of one language.
const FIRST_ISLAND_BANK: usize = 3;

pub(super) fn lba1(audit: &mut Audit) {
    let (entities, models) = (audit.open("FILE3D.HQR"), Models::open(audit));
    if let Some(entities) = &entities {
        for (index, bytes) in entities.among(0..) {
            for oddity in models.strays(&Entity::read(Game::Lba1, &bytes)) {
                audit.note("lba1-entity", (entities, index), oddity);
            }
        }
    }
    scenes(audit, Game::Lba1, |number| entities.as_ref().filter(|all| all.lacks(number)));
}

pub(super) fn lba2(audit: &mut Audit) {
    let read = |hqr: Hqr| Some((EntityTable::read(&hqr.bytes(LBA2_ENTITIES)?).ok()?, hqr));
    let (entities, models) = (audit.open("RESS.HQR").and_then(read), Models::open(audit));
    if let Some((table, resources)) = &entities {
        let mut seen = BTreeSet::new();
        for (number, slot) in table.slots.iter().enumerate() {
            let Slot::Entity(stored) = *slot else { continue };
            if seen.insert(stored) {
                for oddity in models.strays(&table.entities[stored]) {
                    let oddity = oddity.map(|oddity| format!("entity {number}: {oddity}"));
                    audit.note("lba2-entities", (resources, LBA2_ENTITIES), oddity);
                }
            }
        }
    }
    scenes(audit, Game::Lba2, |number| {
        let (table, resources) = entities.as_ref()?;
        usize::try_from(number).ok().and_then(|at| table.get(at)).is_none().then_some(resources)
    });
}

struct Models {
    bodies: Option<Hqr>,
    animations: Option<Hqr>,
}

impl Models {
    fn open(audit: &Audit) -> Self {
        Self { bodies: audit.open("BODY.HQR"), animations: audit.open("ANIM.HQR") }
    }

    /// The entity's first body that is not there, and its first such animation.
    fn strays(&self, entity: &Entity) -> [Option<String>; 2] {
        [
            stray_link("body", entity.bodies(), self.bodies.as_ref()),
            stray_link("animation", entity.animations(), self.animations.as_ref()),
        ]
    }
}

fn stray_link<'a>(
    noun: &str,
    mut links: impl Iterator<Item = &'a Link>,
    hqr: Option<&Hqr>,
) -> Option<String> {
    let hqr = hqr?;
    let link = links.find(|link| link.entry != NONE && hqr.lacks(link.entry))?;
    Some(hqr.without(format!("{noun} {}", link.entry)))
}

/// `lacking_entity` gives the archive that should have an entity, if it does not.
fn scenes<'a>(audit: &mut Audit, game: Game, lacking_entity: impl Fn(i16) -> Option<&'a Hqr>) {
    let Some(scenes) = audit.open("SCENE.HQR") else { return };
    let [packed, raw, texts] = ["SPRITES.HQR", "SPRIRAW.HQR", "TEXT.HQR"].map(|it| audit.open(it));
    let (format, first_scene) = match game {
        Game::Lba1 => ("lba1-scene", 0),
        Game::Lba2 => ("lba2-scene", 1),
    };
    let stray_entity = |(number, actor): (usize, &Actor)| {
        let is_model = actor.flags & Actor::IS_SPRITE == 0 && actor.entity != NONE;
        let hqr = lacking_entity(actor.entity).filter(|_| is_model)?;
        Some(hqr.without(format!("actor {number}'s entity {}", actor.entity)))
    };
    let stray_sprite = |(number, actor): (usize, &Actor)| {
        let is_still = actor.flags & (Actor::IS_SPRITE | Actor::PLAYS_SEQUENCE) == Actor::IS_SPRITE;
        let is_raw = game == Game::Lba2 && actor.sprite < FIRST_PACKED_SPRITE;
        let hqr = if is_raw { raw.as_ref() } else { packed.as_ref() }?;
        (is_still && actor.sprite != NONE && hqr.lacks(actor.sprite))
            .then(|| hqr.without(format!("actor {number}'s sprite {}", actor.sprite)))
    };
    let mut ids_by_island = HashMap::new();
    for (index, bytes) in scenes.among(first_scene..) {
        let Ok(scene) = Scene::read(game, &bytes) else { continue };
        // The hero's entity goes by his behaviour, and is not stored.
        let actors = || scene.actors.iter().enumerate().skip(1);
        audit.note(format, (&scenes, index), actors().filter_map(stray_entity));
        audit.note(format, (&scenes, index), actors().filter_map(stray_sprite));

        let (Some(texts), island) = (&texts, scene.settings.island) else { continue };
        let ids = ids_by_island.entry(island).or_insert_with(|| text_ids(texts, game, island));
        let Some(ids) = ids else { continue };
        let strays = texts_shown(&scene).filter(|id| !ids.contains(id));
        let oddities = strays.map(|id| texts.without(format!("text {id} of island {island}")));
        audit.note(format, (&scenes, index), oddities);
    }
}

/// The ids that any language has for an island. `None` if one of their lists is damaged.
fn text_ids(texts: &Hqr, game: Game, island: u8) -> Option<BTreeSet<i32>> {
    let (bank, banks) = (FIRST_ISLAND_BANK + usize::from(island), banks_a_language(game));
    let lists = (0..LANGUAGES.len()).map(|language| 2 * (language * banks + bank));
    let mut ids = BTreeSet::new();
    for list in lists.filter(|&list| bank < banks && !texts.lacks(list)) {
        ids.extend(read_ids(&texts.bytes(list)?).ok()?.into_iter().map(i32::from));
    }
    Some(ids)
}

/// The ids that scripts and signs take from the island's bank. The credits have their own.
fn texts_shown(scene: &Scene) -> impl Iterator<Item = i32> {
    let instructions = scene.actors.iter().flat_map(|actor| &actor.scripts.life.instructions);
    let operands = instructions.filter(|it| it.op != Op::PrintCredit).flat_map(|it| &it.operands);
    let said = operands.filter(|number| number.field.name == "text").map(|number| number.value);
    let signs = scene.zones.iter().filter(|zone| zone.kind() == Some(ZoneKind::Text));
    said.chain(signs.map(|zone| zone.number.into())).filter(|&id| id != i32::from(NONE))
}
