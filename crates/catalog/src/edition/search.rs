//! Looks through folders, discs, floppies and archives for the places where games are.

use vestige_vfs::{Folder, Node};

use super::Survey;
use super::exhibits::fits;
use super::identities::{Identities, PUBLISHED};
use super::verdict::{Site, is_recorded, judge};
use crate::install::{Kind, Medium, as_folder, has, markers};
use crate::verify::path_below;
use crate::{Budget, Game, Install, Thing};

/// Folders and containers, one inside another.
const DEPTH: u32 = 16;
/// Opening a disc, floppy or archive costs about as much as looking at so many files.
const COST_OF_MEDIUM: usize = 50;

/// Our own sample disc is laid out like Time Commando's, but is no copy of it.
const SAMPLE_VOLUME: &str = "VESTIGE";

/// The games that spread their files over many folders, and have markers in several of them.
const SCATTERED: [Game; 2] = [Game::Captive, Game::Liberation];

pub(crate) struct Search<'a> {
    pub(super) table: &'a Identities,
    entries_left: usize,
    is_cut_short: bool,
}

/// Where a search stands.
#[derive(Clone, Copy)]
struct Place<'a> {
    node: &'a Node,
    /// The nearest around it.
    medium: Option<&'a Medium>,
    budget: &'a Budget,
    depth: u32,
}

impl Place<'_> {
    /// The kind of medium that this is the top of.
    fn top_of(&self) -> Option<Kind> {
        self.medium.filter(|_| self.node.size().is_some()).map(|medium| medium.kind)
    }

    fn site(&self, install: Install, markers: Vec<(Game, String)>) -> Site {
        let path = self.node.path().to_owned();
        Site { game: install.game(), path, installs: vec![install], markers }
    }
}

impl Search<'_> {
    /// A search that gives up after so many files and folders.
    pub(crate) fn new(entries: usize) -> Self {
        Self { table: &PUBLISHED, entries_left: entries, is_cut_short: false }
    }

    pub(crate) fn run(mut self, thing: &Thing) -> Survey {
        let top = Place { node: &thing.node, medium: None, budget: &Budget::default(), depth: 0 };
        let sites = match (as_folder(&thing.node), Medium::of(thing)) {
            (Some(folder), _) => self.folder(&folder, top),
            (_, Some(medium)) => self.medium(thing, &medium, top),
            _ => Vec::new(),
        };
        let below = |site: Site| Site { path: path_below(thing.node.path(), &site.path), ..site };
        let copies = sites.into_iter().map(|site| judge(below(site), self.table)).collect();
        Survey { copies, is_cut_short: self.is_cut_short }
    }

    fn medium(&mut self, thing: &Thing, medium: &Medium, place: Place) -> Vec<Site> {
        let (Ok(budget), Ok(root)) = (place.budget.admit(thing), thing.enter()) else {
            return Vec::new();
        };
        let place = Place { medium: Some(medium), budget: &budget, ..place };
        let mut sites = self.folder(&root, place);
        if medium.volume.as_deref() == Some(SAMPLE_VOLUME) {
            sites.retain(|site| site.game != Game::TimeCommando);
        }
        if sites.is_empty() {
            let unmarked = self.unmarked(&root, medium);
            sites.extend(unmarked.map(|install| place.site(install, Vec::new())));
        }
        sites
    }

    /// A medium with no marker among its files may have a telling name, or be in the table.
    fn unmarked(&self, root: &Folder, medium: &Medium) -> Option<Install> {
        let install = |game: Game| Install::plain(game, root, Some(medium));
        match medium.volume.as_deref().unwrap_or_default() {
            name if fits(name, "CaptiveII_Disk*") => Some(install(Game::Liberation)),
            "TIMECOMM" => Some(install(Game::TimeCommando)),
            _ if medium.kind.is_floppy() => {
                SCATTERED.map(install).into_iter().find(|install| is_recorded(install, self.table))
            }
            _ => None,
        }
    }

    fn folder(&mut self, folder: &Folder, place: Place) -> Vec<Site> {
        let is_disc = place.top_of() == Some(Kind::Disc) || has(folder, "CD_LBA");
        let merged = Install::of_store(folder)
            .or_else(|| is_disc.then(|| Install::of_disc(folder, place.medium)).flatten());
        let names = markers(merged.as_ref().map_or(folder, Install::folder)).into_iter();
        let names: Vec<_> = names.map(|(game, node)| (game, node.name().to_owned())).collect();
        let install = |game: Game| match &merged {
            Some(merged) if merged.game() == game => Some(merged.clone()),
            _ if names.iter().any(|(other, _)| *other == game) => {
                Some(Install::plain(game, folder, place.medium))
            }
            _ => None,
        };
        let here = Game::ALL.into_iter().filter_map(install);
        let mut sites: Vec<Site> = here.map(|install| place.site(install, names.clone())).collect();
        let mut nodes = folder.things().unwrap_or_default();
        nodes.retain(|node| !merged.as_ref().is_some_and(|merged| merged.is_made_of(node.name())));
        let mut below: Vec<Site> = nodes.iter().flat_map(|node| self.entry(node, place)).collect();
        for game in SCATTERED {
            gather(game, &mut sites, &mut below, folder, place);
        }
        sites.extend(join_floppies(below, place));
        sites
    }

    fn entry(&mut self, node: &Node, above: Place) -> Vec<Site> {
        if self.entries_left == 0 || above.depth == DEPTH {
            self.is_cut_short = true;
            return Vec::new();
        }
        self.entries_left -= 1;
        let place = Place { node, depth: above.depth + 1, ..above };
        if let Some(folder) = as_folder(node) {
            return self.folder(&folder, place);
        }
        let opened = place.budget.check().ok().and_then(|()| Medium::candidate(node, |_| true));
        let Some(thing) = opened else { return Vec::new() };
        let Some(medium) = Medium::of(&thing) else {
            place.budget.count_unpacking(&thing);
            return Vec::new();
        };
        self.entries_left = self.entries_left.saturating_sub(COST_OF_MEDIUM);
        self.medium(&thing, &medium, place)
    }
}

