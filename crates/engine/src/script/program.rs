//! The scripts of a scene, as the bytes that they run in and write to.

use vestige_asset::{Error, Result};
use vestige_formats::adeline::Game;
use vestige_formats::adeline::scene::Scene;
use vestige_formats::adeline::script::{Instruction, Kind, Language, Op};

use super::Address;

/// An instruction and its size.
type Decoded = Box<(Instruction, usize)>;

/// A whole scene's bytes, because a script may jump into the middle of an instruction or run past
/// its own end. Instructions are decoded where they are first met.
pub(crate) struct Program {
    game: Game,
    bytes: Vec<u8>,
    /// For each actor and [`Kind`], the offset of address 0.
    starts: Vec<[usize; 2]>,
    /// For each offset and [`Kind`].
    decoded: Vec<[Option<Decoded>; 2]>,
    /// The greatest size among those.
    longest: usize,
}

impl Program {
    /// With no scripts at all.
    pub(crate) fn empty(game: Game) -> Self {
        Self { game, bytes: Vec::new(), starts: Vec::new(), decoded: Vec::new(), longest: 0 }
    }

    /// `scene` is what `bytes` decode to.
    pub(crate) fn new(scene: &Scene, bytes: &[u8]) -> Result<Self> {
        let mut starts = vec![[0; 2]; scene.actors.len()];
        for start in scene.script_starts()? {
            starts[start.actor][start.kind as usize] = start.offset;
        }
        let decoded = vec![[None, None]; bytes.len()];
        Ok(Self { bytes: bytes.to_vec(), starts, decoded, ..Self::empty(scene.game) })
    }

    /// An instruction and its size. Its own `address` is its offset in the scene.
    pub(super) fn fetch(
        &mut self,
        actor: usize,
        kind: Kind,
        address: Address,
    ) -> Result<(&Instruction, usize)> {
        let offset = (self.starts.get(actor))
            .and_then(|starts| starts[kind as usize].checked_add_signed(address.0.into()))
            .filter(|&offset| offset < self.bytes.len())
            .ok_or_else(|| Error::damaged("the script has left the scene"))?;
        let (instruction, size) = match &mut self.decoded[offset][kind as usize] {
            Some(known) => &**known,
            unknown => {
                let instruction =
                    Instruction::read(Language::of(self.game, kind), &self.bytes, offset)?;
                let size = instruction.size();
                self.longest = self.longest.max(size);
                &**unknown.insert(Box::new((instruction, size)))
            }
        };
        Ok((instruction, *size))
    }

    /// Turns the Life command at `offset` into another with the same operands.
    pub(super) fn set_opcode(&mut self, offset: usize, op: Op) {
        let row = Language::of(self.game, Kind::Life).commands().find(|row| row.1 == op);
        self.write(offset, row.map(|(code, ..)| code).as_slice());
    }

    /// Changes a part of an instruction that has been fetched.
    pub(super) fn write(&mut self, offset: usize, bytes: &[u8]) {
        let end = offset + bytes.len();
        self.bytes[offset..end].copy_from_slice(bytes);
        for start in offset.saturating_sub(self.longest)..end {
            for known in &mut self.decoded[start] {
                known.take_if(|known| start + known.1 > offset);
            }
        }
    }
}
