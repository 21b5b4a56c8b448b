//! Names and text from media.

use unicode_normalization::UnicodeNormalization;

/// Decodes ISO 8859-1, the Amiga's character set.
pub fn latin1(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}

/// Decodes UTF-8 where the bytes are valid as such, and ISO 8859-1 otherwise.
pub fn utf8_or_latin1(bytes: &[u8]) -> String {
    std::str::from_utf8(bytes).map_or_else(|_| latin1(bytes), str::to_owned)
}

/// Decodes code page 437. The Atari ST has its accented letters in the same places.
pub fn dos(bytes: &[u8]) -> String {
    oem_cp::decode_string_complete_table(bytes, &oem_cp::code_table::DECODING_TABLE_CP437)
}

/// The bytes before the first zero.
pub fn until_nul(bytes: &[u8]) -> &[u8] {
    bytes.split(|&byte| byte == 0).next().unwrap_or_default()
}

/// Two hexadecimal digits a byte, for digests and for bytes of unknown meaning.
pub fn hex(bytes: &[u8]) -> String {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
}

/// Whether `bytes` could be plain text in some 8-bit character set.
pub fn is_plain(bytes: &[u8]) -> bool {
    bytes.iter().all(|byte| *byte >= b' ' || b"\t\n\r\x0c\x1a".contains(byte))
}

/// A key that is equal for names which differ only in letter case or in how accents are composed.
pub fn fold(name: &str) -> String {
    if name.is_ascii() {
        return name.to_ascii_lowercase();
    }
    name.to_uppercase().to_lowercase().nfc().collect()
}

/// The parts of a name around its last dot. A leading dot starts no extension.
pub fn split_extension(name: &str) -> (&str, &str) {
    name.rsplit_once('.').filter(|(stem, _)| !stem.is_empty()).unwrap_or((name, ""))
}

/// `name` with a number before its extension, to tell it from its namesakes.
pub fn numbered(name: &str, number: usize) -> String {
    let (stem, _) = split_extension(name);
    format!("{stem}~{number}{}", &name[stem.len()..])
}

/// Whether a character could steer a terminal or reorder the text around it.
pub fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `1 file`, `2 files`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A size for people: exact below a KiB, and with one decimal above.
pub fn size(bytes: u64) -> String {
    let power = (bytes.max(1).ilog2() / 10).min(3);
    match power {
        0 => format!("{bytes} B"),
        _ => format!(
            "{:.1} {}",
            bytes as f64 / f64::from(1 << (10 * power)),
            ["KiB", "MiB", "GiB"][power as usize - 1]
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_ignores_case_and_composition_but_not_accents() {
        assert_eq!(fold("FRAN\u{c7}AIS"), fold("franc\u{327}ais"));
        assert_ne!(fold("français"), fold("francais"));
    }

    #[test]
    fn sizes() {
        assert_eq!([0, 1023, 1536, 600 << 20].map(size), ["0 B", "1023 B", "1.5 KiB", "600.0 MiB"]);
    }

    #[test]
    fn hex_keeps_leading_zeros() {
        assert_eq!(hex(&[0, 0x0a, 0xf1]), "000af1");
    }

    #[test]
    fn numbers_go_before_the_extension() {
        assert_eq!(
            ["a.b.c", ".info", "x"].map(|name| numbered(name, 2)),
            ["a.b~2.c", ".info~2", "x~2"]
        );
    }
}
