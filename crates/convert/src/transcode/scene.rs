//! A scene's record: its settings and its actors.

use vestige_asset::Result;
use vestige_formats::adeline::Game;
use vestige_formats::adeline::scene::{Actor, AmbientSound, Scene, Settings};
use vestige_formats::adeline::script::Op;

use super::script::{self, FOLLOW, SAME_PLACE};
use super::shelf::Volume;
use super::{Log, check_room, fragments, units, zones};

const MOST_ACTORS: usize = 100;
const MOST_ZONES: usize = 255;
/// LBA1 has no use for these, and LBA2 has.
const UNUSED_FLAGS: u32 = 1 << 7 | 1 << 8;
const IS_DOOR: u32 = Actor::IS_SPRITE | 1 << 3;
/// It meets actors and bricks, and falls.
const PENGUIN_FLAGS: u32 = 1 | 1 << 1 | 1 << 11;
const PENGUIN_SPEED: i16 = 40;
/// The pixels by which a room is further down from the origin, once it has moved by half a cell.
const DOOR_DROP: i16 = 12;
const AMBIENCE_VOLUME: i16 = 110;
const SHADOW_LEVEL: u8 = 12;

/// `grids` has its fragments.
pub(super) fn transcode(
    bytes: &[u8],
    number: Option<usize>,
    grids: Option<&Volume>,
    log: &mut Log,
) -> Result<Vec<u8>> {
    let original = Scene::read(Game::Lba1, bytes).map_err(|error| error.in_format("lba1-scene"))?;
    list_story(&original, number, log);
    let fragments = grids.map(|grids| fragments::used_by(&original, grids)).unwrap_or_default();
    let mut actors = Vec::new();
    for (number, record) in original.actors.iter().enumerate() {
        actors.push(actor(record, &mut log.of_actor(number)));
    }
    actors.insert(units::PENGUIN, penguin(&original));
    let numbers: Vec<u8> = fragments.iter().map(|(number, _)| *number).collect();
    for (actor, scripts) in actors.iter_mut().zip(script::transcode(&original, &numbers, log)?) {
        actor.scripts = scripts;
    }
    let mut scene = Scene {
        settings: settings(&original.settings),
        actors,
        zones: zones::transcode(&original.zones, &fragments, log),
        points: original.points.iter().copied().map(units::position).collect(),
        ..Scene::empty(Game::Lba2)
    };
    check_room(scene.actors.len(), MOST_ACTORS, "actors, the penguin among them")?;
    check_room(scene.zones.len(), MOST_ZONES, "zones, four for each sign among them")?;
    scene.renew_saves()?;
    scene.to_bytes()
}

/// What one game's program knows of this scene, and the other's does not.
fn list_story(scene: &Scene, number: Option<usize>, log: &mut Log) {
    if number != Some(scene.settings.game_over_scene.into()) {
        log.lost("LBA2 has no scene to fall back to after a game over");
    }
    match number {
        Some(4) => log.lost("LBA2 does not put scene 118 in its place once flag 30 is set"),
        Some(94) => log.changed("LBA2 takes scene 94 for the open sea"),
        Some(116 | 117) => log.lost("LBA2 does not give this scene the texts of island 10"),
        _ => {}
    }
}

fn settings(original: &Settings) -> Settings {
    let [light_alpha, light_beta] = units::light(original.light_alpha, original.light_beta);
    let tuned = |sound| AmbientSound { pitch: units::OWN_PITCH, volume: AMBIENCE_VOLUME, ..sound };
    Settings {
        game_over_scene: 0,
        shadow_level: SHADOW_LEVEL,
        unused: [0; 2],
        light_alpha,
        light_beta,
        ambience: original.ambience.map(tuned),
        ..*original
    }
}

/// Without its scripts.
fn actor(original: &Actor, log: &mut Log) -> Actor {
    if (1..=50).contains(&original.armour) {
        log.changed("LBA2 takes the armour off every blow that gets through");
    }
    let steering = script::steering(original.steering.into(), log);
    let mut info = original.info;
    if original.flags & IS_DOOR == IS_DOOR {
        [info[1], info[3]] = [info[1], info[3]].map(|edge| edge.saturating_add(DOOR_DROP));
    } else if matches!(steering, FOLLOW | SAME_PLACE) {
        info[3] = units::actor(info[3].into()) as i16;
    }
    let position = units::position(original.position.map(i32::from));
    Actor {
        flags: original.flags & !UNUSED_FLAGS,
        position: position.map(|part| part.min(i16::MAX.into()) as i16),
        beta: units::angle(original.beta.into()),
        steering: steering as i16,
        info,
        scripts: Default::default(),
        ..*original
    }
}

/// It looks like the actor that a script makes LBA1's penguin. The game keeps it out of sight
/// until the hero sets it down.
fn penguin(scene: &Scene) -> Actor {
    let mut commands = scene.actors.iter().flat_map(|actor| &actor.scripts.life.instructions);
    let chosen = commands.find(|command| command.op == Op::SetPenguin);
    let model = chosen.and_then(|command| scene.actors.get(command.operands[0].value as usize));
    let entity = model.map_or(0, |model| model.entity);
    Actor { flags: PENGUIN_FLAGS, entity, speed: PENGUIN_SPEED, ..Actor::default() }
}
