//! Every target, given its seeds and damaged copies of them: whatever comes of it, nothing panics
//! or hangs.

use std::panic::{AssertUnwindSafe, catch_unwind};

use rayon::prelude::*;

use crate::{Target, Verdict, targets};

/// For each target. `VESTIGE_FUZZ_ROUNDS` gives another number.
const ROUNDS: u64 = 60;

fn mutate(bytes: &mut Vec<u8>, random: &mut fastrand::Rng) {
    // Structure lies near the start, near the end, and wherever a sparse image is not zero.
    let busy: Vec<usize> = (0..bytes.len()).filter(|&at| bytes[at] != 0 || at < 64).collect();
    for _ in 0..random.usize(1..5).min(busy.len()) {
        let reach = busy.len().min(1 << random.usize(5..20));
        let nth = random.usize(..reach);
        let at = busy[if random.u8(..4) == 0 { busy.len() - 1 - nth } else { nth }];
        let (at, value) = ((at + random.usize(..3)).min(bytes.len() - 1), random.u8(..));
        bytes[at] = [0, 0xff, 0x80, value, bytes[at] ^ 1][random.usize(..5)];
    }
    if random.u8(..8) == 0 {
        bytes.truncate(random.usize(..=bytes.len()));
    }
}

/// The number of damaged inputs that were noticed, or what went wrong.
fn try_out(target: &Target, rounds: u64) -> Result<usize, String> {
    let (name, seeds) = (&target.name, target.seeds());
    let rounds = if target.is_slow { rounds / 6 } else { rounds };
    let run = |input: &[u8]| {
        catch_unwind(AssertUnwindSafe(|| target.run(input))).map_err(|_| {
            let path = std::env::temp_dir().join(format!("vestige-fuzz-{name}"));
            std::fs::write(&path, input).unwrap();
            format!("{name} panics on {}", path.display())
        })
    };
    if !seeds.iter().any(|seed| run(seed) == Ok(Verdict::Sound)) {
        return Err(format!("{name} has no sound seed: add one to fuzz/inputs/{name}"));
    }
    (0..rounds).try_fold(0, |noticed, round| {
        let mut random = fastrand::Rng::with_seed(round);
        let mut input = seeds[random.usize(..seeds.len())].clone();
        mutate(&mut input, &mut random);
        Ok(noticed + usize::from(run(&input)? == Verdict::Damaged))
    })
}

#[test]
fn damage_is_reported_and_never_fatal() {
    let rounds = std::env::var("VESTIGE_FUZZ_ROUNDS").map_or(ROUNDS, |text| text.parse().unwrap());
    let only = std::env::var("VESTIGE_FUZZ_TARGET").unwrap_or_default();
    let targets: Vec<_> = targets().into_iter().filter(|one| one.name.starts_with(&only)).collect();
    // What is built on first use needs the pool, so its threads must not be the ones that wait.
    targets.iter().for_each(|target| drop(target.seeds()));
    let outcomes: Vec<_> = targets.par_iter().map(|target| try_out(target, rounds)).collect();
    let failures: Vec<_> = outcomes.iter().filter_map(|outcome| outcome.as_ref().err()).collect();
    assert!(failures.is_empty(), "{failures:#?}");
    let noticed: usize = outcomes.into_iter().flatten().sum();
    assert!(noticed > targets.len(), "only {noticed} faults were noticed");
}

#[test]
fn names_are_unique() {
    let names: Vec<String> = targets().into_iter().map(|target| target.name).collect();
    assert!(names.iter().enumerate().all(|(at, name)| !names[..at].contains(name)), "{names:?}");
}
