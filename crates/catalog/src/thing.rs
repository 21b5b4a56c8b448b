//! A file or folder, identified and read.

use std::sync::Arc;

use vestige_asset::{
    Asset, Content, Document, Error, Fields, Palette, Result, Source, json, limits,
};
use vestige_formats::adeline::Game;
use vestige_vfs::{Folder, Node};

use crate::detect::{Reading, detect, explain_unknown, read, unpacked_name};
use crate::format::Input;
use crate::guide::{Certainty, Guided, Meaning, entry_title, loose_meaning, loose_palette};
use crate::{Format, Role, Settings, find_format};

/// Follows `steps` down from `node`, opening containers as they come.
pub fn follow(node: Node, steps: &[String]) -> Result<Node> {
    node.follow(steps.iter().map(String::as_str), &|node| Thing::examine(node, None).enter())
}

/// A file's bytes with all packing undone, and any damage that cut them short. What is inside is
/// not looked at.
pub fn unpacked_bytes(
    node: &Node,
    forced: Option<&'static Format>,
) -> Result<(Source, Vec<Error>)> {
    let mut thing = Thing::unread(node, &Settings::default());
    let bytes = thing.peel(node.open()?, forced, |_, input| detect_packing(input, node.name()));
    Ok((bytes.map_err(|error| node.explain(error))?, thing.faults))
}

fn detect_packing(input: &Input, name: &str) -> Result<Option<Reading>> {
    detect(input, name, |format| format.role == Role::Packing)
}

/// A layer of compression that has been undone.
#[derive(Clone)]
pub struct Packing {
    /// Its format.
    pub format: &'static Format,
    /// Its description.
    pub fields: Fields,
}

/// What is known about a node. Examining cannot fail: what went wrong is in `faults`.
#[derive(Clone)]
pub struct Thing {
    /// Where it is.
    pub node: Node,
    /// From the outside in.
    pub packing: Vec<Packing>,
    /// A file's bytes, unpacked as far as they could be.
    pub bytes: Option<Source>,
    /// The format of those bytes, or the one that claimed them and failed.
    pub format: Option<&'static Format>,
    /// What the format made of them.
    pub document: Option<Document>,
    /// All damage found so far.
    pub faults: Vec<Error>,
    /// What it was examined with, and what the things inside it will be.
    pub settings: Settings,
    /// What the catalog takes it for.
    meaning: Meaning,
    /// Why it is not what the catalog expected.
    surprise: Option<String>,
    /// Whether its sound goes on in other entries.
    is_joined: bool,
}

impl Thing {
    /// Reads `node` as the `forced` format, or else as whatever it turns out to be.
    pub fn examine(node: &Node, forced: Option<&'static Format>) -> Self {
        Self::examine_with(node, forced, &Settings::default())
    }

    /// The same, with what the user has said about palettes, letters and names.
    pub fn examine_with(node: &Node, forced: Option<&'static Format>, settings: &Settings) -> Self {
        let mut thing = Self::unread(node, settings);
        let is_file = matches!(node.content(), Content::File(_) | Content::Broken(_));
        if is_file || forced.is_some() {
            let failure = thing.read(forced).err();
            thing.faults.extend(failure.map(|error| node.explain(error)));
        }
        thing
    }

    fn unread(node: &Node, settings: &Settings) -> Self {
        Self {
            node: node.clone(),
            packing: Vec::new(),
            bytes: None,
            format: None,
            document: None,
            faults: Vec::new(),
            settings: settings.clone(),
            meaning: Meaning::default(),
            surprise: None,
            is_joined: false,
        }
    }

    /// One of the files inside it, with its bytes as they are stored and the `reason` for that.
    pub(crate) fn leave_unread(&self, node: &Node, reason: Error) -> Self {
        let (bytes, faults) = (node.open().ok(), vec![node.explain(reason)]);
        Self { bytes, faults, ..Self::unread(node, &self.settings) }
    }

    fn read(&mut self, forced: Option<&'static Format>) -> Result<()> {
        let (bytes, node) = (self.node.open()?, self.node.clone());
        let guided = Guided::of(&node);
        self.meaning = guided
            .as_ref()
            .map_or_else(|| loose_meaning(&node), |entry| entry.meaning(bytes.len()));
        let content = forced.filter(|format| format.role != Role::Packing);
        self.peel(bytes, forced, |thing, input| match content {
            // What the user names is what is under any packing.
            Some(format) => Ok(detect_packing(input, "")?.or_else(|| Some(read(format, input)))),
            None if thing.packing.is_empty() => thing.by_meaning(input),
            None => detect(input, &thing.unpacked_name(), |_| true),
        })?;
        let voice = guided.filter(|_| matches!(self.asset(), Some(Asset::Sounds(_))));
        if let Some((line, parts)) = voice.and_then(|entry| entry.joined_line()) {
            let mut fields = line.fields();
            (fields["entries_joined"], self.is_joined) = (parts.into(), true);
            self.document = Some(Document::with_fields(Asset::Sounds(vec![line]), fields));
        }
        Ok(())
    }

