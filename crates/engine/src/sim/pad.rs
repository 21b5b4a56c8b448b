//! The controls, and what a game remembers of them.

use vestige_raster::Angle;
use vestige_raster::lba1::Angle as Lean;

use super::animation::AnimationId;
use super::space::{Bearing, Heading, Unit};
use super::{Ruleset, World};
pub(crate) use crate::controls::DIRECTIONS;
use crate::{Button, Buttons, Controls};

/// While one of these is held, the directions start no walk.
pub(crate) const TRIGGERS: Buttons = Buttons::of(&[
    Button::Action,
    Button::Throw,
    Button::Recentre,
    Button::Inventory,
    Button::Behaviours,
]);
/// All that steers an actor.
pub(crate) const STEERING: Buttons = DIRECTIONS.union(TRIGGERS);

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Pad {
    /// The buttons that count as down. The rules add and remove some within a tick.
    pub held: Buttons,
    /// In the tick before.
    pub was_held: Buttons,
    /// The directions and triggers that an actor last obeyed.
    pub obeyed: Buttons,
    /// Whether the animation is one that the controls started, and ends when they change.
    pub stops_on_change: bool,
    /// [`Controls::stick`], if the hero is to walk that way.
    pub stick: Option<u8>,
    /// The buttons that are really down.
    down: Buttons,
    /// Those of them that have done their work, and count as up until they are.
    spent: Buttons,
}

impl Pad {
    /// Counts `buttons` as up until the player lets go of them.
    pub(crate) fn let_go(&mut self, buttons: Buttons) {
        self.spent = self.spent.union(buttons).intersection(self.down);
        self.held = self.down.without(self.spent);
    }

    /// Whether `button` is down. It then counts as up until it is pressed again.
    pub(crate) fn take(&mut self, button: Button) -> bool {
        let is_held = self.held.has(button);
        if is_held {
            self.let_go(Buttons::NONE.with(button));
        }
        is_held
    }

    /// If it is down, it counts as up from the next reading until it is pressed again.
    pub(crate) fn spend(&mut self, button: Button) {
        self.spent = self.spent.with(button).intersection(self.down);
    }

    /// From the next tick on, all that is down counts again.
    pub(crate) fn rearm(&mut self) {
        self.spent = Buttons::NONE;
    }

    /// For the rest of the tick, the game sees only the button that has closed a screen.
    pub(crate) fn close_with(&mut self, button: Button) {
        (self.held, self.stick) = (Buttons::NONE.with(button), None);
    }

    pub(crate) fn holds_any(&self, buttons: Buttons) -> bool {
        !self.held.intersection(buttons).is_empty()
    }

    /// Whether `button` has gone down in this tick.
    pub(crate) fn is_pressed(&self, button: Button) -> bool {
        self.held.without(self.was_held).has(button)
    }

    /// Whether any of `buttons` has gone up or down since it was last obeyed.
    pub(crate) fn has_changed(&self, buttons: Buttons) -> bool {
        self.held.intersection(buttons) != self.obeyed.intersection(buttons)
    }

    pub(crate) fn note_obeyed(&mut self, buttons: Buttons) {
        self.obeyed = self.obeyed.without(buttons).union(self.held.intersection(buttons));
    }

    /// The heading that is seen as the stick's direction in a room, where depth is halved.
    pub(crate) fn course_indoors<U: Unit>(&self) -> Option<U::Angle> {
        let lean = Lean::new(i32::from(self.stick?) * Lean::TURN / 256);
        let (right, down) = (lean.sin() / 4, -lean.cos() / 2);
        Some(Bearing::<U>::of(down + right, down - right).angle)
    }
}

impl<const TURN: i32> Heading<TURN> {
    /// Turns as far towards the stick's `course` as the hero does in a tick.
    pub(crate) fn swing_to(&mut self, course: Angle<TURN>) {
        let most = TURN * 3 / 64;
        let way = (course - self.angle() + Angle::HALF).units() - TURN / 2;
        *self = (self.angle() + Angle::new(way.clamp(-most, most))).into();
    }
}

impl<G: Ruleset> World<G> {
    /// Where `needs_directions`, a stick only holds the directions that it leans in.
    pub(crate) fn read_pad(&mut self, Controls { held, stick }: Controls, needs_directions: bool) {
        let picks_blow = held.has(Button::Action) && !self.rules.automatic_blows;
        let follows_stick = self.rules.walks_with_stick && !picks_blow && !needs_directions;
        let pad = &mut self.pad;
        (pad.was_held, pad.stick) = (pad.held, stick.filter(|_| follows_stick));
        pad.down =
            if pad.stick.is_some() { held.without(DIRECTIONS).with(Button::Up) } else { held };
        pad.let_go(Buttons::NONE);
    }

    /// The blows that the aggressive hero starts while the action button is held. Each cuts the
    /// one before it short.
    pub(crate) fn choose_blows(&mut self) -> Vec<AnimationId> {
        if !self.rules.automatic_blows {
            let [ahead, right, left] = AnimationId::BLOWS;
            let picks = [(Button::Right, right), (Button::Left, left), (Button::Up, ahead)];
            let picked = picks.into_iter().filter(|&(button, _)| self.pad.held.has(button));
            return picked.map(|(_, blow)| blow).collect();
        }
        let is_idle = self.cast.hero().playback.id == AnimationId::IDLE;
        let is_due = is_idle || self.pad.is_pressed(Button::Action);
        Vec::from_iter(is_due.then(|| AnimationId::BLOWS[self.random.below(3) as usize]))
    }
}
