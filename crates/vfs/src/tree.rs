//! The tree: each entry with its path, and with the folder that it is in.

mod folder;

use std::sync::Arc;

pub use folder::Folder;
use vestige_asset::{Container, Content, Entry, Error, Result, Source, Timestamp, limits};
use vestige_formats::media::cue;

/// Opens a file or folder so that a path can go on inside it.
pub type Opener<'a> = &'a dyn Fn(&Node) -> Result<Folder>;

/// A file or folder at its place in the tree. Cheap to clone.
#[derive(Clone)]
pub struct Node {
    entry: Entry,
    path: String,
    parent: Option<Folder>,
}

impl Node {
    /// An entry of `container`, which is itself in nothing. Messages call it `path`.
    pub fn top(container: Arc<dyn Container>, entry: Entry, path: impl Into<String>) -> Self {
        let path = path.into();
        let above = path.rfind(std::path::is_separator).map_or("", |end| &path[..=end]).to_owned();
        let parent = Folder::new(above, container, Ancestry::default(), None);
        Self { entry, path, parent: Some(parent) }
    }

    /// An entry with no neighbours.
    pub fn alone(entry: Entry) -> Self {
        Self { path: entry.name.clone(), entry, parent: None }
    }

    /// The same place in the tree, as a folder that holds `container`.
    pub fn showing(&self, container: Arc<dyn Container>) -> Self {
        let entry = Entry { content: Content::Folder(container), ..self.entry.clone() };
        Self { entry, ..self.clone() }
    }

    /// Unique in its folder, and usable as a step of a path.
    pub fn name(&self) -> &str {
        &self.entry.name
    }

    /// The full nested path.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// What it is.
    pub fn content(&self) -> &Content {
        &self.entry.content
    }

    /// A file's size.
    pub fn size(&self) -> Option<u64> {
        if let Content::File(file) = self.content() { Some(file.size()) } else { None }
    }

    /// The size of the outermost file that it is in or, if there is none, its own.
    pub(crate) fn size_on_disk(&self) -> u64 {
        let outwards = std::iter::successors(Some(self), |node| node.parent.as_ref()?.origin());
        outwards.filter_map(Node::size).last().unwrap_or(0)
    }

    /// The date recorded for this very entry.
    pub fn recorded_date(&self) -> Option<Timestamp> {
        self.entry.modified
    }

    /// Its own date, or else that of what holds it.
    pub fn date(&self) -> Option<Timestamp> {
        self.entry.modified.or(self.ancestry().date)
    }

    /// The folder that it is in.
    pub fn parent(&self) -> Option<&Folder> {
        self.parent.as_ref()
    }

    /// For a cue sheet, the files beside it that hold its disc.
    pub fn parts(&self) -> Vec<Node> {
        let Some(folder) =
            self.parent.as_ref().filter(|_| self.size().is_some_and(|size| size <= cue::LARGEST))
        else {
            return Vec::new();
        };
        let own = folder.sheets().iter().filter(|claim| claim.name == self.name());
        own.flat_map(|claim| &claim.parts).filter_map(|part| folder.find(part).ok()?).collect()
    }

    /// For a cue sheet or one of its files, the names of all the files beside it that make the disc.
    pub fn disc_files(&self) -> Vec<&str> {
        let claims = self.parent.iter().flat_map(Folder::sheets);
        let names = claims.map(|claim| {
            claim.parts.iter().chain([&claim.name]).map(String::as_str).collect::<Vec<_>>()
        });
        names.filter(|names| names.contains(&self.name())).flatten().collect()
    }

    /// Whether it is inside a disc, floppy or archive.
    pub fn is_nested(&self) -> bool {
        self.ancestry().nesting > 0
    }

    /// A file's bytes, with its container's compression undone.
    pub fn open(&self) -> Result<Source> {
        let result = match self.content() {
            Content::File(file) => file.open(),
            Content::Broken(error) => Err(error.clone()),
            Content::Folder(_) => {
                Err(Error::unsupported("this is a folder, which has no bytes of its own")
                    .advise("Name a file in it; `vestige ls` shows them"))
            }
            Content::Link(target) => Err(Error::unsupported(format!("this is a link to {target}"))
                .advise("Name its target instead")),
        };
        result.map_err(|error| self.explain(error))
    }

    /// Adds this node's path to an error, and the format of its container if it has no other.
    pub fn explain(&self, error: Error) -> Error {
        self.ancestry().explain(error, &self.path)
    }

    /// Goes into `container`: this folder's own, or what this file holds in the given format.
    pub fn enter(
        &self,
        container: Arc<dyn Container>,
        format: Option<&'static str>,
    ) -> Result<Folder> {
        let above = self.ancestry();
        let ancestry = Ancestry {
            depth: above.depth + 1,
            nesting: above.nesting + u32::from(format.is_some()),
            format: format.or(above.format),
            date: self.date(),
        };
        let checked =
            limits::DEPTH.check(ancestry.depth).and(limits::NESTING.check(ancestry.nesting));
        checked.map_err(|error| ancestry.explain(error, &self.path))?;
        Ok(Folder::new(self.path.clone(), container, ancestry, Some(self.clone())))
    }

    /// Follows `steps` down from here, through any containers on the way.
    pub fn follow<'a>(
        self,
        steps: impl IntoIterator<Item = &'a str>,
        open: Opener,
    ) -> Result<Node> {
        let mut steps = steps.into_iter().filter(|step| !["", "."].contains(step));
        steps.try_fold(self, |node, step| {
            let folder = open(&node)?;
            folder.find(step)?.ok_or_else(|| folder.not_found(step))
        })
    }

    fn ancestry(&self) -> Ancestry {
        self.parent.as_ref().map_or_else(Ancestry::default, Folder::ancestry)
    }
}

#[derive(Clone, Copy, Default)]
struct Ancestry {
    depth: u32,
    nesting: u32,
    /// Of the nearest container.
    format: Option<&'static str>,
    date: Option<Timestamp>,
}

impl Ancestry {
    fn explain(self, error: Error, path: &str) -> Error {
        self.format.into_iter().fold(error, Error::in_format).in_path(path)
    }
}
