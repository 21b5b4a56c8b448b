//! LBA2 with nobody watching, and what a trace says of it.

use vestige_asset::{Error, Fields, Result, json};
use vestige_formats::adeline::save::lba2::open;
use vestige_raster::lba2::fill::Lineage;

use super::actor::{Actor, Traits};
use super::extras::Extra;
use super::progress::Item;
use super::request::{Dialogue, Request};
use super::view::{Art, Frame, Staging};
use super::{Answer, Lba2, World};
use crate::headless::Input;
use crate::headless::trace::{self, Traced, describe_question, describe_variables};
use crate::picture::Framing;
use crate::{GameFiles, Picture};

impl Traced for Lba2 {
    fn state(world: &World) -> Fields {
        json!({
            "scene": world.stage.number,
            "behaviour": world.hero.behaviour as u8,
            "chapter": world.progress.chapter(),
            "money": world.progress.money(),
            "magic": world.progress.magic,
            "keys": world.progress.keys,
            "game_vars": describe_variables(&world.progress.variables),
            "scene_vars": describe_variables(&world.stage.flags),
            "actors": world.cast.iter().map(|(_, actor)| describe_actor(actor)).collect::<Fields>(),
            "extras": world.extras.iter().map(describe_extra).collect::<Fields>(),
            "camera": world.camera.cell,
        })
    }

    fn dispatch(request: &Request, input: &Input, events: &mut Vec<Fields>) -> Answer {
        let say = |dialogue: &Dialogue| json!(["say", dialogue.words.text]);
        match request {
            Request::Dialogue(dialogue) => events.push(say(dialogue)),
            Request::Question { dialogue, answers } => {
                events.push(describe_question(dialogue.words.text, answers, input));
                return Answer::Choice(input.choice);
            }
            Request::Picture { number, dialogue, .. } => {
                events.push(json!(["picture", number]));
                events.extend(dialogue.as_ref().map(say));
            }
            Request::FoundItem(item) => events.push(json!(["found", item.0])),
            Request::Movie(name) => events.push(json!(["movie", name])),
            Request::Holomap => events.push(json!(["holomap"])),
            Request::Clover => events.push(json!(["clover"])),
            Request::GameOver => events.push(json!(["game_over"])),
            Request::Inventory => return input.item.map(Item).map_or(Answer::Done, Answer::Item),
            _ => {}
        }
        Answer::Done
    }

    fn describe_save(bytes: &[u8]) -> Result<Fields> {
        Ok(json!(["save", open(bytes)?.0.scene]))
    }

    /// By the community engine's fillers, so that it can be compared with that engine's.
    fn picture(world: &World, faults: &mut Vec<Error>) -> Picture {
        let staging = Staging { lineage: Lineage::Community, ..Staging::default() };
        let frame = Frame::new(world, &Art::new(&world.files), Framing::default(), &staging);
        faults.extend(frame.faults);
        Picture { canvas: frame.canvas, palette: frame.palette }
    }
}

/// Plays each of a game's scenes for `ticks` ticks from a new game, with no button held. Gives the
/// number of scenes, and each fault met.
pub fn rehearse(files: &GameFiles, ticks: u32) -> Result<(usize, Vec<Error>)> {
    trace::rehearse::<Lba2>(files, ticks)
}

fn describe_actor(actor: &Actor) -> Fields {
    if actor.is_dead {
        return json!({ "dead": true });
    }
    let mut fields = trace::describe_actor(actor);
    if let Some(fields) = fields.as_object_mut().filter(|_| actor.is(Traits::SPRITE)) {
        fields.retain(|key, _| !["body", "anim", "frame"].contains(&key.as_str()));
        fields.insert("sprite".to_owned(), actor.own.sprite.into());
    }
    fields
}

fn describe_extra(extra: &Extra) -> Fields {
    let [x, y, z] = extra.position.vector();
    json!({ "x": x, "y": y, "z": z, "sprite": extra.look.code() })
}
