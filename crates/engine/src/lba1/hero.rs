//! What only the hero has: behaviours, and items to use.

use super::actor::{Actor, ActorId, Steering, Traits};
use super::agenda::Step;
use super::animation::{AnimationId, Cue};
use super::figure::BodyId;
use super::overlays::Sign;
use super::progress::{FULL_LIFE, Item, Weapon};
use super::request::Request;
use super::space::{Facing, Point};
use super::time::SECOND;
use super::world::World;

/// How far ahead of the hero the penguin is set down.
const PENGUIN_DISTANCE: i16 = 800;

/// The hero's way of moving and acting. Its number is that of his entity.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Behaviour {
    /// Walks, talks and searches.
    #[default]
    Normal,
    /// Runs and jumps.
    Athletic,
    /// Fights.
    Aggressive,
    /// Creeps and hides.
    Discreet,
    /// Hovers.
    Protopack,
}

impl Behaviour {
    /// By their numbers.
    pub(crate) const ALL: [Self; 5] =
        [Self::Normal, Self::Athletic, Self::Aggressive, Self::Discreet, Self::Protopack];
}

/// What the game knows of the hero besides his [`Actor`] and his [`Progress`](super::Progress).
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Hero {
    /// How he moves and acts.
    pub behaviour: Behaviour,
    /// While he drowns, a point of the surface. What is lower on the screen is not drawn of him.
    pub waterline: Option<Point>,
    /// How he came into the scene, and starts again after a death.
    pub(super) entrance: Entrance,
    /// Whether he is talking or searching.
    pub(super) is_acting: bool,
    pub(super) is_climbing: bool,
    /// The height at which his fall began, or 0.
    pub(super) fell_from: i16,
    /// What he has picked from the inventory in this tick.
    pub(super) item_in_hand: Option<Item>,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Entrance {
    pub position: Point,
    pub heading: Facing,
    pub behaviour: Behaviour,
}

impl Actor {
    /// The hero of a new game.
    pub(super) fn hero() -> Self {
        Self { life: FULL_LIFE, speed: 40, text_colour: 4, ..Self::default() }
    }
}

impl World {
    /// Also starts the hero idling, whatever he was doing.
    pub(super) fn set_behaviour(&mut self, behaviour: Behaviour) {
        self.hero.behaviour = behaviour;
        let entity = (behaviour as i16, self.load_entity(behaviour as i16));
        let hero = self.cast.hero_mut();
        let body = std::mem::replace(&mut hero.body, BodyId::NONE);
        (hero.entity, hero.looks) = (entity, None);
        self.dress(ActorId::HERO, body);
        self.cast.hero_mut().playback.release();
        self.hero_plays(AnimationId::IDLE, Cue::Loop);
    }

    pub(super) fn hero_plays(&mut self, animation: AnimationId, cue: Cue) {
        self.animate(ActorId::HERO, animation, cue);
    }

    /// Whether the player may open the hero's inventory, or change his behaviour.
    pub(super) fn is_hero_in_hand(&self) -> bool {
        self.cast.hero().looks.is_some() && self.cast.hero().steering == Steering::Player
    }

    /// Puts him at the entrance, as he came in.
    pub(super) fn restart_hero(&mut self) {
        let Entrance { position, heading, behaviour } = self.hero.entrance;
        (self.hero.fell_from, self.hero.waterline) = (position.y, None);
        let hero = self.cast.hero_mut();
        hero.traits = Traits::OF_HERO;
        (hero.position, hero.heading, hero.steering) = (position, heading, Steering::Player);
        (hero.is_dead, hero.is_falling, hero.is_striking) = (false, false, false);
        (hero.playback.has_ended, hero.playback.is_in_charge) = (false, false);
        (hero.armour, hero.zone) = (1, -1);
        hero.bookmarks.rewind();
        hero.own.wardrobe.clear();
        hero.stop_turning(self.clock);
        self.set_behaviour(behaviour);
    }

    pub(super) fn refill(&mut self) {
        self.cast.hero_mut().life = FULL_LIFE;
        self.progress.magic = self.progress.full_magic();
    }

    /// Does what the game itself does with an item. Scripts see to the others.
    pub(super) fn use_item(&mut self, item: Item) {
        self.hero.item_in_hand = Some(item);
        match item {
            Item::HOLOMAP => self.open_holomap(),
            Item::BALL => self.take_up_ball(),
            Item::SABRE => self.take_up_sabre(),
            Item::BOOK => self.read_book(),
            Item::PROTOPACK => self.switch_protopack(),
            Item::PENGUIN => self.set_penguin_down(),
            Item::BONUS_LIST => self.read_bonus_list(),
            Item::CLOVER if self.cast.hero().life < FULL_LIFE && self.progress.clovers > 0 => {
                self.progress.clovers -= 1;
                self.refill();
                self.overlays.show(Sign::Item(item), self.clock);
            }
            _ => {}
        }
    }

    pub(super) fn open_holomap(&mut self) {
        self.agenda.then(Step::FadeOut);
        self.agenda.ask(Request::Holomap);
        self.agenda.then(Step::Blackout);
    }

    fn take_up_ball(&mut self) {
        if std::mem::replace(&mut self.progress.weapon, Weapon::Ball) == Weapon::Sabre {
            self.dress(ActorId::HERO, BodyId::USUAL);
        }
    }

    fn take_up_sabre(&mut self) {
        self.progress.weapon = Weapon::Sabre;
        if self.cast.hero().body != BodyId::SABRE {
            self.take_off_protopack();
            self.dress(ActorId::HERO, BodyId::SABRE);
            self.hero_plays(AnimationId::DRAW_SABRE, Cue::Once);
        }
    }

    /// Gives whether he was wearing it.
    pub(super) fn take_off_protopack(&mut self) -> bool {
        let was_flying = self.hero.behaviour == Behaviour::Protopack;
        if was_flying {
            self.set_behaviour(Behaviour::Normal);
        }
        was_flying
    }

    fn switch_protopack(&mut self) {
        let has_medallion = self.progress.has(Item::MEDALLION);
        self.cast.hero_mut().body = if has_medallion { BodyId::USUAL } else { BodyId::TUNIC };
        self.progress.weapon = Weapon::Ball;
        if !self.take_off_protopack() {
            self.set_behaviour(Behaviour::Protopack);
        }
    }

    fn set_penguin_down(&mut self) {
        let Some(id) = self.own.penguin else { return };
        let Actor { position, heading, .. } = *self.cast.hero();
        let penguin = &mut self.cast[id];
        penguin.position = position + Point::new(0, 0, PENGUIN_DISTANCE).turned(heading.angle());
        penguin.heading = heading;
        if !self.has_room(id) {
            return;
        }
        self.cast[id].body = BodyId::NONE;
        self.dress(id, BodyId::USUAL);
        let penguin = &mut self.cast[id];
        (penguin.life, penguin.is_dead) = (FULL_LIFE, false);
        (penguin.footing, penguin.is_scraping) = (0, false);
        penguin.own.next_whim = self.clock + 30 * SECOND;
        penguin.stop_turning(self.clock);
        self.progress.set_owned(Item::PENGUIN, false);
    }
}
