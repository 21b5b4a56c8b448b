//! The lists of movies' names, as a text with a name on each line.

use vestige_asset::Result;
use vestige_formats::adeline::text::{decode_lines, encode_lines};
use vestige_formats::typed_text;

use crate::sources::codec::Codec;
use crate::sources::context::Context;
use crate::sources::files::{File, Files};

pub(super) const CODECS: &[Codec] = &[Codec::single("lba-name-list", unpack, pack)];

fn unpack(bytes: &[u8], context: &Context) -> Result<Vec<File>> {
    let names = decode_lines(bytes, context.code_page())?;
    Ok(vec![File::new(".txt", names.iter().flat_map(|name| [name, "\n"]).collect::<String>())])
}

/// Whatever marked the end of the original is kept.
fn pack(files: &Files, context: &Context) -> Result<Vec<u8>> {
    let (text, mut bytes) = (files.need(".txt")?.text(), Vec::new());
    for (line, name) in (1..).zip(typed_text::lines(&text)).filter(|line| !line.1.trim().is_empty())
    {
        let encoded = encode_lines(&[name.trim().to_owned()], context.code_page());
        bytes.extend(encoded.map_err(|error| error.on_line(line))?);
    }
    let original = context.original().unwrap_or_default();
    bytes.extend(original.iter().skip_while(|byte| ![0, 0x1a].contains(byte)));
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use vestige_formats::adeline::Game;

    use super::*;
    use crate::sources::testing::Bench;

    #[test]
    fn an_edited_list_keeps_its_dos_line_ends_and_its_end_mark() {
        let original = b"A.SMK\r\n\x1a";
        let originals = vec![Some(original.to_vec())];
        let bench = Bench { originals, ..Bench::new("lba-name-list", Game::Lba2) };
        let text = bench.unpack(&[original])[0].text() + "\n B.SMK ";
        assert_eq!(bench.pack(vec![File::new(".txt", text)]).bytes(), b"A.SMK\r\nB.SMK\r\n\x1a");
    }
}
