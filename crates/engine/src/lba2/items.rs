//! The items that the game itself knows how to use. Scripts see to the others.

use super::World;
use super::actor::{ActorId, BodyId, Traits};
use super::animation::{AnimationId, Cue};
use super::behaviour::Behaviour;
use super::progress::{Item, Usage};
use super::request::Request;
use crate::Button;
use crate::texts::COMMON_BANK;

const WEAPON_KEYS: [(Button, Item); 7] = [
    (Button::Ball, Item::BALL),
    (Button::Darts, Item::DARTS),
    (Button::Blowgun, Item::BLOWGUN),
    (Button::Horn, Item::HORN),
    (Button::Glove, Item::GLOVE),
    (Button::Laser, Item::LASER),
    (Button::Sword, Item::SWORD),
];
const GADGET_KEYS: [(Button, Item); 4] = [
    (Button::Jetpack, Item::PROTOPACK),
    (Button::Penguin, Item::PENGUIN),
    (Button::Shield, Item::SHIELD),
    (Button::Lightning, Item::LIGHTNING),
];
/// The laser's model once it has its crystal.
const WORKING_LASER: i16 = 2;
/// What the mayor's note says, in the bank that all islands share.
const NOTE_TEXT: i16 = 800;

impl World {
    /// For an item that is picked from the inventory.
    pub(super) fn use_item(&mut self, item: Item) {
        self.hero.item_in_hand = Some(item);
        self.wield(item);
    }

    pub(super) fn heed_item_keys(&mut self) {
        if !self.can_use_items() {
            return;
        }
        for (key, weapon) in WEAPON_KEYS {
            if self.pad.take(key) && self.is_ready(weapon) {
                match weapon {
                    Item::SWORD if self.progress.weapon == weapon => self.take_up(weapon),
                    _ => self.wield(weapon),
                }
            }
        }
        let spent = std::mem::replace(&mut self.hero.spent_keys, self.pad.held);
        for (key, item) in GADGET_KEYS {
            if self.pad.held.without(spent).has(key) && self.is_ready(item) {
                // Scripts learn of all but the pack.
                if item == Item::PROTOPACK { self.wield(item) } else { self.use_item(item) }
            }
        }
    }

    /// Brings the items' looks up to date for the inventory, and marks those that cannot be picked.
    pub(super) fn tidy_inventory(&mut self) {
        let progress = &mut self.progress;
        let (level, has_zlitos) = (progress.magic_level, !progress.uses_zlitos());
        progress[Item::FOREIGN_MONEY] = progress.purses[usize::from(has_zlitos)];
        progress.slot_mut(Item::FOREIGN_MONEY).variant = has_zlitos.into();
        for item in [Item::BALL, Item::LIGHTNING] {
            progress.slot_mut(item).variant = level.saturating_sub(1).into();
        }
        for (item, is_usable) in [
            (Item::LIGHTNING, level > 0 && self.is_ready(Item::LIGHTNING)),
            (Item::SHIELD, level > 0 && self.is_ready(Item::SHIELD)),
            (Item::LASER, self.is_ready(Item::LASER)),
            (Item::PENGUIN, !self.hero.has_penguin_out),
        ] {
            self.progress.slot_mut(item).usage.set(Usage::UNUSABLE, !is_usable);
        }
    }

    /// Whether an item's key does anything.
    fn is_ready(&self, item: Item) -> bool {
        let progress = &self.progress;
        let is_owned = progress[item] > 0;
        match item {
            Item::LASER => progress.has(item) && progress.slot(item).variant == WORKING_LASER,
            Item::PENGUIN => is_owned,
            Item::SHIELD => is_owned && progress.magic > 0,
            Item::LIGHTNING => is_owned && progress.magic >= progress.full_magic(),
            _ => progress.has(item),
        }
    }

    fn wield(&mut self, item: Item) {
        match item {
            Item::HOLOMAP => self.ask_in_the_dark(Request::Holomap),
            Item::BALL | Item::DARTS | Item::BLOWGUN | Item::GLOVE | Item::LASER => {
                self.take_up(item)
            }
            Item::SWORD => {
                self.take_up(item);
                self.hero_plays(AnimationId::DRAW_SABRE, Cue::Once);
            }
            Item::PROTOPACK => self.switch_behaviour(self.pack()),
            Item::HORN => self.switch_behaviour(Behaviour::Horn),
            Item::PENGUIN => self.set_penguin_down(),
            Item::SLATE => self.ask_in_the_dark(Request::Slate),
            Item::VIEWER => {
                self.ask_in_the_dark(Request::SeenMovies);
                self.extras.flows = Default::default();
                self.camera.is_stale = true;
                self.choose_palette();
            }
            Item::LIGHTNING => {
                self.free_hands();
                self.hero_plays(AnimationId::LIGHTNING, Cue::Through);
            }
            Item::SHIELD => self.toggle_shield(),
            Item::NOTE => {
                self.show_item(item);
                let mut note = self.words_of(ActorId::HERO, NOTE_TEXT);
                note.words.bank = COMMON_BANK;
                self.say(note);
            }
            _ => {}
        }
    }

    fn take_up(&mut self, weapon: Item) {
        self.progress.weapon = weapon;
        self.free_hands();
    }

    /// Also has him hold his weapon.
    fn free_hands(&mut self) {
        if !self.hero.behaviour.is_plain() {
            self.set_behaviour(Behaviour::Normal);
        }
        self.dress(ActorId::HERO, BodyId::TUNIC);
    }

    /// Into a behaviour, or out of it.
    fn switch_behaviour(&mut self, behaviour: Behaviour) {
        let is_in_it = self.hero.behaviour == behaviour;
        self.set_behaviour(if is_in_it { Behaviour::Normal } else { behaviour });
    }

    pub(super) fn toggle_shield(&mut self) {
        self.hero.is_shielded ^= true;
        self.cast.hero_mut().traits.set(Traits::UNTOUCHABLE, self.hero.is_shielded);
        if self.hero.is_shielded { self.raise_shield() } else { self.drop_shield() }
    }

    pub(super) fn lower_shield(&mut self) {
        if self.hero.is_shielded {
            self.toggle_shield();
        }
    }
}
