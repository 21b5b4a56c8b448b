//! A whole scene as text, and back. `docs/sources-text.md` describes it.

use vestige_asset::{Error, Result};

use super::fields::{self, coordinate, usual_zone};
use super::saves::Saves;
use super::{Actor, AmbientSound, Game, Scene, Settings, Zone, lba1, lba2};
use crate::adeline::notation::{
    Checked, Form, Pass, Reading, Spelled, Statement, Tokens, block, bytes_lines, field_lines,
    with_keyword,
};
use crate::adeline::script::Width::I16;
use crate::adeline::script::{
    BLOCKS, Census, Draft, Kind, Role, ZoneKind, link, list_in_scene, plain, usual_name,
};

/// In the order of [`Kind::ALL`].
const SCRIPTS: [&str; 2] = ["life", "track"];

/// No sounds and no music.
fn usual_settings() -> Settings {
    let ambience = [AmbientSound { sample: -1, ..AmbientSound::default() }; 4];
    Settings { ambience, music: u8::MAX, ..Settings::default() }
}

/// One with no life would be dead from the start.
fn usual_actor(number: usize) -> Actor {
    Actor { life: if number == 0 { 0 } else { 50 }, ..Actor::default() }
}

fn settings<F: Form>(form: &mut F, game: Game, settings: &mut Settings) -> Pass<F> {
    match game {
        Game::Lba1 => lba1::settings(form, settings),
        Game::Lba2 => lba2::settings(form, settings),
    }
}

fn actor<F: Form>(form: &mut F, game: Game, number: usize, actor: &mut Actor) -> Pass<F> {
    match (number, game) {
        (0, _) => form.numbers("position", I16, &mut actor.position),
        (_, Game::Lba1) => lba1::actor(form, actor),
        (_, Game::Lba2) => lba2::actor(form, actor),
    }
}

impl Scene {
    /// The text that [`Scene::from_text`] makes this very scene of.
    pub fn to_text(&self) -> String {
        let game = self.game;
        let spell = |mut values| Spelled::new(|form| settings(form, game, &mut values));
        let header = spell(self.settings.clone()).unless(&spell(usual_settings())).lines();
        let [actors, zones, points] = self.passages();
        let (zones, points) = (zones.concat(), points.concat());
        let saves = (game == Game::Lba2).then(|| self.saves()).flatten().map(|saves| {
            let fields = Spelled::of(&saves).unless(&Spelled::of(&Saves::default()));
            fields.after("# Keeps saved games valid until the scene is changed.\nsaves")
        });
        let rest = [zones, points, saves.unwrap_or_default(), bytes_lines(&self.trailing)];
        let parts = std::iter::once(header).chain(actors).chain(rest);
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
    }

    /// What [`Scene::to_text`] says of each actor, of each zone and of each point.
    pub fn passages(&self) -> [Vec<String>; 3] {
        let game = self.game;
        let scripts = list_in_scene(game, &self.cast(), self.points.len()).into_iter();
        let point = |(number, mut point): (usize, [i32; 3])| {
            Spelled::new(|form| form.numbers("position", coordinate(game), &mut point))
                .after(format_args!("point {}", usual_name(Role::Point, number)))
        };
        [
            scripts.enumerate().map(|(at, both)| self.actor_text(at, both.into())).collect(),
            self.zones.iter().map(|zone| zone_text(game, zone)).collect(),
            self.points.iter().copied().enumerate().map(point).collect(),
        ]
    }

    fn actor_text(&self, number: usize, scripts: [String; 2]) -> String {
        let census = Census { actors: self.actors.len(), points: self.points.len() };
        let spell = |mut values| {
            Spelled::in_scene(census, |form| actor(form, self.game, number, &mut values))
        };
        let mut body =
            spell(self.actors[number].clone()).unless(&spell(usual_actor(number))).lines();
        for (keyword, script) in SCRIPTS.into_iter().zip(scripts) {
            body.extend((!script.is_empty()).then(|| block(keyword, &script)));
        }
        block(&format!("actor {}", usual_name(Role::Actor, number)), &body)
    }

