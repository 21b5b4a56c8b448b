//! The hero's magic ball.

use super::flying::steps;
use super::homing::Fetch;
use super::{Extra, Flags, Flight, Look, Motion, STEP, Throw};
use crate::events::Sound;
use crate::lba2::World;
use crate::lba2::space::Point;
use crate::sim::bonuses::Bonus;
use crate::sim::bricks::AIR;
use crate::sim::cast::ActorId;
use crate::sim::flight::Fate;
use crate::sim::space::CELL_HEIGHT;

/// The ball's sprite and force at each magic level.
const BALLS: [(i16, u8); 5] = [(8, 10), (8, 10), (9, 20), (10, 30), (11, 40)];
/// From this magic level on it burns.
const FIRE_LEVEL: u8 = 4;
const TRAIL_SPRITES: [i16; 3] = [15, 16, 17];
const BOUNCES: u8 = 4;
const RETURN_SPEED: i32 = 10_000;
const BURST_FLOW: i32 = 0;
/// For how long it shows the floor of a maze.
const MAZE_TIME: i16 = 1000;

const BOUNCE_SAMPLE: i16 = 7;
pub(super) const BURST_SAMPLE: i16 = 8;

/// What is known of the ball, besides its extra.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Ball {
    /// `None` while it is in the hero's hand.
    pub slot: Option<usize>,
    /// How many it has left.
    pub(super) bounces: u8,
    /// How many pieces of its trail have yet to follow its last bounce.
    pub(super) stragglers: u8,
}

/// A flame behind the ball.
#[derive(Debug, Clone, Copy)]
pub(super) struct Trail {
    pub flight: Flight,
    /// 0 is the nearest to the ball.
    pub place: u8,
}

/// How a ball of this colour looks on its way back.
pub(super) fn returning(look: Look) -> i16 {
    match look {
        Look::Sprite { sprite: 9, .. } => 13,
        Look::Sprite { sprite: 10, .. } => 14,
        _ => 12,
    }
}

impl World {
    pub(super) fn ball(&self) -> Option<&Extra> {
        self.extras.table.get(self.extras.ball.slot?)
    }

    /// Other weapons are as strong.
    pub(in crate::lba2) fn ball_force(&self) -> u8 {
        self.progress.by_magic_level(BALLS).1
    }

    pub(in crate::lba2) fn ball_sound(&self) -> Sound {
        Sound::new((self.progress.magic_level == FIRE_LEVEL).into())
    }

    /// Gives its slot. Nothing happens while it is out.
    pub(in crate::lba2) fn throw_ball(&mut self, throw: Throw) -> Option<usize> {
        if self.extras.ball.slot.is_some() {
            return None;
        }
        let ball = self.new_ball(throw);
        self.extras.ball.slot = self.add_extra(ball);
        self.extras.ball.bounces = if self.progress.magic > 0 { BOUNCES } else { 0 };
        self.progress.magic = self.progress.magic.saturating_sub(1);
        if self.extras.ball.slot.is_some() && ball.is_transparent() {
            self.kindle(throw);
        }
        self.extras.ball.slot
    }

    fn new_ball(&self, throw: Throw) -> Extra {
        let (sprite, force) = self.progress.by_magic_level(BALLS);
        let mut ball = Extra::thrown(Look::sprite(sprite), throw, self.clock);
        (ball.owner, ball.flags) = (Some(ActorId::HERO), Flags::BALL);
        ball.flags.set(Flags::TRANSPARENT, self.progress.magic_level == FIRE_LEVEL);
        match self.extras.table.find(|_, extra| extra.look.is_sprite(Bonus::Key.sprite())) {
            Some((slot, _)) => {
                Extra { motion: Motion::Fetch(Fetch::new(slot, self.clock)), ..ball }
            }
            None => Extra {
                force,
                flags: ball.flags | Flags::MEETS_ACTORS | Flags::MEETS_SCENERY,
                ..ball
            },
        }
    }

    fn kindle(&mut self, throw: Throw) {
        for (place, sprite) in (0..).zip(TRAIL_SPRITES) {
            let look = Look::Sprite { sprite, scale: 75 + 15 * i32::from(place) };
            self.add_extra(Extra {
                motion: Motion::Trail(Trail { flight: Flight::of(throw), place }),
                flags: Flags::WAITING | Flags::TRANSPARENT,
                ..Extra::new(look, throw.from, self.clock + STEP * i32::from(place))
            });
        }
    }

    pub(super) fn move_trail(&mut self, extra: &mut Extra, mut trail: Trail) -> Fate {
        let outward = self.ball().filter(|ball| !matches!(ball.motion, Motion::Homing(_)));
        let Some((since, flight)) = outward.map(|ball| (ball.stored_time(), ball.flight())) else {
            return Fate::Goes;
        };
        let (stragglers, place) = (&mut self.extras.ball.stragglers, i32::from(trail.place));
        if i32::from(*stragglers) + place == TRAIL_SPRITES.len() as i32
            && self.clock > since + place
        {
            (trail.flight, extra.since) = (flight.unwrap_or(trail.flight), since);
            *stragglers = stragglers.saturating_sub(1);
        }
        let start = if *stragglers > 0 { extra.since } else { since };
        extra.position = trail.flight.position(steps(start + STEP * (place + 1), self.clock));
        extra.motion = Motion::Trail(trail);
        Fate::Stays
    }

    /// The ball has met scenery on its way from `from`.
    pub(super) fn bounce_ball(&mut self, ball: &mut Extra, from: Point) -> Fate {
        let fate = match (self.extras.ball.bounces.checked_sub(1), ball.flight()) {
            (Some(bounces), Some(flight)) => {
                self.sound_at(Sound::new(BOUNCE_SAMPLE), 300, ball.position);
                ball.set_off(
                    flight.bounced([from, ball.position], |it| self.shape_at(it) != AIR),
                    self.clock,
                );
                ball.position = from;
                self.extras.ball.bounces = bounces;
                self.extras.ball.stragglers = TRAIL_SPRITES.len() as u8;
                Fate::Stays
            }
            _ => self.burst_ball_aloud(ball),
        };
        if self.is_maze() {
            let glimpse = Extra::new(Look::Maze, ball.position, self.clock);
            self.add_extra(Extra { lifetime: Some(MAZE_TIME), ..glimpse });
        }
        fate
    }

    pub(super) fn burst_ball_aloud(&mut self, ball: &Extra) -> Fate {
        self.sound_at(Sound::new(BURST_SAMPLE), 300, ball.position);
        self.burst_ball(ball)
    }

    pub(super) fn burst_ball(&mut self, ball: &Extra) -> Fate {
        let heading = Point::default().bearing(ball.flight().unwrap_or_default().velocity).angle;
        let y = (ball.position.y / CELL_HEIGHT + 1).wrapping_mul(CELL_HEIGHT);
        self.start_flow(BURST_FLOW, Point { y, ..ball.position }, heading);
        self.return_ball(ball, returning(ball.look))
    }

    /// Another extra takes its place, and makes for the hero.
    pub(super) fn return_ball(&mut self, ball: &Extra, sprite: i16) -> Fate {
        let look = Look::sprite(sprite);
        let back = Extra::homing(look, ball.position, ActorId::HERO, RETURN_SPEED, self.clock);
        self.extras.ball.slot = self.add_extra(Extra { flags: Flags::BALL, ..back });
        Fate::Goes
    }
}
