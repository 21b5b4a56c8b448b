//! Runs `cargo fuzz` on each target for its minutes. `cargo xtask fuzz` comes here.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use vestige_fuzz::{Target, find_target, targets};

type Outcome<T> = Result<T, Box<dyn Error>>;

const USAGE: &str = "\
usage: cargo xtask fuzz [NAME]...            fuzz these targets, or all of them
       cargo xtask fuzz --seed               only write the seeds, and list the targets
       cargo xtask fuzz --replay NAME FILE   give a target one input, without libFuzzer";

/// What one input may take. The memory leaves room for the largest that the limits allow.
const CAPS: [&str; 2] = ["-timeout=10", "-rss_limit_mb=1024"];

fn main() -> Outcome<ExitCode> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let named =
        |name: &str| find_target(name).ok_or(format!("no target is called {name}\n{USAGE}"));
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--replay", name, file] => println!("{:?}", named(name)?.run(&fs::read(file)?)),
        ["--seed"] => {
            for target in targets() {
                println!("{}\t{}\t{}", target.name, target.minutes, sow(&target)?.display());
            }
        }
        [] => return fuzz_each(&targets()),
        names => match names.iter().copied().map(named).collect::<Result<Vec<_>, _>>() {
            Ok(targets) => return fuzz_each(&targets),
            Err(usage) => {
                eprintln!("{usage}");
                return Ok(ExitCode::from(2));
            }
        },
    }
    Ok(ExitCode::SUCCESS)
}

fn folder() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Writes the seeds among what earlier runs have found, and gives their folder.
fn sow(target: &Target) -> Outcome<PathBuf> {
    let corpus = folder().join("corpus").join(&target.name);
    fs::create_dir_all(&corpus)?;
    for (number, seed) in target.seeds().iter().enumerate() {
        fs::write(corpus.join(format!("seed-{number}")), seed)?;
    }
    Ok(corpus)
}

fn fuzz_each(targets: &[Target]) -> Outcome<ExitCode> {
    let mut failed = Vec::new();
    for target in targets {
        if !survives(target)? {
            failed.push(&target.name);
        }
    }
    eprintln!("{} targets fuzzed; faults in {failed:?}", targets.len());
    Ok(if failed.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// There is no `unsafe` for a sanitizer to check, so stable Rust will do. Overflow is checked.
fn survives(target: &Target) -> Outcome<bool> {
    let artifacts = folder().join("artifacts");
    fs::create_dir_all(&artifacts)?;
    // To see what is compared helps with signatures, but makes drawing three times as slow.
    let (flags, build): (&[&str], _) =
        if target.is_slow { (&["--no-trace-compares"], "slow") } else { (&[], "usual") };
    let status = Command::new("cargo")
        .args(["fuzz", "run", "--sanitizer=none", "--debug-assertions"])
        .args(flags)
        .arg(format!("--target-dir={}", folder().join("../target/fuzz").join(build).display()))
        .args(["--features=libfuzzer", "--fuzz-dir"])
        .args([folder(), Path::new("any"), &sow(target)?])
        .arg("--")
        .args(CAPS)
        .arg("-entropic_scale_per_exec_time=1")
        .arg(format!("-max_total_time={}", 60 * target.minutes))
        .arg(format!("-artifact_prefix={}-", artifacts.join(&target.name).display()))
        .env("VESTIGE_FUZZ_TARGET", &target.name)
        .env("CARGO_PROFILE_RELEASE_LTO", "off")
        .status()?;
    Ok(status.success())
}
