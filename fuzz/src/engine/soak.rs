//! One long session of random moves.

use std::collections::BTreeSet;
use std::time::Duration;

use vestige_engine::shell::Save;
use vestige_engine::{Button, Buttons, Start};

use super::moves;
use super::player::Player;
use super::subject::SUBJECTS;

/// Where random moves may lead.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Roaming {
    /// Through the menus too, and so from one game to another.
    Anywhere,
    /// To no menu before the game ends, since loading would hide what a game holds on to.
    InOneGame,
}

/// What has happened so far.
#[derive(Debug, Clone, Default)]
pub struct Tally {
    /// The scenes that the hero has been in.
    pub scenes: BTreeSet<u64>,
    /// How often he has died.
    pub deaths: u64,
    /// How often a game has ended.
    pub endings: u64,
    /// How often one has been saved.
    pub stores: u64,
    /// The size of the saves that the session lists, and so holds.
    pub saved_bytes: usize,
    /// How many have been drawn.
    pub pictures: u64,
}

/// A built-in game, played at random with its pictures and all of its sound.
pub struct Soak {
    player: Player<'static>,
    random: fastrand::Rng,
    barred: Buttons,
    /// The hero's, after the last move. `None` outside a game.
    life: Option<i64>,
    tally: Tally,
}

impl Soak {
    /// `None` unless `game` is `lba1` or `lba2`.
    pub fn new(game: &str, roaming: Roaming, seed: u64) -> Option<Self> {
        let subject = SUBJECTS.iter().find(|subject| subject.id() == game)?;
        let mut random = fastrand::Rng::with_seed(seed << 1 | roaming as u64);
        let original = |(bytes, number): (&Vec<u8>, u32)| {
            Save::original(format!("S{number}.LBA"), bytes.clone())
        };
        let saves = subject.saves().all().zip(0..).map(original).collect();
        let (start, options) = (Start::New("Ann".to_owned()), moves::options(random.u16(..)));
        let player = Player::new(subject, subject.files(), start, options, saves).ok()?;
        let barred = match roaming {
            Roaming::Anywhere => Buttons::NONE,
            Roaming::InOneGame => Buttons::of(&[Button::Menu, Button::Options, Button::Load]),
        };
        Some(Self { player, random, barred, life: None, tally: Tally::default() })
    }

    /// Plays on until the session has lasted this long.
    pub fn play_until(&mut self, time: Duration) -> &Tally {
        while self.player.time < time {
            let before = self.player.time;
            moves::make(&mut self.player, [(); 3].map(|()| self.random.u8(..)), self.barred);
            self.player.listen(self.player.time - before);
            self.take_note();
        }
        let Player { saves, stores, pictures, .. } = &self.player;
        (self.tally.stores, self.tally.pictures) = (*stores, *pictures);
        self.tally.saved_bytes = saves.values().map(Vec::len).sum();
        &self.tally
    }

    fn take_note(&mut self) {
        let state = self.player.session.state();
        let life = state.as_ref().map(|state| state["actors"][0]["life"].as_i64().unwrap_or(1));
        self.tally.scenes.extend(state.and_then(|state| state["scene"].as_u64()));
        let is_dead = |life: Option<i64>| life.is_some_and(|life| life <= 0);
        self.tally.deaths += u64::from(is_dead(life) && !is_dead(self.life));
        self.tally.endings += u64::from(life.is_none() && self.life.is_some());
        self.life = life;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn random_moves_get_about() {
        let mut soak = Soak::new("lba1", Roaming::Anywhere, 1).unwrap();
        let tally = soak.play_until(Duration::from_secs(180));
        assert!(tally.scenes.len() > 2 && tally.stores > 0 && tally.pictures > 0, "{tally:?}");
    }
}
