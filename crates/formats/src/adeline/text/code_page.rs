//! Which character each byte of a game's text stands for.

mod shift_jis;
mod table_file;

use encoding_rs::{Encoding, SHIFT_JIS};
use oem_cp::code_table as dos;
use vestige_asset::{Error, Result};

/// A byte that has no character of its own takes this code point plus its value. They are in
/// Unicode's private use area, so nothing is lost and nothing is made up.
const PRIVATE: u32 = 0xf700;

/// Letters that the games' font draws where code page 437 has pieces of boxes.
const FONT_LETTERS: [(u8, char); 7] =
    [(0xb0, 'ã'), (0xb1, 'õ'), (0xb4, 'œ'), (0xb5, 'Œ'), (0xb6, 'À'), (0xb7, 'Ã'), (0xb8, 'Õ')];

/// A byte of text is an index into the font, so a translation with its own font has its own code
/// page. No two bytes share a character: whatever is decoded encodes to the same bytes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CodePage {
    /// What each byte stands for by itself.
    characters: [char; 256],
    /// Whether two bytes may make one character.
    is_shift_jis: bool,
}

impl Default for CodePage {
    /// That of the games as they were sold.
    fn default() -> Self {
        let mut page =
            Self::above_ascii(|byte| dos::DECODING_TABLE_CP437.get(upper(byte)).copied());
        for (byte, letter) in FONT_LETTERS {
            page.characters[usize::from(byte)] = letter;
        }
        page
    }
}

impl CodePage {
    /// Examples of what [`CodePage::named`] knows, for messages.
    pub const NAMES: &str =
        "lba, cp437, cp850, cp852, cp866, cp1250, cp1251, cp1252, iso-8859-8, shift_jis";

    /// A standard code page of one byte a character, `shift_jis`, or `lba` for the default.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.trim().to_ascii_lowercase();
        let number = ["cp", "ibm", "dos", "windows"]
            .iter()
            .find_map(|prefix| name.strip_prefix(prefix))
            .map_or(&*name, |rest| rest.trim_start_matches(['-', '_', ' ']));
        let table = match number {
            "lba" | "default" => return Some(Self::default()),
            "932" | "shift_jis" | "shift-jis" | "sjis" => {
                return Some(Self { is_shift_jis: true, ..Self::single_bytes_of(SHIFT_JIS) });
            }
            "437" => &dos::DECODING_TABLE_CP437,
            "850" => &dos::DECODING_TABLE_CP850,
            "852" => &dos::DECODING_TABLE_CP852,
            "855" => &dos::DECODING_TABLE_CP855,
            "858" => &dos::DECODING_TABLE_CP858,
            "860" => &dos::DECODING_TABLE_CP860,
            "862" => &dos::DECODING_TABLE_CP862,
            "863" => &dos::DECODING_TABLE_CP863,
            "865" => &dos::DECODING_TABLE_CP865,
            "866" => &dos::DECODING_TABLE_CP866,
            _ => {
                return Self::of_the_web(&name)
                    .or_else(|| Self::of_the_web(&format!("cp{number}")));
            }
        };
        Some(Self::above_ascii(|byte| table.get(upper(byte)).copied()))
    }

    /// Reads a table of lines such as `B0 ã` or `0xB0 = U+00E3`, which amend the default. A byte
    /// whose letter the table gives to another is left with none.
    pub fn parse(file: &[u8]) -> Result<Self> {
        table_file::amend(Self::default(), file)
    }

    /// The text that `bytes` stand for.
    pub fn decode(&self, bytes: &[u8]) -> String {
        let single = |byte: u8| self.characters[usize::from(byte)];
        if self.is_shift_jis {
            shift_jis::decode(bytes, single)
        } else {
            bytes.iter().copied().map(single).collect()
        }
    }

    /// The bytes that stand for `text`.
    pub fn encode(&self, text: &str) -> Result<Vec<u8>> {
        let missing = |c: char| {
            Error::unsupported(format!("the code page has no character U+{:04X}", u32::from(c)))
                .advise("Use another character, or a code page that has it")
        };
        let mut bytes = Vec::new();
        for c in text.chars() {
            match self.byte_of(c) {
                Some(byte) => bytes.push(byte),
                None if self.is_shift_jis => {
                    bytes.extend(shift_jis::encode(c).ok_or_else(|| missing(c))?);
                }
                None => return Err(missing(c)),
            }
        }
        Ok(bytes)
    }

    fn byte_of(&self, character: char) -> Option<u8> {
        (0..=255).find(|&byte| self.characters[usize::from(byte)] == character)
    }

    fn of_the_web(label: &str) -> Option<Self> {
        let encoding = Encoding::for_label(label.as_bytes())?;
        encoding.is_single_byte().then(|| Self::single_bytes_of(encoding))
    }

    fn single_bytes_of(encoding: &'static Encoding) -> Self {
        Self::above_ascii(|byte| character(encoding, &[byte]).filter(|c| !c.is_control()))
    }

    fn above_ascii(character: impl Fn(u8) -> Option<char>) -> Self {
        let characters = std::array::from_fn(|index| match index as u8 {
            byte if byte.is_ascii() => byte.into(),
            byte => character(byte).unwrap_or_else(|| private(byte)),
        });
        Self { characters, is_shift_jis: false }
    }
}

fn character(encoding: &'static Encoding, bytes: &[u8]) -> Option<char> {
    encoding.decode_without_bom_handling_and_without_replacement(bytes)?.chars().next()
}

fn upper(byte: u8) -> usize {
    usize::from(byte & 0x7f)
}

fn private(byte: u8) -> char {
    char::from_u32(PRIVATE + u32::from(byte)).unwrap_or(char::REPLACEMENT_CHARACTER)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_survives_in_every_code_page() {
        let bytes: Vec<u8> = (0..=255).collect();
        let amended = CodePage::parse("B0 é\n41 Ж\n80 A".as_bytes());
        let named = CodePage::NAMES.split(", ").chain(["855", "IBM-860", "koi8-r", "latin2"]);
        for page in named.map(|name| CodePage::named(name).unwrap()).chain([amended.unwrap()]) {
            assert_eq!(page.encode(&page.decode(&bytes)).unwrap(), bytes);
        }
    }

    #[test]
    fn names_lead_to_their_letters() {
        let decode = |name| CodePage::named(name).map(|page| page.decode(b"a\x82\xb0\xe0"));
        assert_eq!(decode("lba").unwrap(), "aéãα");
        assert_eq!(decode("CP866").unwrap(), "aВ░р");
        assert_eq!(decode("1251").unwrap(), "a‚°а");
        assert_eq!(decode("iso-8859-8").unwrap(), "a\u{f782}°א");
        assert_eq!([decode("utf-8"), decode("euc-jp"), decode("")], [None, None, None]);
        assert!(CodePage::default().encode("Ж").is_err());
    }
}
