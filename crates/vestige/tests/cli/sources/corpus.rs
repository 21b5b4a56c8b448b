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

/// Every good archive, scenario and movie in these folders.
fn files_in(corpus: &Path, folders: &[&str]) -> Vec<PathBuf> {
    let is_good = |path: &PathBuf| {
        let name = path.file_name().unwrap().to_string_lossy().to_lowercase();
        name != "invalid.hqr" && [".hqr", ".hqs", ".fla"].iter().any(|end| name.ends_with(end))
    };
    let entries = folders.iter().flat_map(|name| fs::read_dir(corpus.join(name)).unwrap());
    entries.map(|entry| entry.unwrap().path()).filter(is_good).collect()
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

/// Unpacks to `src`, and packs again. Gives the subject's files.
fn check_round_trip(scratch: &Scratch, subject: &Path) -> BTreeMap<String, Vec<u8>> {
    let path = subject.to_str().unwrap();
    scratch.ok(&["unpack", path, "-o", "src"]);
    scratch.ok(&["pack", "src", "-o", "same"]);
    let originals = match fs::read(subject) {
        Ok(bytes) => [(subject.file_name().unwrap().to_str().unwrap().to_owned(), bytes)].into(),
        Err(_) => scratch.files(path),
    };
    assert!(scratch.files("same") == originals, "{path}");
    originals
}

fn check_rebuild(subject: &Path) {
    let scratch = Scratch::new();
    let originals = check_round_trip(&scratch, subject);
    scratch.ok(&["pack", "src", "-o", "rebuilt", "--rebuild"]);
    for (name, bytes) in originals.iter().filter(|(name, _)| name.to_lowercase().contains(".hq")) {
        check_packed_sizes(bytes, &scratch.read(&format!("rebuilt/{name}")), name);
    }
    let own_name = subject.file_name().filter(|_| subject.is_file()).unwrap_or_default();
    scratch.ok(&["unpack", Path::new("rebuilt").join(own_name).to_str().unwrap(), "-o", "again"]);
    let mut differences = scratch.differences("src", "again");
    differences.retain(|path| !path.starts_with(".vestige/"));
    assert_eq!(differences, [""; 0], "{}", subject.display());
}

#[test]
fn every_archive_and_movie_comes_back_as_it_was() {
    let Some(corpus) = corpus() else { return };
    let mut subjects = files_in(&corpus, &["adeline/hqr", "adeline/lba1", "movies"]);
    subjects.push(corpus.join("lba1/game"));
    assert!(subjects.len() > 20);
    subjects.iter().for_each(|subject| drop(check_round_trip(&Scratch::new(), subject)));
}

/// Rebuilding is slow, so it takes one subject of each kind.
#[test]
fn each_kind_of_source_rebuilds_to_itself() {
    let Some(corpus) = corpus() else { return };
    for name in [
        "adeline/hqr/COMPRESSED.HQR",
        "adeline/hqr/HIDDEN.HQR",
        "adeline/hqr/VIRTUAL.HQR",
        "adeline/lba1/test_self.hqs",
        "movies/cues.fla",
        "movies/delta.fla",
        "movies/palette.fla",
        "lba1/prison",
        "lba2/game",
    ] {
        check_rebuild(&corpus.join(name));
    }
}