/// Makes one site of `folder` and the sites of `game` in its subfolders, if they are one copy.
fn gather(game: Game, here: &mut Vec<Site>, below: &mut Vec<Site>, folder: &Folder, at: Place) {
    fn medium_path(medium: Option<&Medium>) -> Option<&str> {
        medium.map(|medium| medium.files[0].path())
    }
    let is_part = |site: &Site| {
        site.game == game && medium_path(site.installs[0].medium()) == medium_path(at.medium)
    };
    let has_program = |site: &&Site| site.markers.iter().any(|(_, name)| fits(name, "captiveII"));
    let parts: Vec<&Site> = below.iter().filter(|site| is_part(site)).collect();
    let programs = parts.iter().copied().filter(has_program).count();
    let is_whole_medium = at
        .top_of()
        .is_some_and(|kind| kind.is_floppy() || (kind == Kind::Disc && game == Game::Liberation));
    let are_pieces = game == Game::Liberation && parts.len() > 1 && programs <= 1;
    let own = here.iter().position(|site| site.game == game);
    if parts.is_empty() || !(own.is_some() || is_whole_medium || are_pieces) {
        return;
    }
    let own = own.unwrap_or_else(|| {
        here.push(at.site(Install::plain(game, folder, at.medium), Vec::new()));
        here.len() - 1
    });
    let names = below.extract_if(.., |site| is_part(site)).flat_map(|site| site.markers);
    here[own].markers.extend(names.filter(|(other, _)| *other == game));
}

/// Liberation's floppies are one copy, as long as no volume comes twice.
fn join_floppies(sites: Vec<Site>, place: Place) -> Vec<Site> {
    let volumes = |site: &Site| -> Option<Vec<String>> {
        let volume = |install: &Install| {
            let is_liberation = install.game() == Game::Liberation;
            install
                .medium()
                .filter(|medium| is_liberation && medium.kind.is_floppy())?
                .volume
                .clone()
        };
        site.installs.iter().map(volume).collect()
    };
    let mut joined: Vec<Site> = Vec::new();
    for site in sites {
        let has_room = |set: &&mut Site| match (volumes(set), volumes(&site)) {
            (Some(old), Some(new)) => new.iter().all(|volume| !old.contains(volume)),
            _ => false,
        };
        match joined.iter_mut().find(has_room) {
            Some(set) => {
                set.path = place.node.path().to_owned();
                set.installs.extend(site.installs);
                set.markers.extend(site.markers);
            }
            None => joined.push(site),
        }
    }
    joined
}
