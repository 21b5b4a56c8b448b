//! The words, signs and quoted names that a line is made of.

use std::fmt;

use vestige_asset::text::{hex, is_control};
use vestige_asset::{Error, Result};

/// The longer first, so that `<=` is not taken for `<`.
const SIGNS: [&str; 11] = ["==", "!=", "<=", ">=", "<", ">", "=", ",", ":", "(", ")"];
const BYTES_A_LINE: usize = 32;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Token {
    /// A name or a number, in lower case.
    Word(String),
    Sign(&'static str),
    /// What stood between quotes.
    Quoted(Vec<u8>),
}

impl Token {
    /// Empty for what is quoted, which is never a keyword.
    pub(crate) fn text(&self) -> &str {
        match self {
            Self::Word(word) => word,
            Self::Sign(sign) => sign,
            Self::Quoted(_) => "",
        }
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Quoted(bytes) => f.write_str(&quoted(bytes)),
            other => write!(f, "`{}`", other.text()),
        }
    }
}

/// Adds the tokens of a line to `tokens`, up to its comment or its first mistake.
pub(super) fn scan(line: &str, tokens: &mut Vec<Token>) -> Result<()> {
    let is_of_word = |c: char| c.is_alphanumeric() || "_.-+@".contains(c);
    let mut rest = line;
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let Some(first) = rest.chars().next().filter(|&c| c != '#') else { return Ok(()) };
        let token;
        (token, rest) = if is_of_word(first) {
            let (word, rest) = rest.split_at(rest.find(|c| !is_of_word(c)).unwrap_or(rest.len()));
            (Token::Word(word.to_lowercase()), rest)
        } else if let Some(inside) = rest.strip_prefix('"') {
            unquote(inside)?
        } else {
            let sign = SIGNS.into_iter().find(|sign| rest.starts_with(sign));
            let sign = sign.ok_or_else(|| stray(first))?;
            (Token::Sign(sign), &rest[sign.len()..])
        };
        tokens.push(token);
    }
}

fn stray(character: char) -> Error {
    let shown = if is_control(character) { String::new() } else { format!("`{character}` ") };
    let error = Error::mistake(format!("{shown}(U+{:04X}) has no meaning here", character as u32));
    match character {
        '“' | '”' | '„' | '‘' | '’' | '«' | '»' | '\'' => {
            error.advise("Use straight quotes: \"")
        }
        '−' | '–' | '—' => error.advise("Use the plain minus: -"),
        '/' | ';' => error.advise("A comment starts with #"),
        '&' | '|' => error.advise("Join conditions with `and` and `or`"),
        '{' | '}' => error.advise("A block needs no braces, and closes with `end`"),
        _ => error,
    }
}

/// Reads up to the closing quote, and gives what follows it too.
fn unquote(text: &str) -> Result<(Token, &str)> {
    let (mut bytes, mut rest) = (Vec::new(), text.as_bytes());
    loop {
        let byte;
        (byte, rest) = match rest {
            [b'"', after @ ..] => {
                return Ok((Token::Quoted(bytes), &text[text.len() - after.len()..]));
            }
            [b'\\', escaped @ (b'\\' | b'"'), after @ ..] => (*escaped, after),
            [b'\\', b'x', high, low, after @ ..] if let Some(byte) = from_hex([*high, *low]) => {
                (byte, after)
            }
            [b'\\' | 0x80.., ..] => {
                return Err(Error::mistake("a name in quotes holds only ASCII letters and signs")
                    .advise(r#"Write a backslash as \\, and any other byte as in \x82"#));
            }
            [plain, after @ ..] => (*plain, after),
            [] => return Err(Error::mistake("the line ends before the closing quote")),
        };
        bytes.push(byte);
    }
}

fn from_hex(digits: [u8; 2]) -> Option<u8> {
    let [high, low] = digits.map(|digit| char::from(digit).to_digit(16));
    Some((high? * 16 + low?) as u8)
}

/// `bytes` as a name in quotes.
pub(crate) fn quoted(bytes: &[u8]) -> String {
    let spell = |&byte: &u8| match byte {
        b'"' | b'\\' => format!("\\{}", char::from(byte)),
        b' '..=b'~' => char::from(byte).into(),
        _ => format!("\\x{byte:02x}"),
    };
    format!("\"{}\"", bytes.iter().map(spell).collect::<String>())
}

/// The `bytes` statements that stand for data with no better form.
pub(crate) fn bytes_lines(bytes: &[u8]) -> String {
    bytes.chunks(BYTES_A_LINE).map(|chunk| format!("bytes {}\n", hex(chunk))).collect()
}

/// What is left of a line.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Tokens<'a>(pub(super) &'a [Token]);

impl<'a> Tokens<'a> {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether `name=` comes next.
    pub(crate) fn is_at_field(&self) -> bool {
        matches!(self.0, [Token::Word(_), Token::Sign("="), ..])
    }

    /// Passes over this word or sign, if it comes next.
    pub(crate) fn eat(&mut self, text: &str) -> bool {
        let is_next = self.0.first().is_some_and(|token| token.text() == text);
        self.0 = &self.0[usize::from(is_next)..];
        is_next
    }

    pub(crate) fn require(&mut self, text: &str) -> Result<()> {
        if self.eat(text) { Ok(()) } else { Err(self.expected(&format!("`{text}`"))) }
    }

    /// The next word. `what` is for the message if there is none.
    pub(crate) fn word(&mut self, what: &str) -> Result<&'a str> {
        let [Token::Word(word), rest @ ..] = self.0 else { return Err(self.expected(what)) };
        self.0 = rest;
        Ok(word)
    }

    /// The same, unless that word is a field's name.
    pub(crate) fn value(&mut self, what: &str) -> Result<&'a str> {
        if self.is_at_field() { Err(self.expected(what)) } else { self.word(what) }
    }

    pub(crate) fn quoted(&mut self) -> Result<&'a [u8]> {
        let [Token::Quoted(bytes), rest @ ..] = self.0 else {
            return Err(self.expected("a name in quotes"));
        };
        self.0 = rest;
        Ok(bytes)
    }

    /// The rest of a `bytes` statement.
    pub(crate) fn hex(mut self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        while !self.is_empty() {
            let wrong = self.expected("pairs of hexadecimal digits");
            let (pairs @ [_, ..], []) = self.0[0].text().as_bytes().as_chunks() else {
                return Err(wrong);
            };
            let read: Option<Vec<u8>> = pairs.iter().copied().map(from_hex).collect();
            bytes.extend(read.ok_or(wrong)?);
            self.0 = &self.0[1..];
        }
        Ok(bytes)
    }

    pub(crate) fn finish(self) -> Result<()> {
        if self.is_empty() { Ok(()) } else { Err(self.expected("the end of the line")) }
    }

    /// The mistake of finding what comes next in place of `what`.
    pub(crate) fn expected(&self, what: &str) -> Error {
        Error::mistake(match self.0.first() {
            Some(found) => format!("expected {what}, but found {found}"),
            None => format!("expected {what}, but the line ends"),
        })
    }
}
