//! LBA1 with nobody watching, and what a trace says of it.

use std::sync::Arc;

use vestige_asset::{Error, Fields, Palette, Result, json};
use vestige_formats::adeline::save::lba1::Save;

use super::display::Tint;
use super::extras::{Extra, Look};
use super::progress::Item;
use super::request::{Answer, Request};
use super::view::{Art, Frame};
use super::{Lba1, World};
use crate::headless::Input;
use crate::headless::trace::{self, Traced, describe_actor, describe_question, describe_variables};
use crate::picture::Framing;
use crate::{GameFiles, Picture};

impl Traced for Lba1 {
    fn dispatch(request: &Request, input: &Input, events: &mut Vec<Fields>) -> Answer {
        events.extend(describe_request(request, input));
        match (request, input.item) {
            (Request::Question { .. }, _) => Answer::Choice(input.choice),
            (Request::Inventory, Some(item)) => Answer::Item(Item(item)),
            _ => Answer::Done,
        }
    }

    fn describe_save(bytes: &[u8]) -> Result<Fields> {
        let Save { state, .. } = Save::read(bytes)?;
        Ok(json!(["save", state.scene, state.life, state.clovers, state.clover_boxes]))
    }

    /// The whole of it, even if the game is zoomed.
    fn picture(world: &World, faults: &mut Vec<Error>) -> Picture {
        let art = Art::new(&world.files);
        let frame = Frame::new(world, &art, Framing::default());
        faults.extend(frame.faults);
        let palette = art.palette(world.display.tint).map_err(|fault| faults.push(fault));
        Picture {
            canvas: frame.canvas,
            palette: palette.map_or_else(|()| Palette::grey(), Arc::unwrap_or_clone),
        }
    }

    fn state(world: &World) -> Fields {
        json!({
            "scene": world.stage.number,
            "behaviour": world.hero.behaviour as u8,
            "chapter": world.progress.chapter,
            "money": world.progress.money,
            "magic": world.progress.magic,
            "keys": world.progress.keys,
            "game_vars": describe_variables(&world.progress.flags),
            "scene_vars": describe_variables(&world.stage.flags),
            "actors": world.cast.iter().map(|(_, actor)| describe_actor(actor)).collect::<Fields>(),
            "extras": world.extras.iter().map(describe_extra).collect::<Fields>(),
        })
    }
}

/// Plays each of a game's scenes for `ticks` ticks from a new game, with no button held. Gives the
/// number of scenes, and each fault met.
pub fn rehearse(files: &GameFiles, ticks: u32) -> Result<(usize, Vec<Error>)> {
    trace::rehearse::<Lba1>(files, ticks)
}

fn describe_request(request: &Request, input: &Input) -> Option<Fields> {
    let name = |tint| match tint {
        Tint::Normal => Some("normal"),
        Tint::Alarm => Some("alarm"),
        Tint::Red => Some("red"),
        Tint::Black | Tint::Dark => None,
    };
    Some(match request {
        Request::Dialogue(dialogue) | Request::Page { dialogue, .. } => {
            json!(["say", dialogue.words.text])
        }
        Request::Question { dialogue, answers } => {
            describe_question(dialogue.words.text, answers, input)
        }
        Request::FoundItem(item) => json!(["found", item.0]),
        Request::Holomap => json!(["holomap"]),
        Request::Journey(journey) => json!(["travel", journey]),
        Request::Movie(name) => json!(["movie", name]),
        Request::Fade { from, to } => json!(["fade", name(*from)?, name(*to)?]),
        Request::GameOver => json!(["game_over"]),
        Request::Inventory
        | Request::BehaviourPanel
        | Request::Pause
        | Request::Options
        | Request::Menu => return None,
    })
}

fn describe_extra(Extra { look, position, .. }: &Extra) -> Fields {
    let sprite = match *look {
        Look::Sprite(sprite) => sprite.into(),
        Look::Star => 0x8000,
        Look::Puff => 0x8001,
    };
    json!({ "x": position.x, "y": position.y, "z": position.z, "sprite": sprite })
}
