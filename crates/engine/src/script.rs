//! The one interpreter of Life and Track scripts.
//!
//! It knows how a script flows, and how it rewrites itself. What a command does to the world, and
//! what a condition finds there, is left to each game's [`Host`].

mod program;

pub(crate) use program::Program;
use vestige_asset::{Error, Result};
use vestige_formats::adeline::script::{Comparison, Instruction, Kind, Op, Question, Role, Test};

/// The instructions that one script may run in one tick. Real ones run a few hundred at most.
const PATIENCE: u32 = 10_000;

/// A place in a script, in bytes from its start. The games keep it in a signed word.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Address(pub i16);

impl Address {
    pub(crate) const START: Self = Self(0);

    /// The address in an operand, unless that stops the script.
    pub(crate) fn unless_stopped(operand: i32) -> Option<Self> {
        (operand != Role::STOPPED).then_some(Self(operand as i16))
    }

    pub(crate) fn plus(self, bytes: usize) -> Self {
        Self(self.0.wrapping_add(bytes as i16))
    }
}

/// How far an actor's two scripts have come. `None` is a script that does not run.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Bookmarks {
    /// Where Life starts on every tick.
    pub life: Option<Address>,
    /// Where the Track goes on.
    pub track: Option<Address>,
    /// The number of the last label that the Track passed.
    pub label: Option<u8>,
    /// Where that label is.
    pub label_address: Address,
    /// Where a paused Track goes on.
    pub paused_at: Address,
}

impl Bookmarks {
    /// As a scene starts.
    pub(crate) fn rewind(&mut self) {
        (self.life, self.track, self.label) = (Some(Address::START), None, None);
    }
}

/// What a script does after a command.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flow {
    /// Goes on with the next instruction.
    Next,
    /// Goes on from there.
    GoTo(Address),
    /// Goes on with the next instruction, once the game has shown the player something.
    Interlude,
    /// Ends this tick's run. A Track comes back to the next instruction.
    Yield,
    /// Ends this tick's run. A Track comes back to this address.
    WaitAt(Address),
    /// Ends the script.
    Stop,
}

/// An instruction, as a [`Host`] is given it.
pub(crate) struct Command<'a> {
    pub instruction: &'a Instruction,
    pub address: Address,
    /// Its operand with [`Role::Scratch`]. A change is written into the script.
    pub scratch: i32,
}

impl Command<'_> {
    /// The operand at this place, or 0.
    pub(crate) fn operand(&self, place: usize) -> i32 {
        self.instruction.operands.get(place).map_or(0, |number| number.value)
    }

    /// Runs this command again on the next tick, unless it `is_done`.
    pub(crate) fn wait_until(&self, is_done: bool) -> Flow {
        if is_done { Flow::Next } else { Flow::WaitAt(self.address) }
    }
}

/// A game's world, as the scripts of one actor see it.
pub(crate) trait Host {
    /// Those of an actor of the scene.
    fn bookmarks(&mut self, actor: usize) -> &mut Bookmarks;

    /// The left-hand side of a condition.
    fn answer(&mut self, question: Question) -> i32;

    /// Carries out a command that is about the world. One that fails must have changed nothing.
    fn obey(&mut self, kind: Kind, command: &mut Command) -> Result<Flow>;

    /// Takes note of bad data.
    fn report(&mut self, fault: Error);
}

/// One script's run through one tick.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Run {
    actor: usize,
    kind: Kind,
    address: Address,
    patience: u32,
}

impl Run {
    /// `None` if the script is stopped.
    pub(crate) fn start(actor: usize, kind: Kind, bookmarks: &Bookmarks) -> Option<Self> {
        let address = if kind == Kind::Life { bookmarks.life } else { bookmarks.track }?;
        Some(Self { actor, kind, address, patience: PATIENCE })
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
    fn step(&mut self, program: &mut Program, host: &mut impl Host) -> Result<(Flow, Address)> {
        self.patience = (self.patience.checked_sub(1)).ok_or_else(|| {
            Error::damaged("the script never lets the game go on, and is stopped")
        })?;
        let (instruction, size) = program.fetch(self.actor, self.kind, self.address)?;
        let (offset, next) = (instruction.address, self.address.plus(size));
        if let (Some(question), Some(test)) = (instruction.question, instruction.test) {
            let target = Address(instruction.jump().unwrap_or_default() as i16);
            let (jumps, becomes) = branch(instruction.op, passes(host.answer(question), test));
            if let Some(op) = becomes {
                program.set_opcode(offset, op);
            }
            return Ok((if jumps { Flow::GoTo(target) } else { Flow::Next }, next));
        }
        let is_scratch = |role| matches!(role, Role::Scratch(_));
        let scratch = instruction.operands.last().filter(|it| is_scratch(it.field.role)).copied();
        let before = scratch.map_or(0, |number| number.value);
        let mut command = Command { instruction, address: self.address, scratch: before };
        let flow = self.perform(&mut command, host).unwrap_or_else(|fault| {
            host.report(self.locate(fault));
            Flow::Next
        });
        let after = command.scratch;
        if let Some(width) = scratch.filter(|_| after != before).map(|it| it.field.width.size()) {
            program.write(offset + size - width, &after.to_le_bytes()[..width]);
        }
        Ok((flow, next))
    }

    fn perform(&self, command: &mut Command, host: &mut impl Host) -> Result<Flow> {
        let (first, second) = (command.operand(0), command.operand(1));
        let own = host.bookmarks(self.actor);
        match command.instruction.op {
            Op::End | Op::EndLife | Op::Stop => return Ok(Flow::Stop),
            Op::Return | Op::EndState => return Ok(Flow::Yield),
            Op::Jump | Op::Else => return Ok(Flow::GoTo(Address(first as i16))),
            Op::Restart => return Ok(Flow::GoTo(Address::START)),
            Op::Unassigned => {
                let fault = Error::unsupported(format!("there is no command {first}"));
                return Err(fault.advise("It is passed over, as the game does"));
            }
            Op::Label if self.kind == Kind::Track => {
                (own.label, own.label_address) = (Some(first as u8), self.address);
            }
            Op::Nop | Op::EndIf | Op::Label | Op::State => {}
            Op::SetState | Op::SetLifeStart => own.life = Address::unless_stopped(first),
            Op::SetStateOf | Op::SetLifeStartOf => {
                host.bookmarks(first as usize).life = Address::unless_stopped(second);
            }
            Op::PauseTrack => (own.paused_at, own.track) = (own.label_address, None),
            Op::ResumeTrack => own.track = Some(own.paused_at),
            _ => return host.obey(self.kind, command),
        }
        Ok(Flow::Next)
    }

    fn locate(&self, fault: Error) -> Error {
        let Self { actor, kind, address, .. } = self;
        fault.within(format_args!("actor {actor}'s {kind} script, offset {}", address.0))
    }
}

/// Whether a branch jumps, and what it turns into.
fn branch(op: Op, holds: bool) -> (bool, Option<Op>) {
    match op {
        Op::IfBecomes => (!holds, holds.then_some(Op::IfStill)),
        Op::IfStill => (true, (!holds).then_some(Op::IfBecomes)),
        Op::IfOnce => (!holds, holds.then_some(Op::IfNever)),
        Op::IfNever => (true, None),
        Op::OrIf => (holds, None),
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
