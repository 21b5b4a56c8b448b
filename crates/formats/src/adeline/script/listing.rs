//! Bytecode to the text that assembles back to it. `docs/scripts.md` is the language's manual.

mod labels;
mod outline;

use std::collections::HashMap;

use labels::Labels;
use outline::{Line, Part, outline};

use super::{
    Census, Comparison, Instruction, Kind, Language, MANNERS, Number, Op, Question, Role, Scripts,
    Shape, Target, Test,
};
use crate::adeline::Game;
use crate::adeline::notation::{INDENT, bytes_lines, quoted};

/// Each actor's `(life, track)`, as [`assemble`](super::assemble) reads them. They are made
/// together because they refer to one another.
pub fn list(game: Game, cast: &[&Scripts]) -> Vec<(String, String)> {
    list_in_scene(game, cast, 0)
}

/// The same for a scene, whose `points` have names.
pub(crate) fn list_in_scene(game: Game, cast: &[&Scripts], points: usize) -> Vec<(String, String)> {
    let mut arrivals = vec![<[HashMap<usize, usize>; 2]>::default(); cast.len()];
    for (owner, scripts) in cast.iter().enumerate() {
        let code = scripts.life.instructions.iter().chain(&scripts.track.instructions);
        for Target { actor, kind, address } in code.filter_map(|it| it.target(owner)) {
            if let Some(counts) = arrivals.get_mut(actor) {
                *counts[kind as usize].entry(address).or_default() += 1;
            }
        }
    }
    let mut labels = Labels::default();
    let mut outline_of = |owner: usize, kind| {
        let arrivals = &arrivals[owner][kind as usize];
        let lines = outline(Language::of(game, kind), cast[owner].of(kind), arrivals);
        labels.add(cast, owner, kind, &lines);
        lines
    };
    let outlines: Vec<_> =
        (0..cast.len()).map(|owner| Kind::ALL.map(|kind| outline_of(owner, kind))).collect();
    let list_actor = |(owner, lines): (usize, &[Vec<Line>; 2])| {
        let lister = |kind| Lister { game, cast, points, labels: &labels, owner, kind };
        Kind::ALL.map(|kind| lister(kind).script(&lines[kind as usize])).into()
    };
    outlines.iter().enumerate().map(list_actor).collect()
}

struct Lister<'a> {
    game: Game,
    cast: &'a [&'a Scripts],
    points: usize,
    labels: &'a Labels,
    owner: usize,
    kind: Kind,
}

