//! The scene that every case is played in, and the facts that a case can state.
//!
//! | Actor | Is | At |
//! |---|---|---|
//! | 0 | the hero, who holds the action button | 5376,256,5376 |
//! | 2 | a figure that has a key to give, in zone 3, and speaks in colour 9 | 7424,256,5376 |
//! | 3 | a figure ahead of it, in zone 4, that speaks in colour 7 | 7424,256,7424 |
//! | 4 | a door | 10496,256,10496 |
//! | 5 | a carrier | 3328,256,3328 |
//! | 6 | a sprite that stands still at the first of pictures 4 to 7 | 12544,256,3328 |
//!
//! Zones 2 to 8 are an exit, a camera, a fragment, a ladder, a conveyor, a hazard and a rail. All
//! are numbered 1, are off, and lie in a corner.

use vestige_formats::adeline::scene;
use vestige_formats::adeline::script::{Kind, ZoneKind};

use crate::lba2::actor::{ActorId, State, Traits};
use crate::lba2::overlays::Sign;
use crate::lba2::progress::{Item, Mark, Variable};
use crate::lba2::request::{Dialogue, Request};
use crate::lba2::tiny::*;
use crate::lba2::{Lba2, World};
use crate::tiny::cases::casting;
use crate::tiny::performance::{Staged, list, place, word};

pub(super) const FIGURE: u8 = 2;
pub(super) const DOOR: u8 = 4;
pub(super) const FLAME: u8 = 6;
/// Ahead of the figure, to its left, above the door, above the figure, above the carrier, and by the
/// wall.
const POINTS: [[usize; 3]; 6] =
    [[14, 1, 12], [18, 1, 10], [20, 3, 20], [14, 9, 10], [6, 4, 6], [25, 1, 24]];
const WALL: [[usize; 3]; 2] = [[20, 1, 25], [30, 8, 25]];
const STANCES: State =
    State::SHIELDED.union(State::PARRIES).union(State::ON_LEFT_FOOT).union(State::ON_RIGHT_FOOT);
const CORNER: [usize; 3] = [2, 1, 28];
const SWITCHED: [ZoneKind; 7] = {
    use ZoneKind::*;
    [Exit, Camera, Fragment, Ladder, Conveyor, Damage, Rail]
};

pub(super) fn game() -> Tiny {
    let mut alien = Set::new();
    alien.scene.settings.island = 4;
    Tiny::new([Lba2::set(FIGURE, Kind::Life, "nop"), Set::new(), alien])
        .fragment(0, Set::bare().fill([0; 3], [1; 3], Stuff::Solid))
}

impl Staged for Lba2 {
    fn set(actor: u8, kind: Kind, script: &str) -> Set {
        let add = casting(actor, kind, script);
        let speaker = |text_colour, cell| scene::Actor { text_colour, ..figure(cell) };
        let giver =
            scene::Actor { bonus_flags: 1 << 7, bonus_amount: 1, ..speaker(9, [14, 1, 10]) };
        let flame = scene::Actor { sequence: 1, sprite: 4, ..sprite([24, 1, 6], Traits::SEQUENCE) };
        let set = add(Set::new().fill(WALL[0], WALL[1], Stuff::Solid), FIGURE, giver).actor(
            speaker(7, [14, 1, 14]),
            "return \n later: \n add_to_scene_var 9 1",
            "label 5 \n wait_seconds 1 \n label 6",
        );
        let set = add(set, DOOR, sprite([20, 1, 20], Traits::DOOR));
        let set = add(set.actor(sprite([6, 1, 6], Traits::CARRIER), "", ""), FLAME, flame)
            .zone(ZoneKind::Trigger, 3, [[13, 0, 9], [15, 2, 11]], [])
            .zone(ZoneKind::Trigger, 4, [[13, 0, 13], [15, 2, 15]], []);
        let switched = |set: Set, kind| set.zone(kind, 1, [CORNER, [3, 2, 29]], [0, 0, 0, 0, 1]);
        POINTS.into_iter().fold(SWITCHED.into_iter().fold(set, switched), Set::point)
    }

