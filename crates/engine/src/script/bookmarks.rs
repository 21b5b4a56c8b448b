//! Places in scripts, and what each actor remembers of its own.

use vestige_formats::adeline::script::Query;

/// A place in a script, in bytes from its start. The games keep it in a signed word.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Address(pub i16);

impl Address {
    pub(crate) const START: Self = Self(0);
    /// What the games keep for a script that does not run.
    pub(crate) const NOWHERE: Self = Self(-1);

    /// Itself, unless it stops the script.
    pub(crate) fn unless_nowhere(self) -> Option<Self> {
        (self != Self::NOWHERE).then_some(self)
    }

    pub(crate) fn plus(self, bytes: usize) -> Self {
        Self(self.0.wrapping_add(bytes as i16))
    }
}

/// What the last switch asked, and the answer that its cases test.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Switch {
    pub query: Query,
    pub answer: i16,
}

impl Default for Switch {
    /// The question numbered 0.
    fn default() -> Self {
        Self { query: Query::Touching, answer: 0 }
    }
}

/// How far an actor's two scripts have come. `None` is a script that does not run.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Bookmarks {
    /// Where Life starts on every tick.
    pub life: Option<Address>,
    /// A start that Life has put by.
    pub saved_life: Address,
    pub switch: Switch,
    /// Where the Track goes on.
    pub track: Option<Address>,
    /// The number of the last label that the Track passed.
    pub label: Option<u8>,
    /// Where that label is.
    pub label_address: Address,
    /// Where a paused Track goes on.
    pub paused_at: Address,
    /// Whether the Track is waiting for a turn, which steering then leaves alone.
    pub track_turns: bool,
}

impl Bookmarks {
    /// As a scene starts.
    pub(crate) fn rewind(&mut self) {
        (self.life, self.track, self.label) = (Some(Address::START), None, None);
    }

    /// The last label, as scripts and saves have it.
    pub(crate) fn label_number(&self) -> i32 {
        self.label.map_or(-1, i32::from)
    }

    pub(super) fn pass_label(&mut self, label: u8, address: Address) {
        (self.label, self.label_address) = (Some(label), address);
    }
}
