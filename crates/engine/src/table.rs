//! The tables of fixed size in which the games keep short-lived things.

/// Room for `N` things. Which slot a thing gets decides when it has its turn.
///
/// The free slots at the end are not kept, since most tables are empty in most ticks.
#[derive(Debug, Clone)]
pub(crate) struct Table<T, const N: usize>(Vec<Option<T>>);

impl<T, const N: usize> Default for Table<T, N> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T, const N: usize> Table<T, N> {
    /// The number of slots.
    pub(crate) const SIZE: usize = N;

    /// What is in a slot.
    pub(crate) fn get(&self, slot: usize) -> Option<&T> {
        self.0.get(slot)?.as_ref()
    }

    /// The things, in the order of their slots.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter().flatten()
    }

    pub(crate) fn get_mut(&mut self, slot: usize) -> Option<&mut T> {
        self.0.get_mut(slot)?.as_mut()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.free_slot() == N
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut().flatten()
    }

    /// The first slot whose thing passes `test`, and that thing.
    pub(crate) fn find(&self, test: impl Fn(usize, &T) -> bool) -> Option<(usize, &T)> {
        let slots = 0..self.0.len();
        slots.filter_map(|slot| Some((slot, self.get(slot)?))).find(|&(slot, it)| test(slot, it))
    }

    /// Fills the first free slot, and gives its number. With none free, nothing is made.
    pub(crate) fn add(&mut self, make: impl FnOnce() -> T) -> Option<usize> {
        let slot = Some(self.free_slot()).filter(|&slot| slot < N)?;
        self.set(slot, Some(make()));
        Some(slot)
    }

    pub(crate) fn set(&mut self, slot: usize, thing: Option<T>) {
        self.0.resize_with(self.0.len().max(slot + 1), || None);
        self.0[slot] = thing;
        self.trim();
    }

    pub(crate) fn retain(&mut self, keep: impl Fn(&T) -> bool) {
        for slot in &mut self.0 {
            slot.take_if(|thing| !keep(thing));
        }
        self.trim();
    }

    fn free_slot(&self) -> usize {
        self.0.iter().take_while(|slot| slot.is_some()).count()
    }

    fn trim(&mut self) {
        while self.0.pop_if(|last| last.is_none()).is_some() {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_thing_keeps_its_slot_and_a_new_one_takes_the_first_that_is_free() {
        let mut table = Table::<char, 3>::default();
        table.set(2, Some('c'));
        assert_eq!(['a', 'b', 'd'].map(|it| table.add(|| it)), [Some(0), Some(1), None]);
        table.retain(|&it| it == 'b');
        assert_eq!((table.get(1), table.is_full(), table.is_empty()), (Some(&'b'), false, false));
        table.set(1, None);
        assert!(table.is_empty());
    }
}
