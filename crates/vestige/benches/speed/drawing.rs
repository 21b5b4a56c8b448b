//! The fillers alone: one thread, from memory to memory.

use std::hint::black_box;

use vestige_formats::adeline::polyrec::Recording;
use vestige_raster::lba2::Replay;

use crate::measure::{Outcome, Timing, ask_rival, best_of, corpus, race};

const TURNS: usize = 10;
const ROUNDS: usize = 20;

/// The best time of each recorded frame, added up. Clearing the picture and its depths counts.
pub(crate) fn polyrec() -> Outcome<Timing> {
    let mut total = Timing { has_rival: true, rival_seconds: Some(0.0), ..Timing::default() };
    for entry in std::fs::read_dir(corpus("polyrec")?)? {
        let path = entry?.path();
        if path.extension().is_none_or(|extension| extension != "lba2polyrec") {
            continue;
        }
        let recording = Recording::read(&std::fs::read(&path)?)?;
        let replay = Replay::new(&recording);
        let mut canvas = replay.canvas();
        let mut draw = || {
            replay.redraw(black_box(&mut canvas));
            Ok(())
        };
        let rival = || ask_rival("VESTIGE_RIVAL_POLYREC", &path, ROUNDS);
        let frame = race(TURNS, None, || best_of(ROUNDS, &mut draw), rival)?;
        total.seconds += frame.seconds;
        total.rival_seconds = total.rival_seconds.zip(frame.rival_seconds).map(|(a, b)| a + b);
    }
    Ok(total)
}
