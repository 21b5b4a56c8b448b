//! To and from the original's saves.

use vestige_asset::{Error, Result};
use vestige_formats::adeline::save::lba1::{Save, State, VERSION};

use super::actor::Actor;
use super::figure::BodyId;
use super::hero::{Behaviour, Entrance};
use super::progress::{Item, Mark, Progress, Weapon};
use super::space::{Heading, Point};
use super::stage::Departure;
use super::world::World;
use crate::SavePoint;
use crate::events::Event;

const SAVED_FLAGS: usize = 255;
/// In place of a position: wherever the scene puts the hero.
pub(super) const ANYWHERE: Point = Point::new(-1, -1, -1);

impl World {
    /// `None` unless a living hero is in a scene. To start where he stands, he must also be on his
    /// feet, on scenery and in the player's hands. The scene's other actors start afresh.
    pub(super) fn save_on_request(&self, point: SavePoint) -> Option<Vec<u8>> {
        let hero = self.cast.hero();
        let scene = self.stage.number.filter(|_| hero.life > 0 && !self.own.is_credits)?;
        let is_steady = !hero.is_falling && !hero.playback.is_in_charge && hero.carrier.is_none();
        let can_stay = is_steady && self.is_hero_in_hand() && self.departure.is_none();
        match point {
            SavePoint::Original => Some(self.save()),
            SavePoint::Here => can_stay.then(|| self.save_at(scene, hero.position)),
        }
    }

    /// What the original writes: the hero as he is, but back where he came in.
    pub(super) fn save(&self) -> Vec<u8> {
        self.save_at(self.stage.number.unwrap_or_default(), self.hero.entrance.position)
    }

    pub(super) fn autosave(&self) -> Event {
        Event::Autosave(self.save())
    }

    pub(super) fn save_at(&self, scene: usize, Point { x, y, z }: Point) -> Vec<u8> {
        let (progress, hero) = (&self.progress, self.cast.hero());
        let state = State {
            flags: progress.flags[..SAVED_FLAGS].to_vec(),
            scene: scene as u8,
            chapter: progress.chapter as u8,
            behaviour: self.hero.behaviour as u8,
            life: hero.life as u8,
            money: progress.money as u16,
            magic_level: progress.magic_level,
            magic_points: progress.magic as u8,
            clover_boxes: progress.clover_boxes as u8,
            position: [x, y, z],
            beta: hero.heading.0,
            body: hero.body.0,
            holomap: progress.marks[..Mark::COUNT].iter().map(|mark| mark.0).collect(),
            fuel: progress.fuel as u8,
            used_items: progress.used_items[..Item::COUNT].to_vec(),
            clovers: progress.clovers as u8,
            weapon: progress.weapon as u8,
        };
        let name = self.player.clone();
        let save =
            Save { version: VERSION, name, state, weapon_high_byte: Some(0), trailing: Vec::new() };
        save.to_bytes().expect("each list is short enough for its count, and the name has no zero")
    }

    /// Takes on a saved game, to start with the next tick.
    pub(super) fn restore(&mut self, bytes: &[u8]) -> Result<()> {
        let Save { name, state, .. } = read(bytes)?;
        let behaviour = Behaviour::ALL[usize::from(state.behaviour)];
        let (position, heading) = (Point::from(state.position), Heading(state.beta));
        self.player = name;
        self.progress = Progress {
            flags: padded(&state.flags),
            marks: padded(&state.holomap).map(Mark),
            used_items: padded(&state.used_items),
            chapter: state.chapter.into(),
            money: state.money as i16,
            magic_level: state.magic_level,
            magic: state.magic_points.into(),
            keys: 0,
            clovers: state.clovers.into(),
            clover_boxes: state.clover_boxes.into(),
            fuel: state.fuel.into(),
            weapon: if state.weapon == 0 { Weapon::Ball } else { Weapon::Sabre },
        };
        (self.hero.behaviour, self.hero.entrance) =
            (behaviour, Entrance { position, heading, behaviour });
        *self.cast.hero_mut() =
            Actor { life: state.life.into(), heading, body: BodyId(state.body), ..Actor::hero() };
        let position = Some(position).filter(|position| position.x != ANYWHERE.x);
        self.departure = Some(Departure { scene: state.scene.into(), position });
        Ok(())
    }
}

/// Fails unless the game can go on from it.
pub(super) fn read(bytes: &[u8]) -> Result<Save> {
    checked(bytes).map_err(|error| error.in_format("lba1-save"))
}

fn checked(bytes: &[u8]) -> Result<Save> {
    // A later version need not have this one's layout.
    if let Some(version) = bytes.first().filter(|&&version| version > VERSION) {
        let message = format!("the save has version {version}, and the game's own have {VERSION}");
        return Err(Error::unsupported(message)
            .at(0)
            .advise("Check that it is a save of this game"));
    }
    let save = Save::read(bytes)?;
    if usize::from(save.state.behaviour) >= Behaviour::ALL.len() {
        return Err(Error::damaged(format!("there is no behaviour {}", save.state.behaviour)));
    }
    Ok(save)
}

fn padded(list: &[u8]) -> [u8; 256] {
    std::array::from_fn(|index| list.get(index).copied().unwrap_or_default())
}
