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
