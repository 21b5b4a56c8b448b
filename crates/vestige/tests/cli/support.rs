//! Runs the binary in a scratch folder.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use sha2::{Digest, Sha256};
use vestige_formats::adeline::hqr::{self, Item, Slot};

pub(crate) const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data");

pub(crate) struct Scratch(tempfile::TempDir);

impl Scratch {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn put(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
        self
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub(crate) fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn remove(&self, name: &str) {
        fs::remove_file(self.path(name)).unwrap();
    }

    pub(crate) fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_vestige"));
        command.current_dir(self.0.path()).args(arguments);
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command.env("VESTIGE_DATA", self.path("data"));
        command
    }

    #[track_caller]
    fn run(&self, arguments: &[&str], status: i32) -> Output {
        let output = self.command(arguments).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(status), "{arguments:?}: {said}");
        output
    }

    /// The standard output of a run that must succeed.
    #[track_caller]
    pub(crate) fn ok(&self, arguments: &[&str]) -> Vec<u8> {
        self.run(arguments, 0).stdout
    }

    #[track_caller]
    pub(crate) fn json(&self, arguments: &[&str]) -> Value {
        serde_json::from_slice(&self.ok(&[arguments, &["--json"]].concat())).unwrap()
    }

    /// The messages of a run that must end with `status`.
    #[track_caller]
    pub(crate) fn messages(&self, arguments: &[&str], status: i32) -> String {
        String::from_utf8(self.run(arguments, status).stderr).unwrap()
    }

    /// Every file below a folder, by its path there.
    pub(crate) fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        fn collect(folder: &Path, prefix: &str, files: &mut BTreeMap<String, Vec<u8>>) {
            for entry in fs::read_dir(folder).into_iter().flatten().map(Result::unwrap) {
                let name = format!("{prefix}{}", entry.file_name().to_str().unwrap());
                if entry.path().is_dir() {
                    collect(&entry.path(), &format!("{name}/"), files);
                } else {
                    files.insert(name, fs::read(entry.path()).unwrap());
                }
            }
        }
        let mut files = BTreeMap::new();
        collect(&self.path(folder), "", &mut files);
        files
    }
}

/// The first 16 hex digits of a SHA-256.
pub(crate) fn hash(bytes: impl AsRef<[u8]>) -> String {
    Sha256::digest(bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A PNG as a test sees it.
pub(crate) struct Png {
    pub(crate) size: [u32; 2],
    /// With transparent pixels as 0. Empty for true colour.
    pub(crate) indices: Vec<u8>,
    pub(crate) rgb: Vec<u8>,
}

impl Png {
    pub(crate) fn read(file: &[u8]) -> Self {
        let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
        let mut samples = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut samples).unwrap();
        let info = reader.info();
        let size = [info.width, info.height];
        let Some(palette) = &info.palette else {
            let rgb = samples
                .chunks(info.color_type.samples())
                .flat_map(|pixel| &pixel[..3])
                .copied()
                .collect();
            return Self { size, indices: Vec::new(), rgb };
        };
        let rgb = samples
            .iter()
            .flat_map(|&index| &palette[3 * usize::from(index)..][..3])
            .copied()
            .collect();
        let is_clear = |index: u8| {
            info.trns.as_ref().is_some_and(|alpha| alpha.get(usize::from(index)) == Some(&0))
        };
        Self {
            size,
            indices: samples.iter().map(|&index| if is_clear(index) { 0 } else { index }).collect(),
            rgb,
        }
    }
}

/// An archive with these entries, and blanks between them.
pub(crate) fn archive(entries: &[(usize, Vec<u8>)]) -> Vec<u8> {
    let mut slots = vec![Slot::Blank; entries.last().unwrap().0 + 1];
    entries.iter().for_each(|(index, bytes)| slots[*index] = Item::stored(&bytes[..]).into());
    hqr::write(&slots).unwrap()
}

/// A deflated ZIP of these names and bytes.
pub(crate) fn zip_of<B: AsRef<[u8]>>(members: &[(&str, B)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in members {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub(crate) fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

pub(crate) fn data(name: &str) -> Vec<u8> {
    fs::read(format!("{DATA}/{name}")).unwrap()
}
