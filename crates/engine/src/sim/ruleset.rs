//! What makes the simulation one game or the other.

use std::fmt::Debug;
use std::ops::ControlFlow;

use vestige_asset::Result;
use vestige_formats::adeline::Game;
use vestige_formats::adeline::script::{Kind, Question};

use super::actor::Steering;
use super::cast::ActorId;
use super::host::{Dialect, Performer};
use super::random::Generator;
use super::space::{Point, Unit};
use super::time::Turning;
use super::zones::{Survey, Zone};
use super::{Answer, Opening, World};
use crate::script::{Command, Flow};
use crate::{Controls, SavePoint};

/// One game's types and rules. It has no state: that is all in the [`World`].
pub(crate) trait Ruleset: Debug + Copy + Default + Eq + 'static {
    const GAME: Game;
    /// How far the clock goes in a second.
    const SECOND: i32;
    /// How far it goes in a tick.
    const TICK: i32;
    /// The entry of `SCENE.HQR` that scene 0 is.
    const FIRST_SCENE_ENTRY: usize;
    /// How many places the inventory has.
    const ITEMS: usize;
    /// By the numbers that scenes and scripts give.
    const STEERINGS: &[Steering];
    const DIALECT: Dialect;

    type Unit: Unit;
    type Generator: Generator;
    type Ramp: Turning<Self::Unit>;
    /// The body that an actor wears.
    type Figure: Debug + Clone;
    /// What an actor can stand on and be taken along by.
    type Carrier: Debug + Copy + PartialEq + From<ActorId>;
    type Behaviour: Debug + Copy + Eq;
    type Item: Debug + Copy + Eq;

    type Progress: Default;
    type Hero: Default;
    type Extras: Default;
    type Overlays: Default;
    type Camera: Default;
    type Display: Default;
    /// What only this game's actors have.
    type OwnActor: Debug + Clone + Default;
    /// The same for its scenes.
    type OwnStage: Debug + Clone + Default;
    /// The same for its world.
    type OwnWorld: Default;

    /// Its own parts of a tick.
    type Step: Debug;
    /// What it can wait for.
    type Request: Debug + Clone + PartialEq;

    /// Makes a game of an empty world.
    fn open(world: &mut World<Self>, opening: Opening) -> Result<()>;

    /// Moves the clock on, and puts all that precedes [`World::start_turns`] on the agenda.
    fn begin_tick(world: &mut World<Self>, controls: Controls);

    fn take(world: &mut World<Self>, step: Self::Step);

    /// Starts the turn of an actor that has no life. Its script may yet give it some.
    fn start_dying(world: &mut World<Self>, id: ActorId);

    fn steer(world: &mut World<Self>, id: ActorId);

    /// Animation, collisions and zones.
    fn move_actor(world: &mut World<Self>, id: ActorId);

    fn is_in_zone(point: Point<Self::Unit>, zone: &Zone<Self::Unit>) -> bool;

    /// Has the zone at `index` act on an actor that is in it. Breaks if no other is to.
    fn enter_zone(
        world: &mut World<Self>,
        survey: Survey<Self::Unit>,
        index: usize,
    ) -> ControlFlow<()>;

    /// Ends an actor's turn. Gives whether the next actor has one.
    fn meet_fate(world: &mut World<Self>, id: ActorId) -> bool;

    /// After the last actor's turn.
    fn end_tick(world: &mut World<Self>);

    /// An answer that does not fit its request counts as [`Answer::Done`].
    fn take_answer(world: &mut World<Self>, request: &Self::Request, answer: Answer<Self>);

    /// The left-hand side of a script's condition.
    fn find_out(performer: &mut Performer<Self>, question: Question) -> i32;

    /// Carries out a script's command. One that fails must have changed nothing.
    fn obey(performer: &mut Performer<Self>, kind: Kind, command: &mut Command) -> Result<Flow>;

    /// `None` if the game cannot be saved now.
    fn save(world: &World<Self>, point: SavePoint) -> Option<Vec<u8>>;

    /// For the console.
    fn set_flag(world: &mut World<Self>, flag: usize, value: i32) -> Result<()>;

    /// For the console. `item` is below [`Ruleset::ITEMS`].
    fn give(world: &mut World<Self>, item: u8);
}
