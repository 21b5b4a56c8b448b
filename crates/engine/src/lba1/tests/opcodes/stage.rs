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

use crate::Button;
use crate::events::Event;
use crate::lba1::bricks::Scenery;
use crate::lba1::tests::holding;
use crate::lba1::tiny::*;
use crate::lba1::*;

pub(super) const FIGURE: u8 = 1;
pub(super) const DOOR: u8 = 3;
/// Ahead of the figure, to its left, above the door, above the figure and above the carrier.
const POINTS: [[usize; 3]; 5] = [[14, 1, 12], [18, 1, 10], [20, 3, 20], [14, 9, 10], [6, 4, 6]];
const FRAGMENT: [usize; 3] = [2, 1, 2];
/// The scripts wait for this flag, so that the scene is there before they start.
const CURTAIN: u8 = 99;
const SLOW_TRACK: &str = "label 1; wait_seconds 1; label 2";

/// With `script` as one of the two that `actor` has.
pub(super) fn set(actor: u8, kind: Kind, script: &str) -> Set {
    let (life, track) = match kind {
        Kind::Life => (script, SLOW_TRACK),
        Kind::Track => ("set_track start; end_life", script),
    };
    let life = format!("if game_var({CURTAIN}) == 0; return; end; {life}").replace(';', "\n");
    let track = track.replace(';', "\n");
    let add = |set: Set, own: u8, record| match own == actor {
        true => set.actor(record, &life, &track),
        false => set.actor(record, "", ""),
    };
    let speaker = |text_colour, cell| scene::Actor { text_colour, ..figure(cell) };
    let giver = scene::Actor { bonus_flags: 1 << 7, bonus_amount: 1, ..speaker(9, [14, 1, 10]) };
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

/// In which the figure has this Life script.
pub(super) fn game(life: &str) -> Tiny {
    Tiny::new([set(FIGURE, Kind::Life, life), Set::new()])
        .fragment(0, Set::bare().fill(FRAGMENT, FRAGMENT, Stuff::Solid))
}

pub(super) struct Performance {
    game: Simulation,
    actor: ActorId,
    /// The requests and events so far.
    told: Vec<String>,
}

impl Performance {
    pub(super) fn begin(game: &Tiny, actor: u8) -> Self {
        let mut play = game.start();
        play.run(1, &[]);
        let world = play.game.world_mut();
        world.cast.hero_mut().life = 40;
        let progress = &mut world.progress;
        (progress.money, progress.fuel, progress.keys) = (100, 50, 3);
        (progress.magic_level, progress.magic) = (2, 30);
        progress.set_owned(Item::HOLOMAP, true);
        progress.flags[usize::from(CURTAIN)] = 1;
        Self { game: play.game, actor: ActorId(actor), told: Vec::new() }
    }

    /// Every question gets its second answer.
    pub(super) fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.game.advance(holding(Button::Action));
            loop {
                self.told.extend(self.game.take_events().into_iter().map(tell_event));
                match self.game.outcome() {
                    Outcome::Ticked => break,
                    Outcome::Waiting(request) => self.told.push(tell_request(request)),
                    Outcome::Ended(ending) => return self.told.push(word(ending)),
                }
                self.game.answer(Answer::Choice(1));
            }
        }
    }

    /// Those of `facts`, each `name=value`, that are not so. No fault may have been met.
    pub(super) fn denies(&self, facts: &str) -> impl Iterator<Item = String> {
        let denial = |fact: &str| {
            let (name, expected) = fact.trim().split_once('=').expect(fact);
            let found = self.fact(name);
            (found != expected).then(|| format!("{name} is {found}, not {expected}"))
        };
        let faults = self.told.iter().filter(|it| it.starts_with("fault")).cloned();
        facts.split(';').filter_map(denial).chain(faults)
    }

    /// A fact about an actor is about the script's own, unless a number and a dot come first.
    fn fact(&self, name: &str) -> String {
        let world = self.game.world();
        let World { progress, display, stage, .. } = world;
        match name.split_once('.').unwrap_or((name, "")) {
            ("told", _) => self.told.join(", "),
            ("scene", _) => word(stage.number.unwrap()),
            ("scene_var", number) => word(stage.flags[index(number)]),
            ("game_var", number) => word(progress.flags[index(number)]),
            ("used", item) => word(progress.used_items[index(item)]),
            ("mark", place) => word(progress.marks[index(place)].0),
            ("chapter", _) => word(progress.chapter),
            ("money", _) => word(progress.money),
            ("fuel", _) => word(progress.fuel),
            ("keys", _) => word(progress.keys),
            ("magic", _) => format!("{} at level {}", progress.magic, progress.magic_level),
            ("clovers", _) => format!("{} of {}", progress.clovers, progress.clover_boxes),
            ("behaviour", _) => word(world.hero.behaviour),
            ("penguin", _) => word(world.own.penguin.unwrap().0),
            ("camera", _) => format!("{} {:?}", world.camera.subject.0, world.camera.cell),
            ("perspective", _) => word(world.camera.has_perspective),
            ("light", _) => word(display.light.map(|angle| angle.units())),
            ("zoomed", _) => word(display.is_zoomed),
            ("tint", _) => word(display.tint),
            ("credits", _) => format!("{:?} of bank {}", display.credits, display.text_bank),
            ("fragment", _) => word(stage.room.shape_at(at(FRAGMENT))),
            ("signs", _) => list(world.overlays.iter().map(|it| tell_sign(it.sign))),
            ("sprites", _) => list(world.extras.iter().map(|extra| word(extra.look))),
            ("extras", _) => list(world.extras.iter().map(|extra| place(extra.position))),
            (name, "") => fact_of(&world.cast[self.actor], name),
            (actor, name) => fact_of(&world.cast[ActorId(index(actor) as u8)], name),
        }
    }
}

