//! What a user can tell the catalog.

use std::sync::Arc;

use vestige_asset::{Error, ErrorKind, Palette, Result};
use vestige_formats::adeline::hqd::NameList;
use vestige_formats::adeline::text::CodePage;
use vestige_vfs::Node;

use crate::{Thing, find_format};

/// Cheap to clone.
#[derive(Clone, Default)]
pub struct Settings {
    /// For pictures whose palette is not known.
    pub palette: Option<Arc<Palette>>,
    /// The letters of the LBA games' texts.
    pub code_page: Arc<CodePage>,
    /// Names for archives' entries. A list beside an archive comes before these.
    pub name_lists: Arc<[NameList]>,
}

impl Settings {
    /// Takes the colours of a palette file, or of anything that has colours of its own.
    pub fn load_palette(&mut self, node: &Node) -> Result<()> {
        let of = |format| Thing::examine(node, format).own_palette();
        node.open()?;
        let palette = of(None).or_else(|| of(find_format("palette"))).ok_or_else(|| {
            Error::unsupported("it holds no palette")
                .in_path(node.path())
                .advise("Name a file of 768 bytes, an entry such as RESS.HQR/0, or an IFF picture")
        })?;
        self.palette = Some(palette);
        Ok(())
    }

    /// False if no code page has this name.
    pub fn name_code_page(&mut self, name: &str) -> bool {
        CodePage::named(name).map(|code_page| self.code_page = Arc::new(code_page)).is_some()
    }

    /// Takes a table of letters.
    pub fn load_code_page(&mut self, node: &Node) -> Result<()> {
        self.code_page = Arc::new(
            CodePage::parse(&node.open()?.all()?).map_err(|error| error.in_path(node.path()))?,
        );
        Ok(())
    }

    /// Adds a list of names, or each `.hqd` of a folder.
    pub fn load_names(&mut self, node: &Node) -> Result<()> {
        let thing = Thing::examine(node, None);
        let mut files =
            if thing.is_container() { thing.enter()?.entries()? } else { vec![node.clone()] };
        files.retain(|file| !thing.is_container() || file.name().to_lowercase().ends_with(".hqd"));
        if files.is_empty() {
            let error = Error::new(ErrorKind::NotFound, "there is no .hqd list in it");
            return Err(error
                .in_path(node.path())
                .advise("Name LBArchitect's `fileinfo` folder, or one list"));
        }
        let lists = files
            .iter()
            .map(|file| NameList::read(&file.open()?).map_err(|error| error.in_path(file.path())));
        self.name_lists =
            self.name_lists.iter().cloned().map(Ok).chain(lists).collect::<Result<_>>()?;
        Ok(())
    }
}
