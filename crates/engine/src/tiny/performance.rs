//! One [case](super::cases) being played, and the facts that it can state of either game.

use vestige_formats::adeline::script::Kind;

use super::{Layout, Set, Tiny};
use crate::events::Event;
use crate::sim::actor::Actor;
use crate::sim::space::Vector;
use crate::sim::{ActorId, Answer, Outcome, Simulation, World};
use crate::{Button, Buttons, Controls};

/// The scripts wait for this game variable, so that the scene is there before they start.
pub(super) const CURTAIN: usize = 99;

/// One game's stage for cases.
pub(crate) trait Staged: Layout {
    /// With `script` as one of the two that `actor` has.
    fn set(actor: u8, kind: Kind, script: &str) -> Set<Self>;

    /// Gives the hero what he has in every case.
    fn prepare(world: &mut World<Self>);

    /// The facts that are its own. `number` is what follows a dot.
    fn fact(world: &World<Self>, name: &str, number: usize) -> Option<String>;

    fn tell_request(request: &Self::Request) -> String;
}

pub(crate) struct Performance<G: Staged> {
    game: Simulation<G>,
    actor: ActorId,
    /// The requests and events so far.
    told: Vec<String>,
}

impl<G: Staged> Performance<G> {
    pub(crate) fn begin(game: &Tiny<G>, actor: u8) -> Self {
        let mut play = game.start();
        play.run(1, &[]);
        G::prepare(play.game.world_mut());
        play.game.set_flag(CURTAIN, 1).unwrap();
        Self { game: play.game, actor: ActorId(actor), told: Vec::new() }
    }

    /// The action button is held, and every question gets its second answer.
    pub(crate) fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.game.advance(Controls { held: Buttons::of(&[Button::Action]), stick: None });
            loop {
                self.told.extend(self.game.take_events().into_iter().map(tell_event::<G>));
                match self.game.outcome() {
                    Outcome::Ticked => break,
                    Outcome::Waiting(request) => self.told.push(G::tell_request(request)),
                    Outcome::Ended(ending) => return self.told.push(word(ending)),
                }
                self.game.answer(Answer::Choice(1));
            }
        }
    }

    /// Those of `facts`, each `name=value`, that are not so. No fault may have been met.
    pub(crate) fn denies(&self, facts: &str) -> impl Iterator<Item = String> {
        let denial = |fact: &str| {
            let (name, expected) = fact.trim().split_once('=').expect(fact);
            let found = self.fact(name);
            (found != expected).then(|| format!("{name} is {found}, not {expected}"))
        };
        let faults = self.told.iter().filter(|it| it.starts_with("fault")).cloned();
        facts.split(';').filter_map(denial).chain(faults)
    }

    /// A fact about an actor is about the script's own, unless a number and a dot come first.
    fn fact(&self, fact: &str) -> String {
        let world = self.game.world();
        let (name, number) = match fact.split_once('.') {
            Some((name, number)) if name.parse::<u8>().is_ok() => (number, name.parse().unwrap()),
            Some((name, number)) => (name, number.parse().unwrap()),
            None => (fact, self.actor.0),
        };
        match name {
            "told" => Some(self.told.join(", ")),
            "scene" => world.stage.number.map(word),
            "scene_var" => Some(word(world.stage.flags[usize::from(number)])),
            _ => fact_of(&world.cast[ActorId(number)], name),
        }
        .or_else(|| G::fact(world, name, number.into()))
        .unwrap_or_else(|| panic!("there is no fact called {name}"))
    }
}

fn fact_of<G: Staged>(actor: &Actor<G>, name: &str) -> Option<String> {
    Some(match name {
        "at" => place(actor.position.vector()),
        "beta" => word(actor.beta()),
        "life" => word(actor.life),
        "armour" => word(actor.armour),
        "dead" => word(actor.is_dead),
        "body" => word(actor.body.0),
        "sprite" => word(actor.sprite()?),
        "animation" => format!("{} frame {}", actor.playback.id.0, actor.playback.frame),
        "label" => word(actor.bookmarks.label_number()),
        "running" => word(actor.bookmarks.track.is_some()),
        "traits" => format!("{:#x}", actor.traits.bits()),
        "steering" => format!("{} {}", word(actor.steering), actor.leader().0),
        "blow" => word(if actor.is_striking { actor.force } else { 0 }),
        "spent" => word(actor.hoard.is_spent),
        _ => return None,
    })
}

fn tell_event<G: Staged>(event: Event) -> String {
    match event {
        Event::Sound(sound) | Event::Sustain { sound, .. } => {
            let from = sound.position.map_or("nowhere".into(), place);
            format!("sample {} pitch {} x{} at {from}", sound.sample, sound.pitch, sound.repeats)
        }
        Event::Autosave(bytes) => G::describe_save(&bytes).unwrap().to_string().replace('"', ""),
        other => word(other),
    }
}

pub(crate) fn word(value: impl std::fmt::Debug) -> String {
    format!("{value:?}").to_lowercase()
}

pub(crate) fn list(words: impl Iterator<Item = String>) -> String {
    words.collect::<Vec<_>>().join(", ")
}

pub(crate) fn place([x, y, z]: Vector) -> String {
    format!("{x},{y},{z}")
}
