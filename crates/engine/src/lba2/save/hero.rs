//! The controls, and what the hero is in the middle of, as saves have them.

use vestige_formats::adeline::save::lba2::Play;

use crate::lba2::World;
use crate::lba2::hero::{Acting, BallKey, Climb};
use crate::lba2::progress::Item;
use crate::sim::pad::{DIRECTIONS, TRIGGERS};
use crate::{Button, Buttons};

/// By their bits. The game remembers more, but never looks back at those.
const BUTTONS: [Button; 14] = [
    Button::Up,
    Button::Down,
    Button::Left,
    Button::Right,
    Button::Throw,
    Button::Behaviours,
    Button::Inventory,
    Button::Action,
    Button::Talk,
    Button::Recentre,
    Button::Menu,
    Button::Holomap,
    Button::Pause,
    Button::Dodge,
];

impl World {
    /// All but what is about extras.
    pub(super) fn saved_play(&self) -> Play {
        let (pad, hero) = (&self.pad, &self.hero);
        Play {
            last_fire: bits(pad.obeyed.intersection(TRIGGERS)),
            last_directions: bits(pad.obeyed.intersection(DIRECTIONS)),
            last_input: bits(pad.was_held),
            was_steering: pad.stops_on_change.into(),
            shows_speech_marks: (!self.talk.hides_bubbles).into(),
            is_acting: hero.acting as u8,
            used_item: hero.item_in_hand.map_or(-1, |item| item.0.into()),
            ball_flags: hero.ball_key as u32,
            is_climbing: hero.climb as u8,
            fall_start: hero.fell_from,
            in_camera_zone: self.camera.is_held.into(),
            penguin_active: hero.has_penguin_out.into(),
            ladder_address: hero.is_at_ladder.into(),
            ..Play::default()
        }
    }

    pub(super) fn restore_play(&mut self, play: &Play) {
        let (pad, hero) = (&mut self.pad, &mut self.hero);
        pad.obeyed = buttons(play.last_fire | play.last_directions);
        (pad.was_held, pad.stops_on_change) = (buttons(play.last_input), play.was_steering != 0);
        hero.acting = match play.is_acting {
            0 => Acting::No,
            2 => Acting::Alighting,
            _ => Acting::Yes,
        };
        let keys = [BallKey::Thrown, BallKey::Released, BallKey::Recalled].into_iter();
        hero.ball_key =
            keys.rev().find(|&key| play.ball_flags & key as u32 != 0).unwrap_or_default();
        hero.climb = match play.is_climbing {
            0 => Climb::None,
            2 => Climb::Down,
            _ => Climb::Up,
        };
        hero.item_in_hand = play.used_item.try_into().ok().map(Item);
        (hero.fell_from, hero.is_at_ladder) = (play.fall_start, play.ladder_address != 0);
        hero.has_penguin_out = play.penguin_active != 0;
        self.talk.hides_bubbles = play.shows_speech_marks == 0;
        self.camera.is_held = play.in_camera_zone != 0;
    }
}

fn bits(buttons: Buttons) -> u32 {
    BUTTONS.iter().enumerate().map(|(bit, &button)| u32::from(buttons.has(button)) << bit).sum()
}

fn buttons(bits: u32) -> Buttons {
    BUTTONS.into_iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1).map(|it| it.1).collect()
}