    fn prepare(world: &mut World) {
        let progress = &mut world.progress;
        (progress.purses, progress.keys) = ([100, 7], 3);
        (progress.magic_level, progress.magic) = (2, 30);
        (progress[Item::HOLOMAP], progress[Item::SLATE]) = (1, 1);
    }

    fn fact(world: &World, name: &str, number: usize) -> Option<String> {
        let World { progress, display, stage, camera, extras, .. } = world;
        let (actor, item) = (&world.cast[ActorId(number as u8)], Item(number as u8));
        Some(match name {
            "game_var" => word(progress[Variable(number as u8)]),
            "usage" => word(progress.slot(item).usage.bits()),
            "charge" => word(progress.slot(item).charge),
            "model" => word(progress.model_of(item)),
            "mark" => word(progress.marks[Mark::LANDMARKS + number].0),
            "slate" => format!("{:?} at {}", progress.slate.plans, progress.slate.shown),
            "chapter" => word(progress.chapter()),
            "purses" => word(progress.purses),
            "keys" => word(progress.keys),
            "magic" => format!("{} at level {}", progress.magic, progress.magic_level),
            "clovers" => format!("{} of {}", progress[Variable::CLOVERS], progress.clover_boxes),
            "weapon" => word(progress.weapon.0),
            "behaviour" => word(world.hero.behaviour),
            "buggy" => word(world.buggy_actor()?.0),
            "speed" => word(actor.speed),
            "talking" => word(actor.own.talk_animation.0),
            "hum" => word(actor.own.hum.map(|hum| (hum.sample, hum.volume))),
            "box" => place(actor.extent.size()),
            "stance" => {
                list((actor.own.state & STANCES).iter_names().map(|it| it.0.to_lowercase()))
            }
            "transparent" => word(extras.iter().filter(|extra| extra.is_transparent()).count()),
            "falling" => word(actor.is_falling),
            "camera" => format!("{} {:?}", camera.subject.0, camera.cell),
            "letterbox" => word(display.letterbox.mode),
            "textures" => word(display.animates_textures),
            "tint" => word(display.tint),
            "on" => word(stage.zones[number].is_on()),
            "force" => word(stage.zones[number].info[1]),
            "fragment" => word(stage.room.shape(CORNER.map(|it| it as i32))),
            "signs" => list(world.overlays.signs().map(tell_sign)),
            "sprites" => list(extras.iter().map(|extra| word(extra.look.code()))),
            "extras" => list(extras.iter().map(|extra| place(extra.position.vector()))),
            "flows" => list(extras.flows.iter().map(|flow| place(flow.origin.vector()))),
            _ => return None,
        })
    }

    fn tell_request(request: &Request) -> String {
        let line = |it: &Dialogue| {
            let bubble = if it.bubble { " bubble" } else { "" };
            format!("{} by {} in {}{bubble}", it.words.text, it.speaker.0, it.words.ramp)
        };
        match request {
            Request::Dialogue(dialogue) => format!("say {}", line(dialogue)),
            Request::Question { dialogue, answers } => {
                format!("ask {} {answers:?}", line(dialogue))
            }
            Request::Picture { number, effect, dialogue } => {
                format!("picture {number} {effect} [{}]", list(dialogue.iter().map(line)))
            }
            Request::Fade { from, to } => format!("{} to {}", word(from), word(to)),
            Request::Movie(name) => format!("movie {name}"),
            Request::FoundItem(item) => format!("found {}", item.0),
            other => word(other),
        }
    }
}

fn tell_sign(sign: &Sign) -> String {
    match sign {
        Sign::Sprite { sprite, .. } => format!("sprite {sprite}"),
        Sign::Count { ends: [from, to], .. } => format!("{from} to {to}"),
        Sign::Aside { text, speaker, .. } => format!("{text} over {}", speaker.0),
        other => word(other),
    }
}
