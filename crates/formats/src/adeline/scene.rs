//! Scenes of both games: who is there, what they do, and the zones and points that they use.
//!
//! One type holds both games' scenes, in each game's own units. A field that only one game stores
//! is 0 in the other's.

mod describe;
mod fields;
mod lba1;
mod lba2;
mod oddities;
mod saves;
pub mod size;
mod stream;
#[cfg(test)]
mod tests;
mod text;

use std::collections::BTreeSet;
use std::sync::Arc;

use vestige_asset::{Asset, Document, Error, Result, Source, limits};

use super::Game;
use super::script::{Kind, Op, Role, Scripts, ZoneKind};
use stream::{Reader, Stream, Writer};

/// An entry of `SCENE.HQR`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Scene {
    /// Whose layout, bytecode and units it has.
    pub game: Game,
    /// What is true of the whole scene.
    pub settings: Settings,
    /// The hero is the first, and has only a position and scripts.
    pub actors: Vec<Actor>,
    /// Boxes that do something to whoever is inside.
    pub zones: Vec<Zone>,
    /// The places that scripts refer to: x, y, z.
    pub points: Vec<[i32; 3]>,
    /// LBA2: tells whether a save was made with this version of the scene.
    pub checksum: u32,
    /// LBA2: the bytes that scripts rewrite, and that saves therefore keep.
    pub patches: Vec<Patch>,
    /// What follows the last list. The games never look there.
    pub trailing: Vec<u8>,
}

/// A scene's header.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Settings {
    /// Chooses the text bank and, in LBA2, the land.
    pub island: u8,
    /// LBA1: where the game is saved after a game over.
    pub game_over_scene: u8,
    /// LBA2: the place on the island's map, x then y.
    pub cube: [u8; 2],
    /// LBA2: how dark shadows are.
    pub shadow_level: u8,
    /// LBA2: not 0 in a maze.
    pub maze: u8,
    /// LBA2: 1 outdoors, 0 indoors.
    pub outdoors: u8,
    /// Read and dropped by the games: two words in LBA1, one byte in LBA2.
    pub unused: [u16; 2],
    /// The light's elevation.
    pub light_alpha: i16,
    /// The light's direction.
    pub light_beta: i16,
    /// Sounds that play now and then.
    pub ambience: [AmbientSound; 4],
    /// The least time between two of them, in seconds.
    pub ambience_delay: i16,
    /// How much longer it may be.
    pub ambience_delay_spread: i16,
    /// The tune, or 255 for none.
    pub music: u8,
}

/// One of a scene's background sounds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct AmbientSound {
    /// -1 for none.
    pub sample: i16,
    /// How often it is played in a row.
    pub repeats: i16,
    /// How much its pitch varies.
    pub spread: i16,
    /// LBA2: 4,096 is as recorded.
    pub pitch: i16,
    /// LBA2: 127 is the loudest.
    pub volume: i16,
}

/// Someone or something in a scene, as it starts.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Actor {
    /// How it collides and is drawn. LBA1 has 16 of them.
    pub flags: u32,
    /// Its bodies and animations, unless it is a sprite.
    pub entity: i16,
    /// One of the entity's bodies, or 255 for none.
    pub body: u8,
    /// One of the entity's animations.
    pub animation: u16,
    /// Its picture, if it is a sprite.
    pub sprite: i16,
    /// x, y, z.
    pub position: [i16; 3],
    /// How hard it strikes what it touches.
    pub hit_force: u8,
    /// Which kinds of bonus it may drop.
    pub bonus_flags: u16,
    /// The direction that it faces.
    pub beta: i16,
    /// A model's rate of turn, or a sprite's speed.
    pub speed: i16,
    /// What moves it: see [`Language::steering`](super::script::Language::steering).
    pub steering: i16,
    /// A door's clipping rectangle, or what the steering needs.
    pub info: [i16; 4],
    /// How much of the bonus it drops.
    pub bonus_amount: i16,
    /// The colour of what it says.
    pub text_colour: u8,
    /// LBA2, with [`Actor::PLAYS_SEQUENCE`]: its sequence of `ANIM3DS.HQR`.
    pub sequence: u32,
    /// LBA2, with [`Actor::PLAYS_SEQUENCE`]: frames a second.
    pub sequence_rate: i16,
    /// Resists blows.
    pub armour: u8,
    /// Its life points.
    pub life: u8,
    /// What it does.
    pub scripts: Scripts,
}

impl Actor {
    /// The flag of an actor that is drawn as a sprite, and has no entity.
    pub const IS_SPRITE: u32 = 1 << 10;
    /// LBA2: the flag of a sprite that moves through a sequence of pictures.
    pub const PLAYS_SEQUENCE: u32 = 1 << 18;
}

/// A box in a scene.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Zone {
    /// The least x, y and z inside it.
    pub min: [i32; 3],
    /// The greatest.
    pub max: [i32; 3],
    /// See [`Zone::kind`].
    pub code: i16,
    /// An exit's scene, a sign's text, or the number that scripts know it by.
    pub number: i16,
    /// What its kind needs. LBA1 has the first four.
    pub info: [i32; 8],
}

