//! Where each entry's outputs go.

use vestige_catalog::{Settings, Thing, entry_title, unpacked_name};
use vestige_store::{Name, Place, allot};
use vestige_vfs::{Folder, Node};

use super::{GALLERY, MANIFEST, Mode, asset};

/// The names that one entry may use in its output folder.
pub(super) struct Destination {
    folder: Place,
    name: Name,
    /// Without its `.gz`.
    unpacked: Option<String>,
}

impl Destination {
    /// One for each of `nodes`, which all go in `folder`.
    pub(super) fn allot(
        nodes: &[Node],
        folder: &Place,
        mode: Mode,
        settings: &Settings,
    ) -> Vec<Self> {
        // Zeros in front of an index make the files sort in the archive's order.
        let digits = |node: &Node| node.name().find('.').unwrap_or(node.name().len());
        let is_numbered = |node: &&Node| node.parent().is_some_and(Folder::is_numbered);
        let width = nodes.last().filter(is_numbered).map_or(0, digits);
        let own_name = |node: &Node| {
            if mode == Mode::Raw {
                return node.name().to_owned();
            }
            let number = "0".repeat(width.saturating_sub(digits(node))) + node.name();
            entry_title(node, settings)
                .map_or(number.clone(), |title| format!("{number} {}", as_file_name(&title)))
        };
        let unpacked: Vec<Option<String>> =
            nodes.iter().map(|node| unpacked_name(node.name())).collect();
        let wanted: Vec<String> =
            nodes.iter().map(own_name).chain(unpacked.iter().flatten().cloned()).collect();
        let is_top = *folder == Place::root() && mode == Mode::Everything;
        let mut names =
            allot(&wanted, if is_top { &[MANIFEST, GALLERY] } else { &[] }, &asset::extensions());
        let mut spare_names = names.split_off(nodes.len()).into_iter().map(|name| name.own);
        let destination = |(name, unpacked): (Name, Option<String>)| Self {
            folder: folder.clone(),
            name,
            unpacked: unpacked.and_then(|_| spare_names.next()),
        };
        names.into_iter().zip(unpacked).map(destination).collect()
    }

    /// For the entry as it is stored, or for a folder of what it holds.
    pub(super) fn own(&self) -> Place {
        self.folder.join(&self.name.own)
    }

    /// For a conversion.
    pub(super) fn with_extension(&self, extension: &str) -> Place {
        self.folder.join(&self.name.with_extension(extension))
    }

    /// For the unpacked bytes of `thing`, beside the conversions that are `taken`.
    pub(super) fn for_copy(&self, thing: &Thing, taken: &[Place]) -> Place {
        let is_only_numbered = thing.node.parent().is_some_and(Folder::is_numbered);
        let place = match self.unpacked.as_ref().filter(|_| !thing.packing.is_empty()) {
            Some(name) => self.folder.join(name),
            None if thing.is_open() && is_only_numbered => self.with_extension(thing.format_id()),
            None => self.own(),
        };
        let is_taken =
            taken.iter().any(|other| other.as_str().eq_ignore_ascii_case(place.as_str()));
        if is_taken { self.with_extension(asset::ORIGINAL) } else { place }
    }
}

/// A title without what would look like an extension, or be illegal.
fn as_file_name(title: &str) -> String {
    let words = title
        .split(|c: char| !c.is_alphanumeric() && !"'-(),&+!".contains(c))
        .filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").chars().take(60).collect::<String>().trim_end().to_owned()
}
