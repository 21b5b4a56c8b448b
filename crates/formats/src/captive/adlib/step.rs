//! The instructions of the driver's sequences.

use vestige_asset::{Cursor, Error, Fields, Result, json};

/// One instruction to one voice.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// Starts a note, then waits.
    Note {
        /// Before the transposition.
        key: u8,
        /// How long to wait.
        ticks: u8,
    },
    /// Waits this many ticks.
    Wait(u8),
    /// Sets the level; higher is louder.
    Volume(u8),
    /// Sets the semitones that are added to each note.
    Transpose(i8),
    /// Chooses an instrument.
    Patch(u8),
    /// Goes to an offset, and remembers where it was.
    Call(u16),
    /// Goes back to after the last call.
    Return,
    /// Starts a random note, then waits this many ticks.
    RandomNote(u8),
    /// Waits for one tick more than a random number under this mask.
    RandomWait(u8),
    /// Goes to an offset.
    Jump(u16),
    /// Lets the note go.
    Release,
    /// Ends the sequence.
    End,
}

impl Step {
    pub(super) fn read(cursor: &mut Cursor) -> Result<Self> {
        Ok(match cursor.u8()? {
            0x80 => Self::Note { key: cursor.u8()?, ticks: cursor.u8()? },
            0x81 | 0x85 => Self::Wait(cursor.u8()?),
            0x82 => Self::Volume(cursor.u8()?),
            0x83 => Self::Transpose(cursor.i8()?),
            0x84 => Self::Patch(cursor.u8()? & 0x7f),
            0x86 => Self::Call(cursor.u16()?),
            0x87 => Self::Return,
            0x88 => Self::RandomNote(cursor.u8()?),
            0x89 => Self::RandomWait(cursor.u8()?),
            0x8a => Self::Jump(cursor.u16()?),
            0xc8 => Self::Release,
            0xff => Self::End,
            opcode => {
                let message = format!("no step has the opcode {opcode:#04x}");
                return Err(Error::damaged(message).at(cursor.position() - 1));
            }
        })
    }

    pub(super) fn fields(self, offset: u16) -> Fields {
        let mut fields = match self {
            Self::Note { key, ticks } => json!({ "step": "note", "key": key, "ticks": ticks }),
            Self::Wait(ticks) => json!({ "step": "wait", "ticks": ticks }),
            Self::Volume(level) => json!({ "step": "volume", "level": level }),
            Self::Transpose(semitones) => json!({ "step": "transpose", "semitones": semitones }),
            Self::Patch(patch) => json!({ "step": "patch", "patch": patch }),
            Self::Call(target) => json!({ "step": "call", "target": target }),
            Self::Return => json!({ "step": "return" }),
            Self::RandomNote(ticks) => json!({ "step": "random-note", "ticks": ticks }),
            Self::RandomWait(mask) => json!({ "step": "random-wait", "mask": mask }),
            Self::Jump(target) => json!({ "step": "jump", "target": target }),
            Self::Release => json!({ "step": "release" }),
            Self::End => json!({ "step": "end" }),
        };
        fields["offset"] = offset.into();
        fields
    }
}
