//! Bounds what one file on disk may turn into, which stops archives of archives of zeros.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use vestige_asset::limits::{self, Limit};
use vestige_asset::{Asset, Content, ErrorKind, MovieShape, Pcm, Result, Sound};
use vestige_vfs::Node;

use crate::{Role, Thing};

/// A movie's pixels and a song's samples are not held in its file, and honest ones are many. So
/// this many of their bytes count as one.
const DISCOUNT: u64 = 8;

/// What the sizes in a container add up to, through its folders but not into its files.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Contents {
    /// The number of files.
    pub files: u64,
    /// Their stated sizes.
    pub bytes: u64,
    /// Folders, links and entries that cannot be read.
    others: u64,
}

impl Contents {
    const OTHER: Self = Self { files: 0, bytes: 0, others: 1 };

    /// Of an entry.
    pub fn of(content: &Content) -> Self {
        Self::down_to(content, limits::DEPTH.most)
    }

    fn down_to(content: &Content, depth: u64) -> Self {
        match content {
            Content::File(file) => Self { files: 1, bytes: file.size(), others: 0 },
            Content::Folder(container) if depth > 0 => {
                let entries = container.list().map(|listing| listing.entries).unwrap_or_default();
                let parts = entries.iter().map(|entry| Self::down_to(&entry.content, depth - 1));
                parts.fold(Self::OTHER, |sum, part| Self {
                    files: sum.files + part.files,
                    bytes: sum.bytes.saturating_add(part.bytes),
                    others: sum.others + part.others,
                })
            }
            _ => Self::OTHER,
        }
    }

    /// Of what a file unpacks to.
    pub fn inside(thing: &Thing) -> Self {
        let bytes = match (thing.asset(), &thing.bytes) {
            (Some(Asset::Container(container)), _) => {
                return Self::of(&Content::Folder(container.clone()));
            }
            (Some(Asset::Sounds(sounds)), _) => sound_bytes(sounds),
            (_, Some(bytes)) if !thing.packing.is_empty() => bytes.len(),
            _ => 0,
        };
        Self { bytes, ..Self::default() }
    }
}

fn sound_bytes(sounds: &[Sound]) -> u64 {
    sounds.iter().map(|sound| sound.samples.len()).fold(0, u64::saturating_add)
}

/// What playing `part` gives.
fn played_bytes(part: &Asset) -> u64 {
    match part {
        Asset::Movie(movie) => {
            let MovieShape { width, height, frames, .. } = movie.shape();
            let pixels = ((width * height) as u64).saturating_mul(frames as u64);
            pixels.saturating_add(sound_bytes(&movie.sounds()))
        }
        Asset::Songs(songs) => {
            let seconds = songs.iter().map(|song| song.timeline().1 / 1_000_000);
            // Any more is refused when it is to be played.
            let seconds = seconds.fold(0, u64::saturating_add).min(limits::MUSIC.most);
            seconds * u64::from(Pcm::CD.rate) * Pcm::CD.frame_bytes()
        }
        _ => 0,
    }
}

/// What a walk has met so far in the file on disk that it is in, if it is in one.
#[derive(Clone, Default)]
pub struct Budget(Option<Arc<Account>>);

struct Account {
    bytes: Total,
    entries: Total,
}

struct Total(Limit, AtomicU64);

impl Total {
    /// A claim that is too large by itself is not counted, so that it costs only its own entry.
    fn add(&self, more: u64) -> Result<()> {
        self.0.check(more)?;
        if more == 0 { Ok(()) } else { self.0.check(self.1.fetch_add(more, Relaxed) + more) }
    }

    fn check(&self) -> Result<()> {
        self.0.check(self.1.load(Relaxed))
    }
}

