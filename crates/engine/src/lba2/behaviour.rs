//! The hero's fourteen ways of moving and acting, and what each lets him do.

use super::World;
use super::actor::{ActorId, BodyId};
use super::progress::Item;

/// The sample that the protopack and the jetpack hum.
const PACK_SAMPLE: i16 = 5;

/// Its number is that of the hero's entity.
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
    /// Walks arm in arm with another.
    Couple,
    /// Blows the horn.
    Horn,
    /// Wears the space suit indoors.
    Suit,
    /// Hovers, and keeps his height over the ground.
    Jetpack,
    AthleticSuit,
    /// Wears the space suit out of doors.
    OutdoorSuit,
    AthleticOutdoorSuit,
    Buggy,
    /// Is being electrocuted.
    Skeleton,
}

impl Behaviour {
    /// By their numbers.
    pub(crate) const ALL: [Self; 14] = [
        Self::Normal,
        Self::Athletic,
        Self::Aggressive,
        Self::Discreet,
        Self::Protopack,
        Self::Couple,
        Self::Horn,
        Self::Suit,
        Self::Jetpack,
        Self::AthleticSuit,
        Self::OutdoorSuit,
        Self::AthleticOutdoorSuit,
        Self::Buggy,
        Self::Skeleton,
    ];
    /// Those in which he has his hands free, to climb and to hold any weapon.
    const PLAIN: [Self; 4] = [Self::Normal, Self::Athletic, Self::Aggressive, Self::Discreet];
    const PACKS: [Self; 2] = [Self::Protopack, Self::Jetpack];
    const SUITS: [Self; 2] = [Self::Suit, Self::AthleticSuit];
    const OUTDOOR_SUITS: [Self; 2] = [Self::OutdoorSuit, Self::AthleticOutdoorSuit];

    pub(crate) fn numbered(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number)).copied()
    }

    pub(super) fn is_plain(self) -> bool {
        Self::PLAIN.contains(&self)
    }

    /// Whether he feels no ground as he goes forwards.
    pub(super) fn hovers(self) -> bool {
        Self::PACKS.contains(&self)
    }

    pub(super) fn jumps(self) -> bool {
        matches!(self, Self::Athletic | Self::AthleticSuit | Self::AthleticOutdoorSuit)
    }

    pub(super) fn has_inventory(self) -> bool {
        self.is_plain() || self.hovers() || self == Self::Horn
    }

    pub(super) fn is_armed(self) -> bool {
        !matches!(self, Self::Couple | Self::Skeleton)
    }

    /// Those that share a row of the panel with it.
    fn row(self) -> &'static [Self] {
        let rows: [&[Self]; 4] = [&Self::PLAIN, &Self::PACKS, &Self::SUITS, &Self::OUTDOOR_SUITS];
        let alone = &Self::ALL[self as usize..=self as usize];
        rows.into_iter().find(|row| row.contains(&self)).unwrap_or(alone)
    }

    /// What the keys of the four plain behaviours lead to, in their order. In a suit, the key of the
    /// behaviour that he is in does nothing.
    pub(super) fn shortcuts(self) -> [Option<Self>; 4] {
        match *self.row() {
            _ if self.has_inventory() => Self::PLAIN.map(Some),
            [walking, _] if walking != self => [Some(walking), None, None, None],
            [_, running] => [None, Some(running), None, None],
            _ => [None; 4],
        }
    }
}

impl World {
    /// Also starts the hero idling, whatever he was doing.
    pub(super) fn set_behaviour(&mut self, behaviour: Behaviour) {
        self.take_on(behaviour);
        self.restart_animation();
    }

    /// Gives him the entity, the body and the weapon of a behaviour, and leaves his animation be.
    pub(super) fn take_on(&mut self, behaviour: Behaviour) {
        self.silence_pack();
        self.equip_for(behaviour);
        self.hero.behaviour = behaviour;
        let entity = (behaviour as i16, self.load_entity(behaviour as i16));
        let hero = self.cast.hero_mut();
        let body = std::mem::replace(&mut hero.body, BodyId::NONE);
        (hero.entity, hero.looks, hero.own.next_figure) = (entity, None, None);
        self.dress(ActorId::HERO, body);
    }

    fn equip_for(&mut self, behaviour: Behaviour) {
        self.progress.weapon = match behaviour {
            Behaviour::Couple => return,
            Behaviour::Skeleton => return self.lower_shield(),
            Behaviour::Protopack | Behaviour::Jetpack | Behaviour::Buggy => Item::BALL,
            Behaviour::Horn => Item::HORN,
            _ if !behaviour.is_plain() => Item::SUIT,
            _ if matches!(self.progress.weapon, Item::HORN | Item::SUIT) => Item::BALL,
            _ => return,
        };
        if !behaviour.is_plain() {
            self.cast.hero_mut().body = BodyId::TUNIC;
        }
    }

    pub(super) fn silence_pack(&mut self) {
        if self.hero.behaviour.hovers() {
            self.stop_sample(ActorId::HERO, PACK_SAMPLE);
        }
    }

    /// The protopack, or the jetpack once it has become that.
    pub(super) fn pack(&self) -> Behaviour {
        Behaviour::PACKS[usize::from(self.progress.slot(Item::PROTOPACK).variant == 1)]
    }

    /// The rows of the behaviour panel, from the top. The hero's behaviour is in one of them.
    pub(crate) fn panel_rows(&self) -> Vec<&'static [Behaviour]> {
        let now = self.hero.behaviour;
        if !now.has_inventory() && now != Behaviour::Buggy {
            return vec![now.row()];
        }
        let has_jetpack = [self.pack(), now].contains(&Behaviour::Jetpack);
        let rows = [
            (Behaviour::Normal.row(), true),
            (&Behaviour::PACKS[..=usize::from(has_jetpack)], self.progress.has(Item::PROTOPACK)),
            (Behaviour::Horn.row(), self.progress.has(Item::HORN)),
            (Behaviour::Buggy.row(), self.cast.hero().steering.is_seated()),
        ];
        let open = rows.into_iter().filter(|(row, is_open)| *is_open || row.contains(&now));
        open.map(|(row, _)| row).collect()
    }
}
