//! Text to bytecode. `docs/scripts.md` is the language's manual.

mod blocks;
mod command;
mod condition;
mod places;

use vestige_asset::Error;

use super::{Kind, Language, Role, Script, Scripts, usual_name};
use crate::adeline::Game;
use crate::adeline::notation::{Checked, Mistakes, Names, Statement, parse};
use places::Places;

/// The keywords that open a block in a script.
pub(crate) const BLOCKS: [&str; 3] = ["if", "switch", "state"];

/// Assembles each actor's `(life, track)`, the hero's first. The scripts know the actors as
/// `hero`, `actor_1` and so on, or by their numbers.
///
/// ```
/// # use vestige_formats::adeline::{Game, script::assemble};
/// let hero = ("if distance(actor_1) < 500 \n set_track_of actor_1 flee \n end", "");
/// let cast = assemble(Game::Lba1, &[hero, ("", "stop \n flee: \n go_to 0")]).unwrap();
/// assert_eq!(cast[0].life.instructions[1].target(0).unwrap().address, 1);
/// ```
pub fn assemble(game: Game, actors: &[(&str, &str)]) -> Checked<Vec<Scripts>> {
    let mut names = Names::default();
    for number in 0..actors.len() {
        let name = usual_name(Role::Actor, number);
        names.add(&name, Role::Actor, number as i64, 0).map_err(|error| vec![error])?;
    }
    let draft = |owner, kind, text| {
        let mut mistakes = Mistakes::default();
        let statements = parse(text, &BLOCKS, &mut mistakes);
        let draft = Draft::new(game, kind, owner, &names, &statements);
        mistakes.absorb(draft.mistakes);
        Draft { mistakes, ..draft }
    };
    let both = |(owner, &(life, track))| {
        [draft(owner, Kind::Life, life), draft(owner, Kind::Track, track)]
    };
    let (mut cast, mut errors) = (Vec::new(), Vec::new());
    let linked = link(actors.iter().enumerate().map(both).collect());
    for (owner, (scripts, mistakes)) in linked.into_iter().enumerate() {
        cast.push(scripts);
        for (kind, mistakes) in Kind::ALL.into_iter().zip(mistakes) {
            let place = |error: Error| error.within(format_args!("actor {owner}'s {kind} script"));
            errors.extend(mistakes.or(()).err().into_iter().flatten().map(place));
        }
    }
    if errors.is_empty() { Ok(cast) } else { Err(errors) }
}

/// A script whose references to named places are still open.
pub(crate) struct Draft<'a> {
    game: Game,
    kind: Kind,
    owner: usize,
    names: &'a Names,
    bytes: Vec<u8>,
    places: Places,
    /// For each switch that is open, where its `break`s keep their addresses.
    breaks: Vec<Vec<usize>>,
    is_in_state: bool,
    mistakes: Mistakes,
}

impl<'a> Draft<'a> {
    pub(crate) fn new(
        game: Game,
        kind: Kind,
        owner: usize,
        names: &'a Names,
        statements: &[Statement],
    ) -> Self {
        let mut draft = Self {
            game,
            kind,
            owner,
            names,
            bytes: Vec::new(),
            places: Places::default(),
            breaks: Vec::new(),
            is_in_state: false,
            mistakes: Mistakes::default(),
        };
        draft.script(statements);
        draft
    }

    fn language(&self) -> &'static Language {
        Language::of(self.game, self.kind)
    }

    /// Makes the address kept at `hole` lead to `address`.
    fn fill(&mut self, hole: usize, address: usize) {
        // A script too long for this is reported as such.
        self.bytes[hole..hole + 2].copy_from_slice(&(address as u16).to_le_bytes());
    }

    /// Makes each of `holes` lead to whatever is written next.
    fn land(&mut self, holes: impl IntoIterator<Item = usize>) {
        holes.into_iter().for_each(|hole| self.fill(hole, self.bytes.len()));
    }
}

/// Settles the references of every actor's drafts, which are in the order of [`Kind::ALL`].
pub(crate) fn link(mut cast: Vec<[Draft; 2]>) -> Vec<(Scripts, [Mistakes; 2])> {
    let places: Vec<[Places; 2]> = (cast.iter_mut())
        .map(|drafts| drafts.each_mut().map(|draft| std::mem::take(&mut draft.places)))
        .collect();
    for (draft, own) in cast.iter_mut().flatten().zip(places.iter().flatten()) {
        for reference in &own.references {
            if let Some(address) = draft.mistakes.check(reference.line, reference.find(&places)) {
                draft.fill(reference.hole, address);
            }
        }
    }
    let finish = |drafts: [Draft; 2]| {
        let [life, track] = drafts.each_ref().map(|it| Script::read(it.language(), &it.bytes));
        (Scripts { life, track }, drafts.map(|draft| draft.mistakes))
    };
    cast.into_iter().map(finish).collect()
}
