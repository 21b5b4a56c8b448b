//! Each benchmark beside its rival, in the same run. `docs/performance.md` has the method.
//!
//! `cargo bench -- [NAME] [--json]` runs those whose name starts with `NAME`.

mod at_scale;
#[cfg(feature = "desktop")]
mod browsing;
mod decoding;
mod drawing;
mod full_disc;
mod lba2;
mod long_movie;
mod measure;
mod playing;
mod processes;
mod program;
mod rnc_packer;
mod rooms;
mod sources;
mod text;

use std::process::Command;

use measure::{Outcome, Timing};
use vestige_asset::json;

type Benchmark = fn() -> Outcome<Timing>;

const EXACT: &str = "--exact";
const JSON: &str = "--json";

const BENCHMARKS: &[(&str, Benchmark)] = &[
    ("rnc", || processes::rnc(1)),
    ("rnc-2", || processes::rnc(2)),
    ("lz", decoding::lz_corpus),
    ("lz-text", decoding::lz_text),
    ("acf", decoding::acf),
    ("fla", decoding::fla),
    ("smk", decoding::smk),
    ("polyrec", drawing::polyrec),
    ("smk-png", processes::smk_to_png),
    ("room", || rooms::redraw(640, 480)),
    ("room-1080", || rooms::redraw(1920, 1080)),
    ("prison", playing::prison),
    ("lba1-redraw", || playing::redraw((640, 480))),
    ("lba1-redraw-1080", || playing::redraw((1920, 1080))),
    ("lba2-ticks-indoors", || lba2::ticks(&lba2::INDOORS)),
    ("lba2-ticks-outdoors", || lba2::ticks(&lba2::OUTDOORS)),
    ("lba2-redraw", lba2::redraw),
    ("lba2-frames-1080", || lba2::frames(false)),
    ("lba2-follow-1080", || lba2::frames(true)),
    ("bricks", processes::bricks_to_png),
    ("unpack", sources::unpack),
    ("pack", || sources::pack(&[])),
    ("pack-rebuild", || sources::pack(&["--rebuild"])),
    ("extract", || processes::extract_raw(false)),
    ("extract-2352", || processes::extract_raw(true)),
    ("disc-extract", at_scale::extract_disc),
    ("disc-verify", || at_scale::verify_discs(1)),
    ("disc-verify-10", || at_scale::verify_discs(10)),
    ("movie-extract", at_scale::extract_movie),
    #[cfg(feature = "desktop")]
    ("window-lba1", || playing::in_window("lba1/prison", 0)),
    #[cfg(feature = "desktop")]
    ("window-lba2", || playing::in_window("lba2/game", lba2::OUTDOORS.scene)),
    #[cfg(feature = "desktop")]
    ("view-tree", browsing::tree),
    #[cfg(feature = "desktop")]
    ("view-scroll", browsing::scroll),
    #[cfg(feature = "desktop")]
    ("view-seek", || browsing::seek(browsing::Seeking::ByKeyFrames)),
    #[cfg(feature = "desktop")]
    ("view-seek-no-keys", || browsing::seek(browsing::Seeking::ByCheckpoints)),
    #[cfg(feature = "desktop")]
    ("view-survey", || browsing::seek(browsing::Seeking::Survey)),
];

fn main() -> Outcome<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let has = |flag: &str| arguments.iter().any(|argument| argument == flag);
    // `cargo test --benches` runs this too, without the flag, in a build that is not worth timing.
    if !has("--bench") {
        return Ok(());
    }
    let prefix =
        arguments.iter().find(|argument| !argument.starts_with('-')).map_or("", String::as_str);
    let chosen: Vec<_> = BENCHMARKS.iter().filter(|(name, _)| name.starts_with(prefix)).collect();
    if chosen.is_empty() {
        return Err(format!("no benchmark's name starts with `{prefix}`").into());
    }
    for &(name, run) in chosen {
        if !has(EXACT) {
            run_apart(name, has(JSON))?;
        } else if name == prefix {
            report(name, run(), has(JSON))?;
        }
    }
    Ok(())
}

/// In a process of its own, so that its peak memory is not that of an earlier one.
fn run_apart(name: &str, as_json: bool) -> Outcome<()> {
    let mut command = Command::new(std::env::current_exe()?);
    let status = command.args(["--bench", EXACT, name]).args(as_json.then_some(JSON)).status()?;
    if status.success() { Ok(()) } else { Err(format!("{name} has failed").into()) }
}

fn report(name: &str, outcome: Outcome<Timing>, as_json: bool) -> Outcome<()> {
    match outcome {
        Err(error) if error.is::<measure::Skipped>() => eprintln!("{name}: skipped: {error}"),
        Err(error) => return Err(error),
        Ok(timing) if as_json => {
            let line = json!({
                "name": name,
                "seconds": timing.seconds,
                "rival_seconds": timing.rival_seconds,
                "peak_bytes": timing.peak_bytes,
                "busy_cores": timing.busy_cores,
            });
            println!("{line}");
        }
        Ok(timing) => println!("{name:21}{timing}"),
    }
    Ok(())
}
