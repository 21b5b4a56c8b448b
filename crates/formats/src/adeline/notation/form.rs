//! A record's fields are stated once, as a series of calls on a [`Form`]. One form spells them
//! out, another fills them in from a text, and a scene's bytes are read and written by two more.

use std::fmt::Display;

use crate::adeline::script::{Field, Width, plain};

/// A type that a stored number is kept in.
pub trait Integer: Copy + Into<i64> + TryFrom<i64> {}
impl<T: Copy + Into<i64> + TryFrom<i64>> Integer for T {}

/// What may stand for a field's numbers in a text.
#[derive(Debug, Clone, Copy)]
pub enum Words<'a> {
    /// The name of each value from 0. There may be none.
    Choices(&'a [&'a str]),
    /// The name of each bit from the lowest, or an empty one. The field is a list of them.
    Flags(&'a [&'a str]),
}

impl Words<'_> {
    pub(crate) const NONE: Self = Self::Choices(&[]);
}

/// The outcome of passing over some fields.
pub type Pass<F> = Result<(), <F as Form>::Error>;

/// Reads or writes each field that it is shown.
pub trait Form: Sized {
    /// The forms of a text never fail: they go on after a mistake.
    type Error;

    /// One field, which may be a list.
    fn field(&mut self, field: Field, words: Words, values: &mut [impl Integer]) -> Pass<Self>;

    /// The names of the groups that are open, if it has a use for names.
    fn prefix(&mut self) -> Option<&mut String> {
        None
    }

    /// Fields whose names start with `name` and a dot.
    fn group(
        &mut self,
        name: impl Display,
        pass: impl FnOnce(&mut Self) -> Pass<Self>,
    ) -> Pass<Self> {
        let outer = self.prefix().map(|prefix| std::mem::replace(prefix, dotted(prefix, name)));
        pass(self)?;
        if let (Some(prefix), Some(outer)) = (self.prefix(), outer) {
            *prefix = outer;
        }
        Ok(())
    }

    /// How long a list of any length is to be.
    fn length(&self, _name: &str, now: usize) -> usize {
        now
    }

    /// A plain number.
    fn number(&mut self, name: &'static str, width: Width, value: &mut impl Integer) -> Pass<Self> {
        self.numbers(name, width, std::slice::from_mut(value))
    }

    /// A list of plain numbers.
    fn numbers(
        &mut self,
        name: &'static str,
        width: Width,
        values: &mut [impl Integer],
    ) -> Pass<Self> {
        self.field(plain(name, width), Words::NONE, values)
    }

    /// A number that has words.
    fn worded(&mut self, field: Field, words: Words, value: &mut impl Integer) -> Pass<Self> {
        self.field(field, words, std::slice::from_mut(value))
    }
}

/// Can show itself to a [`Form`]. `fixed_records!` derives this.
pub trait Formed: Sized {
    /// Passes over it as the field `name`, or with an empty name as a whole record.
    fn pass<F: Form>(&mut self, name: &'static str, form: &mut F) -> Pass<F>;

    /// The same for several, which numbers do as one list.
    fn pass_all<F: Form>(items: &mut [Self], name: &'static str, form: &mut F) -> Pass<F> {
        let mut numbered = items.iter_mut().enumerate();
        form.group(name, |form| {
            numbered.try_for_each(|(index, item)| form.group(index, |form| item.pass("", form)))
        })
    }
}

macro_rules! integers {
    ($($type:ty: $width:ident)*) => {$(
        impl Formed for $type {
            fn pass<F: Form>(&mut self, name: &'static str, form: &mut F) -> Pass<F> {
                form.number(name, Width::$width, self)
            }

            fn pass_all<F: Form>(items: &mut [Self], name: &'static str, form: &mut F) -> Pass<F> {
                form.numbers(name, Width::$width, items)
            }
        }
    )*};
}
integers!(u8: U8 i8: I8 u16: U16 i16: I16 u32: U32 i32: I32);

impl<T: Formed, const N: usize> Formed for [T; N] {
    fn pass<F: Form>(&mut self, name: &'static str, form: &mut F) -> Pass<F> {
        T::pass_all(self, name, form)
    }
}

/// Any number of pairs, as one list.
impl<T: Formed + Integer + Default> Formed for Vec<[T; 2]> {
    fn pass<F: Form>(&mut self, name: &'static str, form: &mut F) -> Pass<F> {
        self.resize(form.length(name, 2 * self.len()).div_ceil(2), [T::default(); 2]);
        T::pass_all(self.as_flattened_mut(), name, form)
    }
}

/// The name of a field or a group inside the group `prefix`.
pub(super) fn dotted(prefix: &str, name: impl Display) -> String {
    format!("{prefix}.{name}").trim_matches('.').to_owned()
}
