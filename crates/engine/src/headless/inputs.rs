//! Input files: lines of `TICK WORD...`, each saying what is held from that tick on.

use std::str::FromStr;

use vestige_asset::{Error, Result};
use vestige_formats::typed_text;

use crate::{Button, Buttons, Controls};

/// What is held during a tick, and how the screens that open in it are answered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Input {
    /// What the game reads.
    pub controls: Controls,
    /// `use=N`: the inventory is opened, and this item is picked.
    pub item: Option<u8>,
    /// `choice=N`: the answer to any question, counted from 0.
    pub choice: usize,
    /// `manual`: the player chooses each blow.
    pub has_manual_blows: bool,
}

impl Input {
    /// Nothing is held.
    pub const IDLE: Self = Self {
        controls: Controls { held: Buttons::NONE, stick: None },
        item: None,
        choice: 0,
        has_manual_blows: false,
    };

    fn with_word(mut self, word: &str) -> Result<Self> {
        let mut button = None;
        match word.split_once('=') {
            Some(("use", item)) => {
                self.item = Some(number(item, "an item's number, up to 255")?);
                button = Some(Button::Inventory);
            }
            Some(("choice", choice)) => self.choice = number(choice, "an answer's number")?,
            None if word == "manual" => self.has_manual_blows = true,
            _ => button = Some(Button::named(word).ok_or_else(|| unknown(word))?),
        }
        self.controls.held = self.controls.held.union(button.into_iter().collect());
        Ok(self)
    }
}

/// A whole input file.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Inputs(Vec<(u32, Input)>);

impl Inputs {
    /// Reads a file in any of the ways that editors save one. Of two lines for a tick, the later
    /// counts.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let mut changes = Vec::new();
        for (index, line) in
            typed_text::lines(&typed_text::decode(bytes).to_lowercase()).enumerate()
        {
            changes.extend(change(line).map_err(|error| error.on_line(index + 1))?);
        }
        changes.sort_by_key(|&(tick, _)| tick);
        Ok(Self(changes))
    }

    /// What is held during `tick`.
    pub fn at(&self, tick: u32) -> &Input {
        let begun = self.0.partition_point(|&(start, _)| start <= tick);
        self.0[..begun].last().map_or(&Input::IDLE, |(_, input)| input)
    }
}

fn change(line: &str) -> Result<Option<(u32, Input)>> {
    let mut words = line.split('#').next().unwrap_or_default().split_whitespace();
    let Some(tick) = words.next() else { return Ok(None) };
    Ok(Some((number(tick, "a tick's number")?, words.try_fold(Input::IDLE, Input::with_word)?)))
}

fn number<T: FromStr>(word: &str, meaning: &str) -> Result<T> {
    word.parse().map_err(|_| Error::mistake(format!("expected {meaning}, and found {word:?}")))
}

fn unknown(word: &str) -> Error {
    let buttons: Vec<&str> = Button::all().map(Button::word).collect();
    Error::mistake(format!("{word:?} is no control"))
        .advise(format!("The words are {}, use=N, choice=N and manual", buttons.join(", ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_holds_until_the_next() {
        let inputs =
            Inputs::read(b"# walk\n5 up left # turn\n\n9\n7 use=3 choice=2 manual").unwrap();
        let held = |tick| inputs.at(tick).controls.held.iter().collect::<Vec<_>>();
        assert_eq!(
            [4, 6, 7, 900].map(held),
            [&[][..], &[Button::Up, Button::Left], &[Button::Inventory], &[]]
        );
        let Input { item, choice, has_manual_blows, .. } = *inputs.at(8);
        assert_eq!((item, choice, has_manual_blows), (Some(3), 2, true));
    }

    #[test]
    fn a_file_reads_the_same_however_it_was_saved() {
        let wide = "\u{feff}1\tUP  Use=3\r2\r\n".encode_utf16().flat_map(u16::to_le_bytes);
        assert_eq!(
            Inputs::read(&wide.collect::<Vec<_>>()).unwrap(),
            Inputs::read(b"1 up use=3\n2").unwrap()
        );
    }

    #[test]
    fn a_mistake_names_its_line_and_its_word() {
        for (text, word) in [("1\n\n3 jump", "jump"), ("1\n\nup", "up"), ("\n\n1 use=300", "300")] {
            let error = Inputs::read(text.as_bytes()).unwrap_err();
            assert_eq!((error.line(), error.message().contains(word)), (Some(3), true), "{error}");
        }
    }
}
