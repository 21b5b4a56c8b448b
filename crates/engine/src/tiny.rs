//! Tiny games in either game's own files, built in code for tests.
//!
//! ```text
//! let set = Set::new().fill([8, 1, 12], [12, 3, 12], Stuff::Solid).hero("say 3 \n end_life", "");
//! let mut play = Tiny::new([set]).start();
//! play.run(50, &[Button::Up]);
//! ```

pub(crate) mod cases;
mod figures;
pub(crate) mod paint;
pub(crate) mod performance;
mod set;

use std::collections::BTreeMap;
use std::marker::PhantomData;

pub(crate) use figures::{Animations, BOUNDS, action, keyframe, sprite_boxes, stride};
pub(crate) use set::{START, Set, Stuff, at, figure, library, sprite};
use vestige_asset::{Entry, Error, Fields, Listing, Source};
use vestige_catalog::Thing;
use vestige_formats::adeline::animation::Keyframe;
use vestige_formats::adeline::entity::{Action, Entity};
use vestige_formats::adeline::grid::Columns;
use vestige_formats::adeline::hqr::{self, Slot};
use vestige_vfs::Node;

use crate::headless::trace::Traced;
use crate::headless::{Input, Unattended};
use crate::sim::actor::Actor;
use crate::sim::animation::AnimationId;
use crate::sim::{ActorId, Opening, SCENES, Simulation, World};
use crate::{Button, Controls, GameFiles};

