//! Every row of the two script languages.
//!
//! The expected facts were worked out from the original's source. Its first random numbers are
//! 1804289383, 846930886 and 1681692777.

mod actions;
mod conditions;
mod life;
mod stage;
mod track;

use stage::{DOOR, FIGURE, FLAME};
use vestige_formats::adeline::script::Kind;

use crate::lba2::Lba2;
use crate::tiny::cases::{Case, assert_all_hold, assert_every_row_is_tried, cases};

fn all_cases() -> impl Iterator<Item = Case> {
    life::all().chain(conditions::all()).chain(track::all())
}

#[test]
fn every_command_and_condition_does_what_the_original_does() {
    assert_all_hold(stage::game(), all_cases());
}

#[test]
fn every_row_of_the_languages_is_in_a_case() {
    assert_every_row_is_tried::<Lba2>(&Vec::from_iter(all_cases()));
}
