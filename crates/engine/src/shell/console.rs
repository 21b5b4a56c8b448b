//! The debug console.

use vestige_asset::{Error, Result};

use super::letters::edit;
use super::notice::{Edge, write_band};
use super::recording::words::number;
use crate::{Command, Game, Picture};

const HELP: &str = "Commands: scene N, flag N VALUE, give ITEM, zones";
const LINES_KEPT: usize = 6;
const MOST_LETTERS: usize = 56;

#[derive(Debug, Clone)]
pub(super) struct Console {
    said: Vec<String>,
    line: String,
}

impl Default for Console {
    fn default() -> Self {
        Self { said: vec![HELP.to_owned()], line: String::new() }
    }
}

impl Console {
    pub(super) fn update(&mut self, typed: &str, game: &mut dyn Game) {
        for piece in typed.split_inclusive(super::Input::ENTER) {
            if edit(&mut self.line, piece, MOST_LETTERS) {
                let line = std::mem::take(&mut self.line);
                let answer = obey(&line, game);
                self.said.extend([format!("> {line}"), answer]);
                self.said.drain(..self.said.len().saturating_sub(LINES_KEPT));
            }
        }
    }

    pub(super) fn draw(&self, picture: &mut Picture) {
        let prompt = format!("> {}_", self.line);
        write_band(picture, Edge::Top, &[&self.said[..], &[prompt]].concat());
    }
}

/// Does what `line` says, and gives the answer.
pub(super) fn obey(line: &str, game: &mut dyn Game) -> String {
    match parse(line).and_then(|command| game.obey(command)) {
        Ok(()) => "Done".to_owned(),
        Err(error) => error.message().to_owned(),
    }
}

fn parse(line: &str) -> Result<Command> {
    let line = line.to_lowercase();
    Ok(match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["scene", scene] => Command::Scene(number(scene)?),
        ["flag", flag, value] => Command::Flag(number(flag)?, number(value)?),
        ["give", item] => Command::Give(number(item)?),
        ["zones"] => Command::Zones,
        _ => return Err(Error::mistake(HELP)),
    })
}
