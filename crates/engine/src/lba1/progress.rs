//! What the hero has, and what the story remembers.

/// The hero's life when he is unhurt.
pub(crate) const FULL_LIFE: i16 = 50;
pub(super) const MOST_MONEY: i16 = 999;
/// While this flag is set, the hero's belongings have been taken from him.
const DISARMED: usize = 70;

/// A place in the inventory. Its number is also that of its flag and of its model.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Item(pub u8);

impl Item {
    /// How many places there are.
    pub(crate) const COUNT: usize = 28;
    /// Shown with the amount that is left.
    pub(crate) const FUEL: Self = Self(15);
    pub(super) const HOLOMAP: Self = Self(0);
    pub(super) const BALL: Self = Self(1);
    pub(super) const SABRE: Self = Self(2);
    pub(super) const TUNIC: Self = Self(4);
    pub(super) const BOOK: Self = Self(5);
    pub(super) const MEDALLION: Self = Self(6);
    pub(super) const PROTOPACK: Self = Self(12);
    pub(super) const PENGUIN: Self = Self(14);
    pub(super) const BONUS_LIST: Self = Self(26);
    pub(super) const CLOVER: Self = Self(27);
}

/// What the throw control uses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Weapon {
    /// The magic ball.
    Ball,
    /// The magic sabre.
    Sabre,
}

/// What the holomap shows of one place.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Mark(pub u8);

impl Mark {
    /// How many places there are.
    pub(crate) const COUNT: usize = 150;
    pub(super) const SET: Self = Self(0x81);
    const DONE: u8 = 0x40;

    /// Whether an arrow points at it.
    pub(crate) fn is_set(self) -> bool {
        self.0 & Self::SET.0 != 0
    }

    pub(super) fn cleared(self) -> Self {
        Self(self.0 & !Self::SET.0 | Self::DONE)
    }
}

/// What lasts from scene to scene. Each list has room for any number that a script can give.
#[derive(Debug, Clone)]
pub(crate) struct Progress {
    /// The scripts' variables. The first say which items the hero has.
    pub flags: [u8; 256],
    /// For each place on the holomap.
    pub marks: [Mark; 256],
    /// For each item, 1 if scripts are to see it as in use whenever the hero has it.
    pub(super) used_items: [u8; 256],
    /// How far the story has come.
    pub chapter: i16,
    /// In kashes.
    pub money: i16,
    /// From 0 to 4.
    pub magic_level: u8,
    /// Up to [`Progress::full_magic`].
    pub magic: i16,
    /// Small keys, which stay in their scene.
    pub keys: i16,
    /// Lives to spare.
    pub clovers: i16,
    /// Room for clovers.
    pub clover_boxes: i16,
    /// Up to 100.
    pub fuel: i16,
    /// What the throw control uses.
    pub weapon: Weapon,
}

impl Default for Progress {
    /// That of a new game.
    fn default() -> Self {
        Self {
            flags: [0; 256],
            marks: [Mark::default(); 256],
            used_items: [0; 256],
            chapter: 0,
            money: 0,
            magic_level: 0,
            magic: 0,
            keys: 0,
            clovers: 2,
            clover_boxes: 2,
            fuel: 0,
            weapon: Weapon::Ball,
        }
    }
}

impl Progress {
    /// Whether the inventory shows `item`.
    pub(crate) fn shows(&self, item: Item) -> bool {
        let is_at_hand = !self.is_disarmed() || item == Item::CLOVER;
        usize::from(item.0) < Item::COUNT && self.has(item) && is_at_hand
    }

    /// Whether `item` can be picked from the inventory.
    pub(crate) fn can_use(&self, item: Item) -> bool {
        self.shows(item) && self.flags[usize::from(item.0)] == 1
    }

    /// The most magic that the hero can hold.
    pub(crate) fn full_magic(&self) -> i16 {
        20 * i16::from(self.magic_level)
    }

    pub(super) fn has(&self, item: Item) -> bool {
        self.flags[usize::from(item.0)] != 0
    }

    pub(super) fn set_owned(&mut self, item: Item, is_owned: bool) {
        self.flags[usize::from(item.0)] = is_owned.into();
    }

    pub(super) fn is_disarmed(&self) -> bool {
        self.flags[DISARMED] != 0
    }

    /// A flag as scripts see it.
    pub(super) fn flag(&self, number: usize) -> u8 {
        if number < Item::COUNT && self.is_disarmed() { 0 } else { self.flags[number] }
    }

    pub(super) fn by_magic_level<T: Copy>(&self, values: [T; 5]) -> T {
        values[usize::from(self.magic_level).min(values.len() - 1)]
    }
}
