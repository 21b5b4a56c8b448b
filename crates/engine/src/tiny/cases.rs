//! Tables that try every row of a game's two script languages.
//!
//! A table has a case a line, with `|` between columns and `;` for a new line of script.

use vestige_formats::adeline::scene;
use vestige_formats::adeline::script::{Comparison, Instruction, Kind, Language};

use super::performance::{CURTAIN, Performance, Staged};
use super::{Layout, Set, Tiny};
use crate::sim::SCENES;

/// What an actor's Track is when its Life is being tried.
const SLOW_TRACK: &str = "label 1; wait_seconds 1; label 2";

/// Whether a number compares so with a lesser one, with itself and with a greater one.
const COMPARISONS: &str = "
    == | no yes no
    != | yes no yes
    >  | yes no no
    >= | yes yes no
    <  | no no yes
    <= | no yes yes
";

/// A script for one actor, how long it runs, and what is so afterwards.
pub(crate) struct Case {
    actor: u8,
    kind: Kind,
    script: String,
    ticks: u32,
    facts: &'static str,
}

pub(crate) fn rows<const COLUMNS: usize>(table: &str) -> impl Iterator<Item = [&str; COLUMNS]> {
    let lines = table.lines().map(str::trim).filter(|line| !line.is_empty());
    lines
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split('|').map(str::trim).collect::<Vec<_>>().try_into().expect(line))
}

/// From a table of script, ticks and facts.
pub(crate) fn cases(actor: u8, kind: Kind, table: &'static str) -> impl Iterator<Item = Case> {
    rows(table).map(move |[script, ticks, facts]| Case {
        actor,
        kind,
        script: script.to_owned(),
        ticks: ticks.parse().unwrap(),
        facts,
    })
}

/// From a table of what is done first, ticks, and a condition that then holds.
pub(crate) fn answers(actor: u8, table: &'static str) -> impl Iterator<Item = Case> {
    rows(table).map(move |[first, ticks, condition]| Case {
        ticks: ticks.parse().unwrap(),
        ..Case::of_condition(actor, first, condition, true)
    })
}

/// Holds the answer to `question`, which is the second of the `values`, against each of them.
pub(crate) fn comparisons(actor: u8, question: &str, values: [i32; 3]) -> Vec<Case> {
    let of_symbol = |[symbol, outcomes]: [&'static str; 2]| {
        values.into_iter().zip(outcomes.split(' ')).map(move |(value, outcome)| {
            let condition = format!("{question} {symbol} {value}");
            Case::of_condition(actor, "nop", &condition, outcome == "yes")
        })
    };
    rows(COMPARISONS).flat_map(of_symbol).collect()
}

/// Adds the actor of a given number to a set. Only `performer` has scripts, and `script` is one.
pub(crate) fn casting<G: Layout>(
    performer: u8,
    kind: Kind,
    script: &str,
) -> impl Fn(Set<G>, u8, scene::Actor) -> Set<G> + use<G> {
    let [life, track] = scripts_around(kind, script);
    move |set, number, record| match number == performer {
        true => set.actor(record, &life, &track),
        false => set.actor(record, "", ""),
    }
}

/// The Life and the Track of an actor that has `script` as one of them.
fn scripts_around(kind: Kind, script: &str) -> [String; 2] {
    let (life, track) = match kind {
        Kind::Life => (script, SLOW_TRACK),
        Kind::Track => ("set_track start; end_life", script),
    };
    [&format!("if game_var({CURTAIN}) == 0; return; end; {life}"), track]
        .map(|text| text.replace(';', "\n"))
}

impl Case {
    /// Does `first` once, and tries `condition` on each tick.
    fn of_condition(actor: u8, first: &str, condition: &str, holds: bool) -> Self {
        let script = format!(
            "if once scene_var(1) == 0; {first}; end;
            if {condition}; set_scene_var 1 1; else; set_scene_var 1 2; end"
        );
        let facts = if holds { "scene_var.1=1" } else { "scene_var.1=2" };
        Self { actor, kind: Kind::Life, script, ticks: 1, facts }
    }

    fn set<G: Staged>(&self) -> Set<G> {
        G::set(self.actor, self.kind, &self.script)
    }

    /// Its own, without those that every script is given.
    fn instructions<G: Staged>(&self) -> Vec<Instruction> {
        let scene = self.set::<G>().assembled();
        let scripts = &scene.actors[usize::from(self.actor)].scripts;
        let (script, before, after) = match self.kind {
            Kind::Life => (&scripts.life, 2, 2),
            Kind::Track => (&scripts.track, 0, 1),
        };
        script.instructions[before..script.instructions.len() - after].to_vec()
    }
}

/// Plays each case as scene 0 of `game`.
pub(crate) fn assert_all_hold<G: Staged>(game: Tiny<G>, cases: impl Iterator<Item = Case>) {
    let (mut game, mut wrong) = (game, Vec::new());
    for case in cases {
        let scene = case.set::<G>().assembled().to_bytes().unwrap();
        game = game.entry(SCENES, G::FIRST_SCENE_ENTRY, scene);
        let mut performance = Performance::begin(&game, case.actor);
        // Life takes a tick to start the Track.
        performance.run(case.ticks + u32::from(case.kind == Kind::Track));
        wrong.extend(performance.denies(case.facts).map(|it| format!("{}: {it}", case.script)));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

pub(crate) fn assert_every_row_is_tried<G: Staged>(cases: &[Case]) {
    for kind in Kind::ALL {
        let of_kind = cases.iter().filter(|case| case.kind == kind);
        let tried: Vec<Instruction> = of_kind.flat_map(Case::instructions::<G>).collect();
        let language = Language::of(G::GAME, kind);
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
