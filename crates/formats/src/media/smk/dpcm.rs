//! Packed sound: the difference from each sample to the next, with a Huffman tree for each byte
//! of an instant.

use vestige_asset::{Depth, Pcm, Result};

use super::bits::Bits;
use super::tree::ByteTree;

pub(super) struct Dpcm<'a> {
    bits: Bits<'a>,
    depth: Depth,
    trees: Vec<ByteTree>,
    /// The bytes of the first instant, which is stored whole.
    first: [u8; 4],
}

impl<'a> Dpcm<'a> {
    /// `None` if the piece says that it holds no sound.
    pub(super) fn read(packed: &'a [u8], pcm: Pcm) -> Result<Option<Self>> {
        let mut bits = Bits::new(packed);
        if !bits.flag() {
            return Ok(None);
        }
        if (bits.flag(), bits.flag()) != (pcm.channels == 2, pcm.depth == Depth::I16) {
            return Err(bits.damaged("its channels or its depth differ from the header's"));
        }
        let trees: Vec<_> =
            (0..pcm.frame_bytes()).map(|_| ByteTree::of_bytes(&mut bits)).collect::<Result<_>>()?;
        let mut first = [0; 4];
        first[..trees.len()].iter_mut().rev().for_each(|byte| *byte = bits.byte());
        bits.check().map(|()| Some(Self { bits, depth: pcm.depth, trees, first }))
    }

    /// Fails if the codes give out before `size` bytes of samples.
    pub(super) fn check(self, size: u64) -> Result<()> {
        let mut bits = self.bits;
        if self.trees.iter().all(ByteTree::is_constant) {
            return Ok(());
        }
        for _ in 1..size / self.trees.len() as u64 {
            for tree in &self.trees {
                tree.byte(&mut bits);
            }
            bits.check()?;
        }
        Ok(())
    }

    /// Fills `samples` as far as the codes go. Sums wrap round; they are not clipped.
    pub(super) fn unpack(self, samples: &mut [u8]) {
        let Self { mut bits, depth, trees, first: mut level } = self;
        for instant in samples.chunks_exact_mut(trees.len()) {
            instant.copy_from_slice(&level[..trees.len()]);
            let mut carry = false;
            for (place, (byte, tree)) in level.iter_mut().zip(&trees).enumerate() {
                let is_high_byte = depth == Depth::I16 && place % 2 == 1;
                (*byte, carry) = byte.carrying_add(tree.byte(&mut bits), carry && is_high_byte);
            }
            if bits.check().is_err() {
                return;
            }
        }
    }
}
