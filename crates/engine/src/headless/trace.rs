//! A simulation with nobody watching, and what a trace says of it in either game.

use std::collections::HashSet;

use rayon::prelude::*;
use vestige_asset::{Error, Fields, Result, json};
use vestige_raster::lba2::fill::Lineage;

use super::{Input, Inputs, Report, Unattended};
use crate::events::Event;
use crate::sim::actor::Actor;
use crate::sim::{Answer, Ending, Opening, Outcome, Rules, Ruleset, SCENES, Simulation, World};
use crate::{GameFiles, Picture, Start};

/// Four times as many scenes as either game has. A small archive can repeat one without end.
const MOST_REHEARSED: usize = 1024;

/// The parts of a trace that are one game's own.
pub(crate) trait Traced: Ruleset {
    /// The keys of a line, but for `tick` and `events`.
    fn state(world: &World<Self>) -> Fields;

    /// Adds the events of a request to `events`, and gives what `input` makes of it.
    fn dispatch(request: &Self::Request, input: &Input, events: &mut Vec<Fields>) -> Answer<Self>;

    /// What an event about a save says of it.
    fn describe_save(bytes: &[u8]) -> Result<Fields>;

    /// See [`Unattended::picture`].
    fn picture(world: &World<Self>, faults: &mut Vec<Error>) -> Picture;
}

impl<G: Traced> Unattended for Simulation<G> {
    fn play(&mut self, input: &Input) -> Report {
        self.set_rules(Rules { automatic_blows: !input.has_manual_blows, ..self.world().rules });
        let mut report = Report::default();
        self.advance(input.controls);
        loop {
            self.take_events().into_iter().for_each(|event| note::<G>(event, &mut report));
            let answer = match self.outcome() {
                Outcome::Ticked => return report,
                Outcome::Waiting(request) => G::dispatch(request, input, &mut report.events),
                Outcome::Ended(ending) => {
                    let is_by_script = matches!(ending, Ending::Won | Ending::Closed);
                    let event = json!(["end", u8::from(*ending == Ending::Won)]);
                    report.events.extend(is_by_script.then_some(event));
                    return Report { is_last: true, ..report };
                }
            };
            self.answer(answer);
        }
    }

    fn state(&self) -> Fields {
        G::state(self.world())
    }

    fn picture(&self, faults: &mut Vec<Error>) -> Picture {
        G::picture(self.world(), faults)
    }
}

/// See [`GameProfile::start_unattended`](crate::GameProfile::start_unattended).
pub(crate) fn start<G: Traced>(
    files: &GameFiles,
    start: &Start,
    seed: u32,
) -> Result<Box<dyn Unattended>> {
    let opening = match start {
        &Start::Scene(scene) => Opening::scene(scene),
        Start::Load(save) => Opening::Saved(save),
        _ => return Err(Error::mistake("a headless run starts in a scene, or from a save")),
    };
    let mut game = Simulation::<G>::start(files, opening, seed)?;
    game.set_rules(Rules { lineage: Lineage::Community, ..Rules::default() });
    Ok(Box::new(game))
}

/// Gives the number of scenes, and each fault met in playing them from a new game.
pub(crate) fn rehearse<G: Traced>(files: &GameFiles, ticks: u32) -> Result<(usize, Vec<Error>)> {
    let archive = files.archive(SCENES)?;
    let is_there = |&entry: &usize| archive.size_of(entry).is_some_and(|size| size > 0);
    let entries = (G::FIRST_SCENE_ENTRY..archive.len()).filter(is_there);
    let entries: Vec<usize> = entries.take(MOST_REHEARSED).collect();
    let play = |entry: &usize| {
        let game = start::<G>(files, &Start::Scene(entry - G::FIRST_SCENE_ENTRY), 1);
        let met = game.and_then(|mut game| super::run(&mut *game, &Inputs::default(), ticks, None));
        met.unwrap_or_else(|fault| vec![fault])
    };
    let mut faults: Vec<Error> = entries.par_iter().flat_map_iter(play).collect();
    let mut told = HashSet::new();
    faults.retain(|fault| told.insert(fault.clone()));
    Ok((entries.len(), faults))
}

fn note<G: Traced>(event: Event, report: &mut Report) {
    report.events.push(match event {
        Event::Sustain { sound, .. } if sound.repeats == 0 => return,
        Event::Sound(sound) | Event::Sustain { sound, .. } => {
            json!(["sample", sound.sample, sound.pitch, sound.repeats])
        }
        Event::StopSample(sample) => json!(["sample_stop", sample]),
        Event::Music(tune) | Event::Jingle(tune) => json!(["music", tune]),
        Event::CdTrack(tune) => json!(["cd", tune]),
        Event::StopMidi | Event::StopMusic => json!(["music_stop"]),
        Event::Aside(text) => json!(["aside", text]),
        Event::MapMark(mark, is_set) => json!(["mark", mark, u8::from(is_set)]),
        Event::Palette { number, is_gradual } => {
            json!([if is_gradual { "fade" } else { "palette" }, number])
        }
        Event::Autosave(bytes) => match G::describe_save(&bytes) {
            Ok(event) => event,
            Err(fault) => return report.faults.push(fault),
        },
        Event::Fault(fault) => return report.faults.push(fault),
        Event::StopSamples | Event::Bend { .. } | Event::SceneChange { .. } => return,
    });
}

/// The event of a question. Anything but one of the answers counts as the first.
pub(crate) fn describe_question(text: i16, answers: &[i16], input: &Input) -> Fields {
    json!(["ask", text, answers.get(input.choice).or(answers.first())])
}

/// Those that are not 0, by their numbers.
pub(crate) fn describe_variables<T: Copy + Into<i32>>(values: &[T]) -> Fields {
    let set = values.iter().map(|&value| value.into()).enumerate().filter(|it| it.1 != 0);
    set.map(|(number, value)| (number.to_string(), value)).collect()
}

pub(crate) fn describe_actor<G: Ruleset>(actor: &Actor<G>) -> Fields {
    let [x, y, z] = actor.position.vector();
    json!({
        "x": x,
        "y": y,
        "z": z,
        "beta": actor.beta(),
        "life": actor.life,
        "body": actor.body.0,
        "anim": actor.playback.id.0,
        "frame": actor.playback.frame,
        "label": actor.bookmarks.label_number(),
        "dead": actor.is_dead,
    })
}
