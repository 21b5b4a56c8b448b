//! Impacts: the sounds, particles and debris of something that lands or explodes.

use vestige_formats::adeline::effects::{Command, Launch, Sequence, read_impacts};

use super::World;
use super::extras::{Growth, Look, Missile, Throw};
use super::space::{Angle, Point};
use crate::events::Sound;
use crate::sim::RESOURCES;
use crate::sim::cast::ActorId;

/// In `RESS.HQR`.
const IMPACTS_ENTRY: usize = 47;
/// Any more would find no room for what they throw, and would only make a tick long.
const MOST_COMMANDS: usize = 256;

impl World {
    /// What it throws is the owner's, and flies by the way that he faces.
    pub(super) fn run_impact(&mut self, number: i32, at: Point, owner: ActorId) {
        let impacts = self.files.cached(RESOURCES, IMPACTS_ENTRY, read_impacts);
        let Some(impacts) = self.tolerate(impacts) else { return };
        let Some(impact) = self.effect("impact", number, &impacts) else { return };
        for command in impact.commands.iter().take(MOST_COMMANDS) {
            self.carry_out(command, at, owner);
        }
    }

    fn carry_out(&mut self, command: &Command, at: Point, owner: ActorId) {
        let heading = self.cast[owner].heading.angle();
        let throw = |world: &mut Self, missile, &Launch { alpha, beta, speed, weight }: &Launch| {
            let (heading, climb) = (heading + beta.into(), alpha.into());
            let throw =
                Throw { from: at, heading, climb, speed: speed.into(), weight: weight.into() };
            world.throw(missile, throw, owner);
        };
        match *command {
            Command::Sound { sample, pitch, spread, volume } => {
                self.sound_with_volume(
                    (Sound { pitch, ..Sound::new(sample) }, spread.into()),
                    volume,
                    at,
                );
            }
            Command::Flow { flow } => self.start_flow(flow.into(), at, heading),
            Command::Sprites { ref sequence } => self.play_sequence(sequence, at, owner),
            Command::ThrowSprite { sprite, ref launch, force } => {
                throw(self, Missile::Sprite(Look::sprite(sprite), force), launch);
            }
            Command::ThrowBody { body, ref launch, spin, force } => {
                throw(self, Missile::Model([body, spin], force), launch);
            }
            Command::ThrowShape { shape, ref launch, scale } => {
                throw(
                    self,
                    Missile::Shape(shape, Growth { scales: [scale; 2], duration: 0, spin: 0 }),
                    launch,
                );
            }
            // These alone do not turn with the owner.
            Command::FlowOfSprites { flow, ref sequence } => {
                self.burst(flow, sprites(sequence), (at, Angle::ZERO), owner);
            }
            Command::FlowOfBodies { flow, body, force } => {
                self.burst(flow, Missile::Model([body, -1], force), (at, heading), owner);
            }
            Command::FlowOfShapes { flow, shape, scales, duration, spin } => {
                let piece = Missile::Shape(shape, Growth { scales, duration, spin });
                self.burst(flow, piece, (at, heading), owner);
            }
        }
    }
}

/// A sequence of one sprite is a plain shot, and lasts until it lands.
fn sprites(sequence: &Sequence) -> Missile<'_> {
    match *sequence {
        Sequence { sprites: [sprite, last], scale, force, .. } if sprite == last => {
            Missile::Sprite(Look::Sprite { sprite, scale }, force)
        }
        _ => Missile::Sequence(sequence),
    }
}
