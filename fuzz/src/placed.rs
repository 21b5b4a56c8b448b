//! An entry in its place in a game, where it is drawn, posed and carried over with its neighbours.

use vestige_catalog::Thing;
use vestige_convert::transcode;
use vestige_demo::STORIES;

use crate::exercise::Exercise;
use crate::game::{GAMES, Specimen};
use crate::{Target, Verdict};

pub(crate) fn targets() -> Vec<Target> {
    let target = |(at, story): (usize, &vestige_demo::Story)| {
        let name = format!("placed-{}", story.game);
        Target::new(name, move |input| run(&GAMES[at], input), move || GAMES[at].seeds())
    };
    STORIES.iter().enumerate().map(target).collect()
}

fn run(game: &Specimen, input: &[u8]) -> Verdict {
    let Ok(node) = game.damaged(input).part() else { return Verdict::Damaged };
    let thing = Thing::examine(&node, None);
    _ = (thing.title(), thing.site(), thing.dialogue(), transcode::file(&thing));
    Exercise::of(&thing).verdict()
}
