//! The shell around a game that only counts.

mod counter;
mod menus;
mod recordings;

use std::rc::Rc;

use counter::Counting;

use super::*;
use crate::{Button, Buttons};

/// A run, and all that it has asked for.
struct Player {
    run: Run,
    effects: Vec<Effect>,
}

impl Player {
    fn new(start: Start, saves: &[(&str, &str)]) -> Self {
        let save = |&(file, bytes): &(&str, &str)| Save::own(file.to_owned(), bytes.into());
        let saves = saves.iter().map(save).collect();
        let setup = Setup { start, seed: 0, settings: Settings::default(), saves };
        let mut player = Self { run: Run::new(Rc::new(Counting), setup).unwrap(), effects: vec![] };
        player.wait(1);
        player
    }

    fn step(&mut self, input: Input) {
        self.effects.extend(self.run.step(&input));
    }

    fn wait(&mut self, ticks: usize) {
        (0..ticks).for_each(|_| self.step(Input::default()));
    }

    fn hold(&mut self, word: &str) {
        let held = Buttons::NONE.with(Button::named(word).unwrap());
        self.step(Input { controls: Controls { held, stick: None }, ..Input::default() });
    }

    fn press(&mut self, words: &str) {
        for word in words.split(' ') {
            self.hold(word);
            self.wait(1);
        }
    }

    fn type_in(&mut self, text: &str) {
        assert_eq!(self.run.session().wanted(), Wanted::Text);
        self.step(Input { typed: text.to_owned(), ..Input::default() });
    }

    fn count(&self) -> Option<i64> {
        self.run.session().state()?["scene"].as_i64()
    }

    fn settings(&self) -> &Settings {
        self.run.session().settings()
    }

    /// What has been asked of the data folder.
    fn writes(&self) -> Vec<String> {
        let write = |effect: &Effect| match effect {
            Effect::Store { save, is_new } => {
                let verb = if *is_new { "add" } else { "replace" };
                Some(format!("{verb} {} {}", save.file, String::from_utf8_lossy(&save.bytes)))
            }
            Effect::Delete(file) => Some(format!("delete {file}")),
            Effect::Keep(_) => Some("settings".to_owned()),
            _ => None,
        };
        self.effects.iter().filter_map(write).collect()
    }

    fn faults(&self) -> Vec<String> {
        let fault = |effect: &Effect| match effect {
            Effect::Fault(error) => Some(error.to_string()),
            _ => None,
        };
        self.effects.iter().filter_map(fault).collect()
    }
}
