//! How bonuses that lie about are picked up, kicked away, or sucked into the horn.

use super::bonuses::APPEAR_SAMPLE;
use super::{Extra, Flags, Look, Throw};
use crate::events::Sound;
use crate::lba2::World;
use crate::lba2::behaviour::Behaviour;
use crate::lba2::overlays::Sign;
use crate::lba2::progress::{COIN_SPRITES, FULL_CHARGE, FULL_LIFE, Item, MOST_MONEY, Variable};
use crate::lba2::space::Angle;
use crate::sim::actor::Traits;
use crate::sim::animation::AnimationId;
use crate::sim::bonuses::Bonus;
use crate::sim::bricks::{AIR, top_of};
use crate::sim::cast::ActorId;
use crate::sim::flight::Fate;
use crate::sim::space::CELL_WIDTH;

pub(super) const COLLECT_SAMPLE: i16 = 2;
const LIFE_PER_HEART: i16 = 5;
const MAGIC_PER_FLASK: i16 = 2;
const HORN_REACH: i32 = 3 * CELL_WIDTH;
const INHALING_SPEED: i32 = 8000;

/// What an actor does about a bonus that it touches.
enum Response {
    Takes,
    Kicks,
    Leaves,
}

impl World {
    /// Lets the horn, or else the first actor that touches it, have a bonus that is at rest.
    pub(super) fn offer(&mut self, bonus: &mut Extra) -> Fate {
        if self.is_near_horn(bonus) {
            return self.inhale(bonus);
        }
        let bounds = bonus.bounds();
        let first = self
            .cast
            .iter()
            .find(|(_, actor)| actor.is_visible() && bounds.overlaps(actor.bounds()));
        let Some((id, _)) = first.filter(|(_, actor)| !actor.is(Traits::SPRITE) && actor.life > 0)
        else {
            return Fate::Stays;
        };
        match self.respond(id, bonus) {
            Response::Takes => {
                self.announce(bonus, id == ActorId::HERO);
                return Fate::Goes;
            }
            Response::Kicks => self.kick(id, bonus),
            Response::Leaves => {}
        }
        Fate::Stays
    }

    /// Anyone takes money and hearts.
    fn respond(&mut self, id: ActorId, &Extra { look, amount, .. }: &Extra) -> Response {
        let (is_hero, progress, life) =
            (id == ActorId::HERO, &mut self.progress, &mut self.cast[id].life);
        let coin = COIN_SPRITES.iter().position(|&sprite| look.is_sprite(sprite));
        let kind = Bonus::ALL.into_iter().find(|bonus| look.is_sprite(bonus.sprite()));
        match (coin, kind) {
            (Some(coin), _) if is_hero => {
                let purse = &mut progress.purses[coin];
                *purse = purse.saturating_add(amount).min(MOST_MONEY);
            }
            (Some(_), _) => {}
            (_, Some(Bonus::Life)) if *life < FULL_LIFE => {
                *life = life.wrapping_add(amount.wrapping_mul(LIFE_PER_HEART)).min(FULL_LIFE);
            }
            (_, Some(Bonus::Magic)) if is_hero && progress.magic < progress.full_magic() => {
                let gain = amount.wrapping_mul(MAGIC_PER_FLASK) as u8;
                progress.magic = progress.magic.wrapping_add(gain).min(progress.full_magic());
            }
            (_, Some(Bonus::Life | Bonus::Magic)) => return Response::Kicks,
            (_, Some(Bonus::Key)) if is_hero => self.take_keys(amount),
            (_, Some(Bonus::Clover)) if is_hero => self.take_clovers(amount),
            _ => return Response::Leaves,
        }
        Response::Takes
    }

    pub(super) fn take_keys(&mut self, amount: i16) {
        self.progress.keys = self.progress.keys.wrapping_add(amount as u8);
    }

    /// One for which there is no box restores the hero, and one more fills his horn.
    fn take_clovers(&mut self, amount: i16) {
        let (progress, hero) = (&mut self.progress, self.cast.hero_mut());
        let (clovers, boxes) =
            (progress[Variable::CLOVERS].saturating_add(amount), progress.clover_boxes);
        progress[Variable::CLOVERS] = clovers.min(boxes);
        let mut spare = clovers.saturating_sub(boxes);
        if spare > 0 && (hero.life < FULL_LIFE || progress.magic < progress.full_magic()) {
            (hero.life, progress.magic) = (FULL_LIFE, progress.full_magic());
            spare -= 1;
        }
        if spare > 0 && progress.has(Item::HORN) {
            self.fill_horn(FULL_CHARGE);
        }
    }

    /// Makes it known that a bonus has been taken.
    pub(super) fn announce(
        &mut self,
        &Extra { look, amount, position, .. }: &Extra,
        is_heros: bool,
    ) {
        self.sound_at(Sound::new(COLLECT_SAMPLE), 0, position);
        if amount > 1 {
            self.show(Sign::Amount { amount, position });
        }
        if let (Look::Sprite { sprite, .. }, true) = (look, is_heros) {
            self.show(Sign::Sprite { sprite, pixel: [12, 30], seconds: 2 });
        }
    }

    /// It hops over the actor.
    fn kick(&mut self, id: ActorId, bonus: &mut Extra) {
        if self.shape_at(bonus.position) != AIR {
            bonus.position.y = top_of(bonus.position.cell());
        }
        let (from, kicker) = (bonus.position, self.cast[id].position);
        let (heading, climb) = (from.bearing(kicker).angle, Angle::new(800));
        bonus.launch(Throw { from, heading, climb, speed: 40, weight: 16 }, self.clock);
        self.sound_at(Sound { pitch: 4500, ..Sound::new(APPEAR_SAMPLE) }, 0, kicker);
    }

    fn is_near_horn(&self, bonus: &Extra) -> bool {
        let hero = self.cast.hero();
        self.hero.behaviour == Behaviour::Horn
            && hero.playback.id == AnimationId::WALK
            && bonus.look.is_sprite(Bonus::Life.sprite())
            && self.extras.inhaled.is_none()
            && self.horn_charge() < FULL_CHARGE
            && hero.position.bearing(bonus.position).distance <= HORN_REACH
    }

    /// The horn reaches a quarter turn to the hero's left, and an eighth to his right.
    fn inhale(&mut self, heart: &Extra) -> Fate {
        if !(-1024..=512).contains(&self.cast.hero().angle_from(heart.position).signed()) {
            return Fate::Stays;
        }
        let drawn =
            Extra::homing(heart.look, heart.position, ActorId::HERO, INHALING_SPEED, self.clock);
        self.extras.inhaled =
            self.add_extra(Extra { flags: Flags::INHALED, amount: heart.amount, ..drawn });
        self.announce(heart, false);
        Fate::Goes
    }

    pub(super) fn horn_charge(&self) -> i32 {
        self.progress.slot(Item::HORN).charge
    }

    pub(super) fn fill_horn(&mut self, hearts: i32) {
        self.progress.slot_mut(Item::HORN).charge =
            self.horn_charge().saturating_add(hearts).min(FULL_CHARGE);
    }
}
