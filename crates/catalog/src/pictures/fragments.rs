//! A fragment names no library. It is drawn with that of a room which uses it.

use std::collections::BTreeSet;

use vestige_formats::adeline::Game;
use vestige_formats::adeline::background::Header;
use vestige_formats::adeline::grid::{BlockSet, Cell, LBA1_ROOMS, Lba2Grid};
use vestige_formats::adeline::library::Cuboid;
use vestige_formats::adeline::scene::Scene;
use vestige_vfs::Node;

use super::stock::Shelf;

/// For each scene, the fragments that its zones and scripts lay over it.
pub(super) struct Lba1Owners(Vec<BTreeSet<usize>>);

impl Lba1Owners {
    /// A scene that cannot be read is reported on its own account.
    pub(super) fn near(node: &Node) -> Self {
        let Ok(scenes) = Shelf::near(node, "SCENE.HQR") else { return Self(Vec::new()) };
        let read = |index| scenes.read(index, |bytes| Scene::read(Game::Lba1, bytes));
        let used = |index| read(index).as_ref().map(Scene::fragments).unwrap_or_default();
        Self((0..LBA1_ROOMS).map(used).collect())
    }

    pub(super) fn scene(&self, fragment: usize) -> Option<usize> {
        self.0.iter().position(|used| used.contains(&fragment))
    }
}

/// What each grid says of its fragments.
pub(super) struct Lba2Owners(Vec<Claim>);

struct Claim {
    first_fragment: usize,
    library: usize,
    blocks: BlockSet,
}

impl Lba2Owners {
    pub(super) fn read(archive: &Shelf, header: &Header) -> Self {
        let grids = header.grids().filter_map(|index| archive.read(index, Lba2Grid::read).ok());
        let claim = |grid: Lba2Grid| Claim {
            first_fragment: grid.first_fragment.into(),
            library: grid.library.into(),
            blocks: grid.used_blocks,
        };
        Self(grids.map(claim).collect())
    }

    /// Grids do not count their fragments, and one with none has the same first as the next. So
    /// the owner is the last to start nearest before it, and one that loads its blocks if any does.
    pub(super) fn library(&self, fragment: usize, cells: &Cuboid<Cell>) -> Option<usize> {
        let blocks: BlockSet = cells.cells().iter().copied().collect();
        let loads = |claim: &Claim| blocks.iter().all(|block| claim.blocks.contains(block));
        let before = self.0.iter().filter(|claim| claim.first_fragment <= fragment);
        before.max_by_key(|claim| (claim.first_fragment, loads(claim))).map(|claim| claim.library)
    }
}
