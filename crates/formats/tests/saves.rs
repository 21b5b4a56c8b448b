//! LBA2 saves that the games and their ports wrote.

use std::path::PathBuf;

use vestige_formats::adeline::save::lba2::{Save, open};

#[test]
fn every_save_of_the_corpus_is_read_whole_and_written_back_the_same() {
    let Some(corpus) = std::env::var_os("VESTIGE_CORPUS").map(PathBuf::from) else {
        return eprintln!("skipped: VESTIGE_CORPUS is not set");
    };
    let files: Vec<_> = std::fs::read_dir(corpus.join("adeline/lba2-save")).unwrap().collect();
    assert!(!files.is_empty());
    for path in files.into_iter().map(|file| file.unwrap().path()) {
        let bytes = std::fs::read(&path).unwrap();
        let save = Save::read(&bytes).unwrap();
        let written = save.to_bytes().unwrap();
        // Two packers may make different bytes of the same payload.
        let is_same = written == bytes || (save.header.is_packed && open(&written) == open(&bytes));
        assert!(is_same && save.trailing.is_empty(), "{}", path.display());
    }
}
