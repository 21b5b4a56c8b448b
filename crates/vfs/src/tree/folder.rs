//! One level of the tree: its entries, and finding one by name.

use std::any::{Any, TypeId};
use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use vestige_asset::{Container, Entry, Error, ErrorKind, Listing, Result, limits, text};

use super::{Ancestry, Node};
use crate::disc::{SheetClaim, find_sheets};

/// One level of the tree, listed when it is first needed. Cheap to clone.
#[derive(Clone)]
pub struct Folder(Arc<Level>);

struct Level {
    path: String,
    container: Arc<dyn Container>,
    ancestry: Ancestry,
    origin: Option<Node>,
    above: OnceLock<Option<Folder>>,
    listing: OnceLock<Result<Listing>>,
    by_folded_name: OnceLock<HashMap<String, Vec<usize>>>,
    sheets: OnceLock<Vec<SheetClaim>>,
    memos: Mutex<HashMap<TypeId, Arc<Memo>>>,
}

type Memo = OnceLock<Arc<dyn Any + Send + Sync>>;

impl Folder {
    pub(super) fn new(
        path: String,
        container: Arc<dyn Container>,
        ancestry: Ancestry,
        origin: Option<Node>,
    ) -> Self {
        let (above, listing, by_folded_name, sheets, memos) = Default::default();
        Self(Arc::new(Level {
            path,
            container,
            ancestry,
            origin,
            above,
            listing,
            by_folded_name,
            sheets,
            memos,
        }))
    }

    /// A folder that is in nothing. Messages call it `path`.
    pub fn alone(path: impl Into<String>, listing: Listing) -> Self {
        Self::new(path.into(), Arc::new(listing), Ancestry::default(), None)
    }

    /// Its full nested path.
    pub fn path(&self) -> &str {
        &self.0.path
    }

    pub(super) fn ancestry(&self) -> Ancestry {
        self.0.ancestry
    }

    /// The file or folder that this is the inside of. `None` above where the path started.
    pub fn origin(&self) -> Option<&Node> {
        self.0.origin.as_ref()
    }

    /// The folder that holds this one, even above where the path started.
    pub fn above(&self) -> Option<&Folder> {
        let beyond_the_path = || {
            let path = self.path_of("../");
            Some(Self::new(path, self.0.container.above()?, Ancestry::default(), None))
        };
        self.origin()
            .map_or_else(|| self.0.above.get_or_init(beyond_the_path).as_ref(), Node::parent)
    }

    /// What a caller has worked out about this folder, kept by its type so that it is done once.
    /// The value must not hold a node of this folder, or neither would ever be freed.
    pub fn memo<T: Any + Send + Sync>(&self, work_out: impl FnOnce() -> T) -> Arc<T> {
        let mut memos = self.0.memos.lock().unwrap_or_else(PoisonError::into_inner);
        let cell = memos.entry(TypeId::of::<T>()).or_default().clone();
        drop(memos);
        let value = cell.get_or_init(|| Arc::new(work_out())).clone();
        value.downcast().expect("a memo is kept under its own type")
    }

    /// The same place in the tree, with other entries.
    pub fn showing(&self, listing: Listing) -> Self {
        Self::new(self.0.path.clone(), Arc::new(listing), self.0.ancestry, self.0.origin.clone())
    }

    /// Every entry.
    pub fn entries(&self) -> Result<Vec<Node>> {
        Ok(self.listing()?.entries.iter().map(|entry| self.node(entry)).collect())
    }

    /// Every entry except the images that a cue sheet stands for, so that a disc shows once.
    pub fn things(&self) -> Result<Vec<Node>> {
        let mut nodes = self.entries()?;
        let mut parts: HashSet<&String> = HashSet::new();
        let mut discs = HashSet::new();
        for claim in self.sheets().iter().filter(|claim| !claim.parts.is_empty()) {
            parts.extend(&claim.parts);
            // People copy GAME.DAT to GAME.cue for other programs.
            parts.extend((!discs.insert((&claim.parts, &claim.tracks))).then_some(&claim.name));
        }
        nodes.retain(|node| !parts.contains(&node.entry.name));
        Ok(nodes)
    }

    /// Damage that hides entries.
    pub fn faults(&self) -> Vec<Error> {
        let faults = self.listing().map(|listing| listing.faults.clone()).unwrap_or_default();
        faults.into_iter().map(|fault| self.0.ancestry.explain(fault, &self.0.path)).collect()
    }

