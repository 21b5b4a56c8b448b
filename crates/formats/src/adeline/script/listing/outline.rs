//! Finds the blocks that a script's jumps stand for.
//!
//! A block is recognised only where the assembler would give back exactly these instructions.
//! Whatever else there is stays an instruction a line.

use std::collections::HashMap;
use std::ops::Range;

use crate::adeline::script::{Instruction, Language, MANNERS, Op, Script, Shape};

/// Both are well within what the assembler reads.
const DEEPEST: usize = 40;
const LONGEST_CHAIN: usize = 60;

/// What a line says.
#[derive(Clone, Copy)]
pub(super) enum Part<'a> {
    Single(&'a Instruction),
    /// With the address at which it starts.
    State(usize),
    If(&'a [Instruction]),
    ElseIf(&'a [Instruction]),
    Else,
    Switch(&'a Instruction),
    Case(&'a [Instruction]),
    Default,
    Break,
    End,
    /// The `end` instruction that closes the script, and is not written.
    Close,
}

pub(super) struct Line<'a> {
    /// That of the first instruction that it stands for, if any.
    pub(super) address: Option<usize>,
    pub(super) part: Part<'a>,
}

/// `arrivals` counts the instructions, of any script, that refer to each address of this one.
pub(super) fn outline<'a>(
    language: &'static Language,
    script: &'a Script,
    arrivals: &HashMap<usize, usize>,
) -> Vec<Line<'a>> {
    let code = &script.instructions[..];
    let is_closed = script.tail.is_empty() && code.last().is_some_and(|last| last.op == Op::End);
    let switch_ends = switch_ends(code);
    let mut outliner = Outliner { script, language, arrivals, switch_ends, lines: Vec::new() };
    let end = code.len() - usize::from(is_closed);
    outliner.states(end);
    if is_closed {
        outliner.add(end, Part::Close);
    }
    outliner.lines
}

/// For each `switch` that has one, the index of its `end_switch`.
fn switch_ends(code: &[Instruction]) -> HashMap<usize, usize> {
    let (mut open, mut ends) = (Vec::new(), HashMap::new());
    for (index, instruction) in code.iter().enumerate() {
        match instruction.op {
            Op::Switch => open.push(index),
            Op::EndSwitch => ends.extend(open.pop().map(|start| (start, index))),
            _ => {}
        }
    }
    ends
}

/// Everything here goes by the index of an instruction, not by its address.
struct Outliner<'a, 'b> {
    script: &'a Script,
    language: &'static Language,
    arrivals: &'b HashMap<usize, usize>,
    switch_ends: HashMap<usize, usize>,
    lines: Vec<Line<'a>>,
}

#[derive(Clone, Copy, Default)]
struct Around {
    depth: usize,
    /// Where a `break` goes.
    switch_end: Option<usize>,
}

/// One `if`, or one arm of a `switch`.
struct Guarded {
    tests: Range<usize>,
    body: Range<usize>,
    /// The other half of an `if`, which follows its `else`.
    otherwise: Option<Range<usize>>,
}

impl Guarded {
    fn end(&self) -> usize {
        self.otherwise.as_ref().unwrap_or(&self.body).end
    }
}

impl<'a> Outliner<'a, '_> {
    fn code(&self) -> &'a [Instruction] {
        &self.script.instructions
    }

    fn add(&mut self, index: usize, part: Part<'a>) {
        self.lines.push(Line { address: Some(self.code()[index].address), part });
    }

    /// Where the instruction at `index` jumps to, if an instruction starts there or all end.
    fn goal(&self, index: usize) -> Option<usize> {
        let address = self.code()[index].jump()?;
        let found = self.code().binary_search_by_key(&address, |it| it.address).ok();
        found.or((address == self.script.decoded_size()).then_some(self.code().len()))
    }

    fn arrivals(&self, index: usize) -> usize {
        self.arrivals.get(&self.code()[index].address).copied().unwrap_or(0)
    }

    /// States are not stored as such: each runs up to an `end_state` outside any block.
    fn states(&mut self, end: usize) {
        let (mut index, mut first, mut first_line) = (0, 0, 0);
        while index < end {
            if self.code()[index].op != Op::EndState {
                index = self.statement(index..end, Around::default());
                continue;
            }
            let part = Part::State(self.code()[first].address);
            self.lines.insert(first_line, Line { address: None, part });
            self.add(index, Part::End);
            index += 1;
            (first, first_line) = (index, self.lines.len());
        }
    }

    fn block(&mut self, mut range: Range<usize>, around: Around) {
        while !range.is_empty() {
            range.start =
                self.statement(range.clone(), Around { depth: around.depth + 1, ..around });
        }
    }

    /// Outlines what starts `range`, and gives the index of what follows.
    fn statement(&mut self, range: Range<usize>, around: Around) -> usize {
        let index = range.start;
        if around.depth < DEEPEST {
            if let Some(choice) = self.find_choice(range.clone()) {
                return self.choice(choice, around);
            }
            if let Some((arms, end)) = self.find_switch(range) {
                return self.switch(index, arms, Around { switch_end: Some(end), ..around }, end);
            }
        }
        let instruction = &self.code()[index];
        let is_break = instruction.op == Op::Break
            && around.switch_end.is_some_and(|end| self.goal(index) == Some(end));
        self.add(index, if is_break { Part::Break } else { Part::Single(instruction) });
        index + 1
    }

    fn choice(&mut self, mut choice: Guarded, around: Around) -> usize {
        let end = choice.end();
        self.add(choice.tests.start, Part::If(&self.code()[choice.tests.clone()]));
        self.block(choice.body.clone(), around);
        while let Some(otherwise) = choice.otherwise {
            let failures = self.code()[choice.tests].iter().filter(|it| it.op != Op::OrIf).count();
            let next = (self.find_choice(otherwise.clone()))
                .filter(|next| next.end() == end && self.arrivals(otherwise.start) == failures);
            let Some(next) = next else {
                self.add(otherwise.start - 1, Part::Else);
                self.block(otherwise, around);
                break;
            };
            self.add(otherwise.start - 1, Part::ElseIf(&self.code()[next.tests.clone()]));
            self.block(next.body.clone(), around);
            choice = next;
        }
        self.lines.push(Line { address: None, part: Part::End });
        end
    }

    fn find_choice(&self, range: Range<usize>) -> Option<Guarded> {
        let has_manner = |op| MANNERS.iter().any(|manner| manner.1 == op);
        let Guarded { tests, body, .. } = self.find_guarded(
            range.clone(),
            Op::OrIf,
            |op| op == self.language.conjunction() || has_manner(op),
            |op| op == Op::If || has_manner(op),
        )?;
        let last = body.clone().last().filter(|&last| self.code()[last].op == Op::Else);
        let end = last.and_then(|last| self.goal(last));
        Some(match end.filter(|end| (body.end..=range.end).contains(end)) {
            Some(end) => {
                Guarded { tests, body: body.start..body.end - 1, otherwise: Some(body.end..end) }
            }
            None => Guarded { tests, body, otherwise: None },
        })
    }

    /// The longest chain of tests at the start of `range` in which each `either` jumps to the body
    /// and every other jumps past it.
    fn find_guarded(
        &self,
        range: Range<usize>,
        either: Op,
        may_go_on: impl Fn(Op) -> bool,
        may_end: impl Fn(Op) -> bool,
    ) -> Option<Guarded> {
        let (mut pass, mut failure, mut found) = (None, None, None);
        for index in range.clone().take(LONGEST_CHAIN) {
            let op = self.code()[index].op;
            let shared = if op == either { &mut pass } else { &mut failure };
            let Some(goal) = self.goal(index).filter(|goal| shared.get_or_insert(*goal) == goal)
            else {
                break;
            };
            // No label could be written between two tests.
            if index > range.start && self.arrivals(index) > 0 {
                break;
            }
            let body = index + 1;
            if may_end(op) && pass.unwrap_or(body) == body && (body..=range.end).contains(&goal) {
                found =
                    Some(Guarded { tests: range.start..body, body: body..goal, otherwise: None });
            }
            if op != either && !may_go_on(op) {
                break;
            }
        }
        found
    }

    /// The arms of the switch that starts `range`, and the index of its end.
    fn find_switch(&self, range: Range<usize>) -> Option<(Vec<Guarded>, usize)> {
        let end = *self.switch_ends.get(&range.start).filter(|end| range.contains(end))?;
        let query = self.code()[range.start].question?.query;
        let answer = self.language.queries().find(|row| row.1 == query)?.2.last()?;
        let (mut arms, mut index) = (Vec::new(), range.start + 1);
        while index < end {
            let arm = if self.code()[index].op == Op::Default {
                Guarded { tests: index..index + 1, body: index + 1..end, otherwise: None }
            } else {
                self.find_guarded(index..end, Op::OrCase, |_| false, |op| op == Op::Case)?
            };
            let mut tests = self.code()[arm.tests.clone()].iter().filter_map(|it| it.test);
            if tests.any(|test| test.value.field != answer) {
                return None;
            }
            index = arm.end();
            arms.push(arm);
        }
        Some((arms, end))
    }

    fn switch(&mut self, start: usize, arms: Vec<Guarded>, inside: Around, end: usize) -> usize {
        self.add(start, Part::Switch(&self.code()[start]));
        for Guarded { tests, body, .. } in arms {
            let is_case = self.code()[tests.start].op.shape() == Shape::Case;
            let part =
                if is_case { Part::Case(&self.code()[tests.clone()]) } else { Part::Default };
            self.add(tests.start, part);
            self.block(body, inside);
        }
        self.add(end, Part::End);
        end + 1
    }
}
