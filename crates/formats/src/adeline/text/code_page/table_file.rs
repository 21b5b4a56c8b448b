//! A code page as people write one: a byte and its character on each line.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use vestige_asset::{Error, Result};

use super::{CodePage, private};
use crate::typed_text;

const FORM: &str =
    "Write a byte in hexadecimal and then its character, as in `B0 ã` or `0xB0 U+00E3`";

struct Row {
    line: usize,
    byte: u8,
    character: char,
}

/// Applies the rows of `file` to `page`.
pub(super) fn amend(mut page: CodePage, file: &[u8]) -> Result<CodePage> {
    let rows = rows(&decode(file))?;
    for row in &rows {
        page.characters[usize::from(row.byte)] = row.character;
    }
    for byte in (0..=255).filter(|&byte| rows.iter().all(|row| row.byte != byte)) {
        let character = &mut page.characters[usize::from(byte)];
        let Some(row) = rows.iter().find(|row| row.character == *character) else { continue };
        if byte.is_ascii() {
            let message = format!("byte {byte:02X} stands for that character already");
            return Err(mistake(row.line, message, "Give one of the two bytes another character"));
        }
        *character = private(byte);
    }
    Ok(page)
}

/// Bytes that are not text matter only where a row depends on them, which [`row`] reports.
fn decode(file: &[u8]) -> String {
    let (encoding, mark) = Encoding::for_bom(file).unwrap_or(match file {
        [0, _, ..] => (UTF_16BE, 0),
        [_, 0, ..] => (UTF_16LE, 0),
        _ => (UTF_8, 0),
    });
    encoding.decode_without_bom_handling(&file[mark..]).0.into_owned()
}

fn rows(text: &str) -> Result<Vec<Row>> {
    let mut rows: Vec<Row> = Vec::new();
    for (line, content) in (1..).zip(typed_text::lines(text)) {
        let content =
            content.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\x1a".contains(c));
        if content.is_empty() || is_comment(content) {
            continue;
        }
        let new = row(line, content)?;
        match rows.iter().find(|old| old.byte == new.byte || old.character == new.character) {
            None => rows.push(new),
            Some(old) if (old.byte, old.character) == (new.byte, new.character) => {}
            Some(old) => {
                let shared = if old.byte == new.byte { "byte" } else { "character" };
                let message = format!("line {} has the same {shared}", old.line);
                return Err(mistake(line, message, "Change or remove one of the two lines"));
            }
        }
    }
    if rows.is_empty() {
        return Err(Error::damaged("the code page has no rows").advise(FORM));
    }
    Ok(rows)
}

fn row(line: usize, content: &str) -> Result<Row> {
    let is_separator = |c: char| c.is_whitespace() || "=:,;".contains(c);
    let (key, rest) = content.split_at(content.find(is_separator).unwrap_or(content.len()));
    let digits = without_prefix(key, &["0x", "0X", "$", "\\x"]).unwrap_or(key);
    let byte = (hexadecimal(digits).and_then(|number| u8::try_from(number).ok()))
        .filter(|&byte| byte != 0)
        .ok_or_else(|| mistake(line, "it does not start with a byte from 01 to FF", FORM))?;
    // A separator with nothing after it is itself the character.
    let rest = rest.trim_start();
    let after_separator = rest.strip_prefix(is_separator).map(str::trim_start);
    let character = (after_separator.and_then(character).or_else(|| character(rest)))
        .ok_or_else(|| mistake(line, "one character should follow the byte", FORM))?;
    if character == char::REPLACEMENT_CHARACTER {
        return Err(mistake(line, "the character is not UTF-8", "Save the file as UTF-8"));
    }
    if (private(0)..=private(255)).contains(&character) && character != private(byte) {
        return Err(mistake(line, "that code point is kept for another byte", "Choose another"));
    }
    Ok(Row { line, byte, character })
}

/// One character, bare or in quotes, or a code point; then nothing but a comment.
fn character(text: &str) -> Option<char> {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    if !(rest.is_empty() || is_comment(rest.trim_start())) {
        return None;
    }
    match word.chars().collect::<Vec<_>>()[..] {
        [only] | ['"', only, '"'] | ['\'', only, '\''] => Some(only),
        _ => char::from_u32(hexadecimal(without_prefix(word, &["U+", "u+", "0x", "0X", "\\u"])?)?),
    }
}

fn is_comment(text: &str) -> bool {
    without_prefix(text, &["#", ";", "//"]).is_some()
}

fn without_prefix<'a>(text: &'a str, prefixes: &[&str]) -> Option<&'a str> {
    prefixes.iter().find_map(|prefix| text.strip_prefix(prefix))
}

fn hexadecimal(digits: &str) -> Option<u32> {
    u32::from_str_radix(digits, 16).ok()
}

fn mistake(line: usize, message: impl Into<String>, advice: &str) -> Error {
    Error::damaged(message).within(format_args!("line {line}")).advise(advice)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_means_the_same_however_it_was_typed_and_saved() {
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(order).collect()
        };
        let files = [
            "B0 ł\nB1 Ż".into(),
            "\u{feff}# Polish\r\n\r\n0xb0\tU+0142\t# l\r\n  $B1 = Ż  \r\n\x1a".into(),
            "B0=ł\rB1:'Ż'\rB0=ł".into(),
            "0xB0\t0x0142\t#LATIN SMALL LETTER L WITH STROKE\n; note\nB1,\u{a0}Ż // z\n".into(),
            b"# caf\xe9\nB0 U+142\nB1 u+17b".to_vec(),
            utf16("\u{feff}B0 ł\r\nB1 Ż\r\n", u16::to_le_bytes),
            utf16("\u{feff}B0 ł\nB1 Ż", u16::to_be_bytes),
            utf16("B0 ł\nB1 Ż", u16::to_le_bytes),
        ];
        for file in files {
            assert_eq!(CodePage::parse(&file).unwrap().decode(b"a\x82\xb0\xb1"), "aéłŻ");
        }
    }

    #[test]
    fn a_separator_or_a_comment_mark_can_be_the_character() {
        let page = CodePage::parse(b"3D #\n23 =\n").unwrap();
        assert_eq!(page.decode(b"=#"), "#=");
    }

    #[test]
    fn a_mistake_is_reported_with_its_line() {
        let mistakes: [&[u8]; 9] = [
            b"176 x",
            b"00 U+0142",
            b"B1",
            b"B1 ab",
            b"B1 \xe9",
            b"B0 U+0143",
            b"B1 U+0142",
            b"B1 A",
            b"B1 U+F7B2",
        ];
        for line in mistakes {
            let error = CodePage::parse(&[b"B0 U+0142\r\n\r\n", line].concat()).unwrap_err();
            assert!(error.message().starts_with("line 3: "), "{error}");
        }
        assert!(CodePage::parse(b"# nothing").is_err());
    }
}
