//! The commands and conditions that both games have, and that LBA2 does differently.

use vestige_formats::adeline::script::{Instruction, Op, Query, Role};

use super::Outcome::{Changed, Lost};
use super::{Log, Outcome};

const NO_FUEL: (Outcome, &str) = (Lost, "LBA2 has no fuel");
const OTHER_ITEMS: (Outcome, &str) = (Changed, "LBA2 has other items under these numbers");
const MORE_LIFE: (Outcome, &str) = (Changed, "the hero has up to 255 life points, not 50");
const HERO: i32 = 0;

/// Lists how `command` differs when it stands in a script of the actor `owner`.
pub(super) fn list(command: &Instruction, owner: usize, log: &mut Log) {
    let op = command.op;
    if let Some((outcome, rule)) = of_command(command) {
        log.add(outcome, format_args!("`{op}`: {rule}"));
    }
    if needs_life(op) && command.operand(Role::Actor) != Some(HERO) {
        log.changed(format_args!("`{op}`: LBA2 skips it if that actor has no life points"));
    }
    if let Some(question) = command.question {
        let subject = question.subject.map_or(owner as i32, |subject| subject.value);
        if let Some((outcome, rule)) = of_query(question.query, subject) {
            log.add(outcome, format_args!("`{}`: {rule}", question.query));
        }
    }
}

fn of_command(command: &Instruction) -> Option<(Outcome, &'static str)> {
    let first = command.operands.first().map_or(0, |number| number.value);
    let rule = match command.op {
        Op::AddFuel | Op::SpendFuel => return Some(NO_FUEL),
        Op::ShowItem | Op::MarkItemUsed => return Some(OTHER_ITEMS),
        Op::SetGameVar => return of_game_variable(first),
        Op::Refill => return Some(MORE_LIFE),
        Op::SetLifePointsOf | Op::SubtractLifePointsOf if first == HERO => return Some(MORE_LIFE),
        Op::SetLifePointsOf => "LBA2 brings a dead actor back",
        Op::Die => "LBA2 stops the script here, and LBA1 runs on",
        Op::SetTrack | Op::SetTrackOf => "LBA2 also ends any wait, and takes the new label at once",
        Op::TurnAtRandom => "LBA2 turns only by the spread, without the quarter turn",
        Op::FlyTo => "LBA2 arrives within 50 units, not 100",
        Op::WinGame => "LBA2 shows its own finale, and does not save first",
        Op::SetFalling if first > 1 => "only the lowest bit is kept, where LBA1 sets other flags",
        Op::SayLarge => "it is now `say`, as LBA2 takes the size of the box from the text",
        Op::SetPenguin => "it is now `kill`, and actor 1 is the penguin",
        Op::PlayMusic | Op::PlayMovie => "LBA2 looks for it among its own",
        Op::SetMapMark | Op::ClearMapMark => "LBA2 has other places under these numbers",
        _ => return None,
    };
    Some((Changed, rule))
}

fn needs_life(op: Op) -> bool {
    use Op::*;
    let directs = matches!(op, SetBodyOf | SetAnimationOf | SetSteeringOf | SayAs | AskAs);
    directs || matches!(op, SetTrackOf | SetStateOf | SetLifeStartOf)
}

/// `subject` is the script's own actor if the question has none.
fn of_query(query: Query, subject: i32) -> Option<(Outcome, &'static str)> {
    match query {
        Query::Fuel => Some((Lost, "LBA2 has no fuel, and repeats the previous answer")),
        Query::UsingItem => Some(OTHER_ITEMS),
        Query::GameVar => of_game_variable(subject),
        Query::LifePoints | Query::LifePointsOf if subject == HERO => Some(MORE_LIFE),
        _ => None,
    }
}

fn of_game_variable(number: i32) -> Option<(Outcome, &'static str)> {
    let rule = match number {
        0..40 => "variables 0 to 39 are LBA2's own items",
        70 => "variable 70 does not disarm the hero",
        79 | 94 | 157 | 160 | 235..=254 => "LBA2's program has its own use for this variable",
        _ => return None,
    };
    Some((Changed, rule))
}