impl Budget {
    /// Counts what `thing` holds before any of it is unpacked, and gives the budget for its inside.
    pub fn admit(&self, thing: &Thing) -> Result<Self> {
        let Some(size) = thing.node.size() else { return Ok(self.clone()) };
        let account = self.0.clone().unwrap_or_else(|| {
            // A cue sheet is tiny, but its disc is not.
            let parts = if thing.is_container() { thing.node.parts() } else { Vec::new() };
            let size = parts.iter().filter_map(Node::size).fold(size, u64::saturating_add);
            let bytes = Total(limits::total_output(size), 0.into());
            Arc::new(Account { bytes, entries: Total(limits::total_entries(size), 0.into()) })
        });
        let Contents { files, bytes, others } = Contents::inside(thing);
        let played = thing.parts().iter().map(|part| played_bytes(part) / DISCOUNT);
        let bytes = played.fold(bytes, u64::saturating_add);
        let most = account.bytes.0.most;
        let is_given_up = thing.format.is_some_and(|format| format.role == Role::Packing)
            && thing.faults.iter().any(|fault| fault.kind() == ErrorKind::OverLimit);
        if is_given_up || (bytes > most && !thing.packing.is_empty()) {
            // Examining it has unpacked it already, which must not happen many more times.
            account.bytes.add(most / 4).ok();
        }
        let counted = account.bytes.add(bytes).and_then(|()| account.entries.add(files + others));
        counted.map_err(|error| error.in_format(thing.format_id()).in_path(thing.node.path()))?;
        Ok(Self(Some(account)))
    }

    /// For a walk that will not go into `thing`: counts what examining it has unpacked.
    pub fn count_unpacking(&self, thing: &Thing) {
        if !thing.packing.is_empty() || thing.format.is_some_and(|it| it.role == Role::Packing) {
            self.admit(thing).ok();
        }
    }

    /// Fails once more has been met than may be.
    pub fn check(&self) -> Result<()> {
        self.0.iter().try_for_each(|account| account.bytes.check().and(account.entries.check()))
    }

    /// [`Thing::examine_inside`], which may have to unpack the entry. So once the budget is spent,
    /// a file is left unread, with that as its fault.
    pub fn examine_inside(&self, container: &Thing, node: &Node) -> Thing {
        match self.check() {
            Err(spent) if node.size().is_some() => container.leave_unread(node, spent),
            _ => container.examine_inside(node),
        }
    }
}

#[cfg(test)]
mod tests {
    use vestige_asset::{Document, Entry, Listing, Song, Source, json};
    use vestige_formats::adeline::hqr::{self, Item, Slot};
    use vestige_formats::media::midi;

    use super::*;

    /// Verifies an archive of songs that each play for an hour.
    fn long_songs(count: usize) -> crate::Tally {
        let song = midi::write(&Song { ticks_per_beat: 1, tracks: vec![Vec::new()], end: 7200 });
        let slots = [vec![Item::stored(song).into()], vec![Slot::Repeat(0); count - 1]].concat();
        let file = Entry::new("SONGS.HQR", Source::from(hqr::write(&slots).unwrap()));
        crate::verify(&Thing::examine(&Node::alone(file), None), &())
    }

    #[test]
    fn what_is_played_counts_and_nothing_is_read_once_the_budget_is_spent() {
        assert!(long_songs(13).problems.is_empty());
        let tally = long_songs(500);
        assert_eq!((tally.formats["midi"].decoded, tally.problems.len()), (13, 487));
        assert!(tally.problems.iter().all(|it| it.error.kind() == ErrorKind::OverLimit));
        assert!(tally.formats["unknown"].failed > 0);
    }

    #[test]
    fn a_small_file_may_hold_fewer_entries() {
        let admits = |count| {
            let folders = vec![Entry::new("a", Listing::default()); count];
            let mut thing =
                Thing::examine(&Node::alone(Entry::new("x", Source::repeat(0, 9))), None);
            let container = Asset::Container(Arc::new(Listing::from(folders)));
            thing.document = Some(Document::with_fields(container, json!({})));
            Budget::default().admit(&thing).is_ok()
        };
        // Its top is a folder too.
        assert_eq!([99_999, 100_000].map(admits), [true, false]);
    }
}
