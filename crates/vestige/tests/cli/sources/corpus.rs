//! Other people's archives.

use std::path::{Path, PathBuf};

use vestige_asset::Source;

use super::*;

fn corpus() -> Option<PathBuf> {
    let Some(folder) = std::env::var_os("VESTIGE_CORPUS") else {
        eprintln!("skipped: VESTIGE_CORPUS is not set");
        return None;
    };
    Some(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder))
}

/// The games, and every good archive and movie outside them.
fn subjects(corpus: &Path) -> Vec<PathBuf> {
    let loose = ["adeline/hqr", "adeline/lba1", "movies"]
        .map(|name| fs::read_dir(corpus.join(name)).unwrap());
    let is_good = |path: &PathBuf| {
        let name = path.file_name().unwrap().to_string_lossy().to_lowercase();
        name != "invalid.hqr" && [".hqr", ".hqs", ".fla"].iter().any(|end| name.ends_with(end))
    };
    let loose = loose.into_iter().flatten().map(|entry| entry.unwrap().path()).filter(is_good);
    loose.chain(["lba1/game", "lba1/prison", "lba2/game"].map(|name| corpus.join(name))).collect()
}

/// An entry that has kept its bytes and its method takes no more room than its maker gave it.
fn check_packed_sizes(original: &[u8], rebuilt: &[u8], name: &str) {
    let [original, rebuilt] =
        [original, rebuilt].map(|bytes| Archive::read(&bytes.to_vec().into()).unwrap());
    let size = |item: Item| hqr::write(&[item.into()]).unwrap().len();
    let bytes = |entry: Option<Source>| entry.map(|bytes| bytes.all().unwrap().to_vec());
    for index in 0..original.len() {
        let Some(old) = original.item(index, 0).map(Result::unwrap) else { continue };
        let new = rebuilt.item(index, 0).unwrap().unwrap();
        let is_lba1_lzmit = name.ends_with(".hqs") && old.method() == Some(Method::Lzmit);
        if !is_lba1_lzmit
            && bytes(original.entry(index).unwrap()) == bytes(rebuilt.entry(index).unwrap())
        {
            assert!(size(new) <= size(old), "{name}/{index}");
        }
    }
}

#[test]
fn everything_comes_back_as_it_was_and_rebuilds_to_the_same_sources() {
    let Some(corpus) = corpus() else { return };
    let subjects = subjects(&corpus);
    assert!(subjects.len() > 20);
    for subject in subjects {
        let (scratch, path) = (Scratch::new(), subject.to_str().unwrap());
        scratch.ok(&["unpack", path, "-o", "src"]);
        scratch.ok(&["pack", "src", "-o", "same"]);
        scratch.ok(&["pack", "src", "-o", "rebuilt", "--rebuild"]);
        let (same, rebuilt) = (scratch.files("same"), scratch.files("rebuilt"));
        let name = subject.file_name().unwrap().to_str().unwrap();
        let (originals, again) = match fs::read(&subject) {
            Ok(bytes) => ([(name.to_owned(), bytes)].into(), format!("rebuilt/{name}")),
            Err(_) => (scratch.files(path), "rebuilt".to_owned()),
        };
        assert!(same == originals, "{path}");
        for (name, bytes) in
            originals.iter().filter(|(name, _)| name.to_lowercase().contains(".hq"))
        {
            check_packed_sizes(bytes, &rebuilt[name], name);
        }
        scratch.ok(&["unpack", &again, "-o", "again"]);
        let mut differences = scratch.differences("src", "again");
        differences.retain(|path| !path.starts_with(".vestige/"));
        assert_eq!(differences, [""; 0], "{path}");
    }
}
