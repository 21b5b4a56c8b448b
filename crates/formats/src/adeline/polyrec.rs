//! A frame of LBA2 as its community engine records one: every polygon, sphere and line, already on
//! the screen, with the textures and tables that they use.

mod event;

use std::collections::BTreeMap;

pub use event::{Event, Point, Vertex};
use vestige_asset::{Error, Fields, Image, Likeness, Palette, Result, Sample, json, limits};

use super::wire::{self, Reader, Writer, fixed_records};

const SIGNATURE: &[u8; 8] = b"LBA2PREC";
const VERSION: u32 = 1;
/// The size of the fog table, and of the shading table.
const TABLE: usize = 1 << 16;
const MOST_TEXTURES: usize = 64;

// Tags are stored as numbers, so they read backwards.
const COLOURS: [u8; 4] = *b"TULC";
const TEXTURES: [u8; 4] = *b"TXET";
const START: [u8; 4] = *b"TINI";
const EVENTS: [u8; 4] = *b"TNVE";
const SCREENSHOT: [u8; 4] = *b"FFER";
const END: [u8; 4] = *b"!DNE";

fixed_records! {
    /// What holds before the first event.
    pub struct Start {
        /// See [`Event::Bank`].
        pub bank: u32,
        /// See [`Event::Fog`].
        pub fog: [i32; 2],
        /// See [`Event::Patch`].
        pub patch: u32,
        /// See [`Event::Texture`]. If it is one of the recording's, its mask is the one used.
        pub texture: u32,
        /// See [`Event::RepeatMask`].
        pub repeat_mask: u32,
        /// See [`Event::Clip`].
        pub clip: [i32; 4],
    }
}

/// Texels in rows that are 256 apart.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Texture {
    /// See [`Event::RepeatMask`].
    pub repeat_mask: u32,
    /// As many as the mask can reach.
    pub texels: Vec<u8>,
}

/// A whole file.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Recording {
    /// In pixels.
    pub width: u16,
    /// In pixels.
    pub height: u16,
    /// The colours on the screen.
    pub palette: Option<Palette>,
    /// What 256 unlit colours become in fog, until an event chooses another row.
    pub fog_palette: Vec<u8>,
    /// The row of the fog table that counts as chosen at the start.
    pub palette_row: u32,
    /// Sixteen levels of fog, each of sixteen lights, each a row of 256 colours. It may be empty.
    pub fog_table: Vec<u8>,
    /// Used until an event takes the shading from the fog table. It may be empty.
    pub shading: Vec<u8>,
    /// By number.
    pub textures: Vec<Texture>,
    /// What holds before the first event.
    pub start: Start,
    /// In order.
    pub events: Vec<Event>,
    /// The engine's own frame, which also has rain and shadows. It may be empty.
    pub screenshot: Vec<u8>,
}

/// Without the signature only its name can claim a file, which is then damaged.
pub fn probe(sample: &Sample) -> Likeness {
    if sample.has(0, SIGNATURE) { Likeness::Signature } else { Likeness::Possible }
}

