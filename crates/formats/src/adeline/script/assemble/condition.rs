//! Conditions, and the chains of jumps that `and` and `or` become.

use vestige_asset::{Error, Result};

use super::Draft;
use super::command::only_in_other;
use crate::adeline::notation::{Tokens, unknown};
use crate::adeline::script::{Comparison, Field, Instruction, MANNERS, Op, Query, Question, Test};

const DEEPEST_BRACKETS: usize = 64;

enum Condition {
    /// With the command that one of the [`MANNERS`] calls for.
    Single(Option<Op>, Question, Test),
    All(Vec<Condition>),
    Any(Vec<Condition>),
}

impl Draft<'_> {
    /// Writes the tests of an `if`, and gives the holes of the jumps that are taken if it fails.
    pub(super) fn condition(&mut self, mut tokens: Tokens) -> Result<Vec<usize>> {
        let condition = self.alternatives(&mut tokens, 0)?;
        if !tokens.is_empty() {
            return Err(tokens.expected("`and`, `or` or the end of the line"));
        }
        self.branch(&condition, Op::If)
    }

    fn alternatives(&self, tokens: &mut Tokens, depth: usize) -> Result<Condition> {
        let mut any = Vec::new();
        while any.is_empty() || tokens.eat("or") {
            let mut all = Vec::new();
            while all.is_empty() || tokens.eat("and") {
                all.push(self.term(tokens, depth)?);
            }
            any.push(Condition::All(all));
        }
        Ok(Condition::Any(any))
    }

    fn term(&self, tokens: &mut Tokens, depth: usize) -> Result<Condition> {
        if depth < DEEPEST_BRACKETS && tokens.eat("(") {
            let inner = self.alternatives(tokens, depth + 1)?;
            return tokens.require(")").map(|()| inner);
        }
        let manner = MANNERS.into_iter().find(|(word, _)| tokens.eat(word)).map(|(_, op)| op);
        let (question, test) = self.comparison(tokens)?;
        Ok(Condition::Single(manner, question, test))
    }

    /// Writes tests that end in `last`: `or_if` jumps if `condition` holds, and the others unless
    /// it does. Gives the holes of the jumps that do so.
    fn branch(&mut self, condition: &Condition, last: Op) -> Result<Vec<usize>> {
        let (parts, each) = match *condition {
            Condition::Single(Some(_), ..) if last == Op::OrIf => {
                return Err(Error::mistake("`once` and `becomes` cannot come before an `or`")
                    .advise("Make that condition the last"));
            }
            Condition::Single(manner, question, test) => {
                let (question, test) = (Some(question), Some(test));
                let bare = self.bare(manner.unwrap_or(last))?;
                return Ok(vec![self.jump(Instruction { question, test, ..bare })?]);
            }
            Condition::All(ref parts) => (parts, self.language().conjunction()),
            Condition::Any(ref parts) => (parts, Op::OrIf),
        };
        let mut holes = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            let op = if index + 1 == parts.len() { last } else { each };
            let earlier = holes.len();
            holes.extend(self.branch(part, op)?);
            // The earlier parts settle it the other way, so they go on after the last.
            if (op == Op::OrIf) != (each == Op::OrIf) {
                self.land(holes.drain(..earlier));
            }
        }
        Ok(holes)
    }

    /// Writes a `switch`, and gives the field of its answer.
    pub(super) fn ask(&mut self, op: Op, mut tokens: Tokens) -> Result<&'static Field> {
        let (question, answer) = self.question(&mut tokens)?;
        tokens.finish()?;
        self.emit(&Instruction { question: Some(question), ..self.bare(op)? }).map(|()| answer)
    }

    /// Reads `distance(hero) < 500`.
    pub(super) fn comparison(&self, tokens: &mut Tokens) -> Result<(Question, Test)> {
        let (question, answer) = self.question(tokens)?;
        let comparison = operator(tokens)
            .ok_or_else(|| tokens.expected("`==`, `!=`, `<`, `<=`, `>` or `>=`"))?;
        let value = self.number(tokens.word("a value to compare with")?, answer)?;
        Ok((question, Test { comparison, value }))
    }

    /// Reads `< 500`, or a value alone for equality.
    pub(super) fn case_test(&self, tokens: &mut Tokens, answer: &'static Field) -> Result<Test> {
        let comparison = operator(tokens).unwrap_or(Comparison::Equal);
        Ok(Test { comparison, value: self.number(tokens.word("a value")?, answer)? })
    }

    fn question(&self, tokens: &mut Tokens) -> Result<(Question, &'static Field)> {
        let word = tokens.word("a condition")?;
        let queries = || self.language().queries();
        let Some((_, query, [subject @ .., answer])) = queries().find(|row| row.1.name() == word)
        else {
            return Err(match Query::named(word) {
                Some(_) => Error::mistake(only_in_other(self.game, "condition", word)),
                None => unknown("condition", word, queries().map(|row| row.1.name())),
            });
        };
        let read = |field: &'static Field| {
            let usage = format!("Write `{query}({})`", field.name.to_uppercase());
            tokens.require("(").map_err(|error| error.advise(usage))?;
            let number = self.number(tokens.word("a value")?, field)?;
            tokens.require(")").map(|()| number)
        };
        let subject = subject.first().map(read).transpose()?;
        Ok((Question { query, subject }, answer))
    }
}

fn operator(tokens: &mut Tokens) -> Option<Comparison> {
    Comparison::ALL.into_iter().find(|comparison| tokens.eat(comparison.symbol()))
}
