//! A target for each row of the registry, and one that leaves the choice to detection.

mod disguise;
pub(crate) mod seeds;

use std::sync::Arc;

use vestige_asset::{Entry, Fields, Likeness, Listing, Source};
use vestige_catalog::{Format, Role, Thing, find_games, formats, verify};
use vestige_convert::{Mode, describe_in_full};
use vestige_vfs::Node;

use crate::exercise::{Exercise, write_out};
use crate::{Target, Verdict};

/// Their work is steered by every byte, as a container's is.
const CODECS: [&str; 3] = ["acf", "fla", "smk"];

pub(crate) fn targets() -> Vec<Target> {
    let target = |format: &'static Format| {
        let is_deep =
            matches!(format.role, Role::Container | Role::Packing) || CODECS.contains(&format.id);
        let target =
            Target::new(format.id, move |input| read_as(format, input), || seeds::of(format.id));
        if is_deep { target.lasting(10) } else { target }
    };
    let firsts =
        || formats().filter_map(|format| seeds::of(format.id).into_iter().next()).collect();
    formats().map(target).chain([Target::new("detection", detect, firsts)]).collect()
}

fn read_as(format: &'static Format, input: &[u8]) -> Verdict {
    let bytes = Source::from(disguise::put_on(format.id, input));
    _ = format.likeness(&bytes);
    // Packing is undone before any format is read, and has targets of its own.
    let mut packings =
        formats().filter(|other| other.role == Role::Packing && other.id != format.id);
    if packings.any(|other| other.likeness(&bytes) == Ok(Likeness::Signature)) {
        return Verdict::Damaged;
    }
    Exercise::of(&Thing::examine(&file(bytes), Some(format))).verdict()
}

/// The JSON of every seed of every format.
pub fn descriptions() -> impl Iterator<Item = Fields> {
    formats().flat_map(|format| {
        seeds::of(format.id).into_iter().map(move |seed| {
            let node = file(disguise::put_on(format.id, &seed).into());
            describe_in_full(&Thing::examine(&node, Some(format)))
        })
    })
}

/// What is small goes on through `verify` and `extract`.
fn detect(input: &[u8]) -> Verdict {
    let thing = Thing::examine(&file(input.to_vec().into()), None);
    let exercise = Exercise::deep(&thing);
    if !exercise.is_cut_short {
        find_games(&thing);
        verify(&thing, &());
        write_out(&thing, Mode::Everything);
    }
    exercise.verdict()
}

/// In a folder that has what a cue sheet may name.
fn file(bytes: Source) -> Node {
    let entry = Entry::new("input", bytes);
    let entries = [seeds::disc_files(), std::slice::from_ref(&entry)].concat();
    Node::top(Arc::new(Listing::from(entries)), entry, "input")
}
