//! Several folders seen as one.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use vestige_asset::{Container, Content, Entry, File, Listing, Result, Source, text};

/// Containers laid over one another, blind to letter case. Of two files with one name the upper
/// wins, and two folders with one name merge.
pub struct Layers(Vec<Arc<dyn Container>>);

impl Layers {
    /// From the uppermost down.
    pub fn new(layers: Vec<Arc<dyn Container>>) -> Self {
        Self(layers)
    }

    /// A layer that cannot be listed costs only its own entries.
    fn merge(&self) -> Listing {
        let mut merged = Listing::default();
        for layer in &self.0 {
            let lower =
                layer.list().unwrap_or_else(|e| Listing { faults: vec![e], ..Listing::default() });
            merged.faults.extend(lower.faults);
            let mut above = Names::of(&merged);
            for entry in lower.entries {
                let Some(place) = above.cover(&entry) else {
                    merged.entries.push(entry);
                    continue;
                };
                let upper = &mut merged.entries[place].content;
                if let (Content::Folder(upper), Content::Folder(lower)) = (upper, entry.content) {
                    *upper = Arc::new(Self(vec![upper.clone(), lower]));
                }
            }
        }
        merged.entries.sort_by_cached_key(|entry| text::fold(&entry.name));
        merged
    }
}

impl Container for Layers {
    fn list(&self) -> Result<Listing> {
        Ok(self.merge())
    }
}

/// Moves what is in the folder at `path` to the top, as a layer under what is there. Nothing is
/// lost: a file that a different one would hide stays where it was. Folders that the move leaves
/// empty go, and if there is no such folder, nothing changes.
pub fn lift(top: Listing, path: &[&str]) -> Listing {
    let inner = path.iter().try_fold(top.clone(), |above, step| Some(subfolder(&above, step)?.1));
    let Some(inner) = inner else { return top };
    let left_behind = hidden(&top, &inner);
    Layers(vec![Arc::new(replace(top, path, left_behind)), Arc::new(inner)]).merge()
}

/// Files as folders within folders, by paths that have `/` between their steps.
pub fn nest<P: AsRef<str>>(files: impl IntoIterator<Item = (P, Source)>) -> Listing {
    let mut entries = Vec::new();
    let mut folders: BTreeMap<String, Vec<(String, Source)>> = BTreeMap::new();
    for (path, bytes) in files {
        match path.as_ref().split_once('/') {
            Some((top, rest)) => folders.entry(top.into()).or_default().push((rest.into(), bytes)),
            None => entries.push(Entry::new(path.as_ref(), bytes)),
        }
    }
    entries.extend(folders.into_iter().map(|(name, files)| Entry::new(name, nest(files))));
    entries.into()
}

/// The places of a layer's entries, by folded name.
struct Names(HashMap<String, usize>);

impl Names {
    fn of(listing: &Listing) -> Self {
        let places = listing.entries.iter().enumerate().rev();
        Self(places.map(|(place, entry)| (text::fold(&entry.name), place)).collect())
    }

    /// The entry that lies over `lower`. Each covers only one, so that namesakes within a layer
    /// do not hide each other.
    fn cover(&mut self, lower: &Entry) -> Option<usize> {
        self.0.remove(&text::fold(&lower.name))
    }
}

fn subfolder(listing: &Listing, name: &str) -> Option<(usize, Listing)> {
    let name = text::fold(name);
    listing.entries.iter().enumerate().find_map(|(place, entry)| match &entry.content {
        Content::Folder(inner) if text::fold(&entry.name) == name => {
            Some((place, inner.list().ok()?))
        }
        _ => None,
    })
}

fn replace(mut top: Listing, path: &[&str], new: Listing) -> Listing {
    let [step, rest @ ..] = path else { return new };
    if let Some((place, inner)) = subfolder(&top, step) {
        match replace(inner, rest, new) {
            inner if inner.entries.is_empty() && inner.faults.is_empty() => {
                top.entries.remove(place);
            }
            inner => top.entries[place].content = inner.into(),
        }
    }
    top
}

