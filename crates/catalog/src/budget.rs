//! Bounds what one file on disk may turn into, which stops archives of archives of zeros.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use vestige_asset::limits::{self, Limit};
use vestige_asset::{Asset, Content, Result};
use vestige_vfs::Node;

use crate::Thing;

/// What the sizes in a container add up to, through its folders but not into its files.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Contents {
    /// The number of files.
    pub files: u64,
    /// Their stated sizes.
    pub bytes: u64,
}

impl Contents {
    /// Of an entry.
    pub fn of(content: &Content) -> Self {
        match content {
            Content::File(file) => Self { files: 1, bytes: file.size() },
            Content::Folder(container) => {
                let entries = container.list().map(|listing| listing.entries).unwrap_or_default();
                entries.iter().map(|entry| Self::of(&entry.content)).fold(
                    Self::default(),
                    |sum, part| Self {
                        files: sum.files + part.files,
                        bytes: sum.bytes.saturating_add(part.bytes),
                    },
                )
            }
            Content::Link(_) | Content::Broken(_) => Self::default(),
        }
    }

    /// Of what a file unpacks to.
    pub fn inside(thing: &Thing) -> Self {
        match (thing.asset(), &thing.bytes) {
            (Some(Asset::Container(container)), _) => Self::of(&Content::Folder(container.clone())),
            (Some(Asset::Sounds(sounds)), _) => {
                Self { files: 0, bytes: sounds.iter().map(|sound| sound.samples.len()).sum() }
            }
            (_, Some(bytes)) if !thing.packing.is_empty() => Self { files: 0, bytes: bytes.len() },
            _ => Self::default(),
        }
    }
}

/// What a walk has met so far in the file on disk that it is in, if it is in one.
#[derive(Clone, Default)]
pub struct Budget(Option<Arc<Account>>);

struct Account {
    byte_limit: Limit,
    bytes: AtomicU64,
    files: AtomicU64,
}

impl Budget {
    /// Counts what `thing` holds before any of it is unpacked, and gives the budget for its inside.
    pub fn admit(&self, thing: &Thing) -> Result<Self> {
        let Some(size) = thing.node.size() else { return Ok(self.clone()) };
        let account = self.0.clone().unwrap_or_else(|| {
            // A cue sheet is tiny, but its disc is not.
            let parts = if thing.is_container() { thing.node.parts() } else { Vec::new() };
            let byte_limit =
                limits::total_output(size + parts.iter().filter_map(Node::size).sum::<u64>());
            Arc::new(Account { byte_limit, bytes: 0.into(), files: 0.into() })
        });
        let more = Contents::inside(thing);
        if more != Contents::default() {
            // A claim that is too large by itself is not counted, so that it costs only its own entry.
            let add = |total: &AtomicU64, more: u64, limit: Limit| {
                limit.check(more).and_then(|()| limit.check(total.fetch_add(more, Relaxed) + more))
            };
            add(&account.bytes, more.bytes, account.byte_limit)
                .and_then(|()| add(&account.files, more.files, limits::TOTAL_ENTRIES))
                .map_err(|error| error.in_format(thing.format_id()).in_path(thing.node.path()))?;
        }
        Ok(Self(Some(account)))
    }
}
