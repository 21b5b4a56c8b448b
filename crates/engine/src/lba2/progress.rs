//! What the hero has, and what the story remembers.

mod items;

use std::ops::{Index, IndexMut};
use std::sync::Arc;

pub(crate) use items::{FULL_CHARGE, Item, Slate, Slot, Usage};
use vestige_asset::{Error, Result};
use vestige_formats::adeline::holomap::Arrow;
use vestige_formats::adeline::padded::Table;

use super::World;
use super::actor::BodyId;
use super::behaviour::Behaviour;
use crate::GameFiles;

/// The most life that anyone can have.
pub(crate) const FULL_LIFE: i16 = 255;
pub(crate) const MOST_MONEY: i16 = 999;
pub(crate) const HOLOMAP: &str = "HOLOMAP.HQR";
/// Of a kash, and of a zlito.
pub(crate) const COIN_SPRITES: [i16; 2] = [18, 19];
/// From this planet on, money is zlitos.
const FIRST_ALIEN_PLANET: u8 = 2;

/// The number of a game variable. The first are how many of each [`Item`] the hero has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Variable(pub u8);

/// Those that the engine itself reads or writes.
impl Variable {
    /// The volcano's island has risen.
    pub(crate) const CELEBRATION: Self = Self(79);
    /// The island that the dino-fly is on, counted from 1.
    pub(crate) const DINO_FLY: Self = Self(94);
    const FINALE: Self = Self(157);
    /// The planet is about to be destroyed.
    pub(crate) const DOOM: Self = Self(160);
    /// The first of those that have a bit for each movie that has been seen.
    pub(crate) const MOVIES: Self = Self(235);
    /// The player has skipped the last cut scene.
    pub(crate) const SKIPPED: Self = Self(249);
    pub(crate) const CLOVERS: Self = Self(251);
    pub(crate) const CHAPTER: Self = Self(253);
    /// Rails are made of the other planet's bricks.
    pub(crate) const ZEELICH_RAILS: Self = Self(254);
}

impl From<Item> for Variable {
    fn from(item: Item) -> Self {
        Self(item.0)
    }
}

/// What the holomap shows of one place.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Mark(pub u8);

impl Mark {
    /// The islands and other landmarks, which come before the scenes.
    pub(crate) const LANDMARKS: usize = 50;
    const SET: u8 = 1;
    const DONE: u8 = 2;
    const OUTDOORS: u8 = 4;

    /// Whether an arrow points at it.
    pub(crate) fn is_set(self) -> bool {
        self.0 & Self::SET != 0
    }

    /// Gives `false`, and does nothing, once it has been cleared.
    pub(super) fn set(&mut self) -> bool {
        let is_new = self.0 & Self::DONE == 0;
        self.0 |= if is_new { Self::SET } else { 0 };
        is_new
    }

    pub(super) fn clear(&mut self) {
        self.0 = self.0 & !Self::SET | Self::DONE;
    }

    /// A save only ever adds to it, and only what scripts can change.
    pub(super) fn restore(&mut self, saved: u8) {
        self.0 |= saved & (Self::SET | Self::DONE);
    }
}

/// What lasts from scene to scene. It is indexed by a [`Variable`] or an [`Item`].
#[derive(Debug, Clone)]
pub(crate) struct Progress {
    pub variables: [i16; 256],
    pub inventory: [Slot; Item::COUNT],
    /// For each of the holomap's [`arrows`].
    pub marks: [Mark; Mark::LANDMARKS + 256],
    pub slate: Slate,
    /// Kashes, and zlitos.
    pub purses: [i16; 2],
    /// The one that the scene is on.
    pub planet: u8,
    /// From 0 to 4.
    pub magic_level: u8,
    /// Up to [`Progress::full_magic`].
    pub magic: u8,
    /// Small keys, which stay in their scene.
    pub keys: u8,
    /// Room for clovers.
    pub clover_boxes: i16,
    /// What the throw control uses.
    pub weapon: Item,
    /// What a script has noted, to give back to the hero later.
    pub remembered_hero: (Behaviour, BodyId),
}

