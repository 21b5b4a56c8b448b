//! Which room or island each scene is played in.

use vestige_asset::text;
use vestige_formats::adeline::background::{Header, Setting};
use vestige_formats::adeline::padded::Table;
use vestige_formats::adeline::scene::Scene;
use vestige_formats::adeline::{self, scenario};
use vestige_vfs::Node;

use crate::companions::{archive_around, entry};
use crate::guide::{ISLANDS, island_number};
use crate::{Game, Thing, nearby};

const SCENES: &str = "SCENE.HQR";
const LBA1_ROOMS: &str = "LBA_GRI.HQR";
const LBA2_ROOMS: &str = "LBA_BKG.HQR";

/// Where the picture of a place is kept.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Venue {
    /// In this entry of this archive.
    Room(&'static str, usize),
    Island(usize),
    /// Beside the scene, in a level editor's archive.
    Scenario,
    Unknown,
}

/// For each of LBA2's scenes, the entry of its grid.
struct Grids(Vec<usize>);

impl Venue {
    pub(super) fn of_scene(node: &Node, scene: &Scene) -> Self {
        match entrance(node, scene) {
            None if is_in_scenario(node) => Self::Scenario,
            _ if is_outdoors(scene) => Self::Island(scene.settings.island.into()),
            Some((Game::Lba1, number)) => Self::Room(LBA1_ROOMS, number),
            Some((_, number)) => {
                let grids = node.parent().map(|folder| folder.memo(|| Grids::near(node)));
                let grid = grids.and_then(|grids| grids.0.get(number).copied());
                grid.map_or(Self::Unknown, |grid| Self::Room(LBA2_ROOMS, grid))
            }
            None => Self::Unknown,
        }
    }

    fn of_place(node: &Node) -> Self {
        let (archive, index) = match archive_around(node) {
            Some((_, archive)) => (archive, node.name().parse().ok()),
            None => (node, None),
        };
        let is_named = |name: &&str| archive.name().eq_ignore_ascii_case(name);
        match ([LBA1_ROOMS, LBA2_ROOMS].into_iter().find(is_named), index) {
            (Some(name), Some(index)) => Self::Room(name, index),
            (_, Some(scenario::GRID)) if is_in_scenario(node) => Self::Scenario,
            _ => island_number(&text::fold(archive.name())).map_or(Self::Unknown, Self::Island),
        }
    }

    /// The entry that has its picture, for the scene in `node`.
    pub(super) fn find(&self, node: &Node) -> Option<Node> {
        match *self {
            Self::Room(archive, index) => nearby::entry(node, archive, index),
            Self::Island(number) => {
                nearby::entry(node, &format!("{}.ile", ISLANDS.get(number)?), 0)
            }
            Self::Scenario => node.parent()?.find(&scenario::GRID.to_string()).ok()?,
            Self::Unknown => None,
        }
    }
}

impl Grids {
    fn near(node: &Node) -> Self {
        let read = || {
            let archive = nearby::archive(node, LBA2_ROOMS)?;
            let header = Header::read(&entry(&archive, 0)?).ok()?;
            let table = Table::<Setting>::read(&entry(&archive, header.scene_table())?).ok()?;
            Some(table.value.iter().map(|it| header.grids().start + usize::from(it.grid)).collect())
        };
        Self(read().unwrap_or_default())
    }
}

/// `None` unless `thing` is a whole scene.
pub(super) fn scene_in(thing: &Thing) -> Option<Scene> {
    let game = thing.game_among(["lba1-scene", "lba2-scene"])?;
    Scene::read(game, &thing.bytes.as_ref()?.all().ok()?).ok()
}

/// The scenes that are played in the room or on the island that `place` is.
pub(super) fn scenes_at(place: &Thing) -> Vec<(Node, Scene)> {
    let (node, venue) = (&place.node, Venue::of_place(&place.node));
    let candidates = match venue {
        Venue::Unknown => None,
        Venue::Room(LBA1_ROOMS, index) => {
            nearby::entry(node, SCENES, index).map(|scene| vec![scene])
        }
        Venue::Scenario => {
            node.parent().and_then(|it| Some(vec![it.find(&scenario::SCENE.to_string()).ok()??]))
        }
        _ => nearby::entered(node, SCENES).and_then(|scenes| scenes.entries().ok()),
    };
    let read = |node: Node| scene_in(&place.examine_inside(&node)).map(|scene| (node, scene));
    let scenes = candidates.into_iter().flatten().filter_map(read);
    scenes.filter(|(node, scene)| Venue::of_scene(node, scene) == venue).collect()
}

/// The game and the number by which its engine knows the scene in `node`.
pub(super) fn entrance(node: &Node, scene: &Scene) -> Option<(Game, usize)> {
    archive_around(node).filter(|(_, archive)| archive.name().eq_ignore_ascii_case(SCENES))?;
    let number = node.name().parse::<usize>().ok()?.checked_sub(first_entry(scene))?;
    Some((if scene.game == adeline::Game::Lba1 { Game::Lba1 } else { Game::Lba2 }, number))
}

/// The entry of scene `number`, in the archive that has `scene` in `node`.
pub(super) fn other_scene(node: &Node, scene: &Scene, number: usize) -> Option<Node> {
    entrance(node, scene)?;
    node.parent()?.find(&(number + first_entry(scene)).to_string()).ok()?
}

pub(super) fn is_outdoors(scene: &Scene) -> bool {
    scene.settings.outdoors == 1
}

/// LBA2's archive starts with the size of its largest scene.
fn first_entry(scene: &Scene) -> usize {
    usize::from(scene.game == adeline::Game::Lba2)
}

fn is_in_scenario(node: &Node) -> bool {
    archive_around(node).is_some_and(|(_, archive)| text::fold(archive.name()).ends_with(".hqs"))
}