/// An archive, an index in it, and what is there.
pub(crate) type Part = (&'static str, usize, Vec<u8>);

/// How one game keeps what a tiny game is made of.
pub(crate) trait Layout: Traced {
    fn animations() -> Animations;

    /// All that does not depend on the scenes, but for the animations.
    fn fixtures(entity: &Entity) -> Vec<Part>;

    fn room(scene: usize, columns: Columns) -> Vec<Part>;

    fn fragment(number: usize, columns: Columns) -> Part;

    /// Adds the actors that every scene must have after the hero.
    fn regulars(set: Set<Self>) -> Set<Self> {
        set
    }
}

/// A whole game. All its figures are of one entity, which has every standard animation.
pub(crate) struct Tiny<G> {
    animations: Animations,
    /// Laid over the fixtures. `None` leaves a blank.
    entries: BTreeMap<(&'static str, usize), Option<Vec<u8>>>,
    /// At the top, or one folder down.
    loose: Vec<(&'static str, Vec<u8>)>,
    game: PhantomData<G>,
}

impl<G: Layout> Tiny<G> {
    /// With these scenes, from 0.
    pub(crate) fn new(sets: impl IntoIterator<Item = Set<G>>) -> Self {
        let empty = Self {
            animations: G::animations(),
            entries: BTreeMap::new(),
            loose: Vec::new(),
            game: PhantomData,
        };
        sets.into_iter().enumerate().fold(empty, |game, (number, set)| game.scene(number, set))
    }

    /// Adds a scene, or replaces one.
    pub(crate) fn scene(self, number: usize, set: Set<G>) -> Self {
        let scene = (SCENES, number + G::FIRST_SCENE_ENTRY, set.assembled().to_bytes().unwrap());
        G::room(number, set.columns()).into_iter().chain([scene]).fold(self, Self::part)
    }

    /// Adds a fragment that has the cells of `set`.
    pub(crate) fn fragment(self, number: usize, set: Set<G>) -> Self {
        self.part(G::fragment(number, set.columns()))
    }

    /// Adds an animation, or replaces one.
    pub(crate) fn animation(
        mut self,
        id: AnimationId,
        keyframes: &[Keyframe],
        actions: &[Action],
    ) -> Self {
        self.animations.insert(id.0, (keyframes.to_vec(), actions.to_vec()));
        self
    }

    /// Sets any entry of any archive. `None` takes it away.
    pub(crate) fn entry(
        mut self,
        archive: &'static str,
        index: usize,
        bytes: impl Into<Option<Vec<u8>>>,
    ) -> Self {
        self.entries.insert((archive, index), bytes.into());
        self
    }

    fn part(self, (archive, index, bytes): Part) -> Self {
        self.entry(archive, index, bytes)
    }

    /// Adds a whole file.
    pub(crate) fn file(mut self, path: &'static str, bytes: Vec<u8>) -> Self {
        self.loose.push((path, bytes));
        self
    }

    /// Of each entry and file that has been set, with its archive or path.
    pub(crate) fn contents(&mut self) -> impl Iterator<Item = (&str, &mut Vec<u8>)> {
        let entries = self.entries.iter_mut().filter_map(|(key, it)| Some((key.0, it.as_mut()?)));
        entries.chain(self.loose.iter_mut().map(|(path, bytes)| (*path, bytes)))
    }

    pub(crate) fn files(&self) -> GameFiles {
        GameFiles::new(Thing::examine(&self.node(), None).enter().unwrap())
    }

    /// Its folder.
    pub(crate) fn node(&self) -> Node {
        let fixtures = G::fixtures(&figures::entity(&self.animations)).into_iter();
        let figures = (fixtures.chain(figures::clips(&self.animations)))
            .map(|(archive, index, bytes)| ((archive, index), Some(bytes)));
        let mut archives = BTreeMap::<&str, Vec<Slot>>::new();
        for ((archive, index), bytes) in figures.chain(self.entries.clone()) {
            let slots = archives.entry(archive).or_default();
            slots.resize(slots.len().max(index + 1), Slot::Blank);
            slots[index] = bytes.map_or(Slot::Blank, |bytes| hqr::Item::stored(bytes).into());
        }
        // In lower case, as some stores have them.
        let file = |(name, slots): (&str, Vec<Slot>)| {
            Entry::new(name.to_lowercase(), Source::from(hqr::write(&slots).unwrap()))
        };
        let mut folders =
            BTreeMap::from([(String::new(), archives.into_iter().map(file).collect::<Vec<_>>())]);
        for (path, bytes) in &self.loose {
            let (folder, name) = path.split_once('/').unwrap_or(("", path));
            folders
                .entry(folder.to_lowercase())
                .or_default()
                .push(Entry::new(name, Source::from(bytes.clone())));
        }
        let mut top = folders.remove("").unwrap();
        top.extend(folders.into_iter().map(|(name, files)| Entry::new(name, Listing::from(files))));
        Node::alone(Entry::new("tiny", Listing::from(top)))
    }

    /// A new game in scene 0, before its first tick.
    pub(crate) fn start(&self) -> Play<G> {
        self.open(Opening::New { player: b"Tester", scene: 0 })
    }

    pub(crate) fn open(&self, opening: Opening) -> Play<G> {
        Play { game: Simulation::start(&self.files(), opening, 1).unwrap(), faults: Vec::new() }
    }
}

/// A tiny game under way.
pub(crate) struct Play<G: Layout> {
    pub game: Simulation<G>,
    /// Those met so far.
    pub faults: Vec<Error>,
}

impl<G: Layout> Play<G> {
    /// Plays with these buttons held, answering every request at once. Gives the events, as a trace
    /// has them.
    pub(crate) fn run(&mut self, ticks: u32, held: &[Button]) -> Vec<Fields> {
        let controls = Controls { held: held.iter().copied().collect(), stick: None };
        self.run_with(ticks, Input { controls, ..Input::IDLE })
    }

    pub(crate) fn run_with(&mut self, ticks: u32, input: Input) -> Vec<Fields> {
        let mut events = Vec::new();
        for _ in 0..ticks {
            let report = self.game.play(&input);
            events.extend(report.events);
            self.faults.extend(report.faults);
            if report.is_last {
                break;
            }
        }
        events
    }

    pub(crate) fn world(&self) -> &World<G> {
        self.game.world()
    }

    pub(crate) fn hero(&self) -> &Actor<G> {
        self.actor(0)
    }

    pub(crate) fn actor(&self, number: u8) -> &Actor<G> {
        &self.world().cast[ActorId(number)]
    }
}
