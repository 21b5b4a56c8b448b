//! The things that the hero can carry.

use bitflags::bitflags;

use super::Progress;

/// The charge of a full horn.
pub(crate) const FULL_CHARGE: i32 = 100;

/// One of the things in the inventory. Its number is also that of its variable.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Item(pub u8);

impl Item {
    pub(crate) const COUNT: usize = 40;

    pub(crate) const HOLOMAP: Self = Self(0);
    pub(crate) const BALL: Self = Self(1);
    pub(crate) const DARTS: Self = Self(2);
    pub(crate) const TUNIC: Self = Self(4);
    /// Whichever currency is no use on this planet.
    pub(crate) const FOREIGN_MONEY: Self = Self(8);
    pub(crate) const LASER: Self = Self(9);
    pub(crate) const SWORD: Self = Self(10);
    pub(crate) const GLOVE: Self = Self(11);
    pub(crate) const PROTOPACK: Self = Self(12);
    pub(crate) const PENGUIN: Self = Self(14);
    pub(crate) const LIGHTNING: Self = Self(19);
    const GEMS: Self = Self(21);
    pub(crate) const HORN: Self = Self(22);
    pub(crate) const BLOWGUN: Self = Self(23);
    /// Shows the movies that have been seen.
    pub(crate) const VIEWER: Self = Self(24);
    pub(crate) const SLATE: Self = Self(28);
    const TRANSLATOR: Self = Self(29);
    /// The mayor's.
    pub(crate) const NOTE: Self = Self(38);
    pub(crate) const SHIELD: Self = Self(39);
    /// The space suit is a weapon, but is not in the inventory.
    pub(crate) const SUIT: Self = Self(40);

    /// The entries of `OBJFIX.HQR` that it can look like. Most have only that of their own number.
    fn models(self) -> [u8; 4] {
        match self {
            Self::BALL => [1, 40, 41, 42],
            Self::TUNIC => [4, 47, 0, 0],
            Self(5) => [5, 24, 0, 0],
            Self::FOREIGN_MONEY => [8, 43, 0, 0],
            Self::LASER => [49, 9, 50, 0],
            Self::PROTOPACK => [12, 48, 0, 0],
            Self::LIGHTNING => [19, 51, 52, 53],
            Self::BLOWGUN => [23, 46, 0, 0],
            Self::VIEWER => [45, 0, 0, 0],
            Self(31) => [31, 44, 0, 0],
            Self(number) => [number, 0, 0, 0],
        }
    }
}

bitflags! {
    /// How an item is shown and used. The bits are those of a save.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
    pub(crate) struct Usage: u32 {
        /// Scripts see it as in use whenever the hero has it.
        const KEPT_OUT = 1;
        /// It is shown with how many there are.
        const COUNTED = 1 << 1;
        /// It is shown with its charge.
        const CHARGED = 1 << 2;
        /// It is kept out once a script has seen it used.
        const STAYS_OUT = 1 << 3;
        /// It cannot be picked for now.
        const UNUSABLE = 1 << 4;
    }
}

/// The state of an item, apart from how many the hero has.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Slot {
    /// What is left in the horn. The others' are never read.
    pub charge: i32,
    pub usage: Usage,
    /// Which of its forms it has: the blowgun's second is the blowtron, say.
    pub variant: i16,
}

impl Slot {
    /// As a game starts.
    pub(super) fn new(item: Item) -> Self {
        let (charge, usage) = match item {
            Item::BALL => (4, Usage::empty()),
            Item::TUNIC => (10, Usage::empty()),
            Item::LIGHTNING => (25, Usage::empty()),
            Item::BLOWGUN => (2, Usage::empty()),
            Item::HORN => (FULL_CHARGE / 2, Usage::CHARGED),
            Item::DARTS | Item::FOREIGN_MONEY | Item::PENGUIN | Item::GEMS => (0, Usage::COUNTED),
            Item::TRANSLATOR => (0, Usage::STAYS_OUT),
            _ => (0, Usage::empty()),
        };
        Self { charge, usage, variant: 0 }
    }
}

impl Progress {
    /// The last stands in for a number that is no item's.
    pub(crate) fn slot(&self, item: Item) -> Slot {
        self.inventory[usize::from(item.0).min(Item::COUNT - 1)]
    }

    pub(crate) fn slot_mut(&mut self, item: Item) -> &mut Slot {
        &mut self.inventory[usize::from(item.0).min(Item::COUNT - 1)]
    }

    /// Its entry in `OBJFIX.HQR` as it is now, which is also the number of its texts.
    pub(crate) fn model_of(&self, item: Item) -> u8 {
        item.models().get(self.slot(item).variant as usize).copied().unwrap_or_default()
    }
}

/// The plans that have been copied on to the magic slate.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Slate {
    /// At most [`Slate::PAGES`].
    pub plans: Vec<u8>,
    /// The place of the one that it opens at.
    pub shown: u8,
}

impl Slate {
    pub(crate) const PAGES: usize = 5;

    /// Turns to a plan, after adding it if it is new and there is room.
    pub(in crate::lba2) fn copy(&mut self, plan: u8) {
        if !self.plans.contains(&plan) && self.plans.len() < Self::PAGES {
            self.plans.push(plan);
        }
        let place = self.plans.iter().position(|&own| own == plan);
        self.shown = place.map_or(self.shown, |place| place as u8);
    }
}
