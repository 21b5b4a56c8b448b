//! The tune that a mixer is playing.

use vestige_asset::{Playing, Result, Voice};

use crate::{Player, Tune};

enum Performer {
    Notes(Box<Player>),
    Recording(Voice),
}

pub(super) struct Music {
    number: u32,
    performer: Performer,
    now: u64,
    second: u64,
    /// When a fade reaches silence.
    fade_end: Option<u64>,
}

impl Music {
    pub(super) fn new(number: u32, tune: Tune, repeats: bool, rate: u32) -> Result<Self> {
        let performer = match tune {
            Tune::Song(song, instruments) => {
                let player = Player::new(&song, &instruments, rate)?.looping(repeats);
                Performer::Notes(Box::new(player))
            }
            Tune::Recording(sound) => {
                let playing = Playing { repeat: (!repeats).into(), ..Playing::PLAIN };
                Performer::Recording(Voice::new(0, rate, &sound, playing))
            }
        };
        Ok(Self { number, performer, now: 0, second: rate.into(), fade_end: None })
    }

    pub(super) fn is_playing(&self, number: u32) -> bool {
        self.number == number
            && match &self.performer {
                Performer::Notes(player) => !player.is_over(),
                Performer::Recording(voice) => voice.end() > self.now,
            }
    }

    pub(super) fn fading(self) -> Self {
        Self { fade_end: Some(self.now + self.second), ..self }
    }

    pub(super) fn has_faded(&self) -> bool {
        self.fade_end.is_some_and(|end| end <= self.now)
    }

    pub(super) fn add_to(&mut self, sums: &mut [[i32; 2]]) -> Result<()> {
        let mut own = vec![[0; 2]; sums.len()];
        match &mut self.performer {
            Performer::Notes(player) => {
                let mut frames = vec![[0; 2]; sums.len()];
                player.fill(&mut frames)?;
                own = frames.into_iter().map(|frame| frame.map(i32::from)).collect();
            }
            Performer::Recording(voice) => voice.add_to(&mut own, self.now)?,
        }
        for (sum, level) in sums.iter_mut().zip(own) {
            let left = self.fade_end.map_or(self.second, |end| end.saturating_sub(self.now));
            let faded = level.map(|side| i64::from(side) * left as i64 / self.second as i64);
            *sum = [sum[0] + faded[0] as i32, sum[1] + faded[1] as i32];
            self.now += 1;
        }
        Ok(())
    }
}
