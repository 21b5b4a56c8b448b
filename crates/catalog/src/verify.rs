//! Decodes everything in a thing, on every core, and keeps only the count of how it went.

mod references;
mod tally;

use std::io;

use rayon::prelude::*;
pub use tally::{Counts, Examples, Problem, Tally};
use vestige_asset::{Asset, Content, Error, FrameDamage, Movie, Result, Sound};

use crate::meter::{Meter, Watcher};
use crate::{Budget, Thing};

/// Decodes all of `thing`. The result is the same on every run, and names no folder above it.
pub fn verify(thing: &Thing, watcher: &dyn Watcher) -> Tally {
    let walk = Walk { top: thing.node.path() };
    walk.thing(thing, walk.top, &Budget::default(), Meter::whole(watcher))
}

/// `path` as seen from `top`, which is itself `.`. What is only beside `top`, such as the cue
/// sheet of an image, keeps its name alone.
pub(crate) fn path_below(top: &str, path: &str) -> String {
    let top = top.trim_end_matches(std::path::is_separator);
    let is_inside = |rest: &&str| {
        rest.is_empty() || rest.starts_with(std::path::is_separator) || top.ends_with(':')
    };
    let below = match path.strip_prefix(top).filter(is_inside) {
        Some(rest) => rest.trim_start_matches(std::path::is_separator),
        None => path.rsplit(std::path::is_separator).next().unwrap_or_default(),
    };
    if below.is_empty() { "." } else { below }.to_owned()
}

struct Walk<'a> {
    top: &'a str,
}

impl Walk<'_> {
    /// `archive` is the path of the nearest file that holds `thing`, or else of the top.
    fn thing(&self, thing: &Thing, archive: &str, budget: &Budget, mut meter: Meter) -> Tally {
        let mut errors = thing.faults.clone();
        let mut inside = Tally::default();
        match budget.admit(thing) {
            Err(error) => errors.push(error),
            Ok(budget) if thing.is_container() => {
                let archive = if thing.node.size().is_some() { thing.node.path() } else { archive };
                match self.container(thing, archive, &budget, meter) {
                    Ok((tally, faults)) => (inside, errors) = (tally, [errors, faults].concat()),
                    Err(error) => errors.push(error),
                }
            }
            Ok(_) => errors.extend(decode(thing, &mut meter)),
        }
        // A bad checksum around damage that has been named already would tell nothing new.
        if errors.is_empty() && inside.problems.is_empty() {
            errors.extend(thing.verify_sums().err());
        }
        self.count(thing, archive, errors).then(inside)
    }

    /// The tally of its entries, and the damage that hides others.
    fn container(
        &self,
        thing: &Thing,
        archive: &str,
        budget: &Budget,
        mut meter: Meter,
    ) -> Result<(Tally, Vec<Error>)> {
        let folder = thing.enter()?;
        let nodes = folder.things()?;
        let meters = meter.share_among(&nodes);
        // Entries differ a millionfold in cost, so an idle core must be able to take any one.
        let tallies = nodes.par_iter().zip(meters).with_max_len(1).map(|(node, meter)| {
            meter.begin(node.path());
            self.thing(&budget.examine_inside(thing, node), archive, budget, meter)
        });
        let (tally, strays) = rayon::join(
            || tallies.reduce(Tally::default, Tally::then),
            || references::check(&folder, self.top),
        );
        Ok((tally.then(strays), folder.faults()))
    }

    /// The tally of `thing` itself.
    fn count(&self, thing: &Thing, archive: &str, mut errors: Vec<Error>) -> Tally {
        let mut tally = Tally::default();
        let path = path_below(self.top, thing.node.path());
        if matches!(thing.node.content(), Content::File(_) | Content::Broken(_)) {
            for layer in &thing.packing {
                tally.formats.entry(layer.format.id).or_default().decoded += 1;
            }
            let id = thing.format.map_or("unknown", |format| format.id);
            let counts = tally.formats.entry(id).or_default();
            match thing.asset() {
                _ if !errors.is_empty() => counts.failed += 1,
                None | Some(Asset::Foreign(_)) => counts.not_read += 1,
                Some(_) => counts.decoded += 1,
            }
            if thing.format.is_none() && errors.is_empty() {
                let name = path_below(archive, thing.node.path());
                tally.unknown.insert(path_below(self.top, archive), Examples::one(name));
            }
        }
        for oddity in thing.oddities() {
            tally.add_oddity(thing.format_id(), &path, oddity);
        }
        errors.dedup();
        tally.problems.extend(errors.into_iter().map(|error| Problem {
            path: error.path().map_or_else(|| path.clone(), |own| path_below(self.top, own)),
            error,
        }));
        tally
    }
}

/// Does the work that reading has put off, and that can fail.
fn decode(thing: &Thing, meter: &mut Meter) -> Vec<Error> {
    let listen = |sounds: &[Sound]| -> Vec<Error> {
        let hear =
            |Sound { samples, .. }: &Sound| samples.copy_to(&mut io::sink()).and(samples.verify());
        sounds.iter().filter_map(|sound| hear(sound).err()).collect()
    };
    let mut errors = Vec::new();
    for part in thing.parts() {
        match part {
            Asset::Movie(movie) => {
                let (seen, heard) =
                    rayon::join(|| watch(&**movie, meter), || listen(&movie.sounds()));
                errors.extend(seen.into_iter().chain(heard));
            }
            Asset::Sounds(sounds) => errors.extend(listen(sounds)),
            _ => {}
        }
    }
    let mut errors: Vec<Error> =
        errors.into_iter().map(|error| error.in_format(thing.format_id())).collect();
    // No decoder has read these bytes, but they may still fail to unpack, or be lost on a disc.
    if thing.faults.is_empty() && matches!(thing.asset(), None | Some(Asset::Foreign(_))) {
        let failure = thing.bytes.as_ref().and_then(|bytes| bytes.copy_to(&mut io::sink()).err());
        errors.extend(failure.map(|error| thing.node.explain(error)));
    }
    errors
}

/// The damage in a movie's frames, in at most two messages.
fn watch(movie: &dyn Movie, meter: &mut Meter) -> Vec<Error> {
    let (mut player, frames) = (movie.play(), movie.shape().frames as u64);
    let mut damage = FrameDamage::default();
    let mut play = || -> Result<()> {
        while let Some(frame) = player.next_frame()? {
            let _progress = meter.part(1, frames);
            damage.add(frame.fault)?;
        }
        Ok(())
    };
    let failure = play().err();
    damage.summary().into_iter().chain(failure).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_never_shows_what_is_above_the_top() {
        for (top, path, wanted) in [
            ("/home/me/game", "/home/me/game/A.HQR/3", "A.HQR/3"),
            ("/home/me/game/", "/home/me/game/", "."),
            ("/home/me/GAME.GOG", "/home/me/GAME.DAT", "GAME.DAT"),
            ("/home/me/GAME", "/home/me/GAME.CUE", "GAME.CUE"),
            ("demo:", "demo:SEQUENCE/INTRO.ACF", "SEQUENCE/INTRO.ACF"),
        ] {
            assert_eq!(path_below(top, path), wanted);
        }
    }
}
