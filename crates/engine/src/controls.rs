//! What the player does during one tick.

macro_rules! buttons {
    ($($variant:ident = $word:literal: $meaning:literal,)*) => {
        /// A control, whichever key or pad button it is bound to.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Button {
            $(#[doc = $meaning] $variant,)*
        }

        impl Button {
            /// Each with its word in input files, recordings and settings. A word never changes.
            pub const WORDS: &[(Self, &str)] = &[$((Self::$variant, $word),)*];
        }
    };
}

buttons! {
    Up = "up": "Walks forwards.",
    Down = "down": "Walks backwards.",
    Left = "left": "Turns left.",
    Right = "right": "Turns right.",
    Action = "action": "Does what the behaviour does: talks, jumps, fights or hides.",
    Throw = "throw": "Uses the weapon.",
    Recentre = "recentre": "Recentres the camera. On other screens it confirms.",
    Inventory = "inventory": "Opens the inventory.",
    Behaviours = "behaviours": "Shows the behaviour panel while it is held.",
    Normal = "normal": "Chooses that behaviour.",
    Athletic = "athletic": "Chooses that behaviour.",
    Aggressive = "aggressive": "Chooses that behaviour.",
    Discreet = "discreet": "Chooses that behaviour.",
    Holomap = "holomap": "Opens the holomap.",
    Zoom = "zoom": "Switches the close-up view.",
    Talk = "talk": "Talks or searches, whatever the behaviour.",
    Dodge = "dodge": "With a direction, dodges.",
    Ball = "ball": "Takes up that weapon.",
    Darts = "darts": "Takes up that weapon.",
    Blowgun = "blowgun": "Takes up that weapon.",
    Horn = "horn": "Takes up the horn.",
    Glove = "glove": "Takes up that weapon.",
    Laser = "laser": "Takes up that weapon.",
    Sword = "sword": "Takes up that weapon.",
    Penguin = "penguin": "Lets a penguin go.",
    Jetpack = "jetpack": "Puts the protopack or the jetpack on, or takes it off.",
    Shield = "shield": "Casts that spell.",
    Lightning = "lightning": "Casts that spell.",
    TurnCamera = "camera": "Turns the outdoor camera by a quarter.",
    RaiseCamera = "higher": "Takes the outdoor camera to its next level.",
    LowerCamera = "lower": "Takes it to the level before.",
    Save = "save": "Saves where the hero stands.",
    Load = "load": "Lists the saves.",
    Pause = "pause": "Stops the clock.",
    Options = "options": "Opens the options.",
    Menu = "menu": "Opens the menu. On other screens it goes back, or skips.",
    Console = "console": "Opens the debug console.",
    FullScreen = "fullscreen": "Switches between a window and the whole screen.",
}

impl Button {
    /// All of them.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::WORDS.iter().map(|&(button, _)| button)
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

    /// The set of these.
    pub const fn of(buttons: &[Button]) -> Self {
        match buttons {
            [] => Self::NONE,
            [first, rest @ ..] => Self::of(rest).with(*first),
        }
    }

    /// These two, and all that come between them.
    pub const fn between(first: Button, last: Button) -> Self {
        Self((2 << last as u32) - (1 << first as u32))
    }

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

pub(crate) const DIRECTIONS: Buttons = Buttons::between(Button::Up, Button::Right);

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
        for &(button, word) in Button::WORDS {
            assert_eq!((button.word(), Button::named(&word.to_uppercase())), (word, Some(button)));
        }
    }
}
