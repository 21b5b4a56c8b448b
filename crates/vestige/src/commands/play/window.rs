//! `vestige play` in a window.

use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use vestige_asset::{Error, Result};
use vestige_demo::PREFIX;
use vestige_desktop::{Belongings, Front, Host, Offer};
use vestige_engine::Start;
use vestige_engine::shell::{Run, Setup};
use vestige_store::DataFolder;

use super::copies::Search;
use super::{Outputs, Playable, Wish, copies, files};
use crate::console::Console;

/// A recording is written this often as it grows, so that a game that is killed leaves one too.
const TICKS_BETWEEN_WRITES: u64 = 250;
const ALL: Search = Search { game: None, most: usize::MAX };

pub(super) fn run(wish: Wish, outputs: Outputs, console: &mut Console) -> Result<()> {
    let play = wish.play;
    let (belongings, faults) = Belongings::open(DataFolder::find()?);
    faults.iter().for_each(|fault| console.warn(fault));
    // A mod is for one game, which on the built-in disc is the first unless another is named.
    let mods_demo = !play.mods.is_empty() && play.path.as_deref() == Some(Path::new(PREFIX));
    let is_chosen = wish.game.is_some() || play.scene.is_some() || play.load.is_some() || mods_demo;
    let search = if is_chosen { Search { game: wish.game, most: 1 } } else { ALL };
    let found = match &play.path {
        Some(path) => copies::at(path, search)?,
        None => copies::everywhere(&belongings.settings().games, search),
    };
    found.iter().try_for_each(|copy| outputs.spare_game(&copy.found_in))?;
    let is_settled = is_chosen || (play.path.is_some() && found.len() == 1);
    let modded = found.into_iter().map(|copy| copy.modded(play, console));
    let found: Vec<_> = modded.collect::<Result<_>>()?;

    let clock = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    let seed = play.seed.unwrap_or(clock.subsec_nanos());
    let first = match found.first() {
        Some(copy) if is_settled => Some(start(&wish, copy, &belongings, seed)?),
        None if is_settled => return Err(copies::none_found(wish.game)),
        _ => None,
    };
    let offers = found.iter().map(|copy| offer(&wish, copy)).collect();
    let mut terminal = Terminal { wish: &wish, console, outputs };
    vestige_desktop::play(Front::new(&mut terminal, belongings, offers, seed, first))
}

fn offer(wish: &Wish, copy: &Playable) -> Offer {
    Offer { title: copy.title.clone(), profile: copy.profile(&wish.orchestra) }
}

fn start(wish: &Wish, copy: &Playable, belongings: &Belongings, seed: u32) -> Result<Run> {
    let profile = copy.profile(&wish.orchestra);
    if let Some(recording) = &wish.replay {
        return Run::replay(profile, recording.clone());
    }
    let (settings, saves) = (belongings.settings().clone(), belongings.saves(&*profile));
    Run::new(
        profile,
        Setup { start: wish.start(copy)?.unwrap_or(Start::Logos), seed, settings, saves },
    )
}

struct Terminal<'a> {
    wish: &'a Wish<'a>,
    console: &'a mut Console,
    outputs: Outputs,
}

impl Terminal<'_> {
    fn record(&mut self, run: &Run) -> Result<()> {
        let Some(file) = &mut self.outputs.record else { return Ok(()) };
        file.write_bytes(run.recording().to_string().as_bytes())
    }
}

impl Host for Terminal<'_> {
    fn find(&mut self, path: &Path) -> Result<Vec<Offer>> {
        self.outputs.spare_game(path)?;
        let modded =
            |copy: Playable| Ok(offer(self.wish, &copy.modded(self.wish.play, self.console)?));
        copies::at(path, ALL)?.into_iter().map(modded).collect()
    }

    fn report(&mut self, error: &Error) {
        self.console.warn(error);
    }

    fn wants_recordings(&self) -> bool {
        self.wish.play.record.is_some()
    }

    fn watch(&mut self, run: &Run) -> Result<bool> {
        if run.ticks() % TICKS_BETWEEN_WRITES == 1 {
            self.record(run)?;
        }
        Ok(self.wish.play.ticks.is_none_or(|last| run.ticks() < last.into()))
    }

    fn finish(&mut self, run: &Run) -> Result<()> {
        self.record(run)?;
        let Some(file) = &mut self.outputs.screenshot else { return Ok(()) };
        file.write_bytes(&files::png(run.session().draw((0, 0)))?)
    }
}
