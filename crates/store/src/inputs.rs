//! Keeps what is written away from what is read.

use std::path::{Component, Path, PathBuf};

use vestige_asset::{Error, ErrorKind, Result};

/// The inputs that lie below an output folder, by their paths through it.
#[derive(Default)]
pub(crate) struct Inputs(Vec<PathBuf>);

impl Inputs {
    /// Fails if `input` is the output folder `root` itself.
    pub(crate) fn add(&mut self, input: &Path, root: &Path) -> Result<()> {
        let (Ok(input), Some(real_root)) = (input.canonicalize(), real(root)) else {
            return Ok(());
        };
        match input.strip_prefix(real_root) {
            Ok(below) if below.as_os_str().is_empty() => return Err(refusal("the input", root)),
            Ok(below) => self.0.push(root.join(below)),
            Err(_) => {}
        }
        Ok(())
    }

    /// Fails if `path` is an input or is inside one, in any letter case, as on Windows and macOS.
    pub(crate) fn check(&self, path: &Path) -> Result<()> {
        let holds = |input: &PathBuf| {
            let mut steps = path.iter();
            input.iter().all(|step| steps.next().is_some_and(|own| own.eq_ignore_ascii_case(step)))
        };
        if self.0.iter().any(holds) { Err(refusal("the input", path)) } else { Ok(()) }
    }
}

pub(crate) fn refusal(what: &str, path: &Path) -> Error {
    Error::new(ErrorKind::Write, format!("this is {what}, which vestige never changes"))
        .in_path(path.display())
        .advise("Choose another folder with -o")
}

/// Whether `path`, which need not exist yet, leads to `folder` or to something in it.
pub fn is_within(path: &Path, folder: &Path) -> bool {
    real(path).zip(folder.canonicalize().ok()).is_some_and(|(path, it)| path.starts_with(it))
}

/// Whether two paths, which need not exist yet, lead to one place.
pub fn is_same_place(one: &Path, other: &Path) -> bool {
    real(one).is_some_and(|place| Some(place) == real(other))
}

/// Where `path` will lead once its folders are made.
fn real(path: &Path) -> Option<PathBuf> {
    let mut real = PathBuf::new();
    for step in std::path::absolute(path).ok()?.components() {
        if step == Component::ParentDir {
            real.pop();
        } else {
            real.push(step);
        }
        if step != Component::RootDir && real.has_root() {
            real = real.canonicalize().unwrap_or(real);
        }
    }
    Some(real)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_that_is_not_made_yet_is_known_by_where_it_would_be() {
        let home = tempfile::tempdir().unwrap();
        let game = home.path().join("game");
        std::fs::create_dir(&game).unwrap();
        let folders = ["game", "game/not/made", "new/../game", "game 2", "game/../out"];
        let within = folders.map(|folder| is_within(&home.path().join(folder), &game));
        assert_eq!(within, [true, true, true, false, false]);
        assert!(Inputs::default().add(&game, &home.path().join("game/new/..")).is_err());
    }
}
