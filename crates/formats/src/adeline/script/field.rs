//! Stored numbers: how wide each is, and what it stands for.

use std::fmt;
use std::ops::RangeInclusive;

use vestige_asset::{Cursor, Error, Result};

use super::Kind;
use super::common::LOOPS_LEFT;

/// How a number is stored. All are little-endian.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Width {
    /// One byte.
    U8,
    /// One byte, signed.
    I8,
    /// Two bytes.
    U16,
    /// Two bytes, signed.
    I16,
    /// Four bytes.
    U32,
    /// Four bytes, signed.
    I32,
}

impl Width {
    /// In bytes.
    pub fn size(self) -> usize {
        match self {
            Self::U8 | Self::I8 => 1,
            Self::U16 | Self::I16 => 2,
            Self::U32 | Self::I32 => 4,
        }
    }

    /// The numbers that it can hold.
    pub fn range(self) -> RangeInclusive<i64> {
        let span = 1_i64 << (8 * self.size());
        let least = if matches!(self, Self::I8 | Self::I16 | Self::I32) { -span / 2 } else { 0 };
        least..=least + span - 1
    }

    /// Reads a number, which must fit `T`.
    pub(crate) fn read<T: TryFrom<i64>>(self, cursor: &mut Cursor) -> Result<T> {
        let start = cursor.position();
        let value: i64 = match self {
            Self::U8 => cursor.u8()?.into(),
            Self::I8 => cursor.i8()?.into(),
            Self::U16 => cursor.u16()?.into(),
            Self::I16 => cursor.i16()?.into(),
            Self::U32 => cursor.u32()?.into(),
            Self::I32 => cursor.i32()?.into(),
        };
        T::try_from(value).map_err(|_| Error::damaged(format!("{value} is out of range")).at(start))
    }

    /// Appends a number, which must fit this width.
    pub(crate) fn write(self, value: impl Into<i64>, out: &mut Vec<u8>) -> Result<()> {
        let (value, (least, most)) = (value.into(), self.range().into_inner());
        if !(least..=most).contains(&value) {
            let message = format!("{value} does not fit where {least} to {most} can be stored");
            return Err(Error::unsupported(message).at(out.len()));
        }
        out.extend(&value.to_le_bytes()[..self.size()]);
        Ok(())
    }
}

impl fmt::Display for Width {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if *self.range().start() < 0 { 'i' } else { 'u' };
        write!(f, "{sign}{}", 8 * self.size())
    }
}

/// What a number stands for, where that matters to more than the command that takes it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// An amount, a flag, or a number in some other file.
    Plain,
    /// An actor of the scene. The hero is 0.
    Actor,
    /// A point of the scene.
    Point,
    /// The number that one or more of the scene's zones of this kind bear.
    Zone(ZoneKind),
    /// One of the variables that last until the scene is left.
    SceneVar,
    /// One of [`Language::behaviours`](super::Language::behaviours).
    Behaviour,
    /// One of [`Language::steering`](super::Language::steering), which may call for an operand.
    Steering,
    /// An address in the Life script that is running.
    Jump,
    /// Where a script is to go on from, or [`Role::STOPPED`]. The script is that of the
    /// instruction's [`Role::Actor`], if it has one.
    Start(Kind),
    /// Room in which the game keeps the command's progress, and its value at rest.
    Scratch(i32),
}

impl Role {
    /// The address of a script that does not run.
    pub const STOPPED: i32 = 0xffff;
}

/// What a zone does. LBA1 has the first seven kinds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ZoneKind {
    /// Leads to another scene.
    Exit,
    /// Places the camera.
    Camera,
    /// Does nothing but answer scripts.
    Trigger,
    /// Lays a fragment over the grid.
    Fragment,
    /// Gives a bonus when searched.
    Bonus,
    /// Shows a text when read.
    Text,
    /// Can be climbed.
    Ladder,
    /// Carries actors along.
    Conveyor,
    /// Hurts.
    Damage,
    /// Sets the points of a railway.
    Rail,
}

impl ZoneKind {
    /// What texts call each, by its code.
    pub(crate) const NAMES: [&str; 10] = [
        "exit", "camera", "trigger", "fragment", "bonus", "text", "ladder", "conveyor", "damage",
        "rail",
    ];

    /// What texts call it.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The kind that a zone's record means by `code`.
    pub fn from_code(code: i16) -> Option<Self> {
        use ZoneKind::*;
        let all = [Exit, Camera, Trigger, Fragment, Bonus, Text, Ladder, Conveyor, Damage, Rail];
        all.get(usize::try_from(code).ok()?).copied()
    }
}

/// The place of one number in an instruction or a keyframe action.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Field {
    /// For listings and JSON.
    pub name: &'static str,
    /// How it is stored.
    pub width: Width,
    /// What it stands for.
    pub role: Role,
}

/// A field whose role is [`Role::Plain`].
pub(crate) const fn plain(name: &'static str, width: Width) -> Field {
    Field { name, width, role: Role::Plain }
}

impl Field {
    pub(crate) const fn with_role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    pub(crate) const fn stored_as(self, width: Width) -> Self {
        Self { width, ..self }
    }

    /// If the game keeps a command's progress here, the value before it has run.
    pub fn at_rest(&self, operands: &[Number]) -> Option<i32> {
        match self.role {
            Role::Scratch(value) => Some(value),
            _ if *self == LOOPS_LEFT => Some(operands.first().map_or(0, |times| times.value)),
            _ => None,
        }
    }

    pub(crate) fn read(&'static self, cursor: &mut Cursor) -> Result<Number> {
        Ok(Number { field: self, value: self.width.read(cursor)? })
    }
}

/// A value in its field.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Number {
    /// What it is.
    pub field: &'static Field,
    /// As stored, in the game's own units.
    pub value: i32,
}

impl Number {
    pub(crate) fn write(&self, out: &mut Vec<u8>) -> Result<()> {
        self.field.width.write(self.value, out).map_err(|error| error.within(self.field.name))
    }
}
