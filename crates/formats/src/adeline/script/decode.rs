//! Bytecode to instructions, by walking straight through it.

use std::collections::HashMap;

use vestige_asset::{Cursor, Error, Result, text};

use super::Width::U8;
use super::{
    Comparison, Field, Instruction, Language, Number, Op, Query, Question, Script, Shape, Test,
    plain,
};

static UNASSIGNED_CODE: Field = plain("code", U8);

impl Script {
    /// Decodes up to the first instruction that is cut short or makes no sense, and keeps the
    /// rest as the tail.
    pub fn read(language: &Language, bytes: &[u8]) -> Self {
        let mut decoder =
            Decoder { language, cursor: Cursor::new(bytes), switches: Switches::default() };
        let mut instructions = Vec::new();
        while !decoder.cursor.is_done() {
            let rest = decoder.cursor.rest();
            match decoder.instruction() {
                Ok(instruction) => instructions.push(instruction),
                Err(fault) => {
                    return Self { instructions, tail: rest.to_vec(), fault: Some(fault) };
                }
            }
        }
        Self { instructions, ..Self::default() }
    }
}

impl Instruction {
    /// Decodes whatever starts at `address`, as a game does that jumps there. It cannot be a case,
    /// whose size depends on what has run before it.
    pub fn read(language: &Language, bytes: &[u8], address: usize) -> Result<Self> {
        let cursor = Cursor::at(bytes, address);
        Decoder { language, cursor, switches: Switches::default() }.instruction()
    }

    /// The same where the last switch that ran asked `query`, so that it can be a case.
    pub fn read_after(
        query: Query,
        language: &Language,
        bytes: &[u8],
        address: usize,
    ) -> Result<Self> {
        let closed = language.queries().find(|row| row.1 == query).and_then(|row| row.2.last());
        let switches = Switches { closed, ..Switches::default() };
        Decoder { language, cursor: Cursor::at(bytes, address), switches }.instruction()
    }
}

struct Decoder<'a> {
    language: &'a Language,
    cursor: Cursor<'a>,
    switches: Switches,
}

impl Decoder<'_> {
    fn instruction(&mut self) -> Result<Instruction> {
        let (address, code) = (self.cursor.position(), self.cursor.u8()?);
        let bare = |op| Instruction::bare(address, op);
        let Some((_, op, fields)) = self.language.commands().find(|row| row.0 == code) else {
            let operands = vec![Number { field: &UNASSIGNED_CODE, value: code.into() }];
            return Ok(Instruction { operands, ..bare(Op::Unassigned) });
        };
        let mut instruction = bare(op);
        match op.shape() {
            Shape::Plain => instruction.operands = self.operands(fields)?,
            Shape::Named => instruction.name = Some(self.name()?),
            Shape::Branch => {
                let (question, answer) = self.question()?;
                instruction.question = Some(question);
                instruction.test = Some(self.test(answer)?);
                instruction.operands = self.operands(fields)?;
            }
            Shape::Switch => {
                let (question, answer) = self.question()?;
                instruction.question = Some(question);
                self.switches.open.push(answer);
            }
            Shape::Case => {
                instruction.operands = self.operands(fields)?;
                let answer = self.switches.answer_for(&instruction)?;
                instruction.test = Some(self.test(answer)?);
            }
        }
        if op == Op::EndSwitch {
            self.switches.close();
        }
        Ok(instruction)
    }

    fn operands(&mut self, fields: &'static [Field]) -> Result<Vec<Number>> {
        let mut operands = Vec::with_capacity(fields.len());
        for field in fields {
            let number = field.read(&mut self.cursor)?;
            operands.push(number);
            if let Some(extra) = self.language.extra_operand(number) {
                operands.push(extra.read(&mut self.cursor)?);
            }
        }
        Ok(operands)
    }

    fn name(&mut self) -> Result<Vec<u8>> {
        let name = text::until_nul(self.cursor.rest());
        self.cursor.skip(name.len() + 1)?;
        Ok(name.to_vec())
    }

    /// Also gives the field that the answer is compared in.
    fn question(&mut self) -> Result<(Question, &'static Field)> {
        let (offset, code) = (self.cursor.position(), self.cursor.u8()?);
        let row = self.language.queries().find(|row| row.0 == code);
        let Some((_, query, [subject @ .., answer])) = row else {
            return Err(Error::damaged(format!("there is no condition {code}")).at(offset));
        };
        let subject = subject.first().map(|field| field.read(&mut self.cursor)).transpose()?;
        Ok((Question { query, subject }, answer))
    }

    fn test(&mut self, answer: &'static Field) -> Result<Test> {
        let (offset, code) = (self.cursor.position(), self.cursor.u8()?);
        let comparison = *Comparison::ALL
            .get(usize::from(code))
            .ok_or_else(|| Error::damaged(format!("there is no comparison {code}")).at(offset))?;
        Ok(Test { comparison, value: answer.read(&mut self.cursor)? })
    }
}

/// A case does not say how wide its constant is: the game goes by the last switch that it ran.
/// This works out which switch that is without running anything.
#[derive(Default)]
struct Switches {
    /// The answers of the switches around the next instruction, outermost first.
    open: Vec<&'static Field>,
    /// That of the switch that was closed last.
    closed: Option<&'static Field>,
    /// The addresses that a failed case goes on to, taking its switch's answer along.
    awaited: HashMap<usize, &'static Field>,
}

impl Switches {
    fn close(&mut self) {
        self.closed = self.open.pop().or(self.closed);
    }

    fn answer_for(&mut self, case: &Instruction) -> Result<&'static Field> {
        let answer = (self.awaited.remove(&case.address))
            .or(self.open.last().copied())
            .or(self.closed)
            .ok_or_else(|| Error::damaged("a case comes before any switch").at(case.address))?;
        if let (Op::Case, Some(next)) = (case.op, case.jump()) {
            self.awaited.insert(next, answer);
        }
        if let Some(innermost) = self.open.last_mut() {
            *innermost = answer;
        }
        Ok(answer)
    }
}
