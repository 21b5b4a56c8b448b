//! Buttons as screens want them: once a press, with directions repeating.

use crate::controls::DIRECTIONS;
use crate::{Button, Buttons};

/// In ticks.
const FIRST_REPEAT: u32 = 20;
const NEXT_REPEAT: u32 = 4;

/// Remembers what was held. What is down at the first look must be let go before it counts.
#[derive(Debug, Clone, Default)]
pub(crate) struct Presses {
    before: Option<Buttons>,
    /// The directions that have been pressed and not let go, and for how long.
    repeating: Buttons,
    age: u32,
}

impl Presses {
    /// Call it once a tick.
    pub(crate) fn update(&mut self, held: Buttons) -> Pressed {
        let fresh = held.without(self.before.replace(held).unwrap_or(held));
        if !fresh.is_empty() {
            (self.repeating, self.age) = (fresh.intersection(DIRECTIONS), 0);
            return Pressed(fresh);
        }
        self.repeating = self.repeating.intersection(held);
        self.age = self.age.saturating_add(1);
        let is_due = self.age >= FIRST_REPEAT && self.age.is_multiple_of(NEXT_REPEAT);
        Pressed(if is_due { self.repeating } else { Buttons::NONE })
    }
}

/// The buttons that count in one tick.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Pressed(Buttons);

impl Pressed {
    pub(crate) fn has(self, button: Button) -> bool {
        self.0.has(button)
    }

    pub(crate) fn any(self) -> bool {
        !self.0.is_empty()
    }

    /// Space or Enter, or a pad's lower button.
    pub(crate) fn confirms(self) -> bool {
        self.has(Button::Action) || self.has(Button::Recentre)
    }

    /// Escape, or a pad's right-hand button.
    pub(crate) fn goes_back(self) -> bool {
        self.has(Button::Menu) || self.has(Button::Throw)
    }

    /// -1 for left, 1 for right.
    pub(crate) fn across(self) -> isize {
        isize::from(self.has(Button::Right)) - isize::from(self.has(Button::Left))
    }

    /// -1 for up, 1 for down.
    pub(crate) fn down(self) -> isize {
        isize::from(self.has(Button::Down)) - isize::from(self.has(Button::Up))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_directions_repeat_and_only_after_a_press() {
        let both = Buttons::NONE.with(Button::Down).with(Button::Action);
        let count = |first: Buttons, button: Button| {
            let mut presses = Presses::default();
            presses.update(first);
            (0..30).filter(|_| presses.update(both).has(button)).count()
        };
        assert_eq!(count(Buttons::NONE, Button::Down), 4);
        assert_eq!(count(Buttons::NONE, Button::Action), 1);
        assert_eq!(count(both, Button::Down), 0);
    }
}
