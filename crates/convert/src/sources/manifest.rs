//! `vestige.txt`, which makes a folder a folder of sources.

use std::collections::HashMap;
use std::sync::Arc;

use vestige_asset::{Error, Result};
use vestige_catalog::Game;
use vestige_formats::adeline::text::CodePage;
use vestige_formats::typed_text;
use vestige_vfs::{Folder, Node};

use super::context::Remarks;
use super::tree::bytes_of;

pub(super) const NAME: &str = "vestige.txt";
/// Of the whole format: the names of the files, what is in them, and `.vestige`. Every earlier one
/// must still be read, which `sources/tests.rs` holds us to.
const VERSION: u32 = 1;
const GAMES: [Game; 2] = [Game::Lba1, Game::Lba2];

/// The letters of a game's texts, as the user gave them.
#[derive(Clone, Default)]
pub enum Letters {
    /// Those of the games as they were sold.
    #[default]
    Usual,
    /// A code page, such as `cp1251`.
    Named(String),
    /// A table file.
    Table(Node),
}

impl Letters {
    pub(super) fn code_page(&self) -> Result<Arc<CodePage>> {
        Ok(Arc::new(match self {
            Self::Usual => CodePage::default(),
            Self::Named(name) => CodePage::named(name).ok_or_else(|| {
                let names = CodePage::NAMES;
                Error::mistake(format!("expected a table file or one of {names}, not `{name}`"))
            })?,
            Self::Table(file) => {
                CodePage::parse(&bytes_of(file)?).map_err(|error| error.in_path(file.path()))?
            }
        }))
    }
}

#[derive(Clone, Default)]
pub(super) struct Manifest {
    /// An archive on its own may be of any game.
    pub(super) game: Option<Game>,
    pub(super) letters: Letters,
    /// Its archives are not whole.
    pub(super) is_mod: bool,
}

impl Manifest {
    /// `None` if the folder has none.
    pub(super) fn of(folder: &Folder, remarks: &mut Remarks) -> Result<Option<Self>> {
        let Some(file) = folder.find(NAME)? else { return Ok(None) };
        let text = typed_text::decode(&bytes_of(&file)?);
        let settings: Vec<(usize, String, &str)> = settings(&text).collect();
        let place = |error: Error, line: usize| error.on_line(line).in_path(file.path());
        // Nothing else can be judged in a file that is too new.
        let (line, _, version) = (settings.iter().find(|(_, key, _)| key == "version"))
            .ok_or_else(|| place(Error::mistake(format!("expected `version {VERSION}`")), 1))?;
        check_version(version).map_err(|error| place(error, *line))?;
        let (mut manifest, mut first_lines) = (Self::default(), HashMap::new());
        for (line, key, value) in &settings {
            let set = match *first_lines.entry(key).or_insert(line) {
                first if first < line => {
                    Err(Error::mistake(format!("line {first} has set `{key}`")))
                }
                _ => manifest.set(key, value, folder),
            };
            remarks.mistakes.extend(set.err().map(|error| place(error, *line)));
        }
        Ok(Some(manifest))
    }

    fn set(&mut self, key: &str, value: &str, folder: &Folder) -> Result<()> {
        let unexpected =
            |wanted, found| Error::mistake(format!("expected {wanted}, not `{found}`"));
        match key {
            "version" => {}
            "game" => {
                let game = GAMES.into_iter().find(|game| game.id().eq_ignore_ascii_case(value));
                self.game = Some(game.ok_or_else(|| unexpected("`lba1` or `lba2`", value))?);
            }
            "code-page" => {
                let named = || Letters::Named(value.to_owned());
                let letters = folder.find(value)?.map_or_else(named, Letters::Table);
                letters.code_page()?;
                self.letters = letters;
            }
            "kind" if value.eq_ignore_ascii_case("mod") => self.is_mod = true,
            "kind" => return Err(unexpected("`mod`", value)),
            _ => return Err(unexpected("`version`, `game`, `kind` or `code-page`", key)),
        }
        Ok(())
    }

    /// Whether the file at this path among the sources belongs to the manifest.
    pub(super) fn owns(&self, path: &str) -> bool {
        let is_table = matches!(&self.letters, Letters::Table(file) if file.name() == path);
        is_table || path.eq_ignore_ascii_case(NAME)
    }

    /// Any table of letters, and then itself.
    pub(super) fn files(&self) -> Result<Vec<(String, Vec<u8>)>> {
        const TABLE: &str = "code-page.txt";
        let (mut files, mut text) = (Vec::new(), format!("version {VERSION}\n"));
        text.extend(self.game.map(|game| format!("game {}\n", game.id())));
        text.extend(self.is_mod.then_some("kind mod\n"));
        let code_page = match &self.letters {
            Letters::Usual => "lba",
            Letters::Named(name) => name,
            Letters::Table(file) => {
                files.push((TABLE.to_owned(), bytes_of(file)?));
                TABLE
            }
        };
        text += &format!("code-page {code_page}\n");
        files.push((NAME.to_owned(), text.into_bytes()));
        Ok(files)
    }
}

/// Each line's number, key and value.
fn settings(text: &str) -> impl Iterator<Item = (usize, String, &str)> {
    super::lines::content(text).map(|(number, line)| {
        let is_gap = |c: char| c.is_whitespace() || "=:".contains(c);
        let (key, value) = line.split_once(is_gap).unwrap_or((line, ""));
        let value = value.trim_matches(|c| is_gap(c) || c == '"');
        (number, key.to_lowercase().replace('_', "-"), value)
    })
}

fn check_version(word: &str) -> Result<()> {
    match word.parse::<u32>() {
        Ok(1..=VERSION) => Ok(()),
        Ok(newer @ 1..) => Err(Error::unsupported(format!(
            "these sources are of version {newer}, and this vestige reads up to {VERSION}"
        ))
        .advise("Use a newer vestige")),
        _ => Err(Error::mistake(format!("expected `version {VERSION}`, not `{word}`"))),
    }
}
