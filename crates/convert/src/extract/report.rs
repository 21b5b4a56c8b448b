//! What a run did with each thing, in the order of the tree.

use std::collections::HashSet;
use std::hash::Hash;

use sha2::{Digest, Sha256};
use vestige_asset::text::hex;
use vestige_asset::{Asset, Content, Error, ErrorKind, Fields, Result, Timestamp, json};
use vestige_catalog::Thing;
use vestige_store::{Output, Place, Sink};
use vestige_vfs::Node;

use crate::error_fields;
use crate::json::table_text;

/// Raised only if a program that reads version 1 would misread the manifest.
const MANIFEST_VERSION: u32 = 1;

/// The outcome of a run.
pub struct Report {
    /// The thing that was asked for, then all that is in it.
    pub records: Vec<Record>,
}

impl Report {
    /// Every error, once: a bad cue sheet is met again through its image.
    pub fn errors(&self) -> impl Iterator<Item = &Error> {
        let mut seen = HashSet::new();
        self.records
            .iter()
            .flat_map(|record| &record.errors)
            .filter(move |error| seen.insert(*error))
    }

    /// The number of files, without the manifest and the gallery.
    pub fn files_written(&self) -> usize {
        self.records.iter().map(|record| record.outputs.len()).sum()
    }

    /// The manifest. It names no folder of this machine, so it is the same wherever it is made.
    pub fn manifest(&self, thing: &Thing) -> String {
        let head = json!({
            "manifest_version": MANIFEST_VERSION,
            "source": thing.node.name(),
            "format": thing.format_id(),
            "files": self.files_written(),
        });
        table_text(&head, "entries", self.records.iter().map(Record::fields))
    }
}

/// What became of one thing.
pub struct Record {
    /// Its path below the thing that was asked for, which is itself `.`.
    pub path: String,
    /// The files made of it.
    pub outputs: Vec<Place>,
    /// Remarks that are not errors.
    pub notes: Vec<String>,
    /// What was damaged, refused or could not be written.
    pub errors: Vec<Error>,
    /// What its songs were played on.
    pub instruments: Option<String>,
    pub(crate) title: Option<String>,
    /// The entry whose file holds this one's sound.
    part_of: Option<String>,
    pub(crate) format: &'static str,
    size: Option<u64>,
    pub(super) sha256: Option<[u8; 32]>,
    modified: Option<Timestamp>,
}

impl Record {
    pub(super) fn unexamined(node: &Node, top: &str) -> Self {
        let below = node.path().strip_prefix(top).unwrap_or_default().trim_start_matches('/');
        Self {
            path: if below.is_empty() { "." } else { below }.to_owned(),
            outputs: Vec::new(),
            notes: Vec::new(),
            errors: Vec::new(),
            instruments: None,
            title: None,
            part_of: None,
            format: "unknown",
            size: node.size(),
            sha256: None,
            // The dates of this machine's files change with every copy.
            modified: node.recorded_date().filter(|_| node.is_nested()),
        }
    }

    pub(super) fn of(thing: &Thing, top: &str) -> Self {
        let mut notes = thing.notes().to_vec();
        match (thing.node.content(), thing.asset()) {
            (Content::Link(target), _) => {
                notes.push(format!("a link to {target}, which was not followed"))
            }
            (_, Some(Asset::Foreign(_))) => {
                notes.extend(thing.refusal().map(|e| format!("{}. {}", e.message(), e.advice())))
            }
            _ => {}
        }
        Self {
            notes,
            errors: thing.faults.clone(),
            title: thing.title().or_else(|| category(thing)),
            format: thing.format_id(),
            ..Self::unexamined(&thing.node, top)
        }
    }

    /// For a hidden entry that is written as part of the entry before it.
    pub(super) fn into_continuation(self) -> Self {
        Self { part_of: self.path.rsplit_once('.').map(|(first, _)| first.to_owned()), ..self }
    }

    /// Notes a failure and carries on.
    pub(super) fn attempt<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.errors.push(error)).ok()
    }

    /// Each of a thing's files may have met the same trouble, which is said once.
    pub(super) fn drop_repeats(&mut self) {
        fn keep_firsts<T: Clone + Eq + Hash>(items: &mut Vec<T>) {
            let mut seen = HashSet::new();
            items.retain(|item| seen.insert(item.clone()));
        }
        keep_firsts(&mut self.notes);
        keep_firsts(&mut self.errors);
    }

    /// Writes one file, dated like `node`.
    pub(super) fn write<T>(
        &mut self,
        output: &Output,
        node: &Node,
        place: Place,
        fill: impl FnOnce(&mut Sink) -> Result<T>,
    ) -> Option<T> {
        let result = output.write(&place, node.date(), fill);
        let value =
            self.attempt(result.map_err(|error| {
                if is_about_input(&error) { node.explain(error) } else { error }
            }))?;
        self.outputs.push(place);
        Some(value)
    }

    fn fields(&self) -> Fields {
        let mut fields = json!({ "path": self.path, "format": self.format });
        let optional = [
            ("size", json!(self.size)),
            ("sha256", json!(self.sha256.map(|hash| hex(&hash)))),
            ("modified", json!(self.modified.map(|date| date.to_string()))),
            ("title", json!(self.title)),
            ("part_of", json!(self.part_of)),
            ("outputs", self.outputs.iter().map(Place::as_str).collect()),
            ("instruments", json!(self.instruments)),
            ("notes", json!(self.notes)),
            ("errors", self.errors.iter().map(error_fields).collect()),
        ];
        for (key, value) in optional {
            if !value.is_null() && value.as_array().is_none_or(|items| !items.is_empty()) {
                fields[key] = value;
            }
        }
        fields
    }
}

/// Of the file as its container gives it, if all of it can be read.
pub(super) fn sha256(thing: &Thing) -> Option<[u8; 32]> {
    let at_hand = thing.bytes.clone().filter(|_| thing.packing.is_empty());
    let mut hasher = Sha256::new();
    at_hand.or_else(|| thing.node.open().ok())?.copy_to(&mut hasher).ok()?;
    Some(hasher.finalize().into())
}

/// What a tune is for, where its game says.
fn category(thing: &Thing) -> Option<String> {
    // Describing other things can take as long as converting them.
    let fields = (thing.format_id() == "midi").then(|| thing.fields())?;
    fields["category"].as_str().map(str::to_owned)
}

/// As against the output, or the user's wish to stop.
pub(crate) fn is_about_input(error: &Error) -> bool {
    !matches!(error.kind(), ErrorKind::Exists | ErrorKind::Write | ErrorKind::Interrupted)
}
