//! `vestige play --headless`.

use std::path::Path;

use vestige_asset::Result;
use vestige_engine::Start;
use vestige_engine::headless::{self, Inputs, Unattended};
use vestige_engine::settings::Settings;
use vestige_engine::shell::{Recording, Run, Setup, Tape};

use super::copies::Search;
use super::{Outputs, Playable, Wish, copies, files};
use crate::console::Console;

const USUAL_SEED: u32 = 1;
const USUAL_TICKS: u32 = 500;

pub(super) fn run(wish: Wish, outputs: Outputs, console: &mut Console) -> Result<()> {
    let play = wish.play;
    let search = Search { game: wish.game, most: 1 };
    let mut found = match &play.path {
        Some(path) => copies::at(path, search)?,
        None => copies::everywhere(&[], search),
    };
    let copy = found.drain(..).next().ok_or_else(|| copies::none_found(wish.game))?;
    outputs.spare_game(&copy.found_in)?;
    let copy = copy.modded(play, console)?;
    let mut recording = wish.replay.clone().map_or_else(|| scripted(&wish, &copy), Ok)?;
    let ticks = play.ticks.unwrap_or(recording.ticks.try_into().unwrap_or(u32::MAX));

    let (profile, Setup { start, seed, .. }) = (copy.profile(&wish.orchestra), &recording.setup);
    let (mut game, inputs): (Box<dyn Unattended>, _) = match &recording.tape {
        Tape::Scripted(script) => {
            (profile.start_unattended(start, *seed)?, Inputs::read(script.as_bytes())?)
        }
        Tape::Played { .. } => {
            (Box::new(Run::replay(profile, recording.clone())?), Inputs::default())
        }
    };
    let mut faults = match outputs.trace {
        Some(mut file) => {
            file.write(|sink| headless::run(&mut *game, &inputs, ticks, Some(sink)))?
        }
        None => headless::run(&mut *game, &inputs, ticks, None)?,
    };
    if let Some(mut file) = outputs.screenshot {
        file.write_bytes(&files::png(game.picture(&mut faults))?)?;
    }
    if let Some(mut file) = outputs.record {
        recording.ticks = ticks.into();
        file.write_bytes(recording.to_string().as_bytes())?;
    }
    // The game has gone on in spite of them, so they do not set the status.
    faults.iter().for_each(|fault| console.warn(fault));
    Ok(())
}

/// What the flags ask for.
fn scripted(wish: &Wish, copy: &Playable) -> Result<Recording> {
    let script = |path: &Path| files::read(path, Tape::scripted);
    let setup = Setup {
        start: wish.start(copy)?.unwrap_or(Start::Scene(0)),
        seed: wish.play.seed.unwrap_or(USUAL_SEED),
        settings: Settings::default(),
        saves: Vec::new(),
    };
    let tape = wish.play.input.as_deref().map_or_else(|| Tape::scripted(b""), script)?;
    Ok(Recording { game: copy.game().id().to_owned(), setup, ticks: USUAL_TICKS.into(), tape })
}
