//! Conditions. Where LBA2 gives other numbers for an answer, the test is changed to sort the
//! answers as it did.

use vestige_formats::adeline::Game;
use vestige_formats::adeline::script::{Comparison, Kind, Language, Number, Query, Question, Test};

use super::renumbered;
use crate::transcode::Log;

/// No label, or no actor.
const NONE: i32 = -1;
/// What LBA2 answers when nobody has been touched or has struck. No signed byte equals it.
const NOBODY: i32 = 255;
/// Above every actor, and below [`NOBODY`].
const PAST_ACTORS: i32 = 127;

/// An operator and its constant.
type Check = (Comparison, i32);

/// `None` only if LBA2 lacks the question, and it has all of LBA1's.
pub(super) fn rewrite(question: Question, test: Test, log: &mut Log) -> Option<(Question, Test)> {
    let Question { query, subject } = question;
    let row = Language::of(Game::Lba2, Kind::Life).queries().find(|row| row.1 == query)?;
    let (field, about) = row.2.split_last()?;
    let subject = about.first().zip(subject);
    let subject = subject.map(|(field, old)| Number { field, value: renumbered(old) });

    let check = (test.comparison, renumbered(test.value));
    let (comparison, value) = match query {
        Query::Touching | Query::TouchingOf | Query::HitBy => about_nobody(query, check, log),
        _ if field.width.range().contains(&check.1.into()) => check,
        _ => without_sign(check),
    };
    Some((Question { query, subject }, Test { comparison, value: Number { field, value } }))
}

fn holds((comparison, constant): Check, answer: i32) -> bool {
    match comparison {
        Comparison::Equal => answer == constant,
        Comparison::Greater => answer > constant,
        Comparison::Less => answer < constant,
        Comparison::AtLeast => answer >= constant,
        Comparison::AtMost => answer <= constant,
        Comparison::Different => answer != constant,
    }
}

/// For a negative constant where LBA2 stores no sign. The only negative answer is [`NONE`].
fn without_sign(check: Check) -> Check {
    match (holds(check, NONE), holds(check, 0)) {
        (true, true) => (Comparison::AtMost, u8::MAX.into()),
        (true, false) => (Comparison::Less, 0),
        (false, true) => (Comparison::AtLeast, 0),
        (false, false) => (Comparison::Greater, u8::MAX.into()),
    }
}

fn about_nobody(query: Query, check: Check, log: &mut Log) -> Check {
    let for_none = holds(check, NONE);
    if for_none == holds(check, NOBODY) {
        return check;
    }
    if (0..PAST_ACTORS).any(|actor| holds(check, actor) == for_none) {
        log.changed(format_args!("`{query}`: in LBA2, nobody is {NOBODY} and not {NONE}"));
        return check;
    }
    if query != Query::HitBy {
        log.changed(format_args!("`{query}`: an actor with no life points seems to touch someone"));
    }
    (if for_none { Comparison::AtLeast } else { Comparison::Less }, PAST_ACTORS)
}
