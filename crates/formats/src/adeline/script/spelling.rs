//! The words that the listing and the assembler must agree on, beyond the vocabulary.

use super::common::{BYTE, SIGNED_BYTE, WORD};
use super::{Field, Op, Role, Shape};

/// The words that may come before a condition, and the commands that they choose.
pub(super) const MANNERS: [(&str, Op); 4] = [
    ("once", Op::IfOnce),
    ("becomes", Op::IfBecomes),
    ("never", Op::IfNever),
    ("still", Op::IfStill),
];

impl Op {
    /// Whether it is a stored part of a block, which is written by itself only after `raw`.
    pub fn is_structural(self) -> bool {
        use Op::*;
        matches!(self.shape(), Shape::Branch | Shape::Switch | Shape::Case)
            || matches!(self, End | Else | EndIf | Default | Break | EndSwitch | State | EndState)
    }
}

/// A case outside a `switch` block has no question to give its constant a width, so it names one.
pub(super) fn raw_case_field(width: &str) -> Option<&'static Field> {
    [&BYTE, &SIGNED_BYTE, &WORD].into_iter().find(|field| field.width.to_string() == width)
}

/// What an actor or a point is called until someone gives it a better name.
pub(crate) fn usual_name(role: Role, number: usize) -> String {
    match (role, number) {
        (Role::Actor, 0) => "hero".to_owned(),
        (Role::Actor, _) => format!("actor_{number}"),
        _ => format!("point_{number}"),
    }
}

/// How many actors and points a scene has. Those beyond have no names.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Census {
    pub(crate) actors: usize,
    pub(crate) points: usize,
}

impl Census {
    /// The word for `value` in a field that has this role, or whose values are called `choices`.
    pub(crate) fn spell(self, role: Role, value: i64, choices: &[&str]) -> String {
        match (role, usize::try_from(value)) {
            (Role::Actor, Ok(number)) if number < self.actors => usual_name(role, number),
            (Role::Point, Ok(number)) if number < self.points => usual_name(role, number),
            (_, Ok(number)) if number < choices.len() => choices[number].to_owned(),
            _ => value.to_string(),
        }
    }
}