impl Zone {
    /// What it does.
    pub fn kind(&self) -> Option<ZoneKind> {
        ZoneKind::from_code(self.code)
    }

    /// The number that scripts know it by. An exit's own number is taken by its destination.
    pub fn script_number(&self) -> i32 {
        if self.kind() == Some(ZoneKind::Exit) { self.info[4] } else { self.number.into() }
    }
}

/// Some bytes of a script that change as it runs.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Patch {
    /// How many.
    pub size: u16,
    /// Counted from the start of the scene: see [`Scene::script_starts`].
    pub offset: u16,
}

/// Where one script lies in a scene's bytes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ScriptStart {
    /// Whose it is.
    pub actor: usize,
    /// Which of the two.
    pub kind: Kind,
    /// The offset of its address 0.
    pub offset: usize,
}

impl Scene {
    /// A scene with nobody in it, not even the hero that it needs before it can be written.
    pub fn empty(game: Game) -> Self {
        Self {
            game,
            settings: Settings::default(),
            actors: Vec::new(),
            zones: Vec::new(),
            points: Vec::new(),
            checksum: 0,
            patches: Vec::new(),
            trailing: Vec::new(),
        }
    }

    /// Reads a whole scene. A script that cannot be decoded is no error: see [`Scene::faults`].
    pub fn read(game: Game, bytes: &[u8]) -> Result<Self> {
        let (scene, outcome) = Self::read_what_is_there(game, bytes);
        outcome.map(|()| scene)
    }

    fn read_what_is_there(game: Game, bytes: &[u8]) -> (Self, Result<()>) {
        let (mut scene, mut reader) = (Self::empty(game), Reader::new(bytes));
        // Each byte may become an instruction.
        let outcome = limits::VALUES.check(bytes.len()).and_then(|()| scene.pass(&mut reader));
        (scene, outcome)
    }

    /// The scene as its game stores it. A value too great for its field is an error.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        self.written().map(|writer| writer.bytes)
    }

    /// Where each script lies in [`Scene::to_bytes`], in that order.
    pub fn script_starts(&self) -> Result<Vec<ScriptStart>> {
        self.written().map(|writer| writer.starts)
    }

    fn written(&self) -> Result<Writer> {
        let mut writer = Writer::default();
        self.clone().pass(&mut writer)?;
        Ok(writer)
    }

    fn pass(&mut self, stream: &mut impl Stream) -> Result<()> {
        match self.game {
            Game::Lba1 => lba1::scene(stream, self)?,
            Game::Lba2 => lba2::scene(stream, self)?,
        }
        stream.rest(&mut self.trailing);
        Ok(())
    }

    /// Every actor's scripts.
    pub fn cast(&self) -> Vec<&Scripts> {
        self.actors.iter().map(|actor| &actor.scripts).collect()
    }

    /// The numbers of the fragments that it can lay over its room.
    pub fn fragments(&self) -> BTreeSet<usize> {
        let zones = self.zones.iter().filter(|zone| zone.kind() == Some(ZoneKind::Fragment));
        let of_zone = |zone: &Zone| match self.game {
            Game::Lba1 => zone.number.into(),
            Game::Lba2 => zone.info[0],
        };
        let code = self.actors.iter().flat_map(|actor| &actor.scripts.life.instructions);
        let shown =
            code.filter(|it| it.op == Op::ShowFragment).filter_map(|it| it.operand(Role::Plain));
        zones.map(of_zone).chain(shown).filter_map(|number| number.try_into().ok()).collect()
    }

    /// Why each script that has an undecoded tail has one.
    pub fn faults(&self) -> Vec<Error> {
        let of_actor = |(number, actor): (usize, &Actor)| {
            Kind::ALL.map(|kind| {
                let fault = actor.scripts.of(kind).fault.clone()?;
                Some(fault.within(format_args!("actor {number}'s {kind} script")))
            })
        };
        self.actors.iter().enumerate().flat_map(of_actor).flatten().collect()
    }
}

/// Gives the scene's fields and its text. A scene that is cut short after the
/// hero gives what comes before the cut.
pub fn read(game: Game, source: &Source) -> Result<Document> {
    let (scene, outcome) = Scene::read_what_is_there(game, &source.all()?);
    if scene.actors.is_empty() {
        outcome.clone()?;
    }
    // Whatever was lost would be reported again as missing.
    let oddities = if outcome.is_ok() { scene.oddities() } else { Vec::new() };
    let (faults, listing) = (scene.faults(), scene.to_text());
    let scene = Arc::new(scene);
    let whole = Arc::clone(&scene);
    let parts = vec![Asset::data(move || describe::whole(&whole)), Asset::Text(listing)];
    Ok(Document::new(Asset::Several(parts), move || describe::summary(&scene))
        .with_faults(faults)
        .with_faults(outcome.err())
        .with_oddities(oddities))
}
