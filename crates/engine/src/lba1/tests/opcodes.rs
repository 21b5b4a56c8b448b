//! Every row of the two script languages, and every keyframe action.
//!
//! The expected facts were worked out from the original's source. Its random numbers are 10113,
//! 17515 and 31051 by the time that a case runs.

mod actions;
mod conditions;
mod life;
mod stage;
mod track;

use stage::{DOOR, FIGURE};
use vestige_formats::adeline::script::Kind;

use crate::lba1::Lba1;
use crate::tiny::cases::{Case, assert_all_hold, assert_every_row_is_tried, cases, rows};
use crate::tiny::performance::Performance;

fn all_cases() -> impl Iterator<Item = Case> {
    life::all().chain(conditions::all()).chain(track::all())
}

#[test]
fn every_command_and_condition_does_what_the_original_does() {
    assert_all_hold(stage::game("nop"), all_cases());
}

#[test]
fn every_row_of_the_languages_is_in_a_case() {
    assert_every_row_is_tried::<Lba1>(&Vec::from_iter(all_cases()));
}
