//! Text that people type and save, whatever editor they use.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// UTF-8 or UTF-16, with or without a mark. Any 8-bit text is taken for Windows-1252.
pub fn decode(bytes: &[u8]) -> String {
    let zeros = |first: usize| {
        bytes.iter().skip(first).step_by(2).take(32).filter(|&&byte| byte == 0).count()
    };
    let encoding = match (Encoding::for_bom(bytes), zeros(0), zeros(1)) {
        (Some((marked, _)), ..) => marked,
        (None, ..4, 16..) => UTF_16LE,
        (None, 16.., ..4) => UTF_16BE,
        // A probe's bytes may end in the middle of a character.
        _ if std::str::from_utf8(bytes).is_err_and(|error| error.error_len().is_some()) => {
            WINDOWS_1252
        }
        _ => UTF_8,
    };
    // DOS ends a text with Ctrl-Z, and some copies are filled up with zeros. A lone zero is a slip.
    let text = encoding.decode(bytes).0;
    let end = [text.find('\x1a'), text.find("\0\0")].into_iter().flatten().min();
    text[..end.unwrap_or(text.len())].replace('\0', "")
}

/// The lines of a text, whether LF, CRLF or CR ends them.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'))
}
