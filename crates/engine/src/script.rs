//! The one interpreter of Life and Track scripts.
//!
//! It knows how a script flows, and how it rewrites itself. What a command does to the world, and
//! what a condition finds there, is left to each game's [`Host`].

mod bookmarks;
mod command;
mod program;
mod tracks;

pub(crate) use bookmarks::{Address, Bookmarks, Switch};
pub(crate) use command::{Command, Flow, Order};
use program::Decoded;
pub(crate) use program::Program;
use tracks::{Destination, Track};
use vestige_asset::{Error, Result};
use vestige_formats::adeline::script::{Comparison, Instruction, Kind, Op, Query, Question, Test};

use crate::sim::ActorId;

/// The instructions that one script may run in one tick. Real ones run a few hundred at most.
const PATIENCE: u32 = 10_000;
/// The same once a script of the scene has used that up. Others can start it again on every tick.
const WORN_PATIENCE: u32 = 1000;

/// A game's world, as the scripts of one actor see it.
pub(crate) trait Host {
    /// Whether a Track that is sent elsewhere breaks off the command that it was waiting at, and
    /// takes a label that it lands on at once.
    const TIDIES_TRACKS: bool;

    /// Those of an actor of the scene.
    fn bookmarks(&mut self, actor: ActorId) -> &mut Bookmarks;

    /// The left-hand side of a condition.
    fn answer(&mut self, question: Question) -> i32;

    /// Whether a command is left undone because of the actor that it names.
    fn passes_over(&self, _: Order) -> bool {
        false
    }

    /// Carries out a command that is about the world. One that fails must have changed nothing.
    fn obey(&mut self, kind: Kind, command: &mut Command) -> Result<Flow>;

    /// Takes note of bad data.
    fn report(&mut self, fault: Error);
}

/// One script's run through one tick.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Run {
    actor: ActorId,
    kind: Kind,
    address: Address,
    /// How many instructions it has run.
    steps: u32,
}

impl Run {
    /// `None` if the script is stopped.
    pub(crate) fn start(actor: ActorId, kind: Kind, bookmarks: &Bookmarks) -> Option<Self> {
        let address = if kind == Kind::Life { bookmarks.life } else { bookmarks.track }?;
        Some(Self { actor, kind, address, steps: 0 })
    }

    pub(crate) fn kind(&self) -> Kind {
        self.kind
    }

    /// Runs until the script is done for this tick, or else gives what is left to do after a
    /// [`Flow::Interlude`].
    pub(crate) fn go_on(mut self, program: &mut Program, host: &mut impl Host) -> Option<Self> {
        loop {
            let (flow, next) = self.step(program, host).unwrap_or_else(|fault| {
                host.report(self.locate(fault));
                (Flow::Stop, self.address)
            });
            self.address = match flow {
                Flow::GoTo(address) | Flow::WaitAt(address) => address,
                _ => next,
            };
            let bookmarks = host.bookmarks(self.actor);
            match (self.kind, flow) {
                (Kind::Life, Flow::Stop) => bookmarks.life = None,
                (Kind::Life, _) => {}
                (Kind::Track, _) => bookmarks.track = (flow != Flow::Stop).then_some(self.address),
            }
            match flow {
                Flow::Next | Flow::GoTo(_) => {}
                Flow::Interlude => return Some(self),
                Flow::Yield | Flow::WaitAt(_) | Flow::Stop => return None,
            }
        }
    }

    /// Runs one instruction. Also gives the address after it.
    fn step<H: Host>(&mut self, program: &mut Program, host: &mut H) -> Result<(Flow, Address)> {
        self.steps += 1;
        if self.steps > if program.has_run_away { WORN_PATIENCE } else { PATIENCE } {
            program.has_run_away = true;
            return Err(Error::damaged("the script never lets the game go on, and is stopped"));
        }
        let switch = host.bookmarks(self.actor).switch;
        let &Decoded { ref instruction, size, scratch, .. } =
            program.fetch((self.actor, self.kind), self.address, switch.query)?;
        let (offset, next) = (instruction.address, self.address.plus(size));
        if let Some(test) = instruction.test {
            let answer = instruction.question.map_or(switch.answer.into(), |it| host.answer(it));
            let target = Address(instruction.jump().unwrap_or_default() as i16);
            let (jumps, becomes) = branch(instruction.op, passes(answer, test));
            if let Some(op) = becomes {
                program.set_opcode(offset, op);
            }
            return Ok((if jumps { Flow::GoTo(target) } else { Flow::Next }, next));
        }
        let order = Order::new(instruction, self.actor);
        if order.names_subject && host.passes_over(order) {
            return Ok((Flow::Next, next));
        }
        if let Some(destination) = destination(instruction, order, host) {
            let actor = order.subject;
            let mut track = Track { program, actor, bookmarks: host.bookmarks(actor) };
            if H::TIDIES_TRACKS {
                track.send_tidily(destination)
            } else {
                track.send(destination)
            }
            return Ok((Flow::Next, next));
        }
        let before = scratch.map_or(0, |scratch| scratch.value);
        let mut command = Command { instruction, address: self.address, order, scratch: before };
        let flow = self.perform(&mut command, host).unwrap_or_else(|fault| {
            host.report(self.locate(fault));
            Flow::Next
        });
        let after = command.scratch;
        scratch.into_iter().for_each(|scratch| program.set_scratch(scratch, after));
        Ok((flow, next))
    }

