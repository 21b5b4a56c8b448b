//! Instructions back to bytecode.

use vestige_asset::{Error, Result};

use super::{Instruction, Language, Op, Question, Script, Shape, Test};

impl Script {
    /// The bytecode. Nothing is relocated, so each instruction must lie at its address and have
    /// the parts that `language` gives it.
    pub fn to_bytes(&self, language: &Language) -> Result<Vec<u8>> {
        let mut out = Vec::new();
        for instruction in &self.instructions {
            write(language, instruction, &mut out).map_err(|error| error.within(instruction.op))?;
        }
        // The decoder is the one statement of what is well formed.
        let read_back = Self::read(language, &out).instructions;
        let mut numbered = self.instructions.iter().enumerate();
        if let Some((_, wrong)) =
            numbered.find(|&(index, meant)| read_back.get(index) != Some(meant))
        {
            let message = format!("{} has the wrong address or operands", wrong.op);
            return Err(Error::unsupported(message).at(wrong.address));
        }
        out.extend(&self.tail);
        Ok(out)
    }
}

pub(super) fn write(
    language: &Language,
    instruction: &Instruction,
    out: &mut Vec<u8>,
) -> Result<()> {
    let Instruction { address, op, question, test, operands, name } = instruction;
    let lacking =
        |what| Error::unsupported(format!("this language has no such {what}")).at(*address);
    if *op != Op::Unassigned {
        out.push(language.commands().find(|row| row.1 == *op).ok_or_else(|| lacking("command"))?.0);
    }
    if let Some(Question { query, subject }) = question {
        let row = language.queries().find(|row| row.1 == *query);
        out.push(row.ok_or_else(|| lacking("condition"))?.0);
        subject.iter().try_for_each(|number| number.write(out))?;
    }
    let (before, after) =
        operands.split_at(if op.shape() == Shape::Case { operands.len() } else { 0 });
    before.iter().try_for_each(|number| number.write(out))?;
    if let Some(Test { comparison, value }) = test {
        out.push(*comparison as u8);
        value.write(out)?;
    }
    after.iter().try_for_each(|number| number.write(out))?;
    if let Some(name) = name {
        out.extend(name);
        out.push(0);
    }
    Ok(())
}
