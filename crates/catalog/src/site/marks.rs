//! A scene's actors, zones and points, where they fall on a picture.

use vestige_asset::Bearings;
use vestige_formats::adeline::island::CELLS;
use vestige_formats::adeline::scene::{Actor, Scene, Zone};
use vestige_formats::adeline::script::ZoneKind;
use vestige_vfs::Node;

use super::{Mark, Marked, PLAN, venue};
use crate::companions::archive_around;
use crate::models::Repertoire;
use crate::nearby;

/// The units along one square of an island's map.
const CUBE: f32 = (CELLS * 512) as f32;

/// `bearings` are those of the picture of the scene's place, if there is one.
pub(super) fn of(node: &Node, scene: &Scene, bearings: Option<Bearings>) -> Vec<Mark> {
    let is_on_island = bearings.is_some() && venue::is_outdoors(scene);
    let cube = if is_on_island { scene.settings.cube } else { [0; 2] };
    let [east, south] = cube.map(|square| f32::from(square) * CUBE);
    let bearings = bearings.unwrap_or(PLAN);
    let pixel = |[x, y, z]: [i32; 3]| bearings.pixel([east + x as f32, y as f32, south + z as f32]);
    let mark = |kind, number, name, at, listing| Mark {
        kind,
        number,
        name,
        at: pixel(at),
        edges: Vec::new(),
        listing,
        leads_to: None,
    };

    let [actors, zones, points] = scene.passages();
    let actors = scene.actors.iter().zip(actors).enumerate().map(|(number, (actor, text))| {
        let name = if number == 0 { "actor 0: hero".into() } else { format!("actor {number}") };
        let own = mark(Marked::Actor, number, name, actor.position.map(i32::from), text);
        Mark { leads_to: body(actor, node, scene), ..own }
    });
    let zones = scene.zones.iter().zip(zones).enumerate().map(|(number, (zone, text))| {
        let name = format!("zone {number}: {}", zone.kind().map_or("unknown", ZoneKind::name));
        let middle = |axis: usize| zone.min[axis].midpoint(zone.max[axis]);
        Mark {
            edges: edges(zone).map(|edge| edge.map(pixel)).collect(),
            leads_to: behind(zone, node, scene),
            ..mark(Marked::Zone, number, name, [middle(0), zone.min[1], middle(2)], text)
        }
    });
    let points = scene.points.iter().zip(points).enumerate().map(|(number, (point, text))| {
        mark(Marked::Point, number, format!("point {number}"), *point, text)
    });
    actors.chain(zones).chain(points).collect()
}

/// The twelve edges of its box. Each bit of a corner's number chooses an end of one axis.
fn edges(zone: &Zone) -> impl Iterator<Item = [[i32; 3]; 2]> {
    let corner = |bits: usize| [0, 1, 2].map(|axis| [zone.min, zone.max][bits >> axis & 1][axis]);
    let pairs = (0..8).flat_map(|bits| [1, 2, 4].map(|axis| [bits, bits | axis]));
    pairs.filter(|[from, to]| from != to).map(move |pair| pair.map(corner))
}

fn body(actor: &Actor, node: &Node, scene: &Scene) -> Option<String> {
    struct Bodies(Option<String>);
    let (folder, archive) = archive_around(node).filter(|_| actor.flags & Actor::IS_SPRITE == 0)?;
    let repertoire = folder.memo(|| Repertoire::of(archive, scene.game));
    let entry = repertoire.body(actor.entity.try_into().ok()?, actor.body)?;
    let bodies =
        folder.memo(|| Bodies(nearby::file(archive, "BODY.HQR").map(|it| it.path().into())));
    Some(format!("{}/{entry}", bodies.0.as_ref()?))
}

fn behind(zone: &Zone, node: &Node, scene: &Scene) -> Option<String> {
    let number = zone.number.try_into().ok().filter(|_| zone.kind() == Some(ZoneKind::Exit))?;
    Some(venue::other_scene(node, scene, number)?.path().to_owned())
}
