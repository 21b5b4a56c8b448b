//! The games in something, as `info` and `verify` both show them.

use vestige_asset::{Fields, json};
use vestige_catalog::{Evidence, Fingerprint, GameCopy, Survey};

use crate::table;

/// Lists are broken into lines of about this many characters.
const WIDTH: usize = 80;

/// Adds `games`, and `game` and `edition` if there is only one. Adds nothing if there is none.
pub(super) fn add_fields(survey: &Survey, fields: &mut Fields) {
    if let [only] = &survey.copies[..] {
        fields["game"] = only.game.id().into();
        fields["edition"] = only.edition().map(|edition| edition.id).into();
    }
    if !survey.copies.is_empty() {
        fields["games"] = survey.copies.iter().map(copy_fields).collect();
    }
    if survey.is_cut_short {
        fields["search_cut_short"] = true.into();
    }
}

pub(super) fn copy_fields(copy: &GameCopy) -> Fields {
    let evidence = |all: &[Evidence]| -> Fields {
        all.iter().map(|one| json!({ "fact": one.fact, "editions": one.editions })).collect()
    };
    let fingerprint = |Fingerprint { file, size, sha256, md5_first_5000 }: &Fingerprint| {
        json!({
            "file": file,
            "size": size,
            "sha256": sha256,
            "md5_first_5000": md5_first_5000,
        })
    };
    json!({
        "game": copy.game.id(),
        "name": copy.game.name(),
        "path": copy.path,
        "edition": copy.edition().map(|edition| edition.id),
        "edition_name": copy.edition().map(|edition| edition.name),
        "candidates": copy.candidates.iter().map(|edition| edition.id).collect::<Fields>(),
        "evidence": evidence(&copy.evidence),
        "conflicts": evidence(&copy.conflicts),
        "missing": copy.missing,
        "unrecorded": copy.unrecorded.iter().map(fingerprint).collect::<Fields>(),
    })
}

/// A paragraph for each game.
pub(super) fn render(survey: &Survey) -> String {
    let mut text: String = survey.copies.iter().map(render_copy).collect();
    if survey.is_cut_short {
        text += "\nThere is too much here to search for every game. Name a smaller folder.\n";
    }
    text
}

pub(super) fn edition_name(copy: &GameCopy) -> String {
    let names: Vec<&str> = copy.candidates.iter().map(|edition| edition.name).collect();
    match names[..] {
        [] => "unrecorded".to_owned(),
        [only] => only.to_owned(),
        _ => format!("one of: {}", names.join("; ")),
    }
}

fn render_copy(copy: &GameCopy) -> String {
    let sentence = |evidence: &Evidence| match &evidence.editions[..] {
        [] => evidence.fact.clone(),
        editions => format!("{} [{}]", evidence.fact, editions.join(", ")),
    };
    let unrecorded: Vec<String> = copy.unrecorded.iter().map(|one| one.file.clone()).collect();
    let sections = [
        ("game", vec![copy.game.name().to_owned()]),
        ("in", Vec::from_iter(Some(copy.path.clone()).filter(|path| path != "."))),
        ("edition", vec![edition_name(copy)]),
        ("evidence", copy.evidence.iter().map(sentence).collect()),
        ("conflicts", copy.conflicts.iter().map(sentence).collect()),
        ("unrecorded", wrapped(&unrecorded)),
        ("missing", wrapped(&copy.missing)),
    ];
    let rows = sections.into_iter().flat_map(|(label, lines)| {
        let labels = std::iter::once(label).chain(std::iter::repeat(""));
        labels.zip(lines).map(|(label, line)| vec![label.to_owned(), line])
    });
    format!("\n{}", table::render(&rows.collect::<Vec<_>>(), 0, |_| false))
}

fn wrapped(items: &[String]) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut().filter(|line| line.len() + item.len() < WIDTH) {
            Some(line) => *line += &format!(", {item}"),
            None => lines.push(item.clone()),
        }
    }
    lines
}
