//! The manual's tables of script commands, conditions and keyframe actions.

use vestige_formats::adeline::Game;
use vestige_formats::adeline::entity::Effect;
use vestige_formats::adeline::script::{Field, Kind, Language, Op, Query, Shape, snake_case};

/// What follows the prose of `scripts.md`.
pub(crate) fn script_tables() -> String {
    let mut text = "## Every command\n\nEach game's column has the operands, or says that it lacks the command.\n".to_owned();
    for kind in Kind::ALL {
        let command = |&op: &Op| {
            let name = if op.is_structural() { format!("raw {op}") } else { op.to_string() };
            row(&name, op.meaning(), |game| {
                let fields = Language::of(game, kind).fields(op)?;
                Some(if op.shape() == Shape::Named {
                    "a name in quotes".into()
                } else {
                    names(fields)
                })
            })
        };
        text += &format!("\n### {kind}\n\n{}", table(Op::ALL.iter().filter_map(command)));
    }
    let condition = |&query: &Query| {
        row(query.name(), query.meaning(), |game| {
            let mut rows = Language::of(game, Kind::Life).queries();
            let (answer, subject) = rows.find(|row| row.1 == query)?.2.split_last()?;
            let subject = subject.first().map(|field| format!("({}) ", field.name));
            let (least, most) = answer.width.range().into_inner();
            Some(format!("{}{least} to {most}", subject.unwrap_or_default()))
        })
    };
    text + "\n## Every condition\n\nEach game's column has what goes in brackets, and the range of the answer.\n\n"
        + &table(Query::ALL.iter().filter_map(condition))
}

/// For `sources-text.md`.
pub(crate) fn action_table() -> String {
    table(Effect::ALL.iter().filter_map(|effect| {
        row(effect.name(), effect.meaning(), |game| effect.fields(game).map(names))
    }))
}

fn table(rows: impl Iterator<Item = String>) -> String {
    "| Name | LBA1 | LBA2 | Meaning |\n|---|---|---|---|\n".to_owned() + &rows.collect::<String>()
}

/// Nothing if neither game has it.
fn row(name: &str, meaning: &str, cell: impl Fn(Game) -> Option<String>) -> Option<String> {
    let cells = [Game::Lba1, Game::Lba2].map(cell);
    cells.iter().any(Option::is_some).then(|| {
        let [first, second] = cells.map(|cell| cell.unwrap_or_else(|| "*lacks it*".into()));
        format!("| `{name}` | {first} | {second} | {} |\n", with_script_names(meaning))
    })
}

fn names(fields: &[Field]) -> String {
    let needed = fields.iter().filter(|field| field.at_rest(&[]).is_none());
    needed.map(|field| field.name).collect::<Vec<_>>().join(" ")
}

/// A meaning refers to other commands by their names in Rust.
fn with_script_names(meaning: &str) -> String {
    let spell = |(index, part): (usize, &str)| match index % 2 {
        0 => part.to_owned(),
        _ => format!("`{}`", snake_case(part)),
    };
    meaning.split('`').enumerate().map(spell).collect()
}
