//! Paths that cannot leave the output folder.

use std::fmt;
use std::path::{Path, PathBuf};

use vestige_asset::text;

/// File systems allow 255 bytes. The rest is room for a number and an extension.
const LONGEST_NAME: usize = 200;

/// A path below the output folder. Every step of it is legal on Windows, macOS and Linux.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place(String);

impl Place {
    /// The output folder itself.
    pub fn root() -> Self {
        Self::default()
    }

    /// The place of a path that has `/` between its steps.
    pub fn of(path: &str) -> Self {
        path.split('/').fold(Self::root(), |place, step| place.join(step))
    }

    /// One step down, whatever `name` holds.
    pub fn join(&self, name: &str) -> Self {
        let name = legal(name);
        Self(if self.0.is_empty() { name } else { format!("{}/{name}", self.0) })
    }

    /// The steps, with `/` between them.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub(crate) fn under(&self, root: &Path) -> PathBuf {
        let mut path = root.to_owned();
        path.extend(self.0.split('/').filter(|step| !step.is_empty()));
        path
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// `name` with whatever some system refuses changed to `_`.
pub(crate) fn legal(name: &str) -> String {
    let refused = |c: char| text::is_control(c) || r#"<>:"/\|?*"#.contains(c);
    // Windows drops dots and spaces from the end, which also makes `..` harmless here.
    let kept = name.trim_end_matches(['.', ' ']);
    let mut safe = kept.replace(refused, "_") + &"_".repeat(name.len() - kept.len());
    if safe.is_empty() || is_device(&safe) {
        safe.insert(0, '_');
    }
    safe
}

/// A legal name, cut so that a number and an extension can still be added.
pub(crate) fn legal_and_short(name: &str) -> String {
    if name.len() <= LONGEST_NAME {
        return legal(name);
    }
    let (stem, _) = text::split_extension(name);
    let extension =
        Some(&name[stem.len()..]).filter(|extension| extension.len() <= 16).unwrap_or("");
    legal(&format!(
        "{}{extension}",
        &name[..name.floor_char_boundary(LONGEST_NAME - extension.len())]
    ))
}

fn is_device(name: &str) -> bool {
    let base = name.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
    let port = base.strip_prefix("COM").or_else(|| base.strip_prefix("LPT"));
    port.is_some_and(|number| number.chars().count() == 1 && "0123456789¹²³".contains(number))
        || ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&base.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_become_legal_everywhere() {
        for (name, wanted) in [
            ("Français.info", "Français.info"),
            (".info", ".info"),
            ("..", "__"),
            ("", "_"),
            ("../../etc/passwd", ".._.._etc_passwd"),
            (r"C:\a?b", "C__a_b"),
            ("end. ", "end__"),
            ("con", "_con"),
            ("LPT1 .tar.gz", "_LPT1 .tar.gz"),
            ("COMMAND.COM", "COMMAND.COM"),
            ("\x1b[2J\u{202e}", "_[2J_"),
        ] {
            assert_eq!(legal(name), wanted);
            assert_eq!(legal(wanted), wanted);
        }
    }

    #[test]
    fn a_long_name_keeps_its_extension() {
        assert_eq!(legal_and_short(&("é".repeat(300) + ".HQR")), "é".repeat(98) + ".HQR");
    }
}
