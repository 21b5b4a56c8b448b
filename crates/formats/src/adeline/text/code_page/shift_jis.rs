//! The characters of two bytes in Shift JIS, which the Japanese LBA1 is written in.

use encoding_rs::SHIFT_JIS;

use super::{character, private};

/// `single` decodes a byte that is not part of a pair.
pub(super) fn decode(mut bytes: &[u8], single: impl Fn(u8) -> char) -> String {
    let mut text = String::new();
    loop {
        bytes = match *bytes {
            [lead @ (0x81..=0x9f | 0xe0..=0xfc), trail @ (0x40..=0x7e | 0x80..=0xfc), ..] => {
                let pair = [lead, trail];
                // Some characters have two codes, and only one of them would be written back.
                match character(SHIFT_JIS, &pair).filter(|&c| encode(c).is_some_and(|b| b == pair))
                {
                    Some(c) => text.push(c),
                    None => text.extend(pair.map(private)),
                }
                &bytes[2..]
            }
            [byte, ..] => {
                text.push(single(byte));
                &bytes[1..]
            }
            [] => return text,
        };
    }
}

/// A character's pair, or the byte that [`decode`] kept of a pair with no character.
pub(super) fn encode(c: char) -> Option<Vec<u8>> {
    let kept = u32::from(c) as u8;
    if private(kept) == c {
        return Some(vec![kept]);
    }
    let text = c.to_string();
    let (bytes, _, is_missing) = SHIFT_JIS.encode(&text);
    (!is_missing && bytes.len() == 2).then(|| bytes.into_owned())
}

#[cfg(test)]
mod tests {
    use crate::adeline::text::CodePage;

    #[test]
    fn each_name_reads_and_writes_japanese() {
        // The second byte of the first character is a backslash in ASCII.
        let (bytes, text) = (b"\x83\x5c\x93\xfa\x96\x7b A\xb1", "ソ日本 Aｱ");
        for name in ["shift_jis", "Shift-JIS", "sjis", "cp932"] {
            let page = CodePage::named(name).unwrap();
            assert_eq!(page.decode(bytes), text);
            assert_eq!(page.encode(text).unwrap(), bytes);
            assert!(page.encode("é").is_err());
        }
    }

    #[test]
    fn any_two_bytes_survive_and_an_unknown_pair_spares_the_next() {
        let page = CodePage::named("shift_jis").unwrap();
        for pair in (0x8000..=u16::MAX).map(u16::to_be_bytes) {
            assert_eq!(page.encode(&page.decode(&pair)).unwrap(), pair);
        }
        assert_eq!(page.decode(b"\x85\x93\x93\xfa\x93"), "\u{f785}\u{f793}日\u{f793}");
    }
}
