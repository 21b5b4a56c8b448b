//! The display modes, which say how a pixel's bits become a colour.

use vestige_asset::Palette;

use crate::amiga::colours;
use crate::amiga::iff::Form;

const HALF_BRITE: u32 = 0x80;
const HOLD_AND_MODIFY: u32 = 0x800;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    Indexed,
    HalfBrite,
    /// Two bits say whether the others choose a colour, or change one component of the last.
    HoldAndModify {
        value_bits: u8,
    },
    TrueColour,
}

impl Mode {
    pub(super) fn of(form: &Form, depth: usize) -> Self {
        // The earliest programs recorded no mode, but six planes with few colours must have one.
        let implied = || match form.find(b"CMAP").map(|map| map.bytes().len() / 3) {
            Some(16) if depth == 6 => HOLD_AND_MODIFY,
            Some(colours::COUNT) if depth == 6 => HALF_BRITE,
            _ => 0,
        };
        let recorded = form.find(b"CAMG").and_then(|chunk| chunk.cursor().u32_be().ok());
        let flags = recorded.unwrap_or_else(implied);
        match depth {
            24 => Self::TrueColour,
            5 | 6 if flags & HOLD_AND_MODIFY != 0 => Self::HoldAndModify { value_bits: 4 },
            7 | 8 if flags & HOLD_AND_MODIFY != 0 => Self::HoldAndModify { value_bits: 6 },
            6 if flags & HALF_BRITE != 0 => Self::HalfBrite,
            _ => Self::Indexed,
        }
    }

    pub(super) fn id(self) -> &'static str {
        match self {
            Self::Indexed => "indexed",
            Self::HalfBrite => "ehb",
            Self::HoldAndModify { value_bits: 4 } => "ham6",
            Self::HoldAndModify { .. } => "ham8",
            Self::TrueColour => "rgb",
        }
    }
}

/// The colours of one row, which starts from the background colour.
pub(super) fn hold_and_modify(
    row: &[u8],
    value_bits: u8,
    palette: &Palette,
) -> impl Iterator<Item = [u8; 3]> {
    row.iter().scan(palette.0[0], move |held, pixel| {
        let value = pixel & ((1 << value_bits) - 1);
        let level = value << (8 - value_bits) | value >> (2 * value_bits - 8);
        match pixel >> value_bits {
            0 => *held = palette.0[usize::from(value)],
            1 => held[2] = level,
            2 => held[0] = level,
            _ => held[1] = level,
        }
        Some(*held)
    })
}
