//! The licences of all that is linked into the binary.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::Path;

use serde_json::Value;
use spdx::{Expression, ParseMode};

use crate::{Outcome, cargo, output};

const PREFACE: &str = "\
vestige is under the GNU General Public License, version 2 or later: see LICENSE. Some of the
libraries below are under the Apache License 2.0 alone, so this binary as a whole is passed on under
version 3, whose text is below. Each library's source is published under its name and version. One
that comes with no file of terms has the standard text of its licence here, and its copyright is
that of its authors.
";
/// How the files of terms are named. Those of fonts are named after the font.
const TERMS: [&str; 6] = ["license", "licence", "copying", "copyright", "notice", "unlicense"];
/// Bundled C sources and fonts have their terms this far down in a crate.
const DEPTH: usize = 2;

/// `metadata` is Cargo's. It also has what only tests use, so the tree says what is linked.
pub(super) fn of_binary(metadata: &Value) -> Outcome<String> {
    let tree =
        ["tree", "--locked", "--package=vestige", "--edges=normal,no-proc-macro", "--prefix=none"];
    let tree = output(&mut cargo(&tree))?;
    let linked: BTreeSet<Vec<&str>> =
        tree.lines().map(|line| line.split(' ').take(2).collect()).collect();
    let is_linked = |package: &&Value| {
        let version = format!("v{}", field(package, "version"));
        !package["source"].is_null() && linked.contains(&vec![field(package, "name"), &version])
    };
    notices(metadata["packages"].as_array().ok_or("no packages")?.iter().filter(is_linked))
}

/// A list, and then each text once, with the packages that have it.
fn notices<'a>(packages: impl Iterator<Item = &'a Value>) -> Outcome<String> {
    let mut page = format!("{PREFACE}\n");
    let mut texts: BTreeMap<String, BTreeSet<&str>> = BTreeMap::new();
    texts
        .extend(standard_terms("GPL-3.0-only")?.into_iter().map(|text| (text, ["vestige"].into())));
    for package in packages {
        let [name, version, licence, home] =
            ["name", "version", "license", "repository"].map(|key| field(package, key));
        let authors = package["authors"].as_array().into_iter().flatten().filter_map(Value::as_str);
        writeln!(page, "{name} {version}: {licence}")?;
        for line in authors.chain([home]).filter(|line| !line.is_empty()) {
            writeln!(page, "    {line}")?;
        }
        let folder = Path::new(field(package, "manifest_path")).with_file_name("");
        let mut terms = terms_in(&folder, DEPTH)?;
        if terms.is_empty() {
            terms = standard_terms(licence).map_err(|error| format!("{name}: {error}"))?;
        }
        for text in terms {
            texts.entry(text).or_default().insert(name);
        }
    }
    for (text, names) in texts {
        let names = Vec::from_iter(names).join(", ");
        write!(page, "\n{:=<100}\n{names}\n\n{text}\n", "")?;
    }
    Ok(page)
}

/// Of each licence in an SPDX expression.
fn standard_terms(licence: &str) -> Outcome<Vec<String>> {
    let unknown = || format!("the terms of `{licence}` are not known");
    let expression = Expression::parse_mode(licence, ParseMode::LAX).map_err(|_| unknown())?;
    let ids = expression.requirements().map(|part| part.req.license.id().ok_or_else(unknown));
    ids.map(|id| Ok(id?.text().trim().to_owned())).collect()
}

fn terms_in(folder: &Path, depth: usize) -> Outcome<Vec<String>> {
    let own_name = folder.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_terms =
            TERMS.iter().any(|word| name.starts_with(word) || own_name.starts_with(word))
                || (own_name == "fonts" && name.ends_with(".txt"));
        if path.is_dir() && depth > 0 {
            texts.extend(terms_in(&path, depth - 1)?);
        } else if path.is_file() && is_terms && !name.ends_with(".rs") {
            texts.push(
                String::from_utf8_lossy(&fs::read(path)?).replace('\r', "").trim().to_owned(),
            );
        }
    }
    Ok(texts)
}

fn field<'a>(package: &'a Value, key: &str) -> &'a str {
    package[key].as_str().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_text_that_two_crates_share_is_given_once_and_fonts_are_not_missed() {
        let top = tempfile::tempdir().unwrap();
        let files = [
            ("one/LICENSE-MIT", "The terms.\r\n"),
            ("two/COPYING", "The terms."),
            ("two/fonts/OFL.txt", "Of the font."),
            ("two/src/license.rs", "fn terms() {}"),
        ];
        for (path, text) in files.map(|(path, text)| (top.path().join(path), text)) {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let package = |name: &str| json!({ "name": name, "manifest_path": top.path().join(name).join("Cargo.toml") });
        let page = notices(["one", "two"].map(package).iter()).unwrap();
        assert!(
            page.contains("\none, two\n\nThe terms.\n") && page.contains("\ntwo\n\nOf the font.\n")
        );
        assert_eq!(
            (page.matches("The terms.").count(), page.contains("fn terms() {}")),
            (1, false)
        );
    }

    #[test]
    fn a_crate_with_no_file_of_terms_has_its_licences_text_or_is_an_error() {
        let folder = tempfile::tempdir().unwrap();
        let manifest = folder.path().join("Cargo.toml");
        let page = |licence: &str| {
            notices(
                [json!({ "name": "bare", "license": licence, "manifest_path": manifest })].iter(),
            )
        };
        let both = page("MIT/BSD-3-Clause").unwrap();
        for words in ["Permission is hereby granted", "Neither the name", "Version 3, 29 June 2007"]
        {
            assert!(both.contains(words), "{words}");
        }
        assert!(page("").is_err() && page("LicenseRef-own").is_err());
    }
}