impl Recording {
    /// Reads a file. Sections of other kinds are passed over.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let mut reader = Reader::at(bytes, 0);
        let mut recording = Self::read_header(&mut reader)?;
        let mut missing = vec![COLOURS, START, EVENTS];
        loop {
            let (tag, length): ([u8; 4], u32) = (reader.get()?, reader.get()?);
            if tag == END {
                break;
            }
            let start = reader.cursor.position();
            reader.cursor.skip(length as usize)?;
            recording
                .read_section(tag, &mut Reader::at(&bytes[..reader.cursor.position()], start))?;
            missing.retain(|other| *other != tag);
        }
        let Some(tag) = missing.first() else { return Ok(recording) };
        let name: String = tag.iter().rev().map(|&letter| char::from(letter)).collect();
        Err(reader.damaged(format!("the {name} section is missing")))
    }

    fn read_header(reader: &mut Reader) -> Result<Self> {
        if reader.cursor.array()? != *SIGNATURE {
            return Err(Error::damaged("the signature is missing").at(0));
        }
        let version: u32 = reader.get()?;
        if version != VERSION {
            return Err(Error::unsupported(format!("version {version} is not known")).at(8));
        }
        let [width, height]: [u16; 2] = reader.get()?;
        if Image::area(width.into(), height.into())? == 0 {
            return Err(Error::damaged(format!("the frame is {width} by {height}")).at(12));
        }
        // The pitch, the number of events and the clip box, which a replay has no use for.
        reader.cursor.skip(24)?;
        Ok(Self { width, height, ..Self::default() })
    }

    fn read_section(&mut self, tag: [u8; 4], reader: &mut Reader) -> Result<()> {
        match tag {
            COLOURS => self.read_colours(reader)?,
            TEXTURES => self.textures = read_textures(reader)?,
            START => {
                event::bank(&mut reader.clone())?;
                self.start = reader.get()?;
            }
            EVENTS => self.events = event::read_all(reader)?,
            SCREENSHOT => self.screenshot = reader.cursor.rest().to_vec(),
            _ => {}
        }
        Ok(())
    }

    fn read_colours(&mut self, reader: &mut Reader) -> Result<()> {
        self.fog_palette = reader.cursor.take(256)?.to_vec();
        let (palette, [has_palette, ..]): (_, [u8; 4]) = (Palette(reader.get()?), reader.get()?);
        self.palette = (has_palette != 0).then_some(palette);
        self.palette_row = reader.get()?;
        for table in [&mut self.fog_table, &mut self.shading] {
            *table = reader.cursor.take(TABLE).unwrap_or_default().to_vec();
        }
        Ok(())
    }

    /// The file's bytes.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut file = Writer { bytes: SIGNATURE.to_vec(), ..Writer::default() };
        let count = wire::fit::<u32>(self.events.len() + 1)?;
        file.put(&VERSION)?;
        file.put(&[self.width, self.height])?;
        file.put(&[self.width.into(), count])?;
        file.put(&self.start.clip)?;
        let mut section = |tag: [u8; 4], write: &dyn Fn(&mut Writer) -> Result<()>| {
            let mut body = Writer::default();
            write(&mut body)?;
            file.put(&tag)?;
            file.counted::<u32, _>(&body.bytes)
        };
        section(COLOURS, &|body| self.write_colours(body))?;
        section(TEXTURES, &|body| write_textures(body, &self.textures))?;
        section(START, &|body| body.put(&self.start))?;
        section(EVENTS, &|body| {
            body.put(&count).and_then(|()| event::write_all(body, &self.events))
        })?;
        section(SCREENSHOT, &|body| body.list(&self.screenshot))?;
        section(END, &|_| Ok(()))?;
        Ok(file.bytes)
    }

    fn write_colours(&self, writer: &mut Writer) -> Result<()> {
        let sizes = (self.fog_palette.len(), self.fog_table.len(), self.shading.len());
        if !matches!(sizes, (256, 0 | TABLE, 0) | (256, TABLE, TABLE)) {
            return Err(wire::unwritable("a table of colours has the wrong size"));
        }
        writer.list(&self.fog_palette)?;
        writer.put(&self.palette.as_ref().unwrap_or(&Palette::BLACK).0)?;
        writer.put(&[self.palette.is_some().into(), self.palette_row])?;
        writer.list(&self.fog_table)?;
        writer.list(&self.shading)
    }

    /// What `info` says of it.
    pub fn fields(&self) -> Fields {
        let count = |is: fn(&Event) -> bool| self.events.iter().filter(|event| is(event)).count();
        let mut types = BTreeMap::new();
        for event in &self.events {
            if let Event::Polygon { kind, .. } = event {
                *types.entry(kind).or_insert(0) += 1;
            }
        }
        let row = |(kind, count)| json!({ "type": kind, "count": count });
        json!({
            "width": self.width,
            "height": self.height,
            "polygons": count(|event| matches!(event, Event::Polygon { .. })),
            "spheres": count(|event| matches!(event, Event::Sphere { .. })),
            "lines": count(|event| matches!(event, Event::Line { .. })),
            "textures": self.textures.len(),
            "polygon_types": types.into_iter().map(row).collect::<Fields>(),
        })
    }

    /// Refuses a recording whose shapes would take minutes to draw.
    pub fn check_work(&self) -> Result<()> {
        let work = |event: &Event| event.work(self.width.into(), self.height.into());
        limits::DRAWING.check(self.events.iter().map(work).fold(0, u64::saturating_add))
    }
}

fn read_textures(reader: &mut Reader) -> Result<Vec<Texture>> {
    let count = reader.get::<u32>()? as usize;
    if count > MOST_TEXTURES {
        return Err(reader.damaged(format!("{count} textures are claimed")));
    }
    let mut texture = || {
        let [_number, repeat_mask, length]: [u32; 3] = reader.get()?;
        Ok(Texture { repeat_mask, texels: reader.cursor.take(length as usize)?.to_vec() })
    };
    (0..count).map(|_| texture()).collect()
}

fn write_textures(writer: &mut Writer, textures: &[Texture]) -> Result<()> {
    if textures.len() > MOST_TEXTURES {
        return Err(wire::unwritable(format!(
            "a recording holds {MOST_TEXTURES} textures at most"
        )));
    }
    writer.number::<u32>(textures.len())?;
    (0..).zip(textures).try_for_each(|(number, texture): (u32, _)| {
        writer.put(&[number, texture.repeat_mask])?;
        writer.counted::<u32, _>(&texture.texels)
    })
}

#[cfg(test)]
mod tests;
