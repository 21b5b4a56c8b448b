use super::*;

const CLEAN: &str = "FILE \"Café (1).bin\" BINARY
  TRACK 01 MODE1/2352
    INDEX 01 00:00:00
  TRACK 02 AUDIO
    INDEX 00 01:02:03
    INDEX 01 01:04:03
";

fn parse(bytes: impl Into<Vec<u8>>) -> Result<Sheet> {
    let bytes = bytes.into();
    let source = Source::from(bytes.clone());
    let sheet = read(&source)?;
    let head = &bytes[..bytes.len().min(Sample::HEAD as usize)];
    assert_eq!(probe(&Sample { head, source: &source }), Likeness::Signature);
    Ok(sheet)
}

#[test]
fn a_clean_sheet_is_read_and_written_back() {
    let sheet = parse(CLEAN).unwrap();
    assert_eq!(sheet.files, [SheetFile { name: "Café (1).bin".into(), kind: FileKind::Binary }]);
    assert_eq!(sheet.tracks[1].pregap, Some(Position { file: 0, sector: 62 * 75 + 3 }));
    assert_eq!(sheet.tracks[1].start, Position { file: 0, sector: 64 * 75 + 3 });
    assert_eq!(write(&sheet), CLEAN.replace('\n', "\r\n"));
}

#[test]
fn however_it_is_typed_it_is_the_same_sheet() {
    let variants = [
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', " \t\r\r\n\n"),
        CLEAN.replace('"', ""),
        CLEAN.replace('"', "'"),
        CLEAN.replacen('"', "“", 1).replace('"', "”"),
        CLEAN.replace("\" B", " B"),
        CLEAN.replace(" BINARY", ""),
        CLEAN.replace("2352", "2352\0"),
        CLEAN.replace("FILE ", "file").replace("TRACK 0", "Track\t").replace("MODE", "mode"),
        CLEAN.replace("  ", "\u{a0}").replace("X 0", "X\u{a0}").replace("01:02:03", "1:2:3"),
        CLEAN.replace("AUDIO", "AUDIO ; the theme\nFLAGS DCP\nPREGAP 00:02:00")
            + "INDEX 02 02:00:00",
        format!("\u{feff}\u{feff}My disc\n{CLEAN}\x1a\0\0junk"),
        "REM FILE \"x.bin\" TRACK 09 AUDIO\n".repeat(200) + CLEAN,
    ];
    for variant in variants {
        assert_eq!(parse(variant.clone()), parse(CLEAN), "{variant}");
    }
}

#[test]
fn however_it_is_encoded_it_is_the_same_sheet() {
    let mut variants: Vec<Vec<u8>> = vec![CLEAN.chars().map(|c| c as u8).collect()];
    for text in [CLEAN.to_owned(), format!("\u{feff}{CLEAN}")] {
        variants.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        variants.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
    }
    for variant in variants {
        assert_eq!(parse(variant), parse(CLEAN));
    }
}

#[test]
fn a_pregap_may_end_the_file_before() {
    let text = CLEAN.replace("    INDEX 01 01:04:03", "FILE \"2.wav\" WAVE\n    INDEX 01 00:00:00");
    let sheet = parse(text.clone()).unwrap();
    assert_eq!(sheet.tracks[1].start, Position { file: 1, sector: 0 });
    assert_eq!(write(&sheet), text.replace('\n', "\r\n"));
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (from, to, wanted) in [
        ("01:02:03", "01:02", "line 5: expected a number and MM:SS:FF after INDEX, not `00 01:02`"),
        ("01:04:03", "01:00:00", "line 6: 01:00:00 is earlier than the index before it"),
        ("    INDEX 01 01:04:03\n", "", "line 4: track 2 has no INDEX 01"),
        ("AUDIO", "ADUIO", "line 4: expected AUDIO or a mode such as MODE1/2352, not `ADUIO`"),
        ("TRACK 02", "TRACK 01", "line 4: there is a track 1 already"),
        (
            "TRACK 02",
            "TARCK 02",
            "line 5: track 1 has its INDEX 01 already: is a TRACK line missing?",
        ),
        ("FILE", "FIEL", "line 2: no FILE line comes first"),
    ] {
        assert_eq!(parse(CLEAN.replace(from, to)).unwrap_err().message(), wanted);
    }
}

#[test]
fn a_text_that_quotes_a_sheet_is_not_one() {
    for text in [
        "File list follows\nTrack 1 Intro\n".to_owned(),
        "Save these lines\nas a sheet,\nand then\nburn it:\n".to_owned() + CLEAN,
    ] {
        let source = Source::from(text.clone().into_bytes());
        assert_eq!(probe(&Sample { head: text.as_bytes(), source: &source }), Likeness::Possible);
    }
}
