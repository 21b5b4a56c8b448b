//! Every row of the two script languages, and every keyframe action.
//!
//! The tables have a case a line, with `|` between columns and `;` for a new line of script. The
//! expected facts were worked out by hand from the original's source. Its random numbers are
//! 10113, 17515 and 31051 by the time that a case runs.

mod actions;
mod conditions;
mod life;
mod stage;
mod track;

use stage::{DOOR, FIGURE, Performance};
use vestige_formats::adeline::Game;
use vestige_formats::adeline::script::{Comparison, Instruction, Kind, Language};

/// A script for one actor, how long it runs, and what is so afterwards.
struct Case {
    actor: u8,
    kind: Kind,
    script: String,
    ticks: u32,
    facts: &'static str,
}

fn rows<const COLUMNS: usize>(table: &str) -> impl Iterator<Item = [&str; COLUMNS]> {
    let lines = table.lines().map(str::trim).filter(|line| !line.is_empty());
    lines
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split('|').map(str::trim).collect::<Vec<_>>().try_into().expect(line))
}

/// From a table of script, ticks and facts.
fn cases(actor: u8, kind: Kind, table: &'static str) -> impl Iterator<Item = Case> {
    rows(table).map(move |[script, ticks, facts]| Case {
        actor,
        kind,
        script: script.to_owned(),
        ticks: ticks.parse().unwrap(),
        facts,
    })
}

fn all_cases() -> impl Iterator<Item = Case> {
    life::all().chain(conditions::all()).chain(track::all())
}

impl Case {
    /// Its own, without those that every script is given.
    fn instructions(&self) -> Vec<Instruction> {
        let scene = stage::set(self.actor, self.kind, &self.script).assembled();
        let scripts = &scene.actors[usize::from(self.actor)].scripts;
        let (script, before, after) = match self.kind {
            Kind::Life => (&scripts.life, 2, 2),
            Kind::Track => (&scripts.track, 0, 1),
        };
        script.instructions[before..script.instructions.len() - after].to_vec()
    }
}

#[test]
fn every_command_and_condition_does_what_the_original_does() {
    let (mut game, mut wrong) = (stage::game("nop"), Vec::new());
    for Case { actor, kind, script, ticks, facts } in all_cases() {
        let scene = stage::set(actor, kind, &script).assembled();
        game = game.entry("SCENE.HQR", 0, scene.to_bytes().unwrap());
        let mut performance = Performance::begin(&game, actor);
        // Life takes a tick to start the Track.
        performance.run(ticks + u32::from(kind == Kind::Track));
        wrong.extend(performance.denies(facts).map(|fact| format!("{script}: {fact}")));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn every_row_of_the_languages_is_in_a_case() {
    for kind in Kind::ALL {
        let of_kind = all_cases().filter(|case| case.kind == kind);
        let tried: Vec<Instruction> = of_kind.flat_map(|case| case.instructions()).collect();
        let language = Language::of(Game::Lba1, kind);
        for (_, op, _) in language.commands() {
            assert!(tried.iter().any(|it| it.op == op), "no {kind} case has {op}");
        }
        for (_, query, _) in language.queries() {
            let asks = |it: &Instruction| it.question.is_some_and(|own| own.query == query);
            assert!(tried.iter().any(asks), "no case asks {query}");
        }
        for comparison in Comparison::ALL.into_iter().filter(|_| kind == Kind::Life) {
            let has = |it: &Instruction| it.test.is_some_and(|own| own.comparison == comparison);
            assert!(tried.iter().any(has), "no case has {}", comparison.symbol());
        }
    }
}
