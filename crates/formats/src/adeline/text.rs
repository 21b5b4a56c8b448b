//! The games' text. In `TEXT.HQR` each even entry lists ids, and the next holds their lines.

mod bank;
mod code_page;

use std::sync::Arc;

pub use bank::{Bank, Line, read_ids, write_ids};
pub use code_page::CodePage;
use vestige_asset::{Asset, Document, Error, Fields, Result, Source, json, limits, text};

use super::Game;
use super::hqr::Archive;
use super::oddity::left_over;

/// LBA2's languages in the archive's order. LBA1 has the first five.
pub const LANGUAGES: [&str; 6] =
    ["English", "French", "German", "Spanish", "Italian", "Portuguese"];

/// How many banks each language has.
pub const fn banks_a_language(game: Game) -> usize {
    match game {
        Game::Lba1 => 14,
        Game::Lba2 => 15,
    }
}

/// Reads an odd entry. `ids` is the entry before it; without that, lines go by their places.
pub fn read_bank(
    bytes: &Source,
    ids: Option<&[u8]>,
    game: Game,
    code_page: &CodePage,
) -> Result<Document> {
    let bank = Arc::new(Decoded::read(&bytes.all()?, ids, game, code_page)?);
    let (summary, whole) = (bank.clone(), bank.clone());
    let data = Asset::data(move || json!({ "texts": whole.texts() }));
    let describe = move || match game {
        Game::Lba1 => json!({ "strings": summary.strings }),
        Game::Lba2 => json!({ "texts": summary.texts() }),
    };
    let note = (ids.is_none() && !bank.strings.is_empty())
        .then(|| "the list of ids was not found, so lines are numbered by their places".to_owned());
    Ok(Document::new(Asset::Several(vec![Asset::Text(bank.listing()), data]), describe)
        .with_faults(bank.fault.clone())
        .with_notes(note)
        .with_oddities(bank.oddities.clone()))
}

/// Reads an even entry.
pub fn read_id_list(bytes: &Source) -> Result<Document> {
    let ids = read_ids(&bytes.all()?)?;
    let summary = json!({ "count": ids.len() });
    Ok(Document::with_fields(Asset::data(move || json!({ "ids": ids })), summary))
}

/// Reads LBA2's whole archive. A damaged bank is left empty.
pub fn read_lba2_archive(source: &Source, code_page: &CodePage) -> Result<Document> {
    let archive = Archive::read(source)?;
    let (mut banks, mut size, mut lines) = (Vec::new(), 0, 0);
    for index in 0..archive.len() / 2 {
        let mut entry = |number: usize| -> Result<Vec<u8>> {
            let Some(entry) = archive.entry(number)? else { return Ok(Vec::new()) };
            size += entry.len();
            Ok(entry.all()?.into_owned())
        };
        let bank = entry(2 * index).and_then(|ids| {
            Decoded::read(&entry(2 * index + 1)?, Some(&ids), Game::Lba2, code_page)
        });
        let bank =
            bank.unwrap_or_else(|fault| Decoded { fault: Some(fault), ..Decoded::default() });
        // Slots may all repeat one large entry.
        lines += 1 + bank.strings.len();
        limits::TEXT.check(size).and(limits::VALUES.check(lines))?;
        banks.push(bank);
    }
    let (mut listing, mut faults, mut oddities) = (String::new(), Vec::<Error>::new(), Vec::new());
    for (index, bank) in banks.iter().enumerate() {
        let name = format!("bank {index}");
        let language = language_of(index).unwrap_or("unknown language");
        listing += &format!("# {name}, {language}\n{}\n", bank.listing());
        faults.extend(bank.fault.clone().map(|fault| fault.within(&name)));
        oddities.extend(bank.oddities.iter().map(|oddity| format!("{name}: {oddity}")));
    }
    if archive.len() % 2 == 1 {
        oddities.push("the last list of ids has no bank".to_owned());
    }
    let describe = move || {
        let bank = |(index, bank): (usize, &Decoded)| {
            let (language, texts) = (language_of(index), bank.texts());
            json!({ "language": language, "texts": texts })
        };
        json!({ "banks": banks.iter().enumerate().map(bank).collect::<Fields>() })
    };
    let asset = Asset::Several(vec![Asset::Text(listing), Asset::data(|| json!({}))]);
    Ok(Document::new(asset, describe).with_faults(faults).with_oddities(oddities))
}

/// Reads one of the entries that list names as plain text, a line each.
pub fn read_name_list(bytes: &Source, code_page: &CodePage) -> Result<Document> {
    let names = decode_lines(&bytes.all()?, code_page)?;
    let listing = names.iter().map(|name| escape(name) + "\n").collect();
    Ok(Document::with_fields(Asset::Text(listing), json!({ "names": names })))
}

/// The lines of a DOS text file that are not empty.
pub fn decode_lines(bytes: &[u8], code_page: &CodePage) -> Result<Vec<String>> {
    limits::TEXT.check(bytes.len())?;
    let text = bytes.split(|byte| [0, 0x1a].contains(byte)).next().unwrap_or_default();
    let lines = text.split(|byte| b"\r\n".contains(byte)).filter(|line| !line.is_empty());
    limits::VALUES.check(lines.clone().count())?;
    Ok(lines.map(|line| code_page.decode(line)).collect())
}

