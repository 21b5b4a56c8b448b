//! Weighs the evidence about one copy of a game.

use super::exhibits::{Exhibits, fits};
use super::identities::{Fingerprint, Identities, Identity};
use super::known::{Need, key_files, usual_needs};
use super::{Edition, Evidence, GameCopy, clues};
use crate::{Game, Install, Music};

/// How many files a piece of evidence names before it only counts them.
const NAMED: usize = 3;

/// A place where a game has been noticed.
pub(super) struct Site {
    pub(super) game: Game,
    pub(super) path: String,
    pub(super) installs: Vec<Install>,
    /// The names that gave it away, and those of other games in the same folder.
    pub(super) markers: Vec<(Game, String)>,
}

pub(super) fn judge(site: Site, table: &Identities) -> GameCopy {
    let Site { game, path, installs, markers } = site;
    let exhibits = Exhibits::of(&installs);
    let (matches, unrecorded) = fingerprints(game, &exhibits, table);
    let marked = |game: Game, words: &str| {
        let names = markers.iter().filter(|(other, _)| *other == game).map(|(_, name)| &**name);
        let names: Vec<&str> = names.collect();
        let fact = format!("{words} {}", listed(&names));
        (!names.is_empty()).then_some(Evidence { fact, editions: Vec::new() })
    };
    let mut found: Vec<Evidence> = marked(game, "marked by").into_iter().collect();
    found.extend(clues::read(game, &exhibits).into_iter().chain(matches));
    let candidates = best_editions(game, &found);
    let agrees = |evidence: &Evidence| candidates.iter().all(|one| one.allows(&evidence.editions));
    let (mut evidence, mut conflicts): (Vec<_>, Vec<_>) = found.into_iter().partition(agrees);
    if let Some(claim) = clues::claim(&exhibits).filter(|_| game == Game::Lba2) {
        // It has had no part in choosing the candidates, so it need not fit them all.
        let fits = agrees(&claim) || candidates.iter().any(|one| one.allows(&claim.editions));
        if fits { evidence.push(claim) } else { conflicts.push(claim) }
    }
    for other in Game::ALL.into_iter().filter(|other| *other != game) {
        conflicts.extend(marked(other, &format!("the folder also has files of {}:", other.name())));
    }
    let lacks = |needs: &[Need]| missing(needs, &exhibits, &installs);
    let mut lists = candidates.iter().map(|edition| lacks(edition.needs));
    let mut missing = lists.next().unwrap_or_else(|| lacks(usual_needs(game)));
    lists.for_each(|other| missing.retain(|name| other.contains(name)));
    GameCopy { game, path, candidates, evidence, conflicts, missing, unrecorded, installs }
}

/// Whether any file is in the table.
pub(super) fn is_recorded(install: &Install, table: &Identities) -> bool {
    let exhibits = Exhibits::of(std::slice::from_ref(install));
    exhibits.files_like("*").any(|(at, node)| table.recognise(install.game(), at, node).is_some())
}

/// The table's word on the files that it has, and the fingerprints of key files that it lacks.
fn fingerprints(
    game: Game,
    exhibits: &Exhibits,
    table: &Identities,
) -> (Vec<Evidence>, Vec<Fingerprint>) {
    let (mut groups, mut unrecorded) = (Vec::<(&Identity, Vec<&str>)>::new(), Vec::new());
    let says = |row: &Identity| (row.recorded_as, row.has_hash(), row.editions.clone());
    for (path, node) in exhibits.files_like("*") {
        let Some(row) = table.recognise(game, path, node) else {
            let is_key = key_files(game).split(' ').any(|pattern| fits(path, pattern));
            unrecorded.extend(is_key.then(|| Fingerprint::take(path, node)).flatten());
            continue;
        };
        match groups.iter_mut().find(|(other, _)| says(other) == says(row)) {
            Some((_, paths)) => paths.push(path),
            None => groups.push((row, vec![path])),
        }
    }
    let evidence = |(row, paths): (&Identity, Vec<&str>)| {
        let measure = if row.has_hash() { "hash" } else { "size" };
        let fact = format!("{measure} of {} recorded as \"{}\"", listed(&paths), row.recorded_as);
        Evidence { fact, editions: row.editions.clone() }
    };
    (groups.into_iter().map(evidence).collect(), unrecorded)
}

/// Of the editions that something points to, those that the least speaks against. An edition that
/// is only mentioned along with others gives way to one that is mentioned more often.
fn best_editions(game: Game, evidence: &[Evidence]) -> Vec<&'static Edition> {
    let count = |test: &dyn Fn(&[&str]) -> bool| {
        evidence.iter().filter(|evidence| test(&evidence.editions)).count()
    };
    let score = |edition: &Edition| {
        let mentions = count(&|ids| ids.contains(&edition.id));
        (mentions > 0).then(|| {
            let is_singled_out = count(&|ids| ids == [edition.id]) > 0;
            (count(&|ids| edition.allows(ids)), is_singled_out || mentions > 1)
        })
    };
    let best = Edition::all_of(game).filter_map(score).max();
    Edition::all_of(game).filter(|edition| best.is_some() && score(edition) == best).collect()
}

fn missing(needs: &[Need], exhibits: &Exhibits, installs: &[Install]) -> Vec<String> {
    let absent = |mut patterns: Vec<String>| {
        patterns.retain(|pattern| exhibits.find(pattern).is_none());
        patterns
    };
    let lacks = |need: &Need| match need {
        Need::Files(patterns) => absent(patterns.split(' ').map(str::to_owned).collect()),
        Need::Islands(names) => {
            let files = |name| ["ILE", "OBL"].map(|extension| format!("{name}.{extension}"));
            absent(names.split(' ').flat_map(files).collect())
        }
        // Files that have been copied off their floppies no longer say which they came from.
        Need::Floppies(_) if exhibits.find("volume CaptiveII_Disk*").is_none() => Vec::new(),
        Need::Floppies(count) => {
            absent((1..=*count).map(|number| format!("volume CaptiveII_Disk{number}")).collect())
        }
        Need::Recordings => installs.iter().flat_map(missing_music).collect(),
    };
    needs.iter().flat_map(lacks).collect()
}

fn missing_music(install: &Install) -> Vec<String> {
    let all = Music::all_of(install.game());
    let absent: Vec<&Music> = all.iter().filter(|music| install.music(**music).is_none()).collect();
    if absent.len() == all.len() {
        return vec!["all recorded music".to_owned()];
    }
    absent.iter().map(|music| format!("music {}", music.stems()[0])).collect()
}

fn listed(names: &[&str]) -> String {
    match names.len().checked_sub(NAMED) {
        Some(more @ 2..) => format!("{} and {more} more", names[..NAMED].join(", ")),
        _ => names.join(", "),
    }
}