    /// Reads layer after layer, until one is no packing, and gives that one's bytes. The first is
    /// `forced`, if that is a packing, and `choose` finds the format of any other.
    fn peel(
        &mut self,
        mut bytes: Source,
        forced: Option<&'static Format>,
        choose: impl Fn(&mut Self, &Input) -> Result<Option<Reading>>,
    ) -> Result<Source> {
        let (node, settings) = (self.node.clone(), self.settings.clone());
        let mut forced = forced.filter(|format| format.role == Role::Packing);
        loop {
            let input = Input { bytes: &bytes, node: &node, settings: &settings };
            let reading = match forced.take() {
                Some(format) => Some(read(format, &input)),
                None => choose(self, &input)?,
            };
            self.bytes = Some(bytes.clone());
            let Some((format, document)) = reading else { return Ok(bytes) };
            self.format = Some(format);
            let mut document = document?;
            self.faults.append(&mut document.faults);
            let Asset::Packed(inner) = &document.asset else {
                self.document = Some(document);
                return Ok(bytes);
            };
            limits::NESTING
                .check(self.packing.len() + 1)
                .map_err(|error| error.in_format(format.id))?;
            bytes = inner.clone();
            self.packing.push(Packing { format, fields: document.fields() });
            self.format = None;
        }
    }

    /// The catalog's word comes before detection, and its guesses after.
    fn by_meaning(&mut self, input: &Input) -> Result<Option<Reading>> {
        let formats = self.meaning.formats.iter().filter_map(|id| find_format(id));
        let mut readings = formats.map(|format| read(format, input));
        let by_content = || detect(input, input.node.name(), |_| true);
        if self.meaning.certainty == Certainty::Guessed {
            let is_clean = |(_, document): &Reading| {
                document.as_ref().is_ok_and(|d| d.faults.is_empty() && d.oddities.is_empty())
            };
            return Ok(by_content()?.or_else(|| readings.find(is_clean)));
        }
        if self.meaning.is_signed
            && let Some(reading) = by_content()?
        {
            return Ok(Some(reading));
        }
        let (format, error) = match readings.next() {
            Some((format, Err(error))) => (format, error),
            other => return Ok(other),
        };
        let other = by_content()?.filter(|(_, document)| document.is_ok());
        if other.is_none() && self.meaning.certainty == Certainty::Known {
            return Ok(Some((format, Err(error))));
        }
        self.surprise = Some(format!("it should be {}, but {}", format.id, error.message()));
        Ok(other)
    }

    /// Examines one of the entries inside it, with the same settings.
    pub fn examine_inside(&self, node: &Node) -> Self {
        Self::examine_with(node, None, &self.settings)
    }

    /// A few words on an entry of an archive, where there are any.
    pub fn title(&self) -> Option<String> {
        entry_title(&self.node, &self.settings)
    }

    /// Whether its format is no more than a guess from its size.
    pub fn is_guessed(&self) -> bool {
        self.meaning.certainty == Certainty::Guessed
            && self.meaning.formats.contains(&self.format_id())
    }

    /// Whether its bytes are an open format as they stand.
    pub fn is_open(&self) -> bool {
        !self.is_joined && self.format.is_some_and(|format| format.role == Role::Open)
    }

    /// Whether it is a hidden entry whose sound is part of the line before it.
    pub fn continues_a_line(&self) -> bool {
        Guided::of(&self.node).is_some_and(|entry| entry.continues_a_line())
    }

    /// Facts about it that should agree and do not.
    pub fn oddities(&self) -> impl Iterator<Item = &String> {
        self.document.iter().flat_map(|document| &document.oddities).chain(&self.surprise)
    }

    fn unpacked_name(&self) -> String {
        let name = self.node.name();
        unpacked_name(name).filter(|_| !self.packing.is_empty()).unwrap_or_else(|| name.to_owned())
    }

