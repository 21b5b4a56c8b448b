//! LBA1 with nobody watching, and what a trace says of it.

use std::sync::Arc;

use vestige_asset::{Error, Fields, Palette, Result, json};
use vestige_formats::adeline::save::lba1::Save;

use super::actor::Actor;
use super::assets::SCENES;
use super::display::Tint;
use super::extras::{Extra, Look};
use super::progress::Item;
use super::request::{Answer, Ending, Outcome, Request};
use super::view::{Art, Frame, Framing};
use super::world::Rules;
use super::{Opening, Simulation};
use crate::events::Event;
use crate::headless::{self, Input, Inputs, Report, Unattended};
use crate::{GameFiles, Picture};

impl Unattended for Simulation {
    fn play(&mut self, input: &Input) -> Report {
        self.set_rules(Rules { automatic_blows: !input.has_manual_blows, ..self.world().rules });
        let mut report = Report::default();
        self.advance(input.controls);
        loop {
            self.take_events().into_iter().for_each(|event| note(event, &mut report));
            let request = match self.outcome() {
                Outcome::Ticked => return report,
                Outcome::Waiting(request) => request.clone(),
                Outcome::Ended(ending) => {
                    let is_by_script = matches!(ending, Ending::Won | Ending::Closed);
                    report.events.extend(
                        is_by_script.then(|| json!(["end", u8::from(*ending == Ending::Won)])),
                    );
                    return Report { is_last: true, ..report };
                }
            };
            report.events.extend(describe_request(&request, input));
            self.answer(match (request, input.item) {
                (Request::Question { .. }, _) => Answer::Choice(input.choice),
                (Request::Inventory, Some(item)) => Answer::Item(Item(item)),
                _ => Answer::Done,
            });
        }
    }

    /// The whole of it, even if the game is zoomed.
    fn picture(&self, faults: &mut Vec<Error>) -> Picture {
        let (world, art) = (self.world(), Art::new(&self.world().files));
        let frame = Frame::new(world, &art, Framing::default());
        faults.extend(frame.faults);
        let palette = art.palette(world.display.tint).map_err(|fault| faults.push(fault));
        Picture {
            canvas: frame.canvas,
            palette: palette.map_or_else(|()| Palette::grey(), Arc::unwrap_or_clone),
        }
    }

    fn state(&self) -> Fields {
        let world = self.world();
        json!({
            "scene": world.stage.number,
            "behaviour": world.hero.behaviour as u8,
            "chapter": world.progress.chapter,
            "money": world.progress.money,
            "magic": world.progress.magic,
            "keys": world.progress.keys,
            "game_vars": describe_flags(&world.progress.flags),
            "scene_vars": describe_flags(&world.stage.flags),
            "actors": world.cast.iter().map(|(_, actor)| describe_actor(actor)).collect::<Fields>(),
            "extras": world.extras.iter().map(describe_extra).collect::<Fields>(),
        })
    }
}

/// Plays each of a game's scenes for `ticks` ticks from a new game, with no button held. Gives the
/// number of scenes, and each fault met.
pub fn rehearse(files: &GameFiles, ticks: u32) -> Result<(usize, Vec<Error>)> {
    let archive = files.archive(SCENES)?;
    let scenes: Vec<usize> =
        (0..archive.len()).filter(|&it| archive.size_of(it).is_some_and(|size| size > 0)).collect();
    let mut faults = Vec::new();
    for &scene in &scenes {
        let game = Simulation::start(files, Opening::New { player: &[], scene }, 1);
        let met =
            game.and_then(|mut game| headless::run(&mut game, &Inputs::default(), ticks, None));
        for fault in met.unwrap_or_else(|fault| vec![fault]) {
            if !faults.contains(&fault) {
                faults.push(fault);
            }
        }
    }
    Ok((scenes.len(), faults))
}

fn note(event: Event, report: &mut Report) {
    report.events.push(match event {
        Event::Sound(sound) => json!(["sample", sound.sample, sound.pitch, sound.repeats]),
        Event::StopSample(sample) => json!(["sample_stop", sample]),
        Event::Music(tune) => json!(["music", tune]),
        Event::CdTrack(tune) => json!(["cd", tune]),
        Event::StopMidi | Event::StopMusic => json!(["music_stop"]),
        Event::Aside(text) => json!(["aside", text]),
        Event::MapMark(mark, is_set) => json!(["mark", mark, u8::from(is_set)]),
        Event::Autosave(bytes) => match Save::read(&bytes) {
            Ok(Save { state, .. }) => {
                json!(["save", state.scene, state.life, state.clovers, state.clover_boxes])
            }
            Err(fault) => return report.faults.push(fault),
        },
        Event::Fault(fault) => return report.faults.push(fault),
        Event::StopSamples
        | Event::Sustain { .. }
        | Event::Jingle(_)
        | Event::SceneChange { .. } => return,
    });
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
            json!(["say", dialogue.text])
        }
        Request::Question { dialogue, answers } => {
            json!(["ask", dialogue.text, answers.get(input.choice).or(answers.first())])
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

fn describe_flags(flags: &[u8]) -> Fields {
    let set = flags.iter().enumerate().filter(|&(_, &value)| value != 0);
    set.map(|(number, &value)| (number.to_string(), value)).collect()
}

fn describe_actor(actor: &Actor) -> Fields {
    json!({
        "x": actor.position.x,
        "y": actor.position.y,
        "z": actor.position.z,
        "beta": actor.heading.angle().units(),
        "life": actor.life,
        "body": actor.body.0,
        "anim": actor.playback.id.0,
        "frame": actor.playback.frame,
        "label": actor.bookmarks.label.map_or(-1, i32::from),
        "dead": actor.is_dead,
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
