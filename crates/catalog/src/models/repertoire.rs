//! Which animations go with each body of an archive.

use std::collections::{BTreeMap, HashMap};

use vestige_asset::model::Clip;
use vestige_asset::{Result, json, limits};
use vestige_formats::adeline::Game;
use vestige_formats::adeline::animation::Animation;
use vestige_formats::adeline::entity::{self, Entity};
use vestige_formats::adeline::figure::Figure;
use vestige_formats::adeline::hqr::Archive;
use vestige_vfs::Node;

use crate::companions::entry;
use crate::nearby;

#[derive(Default)]
pub(crate) struct Repertoire {
    entities: Vec<(usize, Entity)>,
    animations: Option<Archive>,
}

impl Repertoire {
    /// Of the game that `archive` is in.
    pub(crate) fn of(archive: &Node, game: Game) -> Self {
        let mut archives = HashMap::new();
        let entities = entity::all(game, |name, index| {
            let opened = archives.entry(name).or_insert_with(|| nearby::archive(archive, name));
            entry(opened.as_ref()?, index)
        });
        Self { entities, animations: nearby::archive(archive, "ANIM.HQR") }
    }

    /// The entry of `BODY.HQR` that an entity means by `id`.
    pub(crate) fn body(&self, entity: usize, id: u8) -> Option<usize> {
        let (_, entity) = self.entities.iter().find(|(number, _)| *number == entity)?;
        entity.bodies().find(|link| link.id == u16::from(id))?.entry.try_into().ok()
    }

    /// The first body of the first entity that has this entry of `ANIM.HQR`.
    pub(super) fn performer(&self, animation: usize) -> Option<usize> {
        let has_it =
            |entity: &&Entity| entity.animations().any(|it| it.entry.try_into() == Ok(animation));
        let mut bodies =
            self.entities.iter().map(|it| &it.1).filter(has_it).flat_map(Entity::bodies);
        bodies.find_map(|link| link.entry.try_into().ok())
    }

    /// A clip for each animation of the entities that have entry `body`. One that several share
    /// has the first of its names.
    pub(super) fn clips(
        &self,
        body: usize,
        figure: &Figure,
        notes: &mut Vec<String>,
    ) -> Result<Vec<Clip>> {
        let (mut clips, mut misfits, mut poses) = (Vec::new(), BTreeMap::<_, Vec<_>>::new(), 0);
        let groups = figure.groups.len();
        for (index, names) in self.names(body) {
            let mut misfit = |why: String| misfits.entry(why).or_default().push(names[0].clone());
            let bytes = self.animations.as_ref().and_then(|archive| entry(archive, index));
            let Some(animation) = bytes.and_then(|bytes| Animation::read(&bytes).ok()) else {
                misfit("left out, as missing from ANIM.HQR or damaged there".to_owned());
                continue;
            };
            poses += animation.keyframes.len() * groups.max(animation.groups.into());
            limits::ENTRIES.check(poses / 4)?;
            let Some(clip) = figure.clip(&names[0], &animation) else {
                let lack = if groups == 0 { "a group to move" } else { "a keyframe" };
                misfit(format!("left out, for lack of {lack}"));
                continue;
            };
            if usize::from(animation.groups) != groups {
                let theirs = animation.groups;
                misfit(format!(
                    "made for {theirs} groups and not {groups}, so only those in both move"
                ));
            }
            clips.push(Clip { extras: Some(json!({ "entry": index, "names": names })), ..clip });
        }
        notes
            .extend(misfits.into_iter().map(|(why, names)| format!("{}: {why}", names.join(", "))));
        Ok(clips)
    }

    /// Entries of `ANIM.HQR` in the order of their first names, each with all its names.
    fn names(&self, body: usize) -> Vec<(usize, Vec<String>)> {
        let has_body = |entity: &Entity| entity.bodies().any(|it| it.entry.try_into() == Ok(body));
        let (mut named, mut places) = (Vec::<(usize, Vec<String>)>::new(), HashMap::new());
        for (number, entity) in self.entities.iter().filter(|(_, entity)| has_body(entity)) {
            for link in entity.animations() {
                let Ok(index) = usize::try_from(link.entry) else { continue };
                let place = *places.entry(index).or_insert_with(|| {
                    named.push((index, Vec::new()));
                    named.len() - 1
                });
                named[place].1.push(format!("entity {number} animation {}", link.id));
            }
        }
        named
    }
}
