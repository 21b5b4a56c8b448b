//! Lines, gathered into the blocks that `end` closes.

use vestige_asset::Error;

use super::token::scan;
use super::{Mistakes, Token, Tokens};

/// Readers recurse into blocks.
const DEEPEST: usize = 64;
/// These divide a block, and so stand as far left as the line that opens it.
const DIVIDERS: [&str; 4] = ["end", "else", "case", "default"];

/// A line that says something, with its block if it opens one.
#[derive(Debug)]
pub(crate) struct Statement {
    /// Counted from 1.
    pub(crate) line: usize,
    pub(crate) body: Vec<Statement>,
    tokens: Vec<Token>,
    indent: usize,
}

impl Statement {
    /// The first word. A line of fields and a label have none.
    pub(crate) fn keyword(&self) -> &str {
        match &self.tokens[..] {
            [_, Token::Sign("="), ..] | [_, Token::Sign(":"), ..] => "",
            [Token::Word(word), ..] => word,
            _ => "",
        }
    }

    /// The whole line.
    pub(crate) fn tokens(&self) -> Tokens<'_> {
        Tokens(&self.tokens)
    }

    /// What follows the keyword.
    pub(crate) fn rest(&self) -> Tokens<'_> {
        Tokens(&self.tokens[usize::from(!self.keyword().is_empty())..])
    }
}

/// The statements of `text`. Those whose keyword is among `openers` hold the lines up to their `end`.
pub(crate) fn parse(text: &str, openers: &[&str], mistakes: &mut Mistakes) -> Vec<Statement> {
    let lines = lines(text, mistakes);
    let weight = |line: &Statement| {
        isize::from(openers.contains(&line.keyword())) - isize::from(line.keyword() == "end")
    };
    let mut tree = Tree { unclosed: lines.iter().map(weight).sum(), ..Tree::default() };
    for statement in lines {
        while tree.has_left_block(&statement) {
            tree.close_unended(mistakes);
        }
        if statement.keyword() == "end" {
            tree.end(&statement, mistakes);
        } else if !openers.contains(&statement.keyword()) {
            tree.add(statement);
        } else if tree.open.len() < DEEPEST {
            tree.open.push(statement);
        } else {
            let message = format!("more than {DEEPEST} blocks are inside one another");
            mistakes.add(statement.line, Error::mistake(message));
            return Vec::new();
        }
    }
    while !tree.open.is_empty() {
        tree.close_unended(mistakes);
    }
    tree.top
}

fn lines(text: &str, mistakes: &mut Mistakes) -> Vec<Statement> {
    let statement = |(line, text): (usize, &str)| {
        let mut tokens = Vec::new();
        mistakes.check(line, scan(text, &mut tokens));
        let indent = text.chars().take_while(|c| c.is_whitespace()).count();
        (!tokens.is_empty()).then_some(Statement { line, body: Vec::new(), tokens, indent })
    };
    (1..).zip(crate::typed_text::lines(text)).filter_map(statement).collect()
}

/// Indentation means nothing, but where the `end`s do not add up it shows which is to blame.
#[derive(Default)]
struct Tree {
    top: Vec<Statement>,
    /// Outermost first.
    open: Vec<Statement>,
    /// How many `end`s the text lacks, beyond those reported. Negative if it has too many.
    unclosed: isize,
}

impl Tree {
    fn add(&mut self, statement: Statement) {
        self.open.last_mut().map_or(&mut self.top, |block| &mut block.body).push(statement);
    }

    fn has_left_block(&self, next: &Statement) -> bool {
        let Some(block) = self.open.last().filter(|_| self.unclosed > 0) else { return false };
        let is_indented = block.body.first().is_some_and(|first| first.indent > block.indent);
        let is_beside = next.indent == block.indent && !DIVIDERS.contains(&next.keyword());
        next.indent < block.indent || (is_indented && is_beside)
    }

    fn close_unended(&mut self, mistakes: &mut Mistakes) {
        let Some(block) = self.open.pop() else { return };
        mistakes
            .add(block.line, Error::mistake(format!("this `{}` has no `end`", block.keyword())));
        self.unclosed -= 1;
        self.add(block);
    }

    fn end(&mut self, end: &Statement, mistakes: &mut Mistakes) {
        let is_spare = |block: &Statement| self.unclosed < 0 && end.indent > block.indent;
        let Some(block) = self.open.pop_if(|block| !is_spare(block)) else {
            self.unclosed += 1;
            return mistakes.add(end.line, Error::mistake("this `end` closes nothing"));
        };
        let mut rest = end.rest();
        rest.eat(block.keyword());
        let closed = format_args!("closing the `{}` of line {}", block.keyword(), block.line);
        mistakes.check(end.line, rest.finish().map_err(|error| error.within(closed)));
        self.add(block);
    }
}

type Part<'a> = (&'a Statement, &'a [Statement]);

/// What comes before the first divider, then each divider with what follows it.
pub(crate) fn divide<'a>(
    body: &'a [Statement],
    dividers: &[&str],
) -> (&'a [Statement], Vec<Part<'a>>) {
    let is_divider = |statement: &Statement| dividers.contains(&statement.keyword());
    let (first, rest) = body.split_at(body.iter().position(is_divider).unwrap_or(body.len()));
    (first, rest.chunk_by(|_, next| !is_divider(next)).filter_map(<[_]>::split_first).collect())
}