/// What `upper` hides of `lower`, without the files that it only repeats.
fn hidden(upper: &Listing, lower: &Listing) -> Listing {
    let mut above = Names::of(upper);
    let hidden_part = |entry: &Entry| {
        let content = match (&upper.entries[above.cover(entry)?].content, &entry.content) {
            (Content::Folder(upper), Content::Folder(lower)) => {
                let inside = hidden(&upper.list().ok()?, &lower.list().ok()?);
                (!inside.entries.is_empty()).then(|| inside.into())?
            }
            (Content::File(upper), Content::File(lower)) if is_same(upper, lower) => return None,
            (_, content) => content.clone(),
        };
        Some(Entry { content, ..entry.clone() })
    };
    lower.entries.iter().filter_map(hidden_part).collect::<Vec<_>>().into()
}

/// A file that cannot be read is like no other.
fn is_same(one: &File, other: &File) -> bool {
    const PIECE: u64 = 256 << 10;
    let compare = || -> Result<bool> {
        let (one, other) = (one.open()?, other.open()?);
        for offset in (0..one.len().max(other.len())).step_by(PIECE as usize) {
            if one.clamp(offset, PIECE).all()? != other.clamp(offset, PIECE).all()? {
                return Ok(false);
            }
        }
        Ok(true)
    };
    one.size() == other.size() && compare().unwrap_or(false)
}

#[cfg(test)]
mod tests {
    use vestige_asset::Error;

    use super::*;

    fn file(name: &str, bytes: &str) -> Entry {
        Entry::new(name, Source::from(bytes.as_bytes().to_vec()))
    }

    fn folder(name: &str, entries: Vec<Entry>) -> Entry {
        Entry::new(name, Listing::from(entries))
    }

    fn flat(listing: &Listing) -> Vec<String> {
        let lines = |Entry { name, content, .. }: &Entry| match content {
            Content::Folder(inner) => {
                flat(&inner.list().unwrap()).iter().map(|line| format!("{name}/{line}")).collect()
            }
            Content::File(file) => {
                vec![format!("{name}={}", text::latin1(&file.open().unwrap().all().unwrap()))]
            }
            _ => vec![format!("{name}?")],
        };
        listing.entries.iter().flat_map(lines).collect()
    }

    fn layered(layers: Vec<Vec<Entry>>) -> Vec<String> {
        let layers = layers.into_iter().map(|entries| Arc::new(Listing::from(entries)) as _);
        flat(&Layers::new(layers.collect()).list().unwrap())
    }

    #[test]
    fn the_upper_file_wins_and_folders_merge_in_any_case() {
        let upper = vec![file("a", "up"), folder("vox", vec![])];
        let middle = vec![folder("Vox", vec![file("x", "mid")])];
        let lower = vec![file("A", "low"), folder("VOX", vec![file("X", "low"), file("y", "low")])];
        assert_eq!(layered(vec![upper, middle, lower]), ["a=up", "vox/x=mid", "vox/y=low"]);
    }

    #[test]
    fn namesakes_within_one_layer_both_stay() {
        assert_eq!(layered(vec![vec![], vec![file("a", "1"), file("A", "2")]]), ["a=1", "A=2"]);
    }

    #[test]
    fn lifting_leaves_behind_only_what_would_be_lost() {
        let data = vec![
            file("SAME", "1"),
            file("OTHER", "old"),
            file("BROKEN", "whole"),
            folder("VOX", vec![file("A", "old"), file("B", "b")]),
        ];
        let top = vec![
            file("same", "1"),
            file("other", "new"),
            Entry::new("broken", Content::Broken(Error::damaged("lost"))),
            folder("vox", vec![file("a", "new")]),
            folder("cd", vec![file("README", "r"), folder("DATA", data)]),
        ];
        let wanted = [
            "broken?",
            "cd/README=r",
            "cd/DATA/OTHER=old",
            "cd/DATA/BROKEN=whole",
            "cd/DATA/VOX/A=old",
            "other=new",
            "same=1",
            "vox/a=new",
            "vox/B=b",
        ];
        assert_eq!(flat(&lift(top.into(), &["CD", "data"])), wanted);
    }

    #[test]
    fn a_folder_that_is_lifted_whole_is_gone() {
        let top = Listing::from(vec![folder("a", vec![folder("b", vec![file("c", "1")])])]);
        assert_eq!(lift(top.clone(), &["a", "b"]).entries.len(), 1);
        assert_eq!(flat(&lift(top.clone(), &["a", "b"])), ["c=1"]);
        assert_eq!(flat(&lift(top, &["a", "none"])), ["a/b/c=1"]);
    }
}
