// OWNER: scripts
use vestige_asset::Result;

use crate::SavePoint;
use crate::lba2::World;

impl World {
    pub(crate) fn restore(&mut self, _: &[u8]) -> Result<()> {
        Ok(())
    }
    pub(crate) fn save_on_request(&self, _: SavePoint) -> Option<Vec<u8>> {
        None
    }
    pub(crate) fn autosave(&mut self) {}
    /// SaveValidePos, with `hero` as ValideHero.
    pub(crate) fn take_snapshot(&mut self, _hero: &crate::lba2::actor::Actor) {}
    /// ClearScene, ChangeCube if it is elsewhere, RestartValidePos.
    pub(crate) fn return_to_snapshot(&mut self) {}
}
