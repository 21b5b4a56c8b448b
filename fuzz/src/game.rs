//! A built-in game, with one of its entries or files replaced by the input.

use std::sync::{Arc, LazyLock};

use vestige_asset::{Content, Entry, Result, Source};
use vestige_catalog::follow;
use vestige_demo::{STORIES, Story};
use vestige_formats::adeline::hqr::{self, Archive, Item, Slot};
use vestige_vfs::{Node, nest};

/// Longer parts are pictures and recordings, which have targets of their own.
const LONGEST_SEED: u64 = 40_000;
/// Of one archive. Its bricks, or its bodies, are much alike.
const MOST_SEEDS: usize = 40;

/// LBA1's and LBA2's. Each is made when it is first used.
pub(crate) static GAMES: [LazyLock<Specimen>; 2] =
    [LazyLock::new(|| Specimen::of(STORIES[0])), LazyLock::new(|| Specimen::of(STORIES[1]))];

/// An input that says which of several things it stands for, in two bytes before its own.
pub(crate) fn keyed(key: usize, bytes: &[u8]) -> Vec<u8> {
    [&(key as u16).to_le_bytes(), bytes].concat()
}

/// The one of `choices` that a [`keyed`] input stands for, and its own bytes.
pub(crate) fn chosen<'a, T>(choices: &'a [T], input: &'a [u8]) -> (&'a T, &'a [u8]) {
    let (key, bytes) = input.split_first_chunk().unwrap_or((&[0; 2], &[]));
    (&choices[usize::from(u16::from_le_bytes(*key)) % choices.len()], bytes)
}

/// A game in memory.
pub(crate) struct Specimen {
    files: Vec<File>,
    parts: Vec<Part>,
}

struct File {
    path: String,
    bytes: Source,
    /// An archive's entries, with none packed.
    slots: Vec<Slot>,
}

/// What an input can replace.
struct Part {
    file: usize,
    entry: Option<usize>,
    bytes: Source,
    /// Whether it is among the usual seeds.
    is_seed: bool,
}

/// A game with one part replaced.
pub(crate) struct Damaged {
    /// Its folder.
    pub(crate) node: Node,
    /// The file that differs, by its path in that folder.
    pub(crate) file: String,
    /// The entry that differs, if the file is an archive.
    pub(crate) entry: Option<usize>,
}

impl Damaged {
    /// The entry or file that differs.
    pub(crate) fn part(&self) -> Result<Node> {
        let steps = self.file.split('/').map(str::to_owned);
        let steps: Vec<String> = steps.chain(self.entry.map(|entry| entry.to_string())).collect();
        follow(self.node.clone(), &steps)
    }
}

impl Specimen {
    fn of(story: Story) -> Self {
        let mut specimen = Self { files: Vec::new(), parts: Vec::new() };
        let add = |(path, bytes)| specimen.add(path, bytes);
        story.files().and_then(|files| files.into_iter().try_for_each(add)).expect("it is our own");
        specimen
    }

    fn add(&mut self, path: String, mut bytes: Source) -> Result<()> {
        let (file, mut slots, mut parts) = (self.files.len(), Vec::new(), Vec::new());
        if [".HQR", ".ILE", ".OBL"].iter().any(|ending| path.ends_with(ending)) {
            let archive = Archive::read(&bytes)?;
            for index in 0..archive.len() {
                let entry = archive.entry(index)?;
                let stored = entry.as_ref().map(Source::all).transpose()?.map(Item::stored);
                slots.push(stored.map_or(Slot::Blank, Slot::from));
                parts.extend(entry.map(|bytes| Part {
                    file,
                    entry: Some(index),
                    bytes,
                    is_seed: false,
                }));
            }
            bytes = hqr::write(&slots)?.into();
        } else {
            parts.push(Part { file, entry: None, bytes: bytes.clone(), is_seed: false });
        }
        let short: Vec<_> =
            parts.iter_mut().filter(|part| part.bytes.len() <= LONGEST_SEED).collect();
        let step = short.len().div_ceil(MOST_SEEDS).max(1);
        short.into_iter().step_by(step).for_each(|part| part.is_seed = true);
        self.parts.extend(parts);
        self.files.push(File { path, bytes, slots });
        Ok(())
    }

    /// Its folder, with nothing replaced.
    pub(crate) fn node(&self) -> Node {
        folder(self.files.iter().map(|file| (file.path.as_str(), file.bytes.clone())))
    }

    /// Inputs that each leave a part as it is.
    pub(crate) fn seeds(&self) -> Vec<Vec<u8>> {
        self.inputs(|part| part.is_seed)
    }

    /// The same for every part that is wanted, given its file and its entry.
    pub(crate) fn seeds_where(
        &self,
        is_wanted: impl Fn(&str, Option<usize>) -> bool,
    ) -> Vec<Vec<u8>> {
        self.inputs(|part| is_wanted(&self.files[part.file].path, part.entry))
    }

    fn inputs(&self, is_wanted: impl Fn(&Part) -> bool) -> Vec<Vec<u8>> {
        let wanted = self.parts.iter().enumerate().filter(|(_, part)| is_wanted(part));
        wanted.filter_map(|(key, part)| Some(keyed(key, &part.bytes.all().ok()?))).collect()
    }

    pub(crate) fn damaged(&self, input: &[u8]) -> Damaged {
        let (part, bytes) = chosen(&self.parts, input);
        let replaced = &self.files[part.file];
        let bytes = Source::from(part.entry.map_or_else(
            || bytes.to_vec(),
            |entry| {
                let mut slots = replaced.slots.clone();
                slots[entry] = Item::stored(bytes).into();
                hqr::write(&slots).expect("it is far from 4 GiB")
            },
        ));
        let files = self.files.iter().map(|file| {
            let is_replaced = std::ptr::eq(file, replaced);
            (file.path.as_str(), if is_replaced { &bytes } else { &file.bytes }.clone())
        });
        Damaged { node: folder(files), file: replaced.path.clone(), entry: part.entry }
    }
}

fn folder<'a>(files: impl Iterator<Item = (&'a str, Source)>) -> Node {
    Node::alone(Entry::new("game", Content::Folder(Arc::new(nest(files)))))
}
