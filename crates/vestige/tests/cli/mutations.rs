//! Every sample file, damaged at random: whatever comes of it, nothing panics or hangs.

use std::sync::Arc;

use vestige_asset::{Asset, Entry, Listing, Source};
use vestige_catalog::{Budget, Thing};
use vestige_vfs::Node;

use crate::support::{DATA, Scratch};

const ROUNDS: u64 = 60;

/// The number of things that were damaged.
fn read_all(node: &Node, budget: &Budget) -> usize {
    let thing = Thing::examine(node, None);
    let Ok(budget) = budget.admit(&thing) else { return 1 };
    let drain = |bytes: &Source| {
        usize::from(bytes.clamp(0, 1 << 20).copy_to(&mut std::io::sink()).is_err())
    };
    let mut damaged = thing.faults.len() + thing.bytes.iter().map(drain).sum::<usize>();
    thing.fields();
    for part in thing.parts() {
        match part {
            Asset::Sounds(sounds) => {
                damaged += sounds.iter().map(|sound| drain(&sound.samples)).sum::<usize>()
            }
            Asset::Data(describe) => drop(describe()),
            Asset::Drawn(draw) => drop(draw()),
            Asset::Movie(movie) => {
                let mut player = movie.play();
                while let Ok(Some(frame)) = player.next_frame() {
                    damaged += usize::from(frame.fault.is_some());
                }
            }
            _ => {}
        }
    }
    let inside = thing.is_container().then(|| thing.enter().and_then(|folder| folder.things()));
    damaged
        + inside.into_iter().flatten().flatten().map(|node| read_all(&node, &budget)).sum::<usize>()
}

fn mutate(bytes: &mut Vec<u8>, random: &mut fastrand::Rng) {
    // Structure lies near the start, near the end, and wherever a sparse image is not zero.
    let busy: Vec<usize> = (0..bytes.len()).filter(|&at| bytes[at] != 0 || at < 64).collect();
    for _ in 0..random.usize(1..5) {
        let reach = busy.len().min(1 << random.usize(5..20));
        let at = if random.u8(..4) == 0 {
            busy[busy.len() - 1 - random.usize(..reach)]
        } else {
            busy[random.usize(..reach)]
        };
        let (at, value) = ((at + random.usize(..3)).min(bytes.len() - 1), random.u8(..));
        bytes[at] = [0, 0xff, 0x80, value, bytes[at] ^ 1][random.usize(..5)];
    }
    if random.u8(..8) == 0 {
        bytes.truncate(random.usize(..bytes.len()));
    }
}

#[test]
fn damage_is_reported_and_never_fatal() {
    let mut damaged = 0;
    for (name, original) in
        Scratch::new().files(DATA).into_iter().filter(|(_, bytes)| !bytes.is_empty())
    {
        println!("{name}");
        for seed in 0..ROUNDS {
            let mut bytes = original.clone();
            mutate(&mut bytes, &mut fastrand::Rng::with_seed(seed));
            let entry = Entry::new(name.rsplit('/').next().unwrap(), Source::from(bytes));
            damaged += read_all(
                &Node::top(Arc::new(Listing::default()), entry, "damaged"),
                &Budget::default(),
            );
        }
    }
    assert!(damaged > 500, "only {damaged} faults were noticed");
}
