//! Scripts as text for people to read. `docs/scripts.md` explains the notation.

mod labels;
mod nesting;

use labels::Labels;
use nesting::Nesting;

use super::{Instruction, Kind, Language, Number, Op, Role, Scripts, Shape};
use crate::adeline::Game;

use vestige_asset::text::hex;

const TAIL_BYTES_A_LINE: usize = 24;

/// The listing of each actor's two scripts. They are made together because they refer to one
/// another.
pub fn list(game: Game, cast: &[&Scripts]) -> Vec<String> {
    let labels = Labels::new(cast);
    let life = Language::of(game, Kind::Life);
    let list_actor = |(owner, scripts): (usize, &&Scripts)| {
        let lister = Lister { life, labels: &labels, owner };
        Kind::ALL.map(|kind| lister.script(scripts, kind)).join("\n")
    };
    cast.iter().enumerate().map(list_actor).collect()
}

struct Lister<'a> {
    life: &'a Language,
    labels: &'a Labels<'a>,
    owner: usize,
}

impl Lister<'_> {
    fn script(&self, scripts: &Scripts, kind: Kind) -> String {
        let script = scripts.of(kind);
        let mut text = format!("-- {kind} script\n");
        let mut nesting = Nesting::default();
        for instruction in &script.instructions {
            let (heading, margin) = self.labels.margin(self.owner, kind, instruction.address);
            text.extend(heading.map(|heading| format!("{heading}:\n")));
            let indent = "  ".repeat(nesting.depth_of(instruction, kind));
            text += &format!("{margin:>8} {indent}{}\n", self.instruction(instruction));
        }
        let addresses = (script.decoded_size()..).step_by(TAIL_BYTES_A_LINE);
        for (address, bytes) in addresses.zip(script.tail.chunks(TAIL_BYTES_A_LINE)) {
            text += &format!("{address:>7}  undecoded {}\n", hex(bytes));
        }
        text
    }

    fn instruction(&self, instruction: &Instruction) -> String {
        let Instruction { op, question, test, operands, name, .. } = instruction;
        let mut words = vec![op.to_string()];
        words.extend(question.map(|question| match question.subject {
            Some(subject) => format!("{}({})", question.query, subject.value),
            None => question.query.to_string(),
        }));
        if let Some(test) = test {
            words.extend([test.comparison.symbol().to_owned(), self.value(test.value)]);
            words.push(if matches!(op, Op::OrIf | Op::OrCase) { "then" } else { "else" }.into());
        }
        let is_at_rest = |number: &&Number| number.field.role == Role::Scratch(number.value);
        let shown: Vec<&Number> = operands.iter().filter(|number| !is_at_rest(number)).collect();
        for &&number in &shown {
            let value = match (number.field.role, instruction.target(self.owner)) {
                (Role::Jump | Role::Start(_), Some(target)) => self.labels.name(self.owner, target),
                _ => self.value(number),
            };
            // The bonus's flag has opposite senses in the two games, so its name always shows.
            let is_named = shown.len() > 1 || *op == Op::GiveBonus;
            words.push(if is_named { format!("{}={value}", number.field.name) } else { value });
        }
        if op.shape() == Shape::Named {
            words.push(format!("\"{}\"", name.as_deref().unwrap_or_default().escape_ascii()));
        }
        words.join(" ")
    }

    fn value(&self, Number { field, value }: Number) -> String {
        let word = match field.role {
            Role::Behaviour => self.life.behaviours.get(value as usize).copied(),
            Role::Steering => self.life.steering.get(value as usize).map(|mode| mode.0),
            Role::Start(_) if value == Role::STOPPED => Some("stopped"),
            _ => None,
        };
        word.map_or_else(|| value.to_string(), str::to_owned)
    }
}
