//! Paths as a shell takes them, and as people type them.

use std::path::{Path, PathBuf, is_separator};

/// An apostrophe inside single quotes.
const APOSTROPHE: &str = r"'\''";

/// As one word for this system's shell, which no command takes for an option.
pub(super) fn quoted(path: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "._-+:,@".contains(c) || is_separator(c);
    let path = if path.starts_with('-') { format!("./{path}") } else { path.to_owned() };
    if path.chars().all(is_plain) {
        path
    } else if cfg!(windows) {
        format!("\"{}\"", path.replace('"', ""))
    } else {
        format!("'{}'", path.replace('\'', APOSTROPHE))
    }
}

/// What is in a field, which may be quoted or start with `~`. `None` if it is empty.
pub(super) fn typed(text: &str) -> Option<PathBuf> {
    let text = text.trim();
    let within = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    let single = within('\'').map(|inner| inner.replace(APOSTROPHE, "'"));
    let text = single.as_deref().or_else(|| within('"')).unwrap_or(text);
    let at_home = || Some(std::env::home_dir()?.join(Path::new(text).strip_prefix("~").ok()?));
    (!text.is_empty()).then(|| at_home().unwrap_or_else(|| text.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(unix)]
    fn a_name_from_a_disc_cannot_run_anything_in_a_shell() {
        assert_eq!(quoted("demo:LBA/RESS.HQR/3"), "demo:LBA/RESS.HQR/3");
        assert_eq!(quoted("a.zip/it's $(x)"), r"'a.zip/it'\''s $(x)'");
        assert_eq!(quoted("-o.zip/A"), "./-o.zip/A");
    }

    #[test]
    fn what_was_copied_can_be_pasted() {
        for path in ["demo:", "Twinsen's Odyssey/RESS.HQR/3", "the Twinsens'", "~LBA 2"] {
            assert_eq!(typed(&quoted(path)), Some(path.into()));
            assert_eq!(typed(path), Some(path.into()));
        }
        assert_eq!(typed(" ~/out "), std::env::home_dir().map(|home| home.join("out")));
        assert_eq!(typed(" "), None);
    }
}
