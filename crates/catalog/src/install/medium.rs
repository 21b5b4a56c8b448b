//! The discs, floppies and archives that games come on.

use vestige_asset::{Entry, Error, File, Likeness, Sample};
use vestige_vfs::Node;

use crate::{Thing, formats};

/// The size of a sector in the images that have been fingerprinted.
const RAW_SECTOR: u64 = 2352;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Disc,
    AmigaFloppy,
    FatFloppy,
    Archive,
}

impl Kind {
    fn of(format_id: &str) -> Option<Self> {
        match format_id {
            "iso" | "cue" | "chd" => Some(Self::Disc),
            "adf" => Some(Self::AmigaFloppy),
            "st" | "msa" => Some(Self::FatFloppy),
            "zip" | "lha" | "gzip" => Some(Self::Archive),
            _ => None,
        }
    }

    pub(crate) fn is_floppy(self) -> bool {
        matches!(self, Self::AmigaFloppy | Self::FatFloppy)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Disc => "a CD",
            Self::AmigaFloppy => "an Amiga floppy",
            Self::FatFloppy => "a FAT floppy",
            Self::Archive => "an archive",
        }
    }
}

/// What a medium says of itself.
#[derive(Clone)]
pub(crate) struct Medium {
    pub(crate) kind: Kind,
    pub(crate) volume: Option<String>,
    /// The file that was opened, then any that it names.
    pub(crate) files: Vec<Node>,
    /// A disc's first track in raw sectors. Its size is known even where it cannot be opened.
    pub(crate) data_track: Option<Node>,
}

impl Medium {
    /// Opens `node` if it is a medium of a wanted kind. Any other file costs only its probes.
    pub(crate) fn open(node: &Node, is_wanted: impl Fn(Kind) -> bool) -> Option<(Thing, Self)> {
        let thing = Self::candidate(node, &is_wanted)?;
        let medium = Self::of(&thing).filter(|medium| is_wanted(medium.kind))?;
        Some((thing, medium))
    }

    /// Examines `node` if its probes say that it may be a medium of a wanted kind.
    pub(crate) fn candidate(node: &Node, is_wanted: impl Fn(Kind) -> bool) -> Option<Thing> {
        let source = node.open().ok()?;
        let sample = Sample { head: &source.head(Sample::HEAD).ok()?, source: &source };
        formats()
            .filter(|format| Kind::of(format.id).is_some_and(&is_wanted))
            .find(|format| (format.probe)(&sample) > Likeness::No)?;
        Some(Thing::examine(node, None))
    }

    pub(crate) fn of(thing: &Thing) -> Option<Self> {
        let kind = Kind::of(thing.format_id()).filter(|_| thing.is_container())?;
        let fields = thing.fields();
        let parts = if kind == Kind::Disc { thing.node.parts() } else { Vec::new() };
        let image = parts.first().unwrap_or(&thing.node).clone();
        let size = fields["tracks"][0]["sectors"].as_u64().map(|sectors| sectors * RAW_SECTOR);
        let is_raw = thing.format_id() != "chd";
        let data_track = size.or(image.size()).filter(|_| kind == Kind::Disc).map(|size| {
            let open = move || match is_raw {
                true => image.open()?.slice(0, size),
                false => Err(Error::unsupported("the sectors are compressed")),
            };
            Node::alone(Entry::new("data track", File::lazy(size, open)))
        });
        let volume = fields["volume"].as_str().filter(|name| !name.is_empty()).map(str::to_owned);
        let files = [thing.node.clone()].into_iter().chain(parts).collect();
        Some(Self { kind, volume, files, data_track })
    }
}
