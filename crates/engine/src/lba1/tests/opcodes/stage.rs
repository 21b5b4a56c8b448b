//! The scene that every case is played in, and the facts that a case can state.
//!
//! | Actor | Is | At |
//! |---|---|---|
//! | 0 | the hero, who holds the action button | 5120,256,5120 |
//! | 1 | a figure that has a key to give, in zone 3, and speaks in colour 9 | 7168,256,5120 |
//! | 2 | a figure ahead of it, in zone 4, that speaks in colour 7 | 7168,256,7168 |
//! | 3 | a door | 10240,256,10240 |
//! | 4 | a carrier | 3072,256,3072 |

use vestige_formats::adeline::scene;
use vestige_formats::adeline::script::{Kind, ZoneKind};

use crate::lba1::bricks::Scenery;
use crate::lba1::tiny::*;
use crate::lba1::*;
use crate::tiny::cases::casting;
use crate::tiny::performance::{Staged, list, place, word};

pub(super) const FIGURE: u8 = 1;
pub(super) const DOOR: u8 = 3;
/// Ahead of the figure, to its left, above the door, above the figure and above the carrier.
const POINTS: [[usize; 3]; 5] = [[14, 1, 12], [18, 1, 10], [20, 3, 20], [14, 9, 10], [6, 4, 6]];
const FRAGMENT: [usize; 3] = [2, 1, 2];

/// In which the figure has this Life script.
pub(super) fn game(life: &str) -> Tiny {
    Tiny::new([Lba1::set(FIGURE, Kind::Life, life), Set::new()])
        .fragment(0, Set::bare().fill(FRAGMENT, FRAGMENT, Stuff::Solid))
}

impl Staged for Lba1 {
    fn set(actor: u8, kind: Kind, script: &str) -> Set {
        let add = casting(actor, kind, script);
        let speaker = |text_colour, cell| scene::Actor { text_colour, ..figure(cell) };
        let giver =
            scene::Actor { bonus_flags: 1 << 7, bonus_amount: 1, ..speaker(9, [14, 1, 10]) };
        let set = add(Set::new(), FIGURE, giver).actor(
            speaker(7, [14, 1, 14]),
            "return \n later: \n set_scene_var 9 1",
            "label 5",
        );
        let set = add(set, DOOR, sprite([20, 1, 20], Traits::DOOR))
            .actor(sprite([6, 1, 6], Traits::CARRIER), "", "")
            .zone(ZoneKind::Trigger, 3, [[13, 0, 9], [15, 2, 11]], [0; 3])
            .zone(ZoneKind::Trigger, 4, [[13, 0, 13], [15, 2, 15]], [0; 3]);
        POINTS.into_iter().fold(set, Set::point)
    }

    fn prepare(world: &mut World) {
        world.cast.hero_mut().life = 40;
        let progress = &mut world.progress;
        (progress.money, progress.fuel, progress.keys) = (100, 50, 3);
        (progress.magic_level, progress.magic) = (2, 30);
        progress.set_owned(Item::HOLOMAP, true);
    }

    fn fact(world: &World, name: &str, number: usize) -> Option<String> {
        let World { progress, display, stage, .. } = world;
        Some(match name {
            "game_var" => word(progress.flags[number]),
            "used" => word(progress.used_items[number]),
            "mark" => word(progress.marks[number].0),
            "chapter" => word(progress.chapter),
            "money" => word(progress.money),
            "fuel" => word(progress.fuel),
            "keys" => word(progress.keys),
            "magic" => format!("{} at level {}", progress.magic, progress.magic_level),
            "clovers" => format!("{} of {}", progress.clovers, progress.clover_boxes),
            "behaviour" => word(world.hero.behaviour),
            "penguin" => word(world.own.penguin.unwrap().0),
            "camera" => format!("{} {:?}", world.camera.subject.0, world.camera.cell),
            "perspective" => word(world.camera.has_perspective),
            "light" => word(display.light.map(|angle| angle.units())),
            "zoomed" => word(display.is_zoomed),
            "tint" => word(display.tint),
            "credits" => format!("{:?} of bank {}", display.credits, display.text_bank),
            "fragment" => word(stage.room.shape_at(at(FRAGMENT))),
            "signs" => list(world.overlays.iter().map(|it| tell_sign(it.sign))),
            "sprites" => list(world.extras.iter().map(|extra| word(extra.look))),
            "extras" => list(world.extras.iter().map(|extra| place(extra.position.vector()))),
            _ => return None,
        })
    }

    fn tell_request(request: &Request) -> String {
        let line = |it: &Dialogue| {
            let marks = [(it.is_large, " large"), (it.bubble.is_some(), " bubble")];
            let marks: String = marks.iter().filter(|mark| mark.0).map(|mark| mark.1).collect();
            format!("{} in {}{marks}", it.words.text, it.words.ramp)
        };
        match request {
            Request::Dialogue(dialogue) => format!("say {}", line(dialogue)),
            Request::Question { dialogue, answers } => {
                format!("ask {} {answers:?}", line(dialogue))
            }
            Request::Page { picture, dialogue } => format!("page {picture} {}", line(dialogue)),
            Request::Fade { from, to } => format!("{} to {}", word(from), word(to)),
            Request::Movie(name) => format!("movie {name}"),
            Request::FoundItem(item) => format!("found {}", item.0),
            other => word(other),
        }
    }
}

fn tell_sign(sign: Sign) -> String {
    match sign {
        Sign::Sprite { sprite, .. } | Sign::SpriteOverHero(sprite) => format!("sprite {sprite}"),
        Sign::Purse { from, to } => format!("{from} to {to}"),
        Sign::Item(item) => format!("item {}", item.0),
        Sign::Aside { text, speaker } => format!("{text} over {}", speaker.0),
        Sign::Amount { amount, .. } => word(amount),
    }
}