    /// Reads a scene's text. An LBA2 scene gets the checksum and the patches that fit it.
    pub fn from_text(game: Game, text: &str) -> Checked<Self> {
        let openers = [&BLOCKS[..], &SCRIPTS, &["actor"]].concat();
        let (mut reading, statements) = Reading::start(text, &openers);
        let saves = if game == Game::Lba2 { "saves" } else { "" };
        reading.admit(&statements, &["", "actor", "zone", "point", "bytes", saves]);
        let actors = name_each(&mut reading, &statements, "actor", Role::Actor);
        let points = name_each(&mut reading, &statements, "point", Role::Point);
        if actors.is_empty() {
            let error = Error::mistake("a scene needs at least one actor, the hero");
            reading.mistakes.add(1, error.advise("Add the lines `actor hero` and `end`"));
        }

        let mut scene = Self { settings: usual_settings(), ..Self::empty(game) };
        reading.fill(field_lines(&statements), |form| settings(form, game, &mut scene.settings));
        scene.actors = read_actors(&mut reading, game, &actors);
        let zone = |statement| read_zone(&mut reading, game, statement);
        scene.zones = with_keyword(&statements, "zone").filter_map(zone).collect();
        for (statement, rest) in points {
            let point = scene.points.push_mut([0; 3]);
            reading.fill([(statement.line, rest)], |it| {
                it.numbers("position", coordinate(game), point)
            });
        }
        scene.trailing = reading.bytes(&statements);
        let stored =
            with_keyword(&statements, "saves").last().map(|it| reading.record(it, it.rest()));
        reading.finish(|| match game {
            Game::Lba1 => Ok(scene),
            Game::Lba2 => scene.settle_saves(stored).map(|()| scene),
        })
    }
}

fn zone_text(game: Game, zone: &Zone) -> String {
    let spell = |mut values| Spelled::new(|form| fields::zone(form, game, &mut values));
    let kind = Census::default().spell(Role::Plain, zone.code.into(), zone_kinds(game));
    spell(zone.clone())
        .unless(&spell(usual_zone(game, zone.code)))
        .after(format_args!("zone {kind}"))
}

fn zone_kinds(game: Game) -> &'static [&'static str] {
    let last = if game == Game::Lba1 { ZoneKind::Ladder } else { ZoneKind::Rail };
    &ZoneKind::NAMES[..=last as usize]
}

type Named<'a> = (&'a Statement, Tokens<'a>);

/// Numbers the statements with this keyword in their order, and gives what follows their names.
fn name_each<'a>(
    reading: &mut Reading,
    statements: &'a [Statement],
    keyword: &str,
    role: Role,
) -> Vec<Named<'a>> {
    let name = |(number, statement): (i64, &'a Statement)| {
        let (line, mut rest) = (statement.line, statement.rest());
        let name = rest.value(&format!("the {keyword}'s name"));
        let added = name.and_then(|name| reading.names.add(name, role, number, line));
        reading.mistakes.check(line, added);
        (statement, rest)
    };
    (0..).zip(with_keyword(statements, keyword)).map(name).collect()
}

fn read_actors(reading: &mut Reading, game: Game, actors: &[Named]) -> Vec<Actor> {
    let mut cast = Vec::new();
    for (number, &(Statement { line, body, .. }, rest)) in actors.iter().enumerate() {
        reading.admit(body, &["", SCRIPTS[0], SCRIPTS[1]]);
        let values = cast.push_mut(usual_actor(number));
        let lines = std::iter::once((*line, rest)).chain(field_lines(body));
        reading.fill(lines, |form| actor(form, game, number, values));
    }
    let Reading { names, mistakes } = reading;
    let drafts = |(number, (actor, _)): (usize, &Named)| {
        Kind::ALL.map(|kind| {
            let mut blocks = with_keyword(&actor.body, SCRIPTS[kind as usize]);
            let first = blocks.next();
            if let Some(first) = first {
                mistakes.check(first.line, first.rest().finish());
            }
            if let Some(second) = blocks.next() {
                mistakes
                    .add(second.line, Error::mistake(format!("an actor has one {kind} script")));
            }
            Draft::new(game, kind, number, names, first.map_or(&[], |first| &first.body))
        })
    };
    let linked = link(actors.iter().enumerate().map(drafts).collect());
    for (actor, (scripts, found)) in cast.iter_mut().zip(linked) {
        actor.scripts = scripts;
        found.into_iter().for_each(|found| mistakes.absorb(found));
    }
    cast
}

fn read_zone(reading: &mut Reading, game: Game, statement: &Statement) -> Option<Zone> {
    let mut rest = statement.rest();
    let code: Result<i64> = (rest.value("the zone's kind"))
        .and_then(|kind| reading.names.number(kind, &plain("zone", I16), zone_kinds(game)));
    let mut zone = usual_zone(game, reading.mistakes.check(statement.line, code)? as i16);
    reading.fill([(statement.line, rest)], |form| fields::zone(form, game, &mut zone));
    Some(zone)
}
