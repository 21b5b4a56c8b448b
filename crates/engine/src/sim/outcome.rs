//! Where a game waits: for the player, or for something to be shown.
//!
//! The clock stands still meanwhile, and the [`World`](super::World) can be read and drawn. A
//! screen should not answer while the button that closed it is still down.

use super::Ruleset;

/// How far a call has brought the game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Outcome<Request> {
    /// The tick is over.
    Ticked,
    /// The tick goes on when this has been answered.
    Waiting(Request),
    /// There are no more ticks.
    Ended(Ending),
}

/// Why a game is over.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    /// The story is done: the credits follow, and then the last movie.
    Won,
    /// The hero has died with no clover left.
    Lost,
    /// A script has ended it.
    Closed,
    /// The player has cut the credits short.
    Abandoned,
}

/// What the player has made of a request.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Answer<G: Ruleset> {
    /// It has been shown, or closed with nothing picked. This suits every request.
    Done,
    /// The place of an answer, from 0.
    Choice(usize),
    /// An item to use. It is refused unless the hero can use it.
    Item(G::Item),
    /// The behaviour that the panel was left on.
    Behaviour(G::Behaviour),
    /// A movie has been cut short.
    Skipped,
}
