//! The table of published fingerprints, and the means to take new ones.

use std::collections::HashMap;
use std::io::Write;
use std::sync::LazyLock;

use md5::Md5;
use sha1::Sha1;
use sha2::{Digest, Sha256};
use vestige_asset::{Source, limits, text};
use vestige_vfs::Node;

use crate::{Game, unpacked_bytes};

/// Rows without a name are of files that fit on a floppy, so no larger file is tried against them.
const LARGEST_UNNAMED: u64 = 1 << 20;

pub(super) const TABLE: &str = include_str!("identities.tsv");
pub(super) static PUBLISHED: LazyLock<Identities> = LazyLock::new(|| Identities::parse(TABLE));

/// What it takes to add a file to the table.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fingerprint {
    /// Its path in the game's tree.
    pub file: String,
    /// In bytes.
    pub size: u64,
    /// Of all of it.
    pub sha256: String,
    /// Of its first 5,000 bytes, which is how ScummVM knows files.
    pub md5_first_5000: String,
}

impl Fingerprint {
    pub(super) fn take(path: &str, node: &Node) -> Option<Self> {
        let bytes = node.open().ok()?;
        Some(Self {
            file: path.to_owned(),
            size: bytes.len(),
            sha256: Method::Sha256.apply(&bytes)?,
            md5_first_5000: Method::Md5Of5000.apply(&bytes)?,
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Method {
    Md5Of5000,
    Md5,
    Sha1,
    Sha256,
}

impl Method {
    fn apply(self, bytes: &Source) -> Option<String> {
        fn digest<D: Digest + Write>(bytes: &Source) -> Option<String> {
            limits::UNPACKED.check(bytes.len()).ok()?;
            let mut digest = D::new();
            bytes.copy_to(&mut digest).ok()?;
            Some(text::hex(&digest.finalize()))
        }
        match self {
            Self::Md5Of5000 => digest::<Md5>(&bytes.clamp(0, 5000)),
            Self::Md5 => digest::<Md5>(bytes),
            Self::Sha1 => digest::<Sha1>(bytes),
            Self::Sha256 => digest::<Sha256>(bytes),
        }
    }
}

/// One row of the table.
pub(super) struct Identity {
    pub(super) game: Game,
    pub(super) editions: Vec<&'static str>,
    name: Option<&'static str>,
    size: Option<u64>,
    hash: Option<(Method, &'static str)>,
    pub(super) recorded_as: &'static str,
}

impl Identity {
    fn parse(line: &'static str) -> Option<Self> {
        let cells: Vec<&str> = line.split('\t').collect();
        let [game, editions, name, size, method, hash, recorded_as, _source] = cells[..] else {
            return None;
        };
        let given = |cell: &'static str| Some(cell).filter(|cell| *cell != "-");
        let method = match method {
            "size" => None,
            "md5-first-5000" => Some(Method::Md5Of5000),
            "md5" => Some(Method::Md5),
            "sha1" => Some(Method::Sha1),
            "sha256" => Some(Method::Sha256),
            _ => return None,
        };
        Some(Self {
            game: Game::ALL.into_iter().find(|other| other.id() == game)?,
            editions: given(editions).map_or(Vec::new(), |ids| ids.split(',').collect()),
            name: given(name),
            size: given(size).map(str::parse).transpose().ok()?,
            hash: method.map(|method| (method, hash)),
            recorded_as,
        })
    }

    pub(super) fn has_hash(&self) -> bool {
        self.hash.is_some()
    }
}

pub(super) struct Identities(pub(super) Vec<Identity>);

impl Identities {
    pub(super) fn parse(table: &'static str) -> Self {
        let lines = table.lines().filter(|line| !line.starts_with('#'));
        let mut rows: Vec<Identity> = lines.filter_map(Identity::parse).collect();
        // A hash says more than a size, so it is tried first.
        rows.sort_by_key(|row| !row.has_hash());
        Self(rows)
    }

    /// The row for the file at `path`, as it is stored or once it is unpacked.
    pub(super) fn recognise(&self, game: Game, path: &str, node: &Node) -> Option<&Identity> {
        let size = node.size()?;
        let is_eligible = |row: &&Identity| {
            row.game == game
                && row.name.map_or(size <= LARGEST_UNNAMED, |name| name.eq_ignore_ascii_case(path))
        };
        let rows: Vec<&Identity> = self.0.iter().filter(is_eligible).collect();
        let search = |size: u64, bytes: Option<&Source>| {
            let mut taken = HashMap::new();
            let mut has_hash = |(method, hash): (Method, &str)| {
                taken.entry(method).or_insert_with(|| method.apply(bytes?)).as_deref() == Some(hash)
            };
            rows.iter().copied().find(|row| {
                row.size.is_none_or(|wanted| wanted == size) && row.hash.is_none_or(&mut has_hash)
            })
        };
        rows.first()?;
        search(size, node.open().ok().as_ref()).or_else(|| {
            let (bytes, _) =
                (size <= LARGEST_UNNAMED).then(|| unpacked_bytes(node, None).ok())??;
            let was_packed = bytes.len() != size && bytes.len() <= LARGEST_UNNAMED;
            was_packed.then(|| search(bytes.len(), Some(&bytes)))?
        })
    }
}
