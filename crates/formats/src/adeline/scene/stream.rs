//! A scene's layout is stated once, as a series of calls on a [`Stream`], which either reads each
//! value or writes it. So the two cannot disagree.

use vestige_asset::{Cursor, Error, Result};

use super::{Actor, Game, ScriptStart};
use crate::adeline::notation::{Form, Integer, Words};
use crate::adeline::script::{Field, Kind, Language, Script, Width};

pub(super) trait Stream: Form<Error = Error> {
    /// A script after its length.
    fn script(&mut self, game: Game, kind: Kind, script: &mut Script) -> Result<()>;

    /// Makes `items[index]` whole, or leaves it out.
    fn item<T: Default>(
        &mut self,
        items: &mut Vec<T>,
        index: usize,
        layout: impl FnOnce(&mut Self, &mut T) -> Result<()>,
    ) -> Result<()>;

    /// All that is left.
    fn rest(&mut self, bytes: &mut Vec<u8>);

    /// A count and then the items, but for the first `passed`, which came before the count.
    fn list<T: Default>(
        &mut self,
        (noun, width, passed): (&str, Width, usize),
        items: &mut Vec<T>,
        layout: impl Fn(&mut Self, &mut T) -> Result<()>,
    ) -> Result<()> {
        let mut count = items.len() as i64;
        self.number("count", width, &mut count)
            .map_err(|error| error.within(format!("{noun} count")))?;
        if (count as usize) < passed {
            return Err(Error::damaged(format!("the {noun} count leaves out the first {noun}")));
        }
        (passed..count as usize).try_for_each(|index| {
            self.item(items, index, &layout)
                .map_err(|error| error.within(format!("{noun} {index}")))
        })
    }

    /// The hero, then the count of all actors, then the others.
    fn actors(
        &mut self,
        game: Game,
        actors: &mut Vec<Actor>,
        layout: impl Fn(&mut Self, &mut Actor) -> Result<()>,
    ) -> Result<()> {
        let scripts = |stream: &mut Self, actor: &mut Actor| {
            stream.script(game, Kind::Track, &mut actor.scripts.track)?;
            stream.script(game, Kind::Life, &mut actor.scripts.life)
        };
        self.item(actors, 0, |stream, hero| {
            stream.numbers("position", Width::I16, &mut hero.position)?;
            scripts(stream, hero)
        })
        .map_err(|error| error.within("the hero"))?;
        self.list(("actor", Width::U16, 1), actors, |stream, actor| {
            layout(stream, actor)?;
            scripts(stream, actor)
        })
    }
}

pub(super) struct Reader<'a>(Cursor<'a>);

impl<'a> Reader<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self(Cursor::new(bytes))
    }
}

impl Form for Reader<'_> {
    type Error = Error;

    fn field(&mut self, field: Field, _: Words, values: &mut [impl Integer]) -> Result<()> {
        values.iter_mut().try_for_each(|value| field.width.read(&mut self.0).map(|it| *value = it))
    }
}

impl Stream for Reader<'_> {
    fn script(&mut self, game: Game, kind: Kind, script: &mut Script) -> Result<()> {
        let size = self.0.u16()?;
        let start = self.0.position() as u64;
        *script = Script::read(Language::of(game, kind), self.0.take(size.into())?);
        script.fault = script.fault.take().map(|fault| fault.shifted(start));
        Ok(())
    }

    fn item<T: Default>(
        &mut self,
        items: &mut Vec<T>,
        _: usize,
        layout: impl FnOnce(&mut Self, &mut T) -> Result<()>,
    ) -> Result<()> {
        let mut item = T::default();
        layout(self, &mut item)?;
        items.push(item);
        Ok(())
    }

    fn rest(&mut self, bytes: &mut Vec<u8>) {
        *bytes = self.0.rest().to_vec();
    }
}

#[derive(Default)]
pub(super) struct Writer {
    pub(super) bytes: Vec<u8>,
    pub(super) starts: Vec<ScriptStart>,
}

impl Form for Writer {
    type Error = Error;

    fn field(&mut self, field: Field, _: Words, values: &mut [impl Integer]) -> Result<()> {
        values.iter().try_for_each(|value| field.width.write(*value, &mut self.bytes))
    }
}

impl Stream for Writer {
    fn script(&mut self, game: Game, kind: Kind, script: &mut Script) -> Result<()> {
        let bytecode = script.to_bytes(Language::of(game, kind))?;
        Width::U16.write(bytecode.len() as i64, &mut self.bytes)?;
        let actor = self.starts.len() / Kind::ALL.len();
        self.starts.push(ScriptStart { actor, kind, offset: self.bytes.len() });
        self.bytes.extend(bytecode);
        Ok(())
    }

    fn item<T: Default>(
        &mut self,
        items: &mut Vec<T>,
        index: usize,
        layout: impl FnOnce(&mut Self, &mut T) -> Result<()>,
    ) -> Result<()> {
        layout(self, items.get_mut(index).ok_or_else(|| Error::unsupported("is missing"))?)
    }

    fn rest(&mut self, bytes: &mut Vec<u8>) {
        self.bytes.extend(&*bytes);
    }
}
