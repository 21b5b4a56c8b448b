//! The zones that lead to another scene.

use std::ops::ControlFlow;

use super::World;
use super::space::{Angle, CELL_WIDTH, Point, ROOM_WIDTH};
use super::stage::Departure;
use super::zones::Zone;

/// An x or a z of an exit's target that stands for an edge of the next cube, and where the hero
/// then comes in.
const EDGES: [(i32, i32); 2] =
    [(CELL_WIDTH, CELL_WIDTH / 2), (ROOM_WIDTH - 2 * CELL_WIDTH, ROOM_WIDTH - CELL_WIDTH / 2)];

impl World {
    /// Breaks if the hero leaves by this exit.
    pub(super) fn try_exit(&mut self, exit: Zone) -> ControlFlow<()> {
        let [.., quarter_turns, _, is_door, keeps_height, _] = exit.info;
        let Ok(scene) = usize::try_from(exit.number) else { return ControlFlow::Continue(()) };
        let (hero, leads_outdoors) = (self.cast.hero(), self.progress.is_outdoors(scene));
        if !exit.is_on() || hero.life <= 0 || (hero.steering.is_seated() && !leads_outdoors) {
            return ControlFlow::Continue(());
        }
        let turn = -Angle::new(quarter_turns.wrapping_mul(Angle::QUARTER.units()));
        let arrival = exit.target() + (hero.position - exit.extent.min).turned(turn);
        let position = if is_door & 1 == 1 {
            self.is_at_door().then_some(arrival)
        } else if self.is_outdoors() && leads_outdoors {
            self.cross_edges(exit.target(), arrival)
        } else {
            Some(arrival)
        };
        if position.is_none() {
            return ControlFlow::Continue(());
        }
        let hero = self.cast.hero_mut();
        hero.heading = (hero.heading.angle() + turn).into();
        self.own.keeps_height = keeps_height & 1 == 1;
        self.departure = Some(Departure { scene, position });
        ControlFlow::Break(())
    }

    /// Whether the hero has walked up to a house.
    fn is_at_door(&mut self) -> bool {
        let hero = self.cast.hero();
        let ahead = hero.position + hero.arm(0);
        ahead.is_over_room() && self.touches_scenery(hero.extent.at(ahead))
    }

    /// An exit to the next cube is only taken by a hero who has stepped over the edge.
    fn cross_edges(&mut self, target: Point, arrival: Point) -> Option<Point> {
        let [is_beyond_x, is_beyond_z] = &mut self.own.island.roaming.at_edge;
        let cross = |target: i32, arrival: i32, is_beyond: &mut bool| match EDGES
            .into_iter()
            .find(|&(edge, _)| edge == target)
        {
            Some((_, inside)) => std::mem::take(is_beyond).then_some(inside),
            None => Some(arrival),
        };
        let z = cross(target.z, arrival.z, is_beyond_z)?;
        Some(Point { x: cross(target.x, arrival.x, is_beyond_x)?, z, ..arrival })
    }
}