    /// The id that JSON gives as `format`: the innermost known, or `folder`, `link` or `unknown`.
    pub fn format_id(&self) -> &'static str {
        let known = self.format.or(self.packing.last().map(|packing| packing.format));
        match self.node.content() {
            Content::Folder(_) => "folder",
            Content::Link(_) => "link",
            _ => known.map_or("unknown", |format| format.id),
        }
    }

    /// The game whose format it has, of LBA1's and LBA2's `formats` for one thing.
    pub(crate) fn game_among(&self, formats: [&str; 2]) -> Option<Game> {
        let mut games = formats.into_iter().zip([Game::Lba1, Game::Lba2]);
        games.find(|(id, _)| *id == self.format_id()).map(|(_, game)| game)
    }

    /// The value that it holds.
    pub fn asset(&self) -> Option<&Asset> {
        self.document.as_ref().map(|document| &document.asset)
    }

    /// See [`Asset::parts`]. It has none if it could not be read.
    pub fn parts(&self) -> &[Asset] {
        self.asset().map_or(&[], Asset::parts)
    }

    /// What a user should know about it that is not damage.
    pub fn notes(&self) -> &[String] {
        self.document.as_ref().map_or(&[], |document| &document.notes)
    }

    /// The colours for pictures that have none of their own, where they are known.
    pub fn palette(&self) -> Option<Arc<Palette>> {
        let found = match Guided::of(&self.node) {
            Some(entry) => entry.palette(&self.meaning),
            None => loose_palette(&self.node, self.format_id()),
        };
        let chosen = self.settings.palette.clone();
        let is_guess = self.node.parent().is_some_and(Folder::is_numbered)
            && self.meaning.certainty == Certainty::Guessed;
        if is_guess { chosen.or(found) } else { found.or(chosen) }
    }

    /// The colours that its format offers for when [`Thing::palette`] knows none.
    pub fn stand_in_palette(&self) -> Option<Arc<Palette>> {
        self.document.as_ref()?.stand_in.clone()
    }

    /// The fields of [`Thing::format_id`].
    pub fn fields(&self) -> Fields {
        let of_packing = || {
            self.packing.last().filter(|_| self.format.is_none()).map(|last| last.fields.clone())
        };
        self.document
            .as_ref()
            .map(Document::fields)
            .or_else(of_packing)
            .unwrap_or_else(|| json!({}))
    }

    /// Whether it is a folder, or a file that holds files.
    pub fn is_container(&self) -> bool {
        matches!(self.node.content(), Content::Folder(_))
            || matches!(self.asset(), Some(Asset::Container(_)))
    }

    /// Why nothing can be done with it, for when the user has asked for this very thing.
    pub fn refusal(&self) -> Option<Error> {
        match (self.asset(), &self.bytes) {
            (Some(Asset::Foreign(refusal)), _) => {
                self.format.filter(|format| format.role != Role::Open).map(|_| refusal.clone())
            }
            (Some(_), _) => None,
            (None, Some(_)) if self.format.is_none() && !self.packing.is_empty() => None,
            (None, Some(bytes)) if self.faults.is_empty() => Some(explain_unknown(
                &Input { bytes, node: &self.node, settings: &self.settings },
                self.node.name(),
            )),
            (None, _) if matches!(self.node.content(), Content::Link(_)) => self.node.open().err(),
            (None, _) => self.faults.last().cloned(),
        }
    }

    /// Tests the checksums of the archive that it is in. Reading the files of an image in a ZIP
    /// may never reach the one at its end.
    pub fn verify_sums(&self) -> Result<()> {
        let parts = if self.is_container() { self.node.parts() } else { Vec::new() };
        parts
            .iter()
            .try_for_each(|part| part.open()?.verify().map_err(|error| part.explain(error)))?;
        self.bytes
            .iter()
            .try_for_each(|bytes| bytes.verify().map_err(|error| self.node.explain(error)))
    }

    /// Goes inside.
    pub fn enter(&self) -> Result<Folder> {
        match (self.node.content(), self.asset()) {
            (Content::Folder(container), _) => self.node.enter(container.clone(), None),
            (_, Some(Asset::Container(container))) => {
                self.node.enter(container.clone(), Some(self.format_id()))
            }
            _ => Err(self.refusal().or(self.faults.last().cloned()).unwrap_or_else(|| {
                Error::unsupported("this is a single thing, and holds no files")
                    .in_format(self.format_id())
                    .in_path(self.node.path())
                    .advise("Use `info`, `cat` or `export` on it, or `extract` without --raw")
            })),
        }
    }
}