fn fact_of(actor: &Actor, name: &str) -> String {
    match name {
        "at" => place(actor.position),
        "beta" => word(actor.heading.angle().units()),
        "life" => word(actor.life),
        "dead" => word(actor.is_dead),
        "body" => word(actor.body.0),
        "animation" => format!("{} frame {}", actor.playback.id.0, actor.playback.frame),
        "label" => word(actor.bookmarks.label.map_or(-1, i32::from)),
        "running" => word(actor.bookmarks.track.is_some()),
        "traits" => format!("{:#x}", actor.traits.bits()),
        "steering" => format!("{} {}", word(actor.steering), actor.leader().0),
        "blow" => word(if actor.is_striking { actor.force } else { 0 }),
        "spent" => word(actor.hoard.is_spent),
        _ => panic!("there is no fact called {name}"),
    }
}

fn tell_event(event: Event) -> String {
    match event {
        Event::Sound(sound) => {
            let from = sound.position.map_or("nowhere".into(), |it| place(Point::wrapped(it)));
            format!("sample {} pitch {} x{} at {from}", sound.sample, sound.pitch, sound.repeats)
        }
        Event::Autosave(bytes) => {
            let state = vestige_formats::adeline::save::lba1::Save::read(&bytes).unwrap().state;
            format!("save in {} with life {}", state.scene, state.life)
        }
        other => word(other),
    }
}

fn tell_request(request: &Request) -> String {
    let line = |it: &Dialogue| {
        let marks = [(it.is_large, " large"), (it.bubble.is_some(), " bubble")];
        let marks: String = marks.iter().filter(|mark| mark.0).map(|mark| mark.1).collect();
        format!("{} in {}{marks}", it.text, it.colour)
    };
    match request {
        Request::Dialogue(dialogue) => format!("say {}", line(dialogue)),
        Request::Question { dialogue, answers } => format!("ask {} {answers:?}", line(dialogue)),
        Request::Page { picture, dialogue } => format!("page {picture} {}", line(dialogue)),
        Request::Fade { from, to } => format!("{} to {}", word(from), word(to)),
        Request::Movie(name) => format!("movie {name}"),
        Request::FoundItem(item) => format!("found {}", item.0),
        other => word(other),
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

fn word(value: impl std::fmt::Debug) -> String {
    format!("{value:?}").to_lowercase()
}

fn list(words: impl Iterator<Item = String>) -> String {
    words.collect::<Vec<_>>().join(", ")
}

fn place(Point { x, y, z }: Point) -> String {
    format!("{x},{y},{z}")
}

fn index(number: &str) -> usize {
    number.parse().unwrap()
}
