//! One command of LBA1 as LBA2's, but for its addresses.

use vestige_formats::adeline::Game;
use vestige_formats::adeline::scene::Scene;
use vestige_formats::adeline::script::{Field, Instruction, Kind, Language, Number, Op};

use super::{condition, renumbered};
use crate::transcode::{Log, rules, units};

/// The ways of steering that keep to another actor.
pub(in crate::transcode) const FOLLOW: i32 = 2;
pub(in crate::transcode) const SAME_PLACE: i32 = 6;
const WANDER: i32 = 7;

/// What the commands of one script are rewritten with.
pub(super) struct Rewriter<'a> {
    pub(super) scene: &'a Scene,
    /// Those that have a zone.
    pub(super) fragments: &'a [u8],
    pub(super) owner: usize,
    pub(super) kind: Kind,
}

impl Rewriter<'_> {
    /// At least one command, of which the first has any jump.
    pub(super) fn rewrite(&self, command: &Instruction, log: &mut Log) -> Vec<Instruction> {
        rules::list(command, self.owner, log);
        let first = command.operands.first().map_or(0, |number| number.value);
        let made = |op, values: &[i32]| plain(self.kind, op, values);
        let fragment = |number: i32, on| made(Op::SetFragmentZone, &[number, on]);
        if let (Some(question), Some(test)) = (command.question, command.test) {
            let (question, test) = condition::rewrite(question, test, log).unzip();
            return vec![Instruction { question, test, ..self.carry(command, command.op) }];
        }
        vec![match command.op {
            Op::Unassigned => made(Op::Nop, &[]),
            Op::Restart => made(Op::Jump, &[0]),
            Op::Label if self.kind == Kind::Life => self.carry(command, Op::State),
            Op::SetLifeStart => self.carry(command, Op::SetState),
            Op::SetLifeStartOf => self.carry(command, Op::SetStateOf),
            Op::SayLarge => self.carry(command, Op::Say),
            Op::SetPenguin => self.carry(command, Op::Kill),
            Op::ShowBubbles => made(Op::SetBubbles, &[1]),
            Op::HideBubbles => made(Op::SetBubbles, &[0]),
            // LBA1 says whether it is the last, and LBA2 whether there are more.
            Op::GiveBonus => made(Op::GiveBonus, &[(first == 0).into()]),
            Op::SetFalling => made(Op::SetFalling, &[first & 1]),
            Op::SetBeta | Op::TurnTo => made(command.op, &[units::angle(first).into()]),
            Op::TurnAtRandom => made(command.op, &[(first * units::FINER).clamp(0, units::TURN)]),
            Op::SetSteering | Op::SetSteeringOf => self.steer(command, log),
            Op::ShowFragment if self.fragments.contains(&(first as u8)) => fragment(first, 1),
            Op::ShowFragment => {
                log.lost("`show_fragment` names a fragment that is not at hand");
                made(Op::Nop, &[])
            }
            Op::HideFragment if self.fragments.is_empty() => made(Op::Nop, &[]),
            Op::HideFragment => {
                return self.fragments.iter().map(|&number| fragment(number.into(), 0)).collect();
            }
            op if self.language().fields(op).is_some() => self.carry(command, op),
            op => {
                log.lost(format_args!("`{op}`: LBA2 has no such command"));
                made(Op::Nop, &[])
            }
        }]
    }

    fn language(&self) -> &'static Language {
        Language::of(Game::Lba2, self.kind)
    }

    /// The same operands, as LBA2's `op` stores them.
    fn carry(&self, command: &Instruction, op: Op) -> Instruction {
        let values: Vec<i32> = command.operands.iter().map(|&number| renumbered(number)).collect();
        Instruction { name: command.name.clone(), ..plain(self.kind, op, &values) }
    }

    /// To stay in another's place, LBA1 keeps whatever leader the actor had.
    fn steer(&self, command: &Instruction, log: &mut Log) -> Instruction {
        let mut new = self.carry(command, command.op);
        let (named, steered) = match command.op {
            Op::SetSteeringOf => (1, command.operands[0].value as usize),
            _ => (0, self.owner),
        };
        let mode = steering(command.operands[named].value, log);
        new.operands[named].value = mode;
        if let Some(field) = &self.language().steering[mode as usize].1 {
            let value = command.operands.get(named + 1).map_or_else(
                || {
                    log.changed("`same_place` keeps to the leader that the actor starts with");
                    self.scene.actors.get(steered).map_or(0, |actor| actor.info[3] as u8).into()
                },
                |leader| leader.value,
            );
            new.operands.push(Number { field, value: renumbered(Number { field, value }) });
        }
        new
    }
}

/// A command of LBA2 with these operands. Those that hold its progress are at rest.
pub(super) fn plain(kind: Kind, op: Op, values: &[i32]) -> Instruction {
    let fields = Language::of(Game::Lba2, kind).fields(op).unwrap_or_default();
    let operand = |(index, field): (usize, &'static Field)| {
        let value = field.at_rest(&[]).or(values.get(index).copied());
        Number { field, value: value.unwrap_or(0) }
    };
    let operands = fields.iter().enumerate().map(operand).collect();
    Instruction { address: 0, op, question: None, test: None, operands, name: None }
}

/// The modes from 7 on mean other things in LBA2.
pub(in crate::transcode) fn steering(mode: i32, log: &mut Log) -> i32 {
    if mode == WANDER {
        log.lost("LBA2 has no `wander`, so the actor is not steered");
    }
    if (0..WANDER).contains(&mode) { mode } else { 0 }
}
