//! GNU gettext's catalogues of translations, as translators' tools save them.

use encoding_rs::Encoding;
use vestige_asset::{Error, Result, text};

use crate::typed_text;

/// One message. The catalogue's header is one too.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Message {
    /// Its comments of every kind, without their marks. They are written as `#.`.
    pub comments: Vec<String>,
    /// `msgctxt`.
    pub context: Option<String>,
    /// `msgid`.
    pub source: String,
    /// `msgstr`.
    pub translation: String,
    /// Whether the translation is marked as needing work.
    pub is_fuzzy: bool,
    /// The line of its first keyword, counted from 1.
    pub line: usize,
}

/// The text of a catalogue in UTF-8. `header` is its fields beyond those about the encoding.
pub fn write(header: &[(&str, &str)], messages: &[Message]) -> String {
    let encoding = [
        ("MIME-Version", "1.0"),
        ("Content-Type", "text/plain; charset=UTF-8"),
        ("Content-Transfer-Encoding", "8bit"),
    ];
    let mut text = "msgid \"\"\nmsgstr \"\"\n".to_owned();
    for (name, value) in header.iter().chain(&encoding) {
        text += &(quote(&format!("{name}: {value}\n")) + "\n");
    }
    for Message { comments, context, source, translation, is_fuzzy, .. } in messages {
        text.push('\n');
        text.extend(comments.iter().flat_map(|it| it.lines()).map(|line| format!("#. {line}\n")));
        text.extend(is_fuzzy.then_some("#, fuzzy\n"));
        text.extend(context.as_ref().map(|context| format!("msgctxt {}\n", quote(context))));
        text += &format!("msgid {}\nmsgstr {}\n", quote(source), quote(translation));
    }
    text
}

fn quote(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n"))
}

/// The messages that could be read, but for the header and the obsolete, and the mistakes.
pub fn read(bytes: &[u8]) -> (Vec<Message>, Vec<Error>) {
    let mut parser = Parser::default();
    for (line, text) in (1..).zip(typed_text::lines(&decode(bytes))) {
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if let Err(error) = parser.line(line, text) {
            parser.mistakes.push(error.on_line(line));
        }
    }
    if parser.part.is_none() && parser.messages.is_empty() && !parser.has_header {
        parser.mistakes.push(Error::mistake("expected messages, but the file has none").on_line(1));
    }
    parser.close();
    (parser.messages, parser.mistakes)
}

/// The header's charset counts only if the bytes are not UTF-8, since editors do not update it.
fn decode(bytes: &[u8]) -> String {
    let declared = || {
        let rest = &bytes[memchr::memmem::find(bytes, b"charset=")? + "charset=".len()..];
        Encoding::for_label(rest.split(|byte| b"\\\"".contains(byte)).next()?)
    };
    let is_legacy = |it: &&'static Encoding| it.output_encoding() != encoding_rs::UTF_8;
    match declared().filter(is_legacy).filter(|_| str::from_utf8(bytes).is_err()) {
        Some(encoding) => encoding.decode(bytes).0.into_owned(),
        None => typed_text::decode(bytes),
    }
}

/// In the order in which a message has them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Context,
    Source,
    Translation,
}

#[derive(Default)]
struct Parser {
    messages: Vec<Message>,
    mistakes: Vec<Error>,
    message: Message,
    /// The last that `message` has been given.
    part: Option<Part>,
    has_header: bool,
}

impl Parser {
    fn line(&mut self, line: usize, text: &str) -> Result<()> {
        if let Some(comment) = text.strip_prefix('#') {
            self.comment(comment);
            return Ok(());
        }
        let (keyword, string) =
            text.split_at(text.find(|c: char| c == '"' || c.is_whitespace()).unwrap_or(text.len()));
        match keyword {
            "" if string.is_empty() => return Ok(()),
            "" => {}
            "msgctxt" => self.start(Part::Context, line),
            "msgid" => self.start(Part::Source, line),
            "msgstr" if self.part == Some(Part::Source) => self.start(Part::Translation, line),
            "msgstr" => return Err(Error::mistake("expected `msgid` before this `msgstr`")),
            _ if keyword == "msgid_plural" || keyword.starts_with("msgstr[") => {
                self.part = Some(Part::Translation);
                return Err(Error::mistake("the games have no plural forms"));
            }
            _ => {
                return Err(Error::mistake(
                    "expected `msgctxt`, `msgid`, `msgstr` or a text in quotes",
                ));
            }
        }
        let target = match self.part {
            Some(Part::Context) => self.message.context.get_or_insert_default(),
            Some(Part::Source) => &mut self.message.source,
            Some(Part::Translation) => &mut self.message.translation,
            None => return Err(Error::mistake("expected `msgctxt` or `msgid` before this text")),
        };
        unquote(string).map(|text| target.push_str(&text))
    }

