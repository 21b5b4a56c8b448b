//! Looks through the whole tree, opening containers as it goes.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use vestige_asset::text::{counted, fold};
use vestige_catalog::Kind;

use super::item::{Glance, Item};
use super::jobs::{Errand, Job, Lane, Workers};

/// Far more than any disc holds. It bounds what is remembered of a whole hard disk.
const MOST_ITEMS: usize = 500_000;
/// The bytes of text that a search may leave in memory. An archive can repeat one text without end.
const MOST_TEXT: usize = 256 << 20;
const REPAINT: Duration = Duration::from_millis(100);

/// Which things a search keeps, besides by their words.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Sieve {
    #[default]
    All,
    Only(Kind),
    Damaged,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Query {
    pub(super) words: String,
    pub(super) sieve: Sieve,
}

/// A search under way, or done.
pub(super) struct Search {
    /// Gives whether everything was looked at.
    job: Job<bool>,
    coming: Receiver<Arc<Item>>,
    /// The shallowest first, so that nothing waits behind an archive of bricks.
    pub(super) found: Vec<Arc<Item>>,
}

impl Query {
    /// Each word must be in the path, the title or the format; or all of them together in the text.
    fn matches(&self, path: &str, glance: &Glance) -> bool {
        let passes = match self.sieve {
            Sieve::All => true,
            Sieve::Only(kind) => glance.kind == kind,
            Sieve::Damaged => glance.is_damaged,
        };
        let title = glance.title.as_deref().unwrap_or_default();
        let names = fold(&format!("{path} {title} {}", glance.format));
        let is_named = self.words.split_whitespace().all(|word| names.contains(word));
        passes && (is_named || glance.words.contains(&self.words))
    }
}

impl Search {
    /// `None` if the query asks for nothing.
    pub(super) fn start(query: &Query, top: Arc<Item>, workers: &Workers) -> Option<Self> {
        let query = Query { words: fold(query.words.trim()), sieve: query.sieve };
        (query != Query::default()).then(|| {
            let (report, coming) = channel();
            let work = move |errand| Ok(walk(&query, &top, MOST_ITEMS, &report, &errand));
            Self { job: workers.start(Lane::Alone, work), coming, found: Vec::new() }
        })
    }

    /// Takes in what has been found, and says how it stands.
    pub(super) fn update(&mut self) -> String {
        let is_whole = self.job.get().map(|outcome| *outcome == Ok(true));
        self.found.extend(self.coming.try_iter());
        let count = counted(self.found.len(), "result");
        match is_whole {
            None => format!("{count} so far…"),
            Some(true) => count,
            Some(false) => format!("{count}; there was too much to look at it all"),
        }
    }
}

/// Gives whether everything was looked at. `room` is for the things below `top`.
fn walk(
    query: &Query,
    top: &Arc<Item>,
    mut room: usize,
    report: &Sender<Arc<Item>>,
    errand: &Errand,
) -> bool {
    let (mut waiting, mut text) = (VecDeque::from([top.clone()]), 0);
    let mut is_whole = true;
    while errand.is_wanted() && text <= MOST_TEXT {
        let Some(item) = waiting.pop_front() else { return is_whole };
        text += item.glance().words.len();
        if item.glance().kind == Kind::Container {
            let items = if room > 0 { &item.inside().items[..] } else { &[] };
            is_whole &= items.len() < room;
            waiting.extend(items.iter().take(room).cloned());
            room = room.saturating_sub(items.len());
        }
        let below = item.path.get(top.path.len()..).filter(|below| !below.is_empty());
        if query.matches(below.unwrap_or(&item.name), item.glance()) {
            report.send(item).ok();
            errand.context.request_repaint_after(REPAINT);
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use eframe::egui::Context;
    use vestige_asset::{Entry, Listing, Source};
    use vestige_catalog::Thing;
    use vestige_vfs::Node;

    use super::*;

    #[test]
    fn a_search_that_runs_out_of_room_says_so_and_keeps_what_it_has_found() {
        let files = ["note1", "note2", "note3"].map(|name| Entry::new(name, Source::repeat(0, 1)));
        let folder = Node::alone(Entry::new("top", Listing::from(files.to_vec())));
        let [top, _] = Item::plant(Thing::examine(&folder, None));
        let workers = Workers::new(&Context::default());
        let search = |room| {
            let (top, (report, found), (tell, told)) = (top.clone(), channel(), channel());
            let query = Query { words: "note".to_owned(), sieve: Sieve::All };
            let work = move |errand| Ok(tell.send(walk(&query, &top, room, &report, &errand)));
            let _job = workers.start(Lane::Alone, work);
            (told.recv().unwrap(), found.iter().count())
        };
        assert_eq!([2, 4].map(search), [(false, 2), (true, 3)]);
    }
}