impl Lister<'_> {
    fn place(&self, address: usize) -> Target {
        Target { actor: self.owner, kind: self.kind, address }
    }

    fn script(&self, lines: &[Line]) -> String {
        let (mut text, mut depth) = (String::new(), 0);
        let mut write = |depth, line: &str| text.extend([&INDENT.repeat(depth), line, "\n"]);
        for &Line { address, part } in lines {
            let place = address.map(|address| self.place(address));
            if let Some(place) = place.filter(|place| self.labels.needs_line(*place)) {
                write(depth, &format!("{}:", self.labels.name(place)));
            }
            // How a line moves the margin, before it and after it.
            let (out, back) = match part {
                Part::Close => return text,
                Part::State(_) | Part::If(_) | Part::Switch(_) => (0, 1),
                Part::ElseIf(_) | Part::Else | Part::Case(_) | Part::Default => (1, 1),
                Part::End => (1, 0),
                Part::Single(_) | Part::Break => (0, 0),
            };
            write(depth - out, &self.part(part));
            depth = depth - out + back;
        }
        text + &bytes_lines(&self.cast[self.owner].of(self.kind).tail) + "no_end\n"
    }

    fn part(&self, part: Part) -> String {
        match part {
            Part::Single(instruction) => self.instruction(instruction),
            Part::State(address) => format!("state {}", self.labels.name(self.place(address))),
            Part::If(tests) => format!("if {}", self.condition(tests)),
            Part::ElseIf(tests) => format!("else if {}", self.condition(tests)),
            Part::Switch(switch) => format!("switch {}", self.comparison(switch)),
            Part::Case(tests) => {
                let spell = |test: Test| match test.comparison {
                    Comparison::Equal => self.value(test.value),
                    _ => self.test(test),
                };
                let tests: Vec<_> = tests.iter().filter_map(|it| it.test).map(spell).collect();
                format!("case {}", tests.join(" or "))
            }
            Part::Else => "else".into(),
            Part::Default => "default".into(),
            Part::Break => "break".into(),
            Part::End | Part::Close => "end".into(),
        }
    }

    /// Each test settles the whole or leaves it to those that follow, so brackets nest to the right.
    fn condition(&self, tests: &[Instruction]) -> String {
        let (mut text, mut brackets, mut previous) = (String::new(), 0, None);
        for (index, test) in tests.iter().enumerate() {
            let joint = if test.op == Op::OrIf { " or " } else { " and " };
            let joint = (index + 1 < tests.len()).then_some(joint);
            if previous.is_some() && joint.is_some() && previous != joint {
                text.push('(');
                brackets += 1;
            }
            let manner = MANNERS.iter().find(|manner| manner.1 == test.op);
            text.extend(manner.map(|(word, _)| format!("{word} ")));
            text.extend([&self.comparison(test), joint.unwrap_or_default()]);
            previous = joint;
        }
        text + &")".repeat(brackets)
    }

    /// Its question and its test, or whichever it has.
    fn comparison(&self, instruction: &Instruction) -> String {
        let question = instruction.question.map(|Question { query, subject }| match subject {
            Some(subject) => format!("{query}({})", self.value(subject)),
            None => query.to_string(),
        });
        let test = instruction.test.map(|test| self.test(test));
        question.into_iter().chain(test).collect::<Vec<_>>().join(" ")
    }

    fn test(&self, Test { comparison, value }: Test) -> String {
        format!("{} {}", comparison.symbol(), self.value(value))
    }

    fn instruction(&self, instruction: &Instruction) -> String {
        let Instruction { op, test, operands, name, .. } = instruction;
        if let (Op::Unassigned, [code]) = (op, &operands[..]) {
            return bytes_lines(&[code.value as u8]).trim_end().to_owned();
        }
        let mut words = Vec::from_iter(op.is_structural().then(|| "raw".to_owned()));
        words.push(op.to_string());
        match (op.shape(), test) {
            (Shape::Case, Some(Test { comparison, value: Number { field, value } })) => {
                words.push(format!("{} {} {value}", field.width, comparison.symbol()));
            }
            (Shape::Branch | Shape::Switch, _) => words.push(self.comparison(instruction)),
            _ => {}
        }
        words.extend(name.as_deref().map(quoted));
        let is_shown = |number: &&Number| number.field.at_rest(operands) != Some(number.value);
        let shown: Vec<&Number> = operands.iter().filter(is_shown).collect();
        for &&number in &shown {
            let value = match (number.field.role, instruction.target(self.owner)) {
                (Role::Jump | Role::Start(_), Some(target)) => self.labels.name(target),
                (Role::Start(_), None) => "stopped".to_owned(),
                _ => self.value(number),
            };
            // The bonus's flag has opposite senses in the two games, so its name always shows.
            let is_named = shown.len() > 1
                || test.is_some()
                || number.field.at_rest(operands).is_some()
                || *op == Op::GiveBonus;
            words.push(if is_named { format!("{}={value}", number.field.name) } else { value });
        }
        words.join(" ")
    }

    fn value(&self, Number { field, value }: Number) -> String {
        let choices = Language::of(self.game, self.kind).choices(field.role);
        let census = Census { actors: self.cast.len(), points: self.points };
        census.spell(field.role, value.into(), &choices)
    }
}
