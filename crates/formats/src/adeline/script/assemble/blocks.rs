//! The statements that shape a script: labels, states, `if` and `switch`.

use vestige_asset::{Error, Result};

use super::Draft;
use crate::adeline::notation::{Statement, Tokens, divide};
use crate::adeline::script::{Field, Instruction, Op};

/// Both games read a script's length and its addresses as signed words.
const LONGEST: usize = i16::MAX as usize;

impl Draft<'_> {
    pub(super) fn script(&mut self, statements: &[Statement]) {
        match statements {
            [body @ .., last] if last.keyword() == "no_end" => {
                self.block(body);
                self.mistakes.check(last.line, last.rest().finish());
            }
            _ => {
                self.block(statements);
                let ended = self.mark(Op::End);
                self.mistakes.check(1, ended);
            }
        }
        let size = self.bytes.len();
        if let Some(first) = statements.first().filter(|_| size > LONGEST) {
            let message = format!("the script takes {size} bytes, and at most {LONGEST} fit");
            self.mistakes.add(first.line, Error::mistake(message));
        }
    }

    fn block(&mut self, statements: &[Statement]) {
        for statement in statements {
            let outcome = self.statement(statement);
            self.mistakes.check(statement.line, outcome);
        }
    }

    fn statement(&mut self, statement: &Statement) -> Result<()> {
        let (line, mut rest) = (statement.line, statement.rest());
        let misplaced =
            |place| Err(Error::mistake(format!("`{}` belongs {place}", statement.keyword())));
        match statement.keyword() {
            "" => self.label(line, rest),
            "state" => self.state(statement),
            "if" => self.choice(statement),
            "switch" => self.switch(statement),
            "break" if !self.breaks.is_empty() => {
                let hole = self.jump(self.bare(Op::Break)?)?;
                self.breaks.last_mut().into_iter().for_each(|holes| holes.push(hole));
                rest.finish()
            }
            "break" | "case" | "default" => misplaced("inside a `switch`"),
            "else" => misplaced("inside an `if`"),
            "no_end" => misplaced("on a script's last line"),
            "bytes" => rest.hex().map(|bytes| self.bytes.extend(bytes)),
            "raw" => self.command(self.op(rest.word("a command")?)?, line, rest),
            word => match self.op(word)? {
                op if op.is_structural() => Err(Error::mistake(format!(
                    "`{op}` is a stored part of a block, which is not written out"
                ))
                .advise("Write `if a or b`, `if once a` or `end`, or put `raw` before it")),
                op => self.command(op, line, rest),
            },
        }
    }

    fn label(&mut self, line: usize, mut tokens: Tokens) -> Result<()> {
        let name = tokens.word("a command or a label")?;
        if !tokens.eat(":") {
            return Err(Error::mistake(format!("expected a command, but found `{name} =`")));
        }
        self.places.add(name, self.bytes.len(), line)?;
        tokens.finish().map_err(|error| error.advise("Give a label a line of its own"))
    }

    fn state(&mut self, statement: &Statement) -> Result<()> {
        let (start, mut rest) = (self.bytes.len(), statement.rest());
        let is_nested = std::mem::replace(&mut self.is_in_state, true);
        self.block(&statement.body);
        self.is_in_state = is_nested;
        self.op("state")?;
        self.places.add(rest.word("the state's name")?, start, statement.line)?;
        if is_nested {
            return Err(Error::mistake("a state cannot be inside another"));
        }
        self.mark(Op::EndState).and(rest.finish())
    }

    fn choice(&mut self, statement: &Statement) -> Result<()> {
        self.op("if")?;
        let (first, others) = divide(&statement.body, &["else"]);
        let tested = self.condition(statement.rest());
        let mut failures = self.mistakes.check(statement.line, tested);
        self.block(first);
        let mut exits = Vec::new();
        for &(divider, body) in &others {
            exits.push(self.jump(self.bare(Op::Else)?)?);
            let (previous, mut rest) = (failures.take(), divider.rest());
            self.land(previous.into_iter().flatten());
            let tested = if rest.eat("if") {
                self.condition(rest)
            } else if exits.len() == others.len() {
                rest.finish().map(|()| Vec::new())
            } else {
                Err(Error::mistake("only the last `else` of an `if` can do without a condition"))
            };
            failures = self.mistakes.check(divider.line, tested);
            self.block(body);
        }
        self.land(failures.into_iter().flatten().chain(exits));
        Ok(())
    }

    fn switch(&mut self, statement: &Statement) -> Result<()> {
        let answer = self.ask(self.op("switch")?, statement.rest())?;
        let (first, others) = divide(&statement.body, &["case", "default"]);
        self.breaks.push(Vec::new());
        self.block(first);
        for (divider, body) in others {
            let tested = self.arm(divider, answer);
            let failure = self.mistakes.check(divider.line, tested).flatten();
            self.block(body);
            self.land(failure);
        }
        let breaks = self.breaks.pop();
        self.land(breaks.into_iter().flatten());
        self.mark(Op::EndSwitch)
    }

    /// Gives the hole of the jump that is taken if no test passes.
    fn arm(&mut self, divider: &Statement, answer: &'static Field) -> Result<Option<usize>> {
        let mut rest = divider.rest();
        if divider.keyword() == "default" {
            return self.mark(Op::Default).and(rest.finish()).map(|()| None);
        }
        let mut passes = Vec::new();
        loop {
            let test = Some(self.case_test(&mut rest, answer)?);
            let op = if rest.eat("or") { Op::OrCase } else { Op::Case };
            let hole = self.jump(Instruction { test, ..self.bare(op)? })?;
            if op == Op::Case {
                self.land(passes);
                return rest.finish().map(|()| Some(hole));
            }
            passes.push(hole);
        }
    }
}
