//! A glTF file's document and buffers, and the numbers in them.

use std::borrow::Cow;
use std::cell::Cell;

use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use vestige_asset::{Cursor, Error, Fields, Result, limits};
use vestige_formats::typed_text;

use super::{index, list, malformed};
use crate::gltf::buffer::{FLOAT, UNSIGNED_INT, UNSIGNED_SHORT, type_name};

/// Its size, its greatest value, and how its bytes are read.
type NumberType = (usize, f32, fn(&[u8]) -> f32);

pub(super) struct Data<'a> {
    pub(super) document: Fields,
    buffers: Vec<Cow<'a, [u8]>>,
    /// The items read so far. A small file can name one accessor many times.
    spent: Cell<usize>,
}

impl<'a> Data<'a> {
    pub(super) fn open(file: &'a [u8], beside: &dyn Fn() -> Result<&'a [u8]>) -> Result<Self> {
        let (text, own) = match file.starts_with(b"glTF") {
            true => chunks(file).map_err(|_| malformed("a whole GLB file, but it is cut short"))?,
            false => (file, &[][..]),
        };
        let document: Fields =
            serde_json::from_str(&typed_text::decode(text)).map_err(|error| {
                let reason = error.to_string();
                let reason = reason.split(" at line").next().unwrap_or_default();
                malformed(format!("the JSON of a glTF file ({reason})")).on_line(error.line())
            })?;
        if !document["asset"]["version"].as_str().is_some_and(|version| version.starts_with("2.")) {
            return Err(malformed("glTF of version 2"));
        }
        let mut required = list(&document["extensionsRequired"]).iter().flat_map(Fields::as_str);
        if required.any(|name| name.ends_with("compression")) {
            return Err(Error::mistake("expected meshes that are not compressed")
                .advise("Export it without compression"));
        }
        let buffer = |buffer: &Fields| match buffer["uri"].as_str() {
            None => Ok(own.into()),
            Some(uri) if uri.starts_with("data:") => {
                let digits =
                    uri.split_once(";base64,").map(|(_, digits)| digits.trim_end_matches('='));
                let bytes = digits.and_then(|digits| BASE64_STANDARD_NO_PAD.decode(digits).ok());
                bytes.map(Cow::Owned).ok_or_else(|| malformed("a buffer in base64"))
            }
            Some(_) => beside().map(Cow::Borrowed),
        };
        let buffers = list(&document["buffers"]).iter().map(buffer).collect::<Result<_>>()?;
        Ok(Self { document, buffers, spent: Cell::new(0) })
    }

    /// The item of one of the document's lists that `number` refers to.
    pub(super) fn item(&self, kind: &str, number: &Fields) -> Result<&Fields> {
        let items = list(&self.document[kind]);
        let found = index(number).and_then(|number| items.get(number));
        found.ok_or_else(|| malformed(format!("one of the {} {kind}, not {number}", items.len())))
    }

    /// Counts work against a limit.
    pub(super) fn spend(&self, items: usize) -> Result<()> {
        self.spent.set(self.spent.get().saturating_add(items));
        limits::ENTRIES
            .check(self.spent.get() / 4)
            .map_err(|error| error.advise("Export only what the game needs"))
    }

    /// The items of an accessor, whatever type its numbers are stored in.
    pub(super) fn read<const N: usize>(&self, number: &Fields) -> Result<Vec<[f32; N]>> {
        let accessor = self.item("accessors", number)?;
        let read = || {
            if accessor["type"] != type_name(N) {
                return Err(malformed(format!("items of type {}", type_name(N))));
            }
            let count = index(&accessor["count"]).ok_or_else(|| malformed("a count"))?;
            // An empty one costs something too, or it could be named without end.
            self.spend(count.max(1))?;
            let mut items = match accessor.get("bufferView") {
                Some(_) => self.items(accessor, accessor, count)?,
                None => vec![[0.0; N]; count],
            };
            let sparse = &accessor["sparse"];
            if let Some(count) = index(&sparse["count"]) {
                self.spend(count)?;
                let places = self.items::<1>(&sparse["indices"], &sparse["indices"], count)?;
                for ([place], item) in
                    places.into_iter().zip(self.items(&sparse["values"], accessor, count)?)
                {
                    *items
                        .get_mut(place as usize)
                        .ok_or_else(|| malformed("sparse indices in range"))? = item;
                }
            }
            Ok(items)
        };
        read().map_err(|error| error.within(format!("accessor {number}")))
    }

    /// `place` says where they are, and `kind` how they are stored.
    fn items<const N: usize>(
        &self,
        place: &Fields,
        kind: &Fields,
        count: usize,
    ) -> Result<Vec<[f32; N]>> {
        let (size, greatest, decode): NumberType = match kind["componentType"].as_u64() {
            Some(5120) => (1, 127.0, |it| it[0].cast_signed().into()),
            Some(5121) => (1, 255.0, |it| it[0].into()),
            Some(5122) => (2, 32767.0, |it| i16::from_le_bytes([it[0], it[1]]).into()),
            Some(UNSIGNED_SHORT) => (2, 65535.0, |it| u16::from_le_bytes([it[0], it[1]]).into()),
            Some(UNSIGNED_INT) => {
                (4, 1.0, |it| u32::from_le_bytes([it[0], it[1], it[2], it[3]]) as f32)
            }
            Some(FLOAT) => (4, 1.0, |it| f32::from_le_bytes([it[0], it[1], it[2], it[3]])),
            _ => return Err(malformed("a known type of number")),
        };
        let divisor = if kind["normalized"] == true { greatest } else { 1.0 };
        let view = self.item("bufferViews", &place["bufferView"])?;
        let offset = |fields: &Fields| index(&fields["byteOffset"]).unwrap_or(0);
        let stride = index(&view["byteStride"]).unwrap_or(N * size);
        let item = |at: usize| {
            let bytes = self.buffers.get(index(&view["buffer"])?)?.get(offset(view)..)?;
            let bytes = bytes.get(..index(&view["byteLength"])?)?.get(offset(place)..)?;
            let bytes = bytes.get(at.checked_mul(stride)?..)?.get(..N * size)?;
            Some(std::array::from_fn(|part| decode(&bytes[part * size..]) / divisor))
        };
        let items: Vec<[f32; N]> =
            (0..count).map(item).collect::<Option<_>>().ok_or_else(|| {
                malformed(format!("{count} items, but its buffer ends before they do"))
            })?;
        if items.as_flattened().iter().any(|value| !value.is_finite()) {
            return Err(malformed("finite numbers"));
        }
        Ok(items)
    }
}

/// The text and the buffer of a GLB file.
fn chunks(file: &[u8]) -> Result<(&[u8], &[u8])> {
    let (mut cursor, mut found) = (Cursor::at(file, 12), (&[][..], &[][..]));
    while cursor.rest().len() >= 8 {
        let (size, kind) = (cursor.u32()?, cursor.array()?);
        match (&kind, cursor.take(size as usize)?) {
            (b"JSON", text) => found.0 = text,
            (b"BIN\0", bytes) => found.1 = bytes,
            _ => {}
        }
    }
    Ok(found)
}
