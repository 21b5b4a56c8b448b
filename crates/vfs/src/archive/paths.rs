//! From an archive's flat list of paths to its folders.

use std::collections::HashMap;

use vestige_asset::{Content, Entry, Listing, Result, Timestamp, limits};

/// A folder under construction. Its entries keep the order in which the archive first names them.
#[derive(Default)]
pub(super) struct Tree {
    children: Vec<Child>,
    folders: HashMap<String, usize>,
    modified: Option<Timestamp>,
}

enum Child {
    File(Entry),
    Folder(String, Tree),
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
        let folder = steps.into_iter().fold(self, Self::folder);
        match file {
            Some(file) => folder.children.push(Child::File(file)),
            None => folder.modified = modified,
        }
        Ok(())
    }

    fn folder<'a>(&'a mut self, name: &str) -> &'a mut Self {
        let place = *self.folders.entry(name.to_owned()).or_insert_with(|| {
            self.children.push(Child::Folder(name.to_owned(), Self::default()));
            self.children.len() - 1
        });
        match &mut self.children[place] {
            Child::Folder(_, tree) => tree,
            Child::File(_) => unreachable!("`folders` holds only the places of folders"),
        }
    }

    pub(super) fn into_listing(self) -> Listing {
        let entry = |child| match child {
            Child::File(entry) => entry,
            Child::Folder(name, tree) => {
                let modified = tree.modified;
                Entry::new(name, tree.into_listing()).dated(modified)
            }
        };
        self.children.into_iter().map(entry).collect::<Vec<_>>().into()
    }
}
