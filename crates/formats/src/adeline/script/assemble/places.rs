//! The named places of a script, and its references to those of any script.

use std::collections::BTreeMap;

use vestige_asset::{Error, Result};

use crate::adeline::notation::{Names, unknown};
use crate::adeline::script::Kind;

#[derive(Default)]
pub(super) struct Places {
    /// The address of each name, and the line that gave it.
    named: BTreeMap<String, (usize, usize)>,
    pub(super) references: Vec<Reference>,
}

/// An operand that waits for the address of a name.
pub(super) struct Reference {
    pub(super) line: usize,
    /// Where the address goes.
    pub(super) hole: usize,
    pub(super) actor: usize,
    pub(super) kind: Kind,
    pub(super) name: String,
}

impl Places {
    pub(super) fn add(&mut self, name: &str, address: usize, line: usize) -> Result<()> {
        if let Some((_, first)) = self.named.get(Names::check(name)?) {
            return Err(Error::mistake(format!("`{name}` names a place already, on line {first}")));
        }
        self.named.insert(name.to_owned(), (address, line));
        Ok(())
    }

    /// A `label` command names its place. Its number may come again, and then means the first.
    pub(super) fn add_numbered(&mut self, number: i32, address: usize, line: usize) {
        self.named.entry(format!("label_{number}")).or_insert((address, line));
    }
}

impl Reference {
    pub(super) fn find(&self, cast: &[[Places; 2]]) -> Result<usize> {
        let Self { actor, kind, name, .. } = self;
        let [life, track] =
            cast.get(*actor).ok_or_else(|| Error::mistake(format!("there is no actor {actor}")))?;
        let (places, other) = if *kind == Kind::Life { (life, track) } else { (track, life) };
        if let Some(&(address, _)) = places.named.get(name) {
            return Ok(address);
        }
        let script = format!("actor {actor}'s {kind} script");
        if other.named.contains_key(name) {
            return Err(Error::mistake(format!(
                "`{name}` is not in {script}, but in its other one"
            )));
        }
        if name.starts_with(char::is_numeric) {
            return Err(Error::mistake(format!("expected a place in {script}, but found {name}"))
                .advise(format!("The place of `label {name}` is `label_{name}`")));
        }
        Err(unknown(&format!("place in {script} named"), name, places.named.keys()))
    }
}
