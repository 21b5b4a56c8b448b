//! The simulation's side of the script interpreter.
//!
//! A game sees to its own commands and conditions, and leaves the rest to the modules here.

mod conditions;
mod life;
mod track;

pub(crate) use conditions::FAR;
use vestige_asset::{Error, Result};
use vestige_formats::adeline::script::{Kind, Op, Question};

use super::actor::Actor;
use super::cast::ActorId;
use super::{Ruleset, World};
use crate::script::{Bookmarks, Command, Flow, Host, Order};

/// Where commands and conditions that both games have part.
pub(crate) struct Dialect {
    /// See [`Host::TIDIES_TRACKS`].
    pub tidies_tracks: bool,
    /// Whether a command is left undone if it names an actor that has no life.
    pub passes_over_the_dead: bool,
    /// What a condition gives when nobody has been touched, or has struck.
    pub nobody: i32,
    /// How near a flying sprite comes to a point before it is put there.
    pub landing_distance: i32,
    /// Whether it is then level again.
    pub lands_level: bool,
}

/// The world, as the scripts of the actor `id` act on it.
pub(crate) struct Performer<'a, G: Ruleset> {
    pub world: &'a mut World<G>,
    pub id: ActorId,
}

impl<G: Ruleset> Performer<'_, G> {
    pub(crate) fn actor(&mut self) -> &mut Actor<G> {
        &mut self.world.cast[self.id]
    }
}

impl<G: Ruleset> Host for Performer<'_, G> {
    const TIDIES_TRACKS: bool = G::DIALECT.tidies_tracks;

    fn bookmarks(&mut self, actor: ActorId) -> &mut Bookmarks {
        &mut self.world.cast[actor].bookmarks
    }

    fn answer(&mut self, question: Question) -> i32 {
        G::find_out(self, question)
    }

    fn passes_over(&self, Order { op, subject, .. }: Order) -> bool {
        use Op::*;
        let reaches_the_dead = matches!(
            op,
            FollowWithCamera | Kill | SetLifePointsOf | AddLifePointsOf | SubtractLifePointsOf
        );
        // A game that passes over steering has its own way of doing so.
        G::DIALECT.passes_over_the_dead
            && self.world.cast[subject].life <= 0
            && !(reaches_the_dead || op == SetSteeringOf)
    }

    fn obey(&mut self, kind: Kind, command: &mut Command) -> Result<Flow> {
        let flow = G::obey(self, kind, command)?;
        // What a command has put on the agenda comes before the rest of its script.
        Ok(if flow == Flow::Next && self.world.agenda.has_grown() { Flow::Interlude } else { flow })
    }

    fn report(&mut self, fault: Error) {
        self.world.report(fault);
    }
}
