//! What libFuzzer runs: the target that `VESTIGE_FUZZ_TARGET` names.

#![no_main]

use std::sync::LazyLock;

use vestige_fuzz::{Target, find_target};

static TARGET: LazyLock<Target> = LazyLock::new(|| {
    // libFuzzer's counters are shared by all threads, and its runs must be repeatable.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread();
    pool.build_global().expect("nothing has used the pool yet");
    let name = std::env::var("VESTIGE_FUZZ_TARGET").unwrap_or_default();
    let target = find_target(&name).expect("VESTIGE_FUZZ_TARGET names a target");
    // What a target builds on its first run is not to be taken for that input's doing.
    target.run(&[]);
    target
});

libfuzzer_sys::fuzz_target!(init: LazyLock::force(&TARGET), |input: &[u8]| {
    TARGET.run(input);
});
