//! Huffman codes for words, and the bits that they are written to.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use vestige_asset::{Error, Result};

/// Writes bits, from the lowest of each byte up.
#[derive(Default)]
pub(super) struct Pen {
    bytes: Vec<u8>,
    waiting: u64,
    count: u32,
}

impl Pen {
    fn put(&mut self, bits: u64, count: u32) {
        self.waiting |= bits << self.count;
        self.count += count;
        while self.count >= 8 {
            self.bytes.push(self.waiting as u8);
            (self.waiting, self.count) = (self.waiting >> 8, self.count - 8);
        }
    }

    pub(super) fn finish(mut self) -> Vec<u8> {
        self.put(0, 7);
        self.bytes
    }

    /// A tree in which the code of each byte is that byte.
    fn put_plain_tree(&mut self, byte: u64, depth: u32) {
        if depth == 8 {
            return self.put(byte << 1, 9);
        }
        self.put(1, 1);
        (0..2).for_each(|bit| self.put_plain_tree(byte | bit << depth, depth + 1));
    }
}

#[derive(Clone, Copy)]
enum Node {
    Leaf(u16),
    Branch([usize; 2]),
}

pub(super) struct Code {
    /// The root is last.
    nodes: Vec<Node>,
    /// For each word, its bits and their number.
    bits: Vec<(u64, u32)>,
    /// Three words that never come. A reader would take them for the latest ones.
    stand_ins: [u16; 3],
}

impl Code {
    pub(super) fn of(words: impl Iterator<Item = u16>) -> Result<Self> {
        let mut counts = vec![0u64; 1 << 16];
        words.for_each(|word| counts[usize::from(word)] += 1);
        let unused = (0..=u16::MAX).filter(|&word| counts[usize::from(word)] == 0).take(3);
        let stand_ins: [u16; 3] = Vec::from_iter(unused)
            .try_into()
            .map_err(|_| Error::unsupported("the movie has every pair of colours"))?;
        stand_ins.iter().for_each(|&word| counts[usize::from(word)] = 1);

        let (mut nodes, mut roots) = (Vec::new(), BinaryHeap::new());
        for (word, count) in (0..=u16::MAX).zip(counts).filter(|(_, count)| *count > 0) {
            roots.push(Reverse((count, nodes.len())));
            nodes.push(Node::Leaf(word));
        }
        while let (Some(Reverse(one)), Some(Reverse(other))) = (roots.pop(), roots.pop()) {
            roots.push(Reverse((one.0 + other.0, nodes.len())));
            nodes.push(Node::Branch([one.1, other.1]));
        }
        let mut code = Self { nodes, bits: vec![(0, 0); 1 << 16], stand_ins };
        code.assign(code.nodes.len() - 1, 0, 0);
        Ok(code)
    }

    fn assign(&mut self, node: usize, bits: u64, count: u32) {
        match self.nodes[node] {
            Node::Leaf(word) => self.bits[usize::from(word)] = (bits, count),
            Node::Branch([zero, one]) => {
                self.assign(zero, bits, count + 1);
                self.assign(one, bits | 1 << count, count + 1);
            }
        }
    }

    pub(super) fn put(&self, word: u16, pen: &mut Pen) {
        let (bits, count) = self.bits[usize::from(word)];
        pen.put(bits, count);
    }

    /// The bytes that a player sets aside for the tree.
    pub(super) fn room(&self) -> u32 {
        4 * (self.nodes.len() + self.stand_ins.len()) as u32
    }

    /// The trees of its leaves' two bytes, and then its own.
    pub(super) fn describe(&self, pen: &mut Pen) {
        pen.put(1, 1);
        for _ in 0..2 {
            pen.put(1, 1);
            pen.put_plain_tree(0, 0);
            pen.put(0, 1);
        }
        self.stand_ins.iter().for_each(|&word| pen.put(word.into(), 16));
        self.describe_node(self.nodes.len() - 1, pen);
        pen.put(0, 1);
    }

    fn describe_node(&self, node: usize, pen: &mut Pen) {
        match self.nodes[node] {
            Node::Leaf(word) => pen.put(u64::from(word) << 1, 17),
            Node::Branch(children) => {
                pen.put(1, 1);
                children.into_iter().for_each(|child| self.describe_node(child, pen));
            }
        }
    }
}