impl Default for Progress {
    /// That of a new game.
    fn default() -> Self {
        Self {
            variables: std::array::from_fn(|number| {
                (Variable(number as u8) == Variable::CLOVERS).into()
            }),
            inventory: std::array::from_fn(|number| Slot::new(Item(number as u8))),
            marks: [Mark::default(); _],
            slate: Slate::default(),
            purses: [0; 2],
            planet: 0,
            magic_level: 0,
            magic: 0,
            keys: 0,
            clover_boxes: 2,
            weapon: Item::BALL,
            remembered_hero: Default::default(),
        }
    }
}

impl<T: Into<Variable>> Index<T> for Progress {
    type Output = i16;

    fn index(&self, variable: T) -> &i16 {
        &self.variables[usize::from(variable.into().0)]
    }
}

impl<T: Into<Variable>> IndexMut<T> for Progress {
    fn index_mut(&mut self, variable: T) -> &mut i16 {
        &mut self.variables[usize::from(variable.into().0)]
    }
}

impl Progress {
    pub(crate) fn has(&self, item: Item) -> bool {
        self[item] != 0
    }

    pub(crate) fn chapter(&self) -> i16 {
        self[Variable::CHAPTER]
    }

    /// The game is then not saved, and scenes start no music.
    pub(crate) fn is_finale(&self) -> bool {
        self[Variable::FINALE] > 0
    }

    pub(crate) fn uses_zlitos(&self) -> bool {
        self.planet >= FIRST_ALIEN_PLANET
    }

    /// In the currency of the planet.
    pub(crate) fn money(&self) -> i16 {
        self.purses[usize::from(self.uses_zlitos())]
    }

    pub(crate) fn money_mut(&mut self) -> &mut i16 {
        &mut self.purses[usize::from(self.uses_zlitos())]
    }

    pub(crate) fn coin_sprite(&self) -> i16 {
        COIN_SPRITES[usize::from(self.uses_zlitos())]
    }

    /// The most magic that the hero can hold.
    pub(crate) fn full_magic(&self) -> u8 {
        self.magic_level.wrapping_mul(20)
    }

    pub(crate) fn by_magic_level<T: Copy>(&self, values: [T; 5]) -> T {
        values[usize::from(self.magic_level).min(values.len() - 1)]
    }

    /// Sets a variable as a script does. That of the foreign money is also what is in its purse.
    pub(super) fn assign(&mut self, variable: Variable, value: i16) {
        self[variable] = value;
        if variable == Item::FOREIGN_MONEY.into() {
            self.purses[usize::from(!self.uses_zlitos())] = value;
        }
    }

    pub(super) fn is_outdoors(&self, scene: usize) -> bool {
        self.marks.get(Mark::LANDMARKS + scene).is_some_and(|mark| mark.0 & Mark::OUTDOORS != 0)
    }

    pub(super) fn mark_of_scene(&mut self, scene: u8) -> &mut Mark {
        &mut self.marks[Mark::LANDMARKS + usize::from(scene)]
    }
}

/// The places on the holomap. The first are the islands, by their numbers.
pub(crate) fn arrows(files: &GameFiles) -> Result<Arc<Table<Arrow>>> {
    files.cached(HOLOMAP, 12, Table::read)
}

impl World {
    /// As the game has them before any script has run.
    pub(super) fn load_marks(&mut self) {
        let arrows = self.tolerate(arrows(&self.files)).unwrap_or_default();
        for (mark, arrow) in self.progress.marks.iter_mut().zip(&arrows.value) {
            *mark = Mark(arrow.flags);
        }
    }

    /// What coming into a scene does to the hero's things.
    pub(super) fn take_stock(&mut self) {
        let (island, progress) = (self.stage.settings.island, &mut self.progress);
        let arrows = arrows(&self.files).unwrap_or_default();
        progress.planet = arrows.value.get(usize::from(island)).map_or(0, |it| it.planet);
        progress.slot_mut(Item::FOREIGN_MONEY).variant = (island > 3).into();
        progress.keys = 0;
    }

    /// For the console.
    pub(super) fn set_variable(&mut self, number: usize, value: i32) -> Result<()> {
        let change = u8::try_from(number).ok().zip(i16::try_from(value).ok());
        let (number, value) = change.ok_or_else(|| {
            Error::mistake("variables go from 0 to 255, and their values from -32768 to 32767")
        })?;
        self.progress.assign(Variable(number), value);
        Ok(())
    }

    /// For the console.
    pub(super) fn give(&mut self, item: Item) {
        self.progress[item] = self.progress[item].max(1);
        self.receive(item);
    }
}
