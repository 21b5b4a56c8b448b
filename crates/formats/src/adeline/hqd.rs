//! LBArchitect's `.hqd`: names for the entries of an archive, as lines of `index:type|name`.

use std::collections::BTreeMap;

use vestige_asset::{Error, Result, Source, text};

use crate::typed_text;

/// The lines before the names. The second is the number of entries, and the sixth a file name
/// with `*` and `?`.
const HEADER_LINES: usize = 10;

/// One list.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NameList {
    entries: Option<usize>,
    pattern: Vec<char>,
    names: BTreeMap<usize, String>,
}

impl NameList {
    /// Reads a list in any ordinary encoding. A list typed without the header is for any archive.
    pub fn read(source: &Source) -> Result<Self> {
        let text = typed_text::decode(&source.all()?);
        let lines: Vec<&str> = typed_text::lines(&text).map(str::trim).collect();
        let names: BTreeMap<usize, String> = lines.iter().filter_map(|line| name(line)).collect();
        if names.is_empty() {
            return Err(Error::damaged("no line has the form `index:type|name`")
                .advise("Name a list of LBArchitect's, or a folder of them"));
        }
        let header = lines
            .get(..HEADER_LINES)
            .filter(|header| header.iter().all(|line| name(line).is_none()));
        let pattern = header.map_or("*", |header| header[5]);
        Ok(Self {
            entries: header.and_then(|header| header[1].parse().ok()),
            pattern: text::fold(pattern).chars().collect(),
            names,
        })
    }

    /// Whether the list is for an archive of this name and number of entries.
    pub fn describes(&self, archive: &str, entries: usize) -> bool {
        self.entries.is_none_or(|stated| stated == entries)
            && matches(&self.pattern, &text::fold(archive))
    }

    /// The name of one entry.
    pub fn name(&self, index: usize) -> Option<&str> {
        self.names.get(&index).map(String::as_str)
    }
}

fn name(line: &str) -> Option<(usize, String)> {
    let (index, rest) = line.split_once(':')?;
    let name = rest.split_once('|').map_or(rest, |(_, name)| name).trim();
    Some((index.trim().parse().ok()?, name.to_owned())).filter(|_| !name.is_empty())
}

fn matches(pattern: &[char], name: &str) -> bool {
    let name: Vec<char> = name.chars().collect();
    // For each length, whether the pattern so far covers that much of the name.
    let mut covered: Vec<bool> = (0..=name.len()).map(|length| length == 0).collect();
    for &symbol in pattern {
        let covers = |length: usize| match symbol {
            '*' => covered[..=length].contains(&true),
            _ => length > 0 && covered[length - 1] && (symbol == '?' || symbol == name[length - 1]),
        };
        covered = (0..=name.len()).map(covers).collect();
    }
    covered[name.len()]
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIST: &str = "Sprites\n118\n\n\n\n*sprite?*.hqr\nReserved\nReserved\nReserved\nReserved\n0:lsp|Clé\n  E0:Object\n 003:|A: b|c\n";

    fn read(bytes: impl Into<Vec<u8>>) -> NameList {
        NameList::read(&bytes.into().into()).unwrap()
    }

    #[test]
    fn names_and_the_archive_that_they_are_for() {
        let list = read(LIST);
        assert_eq!([0, 1, 3].map(|index| list.name(index)), [Some("Clé"), None, Some("A: b|c")]);
        assert!(list.describes("my SPRITES.HQR", 118));
        assert!(!list.describes("SPRITES.HQR", 425) && !list.describes("SPRITE.HQR", 118));
        assert!(read("7:seven").describes("ANY.HQR", 9));
    }

    #[test]
    fn however_it_is_saved_it_is_the_same_list() {
        let windows = LIST.replace('\n', " \r\n");
        let utf16: Vec<u8> =
            format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [
            windows.chars().map(|c| c as u8).collect(),
            utf16,
            format!("\u{feff}{LIST}").into(),
            LIST.replace('\n', "\r").into(),
        ] {
            assert_eq!(read(bytes), read(LIST));
        }
    }
}
