//! The libraries and bricks that the grids of one archive are built of.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use vestige_asset::{Drawn, Error, Result, text};
use vestige_formats::adeline::hqr::Archive;
use vestige_formats::adeline::library::Library;
use vestige_formats::adeline::{background, grid, scenario};
use vestige_raster::room::{self, Bricks, Style};
use vestige_vfs::Node;

use super::fragments::{Lba1Owners, Lba2Owners};
use super::rooms::Plan;
use super::{blank, lack};
use crate::{nearby, unpacked_bytes};

/// Shared by all the archive's grids, so that each brick is decoded once.
pub(super) struct Stock {
    layout: Layout,
    libraries: Shelf,
    brick_shelf: Shelf,
    first_brick: usize,
    bricks: Bricks,
}

/// How a grid's library is found.
enum Layout {
    /// There is only one.
    Scenario,
    /// It has the grid's number.
    Lba1(OnceLock<Lba1Owners>),
    /// The grid names it.
    Lba2(background::Header, OnceLock<Lba2Owners>),
}

/// An archive whose errors say where it is.
#[derive(Clone)]
pub(super) struct Shelf {
    node: Node,
    archive: Arc<Archive>,
}

impl Shelf {
    fn open(node: &Node) -> Result<Self> {
        let archive = Archive::read(&unpacked_bytes(node, None)?.0).map(Arc::new);
        Ok(Self { node: node.clone(), archive: archive.map_err(|error| node.explain(error))? })
    }

    pub(super) fn near(node: &Node, name: &str) -> Result<Self> {
        Self::open(&nearby::file(node, name).ok_or_else(|| lack(format!("{name} is missing")))?)
    }

    pub(super) fn read<T>(&self, index: usize, read: impl Fn(&[u8]) -> Result<T>) -> Result<T> {
        let missing = || lack(format!("{} has no entry {index}", self.node.name()));
        let value = self.archive.entry(index).transpose().ok_or_else(missing)?;
        let value = value.and_then(|bytes| read(&bytes.all()?));
        value.map_err(|error| self.locate(index, error))
    }

    fn locate(&self, index: usize, error: Error) -> Error {
        error.in_path(format_args!("{}/{index}", self.node.path()))
    }
}

impl Stock {
    /// `node` is the archive that holds the grids.
    pub(super) fn of_grids(node: &Node) -> Result<Self> {
        let (own, name) = (Shelf::open(node)?, text::fold(node.name()));
        if name.starts_with("lba_gri.hqr") {
            let libraries = Shelf::near(node, "LBA_BLL.HQR")?;
            let bricks = Shelf::near(node, "LBA_BRK.HQR")?;
            let entries = 0..bricks.archive.len();
            Ok(Self::new(Layout::Lba1(OnceLock::new()), libraries, bricks, entries))
        } else if name.starts_with("lba_bkg.hqr") {
            let header = own.read(0, background::Header::read)?;
            Ok(Self::new(Layout::Lba2(header, OnceLock::new()), own.clone(), own, header.bricks()))
        } else {
            let header = own.read(0, scenario::Header::read);
            let header =
                header.map_err(|_| lack("the archive does not say where its bricks are"))?;
            Ok(Self::of_scenario(node, own.archive, &header))
        }
    }

    pub(super) fn of_scenario(
        node: &Node,
        archive: Arc<Archive>,
        header: &scenario::Header,
    ) -> Self {
        let own = Shelf { node: node.clone(), archive };
        Self::new(Layout::Scenario, own.clone(), own, header.bricks())
    }

    fn new(layout: Layout, libraries: Shelf, brick_shelf: Shelf, entries: Range<usize>) -> Self {
        let bricks = Bricks::new((entries.start..entries.end.min(brick_shelf.archive.len())).len());
        Self { layout, libraries, brick_shelf, first_brick: entries.start, bricks }
    }

    /// The picture of `plan`, which is entry `index` of the grids' archive.
    pub(super) fn draw(&self, index: usize, plan: &Plan) -> Result<Drawn> {
        let number = self.library_of(index, plan)?;
        let (library, bad_block) = self.libraries.read(number, Library::salvage)?;
        let bad_block = bad_block.map(|fault| self.libraries.locate(number, fault));
        let room = plan.build(library);
        let style = match &self.layout {
            Layout::Lba2(header, _) => Style::lba2(header.hidden_brick),
            _ => Style::LBA1,
        };
        let read =
            |brick| self.brick_shelf.read(self.first_brick + brick, |bytes| Ok(bytes.to_vec()));
        let bad_brick = self.bricks.load(room.bricks(), read).err();
        let bad_brick =
            bad_brick.map(|fault| fault.in_format("brick").in_path(self.brick_shelf.node.path()));
        let mut faults = bad_block.into_iter().chain(bad_brick);
        match room::picture(&room, &self.bricks, style)? {
            Some(drawn) => Ok(Drawn { faults: faults.collect(), ..drawn }),
            None => Err(faults.next().unwrap_or_else(|| blank("the grid has no brick to be seen"))),
        }
    }

    fn library_of(&self, index: usize, plan: &Plan) -> Result<usize> {
        let found = match (&self.layout, plan) {
            (Layout::Scenario, _) => Some(scenario::LIBRARY),
            (Layout::Lba1(owners), _) => match index.checked_sub(grid::LBA1_ROOMS) {
                Some(fragment) => {
                    owners.get_or_init(|| Lba1Owners::near(&self.libraries.node)).scene(fragment)
                }
                None => Some(index),
            },
            (Layout::Lba2(header, _), Plan::Lba2(grid)) => {
                Some(header.libraries().start + usize::from(grid.library))
            }
            (Layout::Lba2(header, owners), Plan::Lba2Fragment(cells)) => {
                let owners = owners.get_or_init(|| Lba2Owners::read(&self.libraries, header));
                let fragment = index.checked_sub(header.fragments().start);
                let library = fragment.and_then(|fragment| owners.library(fragment, cells));
                library.map(|library| header.libraries().start + library)
            }
            (Layout::Lba2(..), Plan::Lba1(_)) => None,
        };
        found.ok_or_else(|| lack("no room is known to use it, so neither is its library"))
    }
}
