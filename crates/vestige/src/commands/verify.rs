//! `vestige verify`.

mod rehearsal;

use std::cmp::Reverse;

use rayon::prelude::*;
use rehearsal::Rehearsal;
use vestige_asset::{Error, Fields, Result, json};
use vestige_catalog::{
    Counts, Examples, GameCopy, Problem, Survey, Tally, View, find_games, verify,
};
use vestige_convert::error_fields;

use super::games;
use crate::arguments::Input;
use crate::console::{Console, counted};
use crate::progress::Bar;
use crate::table;

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// The text has this many rows of unknown entries and of oddities, the most numerous first.
const ROWS: usize = 30;

pub(crate) fn run(input: &Input, json: bool, console: &mut Console) -> Result<()> {
    let thing = input.examine(View::Merged)?;
    if let Some(refusal) = thing.refusal().filter(|_| thing.faults.is_empty()) {
        return Err(refusal);
    }
    // Only a folder of this machine looks different as it is stored.
    let is_merged = thing.node.size().is_none() && !thing.node.is_nested();
    let stored = is_merged.then(|| input.examine(View::Stored)).transpose()?;
    let play = || {
        let survey = find_games(stored.as_ref().unwrap_or(&thing));
        let copies = survey.copies.par_iter();
        (copies.filter_map(|copy| Rehearsal::of(copy, &input.path)).collect(), survey)
    };
    let (tally, (rehearsals, survey)) = rayon::join(|| verify(&thing, &Bar::new()), play);
    let report =
        Report { source: thing.node.name(), format: thing.format_id(), survey, tally, rehearsals };
    let printed =
        if json { console.print_json(&report.fields()) } else { console.print(&report.text()) };
    // The report has them all. This one brings the advice, and sets the status.
    console.errors(report.errors().next());
    printed
}

struct Report<'a> {
    source: &'a str,
    format: &'static str,
    survey: Survey,
    tally: Tally,
    rehearsals: Vec<Rehearsal>,
}