    fn comment(&mut self, comment: &str) {
        if self.part == Some(Part::Translation) {
            self.close();
        }
        match comment.split_at_checked(1) {
            // The comments so far were those of an obsolete message.
            Some(("~", _)) if self.part.is_none() => self.message = Message::default(),
            Some((",", flags)) => {
                self.message.is_fuzzy |= flags.split(',').any(|it| it.trim() == "fuzzy")
            }
            _ => self.message.comments.push(comment.trim_start_matches('.').trim().to_owned()),
        }
    }

    fn start(&mut self, part: Part, line: usize) {
        if self.part >= Some(part) {
            self.close();
        }
        if self.part.replace(part).is_none() {
            self.message.line = line;
        }
    }

    fn close(&mut self) {
        let message = std::mem::take(&mut self.message);
        let is_header = message.context.is_none() && message.source.is_empty();
        match self.part.take() {
            Some(Part::Translation) if is_header => self.has_header = true,
            Some(Part::Translation) => self.messages.push(message),
            Some(_) => {
                let error =
                    Error::mistake("expected this message to have a `msgid` and a `msgstr`");
                self.mistakes.push(error.on_line(message.line));
            }
            None => {}
        }
    }
}

/// The text of one or more strings in quotes. A letter may be escaped a byte at a time.
fn unquote(strings: &str) -> Result<String> {
    let (mut rest, mut bytes) = (strings.trim_start(), Vec::new());
    if !rest.starts_with('"') {
        return Err(Error::mistake("expected a text in straight quotes (\")"));
    }
    while let Some(inside) = rest.strip_prefix('"') {
        rest = inside;
        loop {
            let end = rest.find(['"', '\\']);
            let end =
                end.ok_or_else(|| Error::mistake("the line ends before the closing quote"))?;
            bytes.extend(&rest.as_bytes()[..end]);
            if rest[end..].starts_with('"') {
                rest = rest[end + 1..].trim_start();
                break;
            }
            let byte;
            (byte, rest) = unescape(&rest[end + 1..])?;
            bytes.push(byte);
        }
    }
    if rest.is_empty() || rest.starts_with('#') {
        return Ok(text::utf8_or_latin1(&bytes));
    }
    Err(Error::mistake("expected nothing after the closing quote")
        .advise("Write a quote inside a text as \\\""))
}

/// The byte that follows a backslash, and what follows that.
fn unescape(text: &str) -> Result<(u8, &str)> {
    const LETTERS: &str = "\\\"ntrabfv";
    const MEANINGS: &[u8] = b"\\\"\n\t\r\x07\x08\x0c\x0b";
    if let Some(index) = text.chars().next().and_then(|letter| LETTERS.find(letter)) {
        return Ok((MEANINGS[index], &text[1..]));
    }
    let (digits, radix, most) = text.strip_prefix('x').map_or((text, 8, 3), |hex| (hex, 16, 2));
    let count = digits.chars().take(most).take_while(|digit| digit.is_digit(radix)).count();
    match u8::from_str_radix(&digits[..count], radix) {
        Ok(byte) => Ok((byte, &digits[count..])),
        Err(_) => Err(Error::mistake("expected `n`, `\"` or `\\` after a backslash")
            .advise("Write a backslash as \\\\")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_written_is_read_back() {
        let message = Message {
            comments: vec!["a note".into()],
            context: Some("7".into()),
            source: "a \"b\" \\n\n# c".into(),
            translation: "é".into(),
            is_fuzzy: true,
            line: 9,
        };
        assert_eq!(
            read(write(&[], std::slice::from_ref(&message)).as_bytes()),
            (vec![message], vec![])
        );
    }

    #[test]
    fn the_header_s_charset_counts_unless_the_bytes_are_utf8() {
        let header = b"msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=CP1251\\n\"\n";
        for letter in [&b"\xc6"[..], "Ж".as_bytes()] {
            let file = [header, &b"msgid \"a\"\nmsgstr \""[..], letter, b"\""].concat();
            assert_eq!(read(&file).0[0].translation, "Ж");
        }
    }

    #[test]
    fn an_obsolete_message_takes_its_flags_with_it() {
        let file = "#, fuzzy\n#~ msgid \"a\"\n#~ msgstr \"b\"\nmsgid \"\"\n\"c\" \"\\144\"\nmsgstr\"\\xc3\\251\"";
        let wanted =
            Message {
                source: "cd".into(), translation: "é".into(), line: 4, ..Message::default()
            };
        assert_eq!(read(file.as_bytes()), (vec![wanted], vec![]));
    }

    #[test]
    fn each_mistake_has_its_line() {
        let file = "msgid \"a\"b\"\nmsgstr “c”\nmsgid \"d\n\nmsgid \"\\q\"\nmsgstr \"\"\nmsgstr \"\"\nloose";
        let lines: Vec<_> = read(file.as_bytes()).1.iter().filter_map(Error::line).collect();
        assert_eq!(lines, [1, 2, 3, 3, 5, 7, 8]);
        assert_eq!([b"", write(&[], &[]).as_bytes()].map(|file| read(file).1.len()), [1, 0]);
    }
}
