//! Files of every format: what is on the built-in disc, the tests' data, what our other writers
//! make, and `fuzz/inputs` for the rest.

mod movies;
mod written;

use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::sync::LazyLock;

use vestige_asset::{Entry, Result, Source};
use vestige_catalog::{Thing, View, find_format, formats, resolve};
use vestige_vfs::Node;
pub(super) use written::disc_files;

use super::disguise;
use crate::game::GAMES;

const MOST: usize = 24;
/// A longer file is a seed only if its format has no shorter.
const LONGEST: usize = 48 << 10;

/// Formats that only `--as` gives, each with the one that its files are usually taken for.
const OTHER_READINGS: [(&str, &str); 4] =
    [("lba2-island", "hqr"), ("lba2-text", "hqr"), ("pl5-grid", "pl5"), ("ctv", "foreign")];

/// By format and then by length.
type Found = HashMap<&'static str, BTreeSet<(usize, Vec<u8>)>>;

static FOUND: LazyLock<Found> = LazyLock::new(|| gather().expect("the seeds are our own"));

/// The shortest first.
pub(crate) fn of(format: &str) -> Vec<Vec<u8>> {
    let files = FOUND.get(format).into_iter().flatten().enumerate();
    let files: Vec<_> = files.filter(|(at, (len, _))| *at == 0 || *len <= LONGEST).collect();
    let spread = files.iter().step_by(files.len().div_ceil(MOST).max(1));
    spread.map(|(_, (_, file))| disguise::take_off(format, file).to_vec()).collect()
}

fn gather() -> Result<Found> {
    let open = |path| {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
        resolve(&path, None, View::Stored).map(|resolved| resolved.node)
    };
    let mut found = Found::new();
    for node in GAMES.iter().map(|game| game.node()).chain([open("../crates/vestige/tests/data")?])
    {
        walk(&node, &mut found);
    }
    // A folder of `inputs` is named after its format, since many cannot be told by content.
    let inputs = Thing::examine(&open("inputs")?, None).enter()?;
    for format in formats() {
        let Some(folder) = inputs.find(format.id)? else { continue };
        for file in Thing::examine(&folder, None).enter()?.entries()? {
            add(&mut found, format.id, file.open()?.all()?.into_owned());
        }
    }
    for (id, file) in written::files()?.into_iter().chain(movies::files()?) {
        add(&mut found, id, file);
    }
    for (format, usual) in OTHER_READINGS {
        let reads = |(_, file): &&(usize, Vec<u8>)| {
            let node = Node::alone(Entry::new("seed", Source::from(file.clone())));
            Thing::examine(&node, find_format(format)).faults.is_empty()
        };
        found.insert(format, found[usual].iter().filter(reads).cloned().collect());
    }
    Ok(found)
}

fn add(found: &mut Found, id: &'static str, file: Vec<u8>) {
    found.entry(id).or_default().insert((file.len(), file));
}

fn walk(node: &Node, found: &mut Found) {
    let thing = Thing::examine(node, None);
    let outermost = thing.packing.first().and_then(|layer| Some((layer.format, node.open().ok()?)));
    for (format, bytes) in outermost.into_iter().chain(thing.format.zip(thing.bytes.clone())) {
        bytes.all().into_iter().for_each(|file| add(found, format.id, file.into_owned()));
    }
    let inside = thing.is_container().then(|| thing.enter().and_then(|folder| folder.entries()));
    inside.into_iter().flatten().flatten().for_each(|node| walk(&node, found));
}
