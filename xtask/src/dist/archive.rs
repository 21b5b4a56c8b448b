//! Files in one folder of an archive. The same files give the same bytes.

use std::io::{Cursor, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::Outcome;

/// 1 January 2000. Some tools take 0 for a fault.
const MODIFIED: u64 = 946_684_800;

pub(super) struct File {
    path: String,
    bytes: Vec<u8>,
    mode: u32,
}

impl File {
    pub(super) fn new(path: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), bytes: bytes.into(), mode: 0o644 }
    }

    pub(super) fn program(path: String, bytes: Vec<u8>) -> Self {
        Self { path, bytes, mode: 0o755 }
    }
}

pub(super) fn tar_gz(folder: &str, files: &[File]) -> Outcome<Vec<u8>> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::best()));
    for File { path, bytes, mode } in files {
        let mut header = tar::Header::new_ustar();
        header.set_size(bytes.len() as u64);
        header.set_mode(*mode);
        header.set_mtime(MODIFIED);
        archive.append_data(&mut header, format!("{folder}/{path}"), &bytes[..])?;
    }
    Ok(archive.into_inner()?.finish()?)
}

pub(super) fn zip(folder: &str, files: &[File]) -> Outcome<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for File { path, bytes, mode } in files {
        let options = SimpleFileOptions::default().unix_permissions(*mode);
        archive.start_file(format!("{folder}/{path}"), options)?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_program_is_unpacked_ready_to_run_in_the_archives_own_folder() {
        let files = [File::program("bin/run".to_owned(), vec![1]), File::new("read", "me")];
        let wanted = [("top/bin/run".to_owned(), 0o755), ("top/read".to_owned(), 0o644)];

        let bytes = tar_gz("top", &files).unwrap();
        let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(&bytes[..]));
        let entries = archive.entries().unwrap().map(Result::unwrap);
        let found = entries
            .map(|it| (it.path().unwrap().display().to_string(), it.header().mode().unwrap()));
        assert_eq!(found.collect::<Vec<_>>(), wanted);

        let mut archive = zip::ZipArchive::new(Cursor::new(zip("top", &files).unwrap())).unwrap();
        for (path, mode) in wanted {
            assert_eq!(archive.by_name(&path).unwrap().unix_mode().unwrap() & 0o777, mode);
        }
    }
}
