//! Turns what happens in real time into one input for each fixed step.

use std::collections::{BTreeSet, VecDeque};
use std::f32::consts::TAU;
use std::time::Duration;

use vestige_engine::settings::{Bindings, Device, Physical};
use vestige_engine::shell::{Input, Wanted};
use vestige_engine::{Button, Buttons, Controls};

/// After a longer stall the game goes on from where it was, rather than racing to catch up.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(250);
/// How far a stick must lean to count.
const DEAD_ZONE: f32 = 0.4;
/// The sine of a sixteenth of a turn, which gives each of eight directions an equal share.
const SIDEWAYS: f32 = 0.383;

/// Something that the player does.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Change {
    Down(Physical),
    Up(Physical),
    /// Rightwards and upwards, each from -1 to 1.
    Stick([f32; 2]),
    Typed(String),
    /// The device can no longer say when its buttons are let go.
    Lost(Device),
}

/// Times count from the opening of the window.
#[derive(Debug, Default)]
pub(crate) struct Pacer {
    /// When the last tick was due.
    played: Duration,
    waiting: VecDeque<(Duration, Change)>,
    held: BTreeSet<Physical>,
    stick: [f32; 2],
}

impl Pacer {
    pub(crate) fn note(&mut self, time: Duration, change: Change) {
        self.waiting.push_back((time, change));
    }

    pub(crate) fn next_due(&self, tick: Duration) -> Duration {
        self.played + tick
    }

    /// The input of the next tick, if that is due by `now`. However short a press, a tick sees it.
    pub(crate) fn next(
        &mut self,
        now: Duration,
        tick: Duration,
        bindings: &Bindings,
        wanted: Wanted,
    ) -> Option<Input> {
        self.played = self.played.max(now.saturating_sub(LONGEST_CATCH_UP));
        self.played = Some(self.next_due(tick)).filter(|&due| due <= now)?;
        let (mut input, before) = (Input::default(), self.held.clone());
        while let Some((time, change)) = self.waiting.front() {
            let would_undo = match change {
                Change::Down(one) | Change::Up(one) => {
                    before.contains(one) != self.held.contains(one)
                }
                _ => false,
            };
            if *time > self.played || would_undo {
                break;
            }
            let (_, change) = self.waiting.pop_front()?;
            self.apply(change, wanted, &mut input);
        }
        input.controls = self.controls(bindings);
        Some(input)
    }

    fn apply(&mut self, change: Change, wanted: Wanted, input: &mut Input) {
        match (change, wanted) {
            (Change::Down(physical), Wanted::AnyButton) => input.physical = Some(physical),
            (Change::Down(physical), Wanted::Text) if is_for_typing(&physical) => {}
            (Change::Down(physical), _) => drop(self.held.insert(physical)),
            (Change::Up(physical), _) => drop(self.held.remove(&physical)),
            (Change::Stick(stick), _) => self.stick = stick,
            (Change::Typed(text), Wanted::Text) => input.typed += &text,
            (Change::Typed(_), _) => {}
            (Change::Lost(device), _) => {
                self.held.retain(|physical| physical.device != device);
                self.stick = if device == Device::Pad { [0.0; 2] } else { self.stick };
            }
        }
    }

    fn controls(&self, bindings: &Bindings) -> Controls {
        let held: Buttons = self.held.iter().filter_map(|one| bindings.button(one)).collect();
        let ([x, y], lean) = (self.stick, self.stick[0].hypot(self.stick[1]));
        if lean < DEAD_ZONE {
            return Controls { held, stick: None };
        }
        let parts = [(Button::Up, y), (Button::Down, -y), (Button::Right, x), (Button::Left, -x)];
        let leant = parts.into_iter().filter(|(_, part)| *part > SIDEWAYS * lean);
        let angle = (x.atan2(y) / TAU * 256.0).round() as i32;
        Controls {
            held: held.union(leant.map(|(button, _)| button).collect()),
            stick: Some(angle as u8),
        }
    }
}

/// All keys but the arrows, Escape and the function keys.
fn is_for_typing(Physical { device, name }: &Physical) -> bool {
    let is_function = name.strip_prefix('f').is_some_and(|number| number.parse::<u8>().is_ok());
    *device == Device::Keyboard
        && !is_function
        && !["up", "down", "left", "right", "escape"].contains(&name.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    const TICK: Duration = Duration::from_millis(20);

    fn key(name: &str) -> Physical {
        Physical { device: Device::Keyboard, name: name.to_owned() }
    }

    /// The inputs of the first second, with each change noticed at the next frame.
    fn played(changes: &[(u64, Change)], frames_a_second: u32, wanted: Wanted) -> Vec<Input> {
        let (mut pacer, mut inputs, bindings) = (Pacer::default(), Vec::new(), Bindings::default());
        let timed = changes.iter().map(|(time, change)| (Duration::from_millis(*time), change));
        let mut changes = timed.peekable();
        for frame in 1..=frames_a_second {
            let now = Duration::from_secs(frame.into()) / frames_a_second;
            while let Some((time, change)) = changes.next_if(|(time, _)| *time <= now) {
                pacer.note(time, change.clone());
            }
            inputs.extend(std::iter::from_fn(|| pacer.next(now, TICK, &bindings, wanted)));
        }
        inputs
    }

    fn ticks_of(inputs: &[Input], button: Button) -> Vec<usize> {
        (0..inputs.len()).filter(|&tick| inputs[tick].controls.held.has(button)).collect()
    }

    #[test]
    fn the_frame_rate_changes_nothing_and_no_tap_is_lost() {
        let (down, up) = (|name| Change::Down(key(name)), |name| Change::Up(key(name)));
        let changes = [
            (95, down("up")),
            (101, down("space")),
            (103, up("space")),
            (105, down("space")),
            (107, up("space")),
            (215, up("up")),
        ];
        let inputs = played(&changes, 30, Wanted::Controls);
        assert_eq!(inputs.len(), 50);
        assert_eq!(ticks_of(&inputs, Button::Up), [4, 5, 6, 7, 8, 9]);
        assert_eq!(ticks_of(&inputs, Button::Action), [5, 7]);
        for rate in [60, 144] {
            assert_eq!(played(&changes, rate, Wanted::Controls), inputs, "{rate}");
        }
    }

    #[test]
    fn a_stall_is_not_caught_up() {
        assert_eq!(played(&[], 1, Wanted::Controls).len(), 12);
    }

    #[test]
    fn a_key_that_types_or_is_being_bound_does_nothing_else() {
        let changes = [(0, Change::Down(key("space"))), (0, Change::Typed(" ".to_owned()))];
        let first = |wanted| played(&changes, 60, wanted).remove(0);
        assert_eq!(first(Wanted::Text), Input { typed: " ".to_owned(), ..Input::default() });
        assert_eq!(
            first(Wanted::AnyButton),
            Input { physical: Some(key("space")), ..Input::default() }
        );
    }

    #[test]
    fn a_stick_gives_an_angle_and_directions_until_its_pad_is_lost() {
        let changes = [(0, Change::Stick([-0.7, 0.7])), (30, Change::Lost(Device::Pad))];
        let inputs = played(&changes, 60, Wanted::Controls);
        let held = [Button::Up, Button::Left].into_iter().collect();
        assert_eq!(inputs[0].controls, Controls { held, stick: Some(224) });
        assert_eq!(inputs[1].controls, Controls::default());
    }
}
