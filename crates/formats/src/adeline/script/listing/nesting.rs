//! Indentation, recovered from where the jumps go.

use crate::adeline::script::{Instruction, Kind, Op};

/// Deeper blocks are not indented further, so that a listing grows in step with its script.
const DEEPEST: usize = 24;

#[derive(Clone, Copy, PartialEq)]
enum Block {
    /// Lasts up to an address.
    Until(usize),
    /// Lasts up to its `end_switch`.
    Switch,
    /// Lasts as long as the block around it: a switch's default, or what follows a Track's label.
    Rest,
}

/// The blocks that are open, outermost first.
#[derive(Default)]
pub(super) struct Nesting(Vec<Block>);

impl Nesting {
    /// How deep `instruction` lies. To be called for each instruction in turn.
    pub(super) fn depth_of(&mut self, instruction: &Instruction, kind: Kind) -> usize {
        let is_over =
            |block: &Block| matches!(*block, Block::Until(end) if end <= instruction.address);
        self.0.truncate(self.0.iter().position(is_over).unwrap_or(DEEPEST));
        match (instruction.op, kind) {
            // An `else` is the last thing in the block that it closes.
            (Op::Else, _) if self.0.last() == Some(&Block::Until(instruction.end())) => {
                self.0.pop();
            }
            (Op::EndSwitch, _) => {
                let switch = self.0.iter().rposition(|block| *block == Block::Switch);
                self.0.truncate(switch.unwrap_or(DEEPEST));
            }
            (Op::EndState, _) => self.0.retain(|block| matches!(block, Block::Until(_))),
            (Op::Label | Op::End, Kind::Track) => self.0.clear(),
            _ => {}
        }
        let depth = self.0.len();
        self.0.extend(opened_by(instruction, kind));
        depth
    }
}

fn opened_by(instruction: &Instruction, kind: Kind) -> Option<Block> {
    match (instruction.op, kind) {
        (
            Op::If | Op::IfBecomes | Op::IfStill | Op::IfOnce | Op::IfNever | Op::Else | Op::Case,
            _,
        ) => instruction.jump().map(Block::Until),
        (Op::Switch, _) => Some(Block::Switch),
        (Op::Default, _) | (Op::Label, Kind::Track) => Some(Block::Rest),
        _ => None,
    }
}
