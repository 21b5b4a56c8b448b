//! What is said, and what the game remembers from one dialogue to the next.

use super::{ActorId, Answer, Ruleset};

const MOST_ANSWERS: usize = 10;

/// One of the game's texts, in a colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Words {
    /// Which of a language's banks it is in.
    pub bank: usize,
    /// Its id there.
    pub text: i16,
    /// The ramp of the palette that it is written in.
    pub ramp: u8,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Talk {
    pub hides_bubbles: bool,
    pub choices: Choices,
}

/// Speakers take turns to have their bubble on one side of their head and on the other.
#[derive(Debug, Clone, Default)]
pub(crate) struct Bubbles {
    last_speaker: Option<ActorId>,
    side: usize,
}

impl Bubbles {
    /// 1 for the first speaker, and 0 for the next.
    pub(crate) fn side_of(&mut self, speaker: ActorId) -> usize {
        self.side ^= usize::from(self.last_speaker.replace(speaker) != Some(speaker));
        self.side
    }
}

/// The answers that a script offers the player. All are the numbers of texts.
#[derive(Debug, Clone, Default)]
pub(crate) struct Choices {
    /// Those of the next question.
    pub offered: Vec<i16>,
    /// The player's last answer.
    pub last: i16,
}

impl Choices {
    pub(crate) fn offer(&mut self, text: i16) {
        self.offered.extend((self.offered.len() < MOST_ANSWERS).then_some(text));
    }

    /// Anything but one of the answers counts as the first.
    pub(crate) fn choose<G: Ruleset>(&mut self, answer: Answer<G>) {
        let place = if let Answer::Choice(place) = answer { place } else { 0 };
        let offered = std::mem::take(&mut self.offered);
        self.last = *offered.get(place).or(offered.first()).unwrap_or(&self.last);
    }
}
