//! The scripts of a scene, as the bytes that they run in and write to.

use std::ops::Range;

use vestige_asset::{Error, Result};
use vestige_formats::adeline::Game;
use vestige_formats::adeline::scene::Scene;
use vestige_formats::adeline::script::{Instruction, Kind, Language, Op, Query, Shape};

use super::{Address, Command};
use crate::sim::ActorId;

/// An instruction whose `address` is its offset in the scene.
pub(super) struct Decoded {
    pub instruction: Instruction,
    pub size: usize,
    pub scratch: Option<Scratch>,
    /// For a case, the question that has given its constant a width.
    switch: Option<Query>,
}

/// The operand that a command keeps its progress in.
#[derive(Clone, Copy)]
pub(super) struct Scratch {
    offset: usize,
    size: usize,
    pub value: i32,
    /// Its value before the command has begun.
    pub at_rest: i32,
}

impl Scratch {
    fn of(instruction: &Instruction) -> Option<Self> {
        let (offset, size) = instruction.rewritten().filter(|_| instruction.question.is_none())?;
        let operands = &instruction.operands;
        let (value, at_rest) = match instruction.op {
            Op::TurnTo => operands.first().map(|it| (it.value, it.value & !Command::BEGUN))?,
            _ => operands.iter().find_map(|it| Some((it.value, it.field.at_rest(operands)?)))?,
        };
        Some(Self { offset, size, value, at_rest })
    }
}

/// A whole scene's bytes, because a script may jump into the middle of an instruction or run past
/// its own end. Instructions are decoded where they are first met.
pub(crate) struct Program {
    game: Game,
    bytes: Vec<u8>,
    /// For each actor and [`Kind`], the offset of address 0.
    starts: Vec<[usize; 2]>,
    /// The bytes that a save keeps.
    patches: Vec<Range<usize>>,
    /// For each offset and [`Kind`].
    decoded: Vec<[Option<Box<Decoded>>; 2]>,
    /// The greatest size among those.
    longest: usize,
    /// Whether a script has had to be stopped for running too long.
    pub(super) has_run_away: bool,
}

impl Program {
    /// With no scripts at all.
    pub(crate) fn empty(game: Game) -> Self {
        let (bytes, starts, patches, decoded) = Default::default();
        Self { game, bytes, starts, patches, decoded, longest: 0, has_run_away: false }
    }

    /// `scene` is what `bytes` decode to.
    pub(crate) fn new(scene: &Scene, bytes: &[u8]) -> Result<Self> {
        let mut starts = vec![[0; 2]; scene.actors.len()];
        for start in scene.script_starts()? {
            starts[start.actor][start.kind as usize] = start.offset;
        }
        let patches = scene.patches.iter().map(|patch| {
            let start = usize::from(patch.offset);
            start.min(bytes.len())..(start + usize::from(patch.size)).min(bytes.len())
        });
        Ok(Self {
            bytes: bytes.to_vec(),
            starts,
            patches: patches.collect(),
            decoded: bytes.iter().map(|_| [None, None]).collect(),
            ..Self::empty(scene.game)
        })
    }

    /// How many places the scene says can change, and what they now hold.
    pub(crate) fn patches(&self) -> (usize, Vec<u8>) {
        let held = self.patches.iter().flat_map(|patch| &self.bytes[patch.clone()]);
        (self.patches.len(), held.copied().collect())
    }

    /// Takes back what [`Program::patches`] gave.
    pub(crate) fn restore_patches(&mut self, mut held: &[u8]) -> Result<()> {
        if held.len() != self.patches.iter().map(Range::len).sum::<usize>() {
            return Err(Error::damaged("its scripts are not those of the scene"));
        }
        for patch in self.patches.clone() {
            let bytes;
            (bytes, held) = held.split_at(patch.len());
            self.write(patch.start, bytes);
        }
        Ok(())
    }

    /// `switch` is what the actor's last switch asked.
    pub(super) fn fetch(
        &mut self,
        (actor, kind): (ActorId, Kind),
        address: Address,
        switch: Query,
    ) -> Result<&Decoded> {
        let offset = (self.starts.get(usize::from(actor.0)))
            .and_then(|starts| starts[kind as usize].checked_add_signed(address.0.into()))
            .filter(|&offset| offset < self.bytes.len())
            .ok_or_else(|| Error::damaged("the script has left the scene"))?;
        let slot = &mut self.decoded[offset][kind as usize];
        slot.take_if(|known| known.switch.is_some_and(|query| query != switch));
        match slot {
            Some(known) => Ok(known),
            unknown => {
                let language = Language::of(self.game, kind);
                let instruction = Instruction::read_after(switch, language, &self.bytes, offset)?;
                let (size, scratch) = (instruction.size(), Scratch::of(&instruction));
                let switch = (instruction.op.shape() == Shape::Case).then_some(switch);
                self.longest = self.longest.max(size);
                Ok(unknown.insert(Box::new(Decoded { instruction, size, scratch, switch })))
            }
        }
    }

    /// Turns the Life command at `offset` into another with the same operands.
    pub(super) fn set_opcode(&mut self, offset: usize, op: Op) {
        let row = Language::of(self.game, Kind::Life).commands().find(|row| row.1 == op);
        self.write(offset, row.map(|(code, ..)| code).as_slice());
    }

    pub(super) fn set_scratch(&mut self, scratch: Scratch, value: i32) {
        if value != scratch.value {
            self.write(scratch.offset, &value.to_le_bytes()[..scratch.size]);
        }
    }

    fn write(&mut self, offset: usize, bytes: &[u8]) {
        let end = offset + bytes.len();
        self.bytes[offset..end].copy_from_slice(bytes);
        for start in offset.saturating_sub(self.longest)..end {
            for known in &mut self.decoded[start] {
                known.take_if(|known| start + known.size > offset);
            }
        }
    }
}
