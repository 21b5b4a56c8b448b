//! Between the bytes of a line and the characters that a translator sees.

use unicode_normalization::UnicodeNormalization;
use vestige_asset::text::is_control;
use vestige_asset::{Error, Result};
use vestige_formats::adeline::font::Font;
use vestige_formats::adeline::text::CodePage;

/// Both games end a row of text here.
const LINE_BREAK: char = '\u{1}';
/// Bytes that steer the layout, and need no glyph.
const UNDRAWN: [u8; 3] = [LINE_BREAK as u8, b' ', b'@'];

/// What word processors put in, and what the games' font has for it.
const PLAIN_FORMS: [(&str, &str); 5] =
    [("‘’‚ʼ´", "'"), ("“”„«»", "\\\""), ("–—−‑", "-"), ("…", "..."), ("\u{a0}\u{202f}\t", " ")];

pub(super) struct Letters<'a> {
    page: &'a CodePage,
    /// For each byte, whether it may be used.
    is_drawn: [bool; 256],
}

impl<'a> Letters<'a> {
    pub(super) fn new(page: &'a CodePage) -> Self {
        Self { page, is_drawn: [true; 256] }
    }

    /// Refuses the bytes that `font` has no glyph for, but for those `known` to the old bank.
    pub(super) fn in_font(mut self, font: Option<&[u8]>, known: impl Iterator<Item = u8>) -> Self {
        if let Some(font) = font.and_then(|bytes| Font::read(bytes).ok()) {
            let has_ink = |byte| font.pictures.get(byte).is_some_and(|it| it.ink().contains(&true));
            self.is_drawn = std::array::from_fn(has_ink);
        }
        known.chain(UNDRAWN).for_each(|byte| self.is_drawn[usize::from(byte)] = true);
        self
    }

    /// Control codes become their Unicode pictures, as editors and gettext would not keep them.
    pub(super) fn decode(&self, bytes: &[u8]) -> String {
        let show = |c| if c == LINE_BREAK { '\n' } else { picture(c).unwrap_or(c) };
        self.page.decode(bytes).chars().map(show).collect()
    }

    pub(super) fn encode(&self, text: &str) -> Result<Vec<u8>> {
        // Composing comes second, because a code page may have characters that it would change.
        self.encode_as_typed(text)
            .or_else(|_| self.encode_as_typed(&text.nfc().collect::<String>()))
    }

    fn encode_as_typed(&self, text: &str) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        for typed in text.chars() {
            let meant = match typed {
                '\n' => LINE_BREAK,
                '\u{2400}'..='\u{241f}' => char::from(typed as u8),
                '\u{2421}' => '\x7f',
                _ => typed,
            };
            match self.page.encode(meant.encode_utf8(&mut [0; 4])).as_deref() {
                Ok(&[byte]) if !self.is_drawn[usize::from(byte)] => {
                    let lack = format!("the font has no glyph at {byte} for");
                    return Err(missing(
                        &lack,
                        typed,
                        "Draw it in the font, or use another letter",
                    ));
                }
                Ok(encoded) => bytes.extend(encoded),
                Err(_) => {
                    let advice = "Use another letter, or give it a byte in a character table \
                                  (--code-page) and draw it in the font";
                    return Err(missing("the font's character table has no", typed, advice));
                }
            }
        }
        Ok(bytes)
    }
}

fn picture(control: char) -> Option<char> {
    match control {
        '\0'..='\x1f' => char::from_u32(0x2400 + u32::from(control)),
        '\x7f' => Some('\u{2421}'),
        _ => None,
    }
}

fn missing(lack: &str, letter: char, advice: &str) -> Error {
    let shown = if is_control(letter) { String::new() } else { format!("`{letter}` ") };
    let error = Error::mistake(format!("{lack} {shown}(U+{:04X})", u32::from(letter)));
    match PLAIN_FORMS.iter().find(|(fancy, _)| fancy.contains(letter)) {
        Some((_, plain)) => error.advise(format!("Type the plain `{plain}` in its place")),
        None => error.advise(advice),
    }
}
