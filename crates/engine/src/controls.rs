//! What the player does during one tick.

/// A control, whichever key or pad button it is bound to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Button {
    /// Walks forwards.
    Up,
    /// Walks backwards.
    Down,
    /// Turns left.
    Left,
    /// Turns right.
    Right,
    /// Does what the behaviour does: talks, jumps, fights or hides.
    Action,
    /// Uses the weapon.
    Throw,
    /// Recentres the camera. On other screens it confirms.
    Recentre,
    /// Opens the inventory.
    Inventory,
    /// Shows the behaviour panel while it is held.
    Behaviours,
    /// Chooses that behaviour.
    Normal,
    /// Chooses that behaviour.
    Athletic,
    /// Chooses that behaviour.
    Aggressive,
    /// Chooses that behaviour.
    Discreet,
    /// Opens the holomap.
    Holomap,
    /// Switches the close-up view.
    Zoom,
    /// Stops the clock.
    Pause,
    /// Opens the options.
    Options,
    /// Opens the menu. On other screens it goes back, or skips.
    Menu,
    /// Opens the debug console.
    Console,
    /// Switches between a window and the whole screen.
    FullScreen,
}

impl Button {
    /// Each with its word in input files, recordings and settings. A word never changes.
    pub const WORDS: [(Self, &str); 20] = [
        (Self::Up, "up"),
        (Self::Down, "down"),
        (Self::Left, "left"),
        (Self::Right, "right"),
        (Self::Action, "action"),
        (Self::Throw, "throw"),
        (Self::Recentre, "recentre"),
        (Self::Inventory, "inventory"),
        (Self::Behaviours, "behaviours"),
        (Self::Normal, "normal"),
        (Self::Athletic, "athletic"),
        (Self::Aggressive, "aggressive"),
        (Self::Discreet, "discreet"),
        (Self::Holomap, "holomap"),
        (Self::Zoom, "zoom"),
        (Self::Pause, "pause"),
        (Self::Options, "options"),
        (Self::Menu, "menu"),
        (Self::Console, "console"),
        (Self::FullScreen, "fullscreen"),
    ];

    /// All of them.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::WORDS.into_iter().map(|(button, _)| button)
    }

    /// The button of this word, in any letter case.
    pub fn named(word: &str) -> Option<Self> {
        Self::all().find(|button| button.word().eq_ignore_ascii_case(word))
    }

    /// See [`Button::WORDS`].
    pub fn word(self) -> &'static str {
        Self::WORDS[self as usize].1
    }
}

/// A set of buttons.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Buttons(u64);

impl Buttons {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// Whether `button` is in it.
    pub const fn has(self, button: Button) -> bool {
        self.0 >> button as u32 & 1 == 1
    }

    /// The same set with one more.
    pub const fn with(self, button: Button) -> Self {
        Self(self.0 | 1 << button as u32)
    }

    /// Those in either set.
    pub const fn union(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    /// Those in both sets.
    pub const fn intersection(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    /// Those that are not among `others`.
    pub const fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// Whether it holds none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its members.
    pub fn iter(self) -> impl Iterator<Item = Button> {
        Button::all().filter(move |&button| self.has(button))
    }
}

impl FromIterator<Button> for Buttons {
    fn from_iter<T: IntoIterator<Item = Button>>(buttons: T) -> Self {
        buttons.into_iter().fold(Self::NONE, Self::with)
    }
}

/// Everything that a game learns of the player in one tick.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Controls {
    /// The buttons that are down. A stick also holds the directions that it leans in.
    pub held: Buttons,
    /// Where a stick leans, in 256ths of a turn clockwise from the top of the screen.
    pub stick: Option<u8>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_button_is_found_by_its_own_word() {
        for (button, word) in Button::WORDS {
            assert_eq!((button.word(), Button::named(&word.to_uppercase())), (word, Some(button)));
        }
    }
}