/// A DOS text file of these lines.
pub fn encode_lines(lines: &[String], code_page: &CodePage) -> Result<Vec<u8>> {
    lines.iter().try_fold(Vec::new(), |mut bytes, line| {
        bytes.extend(code_page.encode(line)?);
        bytes.extend(b"\r\n");
        Ok(bytes)
    })
}

fn language_of(bank: usize) -> Option<&'static str> {
    LANGUAGES.get(bank / banks_a_language(Game::Lba2)).copied()
}

/// A bank with its ids, in Unicode.
#[derive(Default)]
struct Decoded {
    strings: Vec<String>,
    ids: Vec<u16>,
    styles: Vec<u8>,
    fault: Option<Error>,
    oddities: Vec<String>,
}

impl Decoded {
    fn read(bytes: &[u8], ids: Option<&[u8]>, game: Game, code_page: &CodePage) -> Result<Self> {
        let (bank, fault) = Bank::salvage(bytes, game)?;
        let (count, mut oddities) = (bank.lines.len(), Vec::new());
        if let Some(ids) = ids.filter(|ids| ids.len() != 2 * count) {
            oddities.push(format!("{count} lines have {} bytes of ids", ids.len()));
        }
        if fault.is_none() {
            oddities.extend(left_over(bank.trailing.len()));
        }
        if fault.is_none() && count > 0 && bank.to_bytes(game).as_deref() != Ok(bytes) {
            oddities.push("a line does not end in a zero".to_owned());
        }
        let ids = ids.unwrap_or_default().as_chunks().0.iter().take(count);
        let styles = bank.lines.iter().filter(|_| game == Game::Lba2).map(|line| line.style);
        Ok(Self {
            strings: bank.lines.iter().map(|line| code_page.decode(&line.text)).collect(),
            ids: ids.copied().map(u16::from_le_bytes).collect(),
            styles: styles.collect(),
            fault,
            oddities,
        })
    }

    fn texts(&self) -> Fields {
        let line = |(index, text): (usize, &String)| match self.styles.get(index) {
            Some(style) => json!({ "id": self.ids.get(index), "style": style, "text": text }),
            None => json!({ "id": self.ids.get(index), "text": text }),
        };
        self.strings.iter().enumerate().map(line).collect()
    }

    /// A line with no id shows its place in brackets.
    fn listing(&self) -> String {
        let line = |(index, text): (usize, &String)| {
            let id = self.ids.get(index).map_or_else(|| format!("[{index}]"), u16::to_string);
            format!("{id}\t{}\n", escape(text))
        };
        self.strings.iter().enumerate().map(line).collect()
    }
}

/// Keeps a message to one line of a listing.
pub(super) fn escape(line: &str) -> String {
    let mut escaped = String::new();
    for c in line.chars() {
        if c == '\\' || text::is_control(c) {
            escaped.extend(c.escape_default());
        } else {
            escaped.push(c);
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::adeline::hqr::{self, Item, Slot};

    const BANK: &[u8] = b"\x06\0\x0c\0\x11\0\x01Caf\x82\0\x08a\nb\0";

    fn listing(document: &Document) -> &str {
        let Asset::Text(text) = &document.asset.parts()[0] else { panic!("not text") };
        text
    }

    #[test]
    fn a_listing_has_one_message_a_line() {
        let read = |ids| read_bank(&BANK.to_vec().into(), ids, Game::Lba2, &CodePage::default());
        let whole = read(Some(&[9, 0, 4, 0])).unwrap();
        assert_eq!((listing(&whole), whole.oddities.len()), ("9\tCafé\n4\ta\\nb\n", 0));
        let short = read(Some(&[9, 0])).unwrap();
        assert_eq!((listing(&short), short.oddities.len()), ("9\tCafé\n[1]\ta\\nb\n", 1));
    }

    #[test]
    fn an_archive_keeps_its_sound_banks() {
        let entries: [&[u8]; 6] = [&[1, 0], b"\xff\xff", &[], &[], &[9, 0, 4, 0], BANK];
        let file = hqr::write(&entries.map(|entry| Slot::from(Item::stored(entry)))).unwrap();
        let document = read_lba2_archive(&file.into(), &CodePage::default()).unwrap();
        let wanted = json!({ "id": 9, "style": 1, "text": "Café" });
        assert_eq!(document.fields()["banks"][2]["texts"][0], wanted);
        assert_eq!(document.faults.len(), 1);
    }

    #[test]
    fn a_name_list_ends_at_the_mark_that_dos_editors_leave() {
        let page = CodePage::default();
        let names = decode_lines(b"A.SMK\r\n\r\nB 1 2\r\n\x1ajunk", &page).unwrap();
        assert_eq!(encode_lines(&names, &page).unwrap(), b"A.SMK\r\nB 1 2\r\n");
    }
}
