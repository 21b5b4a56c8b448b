//! From an archive's flat list of paths to its folders.

use std::collections::HashMap;

use vestige_asset::{Content, Entry, Listing, Result, Timestamp, limits};

/// An archive's files and folders so far.
#[derive(Default)]
pub(super) struct Tree {
    root: Folder,
    len: usize,
}

/// Its entries keep the order in which the archive first names them.
#[derive(Default)]
struct Folder {
    children: Vec<Child>,
    folders: HashMap<String, usize>,
    modified: Option<Timestamp>,
}

enum Child {
    File(Entry),
    Folder(String, Folder),
}

impl Tree {
    /// Adds a file, or with no `content` a folder. Either slash divides a path.
    pub(super) fn insert(
        &mut self,
        path: &str,
        modified: Option<Timestamp>,
        content: Option<Content>,
    ) -> Result<()> {
        let mut steps: Vec<&str> =
            path.split(['/', '\\']).filter(|step| !["", "."].contains(step)).collect();
        limits::DEPTH.check(steps.len())?;
        let file = content
            .map(|content| Entry::new(steps.pop().unwrap_or_default(), content).dated(modified));
        let mut folder = &mut self.root;
        for step in steps {
            self.len += usize::from(!folder.folders.contains_key(step));
            folder = folder.below(step);
        }
        self.len += usize::from(file.is_some());
        match file {
            Some(file) => folder.children.push(Child::File(file)),
            None => folder.modified = modified,
        }
        Ok(())
    }

    /// Its entries at every depth. One path can make a hundred.
    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn into_listing(self) -> Listing {
        self.root.into_listing()
    }
}

impl Folder {
    fn below(&mut self, name: &str) -> &mut Self {
        let place = *self.folders.entry(name.to_owned()).or_insert_with(|| {
            // Most folders of a hostile archive have one child, and a vector starts with four.
            let folder = Self { children: Vec::with_capacity(1), ..Self::default() };
            self.children.push(Child::Folder(name.to_owned(), folder));
            self.children.len() - 1
        });
        match &mut self.children[place] {
            Child::Folder(_, folder) => folder,
            Child::File(_) => unreachable!("`folders` holds only the places of folders"),
        }
    }

    fn into_listing(self) -> Listing {
        let entry = |child| match child {
            Child::File(entry) => entry,
            Child::Folder(name, folder) => {
                let modified = folder.modified;
                Entry::new(name, folder.into_listing()).dated(modified)
            }
        };
        self.children.into_iter().map(entry).collect::<Vec<_>>().into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_folders_that_a_path_implies_are_counted_once() {
        let mut tree = Tree::default();
        for path in ["a/b/c", "a\\b/./d", "e"] {
            tree.insert(path, None, Some(Content::Link(String::new()))).unwrap();
        }
        assert_eq!(tree.len(), 5);
        assert!(tree.insert(&"a/".repeat(100), None, None).is_ok());
        assert!(tree.insert(&"a/".repeat(101), None, None).is_err());
    }
}
