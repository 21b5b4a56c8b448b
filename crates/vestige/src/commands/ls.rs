//! `vestige ls`.

use rayon::prelude::*;
use vestige_asset::{Content, Error, Fields, Result, Timestamp, json, text};
use vestige_catalog::{Budget, Thing, View};
use vestige_convert::error_fields;
use vestige_vfs::Node;

use crate::arguments::Input;
use crate::console::Console;
use crate::table;

pub(crate) fn run(input: &Input, recursive: bool, json: bool, console: &mut Console) -> Result<()> {
    let thing = input.examine(View::Merged)?;
    // Like any `ls`, this lists a plain file as itself, unless there is nothing to be done with it.
    if let Some(refusal) =
        thing.refusal().filter(|_| !thing.node.is_nested() || !thing.faults.is_empty())
    {
        return Err(refusal);
    }
    let top = Row::new(&thing, if recursive { u32::MAX } else { 1 }, &Budget::default());
    let printed = if json {
        console.print_json(&top.fields())
    } else {
        let mut lines = Vec::new();
        for row in top.inside.as_deref().unwrap_or(std::slice::from_ref(&top)) {
            row.draw("", "", &mut lines);
        }
        console.print(&table::render(&lines, 0, |column| column == 1))
    };
    console.notes(thing.notes());
    top.report(console);
    printed
}

struct Row {
    name: String,
    path: String,
    title: Option<String>,
    format: &'static str,
    /// Around that format, from the outside in.
    packing: Vec<&'static str>,
    size: Option<u64>,
    modified: Option<Timestamp>,
    link: Option<String>,
    errors: Vec<Error>,
    /// `None` where the listing does not go in.
    inside: Option<Vec<Row>>,
}

impl Row {
    fn new(thing: &Thing, levels: u32, budget: &Budget) -> Self {
        let node = &thing.node;
        let layers = thing.packing.len().saturating_sub(usize::from(thing.format.is_none()));
        let mut row = Self {
            name: node.name().to_owned(),
            path: node.path().to_owned(),
            title: thing.title(),
            format: thing.format_id(),
            packing: thing.packing[..layers].iter().map(|packing| packing.format.id).collect(),
            size: node.size(),
            modified: node.recorded_date(),
            link: if let Content::Link(target) = node.content() {
                Some(target.clone())
            } else {
                None
            },
            errors: thing.faults.clone(),
            inside: None,
        };
        if levels > 0 && thing.is_container() {
            let failure = row.fill(thing, levels, budget).err();
            row.errors.extend(failure);
        } else {
            budget.count_unpacking(thing);
        }
        row
    }

    fn fill(&mut self, thing: &Thing, levels: u32, budget: &Budget) -> Result<()> {
        self.inside = Some(Vec::new());
        let (budget, folder) = (budget.admit(thing)?, thing.enter()?);
        let row = |node: &Node| Self::new(&budget.examine_inside(thing, node), levels - 1, &budget);
        self.inside = Some(folder.things()?.par_iter().map(row).collect());
        self.errors.extend(folder.faults());
        Ok(())
    }

    fn children(&self) -> &[Row] {
        self.inside.as_deref().unwrap_or_default()
    }

    /// `branch` goes before this row's name, and `trunk` before those below it.
    fn draw(&self, branch: &str, trunk: &str, lines: &mut Vec<Vec<String>>) {
        let mut words = [&self.packing[..], &[self.format]].concat();
        words.retain(|word| !["folder", "unknown"].contains(word));
        let mut kind = words.join(" > ");
        kind.extend(self.link.iter().map(|target| format!(" to {target}")));
        kind.extend(self.errors.first().map(|error| format!(" ({})", error.kind().id())));
        let slash = if self.format == "folder" { "/" } else { "" };
        let size = self.size.map(text::size).unwrap_or_default();
        lines.push(vec![
            format!("{branch}{}{slash}", self.name),
            size,
            kind.trim_start().to_owned(),
            self.title.clone().unwrap_or_default(),
        ]);
        for (index, child) in self.children().iter().enumerate() {
            let (branch, below) = if index + 1 == self.children().len() {
                ("└─ ", "   ")
            } else {
                ("├─ ", "│  ")
            };
            child.draw(&format!("{trunk}{branch}"), &format!("{trunk}{below}"), lines);
        }
    }

    fn fields(&self) -> Fields {
        let Self { name, path, size, format, .. } = self;
        let mut fields = json!({ "name": name, "path": path, "size": size, "format": format });
        let optional = [
            ("title", self.title.as_deref().map(Fields::from)),
            ("packing", (!self.packing.is_empty()).then(|| json!(self.packing))),
            ("modified", self.modified.map(|date| date.to_string().into())),
            ("target", self.link.as_deref().map(Fields::from)),
            (
                "errors",
                (!self.errors.is_empty()).then(|| self.errors.iter().map(error_fields).collect()),
            ),
            ("entries", self.inside.as_ref().map(|rows| rows.iter().map(Self::fields).collect())),
        ];
        for (key, value) in optional {
            if let Some(value) = value {
                fields[key] = value;
            }
        }
        fields
    }

    fn report(&self, console: &mut Console) {
        console.errors(&self.errors);
        self.children().iter().for_each(|child| child.report(console));
    }
}
