//! Plays both built-in games at random for a long time, and fails if memory grows.

use std::process::ExitCode;
use std::time::Duration;

use peak_alloc::PeakAlloc;
use vestige_fuzz::{Roaming, Soak, Tally};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const USAGE: &str = "usage: soak [MINUTES [SEED]]    minutes of game time: 60, with seed 1";

/// How many lines a session is reported in.
const INTERVALS: u32 = 6;
/// By how much the second half may need more than the first: a screen that had not been opened.
const SLACK: usize = 2 << 20;

fn main() -> ExitCode {
    let numbers: Result<Vec<u32>, _> = std::env::args().skip(1).map(|word| word.parse()).collect();
    let (minutes, seed) = match numbers.as_deref() {
        Ok([]) => (60, 1),
        Ok(&[minutes]) => (minutes, 1),
        Ok(&[minutes, seed]) => (minutes, seed),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    let mut status = ExitCode::SUCCESS;
    for game in ["lba1", "lba2"] {
        for roaming in [Roaming::Anywhere, Roaming::InOneGame] {
            println!("\n{game}, {roaming:?}");
            let soak = Soak::new(game, roaming, seed.into()).expect("it is built in");
            let growth = growth(soak, Duration::from_secs(60) * minutes);
            if growth > SLACK {
                eprintln!("{game}: the heap has grown by {:.1} MB", megabytes(growth));
                status = ExitCode::FAILURE;
            }
        }
    }
    status
}

/// From the heap's peak in the first half to that in the second. The heap is counted from the
/// session's start, and without the player's saves.
/// Resident memory is only shown, as the allocator could hide a leak in what it holds already.
fn growth(mut soak: Soak, length: Duration) -> usize {
    println!("minute  heap MB  resident MB  saves MB  stored  deaths  endings  pictures  scenes");
    let (before, mut peaks) = (HEAP.current_usage(), [0; 2]);
    for interval in 1..=INTERVALS {
        HEAP.reset_peak_usage();
        let time = length * interval / INTERVALS;
        let Tally { scenes, deaths, endings, stores, saved_bytes, pictures } =
            soak.play_until(time);
        // The session has one copy of each, and the soak another.
        let heap = HEAP.peak_usage().saturating_sub(before + 2 * saved_bytes);
        let half = &mut peaks[usize::from(interval > INTERVALS / 2)];
        *half = heap.max(*half);
        println!(
            "{:6}  {:7.1}  {:>11}  {:8.1}  {stores:6}  {deaths:6}  {endings:7}  {pictures:8}  {scenes:?}",
            time.as_secs() / 60,
            megabytes(heap),
            resident().map_or("?".to_owned(), |bytes| format!("{:.1}", megabytes(bytes))),
            megabytes(*saved_bytes),
        );
    }
    peaks[1].saturating_sub(peaks[0])
}

/// Only Linux tells.
fn resident() -> Option<usize> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    Some(status.split_once("VmRSS:")?.1.split_whitespace().next()?.parse::<usize>().ok()? << 10)
}

fn megabytes(bytes: usize) -> f64 {
    bytes as f64 / 1e6
}
