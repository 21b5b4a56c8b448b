//! The answers that a script offers the player.

use super::{Answer, Ruleset};

const MOST_ANSWERS: usize = 10;

/// All are the numbers of texts.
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
