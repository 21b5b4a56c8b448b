//! The hero and what happens to him, in tiny games.

mod death;
mod items;
mod moving;
mod zones;

use crate::Button;
use crate::lba2::World;
use crate::lba2::progress::Item;
use crate::lba2::tiny::{Play, Set, Tiny};

/// After its first tick, in which no button counts.
fn playing(game: &Tiny) -> Play {
    let mut play = game.start();
    play.run(1, &[]);
    play
}

fn on(set: Set) -> Play {
    playing(&Tiny::new([set]))
}

fn owning(items: &[Item]) -> Play {
    let mut play = on(Set::new());
    items.iter().for_each(|&item| play.edit().progress[item] = 1);
    play
}

impl Play {
    fn edit(&mut self) -> &mut World {
        self.game.world_mut()
    }

    /// For a tick, and lets go for the next.
    fn press(&mut self, button: Button) {
        self.run(1, &[button]);
        self.run(1, &[]);
    }
}
