//! Movies, and the skipping of cut scenes.

use std::sync::Arc;

use vestige_asset::{Result, text};

use super::World;
use super::progress::{Progress, Variable};
use super::request::Request;
use super::stage::Departure;
use crate::GameFiles;
use crate::sim::RESOURCES;

/// In `RESS.HQR`.
const NAMES_ENTRY: usize = 48;

/// The movies of `VIDEO.HQR`, in its order and without their extensions.
pub(crate) struct MovieNames(pub Vec<String>);

impl MovieNames {
    pub(crate) fn load(files: &GameFiles) -> Result<Arc<Self>> {
        files.cached(RESOURCES, NAMES_ENTRY, |bytes| {
            let words = bytes.split(|&byte| byte <= b' ').filter(|word| !word.is_empty());
            Ok(Self(words.map(|word| stem(&text::dos(word)).to_owned()).collect()))
        })
    }

    /// The entry of a movie, as a script spells its name.
    pub(crate) fn number_of(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|own| own.eq_ignore_ascii_case(stem(name)))
    }
}

fn stem(name: &str) -> &str {
    name.split('.').next().unwrap_or_default()
}

/// The variable and the bit that say whether a movie has been seen.
fn record_of(movie: usize) -> Option<(Variable, i16)> {
    let variable = Variable::MOVIES.0.checked_add((movie / 16).try_into().ok()?)?;
    Some((Variable(variable), 1 << (movie % 16)))
}

impl Progress {
    pub(crate) fn has_seen(&self, movie: usize) -> bool {
        record_of(movie).is_some_and(|(variable, bit)| self[variable] & bit != 0)
    }
}

impl World {
    pub(super) fn play_movie(&mut self, name: String) {
        self.note_movie(&name);
        self.fade_out();
        self.agenda.ask(Request::Movie(name));
    }

    pub(super) fn note_movie(&mut self, name: &str) {
        let names = self.tolerate(MovieNames::load(&self.files));
        if let Some((variable, bit)) = names.and_then(|names| record_of(names.number_of(name)?)) {
            self.progress[variable] |= bit;
        }
    }

    pub(super) fn finish_movie(&mut self, was_skipped: bool) {
        if was_skipped && self.skip_cut_scene() {
            self.agenda.cut_life_short();
        } else {
            self.extras.flows = Default::default();
            self.choose_palette();
        }
        self.black_out();
    }

    /// A cut scene that can be skipped has the scene that follows it as its mode. Gives `false` if
    /// there is no such one under way.
    pub(super) fn skip_cut_scene(&mut self) -> bool {
        let scene = usize::from(self.display.letterbox.mode);
        if scene > 1 {
            (self.progress[Variable::SKIPPED], self.display.letterbox.mode) = (1, 0);
            self.departure = Some(Departure { scene, position: None });
            self.own.is_skipping = true;
        }
        scene > 1
    }
}
