//! What is drawn over the backdrop.

use super::Painter;
use super::order::from_the_back;
use crate::lba2::actor::{Actor, ActorId, Traits};
use crate::lba2::display::Sight;
use crate::lba2::extras::Look;
use crate::lba2::flows::Flow;
use crate::lba2::space::{Angle, CELL_HEIGHT, CELL_WIDTH, Extent, Point};
use crate::settings::Shadows;

/// The room that the floor of a maze takes up around a shot or a dart that shows it.
const MAZE_PATCH: Extent =
    Extent { min: Point::new(-1024, -768, -1024), max: Point::new(1024, 0, 1024) };

pub(super) struct Thing<'a> {
    pub kind: Kind<'a>,
    pub position: Point,
    pub bounds: Extent,
}

#[derive(Clone, Copy)]
pub(super) enum Kind<'a> {
    /// With its shadow, if it stands on that.
    Actor {
        id: ActorId,
        has_shadow: bool,
    },
    Shadow(Angle),
    Extra {
        look: Look,
        is_transparent: bool,
    },
    Dart(Look),
    Flow(&'a Flow),
    /// The unseen floor of a maze.
    Maze,
}

/// The things that are in sight.
struct Lineup<'a> {
    sight: Sight,
    things: Vec<Thing<'a>>,
}

impl<'a> Lineup<'a> {
    fn add(&mut self, kind: Kind<'a>, position: Point, bounds: Extent, is_never_culled: bool) {
        if self.sight.admits(position, bounds, is_never_culled) {
            self.things.push(Thing { kind, position, bounds });
        }
    }

    /// Under something that fills `bounds`.
    fn add_shadow(
        &mut self,
        heading: Angle,
        floor: Point,
        Extent { min, max }: Extent,
        thickness: i32,
        is_never_culled: bool,
    ) {
        let bounds = Extent {
            min: Point { y: floor.y, ..min },
            max: Point { y: floor.y, ..max }.raised(thickness),
        };
        self.add(Kind::Shadow(heading), floor, bounds, is_never_culled);
    }
}

impl<'a> Painter<'a> {
    /// From back to front.
    pub(super) fn lineup(&self) -> Vec<Thing<'a>> {
        let sight = Sight { camera: self.frame.camera, picture: self.frame.canvas.bounds() };
        let mut lineup = Lineup { sight, things: Vec::new() };
        for (id, actor) in self.world.cast.iter().filter(|(_, actor)| actor.is_visible()) {
            self.list_actor(id, actor, &mut lineup);
        }
        self.list_extras(&mut lineup);
        self.list_darts_and_flows(&mut lineup);
        let boxes = Vec::from_iter(lineup.things.iter().map(|thing| thing.bounds));
        let mut things = Vec::from_iter(lineup.things.into_iter().map(Some));
        from_the_back(&boxes, &self.frame.camera)
            .into_iter()
            .filter_map(|at| things[at].take())
            .collect()
    }

    fn list_actor(&self, id: ActorId, actor: &Actor, lineup: &mut Lineup<'a>) {
        let (position, is_never_culled) = (actor.position, actor.is(Traits::NEVER_CULLED));
        if self.world.is_maze() && actor.is(Traits::FEELS_GROUND) && position.y > CELL_HEIGHT {
            lineup.add(Kind::Maze, position, maze_underfoot(position), false);
        }
        if (id == ActorId::HERO && !self.framing.has_hero) || self.frame.pixel(position).is_none() {
            return;
        }
        let casts_shadow = self.framing.shadows != Shadows::Off && !actor.is(Traits::NO_SHADOW);
        let is_lifted = casts_shadow && !actor.has_shadow_underfoot();
        let floor = if is_lifted { self.world.floor_below(position, Some(id)) } else { position };
        let has_shadow = casts_shadow && floor == position;
        lineup.add(Kind::Actor { id, has_shadow }, position, actor.bounds(), is_never_culled);
        if floor != position {
            // The game has only ten bits for it here.
            let heading = Angle::new(actor.heading.angle().units() & !3);
            lineup.add_shadow(heading, floor, actor.bounds(), 0, is_never_culled);
        }
    }

    fn list_extras(&self, lineup: &mut Lineup<'a>) {
        for extra in self.world.extras.iter().filter(|extra| extra.is_shown) {
            let (look, position) = (extra.look, extra.position);
            if look == Look::Maze {
                lineup.add(Kind::Maze, position, MAZE_PATCH.at(position), false);
                continue;
            }
            lineup.add(
                Kind::Extra { look, is_transparent: extra.is_transparent() },
                position,
                extra.bounds(),
                false,
            );
            if self.framing.shadows == Shadows::All && extra.casts_shadow() {
                let floor = self.world.floor_below(position, None);
                if floor != position {
                    lineup.add_shadow(Angle::ZERO, floor, extra.bounds(), 1, false);
                }
            }
        }
    }

    fn list_darts_and_flows(&self, lineup: &mut Lineup<'a>) {
        let world = self.world;
        for (dart, bounds) in world.lying_darts() {
            lineup.add(Kind::Dart(dart.look()), dart.position, bounds, false);
            if world.is_maze() {
                lineup.add(Kind::Maze, dart.position, MAZE_PATCH.at(dart.position), false);
            }
        }
        for flow in world.extras.flows.iter() {
            let Extent { min, max } = flow.extent;
            let lower_half = Extent { min, max: Point { y: max.y / 2, ..max } };
            lineup.add(Kind::Flow(flow), flow.origin, lower_half.at(flow.origin), false);
        }
    }
}

/// The tops of the nine cells around an actor's feet.
fn maze_underfoot(feet: Point) -> Extent {
    let [x, y, z] = feet.cell();
    let corner = Point::new(x * CELL_WIDTH, y * CELL_HEIGHT, z * CELL_WIDTH);
    Extent::between([[-CELL_WIDTH, -1, -CELL_WIDTH], [2 * CELL_WIDTH, 0, 2 * CELL_WIDTH]])
        .at(corner)
}
