//! A game's files, whatever they are stored in.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use vestige_asset::{Content, Error, ErrorKind, Result, Source, text};
use vestige_formats::adeline::hqr::Archive;
use vestige_formats::typed_text;
use vestige_vfs::{Folder, Node};

/// The files of one copy of a game, found in any letter case. Clones share what has been decoded.
#[derive(Clone)]
pub struct GameFiles(Arc<Shared>);

struct Shared {
    folder: Folder,
    /// By folded path.
    archives: Mutex<HashMap<String, Result<Arc<Archive>>>>,
    decoded: Mutex<HashMap<Key, Result<Arc<dyn Any + Send + Sync>>>>,
}

type Key = (TypeId, &'static str, usize);

impl GameFiles {
    /// `folder` has the game's archives at its top, as that of a `vestige_catalog::Install` does.
    pub fn new(folder: Folder) -> Self {
        Self(Arc::new(Shared { folder, archives: Mutex::default(), decoded: Mutex::default() }))
    }

    /// The top of the tree.
    pub fn folder(&self) -> &Folder {
        &self.0.folder
    }

    /// Whether there is anything at `path`, whose steps are parted by `/`.
    pub fn has(&self, path: &str) -> bool {
        self.node(path).is_ok()
    }

    /// A whole file, such as `FLA/INTROD.FLA`.
    pub fn file(&self, path: &str) -> Result<Source> {
        self.node(path)?.open()
    }

    /// The first `most` bytes of a file that people may have edited, as text.
    pub fn typed(&self, path: &str, most: u64) -> Result<String> {
        Ok(typed_text::decode(&self.file(path)?.head(most)?))
    }

    /// The value of a line `key: value` in a file of the game's setup. Both are in lower case.
    pub(crate) fn setting(&self, path: &str, key: &str) -> Option<String> {
        let config = self.typed(path, 1 << 16).ok()?.to_lowercase();
        let mut pairs = typed_text::lines(&config).filter_map(|line| line.split_once([':', '=']));
        pairs.find(|(own, _)| own.trim() == key).map(|(_, value)| value.trim().to_owned())
    }

    /// An HQR or a VOX.
    pub fn archive(&self, path: &str) -> Result<Arc<Archive>> {
        let open = || {
            let node = self.node(path)?;
            let archive = Archive::read(&node.open()?);
            archive.map(Arc::new).map_err(|error| node.explain(error.in_format("hqr")))
        };
        lock(&self.0.archives).entry(text::fold(path)).or_insert_with(open).clone()
    }

    /// One entry of an archive, unpacked.
    pub fn entry(&self, archive: &str, index: usize) -> Result<Source> {
        let entry = self.archive(archive)?.entry(index);
        (entry.and_then(|entry| entry.ok_or_else(|| missing("the archive has no such entry"))))
            .map_err(|error| self.locate(error, archive, index))
    }

    /// An entry, decoded anew. For what is large, or is needed only once.
    pub fn read<T>(
        &self,
        archive: &str,
        index: usize,
        decode: impl FnOnce(&[u8]) -> Result<T>,
    ) -> Result<T> {
        let entry = self.entry(archive, index)?;
        (entry.all().and_then(|bytes| decode(&bytes)))
            .map_err(|error| self.locate(error, archive, index))
    }

    /// An entry, decoded the first time that it is asked for as a `T`. A failure is kept too.
    pub fn cached<T: Any + Send + Sync>(
        &self,
        archive: &'static str,
        index: usize,
        decode: impl FnOnce(&[u8]) -> Result<T>,
    ) -> Result<Arc<T>> {
        let key = (TypeId::of::<T>(), archive, index);
        // The lock is not held meanwhile, as `decode` may need other entries.
        let known = lock(&self.0.decoded).get(&key).cloned();
        let value = known.unwrap_or_else(|| {
            // Thousands of slots may repeat one large entry, which is then kept only once.
            let value = match self.archive(archive).map(|archive| archive.owner(index)) {
                Ok(first) if first != index => self.cached(archive, first, decode),
                _ => self.read(archive, index, decode).map(Arc::new),
            };
            let value = value.map(|value| value as _);
            lock(&self.0.decoded).entry(key).or_insert(value).clone()
        })?;
        Ok(value.downcast().expect("a value is kept under its own type"))
    }

    /// Says that `error` is about this entry.
    pub fn locate(&self, error: Error, archive: &str, index: usize) -> Error {
        let node = self.node(archive);
        error.in_path(format_args!("{}/{index}", node.as_ref().map_or(archive, Node::path)))
    }

    fn node(&self, path: &str) -> Result<Node> {
        let (folders, name) = path.rsplit_once('/').unwrap_or(("", path));
        let found = self.subfolder(folders)?.map(|folder| folder.find(name)).transpose()?;
        found.flatten().ok_or_else(|| missing("the game has no such file").in_path(path))
    }

    /// The folder at `path`, if there is one.
    pub fn subfolder(&self, path: &str) -> Result<Option<Folder>> {
        let mut folder = self.0.folder.clone();
        for step in path.split_terminator('/') {
            let Some(node) = folder.find(step)? else { return Ok(None) };
            let Content::Folder(inside) = node.content() else { return Ok(None) };
            folder = node.enter(inside.clone(), None)?;
        }
        Ok(Some(folder))
    }
}

fn missing(message: &str) -> Error {
    Error::new(ErrorKind::NotFound, message).advise("`vestige verify` tells what this copy lacks")
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use vestige_formats::adeline::hqr::{self, Item, Slot};
    use vestige_vfs::nest;

    use super::*;

    #[test]
    fn slots_that_repeat_an_entry_share_what_it_decodes_to() {
        let slots = [Item::stored([1]).into(), Slot::Repeat(0), Item::stored([1]).into()];
        let archive = Source::from(hqr::write(&slots).unwrap());
        let files = GameFiles::new(Folder::alone("game", nest([("A.HQR", archive)])));
        let [repeat, first, other] =
            [1, 0, 2].map(|index| files.cached("A.HQR", index, |bytes| Ok(bytes[0])).unwrap());
        assert!(Arc::ptr_eq(&repeat, &first) && !Arc::ptr_eq(&other, &first));
    }
}
