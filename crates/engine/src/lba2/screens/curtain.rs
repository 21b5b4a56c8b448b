//! The way of a screen out of the dark, and back into it.

use vestige_asset::Palette;

use crate::lba2::Lba2;
use crate::show::Show;
use crate::ui::blend;

const STEPS: u32 = Lba2::FADES.short;

/// It starts down, and rises.
#[derive(Default)]
pub(super) struct Curtain {
    height: u32,
    is_falling: bool,
}

impl Curtain {
    pub(super) fn raised() -> Self {
        Self { height: STEPS, is_falling: false }
    }

    pub(super) fn lower(&mut self) {
        self.is_falling = true;
    }

    /// Gives whether it has come down.
    pub(super) fn step(&mut self) -> bool {
        self.height = if self.is_falling {
            self.height.saturating_sub(1)
        } else {
            STEPS.min(self.height + 1)
        };
        self.height == 0
    }

    pub(super) fn is_falling(&self) -> bool {
        self.is_falling
    }

    pub(super) fn dim(&self, colours: &Palette) -> Palette {
        blend(&Palette::BLACK, colours, self.height, STEPS)
    }
}
