// OWNER: scripts
use vestige_asset::Result;
use vestige_formats::adeline::script::{Kind, Question};

use crate::SavePoint;
use crate::lba2::{Performer, World};
use crate::script::{Command, Flow};

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Request {}
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Item(pub u8);
#[derive(Default)]
pub(crate) struct Talk;
#[derive(Default)]
pub(crate) struct Progress {
    pub keys: u8,
    pub magic: u8,
    pub magic_level: u8,
    pub clover_boxes: u8,
    /// Kashes, zlitos.
    pub purses: [i32; 2],
    pub inventory: [Slot; 32],
    variable: i16,
}
impl Progress {
    /// PLAY_THE_END.
    pub(crate) fn is_finale(&self) -> bool {
        false
    }
}
impl Performer<'_> {
    pub(crate) fn find_out(&mut self, _: Question) -> i32 {
        0
    }
    pub(crate) fn obey_command(&mut self, _: Kind, _: &mut Command) -> Result<Flow> {
        Ok(Flow::Next)
    }
}
impl World {
    /// Use `set_stage`, then `start_paces`.
    pub(crate) fn restore(&mut self, _: &[u8]) -> Result<()> {
        Ok(())
    }
    pub(crate) fn save_on_request(&self, _: SavePoint) -> Option<Vec<u8>> {
        None
    }
    pub(crate) fn autosave(&mut self) {}
    /// What ChangeCube does to possessions: the money's model, the text bank, ClearDial.
    pub(crate) fn take_stock(&mut self) {
        self.progress.keys = 0;
    }
    pub(crate) fn set_variable(&mut self, _: usize, _: i32) -> Result<()> {
        Ok(())
    }
    pub(crate) fn give(&mut self, _: usize) -> Result<()> {
        Ok(())
    }
}
impl crate::lba2::actor::Actor {
    /// TRACK_MASTER_ROT.
    pub(crate) fn track_turns(&self) -> bool {
        false
    }
}
pub(crate) const FULL_LIFE: i16 = 255;
pub(crate) const MOST_MONEY: i32 = 999;
#[derive(Default)]
pub(crate) struct Slot {
    pub charge: i32,
}
pub(crate) struct Variable(pub u8);
impl Variable {
    pub(crate) const CLOVERS: Self = Self(251);
    pub(crate) const CHAPTER: Self = Self(253);
    pub(crate) const ZEELICH_RAILS: Self = Self(254);
}
impl Item {
    pub(crate) const DARTS: Self = Self(2);
    pub(crate) const HORN: Self = Self(22);
}
impl From<Item> for Variable {
    fn from(item: Item) -> Self {
        Self(item.0)
    }
}
impl std::ops::Index<Variable> for Progress {
    type Output = i16;
    fn index(&self, _: Variable) -> &i16 {
        &self.variable
    }
}
impl std::ops::IndexMut<Variable> for Progress {
    fn index_mut(&mut self, _: Variable) -> &mut i16 {
        &mut self.variable
    }
}
impl Progress {
    pub(crate) fn by_magic_level<T: Copy>(&self, values: [T; 5]) -> T {
        values[usize::from(self.magic_level).min(4)]
    }
    pub(crate) fn full_magic(&self) -> u8 {
        self.magic_level * 20
    }
    pub(crate) fn has(&self, _: Item) -> bool {
        false
    }
    pub(crate) fn money(&self) -> i32 {
        0
    }
    pub(crate) fn coin_sprite(&self) -> i16 {
        18
    }
}