    /// The format of the container that this is a level of.
    pub fn format(&self) -> Option<&'static str> {
        self.0.ancestry.format
    }

    /// Whether the names are only indices.
    pub fn is_numbered(&self) -> bool {
        self.listing().is_ok_and(|listing| listing.numbered)
    }

    /// The entry of this name, or else of this name in another letter case.
    pub fn find(&self, name: &str) -> Result<Option<Node>> {
        let listing = self.listing()?;
        let index = self.0.by_folded_name.get_or_init(|| {
            let mut index: HashMap<String, Vec<usize>> = HashMap::new();
            for (place, entry) in listing.entries.iter().enumerate() {
                index.entry(text::fold(&entry.name)).or_default().push(place);
            }
            index
        });
        // `extract` pads indices with zeros, and people copy them from there.
        let (number, hidden) = name.split_at(name.find('.').unwrap_or(name.len()));
        let key = match number.parse::<u32>() {
            Ok(number) if listing.numbered => format!("{number}{hidden}"),
            _ => text::fold(name),
        };
        let mut namesakes =
            index.get(&key).into_iter().flatten().map(|&place| &listing.entries[place]);
        let found = namesakes.clone().find(|entry| entry.name == name).or_else(|| namesakes.next());
        Ok(found.map(|entry| self.node(entry)))
    }

    /// The cue sheets here, each with the files that it names.
    pub(crate) fn sheets(&self) -> &[SheetClaim] {
        self.0
            .sheets
            .get_or_init(|| if self.is_numbered() { Vec::new() } else { find_sheets(self) })
    }

    /// The entries without their places, to be arranged in another way.
    pub fn listing(&self) -> Result<&Listing> {
        let listing = self.0.listing.get_or_init(|| {
            let listing = self.0.container.list()?;
            // Every entry gets a copy of the path, which long names can make large.
            limits::UNPACKED.check(listing.entries.len() as u64 * self.0.path.len() as u64)?;
            Ok(make_addressable(listing))
        });
        listing.as_ref().map_err(|error| self.0.ancestry.explain(error.clone(), &self.0.path))
    }

    fn path_of(&self, name: &str) -> String {
        let above = &self.0.path;
        let is_prefix = above.ends_with(':') && !above.contains(std::path::is_separator);
        let is_closed = above.is_empty() || above.ends_with(std::path::is_separator) || is_prefix;
        format!("{above}{}{name}", if is_closed { "" } else { "/" })
    }

    fn node(&self, entry: &Entry) -> Node {
        Node { entry: entry.clone(), path: self.path_of(&entry.name), parent: Some(self.clone()) }
    }

    pub(super) fn not_found(&self, name: &str) -> Error {
        // An entry that damage has hidden is not a slip of the keyboard.
        let fault = self
            .faults()
            .into_iter()
            .next()
            .map(|fault| fault.within(format!("{name} may be lost")));
        let reason = if self.is_numbered() {
            "the slot is blank or past the last"
        } else {
            "nothing has this name"
        };
        fault.unwrap_or_else(|| Error::new(ErrorKind::NotFound, reason).in_path(self.path_of(name)))
    }
}

/// Changes the names that no path could reach: those with a slash, and exact repeats.
fn make_addressable(mut listing: Listing) -> Listing {
    if listing.numbered {
        return listing;
    }
    let mut last_number: HashMap<String, usize> = HashMap::new();
    for Entry { name, .. } in &mut listing.entries {
        *name = match name.as_str() {
            "" | "." => "_".to_owned(),
            ".." => "__".to_owned(),
            other => other.replace(['/', '\0'], "_"),
        };
        let wanted = name.clone();
        while last_number.contains_key(name) {
            let number = last_number.entry(wanted.clone()).or_default();
            *number += 1;
            *name = text::numbered(&wanted, *number);
        }
        last_number.insert(name.clone(), 1);
    }
    listing
}

#[cfg(test)]
mod tests {
    use vestige_asset::Source;

    use super::*;

    fn folder(names: &[&str], numbered: bool) -> Folder {
        let entries = names.iter().map(|name| Entry::new(*name, Source::repeat(0, 1))).collect();
        let top = Node::alone(Entry::new("top", Source::repeat(0, 1)));
        top.enter(Arc::new(Listing { entries, faults: Vec::new(), numbered }), Some("test"))
            .unwrap()
    }

    fn found(folder: &Folder, name: &str) -> Option<String> {
        folder.find(name).unwrap().map(|node| node.path)
    }

    #[test]
    fn an_exact_name_wins_over_another_case() {
        let folder = folder(&["Été", "a", "A"], false);
        assert_eq!(found(&folder, "ÉTE\u{301}").unwrap(), "top/Été");
        assert_eq!(found(&folder, "A").unwrap(), "top/A");
        assert_eq!(found(&folder, "b"), None);
    }

    #[test]
    fn every_entry_gets_a_path_of_its_own() {
        let entries = folder(&["a.b", "a.b", "x/y", "..", ""], false).entries().unwrap();
        assert_eq!(
            entries.iter().map(Node::name).collect::<Vec<_>>(),
            ["a.b", "a~2.b", "x_y", "__", "_"]
        );
    }

    #[test]
    fn a_long_path_is_not_copied_for_countless_entries() {
        let entries = vec![Entry::new("a", Source::repeat(0, 1)); 5000];
        let error = Folder::alone("p".repeat(60_000), entries.into()).entries().err().unwrap();
        assert_eq!(error.kind(), ErrorKind::OverLimit);
    }

    #[test]
    fn an_index_may_be_padded() {
        assert_eq!(found(&folder(&["0", "7", "7.1"], true), "007.1").unwrap(), "top/7.1");
    }
}
