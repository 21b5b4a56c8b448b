//! The archive of a release, for the machine that builds it.

mod archive;
mod notices;

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use archive::File;
use serde_json::Value;

use crate::{Outcome, cargo, output, run, workspace};

/// Each shell's script, where the shell looks for it below a prefix such as `/usr/local`.
const COMPLETIONS: [(&str, &str); 4] = [
    ("bash", "share/bash-completion/completions/vestige"),
    ("fish", "share/fish/vendor_completions.d/vestige.fish"),
    ("zsh", "share/zsh/site-functions/_vestige"),
    ("powershell", "share/powershell/vestige.ps1"),
];
const DOCUMENTS: &str = "share/doc/vestige";

/// Gives the archive's path.
pub(crate) fn build() -> Outcome<PathBuf> {
    run(&mut cargo(&["build", "--locked", "--release", "--package", "vestige"]))?;
    let metadata = ["metadata", "--locked", "--format-version=1", "--filter-platform=host-tuple"];
    let metadata: Value = serde_json::from_str(&output(&mut cargo(&metadata))?)?;
    let target = Path::new(metadata["target_directory"].as_str().ok_or("no target folder")?);
    let binary = target.join(format!("release/vestige{EXE_SUFFIX}"));

    let mut files = vec![
        File::program(format!("bin/vestige{EXE_SUFFIX}"), fs::read(&binary)?),
        File::new("share/man/man1/vestige.1", output(Command::new(&binary).arg("manual"))?),
        File::new(format!("{DOCUMENTS}/NOTICES.txt"), notices::of_binary(&metadata)?),
    ];
    for (shell, path) in COMPLETIONS {
        files.push(File::new(path, output(Command::new(&binary).args(["completions", shell]))?));
    }
    files.extend(documents()?);

    let name = format!("vestige-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let (extension, bytes) = match cfg!(windows) {
        true => ("zip", archive::zip(&name, &files)?),
        false => ("tar.gz", archive::tar_gz(&name, &files)?),
    };
    let path = target.join(format!("dist/{name}.{extension}"));
    fs::create_dir_all(target.join("dist"))?;
    fs::write(&path, bytes)?;
    Ok(path)
}

/// The manual, laid out as in the repository so that its links hold.
fn documents() -> Outcome<Vec<File>> {
    let mut paths = Vec::from(["README.md", "ARCHITECTURE.md", "LICENSE"].map(str::to_owned));
    for page in fs::read_dir(workspace().join("docs"))? {
        paths.push(format!("docs/{}", page?.file_name().display()));
    }
    paths.sort();
    let read =
        |path| Ok(File::new(format!("{DOCUMENTS}/{path}"), fs::read(workspace().join(path))?));
    paths.iter().map(read).collect()
}
