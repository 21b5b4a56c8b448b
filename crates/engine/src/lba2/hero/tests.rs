//! The hero and what happens to him, in tiny games.

mod death;
mod items;
mod moving;
mod zones;

use crate::Button;
use crate::lba2::progress::Item;
use crate::lba2::tiny::{Play, Set, on, playing};

fn owning(items: &[Item]) -> Play {
    let mut play = on(Set::new());
    items.iter().for_each(|&item| play.edit().progress[item] = 1);
    play
}

impl Play {
    /// For a tick, and lets go for the next.
    fn press(&mut self, button: Button) {
        self.run(1, &[button]);
        self.run(1, &[]);
    }
}
