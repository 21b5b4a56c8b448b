//! One instruction: its name, its operands and its bytes.

use vestige_asset::{Error, Result};

use super::Draft;
use super::places::Reference;
use crate::adeline::Game;
use crate::adeline::notation::{Arguments, Tokens, unknown};
use crate::adeline::script::{
    Field, Instruction, Kind, Language, Number, Op, Role, Shape, encode, raw_case_field,
};

impl Draft<'_> {
    /// The command called `word`, if this script may use it.
    pub(super) fn op(&self, word: &str) -> Result<Op> {
        let (game, kind) = (self.game, self.kind);
        let is_in = |game, kind, op| Language::of(game, kind).fields(op).is_some();
        let other_kind = if kind == Kind::Life { Kind::Track } else { Kind::Life };
        let message = match Op::named(word).filter(|op| *op != Op::Unassigned) {
            Some(op) if is_in(game, kind, op) => return Ok(op),
            Some(op) if is_in(game, other_kind, op) => {
                format!("`{op}` is for {other_kind} scripts, and this is a {kind} script")
            }
            Some(op) => only_in_other(game, "command", op.name()),
            None => {
                let known = self.language().commands().map(|row| row.1.name());
                return Err(unknown("command", word, known));
            }
        };
        Err(Error::mistake(message))
    }

    /// An instruction for the current address, with every operand 0.
    pub(super) fn bare(&self, op: Op) -> Result<Instruction> {
        let fields = self.language().fields(self.op(op.name())?).unwrap_or_default();
        let operands = fields.iter().map(|field| Number { field, value: 0 }).collect();
        Ok(Instruction { operands, ..Instruction::bare(self.bytes.len(), op) })
    }

    /// Writes an instruction that is nothing but its opcode.
    pub(super) fn mark(&mut self, op: Op) -> Result<()> {
        self.emit(&self.bare(op)?)
    }

    pub(super) fn emit(&mut self, instruction: &Instruction) -> Result<()> {
        encode::write(self.language(), instruction, &mut self.bytes)
    }

    /// Writes an instruction that holds an address, and gives the hole where that goes.
    pub(super) fn jump(&mut self, instruction: Instruction) -> Result<usize> {
        let start = self.bytes.len();
        self.emit(&instruction)?;
        Ok(if instruction.op.shape() == Shape::Case { start + 1 } else { self.bytes.len() - 2 })
    }

    /// Writes exactly one instruction, from the rest of its line.
    pub(super) fn command(&mut self, op: Op, line: usize, mut rest: Tokens) -> Result<()> {
        let mut instruction = self.bare(op)?;
        match op.shape() {
            Shape::Plain => {}
            Shape::Switch => return self.ask(op, rest).map(drop),
            Shape::Named => instruction.name = Some(movie_name(&mut rest)?),
            Shape::Branch => {
                let (question, test) = self.comparison(&mut rest)?;
                (instruction.question, instruction.test) = (Some(question), Some(test));
            }
            Shape::Case => {
                let wrong = rest.expected("`u8`, `i8` or `i16`");
                let answer = raw_case_field(rest.word("a width")?).ok_or(wrong)?;
                instruction.test = Some(self.case_test(&mut rest, answer)?);
            }
        }
        let place = self.operands(&mut instruction, Arguments::of(line, rest)?)?;
        if let (Op::Label, Some(number)) = (op, instruction.operands.first()) {
            self.places.add_numbered(number.value, instruction.address, line);
        }
        match (place, instruction.target(self.owner)) {
            (Some(name), Some(target)) => {
                let (hole, name) = (self.jump(instruction)?, name.to_owned());
                let (actor, kind) = (target.actor, target.kind);
                self.places.references.push(Reference { line, hole, actor, kind, name });
                Ok(())
            }
            _ => self.emit(&instruction),
        }
    }

    /// Fills in the operands, and gives the name of the place that one of them refers to.
    fn operands<'t>(
        &self,
        instruction: &mut Instruction,
        mut arguments: Arguments<'t>,
    ) -> Result<Option<&'t str>> {
        let (op, operands) = (instruction.op, &mut instruction.operands);
        let (mut place, mut missing, mut index) = (None, None, 0);
        while let Some(&Number { field, .. }) = operands.get(index) {
            let at_rest = field.at_rest(operands);
            let given = match at_rest {
                Some(_) => arguments.named(field.name),
                None => arguments.named_or_next(field.name),
            };
            let value = match (given.map(|it| it.only_word()).transpose()?, field.role) {
                (None, _) => at_rest.unwrap_or_else(|| {
                    missing.get_or_insert(field.name);
                    0
                }),
                (Some("stopped"), Role::Start(_)) => Role::STOPPED,
                (Some(word), Role::Jump | Role::Start(_)) => match word.strip_prefix('@') {
                    Some(address) => self.number(address, field)?.value,
                    None => {
                        place = Some(word);
                        0
                    }
                },
                (Some(word), _) => self.number(word, field)?.value,
            };
            operands[index].value = value;
            let extra = self.language().extra_operand(operands[index]);
            operands.extend(extra.map(|field| Number { field, value: 0 }));
            index += 1;
        }
        let lack = missing.map(|name| Error::mistake(format!("`{op}` lacks its `{name}`")));
        match arguments.leftovers().next().or(lack) {
            Some(error) => Err(error.advise(format!("Write `{}`", usage(op, operands)))),
            None => Ok(place),
        }
    }

    pub(super) fn number(&self, word: &str, field: &'static Field) -> Result<Number> {
        let own = self.owner.to_string();
        let word = if word == "self" && field.role == Role::Actor { &own } else { word };
        let value = self.names.number(word, field, &self.language().choices(field.role))?;
        Ok(Number { field, value: value as i32 })
    }
}

pub(super) fn only_in_other(game: Game, noun: &str, name: &str) -> String {
    let (this, other) = if game == Game::Lba1 { (1, 2) } else { (2, 1) };
    format!("`{name}` is a {noun} of LBA{other}, and this script is for LBA{this}")
}

fn usage(op: Op, operands: &[Number]) -> String {
    let needed = operands.iter().filter(|number| number.field.at_rest(operands).is_none());
    needed.fold(op.to_string(), |line, number| line + " " + &number.field.name.to_uppercase())
}

fn movie_name(tokens: &mut Tokens) -> Result<Vec<u8>> {
    match tokens.quoted()? {
        name if name.contains(&0) => Err(Error::mistake("a movie's name cannot hold the byte 0")),
        name => Ok(name.to_vec()),
    }
}
