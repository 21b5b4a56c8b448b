//! Both built-in games, played through the shell: with damaged files, from damaged saves, and by
//! a player who presses anything.

mod moves;
mod player;
mod soak;
mod subject;
mod tours;

pub use soak::{Roaming, Soak, Tally};
use subject::{SUBJECTS, Subject};
use tours::Tour;
use vestige_catalog::Thing;
use vestige_engine::settings::Options;
use vestige_engine::{Buttons, GameFiles, Start};
use vestige_formats::adeline::Game;
use vestige_formats::adeline::save::lba2;

use crate::{Target, Verdict};
use player::Player;

/// Of one input, which keeps a run short.
const MOST_MOVES: usize = 150;

pub(crate) fn targets() -> Vec<Target> {
    type Row = (&'static str, fn(&Subject, &[u8]) -> Verdict, fn(&Subject) -> Vec<Vec<u8>>);
    const ROWS: [Row; 4] = [
        ("files", with_damaged_part, parts),
        ("scenes", with_damaged_part, scenes),
        ("save", from_save, saves),
        ("input", with_moves, random_moves),
    ];
    let of = |subject: &'static Subject| {
        ROWS.map(|(name, run, seeds)| {
            let seeds = move || {
                subject.prepare();
                seeds(subject)
            };
            let name = format!("play-{}-{name}", subject.id());
            let target = Target::new(name, move |input| run(subject, input), seeds);
            Target { is_slow: true, ..target.lasting(5) }
        })
    };
    SUBJECTS.iter().flat_map(of).collect()
}

fn with_damaged_part(subject: &Subject, input: &[u8]) -> Verdict {
    let damaged = subject.specimen().damaged(input);
    let files =
        GameFiles::new(Thing::examine(&damaged.node, None).enter().expect("it is a folder"));
    let tours = Tour::all_using(subject.game, &damaged.file, damaged.entry.unwrap_or_default());
    tours.into_iter().map(|tour| tour.take(subject, &files)).max().unwrap_or(Verdict::Sound)
}

/// The usual seeds, and those that they pass over but that the engine has code of its own for.
fn parts(subject: &Subject) -> Vec<Vec<u8>> {
    let others = subject.specimen().seeds_where(|file, entry| match file {
        "LBA_BKG.HQR" => entry <= Some(2),
        "VIDEO/VIDEO.HQR" => entry == Some(2),
        _ => ["FLA/THE_END.FLA", "LBA2.HQR"].contains(&file),
    });
    [subject.specimen().seeds(), others].concat()
}

/// Scripts and what they set going reach most of the engine, so they have a target to themselves.
fn scenes(subject: &Subject) -> Vec<Vec<u8>> {
    subject.specimen().seeds_where(|file, entry| match (subject.game, file) {
        // Entities, flows, shapes and impacts.
        (Game::Lba2, "RESS.HQR") => matches!(entry, Some(44..=47)),
        _ => ["SCENE.HQR", "FILE3D.HQR"].contains(&file),
    })
}

fn from_save(subject: &Subject, input: &[u8]) -> Verdict {
    let mut save = input.to_vec();
    if let Some(at) = screenshot_at(subject, &save) {
        save.splice(at..at, [0; SCREENSHOT]);
    }
    let start = Start::Load(save);
    Player::verdict(subject, subject.files(), start, Options::default(), tours::romp)
}

fn saves(subject: &Subject) -> Vec<Vec<u8>> {
    let without_screenshot = |mut save: Vec<u8>| {
        screenshot_at(subject, &save).map(|at| save.drain(at..at + SCREENSHOT));
        save
    };
    subject.saves().all().cloned().map(without_screenshot).collect()
}

/// Most of an LBA2 save, and nothing that the game reads. So inputs leave it out.
const SCREENSHOT: usize = lba2::WIDTH * lba2::HEIGHT;

fn screenshot_at(subject: &Subject, save: &[u8]) -> Option<usize> {
    let (header, payload) = lba2::open(save).ok().filter(|_| subject.game == Game::Lba2)?;
    (!header.is_packed).then_some(save.len() - payload.len())
}

/// Three bytes say how the game starts, and the rest are moves.
fn with_moves(subject: &Subject, input: &[u8]) -> Verdict {
    let (&[start, low, high], rest) = input.split_first_chunk().unwrap_or((&[0; 3], &[]));
    let mut starts = vec![Start::Logos, Start::Attract, Start::New("Ann".to_owned())];
    starts.extend(subject.saves().all().cloned().map(Start::Load));
    let start = starts.swap_remove(usize::from(start) % starts.len());
    let options = moves::options(u16::from_le_bytes([low, high]));
    Player::verdict(subject, subject.files(), start, options, |player| {
        for &bytes in rest.as_chunks().0.iter().take(MOST_MOVES) {
            moves::make(player, bytes, Buttons::NONE);
        }
    })
}

fn random_moves(_: &Subject) -> Vec<Vec<u8>> {
    let seed = |start: u8| {
        let mut random = fastrand::Rng::with_seed(start.into());
        [start].into_iter().chain((0..92).map(|_| random.u8(..))).collect()
    };
    (0..12).map(seed).collect()
}
