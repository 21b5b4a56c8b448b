//! The fields that both games' scenes have, the names of flags, and those of the numbers whose
//! meaning varies.

use super::{Actor, Game, Settings, Zone, lba1};
use crate::adeline::notation::{Form, Pass, Words};
use crate::adeline::script::Width::{self, I16, I32, U8};
use crate::adeline::script::{Kind, Language, ZoneKind, plain};

/// Of [`Actor::flags`].
pub(super) const FLAGS: [&str; 22] = [
    "hits_actors",
    "hits_bricks",
    "enters_zones",
    "clipped",
    "pushable",
    "low",
    "feels_ground",
    "hits_floor_only",
    "",
    "invisible",
    "sprite",
    "falls",
    "no_shadow",
    "background",
    "carries",
    "small_box",
    "unsafe_footing",
    "steadfast",
    "plays_sequence",
    "always_drawn",
    "depth_tested",
    "in_water",
];

/// Of [`Actor::bonus_flags`], and of a bonus zone's.
pub(super) const BONUSES: [&str; 9] =
    ["given", "", "", "", "money", "life", "magic", "key", "clover"];

const CAMERA_FLAGS: [&str; 4] = ["on", "", "", "forced"];
const SIDES: [&str; 4] = ["north", "south", "east", "west"];
const UNNAMED: [&str; 8] =
    ["info_0", "info_1", "info_2", "info_3", "info_4", "info_5", "info_6", "info_7"];

/// The light, the background sounds and the tune, which end the settings of both games.
pub(super) fn atmosphere<F: Form>(form: &mut F, game: Game, settings: &mut Settings) -> Pass<F> {
    form.number("light_alpha", I16, &mut settings.light_alpha)?;
    form.number("light_beta", I16, &mut settings.light_beta)?;
    for (index, sound) in settings.ambience.iter_mut().enumerate() {
        form.group(format_args!("ambience.{index}"), |form| {
            form.number("sample", I16, &mut sound.sample)?;
            form.number("repeats", I16, &mut sound.repeats)?;
            form.number("spread", I16, &mut sound.spread)?;
            if game == Game::Lba2 {
                form.number("pitch", I16, &mut sound.pitch)?;
                form.number("volume", I16, &mut sound.volume)?;
            }
            Ok(())
        })?;
    }
    form.number("ambience_delay", I16, &mut settings.ambience_delay)?;
    form.number("ambience_delay_spread", I16, &mut settings.ambience_delay_spread)?;
    form.number("music", U8, &mut settings.music)
}

/// The mode, and the four numbers of which the last may be whom or what it keeps to.
pub(super) fn steering<F: Form>(
    form: &mut F,
    game: Game,
    width: Width,
    actor: &mut Actor,
) -> Pass<F> {
    let modes = Language::of(game, Kind::Life).steering;
    let names: Vec<&str> = modes.iter().map(|mode| mode.0).collect();
    form.worded(plain("steering", width), Words::Choices(&names), &mut actor.steering)?;
    match modes.get(actor.steering as usize).and_then(|mode| mode.1) {
        Some(guide) => {
            let [info @ .., last] = &mut actor.info;
            form.numbers("info", I16, info)?;
            form.worded(guide.stored_as(I16), Words::NONE, last)
        }
        None => form.numbers("info", I16, &mut actor.info),
    }
}

/// How wide the coordinates of a zone or a point are.
pub(super) fn coordinate(game: Game) -> Width {
    if game == Game::Lba1 { I16 } else { I32 }
}

/// The name of [`Zone::number`], then those of [`Zone::info`]. A name that repeats is a list.
fn zone_names(game: Game, kind: Option<ZoneKind>) -> (&'static str, &'static [&'static str]) {
    use ZoneKind::*;
    const ARRIVAL: &str = "arrival";
    let (number, names): (_, &[_]) = match kind {
        Some(Exit) => {
            ("scene", &[ARRIVAL, ARRIVAL, ARRIVAL, "quarters", "number", "at_wall", "exact", "on"])
        }
        Some(Camera) => {
            ("number", &["cell", "cell", "cell", "alpha", "beta", "gamma", "distance", "flags"])
        }
        Some(Fragment) => ("number", &["fragment", "", "on"]),
        Some(Bonus) => ("number", &["bonus", "amount"]),
        Some(Text) => ("text", &["colour", "camera", "side"]),
        Some(Ladder | Rail) => ("number", &["on"]),
        Some(Conveyor) => ("number", &["", "on", "side"]),
        Some(Damage) => ("number", &["", "force", "tenths"]),
        Some(Trigger) | None => ("number", &[]),
    };
    let used = match (game, kind) {
        (Game::Lba2, _) | (_, Some(Bonus)) => names.len(),
        (_, Some(Exit | Camera)) => 3,
        (_, Some(Text)) => 1,
        _ => 0,
    };
    (number, &names[..used])
}

/// A zone of its kind as it is where a text says no more: switched on.
pub(super) fn usual_zone(game: Game, code: i16) -> Zone {
    let mut zone = Zone { code, ..Zone::default() };
    let (_, names) = zone_names(game, zone.kind());
    if zone.kind() != Some(ZoneKind::Fragment) {
        for (name, value) in names.iter().zip(&mut zone.info) {
            *value = ["on", "flags"].contains(name).into();
        }
    }
    zone
}

/// A zone's fields, but for its kind, under the names that its kind gives them.
pub(super) fn zone<F: Form>(form: &mut F, game: Game, zone: &mut Zone) -> Pass<F> {
    let (width, (number, names)) = (coordinate(game), zone_names(game, zone.kind()));
    form.numbers("min", width, &mut zone.min)?;
    form.numbers("max", width, &mut zone.max)?;
    form.number(number, I16, &mut zone.number)?;
    let stored = if game == Game::Lba1 { lba1::ZONE_INFO } else { UNNAMED.len() };
    let name = |at: usize| *names.get(at).filter(|it| !it.is_empty()).unwrap_or(&UNNAMED[at]);
    let mut info = &mut zone.info[..];
    for list in Vec::from_iter((0..stored).map(name)).chunk_by(|a, b| a == b) {
        let words = match list[0] {
            "bonus" => Words::Flags(&BONUSES),
            "flags" => Words::Flags(&CAMERA_FLAGS),
            "side" => Words::Flags(&SIDES),
            _ => Words::NONE,
        };
        let values;
        (values, info) = info.split_at_mut(list.len());
        form.field(plain(list[0], width), words, values)?;
    }
    Ok(())
}
