//! LBA2's engine on the corpus's game, beside lba2-classic-community.

use std::hint::black_box;
use std::path::PathBuf;
use std::time::Instant;

use vestige_engine::headless::{Inputs, Unattended};
use vestige_engine::settings::Options;
use vestige_engine::{Button, Buttons, Controls, GameProfile, Output, Start};

use crate::measure::{Outcome, Timing, ask_rival, best_of, corpus, least_of, race};
use crate::playing::{game_files, peak_of_run};

const TURNS: usize = 5;
const ROUNDS: usize = 20;

/// One of the corpus's traces.
pub(crate) struct Case {
    name: &'static str,
    pub(crate) scene: usize,
    ticks: u32,
}

pub(crate) const INDOORS: Case = Case { name: "indoor-ramble-run", scene: 56, ticks: 600 };
pub(crate) const OUTDOORS: Case = Case { name: "outdoor-ramble-village", scene: 65, ticks: 600 };
const VILLAGE: Case = Case { name: "outdoor-screen-village", scene: 65, ticks: 100 };

impl Case {
    fn input_file(&self) -> Outcome<PathBuf> {
        corpus(&format!("lba2/inputs/{}.txt", self.name))
    }

    /// Gives the game at its end, and the seconds that it took once its scene was loaded.
    fn play(&self, profile: &impl GameProfile) -> Outcome<(Box<dyn Unattended>, f64)> {
        let inputs = Inputs::read(&std::fs::read(self.input_file()?)?)?;
        let mut game = profile.start_unattended(&Start::Scene(self.scene), 1)?;
        game.play(inputs.at(1));
        let start = Instant::now();
        for tick in 2..=self.ticks {
            black_box(game.play(inputs.at(tick)));
        }
        Ok((game, start.elapsed().as_secs_f64()))
    }
}

/// Ours include what the original decides as it draws. The rival's leave that out.
pub(crate) fn ticks(case: &Case) -> Outcome<Timing> {
    let (profile, file) = (profile()?, case.input_file()?);
    let ours = || least_of(ROUNDS, || Ok(case.play(&profile)?.1));
    let rival = || ask_rival("VESTIGE_RIVAL_TICKS", &file, ROUNDS);
    race(TURNS, Some((f64::from(case.ticks - 1), "ticks")), ours, rival)
}

/// The village at 640x480, with nothing kept from the last picture.
pub(crate) fn redraw() -> Outcome<Timing> {
    let ((game, _), file) = (VILLAGE.play(&profile()?)?, VILLAGE.input_file()?);
    let mut draw = || {
        let mut faults = Vec::new();
        black_box(game.picture(&mut faults));
        Ok(faults.pop().map_or(Ok(()), Err)?)
    };
    let rival = || ask_rival("VESTIGE_RIVAL_REDRAW", &file, ROUNDS);
    race(TURNS, None, || best_of(ROUNDS, &mut draw), rival)
}

/// The mean of a tick and its picture at 1920x1080, as the hero walks round in the village. With
/// the camera that follows him, every picture is drawn whole.
pub(crate) fn frames(follow_camera: bool) -> Outcome<Timing> {
    const FRAMES: u32 = 300;
    let (options, mut output) =
        (Options { follow_camera, ..Options::default() }, Output::default());
    let mut game = profile()?.start(&Start::Scene(VILLAGE.scene), 1)?;
    for _ in 0..VILLAGE.ticks {
        game.step(Controls::default(), &options, &mut output);
    }
    let walking =
        Controls { held: Buttons::of(&[Button::Up, Button::Left]), ..Controls::default() };
    let seconds = best_of(3, || {
        for _ in 0..FRAMES {
            game.step(walking, &options, &mut output);
            black_box(game.draw((1920, 1080), &options));
        }
        Ok(())
    })?;
    output.faults.pop().map_or(Ok(()), Err)?;
    let peak_bytes = peak_of_run("lba2/game", VILLAGE.scene, VILLAGE.ticks)?;
    Ok(Timing { peak_bytes, ..Timing::new(seconds / f64::from(FRAMES), None) })
}

fn profile() -> Outcome<impl GameProfile> {
    Ok(vestige_engine::lba2::profile(game_files("lba2/game")?, None))
}