    fn perform(&self, command: &mut Command, host: &mut impl Host) -> Result<Flow> {
        let order = command.order;
        if let Some(question @ Question { query, .. }) = command.instruction.question {
            let answer = host.answer(question) as i16;
            host.bookmarks(self.actor).switch = Switch { query, answer };
        }
        let marks = host.bookmarks(order.subject);
        match order.op {
            Op::End | Op::EndLife | Op::Stop => return Ok(Flow::Stop),
            Op::Return | Op::EndState => return Ok(Flow::Yield),
            Op::Jump | Op::Else | Op::Break => return Ok(Flow::GoTo(order.address())),
            Op::Restart => return Ok(Flow::GoTo(Address::START)),
            Op::Loop => return Ok(count_down(command)),
            Op::Unassigned => {
                let fault = Error::unsupported(format!("there is no command {}", order.value));
                return Err(fault.advise("It is passed over, as the game does"));
            }
            Op::Label if self.kind == Kind::Track => marks.pass_label(order.byte(), self.address),
            Op::SetState | Op::SetLifeStart | Op::SetStateOf | Op::SetLifeStartOf => {
                marks.life = order.address().unless_nowhere();
            }
            Op::SaveState | Op::SaveStateOf => {
                marks.saved_life = marks.life.unwrap_or(Address::NOWHERE);
            }
            Op::RestoreState | Op::RestoreStateOf => marks.life = marks.saved_life.unless_nowhere(),
            Op::Nop | Op::EndIf | Op::Label | Op::State => {}
            Op::Switch | Op::Default | Op::EndSwitch => {}
            // These meant something only to Adeline's editor.
            Op::Remark | Op::BeginLoop | Op::ShowTimer | Op::Watch | Op::Trace | Op::TraceOf => {}
            _ => return host.obey(self.kind, command),
        }
        Ok(Flow::Next)
    }

    fn locate(&self, fault: Error) -> Error {
        let Self { actor, kind, address, .. } = self;
        fault.within(format_args!("actor {}'s {kind} script, offset {}", actor.0, address.0))
    }
}

/// Where a command sends its subject's Track, if it is of that sort.
fn destination(code: &Instruction, order: Order, host: &mut impl Host) -> Option<Destination> {
    Some(match order.op {
        Op::SetTrack | Op::SetTrackOf => Destination::Address(order.address()),
        Op::PauseTrack | Op::PauseTrackOf => Destination::Pause,
        Op::ResumeTrack | Op::ResumeTrackOf => Destination::Resume,
        Op::SetTrackFromVar => {
            let subject = code.operands.first().copied();
            Destination::Label(host.answer(Question { query: Query::GameVar, subject }) as u8)
        }
        _ => return None,
    })
}

/// The count is a byte, so a loop of 0 times goes round 256.
fn count_down(command: &mut Command) -> Flow {
    let left = (command.scratch - 1) & 0xff;
    command.scratch = if left == 0 { command.operand(0) } else { left };
    if left == 0 { Flow::Next } else { Flow::GoTo(Address(command.operand(2) as i16)) }
}

/// Whether a branch or a case jumps, and what it turns into.
fn branch(op: Op, holds: bool) -> (bool, Option<Op>) {
    match op {
        Op::IfBecomes => (!holds, holds.then_some(Op::IfStill)),
        Op::IfStill => (true, (!holds).then_some(Op::IfBecomes)),
        Op::IfOnce => (!holds, holds.then_some(Op::IfNever)),
        Op::IfNever => (true, None),
        Op::OrIf | Op::OrCase => (holds, None),
        _ => (!holds, None),
    }
}

fn passes(answer: i32, Test { comparison, value }: Test) -> bool {
    let order = answer.cmp(&value.value);
    match comparison {
        Comparison::Equal => order.is_eq(),
        Comparison::Greater => order.is_gt(),
        Comparison::Less => order.is_lt(),
        Comparison::AtLeast => order.is_ge(),
        Comparison::AtMost => order.is_le(),
        Comparison::Different => order.is_ne(),
    }
}
