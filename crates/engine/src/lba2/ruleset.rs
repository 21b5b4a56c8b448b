//! LBA2's types and rules, as the shared simulation asks for them.

use std::ops::ControlFlow;

use vestige_asset::Result;
use vestige_formats::adeline::Game;
use vestige_formats::adeline::script::{Kind, Question};

use super::actor::{ActorId, Carrier, OwnActor, Steering};
use super::agenda::Step;
use super::behaviour::Behaviour;
use super::camera::Camera;
use super::display::Display;
use super::extras::Extras;
use super::figure::Figure;
use super::hero::Hero;
use super::overlays::Overlays;
use super::progress::{Item, Progress};
use super::random::Additive;
use super::request::Request;
use super::space::Point;
use super::stage::OwnStage;
use super::time::{Ramp, SECOND, TICK};
use super::world::OwnWorld;
use super::zones::{Survey, Zone};
use super::{Answer, Performer, World};
use crate::script::{Command, Flow};
use crate::sim::host::Dialect;
use crate::sim::{Opening, Ruleset};
use crate::{Controls, SavePoint};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Lba2;

impl Ruleset for Lba2 {
    const GAME: Game = Game::Lba2;
    const SECOND: i32 = SECOND;
    const TICK: i32 = TICK;
    const FIRST_SCENE_ENTRY: usize = 1;
    const DIALECT: Dialect = Dialect {
        tidies_tracks: true,
        passes_over_the_dead: true,
        nobody: 255,
        landing_distance: 50,
        lands_level: true,
    };
    const ITEMS: usize = Item::COUNT;
    const STEERINGS: &[Steering] = &[
        Steering::None,
        Steering::Player,
        Steering::Follow,
        Steering::Track,
        Steering::Unused(4),
        Steering::Unused(5),
        Steering::SamePlace,
        Steering::Penguin,
        Steering::Wagon,
        Steering::Circle,
        Steering::Orbit,
        Steering::SamePlaceAndHeading,
        Steering::Passenger,
        Steering::Driver,
    ];

    type Unit = i32;
    type Generator = Additive;
    type Ramp = Ramp;
    type Figure = Figure;
    type Carrier = Carrier;
    type Behaviour = Behaviour;
    type Item = Item;
    type Progress = Progress;
    type Hero = Hero;
    type Extras = Extras;
    type Overlays = Overlays;
    type Camera = Camera;
    type Display = Display;
    type OwnActor = OwnActor;
    type OwnStage = OwnStage;
    type OwnWorld = OwnWorld;
    type Step = Step;
    type Request = Request;

    fn open(world: &mut World, opening: Opening) -> Result<()> {
        world.open(opening)
    }

    fn begin_tick(world: &mut World, controls: Controls) {
        world.begin_tick(controls);
    }

    fn take(world: &mut World, step: Step) {
        world.take(step);
    }

    fn start_dying(world: &mut World, id: ActorId) {
        world.start_dying(id);
    }

    fn steer(world: &mut World, id: ActorId) {
        world.cast[id].note_heading();
        world.steer(id);
    }

    fn move_actor(world: &mut World, id: ActorId) {
        world.move_through_zones(id);
    }

    fn is_in_zone(point: Point, zone: &Zone) -> bool {
        zone.holds(point)
    }

    fn enter_zone(world: &mut World, survey: Survey, index: usize) -> ControlFlow<()> {
        world.enter_zone(survey, index)
    }

    fn meet_fate(world: &mut World, id: ActorId) -> bool {
        world.meet_fate(id)
    }

    fn end_tick(world: &mut World) {
        world.end_tick();
    }

    fn take_answer(world: &mut World, request: &Request, answer: Answer) {
        world.take_answer(request, answer);
    }

    fn find_out(performer: &mut Performer, question: Question) -> i32 {
        performer.find_out(question)
    }

    fn obey(performer: &mut Performer, kind: Kind, command: &mut Command) -> Result<Flow> {
        match kind {
            Kind::Life => performer.obey_life(command),
            Kind::Track => performer.obey_track(command),
        }
    }

    fn save(world: &World, _: SavePoint) -> Option<Vec<u8>> {
        world.save_on_request()
    }

    fn set_flag(world: &mut World, flag: usize, value: i32) -> Result<()> {
        world.set_variable(flag, value)
    }

    fn give(world: &mut World, item: u8) {
        world.give(Item(item));
    }
}