impl Report<'_> {
    /// What decoding has found or, failing that, playing, which would find the same again.
    fn errors(&self) -> impl Iterator<Item = &Error> {
        let in_play = self.rehearsals.iter().filter(|_| self.tally.problems.is_empty());
        let in_decoding = self.tally.problems.iter().map(|problem| &problem.error);
        in_decoding.chain(in_play.flat_map(Rehearsal::damage))
    }

    fn fields(&self) -> Fields {
        let Tally { formats, unknown, problems, oddities } = &self.tally;
        let counts = |(format, counts): (&&str, &Counts)| {
            let Counts { decoded, failed, not_read } = counts;
            json!({ "format": format, "decoded": decoded, "failed": failed, "not_read": not_read })
        };
        let archive = |(path, seen): (&String, &Examples)| {
            json!({
                "path": path,
                "count": seen.count,
                "examples": seen.first,
            })
        };
        let oddity = |((format, wording), seen): (&(&str, String), &Examples)| {
            let Examples { count, first } = seen;
            json!({ "format": format, "wording": wording, "count": count, "examples": first })
        };
        let Self { source, format, .. } = self;
        let mut fields =
            json!({ "version": VERSION, "source": source, "format": format, "games": [] });
        games::add_fields(&self.survey, &mut fields);
        fields["formats"] = formats.iter().map(counts).collect();
        fields["unknown"] = unknown.iter().map(archive).collect();
        fields["errors"] = problems.iter().map(problem_fields).collect();
        fields["oddities"] = oddities.iter().map(oddity).collect();
        fields["played"] = self.rehearsals.iter().map(Rehearsal::fields).collect();
        fields
    }

    fn text(&self) -> String {
        let title = format!("vestige {VERSION} verified {} ({})", self.source, self.format);
        [
            table::render(&[vec![title]], 0, |_| false),
            games::render(&self.survey),
            self.formats(),
            self.unknown(),
            section("Errors", self.tally.problems.iter().map(problem_row).collect()),
            self.oddities(),
            self.rehearsals.iter().map(Rehearsal::text).collect(),
            self.survey.copies.iter().map(fingerprints).collect(),
            self.summary(),
        ]
        .concat()
    }

    fn formats(&self) -> String {
        let heading = ["format", "decoded", "failed", "not read"].map(str::to_owned).to_vec();
        let row = |(format, counts): (&&str, &Counts)| {
            let numbers = [counts.decoded, counts.failed, counts.not_read].map(|n| n.to_string());
            [format.to_string()].into_iter().chain(numbers).collect()
        };
        let mut formats: Vec<_> = self.tally.formats.iter().collect();
        formats.sort_by_key(|(format, _)| **format == "unknown");
        let rows: Vec<_> = [heading].into_iter().chain(formats.into_iter().map(row)).collect();
        format!("\nEntries\n{}", table::render(&rows, 2, |column| column > 0))
    }

    fn unknown(&self) -> String {
        let row = |(archive, Examples { count, first }): (&String, &Examples)| {
            // Paths take more room than indices.
            let shown = if first.iter().all(|name| name.len() < 8) { first.len() } else { 3 };
            let mut names: Vec<&str> = first.iter().take(shown).map(String::as_str).collect();
            names.extend((*count > names.len() as u64).then_some("..."));
            (*count, vec![archive.clone(), names.join(", ")])
        };
        ranked("Of unknown format", self.tally.unknown.iter().map(row).collect())
    }

    fn oddities(&self) -> String {
        let row = |((format, _), Examples { count, first }): (&(&str, String), &Examples)| {
            (*count, vec![format.to_string(), first[0].clone()])
        };
        ranked(
            "Oddities, with the first of each kind",
            self.tally.oddities.iter().map(row).collect(),
        )
    }

    fn summary(&self) -> String {
        let Counts { decoded, failed, not_read } = self.tally.total();
        let missing: usize = self.survey.copies.iter().map(|copy| copy.missing.len()).sum();
        let verdict = match (self.errors().count(), missing) {
            (0, 0) => "Nothing is damaged.".to_owned(),
            (0, _) => "Nothing is damaged; missing files do not count as damage.".to_owned(),
            (errors, _) => format!("{}.", counted(errors, "error")),
        };
        format!("\n{decoded} decoded, {failed} failed, {not_read} not read. {verdict}\n")
    }
}

fn problem_fields(problem: &Problem) -> Fields {
    let mut fields = error_fields(&problem.error);
    fields["message"] = problem.message().into();
    fields["path"] = problem.path.as_str().into();
    fields
}

fn problem_row(problem: &Problem) -> Vec<String> {
    let Problem { path, error } = problem;
    let place = error.format().map(str::to_owned).into_iter();
    let place: Vec<_> =
        place.chain(error.offset().map(|offset| format!("byte {offset}"))).collect();
    let place = if place.is_empty() { String::new() } else { format!(" ({})", place.join(", ")) };
    vec![format!("{path}: {}{place}: {}", error.kind().id(), problem.message())]
}

fn fingerprints(copy: &GameCopy) -> String {
    let rows = copy.unrecorded.iter().map(|one| {
        vec![one.file.clone(), one.size.to_string(), one.md5_first_5000.clone(), one.sha256.clone()]
    });
    let title = "size, MD5 of the first 5,000 bytes, SHA-256";
    section(&format!("Unrecorded files of {} ({title})", copy.game.name()), rows.collect())
}

/// Nothing, if there are no rows.
fn section(title: &str, rows: Vec<Vec<String>>) -> String {
    if rows.is_empty() {
        return String::new();
    }
    let is_number = |column: usize| rows.iter().all(|row| row[column].parse::<u64>().is_ok());
    format!("\n{title}\n{}", table::render(&rows, 2, is_number))
}

/// A section of the rows with the highest counts.
fn ranked(title: &str, mut rows: Vec<(u64, Vec<String>)>) -> String {
    rows.sort_by_key(|(count, _)| Reverse(*count));
    let more = rows.split_off(rows.len().min(ROWS)).len();
    let rows = rows.into_iter().map(|(count, cells)| [vec![count.to_string()], cells].concat());
    let text = section(title, rows.collect());
    if more == 0 { text } else { format!("{text}  and {more} more; --json gives them all\n") }
}
