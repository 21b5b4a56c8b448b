//! The pictures that rooms are built of.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use vestige_asset::{Error, ErrorKind, Result, limits};
use vestige_formats::adeline::sprite::Brick;

use crate::sprite::Sprite;

/// A game's bricks by number, counted from 1. Each is decoded once, however many rooms and
/// threads share the set. One that has not been loaded is not drawn.
#[derive(Debug, Default)]
pub struct Bricks {
    slots: Box<[OnceLock<Sprite>]>,
    /// The bytes that they take. Every entry of a small archive can repeat one large brick.
    pub(super) held: AtomicU64,
}

impl Bricks {
    /// A set of `count` bricks, with none loaded yet.
    pub fn new(count: usize) -> Self {
        Self { slots: vec![OnceLock::new(); count.min(u16::MAX.into())].into(), held: 0.into() }
    }

    /// Decodes those of `numbers` that are not here yet. `read` gives the bytes of a brick counted
    /// from 0, as its archive does. A failure costs only that brick; the first is returned.
    pub fn load<B: AsRef<[u8]>>(
        &self,
        numbers: impl IntoIterator<Item = u16>,
        mut read: impl FnMut(usize) -> Result<B>,
    ) -> Result<()> {
        let mut load = |number: u16| {
            let slot = self.slot(number).ok_or_else(|| {
                let message = format!("brick {number} is used, but there are {}", self.slots.len());
                Error::new(ErrorKind::NotFound, message)
            })?;
            if slot.get().is_none() {
                limits::UNPACKED.check(self.held.load(Ordering::Relaxed))?;
                let brick = read(usize::from(number) - 1)
                    .and_then(|bytes| Brick::read(bytes.as_ref()))
                    .map_err(|error| error.within(format!("brick {number}")))?;
                slot.get_or_init(|| {
                    let sprite = Sprite::new(&brick.value);
                    self.held.fetch_add(sprite.bytes_held() as u64, Ordering::Relaxed);
                    sprite
                });
            }
            Ok(())
        };
        let mut outcome = Ok(());
        for number in numbers {
            outcome = outcome.and(load(number));
        }
        outcome
    }

    #[inline]
    pub(super) fn get(&self, number: u16) -> Option<&Sprite> {
        self.slot(number)?.get()
    }

    #[inline]
    fn slot(&self, number: u16) -> Option<&OnceLock<Sprite>> {
        self.slots.get(usize::from(number).checked_sub(1)?)
    }
}
