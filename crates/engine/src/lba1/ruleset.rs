//! LBA1's types and rules, as the shared simulation asks for them.

use std::ops::ControlFlow;

use vestige_asset::{Error, Result};
use vestige_formats::adeline::Game;
use vestige_formats::adeline::script::{Kind, Question};

use super::actor::{ActorId, OwnActor, Steering};
use super::agenda::Step;
use super::camera::Camera;
use super::display::Display;
use super::extras::Extras;
use super::hero::{Behaviour, Hero};
use super::host::Performer;
use super::overlays::Overlays;
use super::progress::{Item, Progress};
use super::random::Congruence;
use super::request::{Answer, Request};
use super::space::Point;
use super::stage::OwnStage;
use super::time::{Ramp, SECOND};
use super::world::{OwnWorld, World};
use super::zones::{Survey, Zone};
use crate::script::{Command, Flow};
use crate::sim::host::Dialect;
use crate::sim::{Opening, Ruleset};
use crate::{Controls, SavePoint};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Lba1;

impl Ruleset for Lba1 {
    const GAME: Game = Game::Lba1;
    const SECOND: i32 = SECOND;
    const TICK: i32 = 1;
    const FIRST_SCENE_ENTRY: usize = 0;
    const ITEMS: usize = Item::COUNT;
    const STEERINGS: &[Steering] = &[
        Steering::None,
        Steering::Player,
        Steering::Follow,
        Steering::Track,
        Steering::Unused(4),
        Steering::Unused(5),
        Steering::SamePlace,
        Steering::Wander,
    ];
    const DIALECT: Dialect = Dialect {
        tidies_tracks: false,
        passes_over_the_dead: false,
        nobody: -1,
        landing_distance: 100,
        lands_level: false,
    };

    type Unit = i16;
    type Generator = Congruence;
    type Ramp = Ramp;
    type Figure = usize;
    type Carrier = ActorId;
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
        world.steer(id);
    }

    fn move_actor(world: &mut World, id: ActorId) {
        world.move_through_zones(id);
    }

    fn is_in_zone(point: Point, zone: &Zone) -> bool {
        zone.extent.contains(point)
    }

    fn enter_zone(world: &mut World, survey: Survey, index: usize) -> ControlFlow<()> {
        world.enter_zone(survey, index)
    }

    fn meet_fate(world: &mut World, id: ActorId) -> bool {
        world.meet_fate(id);
        true
    }

    fn end_tick(world: &mut World) {
        world.agenda.extend([Step::Follow, Step::Present]);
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

    fn save(world: &World, point: SavePoint) -> Option<Vec<u8>> {
        world.save_on_request(point)
    }

    fn set_flag(world: &mut World, flag: usize, value: i32) -> Result<()> {
        let change = world.progress.flags.get_mut(flag).zip(u8::try_from(value).ok());
        let (flag, value) =
            change.ok_or_else(|| Error::mistake("flags and their values go from 0 to 255"))?;
        *flag = value;
        Ok(())
    }

    fn give(world: &mut World, item: u8) {
        let (item, progress) = (Item(item), &mut world.progress);
        progress.set_owned(item, true);
        if item == Item::CLOVER {
            progress.clovers = progress.clovers.saturating_add(1).min(progress.clover_boxes);
        }
    }
}
