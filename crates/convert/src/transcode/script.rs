//! A scene's scripts. Commands change size, and jumps go from one actor's scripts into another's,
//! so all are rewritten first and then linked together.

mod command;
mod condition;

use std::collections::HashMap;

pub(super) use command::{FOLLOW, SAME_PLACE, steering};
use command::{Rewriter, plain};
use vestige_asset::{Error, Result};
use vestige_formats::adeline::scene::Scene;
use vestige_formats::adeline::script::{
    Instruction, Kind, Number, Op, Role, Script, Scripts, Target,
};

use super::{Log, units};

/// LBA2 keeps addresses in signed words.
const LONGEST: usize = i16::MAX as usize;

/// A script whose jumps still go to LBA1's addresses.
struct Draft {
    instructions: Vec<Instruction>,
    /// For each jump: its index, the address that it had, and where it went.
    jumps: Vec<(usize, usize, Target)>,
    /// The new address of each old one.
    moved: HashMap<usize, usize>,
}

/// The scripts of LBA2's actors, the penguin's included. `fragments` are those that have a zone.
pub(super) fn transcode(scene: &Scene, fragments: &[u8], log: &mut Log) -> Result<Vec<Scripts>> {
    let mut drafts = Vec::new();
    for (owner, actor) in scene.actors.iter().enumerate() {
        let [life, track] = Kind::ALL.map(|kind| {
            let rewriter = Rewriter { scene, fragments, owner, kind };
            Draft::new(actor.scripts.of(kind), &rewriter, &mut log.of_actor(owner))
                .map_err(|error| error.within(format_args!("actor {owner}'s {kind} script")))
        });
        drafts.push([life?, track?]);
    }
    let mut cast = Vec::new();
    for (owner, own) in drafts.iter().enumerate() {
        let [life, track] =
            Kind::ALL.map(|kind| own[kind as usize].link(kind, &drafts, &mut log.of_actor(owner)));
        cast.push(Scripts { life, track });
    }
    let [life, track] = Kind::ALL.map(|kind| script(vec![plain(kind, Op::End, &[])]));
    cast.insert(units::PENGUIN, Scripts { life, track });
    Ok(cast)
}

fn script(instructions: Vec<Instruction>) -> Script {
    Script { instructions, ..Script::default() }
}

/// The greatest number of its field is no actor in either game, and stays as it is.
fn renumbered(Number { field, value }: Number) -> i32 {
    let moves = field.role == Role::Actor && i64::from(value) < *field.width.range().end();
    if moves { units::actor(value) } else { value }
}

impl Draft {
    fn new(original: &Script, rewriter: &Rewriter, log: &mut Log) -> Result<Self> {
        let kind = rewriter.kind;
        let mut draft = Self { instructions: Vec::new(), jumps: Vec::new(), moved: HashMap::new() };
        for command in &original.instructions {
            draft.moved.insert(command.address, draft.size());
            let jump = |target| (draft.instructions.len(), command.address, target);
            let jump = command.target(rewriter.owner).map(jump);
            draft.jumps.extend(jump);
            for new in rewriter.rewrite(command, &mut log.at(kind, command.address)) {
                draft.push(new)?;
            }
        }
        if let Some(fault) = &original.fault {
            let message = format!("the script cannot be read from here: {}", fault.message());
            log.at(kind, original.decoded_size()).lost(message);
        }
        if draft.instructions.last().is_none_or(|last| last.op != Op::End) {
            draft.push(plain(kind, Op::End, &[]))?;
        }
        draft.moved.insert(original.decoded_size(), draft.end());
        Ok(draft)
    }

    fn push(&mut self, instruction: Instruction) -> Result<()> {
        self.instructions.push(Instruction { address: self.size(), ..instruction });
        if self.size() > LONGEST {
            let message = format!("it grows past LBA2's {LONGEST} bytes");
            return Err(Error::unsupported(message).advise("Shorten the script"));
        }
        Ok(())
    }

    fn size(&self) -> usize {
        self.instructions.last().map_or(0, Instruction::end)
    }

    /// The address of the command that closes it.
    fn end(&self) -> usize {
        self.instructions.last().map_or(0, |last| last.address)
    }

    fn link(&self, kind: Kind, cast: &[[Self; 2]], log: &mut Log) -> Script {
        let mut instructions = self.instructions.clone();
        for &(index, old_address, target) in &self.jumps {
            let goal = cast.get(target.actor).map(|drafts| &drafts[target.kind as usize]);
            let address = goal.and_then(|goal| goal.moved.get(&target.address).copied());
            let address = address.unwrap_or_else(|| {
                log.at(kind, old_address).lost("a jump to where no command starts ends the script");
                goal.map_or(Role::STOPPED as usize, Self::end)
            });
            for operand in &mut instructions[index].operands {
                if matches!(operand.field.role, Role::Jump | Role::Start(_)) {
                    operand.value = address as i32;
                }
            }
        }
        script(instructions)
    }
}
