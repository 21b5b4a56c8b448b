//! Huffman trees, read into tables that decode most codes in one step.

use std::hint::select_unpredictable;

use vestige_asset::Result;

use super::bits::Bits;

/// No encoder comes near this, and it bounds the recursion.
const DEEPEST: usize = 512;
/// The leaves from this value on stand for the three latest words.
const RECENT: u32 = 1 << 16;

/// A leaf's value or a branch's number, above a flag for a branch and a count of bits.
#[derive(Clone, Copy)]
struct Link(u32);

impl Link {
    const BRANCH: u32 = 0x80;

    fn new(content: u32, is_branch: bool) -> Self {
        Self(content << 8 | if is_branch { Self::BRANCH } else { 0 })
    }

    fn after(self, bits: usize) -> Self {
        Self(self.0 | bits as u32)
    }

    fn content(self) -> u32 {
        self.0 >> 8
    }

    fn is_branch(self) -> bool {
        self.0 & Self::BRANCH != 0
    }

    fn bits(self) -> usize {
        (self.0 & (Self::BRANCH - 1)) as usize
    }
}

/// `TABLE` is a power of two.
pub(super) struct Tree<const TABLE: usize> {
    /// Where each pattern of the next bits leads.
    table: Box<[Link; TABLE]>,
    branches: Vec<[Link; 2]>,
}

/// Sound has new ones in every frame, so their tables are small.
pub(super) type ByteTree = Tree<512>;
pub(super) type WordTree = Tree<8192>;

impl<const TABLE: usize> Tree<TABLE> {
    /// What an absent tree means: always 0, for no bits.
    fn absent() -> Self {
        Self { table: Box::new([Link::new(0, false); TABLE]), branches: Vec::new() }
    }

    fn read(bits: &mut Bits, values: usize, leaf: impl Fn(&mut Bits) -> u32) -> Result<Self> {
        let mut tree = Self::absent();
        let root = tree.read_node(bits, DEEPEST, values, &leaf)?;
        tree.tabulate(root, 0, 0);
        bits.skip(1);
        bits.check().map(|()| tree)
    }

    fn read_node(
        &mut self,
        bits: &mut Bits,
        depth_left: usize,
        values: usize,
        leaf: &impl Fn(&mut Bits) -> u32,
    ) -> Result<Link> {
        if !bits.flag() {
            return Ok(Link::new(leaf(bits), false));
        }
        if depth_left == 0 || self.branches.len() >= values {
            return Err(bits.damaged("a Huffman tree is too large"));
        }
        let mut child = || self.read_node(bits, depth_left - 1, values, leaf);
        let children = [child()?, child()?];
        self.branches.push(children);
        Ok(Link::new(self.branches.len() as u32 - 1, true))
    }

    fn tabulate(&mut self, link: Link, code: usize, length: usize) {
        if link.is_branch() && 1 << length < TABLE {
            let [zero, one] = self.branches[link.content() as usize];
            self.tabulate(zero, code, length + 1);
            self.tabulate(one, code | 1 << length, length + 1);
        } else {
            let patterns = self.table[code..].iter_mut().step_by(1 << length);
            patterns.for_each(|entry| *entry = link.after(length));
        }
    }

    #[inline(always)]
    fn decode(&self, bits: &mut Bits) -> u32 {
        let mut link = self.table[bits.peek() as usize % TABLE];
        bits.skip(link.bits());
        while link.is_branch() {
            link = self.branches[link.content() as usize][usize::from(bits.flag())];
        }
        link.content()
    }
}

impl ByteTree {
    pub(super) fn of_bytes(bits: &mut Bits) -> Result<Self> {
        if !bits.flag() {
            return Ok(Self::absent());
        }
        Self::read(bits, 256, |bits| bits.byte().into())
    }

    #[inline(always)]
    pub(super) fn byte(&self, bits: &mut Bits) -> u8 {
        self.decode(bits) as u8
    }

    /// Whether it has one value, which then takes no bits.
    pub(super) fn is_constant(&self) -> bool {
        self.branches.is_empty()
    }
}

impl WordTree {
    /// The leaves are themselves coded, by a tree for each byte.
    pub(super) fn of_words(bits: &mut Bits) -> Result<Self> {
        if !bits.flag() {
            return Ok(Self::absent());
        }
        let (low, high) = (ByteTree::of_bytes(bits)?, ByteTree::of_bytes(bits)?);
        let stand_ins = [(); 3].map(|()| bits.take(16));
        Self::read(bits, RECENT as usize + stand_ins.len(), |bits| {
            let word = low.decode(bits) | high.decode(bits) << 8;
            let age = stand_ins.iter().position(|stand_in| *stand_in == word);
            age.map_or(word, |age| RECENT + age as u32)
        })
    }

    /// A reader for one picture.
    pub(super) fn words(&self) -> Words<'_> {
        Words { tree: self, recent: 0 }
    }
}

/// A tree, and the words that it gave last.
pub(super) struct Words<'a> {
    tree: &'a WordTree,
    /// 16 bits each, with the latest lowest.
    recent: u64,
}

impl Words<'_> {
    /// Which way either choice goes is close to random, so neither is made by a jump.
    #[inline(always)]
    pub(super) fn next(&mut self, bits: &mut Bits) -> u16 {
        let leaf = self.tree.decode(bits);
        let recalled = (self.recent >> (leaf % 4 * 16)) as u16;
        let word = select_unpredictable(leaf >= RECENT, recalled, leaf as u16);
        let pushed = self.recent << 16 | u64::from(word);
        self.recent = select_unpredictable(word == self.recent as u16, self.recent, pushed);
        word
    }
}
