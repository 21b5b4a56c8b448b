//! Tiny games in LBA1's own files, built in code for tests.
//!
//! ```text
//! let set = Set::new().fill([8, 1, 12], [12, 3, 12], Stuff::Solid).hero("say 3 \n end_life", "");
//! let mut play = Tiny::new([set]).start();
//! play.run(50, &[Button::Up]);
//! ```

mod figures;
mod paint;
mod set;

use std::collections::BTreeMap;

pub(crate) use figures::{action, keyframe};
pub(crate) use paint::*;
pub(crate) use set::{START, Set, Stuff, at, figure, sprite};
use vestige_asset::{Entry, Error, Fields, Listing, Source};
use vestige_catalog::Thing;
use vestige_formats::adeline::animation::Keyframe;
use vestige_formats::adeline::entity::Action;
use vestige_formats::adeline::hqr::{self, Slot};
use vestige_vfs::Node;

use super::{Actor, ActorId, AnimationId, Opening, Simulation, World};
use crate::headless::{Input, Unattended};
use crate::{Button, Controls, GameFiles};

/// A whole game. All its figures are of one entity, which has every standard animation.
pub(crate) struct Tiny {
    /// By the number that scripts know it by.
    animations: BTreeMap<u16, (Vec<Keyframe>, Vec<Action>)>,
    /// Laid over the figures' entries. `None` leaves a blank.
    entries: BTreeMap<(&'static str, usize), Option<Vec<u8>>>,
    /// At the top, or one folder down.
    loose: Vec<(&'static str, Vec<u8>)>,
}

impl Tiny {
    /// With these scenes, from 0.
    pub(crate) fn new(sets: impl IntoIterator<Item = Set>) -> Self {
        let empty = Self {
            animations: figures::standard_animations(),
            entries: BTreeMap::new(),
            loose: Vec::new(),
        };
        sets.into_iter().enumerate().fold(empty, |game, (number, set)| game.scene(number, set))
    }

    /// Adds a scene, or replaces one.
    pub(crate) fn scene(self, number: usize, set: Set) -> Self {
        self.entry("SCENE.HQR", number, set.scene_bytes())
            .entry("LBA_GRI.HQR", number, set.grid_bytes())
            .entry("LBA_BLL.HQR", number, set::library_bytes())
    }

    /// Adds a fragment that has the cells of `set`.
    pub(crate) fn fragment(self, number: usize, set: Set) -> Self {
        self.entry("LBA_GRI.HQR", 120 + number, set.grid_bytes())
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
        let figures =
            figures::entries(&self.animations).into_iter().map(|(key, bytes)| (key, Some(bytes)));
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
    pub(crate) fn start(&self) -> Play {
        self.open(Opening::New { player: b"Tester", scene: 0 })
    }

    pub(crate) fn open(&self, opening: Opening) -> Play {
        Play { game: Simulation::start(&self.files(), opening, 1).unwrap(), faults: Vec::new() }
    }
}

/// A tiny game under way.
pub(crate) struct Play {
    pub game: Simulation,
    /// Those met so far.
    pub faults: Vec<Error>,
}

impl Play {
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

    pub(crate) fn world(&self) -> &World {
        self.game.world()
    }

    pub(crate) fn hero(&self) -> &Actor {
        self.actor(0)
    }

    pub(crate) fn actor(&self, number: u8) -> &Actor {
        &self.world().cast[ActorId(number)]
    }
}
