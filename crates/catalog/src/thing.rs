//! A file or folder, identified and read.

use vestige_asset::{Asset, Content, Document, Error, Fields, Result, Source, json, limits};
use vestige_vfs::{Folder, Node};

use crate::detect::{detect, explain_unknown, read, unpacked_name};
use crate::format::Input;
use crate::{Format, Role};

/// Follows `steps` down from `node`, opening containers as they come.
pub fn follow(node: Node, steps: &[String]) -> Result<Node> {
    node.follow(steps.iter().map(String::as_str), &|node| Thing::examine(node, None).enter())
}

/// A layer of compression that has been undone.
pub struct Packing {
    /// Its format.
    pub format: &'static Format,
    /// Its description.
    pub fields: Fields,
}

/// What is known about a node. Examining cannot fail: what went wrong is in `faults`.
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
}

impl Thing {
    /// Reads `node` as the `forced` format, or else as whatever it turns out to be.
    pub fn examine(node: &Node, forced: Option<&'static Format>) -> Self {
        let mut thing = Self {
            node: node.clone(),
            packing: Vec::new(),
            bytes: None,
            format: None,
            document: None,
            faults: Vec::new(),
        };
        let is_file = matches!(node.content(), Content::File(_) | Content::Broken(_));
        if is_file || forced.is_some() {
            let failure = thing.read(forced).err();
            thing.faults.extend(failure.map(|error| node.explain(error)));
        }
        thing
    }

    fn read(&mut self, mut forced: Option<&'static Format>) -> Result<()> {
        let mut bytes = self.node.open()?;
        loop {
            let input = Input { bytes: &bytes, node: &self.node };
            let reading = match forced {
                Some(format) if format.role == Role::Packing => {
                    forced.take().map(|format| read(format, &input))
                }
                // What the user names is what is under any packing.
                Some(format) => detect(&input, "", |format| format.role == Role::Packing)?
                    .or_else(|| Some(read(format, &input))),
                None => detect(&input, &self.unpacked_name(), |_| true)?,
            };
            self.bytes = Some(bytes);
            let Some((format, document)) = reading else { return Ok(()) };
            self.format = Some(format);
            let mut document = document?;
            self.faults.append(&mut document.faults);
            let Asset::Packed(inner) = &document.asset else {
                self.document = Some(document);
                return Ok(());
            };
            limits::NESTING
                .check(self.packing.len() + 1)
                .map_err(|error| error.in_format(format.id))?;
            bytes = inner.clone();
            self.packing.push(Packing { format, fields: document.fields() });
            self.format = None;
        }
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

    /// The value that it holds.
    pub fn asset(&self) -> Option<&Asset> {
        self.document.as_ref().map(|document| &document.asset)
    }

    /// What a user should know about it that is not damage.
    pub fn notes(&self) -> &[String] {
        self.document.as_ref().map_or(&[], |document| &document.notes)
    }

    /// The colours for pictures that have none of their own, where they are known.
    pub fn palette(&self) -> Option<std::sync::Arc<vestige_asset::Palette>> {
        None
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
            (None, Some(bytes)) if self.faults.is_empty() => {
                Some(explain_unknown(&Input { bytes, node: &self.node }, self.node.name()))
            }
            (None, _) if matches!(self.node.content(), Content::Link(_)) => self.node.open().err(),
            (None, _) => self.faults.last().cloned(),
        }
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
