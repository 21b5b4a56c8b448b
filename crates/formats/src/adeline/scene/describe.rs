//! A scene as JSON.

use vestige_asset::text::hex;
use vestige_asset::{Fields, json};

use super::{Actor, AmbientSound, Game, Scene, Settings, Zone, lba1};
use crate::adeline::script::{Kind, Language};

/// What `info` prints.
pub(super) fn summary(scene: &Scene) -> Fields {
    let Settings {
        island, game_over_scene, cube, outdoors, light_alpha, light_beta, music, ..
    } = scene.settings;
    let place = match scene.game {
        Game::Lba1 => json!({ "game_over_scene": game_over_scene }),
        Game::Lba2 => json!({ "cube_x": cube[0], "cube_y": cube[1], "outdoors": outdoors == 1 }),
    };
    let actor = |(number, actor): (usize, &Actor)| {
        let counts = json!({
            "life_instructions": actor.scripts.life.instructions.len(),
            "track_instructions": actor.scripts.track.instructions.len(),
        });
        let rest = if number == 0 { json!({}) } else { actor_in_brief(actor) };
        join([position(actor.position.map(i32::from)), counts, rest])
    };
    let rest = json!({
        "light_alpha": light_alpha,
        "light_beta": light_beta,
        "music": music,
        "actors": scene.actors.iter().enumerate().map(actor).collect::<Fields>(),
        "zones": scene.zones.iter().map(zone_in_brief).collect::<Fields>(),
        "points": scene.points.iter().copied().map(position).collect::<Fields>(),
    });
    join([json!({ "island": island }), place, rest])
}

/// Every stored field, under the one key `scene`.
pub(super) fn whole(scene: &Scene) -> Fields {
    let game = scene.game;
    let actor = |(number, actor): (usize, &Actor)| {
        let bytecode = |kind| {
            actor.scripts.of(kind).to_bytes(Language::of(game, kind)).ok().map(|bytes| hex(&bytes))
        };
        join([
            position(actor.position.map(i32::from)),
            if number == 0 { json!({}) } else { actor_in_full(game, actor) },
            json!({ "life_script": bytecode(Kind::Life), "track_script": bytecode(Kind::Track) }),
        ])
    };
    let zone = |zone: &Zone| {
        let info = if game == Game::Lba1 { &zone.info[..lba1::ZONE_INFO] } else { &zone.info };
        join([zone_in_brief(zone), json!({ "info": info })])
    };
    let lists = json!({
        "actors": scene.actors.iter().enumerate().map(actor).collect::<Fields>(),
        "zones": scene.zones.iter().map(zone).collect::<Fields>(),
        "points": scene.points.iter().copied().map(position).collect::<Fields>(),
    });
    let patches = scene.patches.iter().map(|it| json!({ "offset": it.offset, "size": it.size }));
    let for_saves = json!({ "checksum": scene.checksum, "patches": patches.collect::<Fields>() });
    json!({ "scene": join([
        settings(game, &scene.settings),
        lists,
        only_if(game == Game::Lba2, for_saves),
        json!({ "trailing": hex(&scene.trailing) }),
    ]) })
}

fn settings(game: Game, settings: &Settings) -> Fields {
    let own = match game {
        Game::Lba1 => {
            json!({ "game_over_scene": settings.game_over_scene, "unused": settings.unused })
        }
        Game::Lba2 => json!({
            "cube_x": settings.cube[0],
            "cube_y": settings.cube[1],
            "shadow_level": settings.shadow_level,
            "maze": settings.maze,
            "outdoors": settings.outdoors,
            "unused": settings.unused[..1],
        }),
    };
    let sound = |&AmbientSound { sample, repeats, spread, pitch, volume }| {
        join([
            json!({ "sample": sample, "repeats": repeats, "spread": spread }),
            only_if(game == Game::Lba2, json!({ "pitch": pitch, "volume": volume })),
        ])
    };
    let common = json!({
        "light_alpha": settings.light_alpha,
        "light_beta": settings.light_beta,
        "ambience": settings.ambience.iter().map(sound).collect::<Fields>(),
        "ambience_delay": settings.ambience_delay,
        "ambience_delay_spread": settings.ambience_delay_spread,
        "music": settings.music,
    });
    join([json!({ "island": settings.island }), own, common])
}

fn actor_in_brief(actor: &Actor) -> Fields {
    let Actor { flags, entity, beta, armour, life, .. } = actor;
    json!({ "flags": flags, "entity": entity, "beta": beta, "armour": armour, "life": life })
}

fn actor_in_full(game: Game, actor: &Actor) -> Fields {
    let rest = json!({
        "body": actor.body,
        "animation": actor.animation,
        "sprite": actor.sprite,
        "hit_force": actor.hit_force,
        "bonus_flags": actor.bonus_flags,
        "bonus_amount": actor.bonus_amount,
        "speed": actor.speed,
        "steering": actor.steering,
        "info": actor.info,
        "text_colour": actor.text_colour,
    });
    let sequence = json!({ "sequence": actor.sequence, "sequence_rate": actor.sequence_rate });
    let has_sequence = game == Game::Lba2 && actor.flags & Actor::PLAYS_SEQUENCE != 0;
    join([actor_in_brief(actor), rest, only_if(has_sequence, sequence)])
}

fn zone_in_brief(zone: &Zone) -> Fields {
    let ([x0, y0, z0], [x1, y1, z1]) = (zone.min, zone.max);
    json!({
        "x0": x0, "y0": y0, "z0": z0, "x1": x1, "y1": y1, "z1": z1,
        "type": zone.code, "num": zone.number,
    })
}

fn position([x, y, z]: [i32; 3]) -> Fields {
    json!({ "x": x, "y": y, "z": z })
}

fn only_if(is_stored: bool, fields: Fields) -> Fields {
    if is_stored { fields } else { json!({}) }
}

/// One object with the keys of all.
fn join<const N: usize>(objects: [Fields; N]) -> Fields {
    let entries = objects.into_iter().filter_map(|fields| match fields {
        Fields::Object(entries) => Some(entries),
        _ => None,
    });
    Fields::Object(entries.flatten().collect())
}
